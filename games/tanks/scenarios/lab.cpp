#include <algorithm>

#include <reprise/lab.hpp>
#include <reprise/simulate.hpp>

#include "tanks.hpp"

namespace tanks {
namespace {

FlowPhase phase_of(const World& world) { return world.resource<FlowState>().phase; }
Entity my_tank(const World& world) { return body_of(world, my_seat(world)); }

Probe tank_probe(const char* name, double (*read)(const World&, Entity)) {
  return {name, [read](const World& world) {
            return my_tank(world) ? std::optional(read(world, my_tank(world))) : std::nullopt;
          }};
}

Script reach_phase(Drive& drive, FlowPhase phase, double patience = 10) {
  co_await drive.until("the next phase", [&drive, phase] { return phase_of(drive.world()) == phase; }, patience);
}

/// With no bots, nothing ends the round but the player's own shell, or the clock.
Script start_alone(Drive& drive) {
  drive.send(SeatBots{0});
  drive.tap("proceed");
  co_await reach_phase(drive, FlowPhase::lobby);
  drive.tap("proceed");
  co_await reach_phase(drive, FlowPhase::playing);
}

Script driving(Drive& drive) {
  co_await start_alone(drive);
  const auto pose = [&] { return drive.world().get<Transform>(my_tank(drive.world())); };
  for (const auto& [value, speed] : {std::pair(1.f, 1.6), std::pair(-1.f, 1.1)}) {
    const Vec2 from = pose().xy();
    drive.controls().set_value("drive", value);
    co_await drive.seconds(0.5);
    drive.expect("speed", 2 * distance(from, pose().xy())).near(speed, 0.02);
  }
  drive.controls().set_value("drive", 0);
  float from = angle_z(pose().rotation);
  drive.controls().set_value("turn", 1);
  co_await drive.seconds(0.5);
  drive.expect("turn to the right", -2 * angle_delta(from, angle_z(pose().rotation))).near(3.2, 0.02);
  drive.controls().set_value("turn", 0);
  from = angle_z(pose().rotation);
  drive.steer("steer", from_angle(from + 2.8f));
  co_await drive.seconds(0.5);
  drive.expect("turn by stick", 2 * angle_delta(from, angle_z(pose().rotation))).near(4.6, 0.02);
  co_await drive.seconds(4);
  drive.expect("angle to the stick", angle_delta(from + 2.8f, angle_z(pose().rotation))).near(0, 0.02);
  drive.expect(drive.trace("wall_gap")).always(at_least(0.19)).eventually(at_most(0.21));
}

Script own_shell(Drive& drive) {
  co_await start_alone(drive);
  drive.tap("fire");
  co_await drive.until("the shell's return", [&] { return drive.value("alive").value == 0; });
  const double died = drive.now();
  co_await drive.seconds(0.2);
  drive.picture("wreck");
  drive.expect(drive.value("shells")).equals(0);
  drive.expect("kills", my_seat(drive.world()).stat("kills")).equals(0);
  co_await reach_phase(drive, FlowPhase::round_end);
  drive.expect("the wait for shells", drive.now() - died).near(2, 0.05);
}

Script magazine(Drive& drive) {
  co_await start_alone(drive);
  drive.controls().set_value("turn", 0.3f);
  co_await drive.seconds(0.2);
  for (int taps = 0; taps < 45; ++taps) {
    drive.tap("fire");
    co_await drive.ticks(2);
  }
  drive.expect(drive.trace("shells")).peak(exactly(5));
  const Trace shells = drive.trace("shells");
  const auto first_with = [&](double count) {
    return std::ranges::find(shells.samples(), count, &Sample::value) - shells.samples().begin();
  };
  drive.expect("four reloads", static_cast<double>(first_with(5) - first_with(1)) / 30).is(between(0.72, 0.85));
}

Script crates(Drive& drive) {
  co_await start_alone(drive);
  const double began = drive.now();
  co_await drive.until("a crate", [&] { return drive.value("crates").value == 1; });
  const double first = drive.now();
  drive.expect("the first crate", first - began).is(between(3, 6.05));
  co_await drive.until("another", [&] { return drive.value("crates").value == 2; }, 11);
  drive.expect("the second", drive.now() - first).is(between(6, 10.05));
  co_await reach_phase(drive, FlowPhase::round_end, 80);
  drive.expect("the round's length", drive.now() - began).near(75, 0.05);
  drive.expect(drive.trace("crates")).peak(exactly(2));
}

/// With no foe, the bot does nothing but fetch crates.
Script arms(Drive& drive, Weapon weapon, int shots) {
  co_await start_alone(drive);
  drive.let_bot_play();
  const auto armed_with = [&] {
    return drive.world().get<Hull>(my_tank(drive.world())).armed_with(drive.world().get<Tank>(my_tank(drive.world())));
  };
  co_await drive.until("the weapon", [&] { return armed_with() == weapon; }, 70);
  drive.let_bot_play(false);
  drive.tap("fire");
  co_await drive.ticks(4);
  drive.picture("shot");
  int seen = 0;
  drive.world().each([&](const Shell& shell) { seen += shell.weapon == weapon ? 1 : 0; });
  drive.expect("shots", seen).equals(shots);
  drive.expect_that("it is good for one shot", armed_with() == Weapon::cannon);
  co_await drive.seconds(0.85);
  drive.expect(drive.value("shells")).equals(0);
}

Script whole_match(Drive& drive, Hand hand) {
  co_await drive.seconds(4);
  drive.picture("title");
  drive.expect("tanks behind the title", drive.world().query<const Tank>().count()).equals(4);
  co_await choose(drive, "Play", hand);
  co_await nudge(drive, "target", -1, hand);
  drive.picture("lobby");
  co_await choose(drive, "Start", hand);
  drive.picture("countdown");
  co_await reach_phase(drive, FlowPhase::banner);
  co_await drive.seconds(0.5);
  drive.picture("banner");
  drive.let_bot_play();
  co_await drive.seconds(6);
  drive.picture("round");
  co_await reach_phase(drive, FlowPhase::scoreboard, 80);
  co_await drive.seconds(0.5);
  drive.picture("scoreboard");
  co_await reach_phase(drive, FlowPhase::results, 500);
  drive.let_bot_play(false);
  co_await drive.seconds(1);
  drive.picture("results");
  const MatchResults results = drive.world().resource<MatchResults>();
  drive.expect("the winner's score", results.standings[0].score).equals(3);
  drive.expect_that("someone has the most kills", !results.awards.empty() && results.awards[0].title == "Most kills");
  co_await choose(drive, "Play again", hand);
  co_await reach_phase(drive, FlowPhase::countdown, 1);
}

Script online(Drive& drive) {
  const SimulationReport report = simulate(program(), {.humans = 3, .chaos = built_in_chaos()});
  drive.expect("kinds of chaos", static_cast<double>(report.fired.size())).equals(8);
  drive.expect_that("the match ends at 5", report.ended && report.results.standings[0].score == 5);
  drive.expect_that("the peers agree", report.agree && report.errors.empty());
  co_await drive.ticks(1);
}

double wall_gap(const World& world, Entity tank) {
  const Vec2 at = world.get<Transform>(tank).xy();
  float least = 1;
  for (const Rect& wall : world.resource<Maze>().walls)
    least = std::min(least, distance(at, clamp(at, wall.min, wall.max)));
  return least;
}

bool all_is_inside(const World& world) {
  bool inside = true;
  world.each([&](const Transform& place) { inside = inside && Rect{{}, maze_size}.contains(place.xy()); });
  return inside;
}

Lab lab() {
  Lab made{.program = program()};
  made.probes = {
      tank_probe("alive", [](const World& world, Entity tank) { return world.get<Hull>(tank).alive ? 1.0 : 0; }),
      tank_probe("wall_gap", wall_gap),
      {"shells",
       [](const World& world) { return world.resource<MatchRecord>().demo ? 0 : world.query<const Shell>().count(); }},
      {"crates", [](const World& world) { return world.query<const Crate>().count(); }}};
  made.scenarios = {
      {.id = "driving", .claim = "A tank drives and turns at its speeds, and stops at walls.", .drive = driving},
      {.id = "own_shell",
       .claim = "A shell bounces back and kills its shooter, and the round ends 2 s later.",
       .drive = own_shell},
      {.id = "magazine",
       .claim = "A tank has five shells in flight at most, 0.18 s apart.",
       .fps = 30,
       .drive = magazine},
      {.id = "crates", .claim = "Crates come on time, two at most, and a round stops after 75 s.", .drive = crates},
      {.id = "shotgun",
       .claim = "A crate can give a shotgun, which fires five pellets.",
       .drive = [](Drive& drive) { return arms(drive, Weapon::shotgun, 5); }},
      {.id = "laser",
       .claim = "A crate can give a laser.",
       .drive = [](Drive& drive) { return arms(drive, Weapon::laser, 1); }},
      {.id = "match",
       .claim = "A keyboard gets from the title to the results, and into the next match.",
       .drive = [](Drive& drive) { return whole_match(drive, Hand::keyboard); }},
      {.id = "match_by_touch",
       .claim = "So does a finger, on a phone.",
       .size = {390, 844},
       .drive = [](Drive& drive) { return whole_match(drive, Hand::touch); }},
      {.id = "online",
       .claim = "Three players finish a match through every kind of chaos, and agree.",
       .drive = online}};
  made.playtest = {
      .novelty =
          [](const World& world) {
            const auto* place = world.find<Transform>(my_tank(world));
            return hash_of(std::array{static_cast<int>(phase_of(world)), world.resource<MatchRecord>().round,
                                      place ? Maze::cell_at(place->xy()) : -1});
          },
      .invariants = {{"everything is inside the maze", all_is_inside}},
      .goals = {{"a round ends", [](const World& world) { return phase_of(world) == FlowPhase::scoreboard; }}},
      .statistics = {{"rounds", [](const World& world) { return world.resource<MatchRecord>().round; }}},
      .dead_end_steps = 0};
  return made;
}

}  // namespace
}  // namespace tanks

int main(int argc, char** argv) { return reprise::run_lab(tanks::lab(), argc, argv); }
