#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

struct DebugLine {
  Vec2 from{}, to{};
  Color color;
};

/// The outline of every collider, coloured by its state, then the joints and the contacts.
std::vector<DebugLine> physics_lines(const World& world);

/// Draws those lines over everything: `game.system("physics", Stage::render, draw_physics<Canvas>)`.
template <class AnyCanvas>
void draw_physics(AnyCanvas& canvas, const World& world) {
  canvas.set_order({.layer = 31});
  const float width = canvas.visible().size().y / 400;
  for (const DebugLine& line : physics_lines(world)) canvas.line(line.from, line.to, width, line.color);
}

}  // namespace reprise
