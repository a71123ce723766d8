#include <utility>

#include <reprise/controllers/commands.hpp>
#include <reprise/physics2d.hpp>

#include "controllers/systems.hpp"

namespace reprise {

void CommandedMotion::on_add(World& world, Entity entity) { detail::add_kinematic_body(world, entity); }

bool command_motion(World& world, Entity body, std::string_view writer, const MotionCommand& command) {
  if (writer.empty()) fail("A motion command needs a writer. Name the rule that gives it, such as \"knockback\".");
  if (!(length(command.value) <= 1e9f)) fail("The motion command of '{}' must be numbers, within a billion.", writer);
  auto* motion = world.find<CommandedMotion>(body);
  if (motion == nullptr) {
    fail("{} can't take the command of '{}'. Give it CommandedMotion{{}}.", detail::character_name(world, body),
         writer);
  }
  if (!motion->writer.empty()) {
    auto& refused = world.resource<RefusedMotions>();
    refused = {refused.count + 1, body, motion->writer, writer};
    return false;
  }
  motion->writer = writer;
  motion->command = command;
  return true;
}

void detail::commit_motion(World& world, Entity body, CommandedMotion& motion) {
  const MotionCommand command = std::exchange(motion.command, {});
  motion.writer = {};
  if (command.kind == MotionCommand::Kind::place) {
    motion.velocity = {};
    motion.result = {.movement = command.value - world.get<const Transform>(body).xy()};
    place_body(world, body, command.value);
    return;
  }
  if (const char* fix = movement_fault(world, body)) fail("{}.", fix);
  motion.velocity = command.value;
  motion.result = move_character(world, body, command.value * world.time().dt,
                                 {.step_height = motion.step_height,
                                  .snap = motion.snap,
                                  .corner_correction = motion.corner_correction,
                                  .drop = command.drop,
                                  .floating = command.kind == MotionCommand::Kind::glide});
}

template const Type& type_of<CommandedMotion>();

}  // namespace reprise
