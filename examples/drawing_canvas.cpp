// Draws on a canvas with no game and no display, and writes drawing_canvas.png.

#include <reprise/desktop.hpp>
#include <reprise/draw.hpp>

using namespace reprise;

void draw_slime(Canvas& canvas, Vec2 at, float squash) {
  canvas.ellipse(at, {70, 14}, {.fill = "#00000070", .softness = 10});
  const auto body = canvas.scope({.at = at, .stretch = {1 + squash, 1 - squash}});
  canvas.rounded_rect(
      {{-60, -100}, {60, 0}}, 44,
      {.fill = "#9cf27a", .gradient = Gradient::along({0, 1}, "#2fa866"), .stroke = "#10281c", .stroke_width = 6});
  for (const float side : {-22.f, 22.f}) canvas.circle({side, -58}, 8, "#10281c");
  canvas.arc({0, -48}, 18, 0.5f, pi - 0.5f, 5, "#10281c");
}

int main() {
  Atlas atlas;
  Canvas canvas(atlas, YAxis::down);
  canvas.circle({320, 200}, 130, {.fill = "#4ee1ff30", .softness = 130, .blend = Blend::add});
  draw_slime(canvas, {220, 290}, 0.2f);
  draw_slime(canvas, {420, 290}, -0.15f);
  canvas.text("Level up!", {320, 80}, {.size = 56, .color = "#ffd23f", .weight = Weight::bold, .outline_width = 6});

  Frame frame;
  frame.reset({640, 360});
  frame.add_view(canvas, Projection::pixels(frame.size), "#1b2238");
  write_png(Offscreen().render(frame), "drawing_canvas.png");
}
