#pragma once

// When an attack can hit, turn and be cut short; when a guard or a dodge protects; and where a blade meets a body.

#include <optional>

#include <reprise/core/math.hpp>
#include <reprise/core/numbers.hpp>

namespace reprise {

/// The marks are shares of an action's length, so they hold at any speed. Each window includes its first moment.
struct ActionMarks {
  float live_from = 0.4f;
  float live_to = 0.6f;
  /// From here the next attack may cut in, and from `free` anything may.
  float chain = 0.75f;
  float free = 0.9f;
  /// The share of the live window before the blow is committed, and how far it can be steered meanwhile.
  float early_share = 0.35f;
  float early_redirect = 0.35f;
};

enum class ActionWindow : u8 { windup, early_strike, committed, recovery, free };

struct Interruption {
  ActionWindow window = ActionWindow::free;
  /// From 0 to 1: how much of a turn that is asked for the body makes.
  float redirect = 1;
  bool can_dodge = true;
  bool can_guard = true;
  bool can_chain = true;
};

/// `phase` goes from 0 to 1.
Interruption interruption_at(const ActionMarks& marks, float phase);

enum class GuardWindow : u8 { down, raising, perfect, held, releasing, broken };
enum class DodgeWindow : u8 { startup, invulnerable, rolling, recovery, done };

/// Lengths in whole milliseconds, so that a boundary falls at the same moment at any step rate. Step 0 is the one in
/// which the guard or dodge began, and a window holds each step that begins within it.
struct DefenceTimeline {
  /// Raising, perfect, and then held.
  [[nodiscard]] GuardWindow guard_at(int step, int steps_per_second) const;
  /// Releasing, and then down.
  [[nodiscard]] GuardWindow release_at(int step, int steps_per_second) const;
  /// Broken, and then down.
  [[nodiscard]] GuardWindow break_at(int step, int steps_per_second) const;
  [[nodiscard]] DodgeWindow dodge_at(int step, int steps_per_second) const;

  int guard_raise_ms = 60;
  int perfect_ms = 160;
  int guard_release_ms = 80;
  int guard_break_ms = 1000;
  int dodge_startup_ms = 0;
  /// The first part of the roll.
  int invulnerable_ms = 120;
  int roll_ms = 220;
  int dodge_recovery_ms = 180;
};

/// Upright, with its axis from `low` to `high` above the feet.
struct HurtCapsule {
  Vec3 feet{};
  float radius = 0.34f;
  float low = 0.3f;
  float high = 1.7f;
};

struct BladePose {
  Vec3 base{};
  Vec3 tip{};
};

/// The point itself when it is inside, and otherwise the nearest on the surface.
Vec3 clamp_to(const HurtCapsule& body, Vec3 point);

struct BladeContact {
  /// On or in the capsule.
  Vec3 point{};
  /// From 0 to 1: how far through the sweep.
  float share = 0;
};

/// The first touch of a blade of this radius whose ends go straight from one pose to the other. For a shot, give its
/// path as both poses.
std::optional<BladeContact> sweep_blade(const BladePose& from, const BladePose& to, float radius,
                                        const HurtCapsule& body);

}  // namespace reprise
