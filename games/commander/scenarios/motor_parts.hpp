#pragma once

#include "book.hpp"

namespace commander {

void add_motor_probes(Book& book);
void add_leap_scenarios(Book& book);
void add_input_scenarios(Book& book);

template <class Component>
const Component& own(const Drive& drive) {
  return drive.world().get<Component>(hero_of(drive.world()));
}

inline float ground_speed(const Drive& drive) { return length(own<Body>(drive).facts.velocity); }
inline void stand_at_origin(World& world) { spawn_commander(world, {}, 0); }

}  // namespace commander
