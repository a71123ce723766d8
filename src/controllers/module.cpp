#include <fmt/format.h>

#include "controllers/systems.hpp"

namespace reprise {
namespace {

template <class Controller>
using ControllerMove = void (*)(World&, Entity, Controller&, const Intent&);

/// One that is set up wrongly stays where it is, and the others still move. `fault` keeps the first message.
template <class Controller>
void move_each(World& world, ControllerMove<Controller> move, std::string& fault) {
  world.each([&](Entity entity, Controller& controller, const Intent& intent) {
    try {
      if (const char* fix = detail::movement_fault(world, entity)) fail("{}.", fix);
      if (const auto wrong = validate(controller)) fail("{}", *wrong);
      if (const auto wrong = validate(intent)) fail("{}", *wrong);
      move(world, entity, controller, intent);
    } catch (const Error& error) {
      if (!fault.empty()) return;
      fault = fmt::format("{} can't be moved by its {}. {}", detail::character_name(world, entity),
                          type_of<Controller>().name, error.what());
    }
  });
}

void move_characters(World& world, Query<Added<Collider2D>> newcomers) {
  // Or a character would start to fall through a floor that was spawned in this step.
  if (!newcomers.empty()) refresh_colliders(world);
  std::string fault;
  move_each<Platformer2D>(world, detail::move_platformer, fault);
  move_each<TopDown>(world, detail::move_top_down, fault);
  if (!fault.empty()) fail("{}", fault);
}

}  // namespace

void Controllers::world(World& world) {
  if (world.space() == Space::world3d) return;
  detail::add_intent_system(world);
  world.system("controllers", Stage::fixed, move_characters).last().before("physics2d");
  world.system("controllers.commit", Stage::fixed, detail::commit_motions).last().before("physics2d");
  world.system("controllers.ride", Stage::fixed, detail::ride).first().after("physics2d").before("transforms");
}

void Controllers::start(Game& game) {
  if (!game.uses(Physics2D::name)) fail("Controllers need physics. Add it: game.use(Physics2D{{}}, Controllers{{}}).");
}

}  // namespace reprise
