#pragma once

// The first seat always has a hero. The second seat's, the partner, comes and goes with its player.

#include "rules/hero/hero.hpp"

namespace dungeon {

inline constexpr int partner_seat = 1;

struct PartnerJoined {
  Entity hero;
};
struct PartnerLeft {
  Vec2 at{};
};
struct HeroRevived {
  Entity hero;
};

inline bool is_party(const World& world) { return world.query<const Hero>().count() > 1; }

void seat_partner(World& world, Run& run, const Input& input);
/// Once the room is clear, the fallen get up with half their health.
void revive_heroes(World& world, const Run& run, const Floor& floor);

}  // namespace dungeon
