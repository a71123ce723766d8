#include "view/easel.hpp"

#include <algorithm>

namespace reprise::tool {

void Easel::begin(IVec2 picture_size, const Projection& through, double seconds) {
  projection = through;
  atlas.refresh();
  gallery.begin(seconds);
  content.reset();
  content.add_sight(projection);
  screen.reset({{}, Vec2(picture_size)});
  frame.reset(picture_size);
}

const Frame& Easel::finish(Color background) {
  frame.background = background;
  frame.add_view(content, projection);
  frame.add_view(screen, Projection::pixels(frame.size));
  return frame;
}

void Easel::paint_map(AssetId map) {
  painter.paint({.map = map, .typed_objects = true, .filter = filter()}, {}, 1, {1, 1}, content);
}

void Easel::outline(const Rect& box, Color color, float width) {
  const Rect on_screen = projection.to_screen.bounds(box), near = screen.visible().grown(8);
  if (!on_screen.overlaps(near)) return;
  const Rect snapped{round(max(on_screen.min, near.min)), round(min(on_screen.max, near.max))};
  screen.rect(snapped.grown(width / 2), {.stroke = color, .stroke_width = width});
}

void Easel::cross(Vec2 at, Color color) {
  const Vec2 middle = floor(projection.world_to_screen(at)) + 0.5f;
  for (const Vec2 size : {Vec2(9, 1), Vec2(1, 9)})
    screen.tile(Rect::around(middle, size + 2.f), palette::ground.faded(0.6f));
  for (const Vec2 size : {Vec2(9, 1), Vec2(1, 9)}) screen.tile(Rect::around(middle, size), color);
}

void Easel::label(std::string_view text, Vec2 at, float width, const TextStyle& style) {
  constexpr std::size_t longest = 400;
  std::string kept(text.substr(0, longest));
  std::ranges::replace_if(kept, [](unsigned char letter) { return letter < ' '; }, ' ');
  const float whole = screen.measure(kept, style).x;
  if (whole <= width) return screen.text(kept, round(at), style);
  // Names that are alike differ most at their ends, so it is the middle that goes.
  const auto letter_at = [&](std::size_t byte) {
    while (byte > 0 && (kept[byte] & 0xc0) == 0x80) --byte;
    return byte;
  };
  for (auto half = static_cast<std::size_t>(kept.size() * std::max(width, 0.f) / whole / 2); half > 1; --half) {
    const std::string shorter = kept.substr(0, letter_at(half)) + "…" + kept.substr(letter_at(kept.size() - half));
    if (screen.measure(shorter, style).x <= width) return screen.text(shorter, round(at), style);
  }
}

}  // namespace reprise::tool
