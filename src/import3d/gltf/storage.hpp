#pragma once

#include <map>

#include "import3d/gltf/container.hpp"

namespace reprise::importing::gltf {

/// A file's buffers and buffer views. It checks their sizes at once, and reads or decompresses each when it is needed.
class Storage {
 public:
  Storage(Loading& loading, const Members& root, std::optional<ByteSpan> binary, Budget& budget);

  struct View {
    int buffer = 0;
    u64 offset = 0;
    u64 length = 0;
    /// 0 when its elements have no gaps.
    u64 stride = 0;
  };
  [[nodiscard]] const std::vector<View>& views() const { return views_; }
  ByteSpan bytes_of(int view);
  /// Those that buffers have been read from.
  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

 private:
  struct Held {
    std::optional<Bytes> bytes;
    /// So that nothing is tried twice.
    std::string failure;
  };
  static ByteSpan hold(Held& held, const std::function<Bytes()>& make);

  [[nodiscard]] View range_of(const Members& item) const;
  ByteSpan bytes_in(const View& range);
  Bytes load(const Members& buffer);

  Loading& loading_;
  const Members& root_;
  std::optional<ByteSpan> binary_;
  Budget& budget_;
  std::vector<u64> buffer_lengths_;
  std::vector<View> views_;
  std::vector<std::string> files_;
  std::map<int, Held> buffers_;
  std::map<int, Held> decompressed_;
};

/// What a view's meshopt extension describes. It must come to `length` bytes.
Bytes decode_meshopt(const Members& extension, ByteSpan compressed, u64 length);

}  // namespace reprise::importing::gltf
