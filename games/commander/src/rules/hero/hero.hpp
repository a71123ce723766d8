#pragma once

#include "rules/combat/fighter.hpp"

namespace commander {

enum class Mode : u8 { overhead, direct };

/// A resource.
struct Command {
  /// There is at most one, and he stays when he is dead.
  Entity hero;
  Mode mode = Mode::overhead;
};

/// An event, for each time that the player changes it, or a death or an ending does.
struct ModeChanged {
  Mode mode = Mode::overhead;
};

/// An event. Whoever owns an action of the commander's ends it, and drops what is waiting, on reading it.
struct ControlReleased {
  enum class Why : u8 { left_mode, paused, lost_focus, died };
  Why why = Why::left_mode;
};

// clang-format off
enum class Button : u8 {
  attack, heavy, guard, dodge, jump, sprint, lock, cycle, stance, bash, rush, second_wind, close_view, mode,
};
// clang-format on
inline constexpr int button_count = static_cast<int>(Button::mode) + 1;

struct Press {
  Button button = Button::attack;
  bool held = false;
  /// In this step. Whoever answers it calls `answer`; one that nobody answers is counted as refused at the step's end.
  bool pressed = false;
  bool released = false;
  int held_steps = 0;
};

/// A resource: this step's input, from the system "requests". Outside direct control it is empty.
struct Requests {
  /// Right and forward, with a length of 1 at most.
  Vec2 move{};
  /// In radians: the change of yaw and of pitch that was asked for, after the player's settings. More is to the
  /// left, and up.
  Vec2 look{};
  Press attack{Button::attack}, heavy{Button::heavy}, guard{Button::guard}, dodge{Button::dodge}, jump{Button::jump},
      sprint{Button::sprint}, lock{Button::lock}, cycle{Button::cycle}, stance{Button::stance}, bash{Button::bash},
      rush{Button::rush}, second_wind{Button::second_wind}, close_view{Button::close_view};
};

/// On the commander.
struct Stamina {
  /// False, taking nothing, when there isn't that much. Any spend holds off recovery.
  bool spend(float amount) {
    if (left < amount) return false;
    left -= amount;
    rest_steps = steps_in(0.75f);
    return true;
  }

  float left = 100;
  float most = 100;
  int rest_steps = 0;
};

/// On the commander: what his weapon arm allows his legs in this step. Combat writes it, and the motor obeys.
struct Footing {
  /// Multiplies his speed.
  float speed = 1;
  /// From 0 to 1: how readily his body turns to the view.
  float redirect = 1;
  bool can_sprint = true;
  bool can_dodge = true;
  bool can_jump = true;
};

/// On the commander. The motor also owns the roll and the jump, which it begins in his Act.
struct Motor {
  Vec2 velocity{};
  bool sprinting = false;
  /// Above the gait floor, or starting off.
  bool moving = false;
  bool airborne = false;
  /// Upward, in a jump. An attack in the air may change it.
  float rise = 0;
  /// Steps since a roll began, or -1.
  int roll_step = -1;
  Vec2 roll_way{};
  /// A blow in this step misses him.
  bool invulnerable = false;
};

/// On the commander: where he looks. Rules in rules/sight own it.
struct Sight {
  /// His own, which only the look input turns.
  float free_yaw = 0;
  float pitch = 0;
  /// What he sees along and moves by: `free_yaw`, or a lock's own yaw.
  float yaw = 0;
  Entity locked;
  /// Where the middle of the view lands, for the bow.
  Vec3 aim{};
};

Entity spawn_commander(World& world, Vec2 at, float yaw, Mode mode = Mode::direct);
inline Entity hero_of(const World& world) { return world.resource<Command>().hero; }

}  // namespace commander
