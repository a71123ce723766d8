// Claims about the game, each with a script that plays it out. gate.json lists the ones that must hold.

#include <algorithm>

#include <reprise/lab.hpp>
#include <reprise/simulate.hpp>

#include "game.hpp"

using namespace reprise;

Script roll_across(Drive& drive) {
  co_await choose(drive, "Play", Hand::keyboard);
  co_await drive.until("a body in the lobby", [&] { return body_of(drive.world(), my_seat(drive.world())); });
  drive.steer("move", {1, 0});
  co_await drive.seconds(2);
  drive.picture("lobby");
  drive.expect(drive.value("painted")).at_least(9);
}

Script finish_a_match(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("the results", [&] { return drive.world().resource<FlowState>().results_open; }, 120);
  drive.expect("seats", drive.world().resource<MatchResults>().standings.size()).equals(4);
}

Script lose_the_host(Drive& drive) {
  const SimulationReport report =
      simulate(program(), {.humans = 3, .chaos = {chaos_named("host-leaves"), chaos_named("late-joiner")}});
  drive.expect_that("the match ends", report.ended && report.fired.size() == 2);
  drive.expect_that("the peers agree", report.agree && report.errors.empty());
  co_await drive.ticks(1);
}

double painted(const World& world) {
  return static_cast<double>(std::ranges::count_if(world.resource<Floor>().tiles, [](u8 tile) { return tile > 0; }));
}

int main(int argc, char** argv) {
  Lab lab{.program = program(), .probes = {{"painted", painted}}};
  lab.scenarios = {{.id = "painting", .claim = "A roller paints each tile that it crosses.", .drive = roll_across},
                   {.id = "match", .claim = "One player and three bots can finish a match.", .drive = finish_a_match},
                   {.id = "chaos",
                    .claim = "A match goes on when its host leaves and someone else arrives.",
                    .drive = lose_the_host}};
  return run_lab(lab, argc, argv);
}
