#pragma once

#include "search.hpp"

namespace metroidvania {

/// Does one line of a plan, and fights any encounter that it walks into. Throws, saying where it stuck, if it can't.
///
///     begin            starts a new game             exit ID          leaves by that exit
///     take REWARD      picks a collectible up        pass CHECKPOINT  walks past it
///     fight ENCOUNTER  clears it                     lever LINK       pulls it
///     talk CHARACTER   hears them out                use TERMINAL     opens its menu, and closes it
///     buy REWARD       at this section's terminal    equip MODULE     in the pause menu
void run_errand(Player& player, std::string_view verb, std::string_view id);

}  // namespace metroidvania
