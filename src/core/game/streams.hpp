#pragma once

#include <map>

#include <reprise/core/values.hpp>

namespace reprise::detail {

/// A world's named random streams. Only the ones that have been drawn from are state, so neither asking for one nor
/// the order of asking changes a hash.
class RandomStreams {
 public:
  Random* find(Name name);
  /// Each stream is a fork of `root`.
  Random& open(Name name, const Random& root);
  void restart(const Random& root);

  void hash(Hasher& hasher) const;
  void encode(ByteWriter& writer) const;
  void decode(ByteReader& reader);
  void differences(const RandomStreams& other, std::vector<Difference>& found) const;

 private:
  struct Stream {
    std::string name;
    u64 key = 0;
    Random start;
    Random random;
  };

  [[nodiscard]] std::map<std::string, const Stream*> drawn_by_name() const;

  std::vector<Stream> streams_;
};

}  // namespace reprise::detail
