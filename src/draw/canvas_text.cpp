#include <algorithm>

#include <reprise/draw/canvas.hpp>

#include "draw/align.hpp"
#include "draw/font.hpp"
#include "draw/utf8.hpp"

namespace reprise {
namespace {

/// Calls `place(glyph, x)` for each letter of a line, and returns its width. Lengths are in ems.
template <class Place>
float set_line(detail::Font& font, std::string_view line, float spacing, Place place) {
  float x = 0;
  const detail::Glyph* previous = nullptr;
  while (!line.empty()) {
    const char32_t letter = detail::take_letter(line);
    if (letter == '\r') continue;
    detail::Glyph& glyph = font.glyph(letter == '\t' ? U' ' : letter);
    if (previous != nullptr) x += font.kerning(*previous, glyph) + spacing;
    place(glyph, x);
    x += glyph.advance;
    previous = &glyph;
  }
  return x;
}

float line_width(detail::Font& font, std::string_view line, float spacing) {
  return set_line(font, line, spacing, [](detail::Glyph&, float) {});
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

float text_height(std::string_view text, const TextStyle& style) {
  return static_cast<float>(std::count(text.begin(), text.end(), '\n') + 1) * style.line_height;
}

}  // namespace

Vec2 Canvas::measure(std::string_view utf8, const TextStyle& style) const {
  detail::Font& font = atlas_->font(style.weight);
  Vec2 ems{0, text_height(utf8, style)};
  while (!utf8.empty()) ems.x = std::max(ems.x, line_width(font, take_line(utf8), style.spacing));
  return ems * style.size;
}

void Canvas::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
  if (!(style.size > 0)) return;
  const float texels_per_unit = GlyphField::texels_per_em / style.size;
  const float furthest = GlyphField::texels_per_em / 5;
  const Instance letter{.softness = clamp(style.softness * texels_per_unit, 0, furthest),
                        .kind = Instance::Kind::glyph,
                        .flags = style.blend == Blend::add ? Instance::additive : u8{0}};
  // All outlines go first, so that none covers the letter before it.
  if (style.outline_width > 0) {
    Instance outline = letter;
    outline.stroke = style.outline.faded(state_.opacity);
    outline.stroke_reach = std::min(style.outline_width * texels_per_unit, furthest - letter.softness);
    add_letters(utf8, at, style, outline);
  }
  Instance filled = letter;
  filled.fill = style.color.faded(state_.opacity);
  add_letters(utf8, at, style, filled);
}

void Canvas::add_letters(std::string_view utf8, Vec2 at, const TextStyle& style, Instance letter) {
  detail::Font& font = atlas_->font(style.weight);
  const Affine ems = state_.transform * Affine::of(at, 0, Vec2(1, down()) * style.size);
  letter.transform = ems * Affine::of({}, 0, Vec2(1 / GlyphField::texels_per_em));
  const Vec2 anchor = detail::anchor_of(style.align);
  // Capitals sit in the middle of their line.
  float baseline = (style.line_height + font.capital_height()) / 2 - anchor.y * text_height(utf8, style);
  for (; !utf8.empty(); baseline += style.line_height) {
    const std::string_view line = take_line(utf8);
    const float left = anchor.x == 0 ? 0 : -anchor.x * line_width(font, line, style.spacing);
    set_line(font, line, style.spacing, [&](detail::Glyph& glyph, float x) {
      font.prepare(glyph, *atlas_);
      if (glyph.field.texture == nullptr) return;
      const Vec2 half = Vec2(glyph.field.size) / 2.f;
      letter.transform.origin = ems.point(Vec2(left + x, baseline) + glyph.center);
      letter.shape = {Vec2(glyph.field.corner) + half, half};
      letter.page = static_cast<u8>(glyph.field.page);
      add(letter, glyph.field.texture);
    });
  }
}

}  // namespace reprise
