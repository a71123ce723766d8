#include "look/hud/prompts.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include "rules/actions.hpp"

namespace dungeon {
namespace {

constexpr float key_height = 24;
constexpr float key_gap = 4;
constexpr TextStyle key_lettering{.size = 12, .color = palette::ink, .weight = Weight::bold};

Keys words_in_capitals(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<u8>(letter)));
  std::istringstream stream(text);
  Keys words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

Keys keyboard_names(const Action& action) {
  Keys keys = words_in_capitals(action.binding.keys);
  if (keys.empty()) return keys;
  if (action.kind != ActionKind::axis2d) return {keys[0]};
  if (keys[0] == "ARROWS") return {"UP", "LEFT", "DOWN", "RIGHT"};
  if (keys[0] == "WASD") return {"W", "A", "S", "D"};
  if (keys[0] == "IJKL") return {"I", "J", "K", "L"};
  keys.resize(4);
  return keys;
}

Keys pad_names(const Action& action) {
  const Keys controls = words_in_capitals(action.binding.pad);
  if (controls.empty()) return {};
  const std::string& first = controls[0];
  if (first == "DPAD") return {"D-PAD"};
  const bool stick = action.kind == ActionKind::axis2d || first.find('_') != std::string::npos;
  return {stick ? first.substr(0, first.find('_')) + " STICK" : first};
}

/// The typeface has no arrows, so these keys are drawn as shapes.
std::optional<Side> arrow_on(std::string_view key) {
  constexpr std::array<std::string_view, 4> names{"UP", "DOWN", "LEFT", "RIGHT"};
  for (const Side side : sides) {
    if (key == names[static_cast<int>(side)]) return side;
  }
  return std::nullopt;
}

float key_width(const Canvas& canvas, std::string_view key) {
  return arrow_on(key) || key.size() == 1 ? key_height : canvas.measure(key, key_lettering).x + 14;
}

}  // namespace

Keys Prompts::of(std::string_view action) const {
  const auto found = std::ranges::find(map_->actions(), action, &Action::name);
  if (found == map_->actions().end()) fail("There is no action '{}' to prompt for.", action);
  return pad_ ? pad_names(*found) : keyboard_names(*found);
}

Keys Prompts::attacks() const {
  Keys keys;
  for (const Side side : {Side::up, Side::left, Side::down, Side::right}) {
    for (const std::string& key : of(attack_action(side).text)) {
      if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }
  }
  return keys;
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
  draw_keys(canvas, center, keys);
  canvas.text(caption, center + Vec2(0, 27),
              {.size = 12,
               .color = palette::paper,
               .weight = Weight::bold,
               .outline = palette::ink,
               .outline_width = 2,
               .spacing = 0.14f});
}

void draw_prompt(Canvas& canvas, Vec2 center, const Keys& keys, std::string_view words) {
  const TextStyle style{.size = 19,
                        .color = palette::paper,
                        .align = Align::left,
                        .weight = Weight::bold,
                        .outline = palette::ink,
                        .outline_width = 3};
  const float keys_width = width_of(canvas, keys);
  const float left = center.x - (keys_width + 12 + canvas.measure(words, style).x) / 2;
  draw_keys(canvas, {left + keys_width / 2, center.y}, keys);
  canvas.text(words, {left + keys_width + 12, center.y}, style);
}

}  // namespace dungeon
