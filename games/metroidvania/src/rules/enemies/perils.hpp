#pragma once

#include "rules/combat/combatant.hpp"

namespace metroidvania {

enum class PerilKind : u8 { blast, shockwave, surge, bucket, geyser, live_floor, live_wall, beam };

/// An area that an attack marks, and then makes hurt. No guard stops it. Centred on its entity.
struct Peril {
  [[nodiscard]] bool live() const { return age >= warning; }

  PerilKind kind{};
  Vec2 size{};
  /// Once it is live.
  Vec2 velocity{};
  Force force;
  /// In steps: how long it is only a mark, and how long it then hurts.
  int warning = 0;
  int lasts = 0;
  int age = 0;
  /// The shot whose landing it marks. It is called off if that is stopped or parried.
  Entity shell;
  u32 touch = 0;
};

/// What the robots do that is not a Deed.
enum class Feat : u8 { roared, turned_aside, opened, closed, burst, erupted, toppled };

struct Performed {
  Feat feat{};
  Entity who;
  Vec2 at{};
};

void lay_peril(World& world, Vec2 middle, const Peril& peril);
/// Fires a shell that comes down on that spot of ground, and bursts there.
void lob(World& world, Entity shooter, Vec2 from, Vec2 ground, const Force& force);
void work_perils(World& world);

}  // namespace metroidvania
