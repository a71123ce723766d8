#pragma once

#include <reprise/physics/detail/calls.hpp>

namespace reprise {

/// In a 2D world, its z is 0.
struct DebugLine {
  Vec3 from{}, to{};
  Color color;
};

/// The edges of every collider, coloured by its state, then the joints, and in 2D the contacts.
inline std::vector<DebugLine> physics_lines(const World& world) {
  return detail::physics_of(world, "physics_lines").lines(world);
}

/// Draws those lines: `game.system("physics", Stage::render, draw_physics<Canvas>)`, or with `Canvas3D`. In 2D they go
/// over everything.
template <class AnyCanvas>
void draw_physics(AnyCanvas& canvas, const World& world) {
  float width = 0.02f;
  if constexpr (requires { canvas.visible(); }) {
    canvas.set_order({.layer = 31});
    width = canvas.visible().size().y / 400;
  }
  for (const DebugLine& line : physics_lines(world)) canvas.line(line.from, line.to, width, line.color);
}

}  // namespace reprise
