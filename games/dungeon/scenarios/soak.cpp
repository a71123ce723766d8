// Long and repeated play, after which nothing may have grown or be left over.

#include "rules/rules.hpp"
#include "rules/weapons/weapons.hpp"
#include "staging.hpp"

namespace dungeon {
namespace {

/// Five ticks a frame, which is the most that a frame runs. It keeps the gate quick.
constexpr double soak_fps = 12;

std::vector<Probe> soak_probes() {
  return {{"entities", [](const World& world) { return world.entity_count(); }},
          {"view_entities", [](const World& world) { return world.view().entity_count(); }}};
}

double state_bytes(const Drive& drive) { return static_cast<double>(drive.game().encode().size()); }

Script play_for_ten_minutes(Drive& drive) {
  std::optional<double> first_state;
  while (drive.now() < 600) {
    drive.let_bot_play();
    co_await drive.until("the run ends", [&] { return outcome_of(drive.world()) != Outcome::none; }, 300);
    drive.let_bot_play(false);
    co_await drive.seconds(3);
    drive.tap("restart");
    co_await drive.seconds(2);
    drive.expect(drive.value("entities"), "left_behind").equals(1);
    // The camera, and the hero's puppet.
    drive.expect(drive.value("view_entities"), "left_behind").equals(2);
    // Floors differ in size, and the free list is as long as the busiest fight so far.
    if (!first_state) first_state = state_bytes(drive);
    drive.expect("the state's bytes", state_bytes(drive), "state_grows").at_most(1.25 * *first_state);
  }
  drive.expect(drive.trace("entities"), "entities_pile_up").always(at_most(100));
  drive.expect_edges_handled();
}

/// Shoots back into the room on the way out of it, so that there is something to leave behind.
Script leave_shooting(Drive& drive, Side side) {
  drive.hold(attack_action(opposite(side)));
  co_await walk_through(drive, side);
  drive.release(attack_action(opposite(side)));
  drive.expect(drive.value("entities"), "left_behind").equals(1);
  co_await drive.ticks(1);
  const Intent& intent = drive.world().get<Intent>(drive.world().query<const Hero>().first());
  drive.expect_that("the hero has let go", !intent.attacks && intent.move == Vec2(0), "input_stuck");
}

Script go_in_and_out(Drive& drive) {
  const Side in = nearest_door(drive);
  const double room = drive.value("room").value;
  double settled_state = 0;
  for (int cycle = 1; cycle <= 100; ++cycle) {
    co_await leave_shooting(drive, in);
    co_await leave_shooting(drive, opposite(in));
    drive.expect(drive.value("room")).equals(room);
    if (cycle == 10) settled_state = state_bytes(drive);
  }
  // Counters take a few more bytes as they rise, but a leak would take at least one for each cycle.
  drive.expect("the bytes gained in 90 cycles", state_bytes(drive) - settled_state, "state_grows").at_most(45);
  drive.expect(drive.trace("entities")).eventually(at_least(2));
  co_await drive.seconds(2);
  drive.expect(drive.value("view_entities"), "left_behind").equals(2);
  drive.expect_edges_handled();
}

/// Whether any of a stab, its throw or the knife's cooldown is still going on.
bool is_stabbing(const World& world) {
  return !world.query<const Swing>().empty() || !world.query<const Knockback>().empty() ||
         world.get<Arms>(world.query<const Hero>().first()).cooldown > 0;
}

Script pause_and_fidget(Drive& drive) {
  const u64 step = drive.world().time().step;
  drive.tap("pause");
  co_await drive.ticks(1);
  drive.tap("swap");
  drive.tap("attack_right");
  co_await drive.ticks(10);
  drive.expect_that("no step ran in the pause", drive.world().time().step == step, "ran_while_paused");
  drive.tap("pause");
}

/// Two stabs and their throws outlast all 40 points.
Script stab_twice_pausing_at(Drive& drive, int point) {
  const int cooldown = drive.world().resource<KnifeTuning>().cooldown;
  for (int step = 0; step < 40; ++step) {
    if (step == 0 || step == cooldown + 2) drive.tap("attack_right");
    co_await steps(drive, 1);
    if (step + 1 != point) continue;
    drive.expect_that("the pause comes in mid-stab", is_stabbing(drive.world()));
    co_await pause_and_fidget(drive);
    // The step that ends a pause takes no press.
    co_await steps(drive, 1);
  }
}

Script pause_at_each_point(Drive& drive) {
  drive.tap("swap");
  co_await drive.ticks(2);
  for (int point = 1; point <= 40; ++point) {
    const double health = drive.value("enemy.health").value;
    co_await stab_twice_pausing_at(drive, point);
    co_await drive.seconds(2);
    drive.expect_that("the stabs are over", !is_stabbing(drive.world()), "left_running");
    drive.expect(drive.value("enemy.health"), "pause_changed_the_fight").equals(health - 4);
    drive.expect(drive.value("entities"), "left_behind").equals(2);
  }
  drive.expect(drive.trace("hero.weapon").since(0.1)).always(exactly(static_cast<int>(Weapon::knife)));
  drive.expect_edges_handled(40);
}

void corner_a_dummy(World& world, const Knobs&) {
  const Vec2 at_the_wall{room_inside.max.x - 16, middle().y + 120};
  begin_at(world, at_the_wall - Vec2(50, 0));
  world.add(place_dummy(world, at_the_wall), Health{200, 200});
}

void stand_between_empty_rooms(World& world, const Knobs&) {
  begin_outside(world, RoomKind::normal);
  for (Room& room : world.resource<Floor>().rooms) room.cleared = room.kind != RoomKind::boss;
}

}  // namespace

std::vector<Scenario> soak_scenarios() {
  std::vector<Probe> stab_probes = soak_probes();
  stab_probes.push_back(field_probe<Health, With<Enemy>>("enemy.health", "points"));
  stab_probes.push_back(field_probe<Arms>("hero.weapon", "weapon"));
  return {
      {.id = "soak",
       .claim = "In ten minutes of run after run, nothing piles up and no press or release goes astray.",
       .probes = soak_probes(),
       .fps = soak_fps,
       .longest_seconds = 900,
       .drive = play_for_ten_minutes},
      {.id = "soak_doors",
       .claim = "Going into a room and out again 100 times leaves nothing behind.",
       .scene = stand_between_empty_rooms,
       .probes = soak_probes(),
       .fps = soak_fps,
       .drive = go_in_and_out},
      {.id = "soak_pauses",
       .claim = "A pause at any of 40 points in a knife attack changes nothing, and leaves nothing running.",
       .scene = corner_a_dummy,
       .probes = stab_probes,
       .fps = soak_fps,
       .drive = pause_at_each_point},
  };
}

}  // namespace dungeon
