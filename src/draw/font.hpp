#pragma once

#include <memory>
#include <unordered_map>

#include <reprise/draw/atlas.hpp>

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming)

namespace reprise::detail {

/// The bytes of an OpenType file.
const u8* built_in_typeface(Weight weight);

/// Lengths are in ems, with y down from the baseline.
struct Glyph {
  const Font* font = nullptr;
  int index = 0;
  float advance = 0;
  bool prepared = false;
  /// Its distance field, which has no texture when the glyph is blank, and where the middle of that lies.
  Region field;
  Vec2 center{};
};

/// One typeface at one weight. It works out each glyph and pair when first asked.
class Font {
 public:
  /// `file` must outlive the font and be trusted: its reader checks no bounds.
  explicit Font(const u8* file);
  ~Font();

  /// From the first of itself and its `fallbacks` that has the letter, or else its own box.
  Glyph& glyph(char32_t letter);
  /// Makes the glyph's distance field, unless it has one.
  void prepare(Glyph& glyph, Atlas& atlas) const;
  float kerning(const Glyph& left, const Glyph& right);
  [[nodiscard]] float capital_height() const { return capital_height_; }

  std::vector<Font*> fallbacks;

 private:
  Glyph* own_glyph(char32_t letter);

  std::unique_ptr<stbtt_fontinfo> info_;
  float ems_per_unit_ = 0;
  float capital_height_ = 0;
  std::unordered_map<char32_t, Glyph> glyphs_;
  std::unordered_map<u32, float> pairs_;
};

}  // namespace reprise::detail
