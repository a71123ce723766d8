#pragma once

// A character is an entity with no parent, a kinematic Body2D, and a box, circle, capsule or convex Collider2D. It
// keeps 1 cm away from what it meets. Up is up the screen.

#include <optional>

#include <reprise/physics2d/queries.hpp>

namespace reprise {

/// Lengths are in the world's units. The defaults given in metres are scaled by `units_per_metre`.
struct MoveOptions {
  /// The steepest ground, in radians. Anything steeper can't be stood on or climbed.
  float steepest = to_radians(50);
  /// The highest ledge that it walks onto: 0.25 m.
  std::optional<float> step_height;
  /// How far it follows ground that falls away as it walks: 0.25 m.
  std::optional<float> snap;
  /// How far it is shifted sideways to get past a corner overhead.
  float corner_correction = 0;
  /// The most that it pushes a dynamic body with: 40 N.
  std::optional<float> push_force;
  /// Passes down through one-way platforms. Once its feet are well into one, it needn't be kept on.
  bool drop = false;
  /// There is no ground, up or down: it slides along everything, and ignores one-way platforms.
  bool top_down = false;
  /// Narrows the collider's own mask.
  u32 mask = every_layer;
};

struct CharacterMove {
  /// How far its Transform was moved.
  Vec2 movement{};
  bool grounded = false;
  /// These three are zero unless it is grounded. `ground` is the collider's entity.
  Entity ground;
  Vec2 ground_normal{};
  Vec2 ground_velocity{};
  /// The side, along x, on which a wall or a steep slope stopped it: -1, 0 or 1.
  int wall = 0;
  /// Something overhead stopped it.
  bool ceiling = false;
  /// It is inside something solid, with no way out nearby.
  bool stuck = false;
  /// The first things that it ran into, in order.
  List<Hit, 8> hits;
};

/// An event, for each collider that a move runs into: a wall, a ceiling, the ground on landing, another character.
struct Bumped {
  Entity entity;
  Hit hit;
};

/// An event, in each step in which something moves into a character that has no room to give way.
struct Crushed {
  Entity entity;
  Entity by;
};

/// Moves the character by as much of `desired` as it can. Call it once a step, before "physics2d", even to stand still.
///
/// On the ground, a move that doesn't go upward is a walk: x is the distance along the ground, and y is ignored. The
/// module Controllers then carries the character with its ground, and out of the way of whatever else moves.
CharacterMove move_character(World& world, Entity character, Vec2 desired, const MoveOptions& options = {});

/// What the character would run into first within `offset` of where it is: a wall to jump from, or a low ceiling.
std::optional<Hit> probe_character(const World& world, Entity character, Vec2 offset, const MoveOptions& options = {});

}  // namespace reprise
