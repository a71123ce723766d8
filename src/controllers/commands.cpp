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

void detail::commit_motions(World& world, Query<Added<Collider2D>> newcomers) {
  if (world.query<const CommandedMotion>().empty()) return;
  if (!newcomers.empty()) refresh_colliders(world);
  const auto given = [](float figure) { return figure >= 0 ? std::optional(figure) : std::nullopt; };
  world.each([&](Entity body, CommandedMotion& motion, Transform& transform) {
    const MotionCommand command = std::exchange(motion.command, {});
    motion.writer = {};
    if (command.kind == MotionCommand::Kind::place) {
      motion.velocity = {};
      motion.result = {.movement = command.value - transform.xy()};
      place_body(world, body, command.value);
      return;
    }
    motion.velocity = command.value;
    motion.result = move_character(world, body, command.value * world.time().dt,
                                   {.step_height = given(motion.step_height),
                                    .snap = given(motion.snap),
                                    .corner_correction = motion.corner_correction,
                                    .drop = command.drop,
                                    .top_down = command.kind == MotionCommand::Kind::glide});
  });
}

template const Type& type_of<CommandedMotion>();

}  // namespace reprise
