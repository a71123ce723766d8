#include "program.hpp"
#include "rules/treasure/treasure.hpp"
#include "staging.hpp"

namespace dungeon {
namespace {

Script press_start(Drive& drive) {
  drive.tap("start");
  co_await drive.ticks(2);
}

Script leave_the_title(Drive& drive) {
  co_await press_start(drive);
  const Floor& floor = drive.world().resource<Floor>();
  drive.expect("the number of rooms", floor.rooms.size()).is(between(8, 12));
  drive.expect_that("the hero stands in the first room",
                    floor.here().kind == RoomKind::start && hero_place(drive) == middle());
  drive.expect(drive.trace("doors_open")).always(exactly(1));
}

Script compare_floors(Drive& drive) {
  co_await press_start(drive);
  const auto floor_of = [](u64 seed) {
    return hash_of(make_game(program(), {.seed = seed}).start().world().resource<Floor>());
  };
  const u64 own = hash_of(drive.world().resource<Floor>());
  const u64 seed = drive.game().options().seed;
  drive.expect_that("its seed gives this floor again", floor_of(seed) == own);
  drive.expect_that("the next seed gives another", floor_of(seed + 1) != own);
}

Script loot_and_leave(Drive& drive) {
  const Side in = nearest_door(drive);
  co_await walk_through(drive, in);
  drive.steer("move", heading_of(in));
  co_await drive.until("the chest is opened", [&] { return drive.value("relics").value == 1; }, 3);
  co_await walk_through(drive, opposite(in));
  drive.expect(drive.trace("doors_open"), "sealed_in").always(exactly(1));
}

void empty_the_floor(World& world, const Knobs&) {
  for (Room& room : world.resource<Floor>().rooms) room.cleared = room.kind != RoomKind::boss;
  begin_at(world, middle());
}

Script try_each_door(Drive& drive) {
  for (const Side side : sides) {
    const Floor& floor = drive.world().resource<Floor>();
    if (floor.rooms[floor.here().beyond(side)].kind == RoomKind::boss) continue;
    co_await walk_through(drive, side);
    co_await walk_through(drive, opposite(side));
    drive.expect(drive.value("room"), "no_way_back").equals(0);
    drive.steer("move", -heading_of(side));
    co_await drive.until("the hero is back in the middle", [&] { return distance(hero_place(drive), middle()) < 4; });
  }
  drive.expect(drive.trace("room")).eventually(at_least(3));
}

Script shoot_through_a_door(Drive& drive) {
  drive.hold("attack_up");
  co_await drive.seconds(1);
  drive.expect(drive.trace("room"), "attack_walked").always(exactly(0));
  co_await walk_through(drive, Side::up);
}

Script clear_a_room(Drive& drive) {
  co_await walk_through(drive, nearest_door(drive));
  drive.expect(drive.value("enemies")).is(between(2, 4));
  const double entered = drive.now();
  drive.let_bot_play();
  co_await drive.until("the last enemy falls", [&] { return drive.value("enemies").value == 0; }, 60);
  drive.expect(drive.trace("doors_open").between(entered, drive.now() - 0.01), "doors_open_in_a_fight")
      .always(exactly(0));
  drive.expect(drive.value("doors_open"), "sealed_in").equals(1);
}

Script play_to_the_end(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("the run ends", [&] { return outcome_of(drive.world()) != Outcome::none; }, 300);
  drive.expect_that("the run is won", outcome_of(drive.world()) == Outcome::won);
  drive.let_bot_play(false);
  co_await drive.seconds(1);
  drive.tap("restart");
  co_await drive.ticks(2);
  drive.expect(drive.value("room")).equals(0);
  drive.expect(drive.value("hero.health")).equals(6);
  drive.expect_edges_handled();
}

}  // namespace

std::vector<Scenario> room_scenarios() {
  const auto count_relics = [](const World& world) {
    return world.get<Relics>(world.query<const Hero>().first()).found.size();
  };
  return {
      {.id = "first_room",
       .claim = "Start leads from the title into a first room whose doors are open.",
       .drive = leave_the_title},
      {.id = "seeded_floor", .claim = "A floor follows from its seed.", .seed = 7, .drive = compare_floors},
      {.id = "treasure_room",
       .claim = "A treasure room holds treasure, and lets the hero out again.",
       .scene = [](World& world, const Knobs&) { begin_outside(world, RoomKind::treasure); },
       .probes = {{"relics", count_relics}},
       .drive = loot_and_leave},
      {.id = "doors_lead_back",
       .claim = "Every door, up and down too, has a door back.",
       .scene = empty_the_floor,
       .drive = try_each_door},
      {.id = "attack_is_not_walking",
       .claim = "Attacking toward a door doesn't take the hero through it.",
       .scene = [](World& world, const Knobs&) { begin_at(world, doorway(Side::up).center()); },
       .drive = shoot_through_a_door},
      {.id = "doors_wait_for_the_fight",
       .claim = "Doors stay shut until the last enemy falls, and then open.",
       .scene = [](World& world, const Knobs&) { begin_outside(world, RoomKind::normal); },
       .drive = clear_a_room},
      {.id = "whole_run",
       .claim = "The bot wins from the title, and restart begins a new run.",
       .seed = 3,
       .drive = play_to_the_end},
  };
}

}  // namespace dungeon
