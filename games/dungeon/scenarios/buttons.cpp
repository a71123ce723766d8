#include "staging.hpp"

namespace dungeon {
namespace {

/// Taps each button but those spared, twice, a few steps apart. The second attack finds the weapon still cooling.
Script tap_all_but(Drive& drive, std::string_view spared, std::string_view also_spared = {}) {
  for (const Action& action : drive.game().service<const ActionMap>().actions()) {
    if (action.kind != ActionKind::button || action.name == spared || action.name == also_spared) continue;
    drive.tap(action.name);
    drive.tap(action.name);
    co_await drive.seconds(0.5);
  }
}

Script tap_in_every_phase(Drive& drive) {
  const auto phase = [&] { return drive.world().resource<Run>().phase; };
  co_await tap_all_but(drive, "start");
  drive.expect_that("only start leaves the title", phase() == Phase::title);
  drive.tap("start");
  co_await drive.ticks(2);
  co_await tap_all_but(drive, "");

  drive.let_bot_play();
  co_await drive.until("the hero falls", [&] { return phase() == Phase::lost; }, 300);
  drive.let_bot_play(false);
  co_await drive.seconds(1);
  co_await tap_all_but(drive, "restart", "to_title");
  drive.expect_that("only its menu's actions leave the ending", phase() == Phase::lost);
  drive.tap("restart");
  co_await drive.ticks(2);
  drive.expect_that("a new run has begun", phase() == Phase::playing);
  drive.expect_edges_handled();
}

}  // namespace

std::vector<Scenario> button_scenarios() {
  return {{.id = "every_button_answers",
           .claim = "On the title, in play and after a loss, each press and release is consumed or refused, once.",
           .settings = {{"bot", "pacifist"}},
           .fps = 20,
           .drive = tap_in_every_phase}};
}

}  // namespace dungeon
