#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

struct Hero;

/// The part of the world that the hero is in.
struct Section {
  /// Of its SectionDef. A gym has none.
  String<31> id;
  Rect bounds{};
  /// The part that the view keeps to, where the hero is now.
  Rect view{};
};

/// On all that goes when the section does.
struct InSection {};

/// Stands on its entity's feet. Using it restores the hero, and makes it the checkpoint.
struct Terminal {};

/// Words on the wall, centred on the entity. `{jump}` stands for that action's key or button.
struct Sign {
  String<95> text;
};

void clear_section(World& world);
/// Whether these feet have fallen out of the section.
bool is_lost(const World& world, Vec2 feet);

/// Fills health and energy.
void rest(Hero& hero);

}  // namespace metroidvania
