// Jolt's trees only say which bodies are near. Each collider is then asked by itself, so that neither their order nor
// the slack in the trees' boxes can change an answer.

#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace reprise::physics3d {
namespace {

/// More than any rounding or tolerance, so that the trees leave out nothing that could be hit.
constexpr float padding = 0.05f;

/// A collider, as seen from the probe's own position, near which floats are at their finest.
struct Target {
  Entity entity, body;
  const JPH::Shape* shape;
  JPH::Mat44 center;
  /// No part of it is further off.
  float far;
};

/// Visits what `box`, which is about `origin`, may meet as it moves by `travel`.
template <class Visit>
void each_target(Scene scene, Vec3 origin, JPH::AABox box, Vec3 travel, const Sieve& sieve, Visit visit) {
  box.Translate(to_jolt(origin));
  box.ExpandBy(JPH::Vec3::sReplicate(padding + 1e-6f * (length(origin) + length(travel))));
  JPH::AllHitCollisionCollector<JPH::CastShapeBodyCollector> near;
  scene.mirror.system.GetBroadPhaseQuery().CastAABox({box, to_jolt(travel)}, near);
  JPH::AABox swept = box;
  box.Translate(to_jolt(travel));
  swept.Encapsulate(box);

  for (const JPH::BroadPhaseCastResult& found : near.mHits) {
    const Built& built = scene.mirror.built[found.mBodyID.GetIndex()];
    const Stance& stance = scene.ledger.bodies[found.mBodyID.GetIndex()].stance;
    const JPH::AABox local = swept.Transformed(to_jolt(stance).InversedRotationTranslation());
    const JPH::Mat44 body = to_jolt(Stance{stance.position - origin, stance.rotation});
    for (std::size_t at = 0; at < built.parts.size(); ++at) {
      const BuiltPart& part = built.parts[at];
      if (!local.Overlaps(part.bounds) || !sieve(built.setup, built.setup.parts[at])) continue;
      visit(Target{built.setup.parts[at].entity, built.setup.entity, part.sharp,
                   (body * to_jolt(part.placed)).PreTranslated(part.sharp->GetCenterOfMass()),
                   (body * part.bounds.GetCenter()).Length() + part.bounds.GetExtent().Length() + padding});
    }
  }
}

struct PlacedShape {
  PlacedShape(const Ledger& ledger, const Probe& probe)
      : shape(make_shape(ledger, probe.shape, probe_rounding)),
        center(to_jolt(Stance{.rotation = probe.stance.rotation} * Stance::of(probe.shape.surface))
                   .PreTranslated(shape->GetCenterOfMass())),
        bounds(shape->GetWorldSpaceBounds(center, JPH::Vec3::sOne())) {}

  ShapeRef shape;
  JPH::Mat44 center;
  JPH::AABox bounds;
};

/// Keeps the first thing that a cast moves into, and not away from or along.
struct FirstBlock final : JPH::CastShapeCollector {
  explicit FirstBlock(Vec3 way) : heading(to_jolt(way)) {}

  void AddHit(const JPH::ShapeCastResult& result) override {
    const JPH::Vec3 facing = -result.mPenetrationAxis.NormalizedOr(heading);
    if (facing.Dot(heading) > -1e-3f || result.mFraction >= fraction) return;
    fraction = result.mFraction;
    point = result.mContactPointOn2;
    normal = facing;
    UpdateEarlyOutFraction(std::max(fraction, 1e-9f));
  }

  JPH::Vec3 heading;
  float fraction = 2;
  JPH::Vec3 point = JPH::Vec3::sZero(), normal = JPH::Vec3::sZero();
};

template <class Found>
std::vector<Found> nearest_first(std::vector<Found> found) {
  std::ranges::sort(found, {}, [](const Found& it) {
    return std::tuple(it.distance, it.entity.id, it.point.x, it.point.y, it.point.z, it.normal.x, it.normal.y,
                      it.normal.z);
  });
  return found;
}

}  // namespace

std::vector<Hit3D> cast_ray(Scene scene, Vec3 origin, Vec3 direction, float reach, const Sieve& sieve) {
  JPH::RayCastSettings settings;
  settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mTreatConvexAsSolid = false;
  std::vector<Hit3D> hits;
  const JPH::AABox point(JPH::Vec3::sZero(), 0.f);
  each_target(scene, origin, point, direction * reach, sieve, [&](const Target& target) {
    const float span = std::min(reach, target.far);
    const JPH::RayCast ray = JPH::RayCast(JPH::Vec3::sZero(), to_jolt(direction * span))
                                 .Transformed(target.center.InversedRotationTranslation());
    JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> first;
    target.shape->CastRay(ray, settings, {}, first);
    if (!first.HadHit()) return;
    const JPH::Vec3 face =
        target.shape->GetSurfaceNormal(first.mHit.mSubShapeID2, ray.GetPointOnRay(first.mHit.mFraction));
    const Vec3 normal = from_jolt(target.center.Multiply3x3(face).NormalizedOr(to_jolt(-direction)));
    const float distance = first.mHit.mFraction * span;
    hits.push_back({target.entity, target.body, origin + direction * distance,
                    dot(normal, direction) > 0 ? -normal : normal, distance});
  });
  return nearest_first(std::move(hits));
}

std::vector<Hit3D> cast_shape(Scene scene, const Probe& probe, Vec3 direction, float reach, const Sieve& sieve) {
  const PlacedShape own(scene.ledger, probe);
  const Vec3 origin = probe.stance.position;
  const float own_reach = own.bounds.GetCenter().Length() + own.bounds.GetExtent().Length();
  JPH::ShapeCastSettings settings;
  if (probe.meets_backs) settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  settings.mReturnDeepestPoint = true;
  settings.mUseShrunkenShapeAndConvexRadius = true;
  std::vector<Hit3D> hits;
  each_target(scene, origin, own.bounds, direction * reach, sieve, [&](const Target& target) {
    const float span = clamp(reach, 1e-5f, target.far + own_reach);
    const JPH::ShapeCast cast(own.shape, JPH::Vec3::sOne(), own.center, to_jolt(direction * span), own.bounds);
    FirstBlock first(direction);
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, target.shape, JPH::Vec3::sOne(), {},
                                                        target.center, {}, {}, first);
    if (first.fraction > 1) return;
    hits.push_back({target.entity, target.body, origin + from_jolt(first.point), from_jolt(first.normal),
                    std::min(first.fraction * span, reach)});
  });
  return nearest_first(std::move(hits));
}

std::vector<Separation3D> find_separations(Scene scene, const Probe& probe, float margin, const Sieve& sieve) {
  PlacedShape own(scene.ledger, probe);
  own.bounds.ExpandBy(JPH::Vec3::sReplicate(margin));
  const Vec3 origin = probe.stance.position;
  JPH::CollideShapeSettings settings;
  if (probe.meets_backs) settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  settings.mMaxSeparationDistance = margin;
  std::vector<Separation3D> found;
  each_target(scene, origin, own.bounds, {}, sieve, [&](const Target& target) {
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> all;
    JPH::CollisionDispatch::sCollideShapeVsShape(own.shape, target.shape, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                                 own.center, target.center, {}, {}, settings, all);
    for (const JPH::CollideShapeResult& result : all.mHits) {
      if (!(-result.mPenetrationDepth <= margin)) continue;
      found.push_back({target.entity, target.body, origin + from_jolt(result.mContactPointOn2),
                       from_jolt(-result.mPenetrationAxis.NormalizedOr(-JPH::Vec3::sAxisY())),
                       -result.mPenetrationDepth});
    }
  });
  return nearest_first(std::move(found));
}

}  // namespace reprise::physics3d
