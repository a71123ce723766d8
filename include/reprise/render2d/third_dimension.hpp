#pragma once

#include <optional>

#include <reprise/core/world.hpp>
#include <reprise/draw/frame.hpp>

namespace reprise::detail {

/// A constant service of Render3D's, for the modules that serve 2D games too, so that those carry none of its code.
class ThirdDimension {
 public:
  virtual ~ThirdDimension() = default;

  virtual void teleport(World& world, Entity entity) const = 0;
  /// `Interpolated` calls it, so that what needs that in 2D gets Interpolated3D too.
  virtual void interpolate(World& holder, Entity entity) const = 0;
  [[nodiscard]] virtual Vec3 drawn_position(const World& holder, Entity entity) const = 0;

  struct OnScreen {
    /// A point behind the camera is sent far off to the side that it lies on.
    Vec2 pixel{};
    /// 0 behind the camera.
    float pixels_per_metre = 0;
  };
  /// Through the world's lowest-order camera that shows the point, or else its lowest.
  [[nodiscard]] virtual OnScreen to_screen(const World& world, Vec3 point) const = 0;
  /// Whether Surroundings finds a solid between that camera and the point, but for `subject`, an entity of the world.
  [[nodiscard]] virtual bool is_behind_solid(const World& world, Vec3 point, Entity subject) const = 0;
  /// The x and z at which a pixel's ray meets the plane y = 0, or else of the ray's far end.
  [[nodiscard]] virtual Vec2 to_ground(const World& world, Vec2 pixel) const = 0;

  /// Adds the views of the cameras that draw into targets, or of those that draw to the screen.
  virtual void add_views(Frame& frame, bool into_targets) const = 0;

  /// The pose of the world's lowest-order camera for the screen.
  [[nodiscard]] virtual Decomposed camera_pose(const World& world) const = 0;
};

/// Null unless the world, or the view's, is 3D and Render3D is in use.
const ThirdDimension* third_dimension_of(const World& holder);

}  // namespace reprise::detail
