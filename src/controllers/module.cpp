#include <fmt/format.h>

#include "controllers/systems.hpp"

namespace reprise {
namespace {

void move_one(World& world, Entity entity, CommandedMotion& motion) { detail::commit_motion(world, entity, motion); }

template <class Controller>
void move_one(World& world, Entity entity, Controller& controller) {
  const auto* intent = world.find<const Intent2D>(entity);
  if (intent == nullptr) return;
  if (const char* fix = detail::movement_fault(world, entity)) fail("{}.", fix);
  if (const auto wrong = validate(controller)) fail("{}", *wrong);
  if (const auto wrong = validate(*intent)) fail("{}", *wrong);
  detail::move_as_intended(world, entity, controller, *intent);
}

/// One that is set up wrongly stays where it is, and the others still move. `fault` keeps the first message.
template <class Controller>
void move_each(World& world, std::string& fault) {
  world.each([&](Entity entity, Controller& controller) {
    try {
      move_one(world, entity, controller);
    } catch (const Error& error) {
      if (!fault.empty()) return;
      fault = fmt::format("{} can't be moved by its {}. {}", detail::character_name(world, entity),
                          type_of<Controller>().name, error.what());
    }
  });
}

template <class... Kinds>
void move_characters(World& world, Query<Added<Collider2D>> newcomers) {
  // Or a character would start to fall through a floor that was spawned in this step.
  if (!newcomers.empty()) refresh_colliders(world);
  std::string fault;
  (move_each<Kinds>(world, fault), ...);
  if (!fault.empty()) fail("{}", fault);
}

}  // namespace

void Controllers::world(World& world) {
  if (world.space() == Space::world3d) return;
  detail::add_intent_system(world);
  world.system("controllers", Stage::fixed, move_characters<Platformer2D, TopDown>).last().before("physics2d");
  world.system("controllers.commit", Stage::fixed, move_characters<CommandedMotion>).last().before("physics2d");
  world.system("controllers.ride", Stage::fixed, detail::ride).first().after("physics2d").before("transforms");
}

void Controllers::start(Game& game) {
  if (!game.uses(Physics2D::name)) fail("Controllers need physics. Add it: game.use(Physics2D{{}}, Controllers{{}}).");
}

}  // namespace reprise
