#include "rules/mission/mission.hpp"

#include <reprise/action/timing.hpp>

#include "book.hpp"
#include "look/camera/shot.hpp"
#include "rules/army/army.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

const Mission& mission_in(const Drive& drive) { return drive.world().resource<Mission>(); }

Script begin_and_restart(Drive& drive) {
  co_await drive.ticks(20);
  drive.expect_that("it waits at the title", mission_in(drive).phase == Phase::title);
  drive.expect("ours", mission_in(drive).ours).at_least(200);
  drive.expect("theirs", mission_in(drive).theirs).at_least(200);
  const int entities = drive.world().entity_count();
  drive.tap("onward");
  co_await drive.until("the first wave", [&] { return mission_in(drive).wave == 1; });
  drive.tap("retry");
  co_await drive.ticks(3);
  drive.expect_that("the battle is on again", mission_in(drive).phase == Phase::battle);
  drive.expect("wave", mission_in(drive).wave).equals(0);
  drive.expect("entities", drive.world().entity_count()).equals(entities);
}

Script restart_with_presses_waiting(Drive& drive) {
  drive.tap("onward");
  for (const bool from_pause : {false, true}) {
    for (const char* button : {"mode", "dodge", "jump", "attack"}) {
      co_await drive.ticks(2);
      drive.tap(button);
    }
    co_await drive.ticks(1);
    drive.expect("presses waiting", drive.world().resource<Edges>().total().unanswered()).equals(2);
    if (from_pause) {
      drive.send(SetPaused{true});
      co_await drive.ticks(5);
      drive.send(SetPaused{false});
    }
    drive.tap("retry");
    co_await drive.ticks(3);
    drive.expect("presses unanswered", drive.world().resource<Edges>().total().unanswered()).equals(0);
  }
  drive.expect("presses dropped", drive.world().resource<Edges>().total().dropped).equals(4);
}

Script watch_him_fall(Drive& drive) {
  const auto is_chased = [&] { return drive.world().view().resource<const ChaseShot>().live; };
  drive.tap("onward");
  co_await drive.ticks(2);
  drive.tap("mode");
  co_await drive.until("the battle is lost", [&] { return drive.world().resource<Mission>().phase == Phase::lost; }, 5);
  co_await drive.seconds(1.2);
  drive.expect_that("the view stays with him", is_chased());
  co_await drive.seconds(0.5);
  drive.expect_that("and then leaves", !is_chased());
}

Script call_the_army(Drive& drive) {
  co_await drive.ticks(2);
  drive.tap("rally");
  co_await drive.seconds(12);
  drive.world().each([&](const Squad& squad) {
    const float gap = distance(squad.middle, drive.world().get<Body>(hero_of(drive.world())).at);
    drive.expect("distance", gap).is(squad.kind == Kind::worker ? at_least(10) : at_most(6));
  });
}

}  // namespace

void add_mission_scenarios(Book& book) {
  book.add(
          "mission_restart", "Two armies of 200 wait at the title, and a restart leaves nothing of the battle behind.",
          [](World&) {}, begin_and_restart)
      .settings = {};
  book.add(
          "mission_restart_drops_presses", "A restart answers the presses that the last commander had waiting.",
          [](World&) {}, restart_with_presses_waiting)
      .settings = {};
  book.add(
          "mission_view_lingers", "His death loses the battle, and the camera stays to see him fall.",
          [](World& world) {
            world.get<Fighter>(hero_of(world)).health = 1;
            spawn_fighter(world, {.at = world.get<Body>(hero_of(world)).at + Vec2(0, -1.5f), .yaw = pi});
          },
          watch_him_fall)
      .settings = {};
  book.add(
      "mission_rally", "One key calls the soldiers to the commander, and not the villagers.",
      [](World& world) {
        spawn_commander(world, {0, 0}, 0);
        spawn_squad(world, {.at = {12, 12}, .count = 6, .columns = 3});
        spawn_squad(world, {.kind = Kind::worker, .at = {-22, 12}, .count = 3});
      },
      call_the_army);
}

}  // namespace commander
