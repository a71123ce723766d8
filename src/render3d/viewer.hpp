#pragma once

#include <bit>

#include <reprise/draw3d/camera.hpp>

#include "render3d/space.hpp"

namespace reprise::render3d {

/// A camera, as what faces it or is sorted for it sees it.
struct Viewer {
  explicit Viewer(const Projection3D& projection)
      : eye(projection.eye),
        view(Rows::of(projection.view)),
        frustum(Frustum::of(projection.lens * projection.view)),
        has_perspective(projection.lens[3][3] == 0) {}

  [[nodiscard]] Vec3 forward() const { return -Vec3(view.z); }
  [[nodiscard]] float depth_of(Vec3 point) const { return -dot(view.z, Vec4(point, 1)); }
  /// Of any length.
  [[nodiscard]] Vec3 toward_it(Vec3 from) const { return has_perspective ? eye - from : Vec3(view.z); }
  /// Lower for what is farther.
  [[nodiscard]] u64 order_of(Vec3 point) const {
    const auto bits = std::bit_cast<u32>(depth_of(point));
    return bits >> 31 != 0 ? bits : bits ^ 0x7fffffffU;
  }

  Vec3 eye;
  /// Its right, its up and its back.
  Rows view;
  Frustum frustum;
  bool has_perspective;
};

/// A place in some list, to be sorted from the back to the front.
struct Ranked {
  u64 order = 0;
  u32 place = 0;
  u32 bin = 0;
};

}  // namespace reprise::render3d
