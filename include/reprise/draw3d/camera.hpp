#pragma once

#include <optional>

#include <reprise/draw/style.hpp>

namespace reprise {

/// On an entity of a 3D world or its View. It looks along the entity's own -z, with its y up.
struct Camera3D {
  static Camera3D orthographic(float height) { return {.height = height}; }

  /// From the top of the viewport to the bottom, in radians.
  float fov = to_radians(60);
  /// Above 0, it has no perspective, and this many metres fit from top to bottom.
  float height = 0;
  float nearest = 0.1f;
  float farthest = 1000;
  /// Cameras draw from the lowest order up.
  int order = 0;
  /// Bit n shows layer n.
  u32 layers = all_layers;
  /// Its part of the picture, from {0, 0} at the top left to {1, 1}.
  Rect viewport{{0, 0}, {1, 1}};
  bool active = true;
  /// The name of a RenderTarget to draw into, in place of the screen.
  AssetId target;
  /// What shows behind everything in a world with no Sky. A transparent one leaves what was drawn before.
  Color clear{16, 19, 28};
};

void describe(Schema<Camera3D>& schema);
extern template const Type& type_of<Camera3D>();

struct Ray {
  Vec3 origin{};
  /// Of length 1.
  Vec3 direction{0, 0, -1};
};

/// Maps a world to the screen, which is measured in pixels of the picture from its top left.
struct Projection3D {
  /// What `camera` sees when `pose` carries it, whose scale is ignored. Throws for a camera that can see nothing.
  static Projection3D of(const Camera3D& camera, IVec2 picture_size, const Mat4& pose);

  /// Nothing for a point behind the camera.
  [[nodiscard]] std::optional<Vec2> world_to_screen(Vec3 point) const;
  [[nodiscard]] Ray screen_to_ray(Vec2 pixel) const;

  /// From the world to the camera's own space, and from there to OpenGL's clip space.
  Mat4 view{1};
  Mat4 lens{1};
  Vec3 eye{};
  Rect viewport;
};

}  // namespace reprise
