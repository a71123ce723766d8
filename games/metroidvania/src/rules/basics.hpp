#pragma once

// Lengths are in pixels and y is down. A body's Transform is at its feet.

#include <reprise/controllers.hpp>
#include <reprise/core/game.hpp>

namespace metroidvania {

using namespace reprise;

inline constexpr int steps_per_second = 60;
inline constexpr float step_seconds = 1.f / steps_per_second;
inline constexpr float tile_size = 16;
inline constexpr Vec2 view_size{640, 360};

enum class Layer : u8 { solid, one_way, body };

/// Bodies meet the world and never each other: blows and auras are judged on hurtboxes.
inline Collider2D body_collider(Vec2 size, float corner_radius) {
  return Collider2D::rounded_box(
      size, corner_radius,
      {.layer = layers(Layer::body), .mask = layers(Layer::solid, Layer::one_way), .offset = {0, -size.y / 2}});
}

inline int steps_in(float seconds) { return static_cast<int>(std::round(seconds * steps_per_second)); }
inline void count_down(int& steps) { steps = std::max(steps - 1, 0); }
/// -1 or 1, or `otherwise` for 0.
inline int side_of(float x, int otherwise) { return x == 0 ? otherwise : (x < 0 ? -1 : 1); }

inline Vec2 place_of(const World& world, Entity entity) { return world.get<Transform>(entity).xy(); }
inline Rect box_on(Vec2 feet, Vec2 size) { return {feet - Vec2(size.x / 2, size.y), feet + Vec2(size.x / 2, 0)}; }
/// Where a box that is given from the feet, facing right, lies in the world.
inline Rect placed(const Rect& box, Vec2 feet, int facing) {
  return Rect::around(feet + box.center() * Vec2(facing, 1), box.size());
}

}  // namespace metroidvania
