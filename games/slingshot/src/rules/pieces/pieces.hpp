#pragma once

// What a level is made of, and the prefabs that its map's objects become.

#include <reprise/content/object_prefabs.hpp>
#include <reprise/physics2d.hpp>

#include "rules/pieces/tuning.hpp"

namespace slingshot {

/// On everything that goes when the level does.
struct InLevel {};

struct Land {
  /// From the entity's place.
  List<Vec2, 8> corners;
};

struct Block {
  Stuff stuff = Stuff::wood;
  Vec2 size{1};
  bool round = false;
};

struct Crab {
  CrabKind kind = CrabKind::nipper;
};

/// On birds and boulders, which carry on through what they break. It holds their motion before this step's collisions.
struct Ram {
  Vec2 velocity{};
  float spin = 0;
};

struct Health {
  float points = 1;
  float most = 1;
  Entity last_striker;
  u64 struck_step = 0;
};

AnyPrefab land_prefab(std::span<const Vec2> corners);
AnyPrefab block_prefab(const Block& block);
AnyPrefab crab_prefab(CrabKind kind);
/// By the objects' classes in Tiled.
ObjectPrefabs level_prefabs();

/// The box around all of the land.
Rect land_bounds(const World& world);

}  // namespace slingshot
