#pragma once

#include <reprise/lab/lab.hpp>

namespace reprise::lab::explore {

enum class Shown : u8 { not_yet, yes, never };

/// Runs one tick, and says whether the game now shows what is being looked for.
using Witness = std::function<Shown(Game&, const Record&)>;

/// Fewer and plainer records that still satisfy the witness when they are played from the game's state, and end as
/// soon as they do. It tries for about `effort` steps. Nothing, if the records don't satisfy it as they are.
std::optional<std::vector<Record>> shrink(const Lab& lab, const Game& game, std::vector<Record> records,
                                          const Witness& witness, u64 effort);

}  // namespace reprise::lab::explore
