#include "look/hud/prompts.hpp"

#include <algorithm>
#include <optional>

#include "rules/actions.hpp"

namespace dungeon {
namespace {

constexpr float key_height = 24;
constexpr float key_gap = 4;
constexpr TextStyle key_lettering{.size = 12, .color = palette::ink, .weight = Weight::bold};

/// The typeface has no arrows, so these keys are drawn as shapes.
std::optional<Side> arrow_on(std::string_view key) {
  constexpr std::array<std::string_view, 4> names{"Up", "Down", "Left", "Right"};
  for (const Side side : sides) {
    if (key == names[static_cast<int>(side)]) return side;
  }
  return std::nullopt;
}

float key_width(const Canvas& canvas, std::string_view key) {
  return arrow_on(key) || key.size() == 1 ? key_height : canvas.measure(key, key_lettering).x + 14;
}

}  // namespace

Keys Prompts::attacks() const {
  if (devices_->last_used() == DeviceKind::touch) return of("aim");
  Keys keys;
  for (const Side side : {Side::up, Side::left, Side::down, Side::right}) {
    for (const std::string& key : of(attack_action(side))) keys.push_back(key);
  }
  for (const std::string_view stick : {"Left stick", "Right stick"}) {
    const auto is_on_it = [&](const std::string& key) { return key.starts_with(stick); };
    if (std::ranges::count_if(keys, is_on_it) == 4) return {std::string(stick)};
  }
  return keys;
}

Keys Prompts::invitation() const {
  if (devices_->pads_connected() == 0) return {};
  const bool spare_pad = devices_->pads_connected() > 1 || devices_->last_used() != DeviceKind::pad;
  return prompt_for(devices_->bindings(), "join", spare_pad ? DeviceKind::pad : DeviceKind::keyboard).keys;
}

float width_of(const Canvas& canvas, const Keys& keys) {
  float width = -key_gap;
  for (const std::string& key : keys) width += key_width(canvas, key) + key_gap;
  return width;
}

void draw_keys(Canvas& canvas, Vec2 center, const Keys& keys) {
  float left = center.x - width_of(canvas, keys) / 2;
  for (const std::string& key : keys) {
    const Rect cap = Rect::at({left, center.y - key_height / 2}, {key_width(canvas, key), key_height});
    const Rect top{cap.min + 1.f, cap.max - Vec2(1, 4.5f)};
    canvas.rounded_rect(cap, 5, outlined(shade(palette::muted, -0.15f)));
    canvas.rounded_rect(top, 4, palette::paper);
    if (const auto arrow = arrow_on(key)) {
      const auto turned = canvas.scope({.at = top.center(), .angle = angle_of(heading_of(*arrow))});
      canvas.triangle({5, 0}, {-3.5f, -5}, {-3.5f, 5}, palette::ink);
    } else {
      canvas.text(key, top.center(), key_lettering);
    }
    left = cap.max.x + key_gap;
  }
}

void draw_lesson(Canvas& canvas, Vec2 center, const Keys& keys, std::string_view caption) {
  if (keys.empty()) return;
  draw_keys(canvas, center, keys);
  canvas.text(caption, center + Vec2(0, 27),
              {.size = 12,
               .color = palette::paper,
               .weight = Weight::bold,
               .outline = palette::ink,
               .outline_width = 2,
               .spacing = 0.14f});
}

}  // namespace dungeon
