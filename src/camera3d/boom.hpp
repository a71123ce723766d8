#pragma once

#include "camera3d/frame.hpp"

namespace reprise::detail {

/// Keeps a camera out of solids. It only ever moves a ball along a clear way from a place where that fits.
class Boom {
 public:
  /// The ball holds the near plane of a camera with this field of view.
  Boom(const RigFrame3D& frame, float fov);

  /// Goes from the subject to the pivot, and then back along the boom. Nothing when there is no room near the subject.
  std::optional<Vec3> reach(Vec3 pivot, Vec3 back);
  /// As near to `wanted` as the last `reach`'s pivot has a clear way.
  [[nodiscard]] Vec3 toward(Vec3 wanted) const;

 private:
  [[nodiscard]] float clear_along(Vec3 from, Vec3 way, float radius) const;
  [[nodiscard]] std::optional<Vec3> room_near(Vec3 subject) const;
  Vec3 extend(Vec3 from, Vec3 way, float radius, float& shortfall) const;

  const RigFrame3D& frame_;
  float radius_;
  Vec3 pivot_{};
};

}  // namespace reprise::detail
