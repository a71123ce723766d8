#pragma once

// For bodies that several rules may want to move, such as a walk, a knock-back and a tether. Each rule gives a command,
// the first in a step wins, and the system "controllers.commit" carries it out.

#include <reprise/controllers/mover.hpp>

namespace reprise {

struct MotionCommand {
  enum class Kind : u8 { move, glide, place };

  /// As `move_character` does: on the ground, a velocity that isn't upward is a walk.
  static MotionCommand move(Vec2 velocity) { return {.value = velocity}; }
  /// Slides along everything, with no ground, and through one-way platforms.
  static MotionCommand glide(Vec2 velocity) { return {.kind = Kind::glide, .value = velocity}; }
  /// Puts it there, whatever lies between.
  static MotionCommand place(Vec2 position) { return {.kind = Kind::place, .value = position}; }

  Kind kind = Kind::move;
  Vec2 value{};
  /// Passes down through one-way platforms.
  bool drop = false;
};

/// Makes a character take commands. It brings along a kinematic Body2D, and needs a Collider2D. In a step with no
/// command, it stays put or rides its ground.
struct CommandedMotion {
  /// See MoveOptions2D.
  float step_height = usual_figure;
  float snap = usual_figure;
  float corner_correction = 0;

  /// Who has given this step's command. Empty until someone does.
  String<23> writer;
  MotionCommand command;

  /// What the last commit was asked for, before anything stopped it. Judge impacts by this.
  Vec2 velocity{};
  /// What came of it.
  CharacterMove2D result;

  static void on_add(World& world, Entity entity);
};

/// A resource. Two rules that move one body are a bug, so have a test or an invariant hold `count` at 0.
struct RefusedMotions {
  u32 count = 0;
  /// Of the latest.
  Entity body;
  String<23> first_writer;
  String<23> second_writer;
};

/// False, and counted in RefusedMotions, if the body already has a command in this step. `writer` names the rule.
bool command_motion(World& world, Entity body, std::string_view writer, const MotionCommand& command);

extern template const Type& type_of<CommandedMotion>();

}  // namespace reprise
