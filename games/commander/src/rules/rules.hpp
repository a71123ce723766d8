#pragma once

#include "rules/basics.hpp"

namespace commander {

/// The whole simulation.
void add_rules(Game& game);

// Its parts, in the order that each step runs them. Each adds a system of its own name, and whatever else it needs.

/// The actions, the mode, and this step's Requests.
void add_requests(Game& game);
/// The button "onward" leaves the title, and after an ending it starts the battle again.
void add_mission(Game& game);
void add_acts(Game& game);
/// Looking and locking on.
void add_targeting(Game& game);
/// The commander's weapon arm: attacks, the guard and the abilities.
void add_arms(Game& game);
void add_motor(Game& game);
/// Those who fight the commander.
void add_engagement(Game& game);
void add_army(Game& game);
void add_bodies(Game& game);
/// Blades and arrows.
void add_weapon_trace(Game& game);
/// The camera's framing and boom.
void add_lens(Game& game);
/// The models, and each figure's gait and blends.
void add_poses(Game& game);
/// Accounts for the presses that nobody answered.
void add_answers(Game& game);

}  // namespace commander
