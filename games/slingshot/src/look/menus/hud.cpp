#include <reprise/input/prompts.hpp>

#include "look/menus/menus.hpp"
#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

constexpr std::array<std::string_view, 4> trick_names{"to dash", "to split in three", "to plunge", "to burst"};

void draw_pause_icon(Canvas& canvas, const Rect& box) {
  for (const float x : {-6.f, 6.f})
    canvas.line(box.center() + Vec2(x, -8), box.center() + Vec2(x, 8), 7, palette::paper);
}

void draw_retry_icon(Canvas& canvas, const Rect& box) {
  const auto placed = canvas.scope({.at = box.center()});
  canvas.arc({}, 10, 0.5f, tau - 0.9f, 5, palette::paper);
  canvas.triangle({13, -13}, {13, -1}, {1, -2}, palette::paper);
}

void draw_speaker_icon(Canvas& canvas, const Rect& box, bool muted) {
  const auto placed = canvas.scope({.at = box.center()});
  canvas.polygon({{-14, -5}, {-8, -5}, {0, -12}, {0, 12}, {-8, 5}, {-14, 5}}, palette::paper);
  for (const float side : {-1.f, 1.f}) {
    muted ? canvas.line({5, -5 * side}, {14, 5 * side}, 3.5f, palette::gold)
          : canvas.arc({}, 10 + 3 * side, -0.7f, 0.7f, 3, palette::paper);
  }
}

/// The score, over a bar with a mark for each star.
void draw_score(Canvas& canvas, const Rect& box, int score, int two_stars, int three_stars, bool cleared) {
  const Rect bar{{box.min.x, box.max.y - 18}, box.max - Vec2(14, 6)};
  const auto x_of = [&](int points) {
    return lerp(bar.min.x, bar.max.x,
                clamp01(static_cast<float>(points) / static_cast<float>(std::max(three_stars, 1))));
  };
  canvas.text(std::to_string(score), {box.max.x, box.min.y - 4}, lettering(34, palette::white, Align::top_right));
  canvas.rounded_rect(bar, 6, outlined(palette::navy, 3));
  if (score > 0)
    canvas.rounded_rect({bar.min, {std::max(x_of(score), bar.min.x + 12), bar.max.y}}, 6, outlined(palette::gold, 3));
  draw_star(canvas, {bar.min.x, bar.center().y}, 13, cleared);
  for (const int points : {two_stars, three_stars})
    draw_star(canvas, {x_of(points), bar.center().y}, 13, score >= points);
}

void show_prompt(Ui& ui, std::string_view key, std::string_view keys, std::string_view deed) {
  key_hint(ui, keys, deed, {.key = key, .size = 18, .cap = palette::paper, .letters = palette::ink});
}

}  // namespace

void level_buttons(Ui& ui) {
  const int level = ui.world().resource<Round>().level;
  bool& muted = ui.service<Preferences>().muted;
  const Vec2 size(ui.touch() || ui.scale() < 1 ? 70 : 52);
  const auto draw_mute = [muted](Canvas& canvas, const Rect& box) { draw_speaker_icon(canvas, box, muted); };
  ui.row({.gap = 8}, [&] {
    // A touch screen has its own pause button.
    if (!ui.touch() && picture_button(ui, size, {.key = "pause"}, &draw_pause_icon)) ui.tap("pause");
    if (picture_button(ui, size, {.key = "retry"}, &draw_retry_icon)) ui.tap("retry");
    if (picture_button(ui, size, {.key = "mute"}, draw_mute)) muted = !muted;
    if (ui.portrait()) return;
    const std::string title = fmt::format(" {}. {}", level, facts_of(RuleAssets(ui.game()), level).title);
    ui.label(title, {.size = 24, .bold = true, .outline = true});
  });
}

void scoreboard(Ui& ui) {
  const Round& round = ui.world().resource<Round>();
  const LevelFacts facts = facts_of(RuleAssets(ui.game()), round.level);
  ui.custom({.w = ui.portrait() ? 170 : 220, .h = 62},
            [round, two = facts.two_stars, three = facts.three_stars](Canvas& canvas, const Rect& box) {
              draw_score(canvas, box, round.score, two, three, round.phase == Phase::cheering);
            });
}

void prompts(Ui& ui) {
  const World& world = ui.world();
  const Sling& sling = world.resource<Sling>();
  const Devices& devices = ui.service<Devices>();
  const auto keys_for = [&](Name action) { return prompt_for(devices, action).text; };
  const bool points = ui.touch() || ui.device() == DeviceKind::mouse;
  ui.column({.gap = 6, .align = Across::center}, [&] {
    if (const Entity bird = bird_with_trick(world)) {
      const std::string keys = ui.touch() ? "Tap" : (points ? "Click" : keys_for("fire"));
      show_prompt(ui, "trick_hint", keys, trick_names[static_cast<int>(world.get<Bird>(bird).kind)]);
    }
    if (!sling.bird || sling.dragging) return;
    if (sling.released_step == 0) {
      const std::string hint = facts_of(RuleAssets(ui.game()), world.resource<Round>().level).hint;
      ui.row({.pad = Padding(12, 3), .color = palette::ink.faded(0.8f)},
             [&] { ui.label(hint, centered(18, Role::accent)); });
    }
    const auto ways = [&] {
      if (ui.device() != DeviceKind::pad && !sling.drawn()) show_prompt(ui, "drag_hint", "Drag", "back, and let go");
      if (points) return;
      show_prompt(ui, "aim_hint", keys_for("aim"), "to aim");
      show_prompt(ui, "fire_hint", keys_for("fire"), sling.drawn() ? "to launch" : "to draw");
    };
    ui.portrait() ? ui.column({.gap = 6, .align = Across::center}, ways) : ui.row({.gap = 22}, ways);
  });
}

}  // namespace slingshot
