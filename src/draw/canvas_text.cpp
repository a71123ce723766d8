#include <algorithm>

#include <reprise/draw/canvas.hpp>

#include "draw/font.hpp"
#include "draw/line_breaks.hpp"
#include "draw/utf8.hpp"

namespace reprise {
namespace {

/// Sets letters one after another. Lengths are in ems.
struct Pen {
  /// Takes the first letter of `text`, and returns its glyph, which ends at `x`. Null for one that takes no room.
  detail::Glyph* take(std::string_view& text) {
    letter = detail::take_letter(text);
    if (letter == '\r' || letter == detail::zero_width_space) return nullptr;
    detail::Glyph& glyph = font.glyph(letter == '\t' ? U' ' : letter);
    if (previous != nullptr) x += font.kerning(*previous, glyph) + spacing;
    x += glyph.advance;
    previous = &glyph;
    return &glyph;
  }

  detail::Font& font;
  float spacing;
  float x = 0;
  const detail::Glyph* previous = nullptr;
  /// The last one taken.
  char32_t letter = 0;
};

struct Line {
  std::string_view text;
  float width = 0;
};

/// Takes the first line that fits from `text`, with the spaces or the '\n' after it. Says whether another follows.
bool take_line(std::string_view& text, Pen pen, float widest, Line& line) {
  line = {};
  std::optional<Line> last_word;
  std::string_view rest = text;
  while (!rest.empty() && rest.front() != '\n') {
    const bool is_space = rest.front() == ' ' || rest.front() == '\t';
    if (is_space && !line.text.empty() && line.text.back() != ' ' && line.text.back() != '\t') last_word = line;
    const char32_t before = pen.letter;
    const bool takes_room = pen.take(rest) != nullptr && !detail::is_mark(pen.letter);
    if (!line.text.empty() && detail::may_break_between(before, pen.letter)) last_word = line;
    if (widest > 0 && pen.x > widest && takes_room && !is_space && !line.text.empty()) {
      line = last_word.value_or(line);
      text.remove_prefix(text.find_first_not_of(" \t", line.text.size()));
      return true;
    }
    line = {text.substr(0, text.size() - rest.size()), pen.x};
  }
  text = rest.substr(rest.empty() ? 0 : 1);
  return !rest.empty();
}

template <class Visit>
void each_line(std::string_view text, detail::Font& font, const TextStyle& style, Visit visit) {
  // A little over, so that text fits the width that `measure` gave for it.
  const float widest = style.max_width / style.size * 1.00001f;
  for (bool more = true; more;) {
    Line line;
    more = take_line(text, {font, style.spacing}, widest, line);
    visit(line);
  }
}

}  // namespace

Vec2 Canvas::measure(std::string_view utf8, const TextStyle& style) const {
  Vec2 ems{};
  each_line(utf8, atlas_->font(style.weight, style.font), style,
            [&](const Line& line) { ems = {std::max(ems.x, line.width), ems.y + 1}; });
  return ems * Vec2(1, style.line_height) * style.size;
}

void Canvas::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
  if (!(style.size > 0)) return;
  const float texels_per_unit = GlyphField::texels_per_em / style.size;
  const auto draw = [&](Vec2 place, Color fill, Color outline, float softness, Blend blend) {
    const float furthest = GlyphField::texels_per_em / 5;
    Instance letter{.softness = clamp(softness * texels_per_unit, 0, furthest),
                    .kind = Instance::Kind::glyph,
                    .flags = Instance::flags_for(blend)};
    // All outlines go first, so that none covers the letter before it.
    if (style.outline_width > 0) {
      Instance edge = letter;
      edge.stroke = outline.faded(state_.opacity);
      edge.stroke_reach = std::min(style.outline_width * texels_per_unit, furthest - letter.softness);
      add_letters(utf8, place, style, edge);
    }
    letter.fill = fill.faded(state_.opacity);
    add_letters(utf8, place, style, letter);
  };
  if (const Shadow& shadow = style.shadow; shadow.color.a > 0) {
    draw(at + shadow_offset(shadow), shadow.color, shadow.color, style.softness + shadow.softness, Blend::normal);
  }
  draw(at, style.color, style.outline, style.softness, style.blend);
}

void Canvas::add_letters(std::string_view utf8, Vec2 at, const TextStyle& style, Instance letter) {
  detail::Font& font = atlas_->font(style.weight, style.font);
  const Affine ems = state_.transform * Affine::of(at, 0, Vec2(1, down()) * style.size);
  letter.transform = ems * Affine::of({}, 0, Vec2(1 / GlyphField::texels_per_em));
  const Vec2 anchor = anchor_of(style.align);
  // Capitals sit in the middle of their line.
  float baseline = (style.line_height + font.capital_height()) / 2;
  if (anchor.y > 0) baseline -= anchor.y * measure(utf8, style).y / style.size;
  each_line(utf8, font, style, [&](Line line) {
    for (Pen pen{font, style.spacing, -anchor.x * line.width}; !line.text.empty();) {
      detail::Glyph* glyph = pen.take(line.text);
      if (glyph == nullptr) continue;
      glyph->font->prepare(*glyph, *atlas_);
      if (glyph->field.texture == nullptr) continue;
      const Vec2 half = Vec2(glyph->field.size) / 2.f;
      letter.transform.origin = ems.point(Vec2(pen.x - glyph->advance, baseline) + glyph->center);
      letter.shape = {Vec2(glyph->field.corner) + half, half};
      letter.page = static_cast<u8>(glyph->field.page);
      add(letter, glyph->field.texture);
    }
    baseline += style.line_height;
  });
}

}  // namespace reprise
