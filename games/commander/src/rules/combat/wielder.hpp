#pragma once

// The parts of the system "arms".

#include "rules/combat/attacks.hpp"
#include "rules/combat/tuning.hpp"

namespace commander {

struct Wielder {
  /// Begins a move of his own, which lowers the guard.
  void begin(Move move, float speed = 1) const;
  /// False, with an ArmsRefused, when he hasn't that much.
  [[nodiscard]] bool pay(Button button, float amount) const;
  /// What his Act allows just now.
  [[nodiscard]] Interruption interruption() const;

  World& world;
  Entity hero;
  const Requests& requests;
  const Sight& sight;
  Arms& arms;
  Act& act;
  Body& body;
  Fighter& fighter;
  Motor& motor;
  Stamina& stamina;
  Footing& footing;
};

// Each `try_` is called only when he is free to begin something. Each `carry_` is called in every step.

Attempt try_cut(const Wielder& wielder, Button button);
void carry_cut(const Wielder& wielder);

Attempt try_bow(const Wielder& wielder, Button button);
void carry_bow(const Wielder& wielder);

Attempt try_ability(const Wielder& wielder, Button button);
void carry_abilities(const Wielder& wielder);

void carry_guard(const Wielder& wielder);
void lower_guard(Guard& guard);

/// Turns him toward the enemy that he most likely means, as far as his move still allows. Returns how far off that
/// enemy is, or `range` when there is none.
float home_in(const Wielder& wielder, float range);

}  // namespace commander
