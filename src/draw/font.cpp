#include "draw/font.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>

#include "draw/distance_field.hpp"

namespace reprise::detail {
namespace {

void add_cubic(std::vector<Segment>& outline, Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  // Enough pieces to stay within about a fortieth of a texel of the curve.
  const float bend = std::max(length(a - 2.f * b + c), length(b - 2.f * c + d));
  const int pieces = 1 + static_cast<int>(std::sqrt(30 * bend));
  Vec2 from = a;
  for (int piece = 1; piece <= pieces; ++piece) {
    const float t = static_cast<float>(piece) / pieces, s = 1 - t;
    const Vec2 to = s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
    outline.push_back({from, to});
    from = to;
  }
}

/// In texels, with y down.
std::vector<Segment> outline_of(const stbtt_fontinfo& info, int glyph, float texels_per_unit) {
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&info, glyph, &vertices);
  const auto point = [&](int x, int y) { return Vec2(x, -y) * texels_per_unit; };
  std::vector<Segment> outline;
  Vec2 pen{};
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const Vec2 to = point(vertex.x, vertex.y);
    if (vertex.type == STBTT_vline) {
      outline.push_back({pen, to});
    } else if (vertex.type == STBTT_vcurve) {
      const Vec2 control = point(vertex.cx, vertex.cy);
      add_cubic(outline, pen, lerp(pen, control, 2.f / 3), lerp(to, control, 2.f / 3), to);
    } else if (vertex.type == STBTT_vcubic) {
      add_cubic(outline, pen, point(vertex.cx, vertex.cy), point(vertex.cx1, vertex.cy1), to);
    }
    pen = to;
  }
  stbtt_FreeShape(&info, vertices);
  return outline;
}

}  // namespace

Font::Font(const u8* file) : info_(std::make_unique<stbtt_fontinfo>()) {
  if (stbtt_InitFont(info_.get(), file, 0) == 0) fail("A typeface can't be read. Use an OpenType or TrueType file.");
  ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
  int left = 0, bottom = 0, right = 0, top = 0;
  stbtt_GetCodepointBox(info_.get(), 'H', &left, &bottom, &right, &top);
  capital_height_ = top > 0 ? top * ems_per_unit_ : 0.7f;
}

Font::~Font() = default;

Glyph* Font::own_glyph(char32_t letter) {
  if (const auto found = glyphs_.find(letter); found != glyphs_.end()) return &found->second;
  const int index = letter == 0 ? 0 : stbtt_FindGlyphIndex(info_.get(), static_cast<int>(letter));
  // Letters that the typeface lacks get no entry, so that no text can grow the cache or fill the atlas.
  if (index == 0 && letter != 0) return nullptr;
  int advance = 0;
  stbtt_GetGlyphHMetrics(info_.get(), index, &advance, nullptr);
  return &(glyphs_[letter] = {.font = this, .index = index, .advance = advance * ems_per_unit_});
}

Glyph& Font::glyph(char32_t letter) {
  if (Glyph* own = own_glyph(letter)) return *own;
  for (Font* other : fallbacks) {
    if (Glyph* borrowed = other->own_glyph(letter)) return *borrowed;
  }
  return *own_glyph(0);
}

void Font::prepare(Glyph& glyph, Atlas& atlas) const {
  if (glyph.prepared) return;
  const auto outline = outline_of(*info_, glyph.index, ems_per_unit_ * GlyphField::texels_per_em);
  if (!outline.empty()) {
    DistanceField field = distance_field(outline);
    glyph.center = field.center / GlyphField::texels_per_em;
    glyph.field = atlas.add(std::move(field.texels));
  }
  glyph.prepared = true;
}

float Font::kerning(const Glyph& left, const Glyph& right) {
  if (left.font != this || right.font != this) return 0;
  const auto [pair, is_new] = pairs_.try_emplace(static_cast<u32>(left.index) << 16 | static_cast<u32>(right.index));
  if (is_new) pair->second = stbtt_GetGlyphKernAdvance(info_.get(), left.index, right.index) * ems_per_unit_;
  return pair->second;
}

}  // namespace reprise::detail
