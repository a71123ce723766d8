#pragma once

// The state of the commander's fight, for the HUD, the sound and the bot to read.

#include <array>

#include <reprise/melee/buffer.hpp>
#include <reprise/melee/timeline.hpp>

#include "rules/combat/blows.hpp"
#include "rules/hero/hero.hpp"

namespace commander {

enum class Ability : u8 { bash, rush, second_wind };

struct AbilitySpec {
  Move move;
  float cooldown_seconds, stamina;
};

constexpr AbilitySpec spec_of(Ability ability) {
  constexpr AbilitySpec specs[] = {{Move::bash, 3, 20}, {Move::rush, 4.5f, 0}, {Move::second_wind, 8, 0}};
  return specs[static_cast<int>(ability)];
}

struct Guard {
  [[nodiscard]] bool up() const {
    return window == GuardWindow::raising || window == GuardWindow::perfect || window == GuardWindow::held;
  }

  GuardWindow window = GuardWindow::down;
  /// Since it was raised, released or broken.
  int steps = 0;
  /// By a fresh press, and not just held through an attack. Only such a guard cuts one short, or can be perfect.
  bool asked = false;
};

/// An attack by a real blade, which lasts as long as its Act keeps this serial.
struct Swing {
  u32 serial = 0;
  float damage = 0;
  List<Entity, 5> victims;
  /// Where the blade was a step ago, once `traced`.
  BladePose last{};
  bool traced = false;
  /// Whom it turns and lunges toward.
  Entity target;
};

/// The next blow aimed at the commander.
struct Threat {
  /// Nobody, when none is coming.
  Entity attacker;
  /// Until its blade is live, and 0 while it is.
  int steps = 0;
  /// From 0 to 1, through its wind-up.
  float progress = 0;
  bool unblockable = false;
};

/// On the commander. His weapon, health and posture are in his Fighter.
struct Arms {
  /// From 1, just used, to 0, ready.
  [[nodiscard]] float cooldown(Ability ability) const {
    return static_cast<float>(cooldown_steps[static_cast<int>(ability)]) /
           static_cast<float>(steps_in(spec_of(ability).cooldown_seconds));
  }
  [[nodiscard]] int taken(Contact contact) const { return contacts_taken[static_cast<int>(contact)]; }

  /// For attacks, abilities and the stance. Its actions are Buttons.
  InputBuffer buffer;
  Guard guard;
  Swing swing;
  Threat threat;

  /// How many light attacks of the chain he has begun, up to 4, and the steps until that is forgotten.
  int combo = 0;
  int combo_steps = 0;
  /// Of his latest attack.
  float swing_speed = 1;
  bool tired = false;
  /// The look input's recent speed, in radians a second.
  float swipe = 0;

  /// He is drawing or holding the bow, or has only just loosed it.
  bool aiming = false;
  /// From 0 to 1.
  float draw = 0;
  bool power_shot = false;

  std::array<int, 3> cooldown_steps{};
  /// After a perfect guard or a broken posture, his next blow on this enemy does more.
  Entity punished;
  int punish_steps = 0;
  /// Since he last lost health, and since any blow last reached him.
  int unhurt_steps = 0;
  int untouched_steps = 0;

  /// Blows at him, by Contact.
  std::array<int, 5> contacts_taken{};
  /// His own that landed, and how many of them were beyond what their move allows.
  int hits_landed = 0;
  int excess_contacts = 0;
  /// Those of the Act with this serial.
  int action_contacts = 0;
  u32 counted_serial = 0;
};

/// An enemy whom the ring has taken over.
struct Duellist {
  Entity figure;
  /// It holds one of the few places that may attack, and has for this long.
  bool pressing = false;
  int pressing_steps = 0;
  /// Having had its turn, it is the last choice for this long.
  int rest_steps = 0;
  /// Until it may begin a blow.
  int wait_steps = 0;
  /// Since it joined, or since its last heavy one.
  int blows = 0;
  Swing swing;
};

/// On the commander.
struct Ring {
  List<Duellist, 24> duellists;
  int pressers = 0;
  /// Pressers outside the arc that he sees.
  int unseen_pressers = 0;
  /// Until another blow may begin, so that each can be read and answered.
  int gap_steps = 0;
};

// Events.

/// An enemy has begun to wind up a blow at the commander.
struct Telegraphed {
  Entity attacker;
  Move move = Move::foe_slash;
  bool unblockable = false;
};

/// The commander's blade, or a duellist's, has gone live.
struct Swung {
  Entity figure;
  Move move = Move::slash_left;
  bool tired = false;
};

/// Anybody's.
struct ArrowLoosed {
  Entity arrow;
  Entity archer;
};

/// A press of the commander's came to nothing.
struct ArmsRefused {
  enum class Why : u8 { stamina, cooldown, busy };
  Button button = Button::attack;
  Why why = Why::stamina;
};

struct AbilityUsed {
  Ability ability = Ability::bash;
};

struct StanceChanged {
  Weapon weapon = Weapon::sword;
};

struct PostureBroken {
  Entity figure;
};

}  // namespace commander
