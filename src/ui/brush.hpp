#pragma once

#include "ui/state.hpp"

namespace reprise::detail {

/// Draws in the theme's manner.
struct UiBrush {
  /// A box with the theme's border, standing `lift` above its shadow.
  void slab(const Rect& box, Color fill, float radius, float lift = 0) const {
    const Color edge = theme.colors.edge.faded(fill.a / 255.f);
    if (lift > 0 && theme.shadow != ShadowKind::none) {
      const Rect under{box.min + Vec2(0, lift), box.max + Vec2(0, lift)};
      const bool soft = theme.shadow == ShadowKind::soft;
      canvas.rounded_rect(under, radius, {.fill = edge.faded(soft ? 0.5f : 1), .softness = soft ? 2 * lift : 0});
    }
    const float border = std::min(theme.border, box.size().y / 5);
    canvas.rounded_rect(box.grown(-border / 2), std::max(0.f, radius - border / 2),
                        {.fill = fill, .stroke = border > 0 ? edge : transparent, .stroke_width = border});
  }
  void meter(const Rect& box, float share, Color fill) const {
    const float radius = std::min(theme.radius, box.size().y / 2), border = std::min(theme.border, box.size().y / 5);
    slab(box, theme.colors.well, radius);
    Rect filled = box.grown(-border);
    filled.max.x = lerp(filled.min.x, filled.max.x, share);
    canvas.rounded_rect(filled, std::max(0.f, radius - border), fill);
  }
  /// One line, which ends in an ellipsis where the box is too narrow.
  void line(std::string_view text, const Rect& box, Align align, TextStyle style, Color color) const {
    style.color = color;
    style.align = align;
    canvas.text(ruler.fit(text, style, box.size().x), box.min + box.size() * anchor_of(align), style);
  }
  void picture(AssetId name, const Rect& box, ImageStyle style = {}) const {
    const Vec2 pixels = max(ruler.atlas().find(name).cut(style.source).size, Vec2(1)), zoom = box.size() / pixels;
    style.size = pixels * std::min(zoom.x, zoom.y);
    if (style.size.x > 0) canvas.image(name, box.center(), style);
  }
  [[nodiscard]] TextStyle bold(float size) const { return {.size = size, .weight = Weight::bold, .font = theme.font}; }
  [[nodiscard]] TextStyle outlined(TextStyle style) const {
    style.outline = theme.colors.edge;
    style.outline_width = 0.14f * style.size;
    return style;
  }

  Canvas& canvas;
  const UiTheme& theme;
  UiRuler& ruler;
};

}  // namespace reprise::detail
