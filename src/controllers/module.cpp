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
    std::optional<std::string> wrong = validate(controller);
    if (!wrong) wrong = validate(intent);
    if (const char* fix = detail::movement_fault(world, entity)) wrong = fmt::format("{}.", fix);
    if (!wrong) {
      move(world, entity, controller, intent);
    } else if (fault.empty()) {
      fault = fmt::format("{} can't be moved by its {}. {}", detail::character_name(world, entity),
                          type_of<Controller>().name, *wrong);
    }
  });
}

void move_characters(World& world, Query<Added<Intent>> newcomers) {
  // The level may be as new as they are.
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
  world.system("controllers.ride", Stage::fixed, detail::ride).first().after("physics2d").before("transforms");
}

void Controllers::start(Game& game) {
  if (!game.uses(Physics2D::name)) fail("Controllers need physics. Add it: game.use(Physics2D{{}}, Controllers{{}}).");
  if (!game.options().transforms) fail("Controllers need the system \"transforms\". Leave GameOptions::transforms on.");
}

}  // namespace reprise
