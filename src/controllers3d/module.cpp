#include <fmt/format.h>

#include <reprise/core/values.hpp>

#include "controllers3d/systems.hpp"

namespace reprise {
namespace {

void check_body(const World& world, Entity entity, Motion motion) {
  if (world.parent(entity)) fail("It has a parent: detach it with set_parent(entity, {{}}).");
  const auto* shape = world.find<Collider3D>(entity);
  const auto* body = world.find<Body3D>(entity);
  if (shape == nullptr || shape->kind > Collider3D::Kind::convex) {
    fail("Give it a Collider3D that is no mesh or heightfield, such as a capsule or a box.");
  }
  if (body == nullptr || body->motion != motion) {
    fail("Give it Body3D{{.motion = Motion::{}}}.", motion == Motion::dynamic ? "dynamic" : "kinematic");
  }
  if (const auto wrong = validate(world.get<Transform>(entity))) fail("{}", *wrong);
}

/// One that is set up wrongly is left alone, and the others still move. `fault` keeps the first message.
template <class Controller>
void control_each(World& world, void (*move)(World&, Entity, Controller&, const Intent3D&), Motion motion,
                  std::string& fault) {
  world.each([&](Entity entity, Controller& controller, const Intent3D& intent) {
    try {
      check_body(world, entity, motion);
      if (const auto wrong = validate(controller)) fail("{}", *wrong);
      if (const auto wrong = validate(intent)) fail("{}", *wrong);
      move(world, entity, controller, intent);
    } catch (const Error& error) {
      if (!fault.empty()) return;
      fault = fmt::format("{} can't be moved by its {}. {}", detail::name_in_message(world, entity),
                          type_of<Controller>().name, error.what());
    }
  });
}

template <class Zone>
void check_zones(const World& world, std::string& fault) {
  world.each<With<Zone>>([&](Entity entity) {
    const auto* shape = world.find<Collider3D>(entity);
    if (!fault.empty() || (shape != nullptr && shape->surface.sensor)) return;
    fault = fmt::format("{} has a {}, but no sensor. Give it Collider3D::box(size, {{.sensor = true}}).",
                        detail::name_in_message(world, entity), type_of<Zone>().name);
  });
}

void pose_wheels(World& world, std::string& fault) {
  world.each([&](Entity entity, const VehicleWheel& wheel, Transform& place) {
    const auto* car = world.find<const ArcadeVehicle>(world.parent(entity));
    if (car != nullptr && wheel.index >= 0 && wheel.index < 4) {
      const Transform pose = car->wheels[wheel.index].pose();
      place = {pose.position, pose.rotation * wheel.rotation, place.scale};
    } else if (fault.empty()) {
      fault = fmt::format(
          "{} can't follow a wheel. Give its VehicleWheel an index from 0 to 3, and spawn it with "
          "ChildOf{{an ArcadeVehicle}}.",
          detail::name_in_message(world, entity));
    }
  });
}

void run_controllers_3d(World& world, Query<Added<Collider3D>> newcomers) {
  // Or a character would start to fall through a floor that was spawned in this step.
  if (!newcomers.empty()) refresh_colliders(world);
  std::string fault;
  control_each<Character3D>(world, detail::move_character_3d, Motion::kinematic, fault);
  control_each<ArcadeVehicle>(world, detail::drive_vehicle, Motion::dynamic, fault);
  pose_wheels(world, fault);
  check_zones<Ladder>(world, fault);
  check_zones<Water>(world, fault);
  if (!fault.empty()) fail("{}", fault);
}

}  // namespace

std::string detail::name_in_message(const World& world, Entity entity) {
  const auto* label = world.find<Label>(entity);
  return label != nullptr ? fmt::format("Entity '{}'", label->text.view()) : fmt::format("Entity {}", entity.id);
}

void Controllers3D::world(World& world) {
  if (world.space() != Space::world3d) return;
  detail::add_intent_system_3d(world);
  world.system("controllers3d", Stage::fixed, run_controllers_3d).last().before("physics3d");
}

void Controllers3D::start(Game& game) {
  if (game.uses(Physics3D::name)) return;
  fail("Controllers3D need physics. Add it: game.use(Physics3D{{}}, Controllers3D{{}}).");
}

}  // namespace reprise
