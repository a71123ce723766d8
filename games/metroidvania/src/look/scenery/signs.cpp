#include <reprise/input/prompts.hpp>

#include "look/scenery/scenery.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

constexpr float sign_width = 116, sign_line_height = 12, key_cap_margin = 3;
const TextStyle sign_lettering{.size = 7.5f, .color = "#d6f6ff", .align = Align::left};
const TextStyle key_lettering{.size = 7, .color = palette::ink, .align = Align::left, .weight = Weight::bold};

struct SignWord {
  std::string text;
  bool is_key = false;
  Vec2 at{};
  float width = 0;
};

/// A word that begins with an action's name in braces becomes a key cap, and then whatever follows the braces.
std::vector<SignWord> lay_out_sign(const Canvas& canvas, std::string_view text, const Devices& devices) {
  std::vector<SignWord> words;
  Vec2 pen{};
  while (!text.empty()) {
    const std::size_t brace = text.starts_with('{') ? text.find('}') : std::string_view::npos;
    const bool is_key = brace != std::string_view::npos;
    const std::size_t end = is_key ? brace + 1 : std::min(text.find(' '), text.size());
    SignWord word{is_key ? prompt_for(devices, text.substr(1, brace - 1)).text : std::string(text.substr(0, end)),
                  is_key};
    if (is_key && word.text.empty()) word.text = "?";
    word.width = is_key ? canvas.measure(word.text, key_lettering).x + 2 * key_cap_margin
                        : canvas.measure(word.text, sign_lettering).x;
    const bool is_punctuation = word.text == "." || word.text == ",";
    if (pen.x > 0 && pen.x + word.width > sign_width && !is_punctuation) pen = {0, pen.y + sign_line_height};
    word.at = pen;
    const bool spaced = end < text.size() && text[end] == ' ';
    pen.x += word.width + (spaced ? 2.6f : 0.6f);
    words.push_back(std::move(word));
    text.remove_prefix(end + (spaced ? 1 : 0));
  }
  return words;
}

void draw_sign(Canvas& canvas, const std::vector<SignWord>& words) {
  Vec2 size{};
  for (const SignWord& word : words) size = max(size, word.at + Vec2(word.width, sign_line_height));
  const Rect panel = Rect::around({}, 2.f * ceil(size / 2.f) + Vec2(12, 8));
  canvas.tile(panel, "#0c1430e0");
  canvas.rect(panel.grown(-0.5f), {.stroke = palette::blue.faded(0.6f)});
  for (const Vec2 corner : {panel.min, panel.max - Vec2(8, 1)}) canvas.tile(Rect::at(corner, {8, 1}), palette::cyan);
  for (const Vec2 corner : {panel.min, panel.max - Vec2(1, 6)}) canvas.tile(Rect::at(corner, {1, 6}), palette::cyan);
  for (const SignWord& word : words) {
    const Vec2 at = word.at - size / 2.f + Vec2(0, sign_line_height / 2);
    if (word.is_key) canvas.rounded_rect(Rect::at(at - Vec2(0, 5), {word.width, 10}), 1.5f, palette::gold);
    canvas.text(word.text, at + Vec2(word.is_key ? key_cap_margin : 0, 0),
                word.is_key ? key_lettering : sign_lettering);
  }
}

}  // namespace

void draw_signs(Canvas& canvas, const World& world, Service<const Devices> devices) {
  const Entity hero = hero_of(world);
  canvas.set_order({.layer = layer::signs});
  world.each([&](const Transform& transform, const Sign& sign) {
    if (!canvas.visible().grown(sign_width).contains(transform.xy())) return;
    const float away = hero ? distance(drawn_pose(world, hero).at, transform.xy()) : 0;
    const auto hung = canvas.scope({.at = transform.xy(), .opacity = lerp(1, 0.45f, smoothstep(170, 280, away))});
    draw_sign(canvas, lay_out_sign(canvas, sign.text, *devices));
  });
}

}  // namespace metroidvania
