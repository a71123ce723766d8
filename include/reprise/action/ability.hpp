#pragma once

// Attacks, guards and spells as timelines. A lane is plain data, so keep it in a component of your own.

#include <algorithm>
#include <array>

#include <reprise/core/world.hpp>

namespace reprise {

enum class AbilityPhase : u8 { idle, windup, active, recovery };

/// In seconds, each rounded to whole steps. A phase with no time is passed over, but the active one gets a step.
struct AbilityTimeline {
  float windup = 0;
  float active = 0;
  float recovery = 0;
  /// After the recovery, or a cancel. The lane is idle meanwhile, but starts nothing.
  float cooldown = 0;
  /// The active phase is shared evenly between this many, and each can hit again.
  int pulses = 1;
  /// The active phase goes on until `release`, as a guard does.
  bool held = false;
};

/// Plays one ability at a time. Call `advance` once a step, before any `start` in that step.
struct AbilityLane {
  /// False, changing nothing, unless the lane is `ready`.
  bool start(World& world, const AbilityTimeline& times);
  /// Starts it whatever is under way: for the next hit of a string.
  void chain(World& world, const AbilityTimeline& times);
  void advance();
  /// Ends a held ability's active phase, once that has had its `active` time.
  void release() { holding = false; }
  void cancel() {
    if (busy()) enter(AbilityPhase::idle);
  }

  [[nodiscard]] bool busy() const { return phase != AbilityPhase::idle; }
  [[nodiscard]] bool ready() const { return !busy() && step >= length(); }
  [[nodiscard]] bool active() const { return phase == AbilityPhase::active; }
  /// True in the first step of that phase.
  [[nodiscard]] bool entered(AbilityPhase which) const { return phase == which && step == 0; }
  /// From 0 to under 1, through the present phase.
  [[nodiscard]] float progress() const {
    return length() > 0 ? static_cast<float>(std::min(step, length() - 1)) / static_cast<float>(length()) : 0;
  }
  /// From 0, while it is active.
  [[nodiscard]] int pulse() const { return active() ? std::min(step * pulses / length(), pulses - 1) : 0; }

  AbilityPhase phase = AbilityPhase::idle;
  /// Steps since the phase began.
  int step = 0;
  /// This use's own number, for HitReceipts.
  u32 attack = 0;
  /// In steps, by phase. The idle one's is the cooldown.
  std::array<int, 4> lengths{};
  int pulses = 1;
  bool holding = false;

 private:
  [[nodiscard]] int length() const { return lengths[static_cast<int>(phase)]; }
  void enter(AbilityPhase next) {
    phase = next;
    step = 0;
  }
};

/// A number that no other attack in this world has had, and never 0. A lane takes its own; a shot needs one too.
u32 new_attack(World& world);

/// One landing of an attack. Hurtboxes are numbered as the game likes.
struct HitReceipt {
  u32 attack = 0;
  int pulse = 0;
  int hurtbox = 0;

  bool operator==(const HitReceipt&) const = default;
};

/// On whatever can be hit, so that a blow lands once however many steps it overlaps for. It keeps the newest 32.
struct HitReceipts {
  /// True the first time only.
  bool accept(const HitReceipt& receipt) {
    if (kept.contains(receipt)) return false;
    if (kept.full()) kept.erase(0);
    kept.push_back(receipt);
    return true;
  }

  List<HitReceipt, 32> kept;
};

}  // namespace reprise
