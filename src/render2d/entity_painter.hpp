#pragma once

#include <vector>

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/pose.hpp>

namespace reprise::detail {

/// Draws the Shapes, Sprites and Texts that reach into a canvas's visible area.
class EntityPainter {
 public:
  void paint(const World& world, float alpha, float pixels_per_unit, Canvas& canvas);

 private:
  struct Looks {
    u64 serial = 0;
    Entity entity;
    const Interpolated* poses = nullptr;
    const Shape* shape = nullptr;
    const Sprite* sprite = nullptr;
    const Text* text = nullptr;
  };

  /// By serial: a query's own order changes whenever an entity gains or loses a component.
  std::vector<Looks> in_order_;
};

}  // namespace reprise::detail
