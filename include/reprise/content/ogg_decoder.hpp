#pragma once

#include <memory>

#include <reprise/core/bytes.hpp>

namespace reprise::detail {

/// An open Ogg Vorbis file. Only opening and closing one touch the heap.
class OggReader {
 public:
  virtual ~OggReader() = default;

  [[nodiscard]] virtual int frames_per_second() const = 0;
  [[nodiscard]] virtual bool is_stereo() const = 0;
  /// Returns fewer than `frames` only at its end. A mono one leaves `right` alone.
  virtual int read(float* left, float* right, int frames) = 0;
  /// False when it can't go back to its start.
  virtual bool rewind() = 0;
};

/// A constant service of Import's, so that a game with no files carries no decoder.
struct OggDecoder {
  /// Null for what isn't Ogg Vorbis. The file must outlive its reader.
  std::unique_ptr<OggReader> (*open)(ByteSpan file);
};

}  // namespace reprise::detail
