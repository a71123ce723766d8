#include <algorithm>
#include <vector>

#include <reprise/render2d.hpp>

#include "look/menus/figures.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/map/steering.hpp"
#include "look/scenery/scenery.hpp"
#include "screens.hpp"

namespace metroidvania {
namespace {

/// Holds a key, or pushes an axis all the way.
Script hold_on_map(User user, const char* key, PadAxis axis, double seconds) {
  for (const bool pressed : {true, false}) {
    if (user.hand == Hand::pad) user.drive.device(PadAxisEvent{0, axis, pressed ? 1.f : 0});
    if (user.hand == Hand::keyboard) user.drive.device(KeyEvent{key_named(key), pressed});
    co_await user.drive.seconds(pressed ? seconds : 0.1);
  }
}

bool has_map_focus(User user) { return user.views().focused().value_or(Widget{}).key == chart_key; }

Script work_the_map(User user) {
  const MapSteering& map = user.drive.game().service<MapSteering>();
  const std::optional<Vec2>& pin = user.drive.game().service<Chart>().pin;
  co_await user.tap("Tab", PadButton::back);
  const Vec2 hero = hero_on_atlas(user.world());
  user.check("it opens at the map, on the hero", has_map_focus(user) && map.centre == hero);
  co_await user.look("map");

  co_await hold_on_map(user, "D", PadAxis::left_x, 0.3);
  user.check("it pans right", map.centre.x > hero.x + 20 && map.centre.y == hero.y);
  co_await hold_on_map(user, "X", PadAxis::right_trigger, 0.4);
  user.check("it zooms in", map.zoom > 1.3f * MapSteering::usual_zoom);
  co_await hold_on_map(user, "Z", PadAxis::left_trigger, 1.3);
  user.check("it zooms out", map.zoom < 0.5f * MapSteering::usual_zoom);
  co_await user.look("map_far");
  co_await user.tap("C", PadButton::x);
  user.check("it is back on the hero", distance(map.centre, hero) < 3 && map.zoom == MapSteering::usual_zoom);

  co_await user.tap("V", PadButton::y);
  user.check_reads("mark.note", objective_of(user.world(), user.run().quests[0])->text);
  const Vec2 objective = map.goal;
  co_await user.tap("Enter", PadButton::a);
  user.check("the objective is pinned", pin == objective && objective != hero);
  co_await user.look("map_objective");
  co_await user.tap("Left", PadButton::left);
  user.check("a mark to the left is selected", user.sees("mark") && map.goal.x < objective.x);
  co_await user.back();
  user.check("the selection is cleared", !user.sees("mark") && has_map_focus(user));

  co_await user.tap("Q", PadButton::lb);
  user.check("the journal is open", user.sees("reading"));
  co_await user.tap("E", PadButton::rb);
  user.check("the map has the focus again", has_map_focus(user));
  co_await user.back();
  user.check("the map has let the focus go", !has_map_focus(user));
  user.check(Screen::pause);
  co_await user.back();
  user.check(Screen::play);
  user.check("none of it has moved the hero",
             hero_on_atlas(user.world()) == hero && user.world().resource<Tally>()[Deed::jumped] == 0);
}

Script read_the_marks(Drive& drive) {
  const User user{drive, Hand::keyboard};
  co_await user.tap("Tab", PadButton::back);
  const std::vector<MapMark> marks = marks_of(drive.world());
  int hidden = 0, gated = 0;
  for (const SectionDef& section : content_of(drive.world()).sections) {
    for (const ExitDef& exit : section.exits) {
      const auto mark = std::ranges::find_if(marks, [&](const MapMark& each) {
        return each.kind <= MarkKind::blocked && each.at == on_atlas(section, exit.area.center());
      });
      const bool shown = mark != marks.end(), surveyed = section.area != Area::spire;
      user.check("an exit shows if it is known", shown == (surveyed && !exit.secret));
      hidden += surveyed && exit.secret ? 1 : 0;
      if (!shown || exit.needs == Skill::basic) continue;
      ++gated;
      user.check(
          "it says what it needs",
          mark->kind == MarkKind::blocked &&
              mark->note == fmt::format("Needs: {}", std::ranges::find(all_gear, exit.needs, &Gear::skill)->name));
    }
  }
  user.check("the two areas have both kinds", hidden > 0 && gated > 0);

  const MapSteering& map = drive.game().service<MapSteering>();
  const Vec2 middle = user.views().find(chart_key).value_or(Widget{}).rect.center(), centre = map.centre;
  drive.device(MouseMoveEvent{middle, {1, 0}});
  drive.device(WheelEvent{-1});
  drive.device(MouseButtonEvent{MouseButton::left, true});
  drive.device(MouseMoveEvent{middle - Vec2(200, 0), {-200, 0}});
  drive.device(MouseButtonEvent{MouseButton::left, false});
  co_await user.look("map_blocked");
  user.check("the mouse zooms and drags", map.zoom < MapSteering::usual_zoom && map.centre.x > centre.x + 40);
  const float scale = drive.game().service<Views>().preview([](Ui&) {}).scale;
  const Vec2 hero = middle + (hero_on_atlas(drive.world()) - map.centre) * map.zoom * scale;
  drive.device(MouseMoveEvent{hero, {1, 0}});
  for (const bool pressed : {true, false}) drive.device(MouseButtonEvent{MouseButton::left, pressed});
  co_await drive.seconds(0.2);
  user.check_reads("mark", "Wren");
}

/// Whether the section's signs, as they are drawn, have the word on a key cap.
bool signs_name(const Drive& drive, std::string_view word) {
  Canvas canvas(drive.game().service<Renderer2D>().atlas(), YAxis::down);
  const auto glyphs_of = [&](const auto& draw) {
    canvas.reset(Rect::around({}, Vec2(1e5f)));
    draw();
    std::vector<Batch> batches;
    canvas.list().append_batches(all_layers, batches);
    std::vector<Vec4> glyphs;
    for (const Batch& batch : batches) {
      for (const Instance& instance : batch.instances) {
        if (instance.kind == Instance::Kind::glyph) glyphs.push_back(instance.shape);
      }
    }
    return glyphs;
  };
  const Service<const Devices> devices(drive.game().service<Devices>());
  const std::vector<Vec4> signs = glyphs_of([&] { draw_signs(canvas, drive.world(), devices); });
  const std::vector<Vec4> wanted = glyphs_of([&] { canvas.text(word, {}, {.weight = Weight::bold}); });
  return !std::ranges::search(signs, wanted).empty();
}

Script rebind_key(User user, const char* row, const char* key) {
  co_await user.choose(row);
  co_await user.tap(key, PadButton::a);
}

Script play_rebound(Drive& drive) {
  const User user{drive, Hand::keyboard}, on_pad{drive, Hand::pad};
  const MapSteering& map = drive.game().service<MapSteering>();
  drive.device(PadConnectionEvent{0, true});
  co_await user.tap("F9", PadButton::l3);
  user.check("the usual keys are named", user.sees("J") && signs_name(drive, "Space"));
  co_await open_pause(drive, user.hand);
  co_await user.open_tab("Settings");
  co_await user.choose("Controls");
  co_await nudge(drive, "Device", 1, user.hand);
  co_await user.choose("Move and aim");
  co_await hold_on_map(on_pad, "", PadAxis::right_x, 0.2);
  co_await nudge(drive, "Device", -1, user.hand);
  co_await rebind_key(user, "Move and aim up", "E");
  co_await rebind_key(user, "Move and aim right", "X");
  co_await rebind_key(user, "Jump", "Home");
  co_await rebind_key(user, "Strike, or use", "O");
  co_await rebind_key(user, "Map", "M");
  co_await rebind_key(user, "Pause", "P");
  co_await user.back();
  co_await user.tap("P", PadButton::start);
  user.check(Screen::play);
  user.check("the HUD names the new key", user.sees("O") && !user.sees("J"));
  user.check("and so do the signs", signs_name(drive, "Home") && !signs_name(drive, "Space"));

  co_await user.tap("Escape", PadButton::start);
  user.check(Screen::play);
  co_await user.tap("P", PadButton::start);
  user.check(Screen::pause);
  co_await user.tap("M", PadButton::back);
  user.check("the hints name only keys that work", user.sees("EASX") && !user.sees("Z X") && !user.sees("Q E"));
  const Vec2 hero = map.centre;
  co_await hold_on_map(user, "D", PadAxis::left_x, 0.1);
  co_await hold_on_map(on_pad, "", PadAxis::left_x, 0.1);
  user.check("what no longer moves doesn't pan", map.centre == hero && user.sees("R stick"));
  co_await hold_on_map(on_pad, "", PadAxis::right_x, 0.1);
  const Vec2 pushed = map.centre;
  user.check("the right stick pans", pushed.x > hero.x);
  co_await hold_on_map(user, "X", PadAxis::right_x, 0.1);
  user.check("X pans, and doesn't zoom", map.centre.x > pushed.x && map.zoom == MapSteering::usual_zoom);
  co_await hold_on_map(user, "E", PadAxis::right_y, 0.1);
  user.check("E pans, and turns no tab", map.centre.y < hero.y && has_map_focus(user));
  co_await user.tap("M", PadButton::back);
  user.check(Screen::play);
}

}  // namespace

void add_map_screens(Book& book) {
  add_screen(book, "map", "Each of the map's controls works, and none reaches the hero.", arrange_midway, work_the_map);
  book.scenarios.push_back({.id = "screen_marks",
                            .claim = "The map shows known exits, hides secret ones, and says what a blocked one needs.",
                            .settings = {{"gym", "none"}, {"section", "T0"}},
                            .scene =
                                [](World& world, const Knobs&) {
                                  for (const Area area : {Area::transit, Area::floodworks}) survey_area(world, area);
                                },
                            .drive = read_the_marks});
  book.scenarios.push_back({.id = "screen_rebound",
                            .claim = "Prompts, signs, the pause and the map all follow what the player has bound.",
                            .settings = {{"gym", "none"}, {"section", "T0"}},
                            .longest_seconds = 90,
                            .drive = play_rebound});
}

}  // namespace metroidvania
