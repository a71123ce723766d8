#pragma once

#include <map>
#include <memory>

#include <reprise/content/loading.hpp>

namespace reprise {

/// A game's assets in one file, as `reprise pack` writes it and shipped builds read it.
class Bundle {
 public:
  static constexpr u64 version = 1;
  static constexpr std::size_t size_limit = std::size_t{1} << 30;

  /// Throws BadInput, in words for a player, for one that is damaged or of a later version.
  explicit Bundle(Bytes file);
  static Bytes write(const std::map<std::string, Bytes>& entries);

  [[nodiscard]] std::vector<std::string> names() const;
  /// It shares the bundle's bytes, so it may outlive it.
  [[nodiscard]] FileReader reader() const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace reprise
