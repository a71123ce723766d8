#pragma once

// What the replays of a game and of its lab say about where they came from.

#include <reprise/app/program.hpp>
#include <reprise/replay/replay.hpp>

namespace reprise::detail {

/// The setting that names the scenario a replay was recorded from.
inline constexpr std::string_view scenario_setting = "lab.scenario";

inline GameIdentity identity_of(const Program& program) {
  return {program.name, program.version, program.rules_version};
}

[[noreturn]] inline void refuse_replay(std::string_view file, const Error& cause) {
  throw BadInput(fmt::format("{}: The replay can't be played. {}", file, cause.what()));
}

}  // namespace reprise::detail
