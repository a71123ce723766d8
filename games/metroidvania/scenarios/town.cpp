#include "town.hpp"

#include "rules/hero/arrival.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

SectionDef bare_section(const char* id, Area area) {
  SectionDef section{.id = id, .name = id, .area = area, .size = {120, 60}};
  section.shapes.resize(std::size_t{120} * 60, TileShape::solid);
  std::fill_n(section.shapes.begin(), 120 * static_cast<int>(start.y / tile_size), TileShape::empty);
  return section;
}

void join(SectionDef& one, float one_x, SectionDef& other, float other_x) {
  const auto add = [](SectionDef& from, float x, const SectionDef& to) {
    from.arrivals.push_back({to.id, spot(x * 0.6f, 0), x < 0 ? 1 : -1});
    from.exits.push_back({to.id, span(x - 8, x + 8, 0, 64), to.id, from.id, to.id});
  };
  add(one, one_x, other);
  add(other, other_x, one);
}

}  // namespace

Town::Town()
    : home(bare_section("home", Area::transit)),
      next(bare_section("next", Area::transit)),
      far(bare_section("far", Area::spire)) {
  join(home, -100, next, -100);
  join(next, 100, far, 100);
  home.checkpoints = {{"home.start", spot(0, 0)}};
  catalogue.archetypes = {{"weakling", "Weakling", EnemyKind::drone, Temper::still, 10}};
  catalogue.rewards = {{.id = "purse", .currency = 50, .message = "note"},
                       {.id = "heart", .health_upgrades = 1, .energy_upgrades = 1},
                       {.id = "edge", .module = "edge"},
                       {.id = "plate", .module = "plate"},
                       {.id = "rack", .capacity = 1},
                       {.id = "thrusters", .milestones = {Milestone::found_thrusters}},
                       {.id = "signal", .milestones = {Milestone::signal_restored}}};
  catalogue.modules = {{"edge", "Edge", "", 2, Effect::melee_damage, 0.5f},
                       {"plate", "Plate", "", 2, Effect::damage_taken, -0.5f}};
  catalogue.shops = {{"stall", "Stall", {{"edge", 40}, {"plate", 40}}}};
  catalogue.quests = {{"main", "Main", {{"Finish", {"signal"}, "far"}}},
                      {"errand", "Errand", {{"Fetch", {"purse"}, "home"}, {"Report", {"rack"}, "home"}}, "heart"}};
  catalogue.conversations = {
      {.id = "thanks", .after = {"purse"}, .lines = {{"Ada", "Thanks."}}, .reward = "rack"},
      {.id = "ask", .lines = {{"Ada", "Hello."}, {"Ada", "Fetch my purse."}}, .starts_quest = "errand"}};
  catalogue.characters = {{"ada", "Ada", 0, {"thanks", "ask"}}};
  catalogue.messages = {{"note", "A note", "Found."}};
  run = {.core = {.respawn = "home.start"}, .quests = {{"main"}}};
}

Scenario& add_in_town(Book& book, std::string id, std::string claim, std::function<void(Town&)> arrange,
                      Playing playing) {
  const auto stage = [arrange = std::move(arrange)](const Room& room) {
    Town town;
    arrange(town);
    room.tune<EnemyTuning>().drone.health = 5;
    room.tune<SharedContent>().one.edit() = {
        {.sections = {town.far, town.home, town.next}, .catalogue = town.catalogue}};
    room.tune<Run>() = town.run;
    lay_section(room.world, content_of(room.world).sections[1]);
  };
  return book.add(std::move(id), std::move(claim), stage, std::move(playing));
}

std::string_view section_in(const Play& play) { return play.world().resource<Section>().id; }

Script walk_to(Play play, float x) {
  const float way = x > play.x() ? 1 : -1;
  play.steer({way, 0});
  co_await play.until("it gets there", [&] { return (play.x() - x) * way > -7; });
  play.steer(neutral);
  co_await play.steps(7);
}

Script leave_by(Play play, Vec2 way) {
  play.steer(way);
  co_await play.until(Deed::arrived);
  play.steer(neutral);
  co_await play.steps(2);
}

Script pick(Play play, const char* action, int choice) {
  set_choice(play.drive.controls(), choice);
  play.drive.tap(action);
  co_await play.drive.ticks(4);
}

}  // namespace metroidvania
