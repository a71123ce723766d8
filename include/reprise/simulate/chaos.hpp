#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace reprise {

class Simulation;

/// Something that a player or a network might do in the middle of a match.
struct Chaos {
  std::string name;
  /// False says that it can't happen now, and it is tried again at the next tick.
  std::function<bool(Simulation&)> run;
  /// Seconds into the match. Left out, it is a seeded moment from 20% to 80% of the match's length with no chaos.
  std::optional<double> at;
};

/// reload-host, drop-player, host-change, reload-player, pause-during-host-change, late-joiner, garbage-messages and
/// host-leaves.
const std::vector<Chaos>& built_in_chaos();
/// Throws BadInput, listing the names, when neither `own` nor the built-in ones have it.
Chaos chaos_named(std::string_view name, const std::vector<Chaos>& own = {});

}  // namespace reprise
