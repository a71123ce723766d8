#pragma once

#include <reprise/render2d/pose.hpp>

namespace reprise::detail {

/// The fixed system that keeps Interpolated up to date.
void record_poses(Query<Interpolated, const GlobalTransform, Maybe<const NoInterpolation>> entities);

/// For one that has been placed.
Affine blended_pose(const Interpolated& poses, float alpha);
/// `poses` may be null.
Affine blended_pose(const World& world, Entity entity, const Interpolated* poses, float alpha);

/// The moment that a frame shows, which lies between the last two steps.
inline double drawn_seconds(const Time& time) { return std::max(0.0, time.now + (time.alpha - 1.0) * time.dt); }

}  // namespace reprise::detail
