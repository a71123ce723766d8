#pragma once

#include <reprise/core/bytes.hpp>
#include <reprise/core/name.hpp>

namespace reprise {

/// A TrueType or OpenType file, as the loader "font" gives it. Use only the game's own: the letters' outlines are read
/// on trust.
class Typeface {
 public:
  /// Throws BadInput for another kind of file, or one that is cut short.
  explicit Typeface(Bytes file);

  [[nodiscard]] ByteSpan file() const { return file_; }

 private:
  Bytes file_;
};

/// The fonts to try, in order, for a letter that a text's own font and the built-in one lack. Translations provides it.
struct FallbackFonts {
  static constexpr auto asset = "fallback fonts";

  std::vector<AssetId> fonts;
};

}  // namespace reprise
