#include <reprise/content/teleport.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/core/transform.hpp>

namespace reprise {

void detail::draw_teleport(World& world, Entity entity) {
  const Game& game = game_of(world);
  if (game.provides<TeleportDrawer>()) game.service<const TeleportDrawer>().draw(world, entity);
}

void teleport(World& world, Entity entity) {
  const Game& game = detail::game_of(world);
  if (game.provides<detail::TeleportSender>()) game.service<const detail::TeleportSender>().send(world, entity);
  detail::draw_teleport(world, entity);
}

void teleport(World& world, Entity entity, Vec2 position) {
  world.get<Transform>(entity).set_xy(position);
  teleport(world, entity);
}

void teleport(World& world, Entity entity, Vec3 position) {
  world.get<Transform>(entity).position = position;
  teleport(world, entity);
}

}  // namespace reprise
