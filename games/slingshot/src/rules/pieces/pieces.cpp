#include "rules/pieces/pieces.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/birds/birds.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {

AnyPrefab land_prefab(std::span<const Vec2> corners) {
  Land land;
  if (corners.size() < 3 || corners.size() > 8) fail("Draw Land as a convex polygon of 3 to 8 points.");
  for (const Vec2 corner : corners) land.corners.push_back(corner);
  return Prefab(InLevel{}, land, Collider2D::convex(land.corners, {.friction = 0.9f}));
}

AnyPrefab block_prefab(const Block& block) {
  const StuffTuning tuning = tuning_of(block.stuff);
  const Surface2D surface{.friction = tuning.friction, .density = tuning.density};
  if (block.round) {
    return Prefab(InLevel{}, block, Health{boulder_health, boulder_health}, Ram{}, Interpolated{},
                  Body2D{.spin_damping = boulder_spin_damping}, Collider2D::circle(block.size.x / 2, surface));
  }
  return Prefab(InLevel{}, block, Health{tuning.health, tuning.health}, Interpolated{}, Body2D{},
                Collider2D::box(block.size, surface));
}

AnyPrefab crab_prefab(CrabKind kind) {
  const CrabTuning tuning = tuning_of(kind);
  return Prefab(InLevel{}, Crab{kind}, Health{tuning.health, tuning.health}, Interpolated{},
                Body2D{.mass = tuning.mass, .lock_rotation = true}, Collider2D::circle(tuning.radius));
}

ObjectPrefabs level_prefabs() {
  const auto block_of = [](Stuff stuff, bool round = false) {
    return [=](const PlacedObject& placed) { return block_prefab({stuff, placed.size, round}); };
  };
  return {{"Land", [](const PlacedObject& placed) { return land_prefab(placed.points); }},
          {"Sling", Prefab(InLevel{}, SlingPost{})},
          {"Wood", block_of(Stuff::wood)},
          {"Glass", block_of(Stuff::glass)},
          {"Stone", block_of(Stuff::stone)},
          {"Keg", block_of(Stuff::powder)},
          {"Boulder", block_of(Stuff::stone, true)},
          {"Nipper", crab_prefab(CrabKind::nipper)},
          {"Bucket", crab_prefab(CrabKind::bucket)},
          {"Captain", crab_prefab(CrabKind::captain)},
          {"Puffin", bird_prefab(BirdKind::puffin)},
          {"Tern", bird_prefab(BirdKind::tern)},
          {"Pelican", bird_prefab(BirdKind::pelican)},
          {"Frigate", bird_prefab(BirdKind::frigate)}};
}

Rect land_bounds(const World& world) {
  std::optional<Rect> bounds;
  world.each([&](const Transform& transform, const Land& land) {
    for (const Vec2 corner : land.corners) {
      const Vec2 at = transform.xy() + corner;
      bounds = bounds ? Rect{min(bounds->min, at), max(bounds->max, at)} : Rect{at, at};
    }
  });
  return bounds.value_or(Rect{});
}

}  // namespace slingshot
