#pragma once

#include "book.hpp"

namespace commander {

/// `camera.*`, which are silent outside direct control.
void add_camera_probes(Book& book);
/// As `Book::add`, with more probes, and then expects the commander to have been in sight throughout.
Scenario& add_shot(Book& book, std::string id, std::string claim, Staging staging, Playing playing);

/// `swipe_view`, in degrees.
inline void flick_view(Drive& drive, float yaw, float pitch = 0) {
  swipe_view(drive, {to_radians(yaw), to_radians(pitch)});
}
inline Entity spawn_still_foe(World& world, Vec2 at, float health = 0) {
  return spawn_fighter(world, {.at = at, .yaw = pi, .health = health, .passive = true});
}

void add_boom_scenarios(Book& book);
void add_framing_scenarios(Book& book);
void add_comfort_scenarios(Book& book);
void add_lock_scenarios(Book& book);

}  // namespace commander
