#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>

#include <algorithm>

namespace reprise::physics3d {
namespace {

const JPH::Shape* shape_in(const Baked& baked) { return static_cast<const JPH::Shape*>(baked.shape.get()); }

/// Whether some four of the points are well out of one plane.
bool has_volume(std::span<const Vec3> points) {
  constexpr float thinnest = 2e-3f;
  std::vector<Vec3> spokes(points.begin(), points.end());
  for (Vec3& spoke : spokes) spoke -= points[0];
  for (int dimension = 0; dimension < 3; ++dimension) {
    const Vec3 longest = std::ranges::max(spokes, {}, [](Vec3 spoke) { return length_squared(spoke); });
    if (length(longest) < thinnest) return false;
    const Vec3 axis = direction(longest);
    for (Vec3& spoke : spokes) spoke -= axis * dot(spoke, axis);
  }
  return true;
}

ShapeRef bake_hull(const StoredGeometry& hull) {
  JPH::ConvexHullShapeSettings settings;
  settings.mMaxConvexRadius = 0;
  if (has_volume(hull.points.items())) {
    for (const Vec3 point : hull.points.items()) settings.mPoints.push_back(to_jolt(point));
    const JPH::ShapeSettings::ShapeResult made = settings.Create();
    if (made.IsValid() && made.Get()->GetVolume() > 0) return made.Get().GetPtr();
  }
  fail("Collider3D::convex was given points that lie in one plane, or too nearly so. Spread them, or use a thin box.");
}

ShapeRef bake_mesh(const StoredGeometry& mesh) {
  JPH::MeshShapeSettings settings;
  for (const Vec3 point : mesh.points.items()) settings.mTriangleVertices.push_back({point.x, point.y, point.z});
  for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
    settings.mIndexedTriangles.push_back({mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2], 0});
  }
  settings.Sanitize();
  if (settings.mIndexedTriangles.empty()) fail("Collider3D::mesh was given no triangle that has an area.");
  const JPH::ShapeSettings::ShapeResult made = settings.Create();
  if (!made.IsValid()) fail("Collider3D::mesh can't use these triangles: {}", made.GetError().c_str());
  return made.Get().GetPtr();
}

ShapeRef bake_heightfield(const StoredGeometry& field) {
  // Jolt's are square, so the rest of the square is a hole.
  const int side = std::max({field.count.x, field.count.y, 4});
  const Vec2 cell = field.extent / Vec2(field.count - 1);
  JPH::HeightFieldShapeSettings settings;
  settings.mOffset = {-field.extent.x / 2, 0, -field.extent.y / 2};
  settings.mScale = {cell.x, 1, cell.y};
  settings.mSampleCount = side;
  settings.mHeightSamples.resize(static_cast<std::size_t>(side) * side,
                                 JPH::HeightFieldShapeConstants::cNoCollisionValue);
  for (int row = 0; row < field.count.y; ++row) {
    std::copy_n(&field.heights[row * field.count.x], field.count.x, &settings.mHeightSamples[row * side]);
  }
  const JPH::ShapeSettings::ShapeResult made = settings.Create();
  if (!made.IsValid()) fail("Collider3D::heightfield can't use these heights: {}", made.GetError().c_str());
  return made.Get().GetPtr();
}

}  // namespace

Baked bake(const StoredGeometry& geometry) {
  start_jolt();
  const ShapeRef shape = geometry.kind == Collider3D::Kind::convex ? bake_hull(geometry)
                         : geometry.kind == Collider3D::Kind::mesh ? bake_mesh(geometry)
                                                                   : bake_heightfield(geometry);
  const JPH::AABox bounds = shape->GetLocalBounds();
  const JPH::Vec3 center = shape->GetCenterOfMass();
  const u32 spare_bits = JPH::SubShapeID::MaxBits - shape->GetSubShapeIDBitsRecursive();
  return {std::shared_ptr<const void>(std::make_shared<ShapeRef>(shape), shape.GetPtr()),
          JPH::Vec3::sMax((bounds.mMin + center).Abs(), (bounds.mMax + center).Abs()).ReduceMax(),
          static_cast<u32>(std::min<u64>(part_limit, u64{1} << spare_bits))};
}

std::vector<Vec3> hull_edges(const Baked& hull) {
  const auto& shape = static_cast<const JPH::ConvexHullShape&>(*shape_in(hull));
  std::vector<Vec3> ends;
  for (u32 face = 0; face < shape.GetNumFaces(); ++face) {
    std::vector<JPH::uint> corners(shape.GetNumVerticesInFace(face));
    shape.GetFaceVertices(face, corners.size(), corners.data());
    for (std::size_t at = 0; at < corners.size(); ++at) {
      const JPH::uint from = corners[at], to = corners[(at + 1) % corners.size()];
      if (from > to) continue;
      for (const JPH::uint end : {from, to}) ends.push_back(from_jolt(shape.GetPoint(end) + shape.GetCenterOfMass()));
    }
  }
  return ends;
}

ShapeRef make_shape(const Ledger& ledger, const Collider3D& collider, float rounding) {
  const Vec3 half = collider.size / 2.f;
  const float radius = collider.radius;
  const auto rounded = [&](float thickness) { return std::min(rounding, thickness / 5); };
  switch (collider.kind) {
    case Collider3D::Kind::box:
      return new JPH::BoxShape(to_jolt(half), rounded(std::min({half.x, half.y, half.z})));
    case Collider3D::Kind::capsule:
      if (half.y - radius > 1e-5f) return new JPH::CapsuleShape(half.y - radius, radius);
      [[fallthrough]];
    case Collider3D::Kind::sphere:
      return new JPH::SphereShape(radius);
    case Collider3D::Kind::cylinder:
      return new JPH::CylinderShape(half.y, radius, rounded(std::min(half.y, radius)));
    case Collider3D::Kind::cone:
      return JPH::TaperedCylinderShapeSettings(half.y, 0, radius, 0).Create().Get().GetPtr();
    default:
      const JPH::Shape* stored = shape_in(ledger.geometry(collider.geometry)->baked);
      if (collider.size == Vec3(1)) return stored;
      return new JPH::ScaledShape(stored, to_jolt(collider.size));
  }
}

float reach_along(const Ledger& ledger, const Collider3D& shape, Vec3 direction) {
  start_jolt();
  const ShapeRef made = make_shape(ledger, shape, no_rounding);
  const Stance upright = Stance{.rotation = rotation_between(direction, {0, 1, 0})} * Stance::of(shape.surface);
  const JPH::Mat44 center = to_jolt(upright).PreTranslated(made->GetCenterOfMass());
  return made->GetWorldSpaceBounds(center, JPH::Vec3::sOne()).mMax.GetY();
}

}  // namespace reprise::physics3d
