#pragma once

#include "rules/hero/requests.hpp"

namespace metroidvania {

struct Hero;

enum class Gym : u8 { movement, combat, manipulation, none };

struct Settings {
  /// In place of the game.
  Gym gym = Gym::none;
  /// Skips the title, and starts at this section's first arrival, or at one that is named as "F3/west". With
  /// "F4/thrusters" it starts in the place of that collectible, which is gone.
  std::string section;
  /// With `section`: how many of the tether, the thrusters and the claws the hero has.
  int abilities = 0;
  /// Each gym's far door leads to the next one, and not back to its own start.
  bool tour = true;
};

/// Stands on its entity's feet. Walking into it lays that gym afresh, and arrives at its start.
struct Door {
  static constexpr Vec2 size{16, 48};

  Gym leads_to{};
};

/// While it is on, the look shows one of the hero's states over its boxes. Left and right choose it, and jump turns it.
struct Gallery {
  bool on = false;
  /// It wraps round, so it may be below 0.
  int state = 0;
  int facing = 1;
  int last_intent = 0;
};

/// Replaces the section, and gives where the hero starts.
Vec2 lay_gym(World& world, Gym gym);
void open_gym(World& world);
void use_doors(Hero& hero);
void browse_gallery(Gallery& gallery, const Requests& requests);

}  // namespace metroidvania
