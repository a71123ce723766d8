#pragma once

#include <reprise/lab.hpp>

#include "rules/basics.hpp"

namespace dungeon {

Lab make_lab();

std::vector<Scenario> movement_scenarios();
std::vector<Scenario> combat_scenarios();
std::vector<Scenario> room_scenarios();
std::vector<Scenario> button_scenarios();
std::vector<Scenario> menu_scenarios();
std::vector<Scenario> party_scenarios();
std::vector<Scenario> soak_scenarios();
Playtest playtest();
Inspection inspection();

}  // namespace dungeon
