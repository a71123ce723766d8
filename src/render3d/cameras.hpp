#pragma once

#include <vector>

#include <reprise/draw/instance.hpp>
#include <reprise/draw3d/camera.hpp>
#include <reprise/draw3d/post_fx.hpp>
#include <reprise/render2d/third_dimension.hpp>

namespace reprise::render3d {

/// One camera in one frame.
struct Shot {
  Camera3D camera;
  Projection3D projection;
  const Texture* target = nullptr;
  PostFx post;
  /// It stands in, for a world that has no camera for the screen.
  bool is_stand_in = false;
};

/// The world's active cameras, shaken, in no order. Throws for a target that isn't among these.
void list_shots(const World& world, std::span<const Texture* const> targets, std::vector<Shot>& shots);

/// Of the world's lowest-order camera for the screen that shows it, or else of its lowest.
Projection3D projection_showing(const World& world, Vec3 point);
Projection3D projection_under(const World& world, Vec2 pixel);

detail::ThirdDimension::OnScreen place_on_screen(const World& world, Vec3 point);
bool is_behind_solid(const World& world, Vec3 point, Entity subject);
Vec2 place_on_ground(const World& world, Vec2 pixel);

}  // namespace reprise::render3d
