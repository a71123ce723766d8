#pragma once

#include "rules/floor/floor.hpp"
#include "rules/treasure/tuning.hpp"

namespace dungeon {

enum class Treasure : u8 {
  heart,     ///< More health, and all of it back
  boots,     ///< Faster walking
  trigger,   ///< A quicker pistol
  piercing,  ///< Shots go through enemies
  fan,       ///< Three shots at once
  blade,     ///< A longer knife
};
inline constexpr std::array treasures{Treasure::heart,    Treasure::boots, Treasure::trigger,
                                      Treasure::piercing, Treasure::fan,   Treasure::blade};

/// What a hero has found, in order.
struct Relics {
  List<Treasure, 16> found;

  [[nodiscard]] bool has(Treasure treasure) const { return found.contains(treasure); }
};

/// Every hero gets the relic, whoever opened the chest.
struct TreasureTaken {
  Entity hero;
  Treasure treasure = Treasure::heart;
};

/// A chest stands in the middle of such a room.
inline bool has_chest(const Room& room) { return room.kind == RoomKind::treasure && !room.looted; }
void grant(World& world, Entity hero, Treasure treasure);

void open_chest(World& world, Floor& floor, const TreasureTuning& tuning);

}  // namespace dungeon
