#pragma once

// Knocks and blasts take health, and what has none left, or has fallen in the sea, is cleared away.

#include "rules/damage/tuning.hpp"
#include "rules/pieces/pieces.hpp"

namespace slingshot {

/// Its entity blows up when this runs out.
struct Fuse {
  int steps = 0;
};

/// Any hard meeting of two things.
struct Knocked {
  Entity a;
  Entity b;
  Vec2 at{};
  float speed = 0;
};

struct Hurt {
  Entity victim;
  Vec2 at{};
  float damage = 0;
};

struct BlockBroke {
  Block block;
  Vec2 at{};
  float angle = 0;
};

struct CrabBeaten {
  CrabKind kind = CrabKind::nipper;
  Vec2 at{};
};

struct Blasted {
  Vec2 at{};
};

struct Splashed {
  Vec2 at{};
};

void ready_rams(Query<Ram, const Body2D> rams);
void take_knocks(World& world, Reader<CollisionStart2D> starts, Reader<CollisionHit2D> hits);
void burn_fuses(World& world);
void clear_wreckage(World& world);

}  // namespace slingshot
