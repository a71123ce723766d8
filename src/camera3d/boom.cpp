#include "camera3d/boom.hpp"

#include <algorithm>

namespace reprise::detail {
namespace {

/// The ball is this much larger on its way to the pivot, so that the boom never starts out touching.
constexpr float pivot_margin = 0.02f;

}  // namespace

Boom::Boom(const RigFrame3D& frame, float fov) : frame_(frame) {
  const float slope = tan(fov / 2);
  const float corner = frame.nearest * length(Vec3(slope * frame.aspect, slope, 1));
  radius_ = std::max(frame.rig.clearance, corner + pivot_margin);
}

float Boom::clear_along(Vec3 from, Vec3 way, float radius) const {
  const float whole = length(way);
  if (whole < 1e-6f) return 0;
  const float clear =
      frame_.surroundings.clear_distance(frame_.world, {from, way / whole, whole, radius, frame_.rig.target});
  return clear > 0 ? std::min(clear, whole) : 0;
}

std::optional<Vec3> Boom::room_near(Vec3 subject) const {
  const Vec3 up = frame_.memory.footing * Vec3(0, 1, 0);
  const auto fits = [&](Vec3 at) { return clear_along(at, up * 0.01f, radius_ + pivot_margin) > 0; };
  // An entity is often at the feet, where the ball would be in the floor.
  const Vec3 rise = up * frame_.rig.offset.y;
  for (const float share : {0.f, 0.25f, 0.5f, 0.75f, 1.f}) {
    if (fits(subject + rise * share)) return subject + rise * share;
  }
  for (const float radii : {0.5f, 1.25f, 2.f, 4.f, 8.f, 16.f, 32.f}) {
    for (const float y : {1.f, 0.f, -1.f}) {
      for (const float x : {0.f, 1.f, -1.f}) {
        for (const float z : {0.f, 1.f, -1.f}) {
          const Vec3 at = subject + frame_.memory.footing * direction(Vec3(x, y, z)) * (radii * radius_);
          if (fits(at)) return at;
        }
      }
    }
  }
  return {};
}

Vec3 Boom::extend(Vec3 from, Vec3 way, float radius, float& shortfall) const {
  const float whole = length(way);
  shortfall = chase(shortfall, 0.f, 0.f, frame_.fresh ? 0 : frame_.rig.recover_seconds, frame_.seconds);
  if (shortfall < 1e-3f) shortfall = 0;
  shortfall = clamp(shortfall, whole - clear_along(from, way, radius), whole);
  return from + direction(way) * (whole - shortfall);
}

std::optional<Vec3> Boom::reach(Vec3 pivot, Vec3 back) {
  const std::optional<Vec3> start = room_near(frame_.memory.subject.position);
  if (!start) return {};
  std::array<float, 2>& shortfall = frame_.memory.shortfall;
  pivot_ = extend(*start, pivot - *start, radius_ + pivot_margin, shortfall[0]);
  return extend(pivot_, back, radius_, shortfall[1]);
}

Vec3 Boom::toward(Vec3 wanted) const {
  return pivot_ + direction(wanted - pivot_) * clear_along(pivot_, wanted - pivot_, radius_);
}

}  // namespace reprise::detail
