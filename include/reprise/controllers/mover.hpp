#pragma once

// A character is an entity with no parent, a kinematic Body2D, and a box, circle, capsule or convex Collider2D. It
// keeps 1 cm away from what it meets. Up is up the screen.

#include <optional>

#include <reprise/physics2d/queries.hpp>

namespace reprise {

/// As a length, speed or force: the figure that its comment gives in metres, scaled to the world's units. A
/// controller's first step writes that in its place.
inline constexpr float usual_figure = -1;

/// Lengths are in the world's units.
struct MoveOptions2D {
  /// The steepest ground, in radians. Anything steeper can't be stood on or climbed.
  float steepest = to_radians(50);
  /// The highest ledge that it walks onto: 0.25 m.
  float step_height = usual_figure;
  /// How far it follows ground that falls away as it walks: 0.25 m.
  float snap = usual_figure;
  /// How far it is shifted sideways to get past a corner overhead.
  float corner_correction = 0;
  /// The most that it pushes a dynamic body with: 40 N.
  float push_force = usual_figure;
  /// Passes down through one-way platforms. Once its feet are well into one, it needn't be kept on.
  bool drop = false;
  /// No move is a walk: it slides along everything, as when seen from above. It finds no ground, and ignores one-way
  /// platforms.
  bool floating = false;
  /// Narrows the collider's own mask.
  u32 mask = every_layer;
};

struct CharacterMove2D {
  /// How far its Transform was moved.
  Vec2 movement{};
  bool grounded = false;
  /// These three are zero unless it is grounded. `ground` is the collider's entity.
  Entity ground;
  Vec2 ground_normal{};
  Vec2 ground_velocity{};
  /// The side, along x, on which a wall or a steep slope stopped it: -1, 0 or 1.
  int wall = 0;
  /// Which way that faces.
  Vec2 wall_normal{};
  /// Something overhead stopped it.
  bool ceiling = false;
  /// It is inside something solid, with no way out nearby.
  bool stuck = false;
  /// The first things that it ran into, in order.
  List<Hit2D, 8> hits;
};

/// An event, for each collider that a move runs into: a wall, a ceiling, the ground on landing, another character.
struct Bumped2D {
  Entity entity;
  Hit2D hit;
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
CharacterMove2D move_character(World& world, Entity character, Vec2 desired, const MoveOptions2D& options = {});

/// What the character would run into first within `offset` of where it is: a wall to jump from, or a low ceiling.
std::optional<Hit2D> probe_character(const World& world, Entity character, Vec2 offset,
                                     const MoveOptions2D& options = {});

}  // namespace reprise
