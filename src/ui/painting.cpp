#include <algorithm>

#include <reprise/core/easing.hpp>

#include "ui/brush.hpp"

namespace reprise::detail {
namespace {

class ViewPainter : UiBrush {
 public:
  ViewPainter(Canvas& onto, UiState& state, const UiView& view, const UiNode* hovered)
      : UiBrush{onto, state.theme, state.ruler}, state_(state), view_(view), hovered_(hovered) {}

  void paint(int index) {
    const UiNode& node = view_.nodes[index];
    if (!node.is_container() && !node.rect.grown(8).overlaps(node.clip)) return;
    const auto faded = canvas.scope({.opacity = node.disabled && node.is_control() ? 0.45f : 1});
    paint_own(node);
    if (node.is_container()) {
      const auto clipped = canvas.scope();
      if (node.scrolls()) canvas.clip(node.rect);
      for (int child = index + 1; child < node.end; child = view_.nodes[child].end) paint(child);
    }
    if (node.scrolls()) {
      const Rect thumb = scroll_thumb(node);
      canvas.rounded_rect({{thumb.min.x, node.rect.min.y + 4}, {thumb.max.x, node.rect.max.y - 4}}, 4, colors().well);
      canvas.rounded_rect(thumb, 4, colors().dim);
    }
    const bool steering = state_.device() == DeviceKind::keyboard || state_.device() == DeviceKind::pad;
    if (steering && node.focusable && node.id == view_.focus && &view_ == state_.front_modal()) {
      Rect ring = node.rect.grown(2.5f);
      if (node.kind == WidgetKind::button && node.button != ButtonKind::ghost && theme.shadow == ShadowKind::hard) {
        ring.max.y += button_lift;
      }
      canvas.rounded_rect(ring, theme.radius + 2.5f, {.stroke = colors().focus, .stroke_width = 3.5f});
    }
  }

 private:
  static constexpr float button_lift = 3;

  [[nodiscard]] const ThemeColors& colors() const { return theme.colors; }
  [[nodiscard]] Color lit(const UiNode& node, Color fill) const {
    return &node == hovered_ && !node.disabled ? lerp(fill, colors().text, 0.14f) : fill;
  }

  void paint_own(const UiNode& node) {
    switch (node.kind) {
      case WidgetKind::panel:
        return slab(node.rect, node.color, 1.5f * theme.radius, 6);
      case WidgetKind::group:
      case WidgetKind::grid:
      case WidgetKind::scroll:
        return canvas.rounded_rect(node.rect, theme.radius, node.color);
      case WidgetKind::label:
        return paint_label(node);
      case WidgetKind::bar:
        meter(node.rect, node.share, node.color);
        return line(view_.read(node.text), node.rect.grown(-6), Align::center, outlined(style_of(node, theme)),
                    colors().text);
      case WidgetKind::image:
        return picture(node.image, node.rect, {.source = node.source, .tint = node.color, .filter = node.filter});
      case WidgetKind::custom: {
        const UiDrawing& drawing = view_.drawings[node.count];
        return drawing.draw(drawing.captures, canvas, node.rect);
      }
      case WidgetKind::button:
        return paint_button(node);
      case WidgetKind::tabs:
        return slab(node.rect, colors().well, theme.radius);
      case WidgetKind::tab:
        if (node.value > 0) slab(node.rect, colors().accent, theme.radius);
        return line(view_.read(node.text), node.rect.grown(-5), Align::center, style_of(node, theme),
                    node.value > 0 ? colors().on_accent : colors().dim);
      case WidgetKind::toggle:
      case WidgetKind::slider:
      case WidgetKind::choice:
      case WidgetKind::text_field:
        return paint_setting(node);
      default:
        return;
    }
  }

  void paint_label(const UiNode& node) {
    TextStyle style = node.outline ? outlined(style_of(node, theme)) : style_of(node, theme);
    const float width = node.rect.size().x;
    std::string_view text = view_.read(node.text);
    if (node.count > 0) text = ruler.fit(text, style, width, node.count);
    if (node.count != 1 && width < node.control_width - 0.05f) style.max_width = std::max(width, 1.f);
    style.color = node.color;
    style.align = node.align == Across::center ? Align::center : node.align == Across::end ? Align::right : Align::left;
    canvas.text(text, node.rect.min + node.rect.size() * anchor_of(style.align), style);
  }

  void paint_button(const UiNode& node) {
    const auto holds = [&](const UiGrab& grab) {
      return grab.view == view_.serial && grab.node == node.id && grab.mode == UiGrab::Mode::press &&
             node.rect.contains(grab.at);
    };
    const bool dipped = state_.dipped == node.id && state_.now < state_.dipped_until;
    const float sunk = !node.disabled && (dipped || std::ranges::any_of(state_.grabs, holds)) ? button_lift : 0;
    const Rect face{node.rect.min + Vec2(0, sunk), node.rect.max + Vec2(0, sunk)};
    const Color fills[] = {colors().raised, colors().accent, colors().danger};
    const Color ink = node.button == ButtonKind::primary ? colors().on_accent : colors().text;
    if (node.button == ButtonKind::ghost) {
      canvas.rounded_rect(face, theme.radius, colors().text.faded(&node == hovered_ || sunk > 0 ? 0.12f : 0));
    } else {
      slab(face, lit(node, fills[static_cast<int>(node.button)]), theme.radius, button_lift - sunk);
    }
    const TextStyle style = style_of(node, theme);
    Rect room = face.grown(-6);
    if (node.detail.size > 0) {
      const Rect cap = anchored(room, Align::right, {node.share, 1.15f * style.size}, {-6, 0});
      canvas.rounded_rect(cap, theme.radius / 2, ink.faded(0.18f));
      line(view_.read(node.detail), cap, Align::center, bold(0.65f * style.size), ink);
      room.max.x = cap.min.x - 4;
    }
    const float icon = node.image ? 1.25f * style.size + (node.text.size > 0 ? 8 : 0) : 0;
    const float width = std::min(ruler.measure(view_.read(node.text), style).x + icon, room.size().x);
    const float left = std::min(face.center().x - width / 2, room.max.x - width);
    if (node.image) picture(node.image, Rect::at({left, room.min.y}, {1.25f * style.size, room.size().y}));
    line(view_.read(node.text), {{left + icon, room.min.y}, {left + width, room.max.y}}, Align::center, style, ink);
  }

  /// A label at the left, and its control at the right.
  void paint_setting(const UiNode& node) {
    const Rect part = control_part(node);
    const TextStyle style = style_of(node, theme);
    canvas.rounded_rect(node.rect, theme.radius, lit(node, lerp(colors().panel, colors().raised, 0.55f)));
    const Vec2 label_end = node.stacked ? Vec2(node.rect.max.x - control_inset, node.rect.min.y + 1.9f * style.size)
                                        : Vec2(part.min.x - 6, node.rect.max.y);
    line(view_.read(node.text), {node.rect.min + Vec2(control_inset, 0), label_end}, Align::left, style, colors().text);
    if (node.kind == WidgetKind::toggle) {
      const float radius = part.size().y / 2;
      slab(part, lerp(colors().well, colors().accent, node.share), radius);
      const Vec2 knob{lerp(part.min.x + radius, part.max.x - radius, node.share), part.center().y};
      canvas.circle(knob, 0.6f * radius, lerp(colors().dim, colors().on_accent, node.share));
    } else if (node.kind == WidgetKind::slider) {
      const Rect track = slider_track(node);
      meter(Rect::around(track.center(), {track.size().x + 12, 0.75f * style.size}), node.share, colors().accent);
      const Vec2 knob{lerp(track.min.x, track.max.x, node.share), track.center().y};
      slab(Rect::around(knob, Vec2(1.35f * style.size)), colors().text, 0.675f * style.size);
      line(view_.read(node.detail), {{track.max.x, part.min.y}, part.max}, Align::right, style, colors().dim);
    } else if (node.kind == WidgetKind::choice) {
      canvas.rounded_rect(part, 0.7f * theme.radius, colors().well);
      for (const float side : {-1.f, 1.f}) {
        const Vec2 tip = part.center() + Vec2(side * (part.size().x / 2 - 0.55f * style.size), 0);
        const Vec2 arm = Vec2(-0.5f * side, 0.36f) * style.size;
        canvas.triangle(tip, tip + arm, tip + arm * Vec2(1, -1), colors().accent);
      }
      const Rect between = Rect::around(part.center(), part.size() - Vec2(2.5f * style.size, 0));
      line(view_.read(node.detail), between, Align::center, style, colors().text);
    } else {
      paint_field(node, part);
    }
  }

  void paint_field(const UiNode& node, const Rect& part) {
    const bool active = state_.edits(view_, node), is_hint = node.count == 0;
    canvas.rounded_rect(part, 0.7f * theme.radius,
                        {.fill = colors().well, .stroke = active ? colors().accent : transparent, .stroke_width = 2});
    const Rect room{part.min + Vec2(10, 0), part.max - Vec2(10, 0)};
    const std::string_view text = view_.read(node.detail);
    const TextStyle style{.size = node.text_size, .color = colors().text, .align = Align::left, .font = theme.font};
    if (!active || is_hint) line(text, room, Align::left, style, is_hint ? colors().dim.faded(0.7f) : colors().text);
    if (!active) return;
    const float caret = ruler.measure(text.substr(0, state_.editing.caret), style).x;
    const float spare = is_hint ? 0 : std::max(0.f, ruler.measure(text, style).x - room.size().x);
    float& slid = state_.editing.slid;
    slid = clamp(std::min(slid, spare), caret - room.size().x, caret);
    const auto clipped = canvas.scope();
    canvas.clip(room.grown(3));
    if (!is_hint) canvas.text(text, {room.min.x - slid, room.center().y}, style);
    if (state_.preferences.reduced_motion || std::fmod(state_.now - state_.editing.touched_at, 1) < 0.6) {
      canvas.rect(Rect::around({room.min.x + caret - slid, room.center().y}, {2, 1.2f * style.size}), colors().accent);
    }
  }

  UiState& state_;
  const UiView& view_;
  const UiNode* hovered_;
};

}  // namespace

void UiState::draw(Canvas& canvas) {
  canvas.set_order({.layer = layer_count - 1});
  const auto in_units = canvas.scope({.scale = renderer.screen_to_overlay(Vec2(screen.scale)).x});
  for (const World* world : context->game().worlds()) draw_tags(canvas, *world);
  draw_touch_controls(canvas);
  const UiHit under = mouse && device() == DeviceKind::mouse ? hit(*mouse / screen.scale) : UiHit();
  for (const auto& view : views) {
    if (view->presence == 0 || view->nodes.empty()) continue;
    for (const UiNode& node : view->nodes) {
      if (node.kind == WidgetKind::backdrop) canvas.tile(node.rect.grown(1), node.color.faded(view->presence));
    }
    const float away = preferences.reduced_motion ? 0 : 1 - eased(Ease::cubic_out, view->presence);
    Placement placement{.opacity = view->presence * view->presence};
    if (view->options.transition == Transition::slide) placement.at.x = 120 * view->side * away;
    if (view->options.transition == Transition::zoom) {
      placement.scale = 1 - 0.2f * away;
      placement.at = view->nodes[0].rect.center() * (1 - placement.scale);
    }
    const auto placed = canvas.scope(placement);
    ViewPainter(canvas, *this, *view, under.index >= 0 ? &under.view->nodes[under.index] : nullptr).paint(0);
  }
  draw_passing(canvas);
}

}  // namespace reprise::detail
