#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

/// Says that an entity and its children jumped in this step, so they aren't drawn sliding there: neither here nor, if
/// this peer owns it, on the others.
void teleport(World& world, Entity entity);
/// These also set the entity's position.
void teleport(World& world, Entity entity, Vec2 position);
void teleport(World& world, Entity entity, Vec3 position);

namespace detail {

/// A constant service of Render2D's.
struct TeleportDrawer {
  void (*draw)(World& world, Entity entity);
};

/// A constant service of Net's.
struct TeleportSender {
  void (*send)(World& world, Entity entity);
};

/// For a jump that another peer made.
void draw_teleport(World& world, Entity entity);

}  // namespace detail
}  // namespace reprise
