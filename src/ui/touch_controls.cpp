#include "ui/brush.hpp"

namespace reprise::detail {

void UiState::draw_touch_controls(Canvas& canvas) {
  const TouchLayout& layout = devices.touch();
  if (!layout.shown || had_modal) return;
  const UiBrush brush{canvas, theme, ruler};
  const ThemeColors& colors = theme.colors;
  const auto in_pixels = canvas.scope({.scale = 1 / screen.scale});
  const Paint base{
      .fill = colors.edge.faded(0.4f), .stroke = colors.text.faded(0.55f), .stroke_width = 3 * screen.scale};
  for (const TouchStick& thumb : layout.sticks) {
    canvas.circle(thumb.center, thumb.radius, base);
    canvas.circle(thumb.knob, 0.45f * thumb.radius, thumb.held ? colors.accent.faded(0.9f) : colors.text.faded(0.55f));
  }
  for (const TouchButton& button : layout.buttons) {
    Paint paint = base;
    if (button.held) paint.fill = colors.accent.faded(0.9f);
    canvas.circle(button.center, button.radius, paint);
    const Rect room = Rect::around(button.center, Vec2(1.75f * button.radius));
    TextStyle style = brush.bold(0.5f * button.radius);
    style.size *= clamp(0.98f * room.size().x / (ruler.measure(button.label, style).x + 1), 0.7f, 1);
    brush.line(button.label, room, Align::center, style, button.held ? colors.on_accent : colors.text);
  }
}

}  // namespace reprise::detail
