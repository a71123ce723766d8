// Changes of section, and what a section holds.

#include <reprise/camera.hpp>

#include "rules/world/encounters.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"
#include "town.hpp"

namespace metroidvania {
namespace {

int enemies_in(const Play& play) { return play.world().query<const Enemy>().count(); }

Script shoot_one(Play play) {
  co_await play.aim(right + down);
  play.steer(down);
  co_await play.press("ranged");
  co_await play.until(Deed::defeated);
  play.steer(neutral);
  co_await play.until_idle();
}

void with_ambush(Town& town) {
  town.home.encounters = {{"ambush", span(40, 300, 0, 200), "purse"}};
  town.home.mechanisms = {{MechanismKind::shutter, span(24, 40, 0, 200), "ambush"}};
  town.home.spawns = {{"first", "weakling", spot(200, 8), "ambush", 1},
                      {"second", "weakling", spot(220, 8), "ambush", 2},
                      {"third", "weakling", spot(240, 8), "ambush", 2}};
}

void add_transitions(Book& book) {
  add_in_town(
      book, "transition_leaves_nothing", "An exit leads to its pair's arrival, and nothing of the old section is left.",
      [](Town& town) {
        town.enemy("guard", 200);
        town.home.anchors = {{spot(0, 300)}};
        town.home.mechanisms = {
            {.kind = MechanismKind::platform, .area = span(300, 340, 50, 58), .vector = {50, 0}, .speed = 40}};
        town.home.collectibles = {{"purse", spot(300, 0)}};
      },
      [](Play play) -> Script {
        co_await play.aim(up);
        co_await play.press("ranged");
        co_await play.until(Deed::fired);
        std::vector<Entity> old;
        play.world().each([&](Entity entity, const Transform&) { old.push_back(entity); });
        std::erase(old, play.named("hero"));
        co_await leave_by(play, left);
        play.check("she is at the arrival", section_in(play) == "next" && abs(play.x() + 60) < 1);
        play.check("things there were", static_cast<double>(old.size()), at_least(8));
        play.check("none is left", std::ranges::none_of(old, [&](Entity each) { return play.world().alive(each); }));
      });

  add_in_town(
      book, "transition_rolls_back",
      "An exit whose far side has no room leaves the hero in her own section, as it was.",
      [](Town& town) {
        town.enemy("guard", 200);
        town.next.mechanisms = {{MechanismKind::gate, span(-80, -40, 0, 64), "never"}};
      },
      [](Play play) -> Script {
        const Entity guard = play.world().query<const Enemy>().first();
        co_await leave_by(play, left);
        play.check("she is back at her own arrival", section_in(play) == "home" && abs(play.x() + 60) < 1);
        play.check("nothing was rebuilt", play.world().alive(guard));
        play.check("the exit isn't noted as crossed", core_of(play).known_exits.empty());
      });

  add_in_town(
      book, "defeated_until_area_left",
      "A defeated enemy pays its bounty, and stays gone until the hero has left the area.",
      [](Town& town) { town.home.spawns = {{"guard", "weakling", spot(100, 8)}}; },
      [](Play play) -> Script {
        co_await shoot_one(play);
        play.check("currency", core_of(play).currency, exactly(10));
        for (const Vec2 way : {left, left}) co_await leave_by(play, way);
        play.check("it is still gone", section_in(play) == "home" && enemies_in(play) == 0);
        for (const Vec2 way : {left, right, right, left}) co_await leave_by(play, way);
        play.check("it is back", section_in(play) == "home" && enemies_in(play) == 1);
      });

  add_in_town(
      book, "defeated_outlast_a_death", "A defeated enemy stays gone after a death, and is back after a load.",
      [](Town& town) {
        town.home.spawns = {{"guard", "weakling", spot(100, 8)}};
        town.home.mechanisms = {{MechanismKind::hazard, span(-85, -70, 0, 16)}};
      },
      [](Play play) -> Script {
        co_await shoot_one(play);
        play.steer(left);
        co_await play.until(Deed::died);
        play.steer(neutral);
        co_await play.until(Deed::arrived);
        play.check("after the death", enemies_in(play), exactly(0));
        play.drive.send(LoadRun{play.world().resource<Run>()});
        co_await play.until(Deed::arrived);
        play.check("after the load", enemies_in(play), exactly(1));
      });

  add_in_town(book, "encounter_waves",
              "An encounter shuts the hero in, sends its waves in turn, and gives its reward once.", with_ambush,
              [](Play play) -> Script {
                co_await walk_to(play, 70);
                co_await play.until(Deed::spawned);
                play.steer(left);
                co_await play.seconds(0.4f);
                play.check("the shutter stops her at", play.x(), near(46, 1));
                play.check("the first wave", enemies_in(play), exactly(1));
                co_await shoot_one(play);
                co_await play.until(Deed::spawned);
                play.check("the second", enemies_in(play), exactly(2));
                for (int left_to_beat = 2; left_to_beat > 0; --left_to_beat) co_await shoot_one(play);
                co_await play.seconds(1);
                play.check("currency", core_of(play).currency, exactly(30 + 50));
                for (const Vec2 way : {left, right, right, left}) co_await leave_by(play, way);
                co_await walk_to(play, 100);
                play.check("it never comes again", play.world().resource<Roster>().encounter.empty());
              });

  add_in_town(
      book, "death_resets_an_encounter",
      "A death in an encounter opens its shutters, and it begins again from its first wave.",
      [](Town& town) {
        with_ambush(town);
        town.home.mechanisms.push_back({MechanismKind::hazard, span(120, 140, 0, 8)});
      },
      [](Play play) -> Script {
        co_await walk_to(play, 70);
        co_await play.until(Deed::spawned);
        co_await shoot_one(play);
        co_await play.until(Deed::spawned);
        play.check("wave", play.world().resource<Roster>().wave, exactly(2));
        play.steer(right);
        co_await play.until(Deed::died);
        play.steer(neutral);
        co_await play.until(Deed::arrived);
        play.check("she is at the checkpoint, alone", abs(play.x()) < 1 && enemies_in(play) == 0);
        co_await walk_to(play, 70);
        co_await play.until(Deed::spawned);
        play.check("wave", play.world().resource<Roster>().wave, exactly(1));
      });

  add_in_town(
      book, "survey",
      "Entering a cell puts it on the map with its exits. A secret one waits until it is used, and a blocked one until "
      "it can be.",
      [](Town& town) {
        town.home.survey = {{"west", span(-200, 50, 0, 200)}, {"east", span(50, 300, 0, 200)}};
        town.home.exits[0].secret = true;
        town.home.exits.push_back({.id = "ledge", .area = span(280, 296, 112, 176), .needs = Skill::double_jump});
        town.home.collectibles = {{"thrusters", spot(-40, 0)}};
      },
      [](Play play) -> Script {
        const Run::Core& core = core_of(play);
        play.check("one cell, and no exit", core.discovered_map_cells.size() == 1 && core.known_exits.empty());
        co_await walk_to(play, 70);
        play.check("the ledge is blocked",
                   core.discovered_map_cells.size() == 2 && has(core.known_blocked_routes, {"home", "ledge"}));
        co_await walk_to(play, -40);
        co_await walk_to(play, 70);
        play.check("it is open now", core.known_blocked_routes.empty() && has(core.known_exits, {"home", "ledge"}));
        co_await leave_by(play, left);
        play.check("the secret is known", has(core.known_exits, {"home", "next"}));
      });

  add_in_town(
      book, "camera_region", "A bounds region holds the view while the hero is in it.",
      [](Town& town) { town.home.camera_regions = {{span(-600, 100, -200, 400)}}; },
      [](Play play) -> Script {
        const auto view_x = [&] {
          const View& view = play.world().view();
          return view.get<Transform>(view.query<const CameraRig>().first()).position.x - start.x;
        };
        co_await play.seconds(1);
        play.check("inside", view_x(), near(100 - view_size.x / 2, 0.1));
        const double began = play.drive.now();
        float last = view_x(), longest = 0;
        for (play.steer(right); play.drive.now() < began + 2.5;) {
          co_await play.steps(1);
          longest = std::max(longest, abs(view_x() - std::exchange(last, view_x())));
        }
        play.check("outside", view_x(), at_least(play.x()));
        play.check("its longest stride", longest, at_most(9));
      });
}

void add_mechanisms(Book& book) {
  using enum MechanismKind;
  add_in_town(
      book, "lever_opens_a_shortcut", "A gate stops the hero until its lever is pulled, and is then open for good.",
      [](Town& town) {
        town.home.mechanisms = {{gate, span(60, 76, 0, 200), "door"}, {lever, span(30, 46, 0, 32), "door"}};
      },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.seconds(0.6f);
        play.check("stopped at", play.x(), near(54, 0.5));
        play.steer(neutral);
        co_await play.press("melee");
        for (const Vec2 way : {left, left}) co_await leave_by(play, way);
        co_await walk_to(play, 100);
        play.check("it is in the run", has(core_of(play).opened_shortcuts, "door"));
      });

  for (const char* button : {"melee", "ranged"}) {
    add_in_town(
        book, std::string("secret_by_") + button, "A blade or a shot opens a cracked wall for good.",
        [](Town& town) { town.home.mechanisms = {{breakable, span(20, 36, 0, 200), "crack"}}; },
        [button](Play play) -> Script {
          play.steer(right);
          co_await play.seconds(0.3f);
          play.check("stopped at", play.x(), near(14, 0.5));
          co_await play.press(button);
          co_await walk_to(play, 80);
          play.check("it is in the run", has(core_of(play).revealed_secrets, "crack"));
        });
  }

  add_in_town(
      book, "hazard", "A hazard wounds, and puts the hero back on the last safe ground.",
      [](Town& town) { town.home.mechanisms = {{hazard, span(100, 140, 0, 16)}}; },
      [](Play play) -> Script {
        co_await leave_by(play, right);
        co_await play.seconds(0.5f);
        play.check("damage", play.damage(), exactly(15));
        play.check("x", play.x(), between(70, 86));
      });

  add_in_town(
      book, "flicker", "A flickering ledge holds the hero only while it is there.",
      [](Town& town) { town.home.mechanisms = {{.kind = flicker, .area = span(-20, 20, 40, 48), .seconds = 1.2f}}; },
      [](Play play) -> Script {
        play.hold("jump");
        co_await play.seconds(1);
        play.check("on it", play.height(), near(48, 0.5));
        co_await play.seconds(0.6f);
        play.check("through it", play.height(), near(0, 0.5));
      });

  add_in_town(
      book, "current_and_spring", "A current carries a hero who stands still, on to a spring that throws her.",
      [](Town& town) {
        town.home.mechanisms = {{.kind = current, .area = span(-20, 60, 0, 16), .vector = {120, 0}},
                                {.kind = spring, .area = span(64, 80, 0, 8), .vector = {0, -900}}};
      },
      [](Play play) -> Script {
        co_await play.until(Deed::bounced);
        play.check("seconds carried", play.drive.now(), near(0.5, 0.05));
        co_await play.seconds(0.5f);
        play.drive.expect(play.trace("height").peak()).near(143, 4);
      });
}

}  // namespace

void add_sections(Book& book) {
  add_transitions(book);
  add_mechanisms(book);
}

}  // namespace metroidvania
