#pragma once

// Choosing a target by where it is on the screen, and keeping the view on it. y is up, and a yaw of 0 faces -z.

#include <span>

#include <reprise/core/entity.hpp>
#include <reprise/core/math.hpp>

namespace reprise {

struct LockRules {
  /// A new target is within this distance, and this angle to either side of the view.
  float range = 12;
  float half_angle = to_radians(70);
  /// A target is lost once it has been hidden for this long, or beyond `leash` for half as long.
  float lost_seconds = 0.35f;
  float leash = 18;
  /// How quickly the yaw closes on a target in sight, and on a hidden one, as for `damp`.
  float spring = 8.5f;
  float hidden_spring = 3.5f;
  /// The lock doesn't turn to a target this close, whose bearing swings wildly, and turns fully from the second on.
  float no_authority_within = 0.75f;
  float full_authority_from = 2;
  /// In radians a second.
  float fastest_turn = to_radians(220);
  /// The spring rests for this long after the player has looked around.
  float manual_seconds = 0.35f;
  /// In radians a second. A slower look is only a hand that isn't quite still.
  float slowest_manual_turn = to_radians(24);
};

/// Whether something at `offset` from the player is near enough, and far enough ahead, to be a new target.
bool within_lock_reach(Vec3 offset, float view_yaw, const LockRules& rules = {});

/// Where a camera sees a point: right and up from the middle of its picture, over the point's depth. It takes no lens
/// or screen size, so a rule may use it. What is behind the camera comes out far off, on its own side.
Vec2 screen_place(Vec3 eye, Quat rotation, Vec3 point);

struct LockCandidate {
  Entity entity;
  /// From `screen_place`.
  Vec2 screen{};
};

/// Nobody, when there are none. In both of these, a tie goes by the list's order.
Entity nearest_to_middle(std::span<const LockCandidate> candidates);
/// The next to the right of `current`, or from the rightmost the leftmost. If `current` isn't listed, the nearest to
/// the middle.
Entity next_to_right(std::span<const LockCandidate> candidates, Entity current);

/// A lock, for a component or a resource. Its yaw is its own, so it leaves the player's free look alone.
struct LockOn {
  struct Sighting {
    /// From the player to the target.
    Vec3 offset{};
    bool visible = true;
    /// How far the player asked to turn and to tilt the view in this step.
    Vec2 look{};
  };

  /// One step. False once the target is lost.
  bool follow(const Sighting& sighting, float dt, const LockRules& rules = {});

  Entity target;
  float yaw = 0;
  /// How long the target has been out of sight or reach, and how much longer the spring rests.
  float lost_seconds = 0;
  float manual_seconds = 0;
};

}  // namespace reprise
