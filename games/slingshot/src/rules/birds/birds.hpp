#pragma once

// A bird waits its turn, flies, and then lies where it fell, as solid as any block, until the level ends.

#include <reprise/input/input.hpp>

#include "rules/birds/tuning.hpp"
#include "rules/pieces/pieces.hpp"

namespace slingshot {

enum class BirdState : u8 { waiting, flying, landed };

struct Bird {
  BirdKind kind = BirdKind::puffin;
  BirdState state = BirdState::waiting;
  bool trick_used = false;
};

struct TrickUsed {
  BirdKind kind = BirdKind::puffin;
  Vec2 at{};
};

AnyPrefab bird_prefab(BirdKind kind);
/// Gives a waiting bird its body.
void set_flying(World& world, Entity bird, Vec2 velocity);
void land_bird(World& world, Entity bird);
int birds_in(const World& world, BirdState state);
/// The bird whose trick a press would use, or nobody.
Entity bird_with_trick(const World& world);

void use_tricks(World& world, const Input& input);

}  // namespace slingshot
