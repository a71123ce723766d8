#pragma once

#include <reprise/save.hpp>

#include "rules/run/flow.hpp"

namespace metroidvania {

/// What goes into a slot, and comes out. It stands apart from the Run, so that a load can be checked before it counts.
struct RunSnapshot {
  Run::Core core;
  std::vector<Id> modules;
  std::vector<QuestState> quests;
};

Run new_run();
/// Why this run can't be played in this world, or nothing.
std::optional<std::string> fault_in(const Run& run, const Content& content);

void save_run(World& world, const Saves& saves, std::string_view slot);
/// However often it is asked in a tick, the run is written once, as that tick leaves it.
void ask_for_autosave(World& world);
void add_slots(Game& game);

}  // namespace metroidvania
