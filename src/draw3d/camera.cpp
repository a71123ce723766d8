#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

#include <reprise/draw3d/camera.hpp>

namespace reprise {
namespace {

void check_camera(const Camera3D& camera) {
  if (!(camera.height >= 0)) {
    fail("A camera's height is {}. Set it to how many metres should fit from top to bottom, or to 0 for perspective.",
         camera.height);
  }
  if (camera.height == 0 && !(camera.fov > 0 && camera.fov < pi)) {
    fail("A camera's fov is {}. Give it in radians, above 0 and under pi, such as to_radians(60).", camera.fov);
  }
  if (!(camera.farthest > camera.nearest) || !std::isfinite(camera.farthest) ||
      (camera.height == 0 && camera.nearest <= 0)) {
    fail("A camera sees from {} to {} metres. Set its nearest above 0, and its farthest beyond that.", camera.nearest,
         camera.farthest);
  }
}

}  // namespace

Projection3D Projection3D::of(const Camera3D& camera, IVec2 picture_size, const Mat4& pose) {
  check_camera(camera);
  const auto in_pixels = [&](Vec2 share) { return round(clamp(share, 0.f, 1.f) * Vec2(picture_size)); };
  const Rect viewport{in_pixels(camera.viewport.min), in_pixels(camera.viewport.max)};
  const float aspect = std::max(viewport.size().x, 1.f) / std::max(viewport.size().y, 1.f);
  const Vec2 half = Vec2(aspect, 1) * camera.height / 2.f;
  const Decomposed place = decompose(pose);
  Mat4 view = compose(Vec3(0), inverted(place.rotation), Vec3(1));
  view[3] = Vec4(transform_direction(view, -place.position), 1);
  return {view,
          camera.height > 0 ? orthographic(-half.x, half.x, -half.y, half.y, camera.nearest, camera.farthest)
                            : perspective(camera.fov, aspect, camera.nearest, camera.farthest),
          place.position, viewport};
}

std::optional<Vec2> Projection3D::world_to_screen(Vec3 point) const {
  const Vec4 seen = view * Vec4(point, 1), clip = lens * seen;
  if (!(seen.z <= 0 && clip.w > 1e-6f)) return {};
  return viewport.center() + Vec2(clip.x, -clip.y) / clip.w * viewport.size() / 2.f;
}

Ray Projection3D::screen_to_ray(Vec2 pixel) const {
  const Vec2 clip = (pixel - viewport.center()) * 2.f / max(viewport.size(), 1.f);
  const Vec3 across{clip.x / lens[0][0], -clip.y / lens[1][1], 0};
  const Mat4 turn = transpose(view);
  if (lens[3][3] != 0) return {eye + transform_direction(turn, across), transform_direction(turn, {0, 0, -1})};
  return {eye, direction(transform_direction(turn, across + Vec3(0, 0, -1)))};
}

}  // namespace reprise
