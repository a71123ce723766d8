#pragma once

// Tells the lab what became of each press and release. No rule depends on it.

#include <reprise/input/input.hpp>

#include "rules/weapons/weapons.hpp"

namespace dungeon {

/// For a button whose release means nothing.
void answer_taps(World& world, const Input& input, Name button, bool taken);

/// Goes by what the heroes did in this step, so a press that did nothing for no reason gets no answer.
void answer_heroes(World& world, const Input& input, Reader<Attacked> attacks, Reader<WeaponSwapped> swaps);

}  // namespace dungeon
