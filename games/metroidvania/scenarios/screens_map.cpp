#include "look/menus/figures.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/map/steering.hpp"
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
}

}  // namespace metroidvania
