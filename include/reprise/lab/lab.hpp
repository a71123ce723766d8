#pragma once

#include <reprise/app/program.hpp>
#include <reprise/lab/inspection.hpp>
#include <reprise/lab/playtest.hpp>
#include <reprise/lab/scenario.hpp>
#include <reprise/simulate/chaos.hpp>

namespace reprise {

/// A game, with all that tests it.
struct Lab {
  Program program;
  /// The game's source folder, which holds gate.json, and under scenarios/promoted the replays that `promote` adds.
  /// Empty means the folder that calls `reprise_add_game`.
  std::string folder;
  /// Traced in every scenario, and plotted by `watch`.
  std::vector<Probe> probes;
  std::vector<Scenario> scenarios;
  Playtest playtest;
  Inspection inspection;
  /// For `simulate --chaos`, beside the built-in kinds.
  std::vector<Chaos> chaos;
};

/// The `main` of GAME-lab: reads the command, runs it, and returns the exit code.
int run_lab(Lab lab, int argument_count, const char* const* arguments);

}  // namespace reprise
