#pragma once

// A character is an entity with no parent, a kinematic Body3D, and a Collider3D that is no mesh or heightfield: a
// capsule is best. The collider turns with its Transform, so keep that upright. It stays 1 cm away from what it meets.

#include <optional>

#include <reprise/physics3d/queries.hpp>

namespace reprise {

struct MoveOptions3D {
  /// Of any length but 0. On a planet, it is `-gravity_at(world, position)`.
  Vec3 up{0, 1, 0};
  /// The steepest ground, in radians. Anything steeper can't be stood on or climbed.
  float steepest = to_radians(50);
  /// The highest ledge that it walks onto.
  float step_height = 0.3f;
  /// How far it follows ground that falls away as it walks.
  float snap = 0.3f;
  /// The most that it pushes a dynamic body with, in newtons.
  float push_force = 40;
  /// Ground that moves carries it along.
  bool ride = true;
  /// No move is a walk: it slides along everything, as when it swims, climbs or flies. It still reports ground.
  bool floating = false;
  /// Narrows the collider's own mask.
  u32 mask = every_layer;
};

struct CharacterMove3D {
  /// How far its Transform was moved, in all.
  Vec3 movement{};
  /// The part of that which wasn't asked for: riding its ground, and getting out of what moved into it.
  Vec3 carried{};
  bool grounded = false;
  /// These four are zero unless it is grounded. `ground` is the collider's entity.
  Entity ground;
  Vec3 ground_normal{};
  Vec3 ground_velocity{};
  /// Radians a second. The mover never turns a character.
  Vec3 ground_spin{};
  /// A wall or a steep slope stopped it, and which way that faces.
  bool wall = false;
  Vec3 wall_normal{};
  /// Something overhead stopped it.
  bool ceiling = false;
  /// It is inside something solid, with no way out nearby.
  bool stuck = false;
  /// The first things that it ran into, in order.
  List<Hit3D, 8> hits;
};

/// An event, for each collider that a move runs into: a wall, a ceiling, the ground on landing, another character.
struct Bumped3D {
  Entity entity;
  Hit3D hit;
};

/// Moves the character by as much of `desired` as it can. Call it once a step, even to stand still: after whatever
/// moves the platforms, and before "physics3d".
///
/// On the ground, a move that doesn't go upward is a walk: its level part is the distance along the ground, and the
/// rest is ignored. A move that goes upward is never grounded.
CharacterMove3D move_character(World& world, Entity character, Vec3 desired, const MoveOptions3D& options = {});

/// What the character would run into first within `offset` of where it is: a wall to jump from, or a low ceiling.
std::optional<Hit3D> probe_character(const World& world, Entity character, Vec3 offset,
                                     const MoveOptions3D& options = {});

}  // namespace reprise
