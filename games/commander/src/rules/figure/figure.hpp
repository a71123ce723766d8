#pragma once

// A figure's models, and the poses that rules and the picture share.

#include "rules/combat/fighter.hpp"

namespace commander {

/// The model asset of a figure that holds this weapon. Rules may read them all.
std::string_view model_of(Kind kind, Weapon weapon);

/// In the world.
struct Blade {
  Vec3 base{};
  Vec3 tip{};
};

/// Where a figure's blade is at a phase of a move, were its body to stay as it now is.
Blade blade_of(const World& world, Entity figure, Move move, float phase);

/// Gives a new fighter what its poses need.
void dress(World& world, Entity figure);

}  // namespace commander
