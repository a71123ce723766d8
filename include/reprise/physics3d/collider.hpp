#pragma once

#include <vector>

#include <reprise/core/world.hpp>
#include <reprise/physics/layers.hpp>

namespace reprise {

struct Geometry;
struct ModelData;

struct Surface3D {
  /// Two surfaces rub by the geometric mean of their frictions, and take the greater restitution.
  float friction = 0.6f;
  float restitution = 0;
  /// Mass a cubic metre.
  float density = 1;
  /// It reports what overlaps it, stops nothing and weighs nothing.
  bool sensor = false;
  /// Two colliders meet when each one's layer is in the other's mask.
  u32 layer = 1;
  u32 mask = every_layer;
  /// Where the shape lies on its entity.
  Vec3 offset{};
  Quat rotation = no_rotation;

  bool operator==(const Surface3D&) const = default;
};

void describe(Schema<Surface3D>& schema);

/// On a body's entity or below it. With no body above it, it is a fixed piece of the world.
struct Collider3D {
  enum class Kind : u8 { box, sphere, capsule, cylinder, cone, convex, mesh, heightfield };

  static Collider3D box(Vec3 size, const Surface3D& surface = {}) { return {.size = size, .surface = surface}; }
  static Collider3D sphere(float radius, const Surface3D& surface = {}) {
    return round(Kind::sphere, radius, 2 * radius, surface);
  }
  // These three are upright, and centred on half of their height.

  /// `height` includes both ends.
  static Collider3D capsule(float radius, float height, const Surface3D& surface = {}) {
    return round(Kind::capsule, radius, height, surface);
  }
  static Collider3D cylinder(float radius, float height, const Surface3D& surface = {}) {
    return round(Kind::cylinder, radius, height, surface);
  }
  static Collider3D cone(float radius, float height, const Surface3D& surface = {}) {
    return round(Kind::cone, radius, height, surface);
  }

  // The rest keep their geometry in the world, shared by copies of the collider, until a step finds that none uses it.
  // A model is taken at rest, with each node where it lies. For one that is an asset, see ModelCollider.

  /// The least convex shape around the points.
  static Collider3D convex(World& world, const std::vector<Vec3>& points, const Surface3D& surface = {});
  static Collider3D convex(World& world, const ModelData& model, const Surface3D& surface = {});
  /// A skin with nothing inside, for a fixed or kinematic body. Bodies meet the side from which a triangle's corners go
  /// anticlockwise; queries and characters meet both.
  static Collider3D mesh(World& world, const std::vector<Vec3>& points, const std::vector<u32>& indices,
                         const Surface3D& surface = {});
  static Collider3D mesh(World& world, const Geometry& geometry, const Surface3D& surface = {});
  static Collider3D mesh(World& world, const ModelData& model, const Surface3D& surface = {});
  /// A mesh of `count.y` rows, each of `count.x` heights along +x, that follow each other along +z. They are evenly
  /// spread over `extent` in x and z, centred on the entity.
  static Collider3D heightfield(World& world, IVec2 count, const std::vector<float>& heights, Vec2 extent,
                                const Surface3D& surface = {});

  bool operator==(const Collider3D&) const = default;

  Kind kind = Kind::box;
  /// Of a box. Its y is the height of a capsule, cylinder or cone. It multiplies the points of the last three kinds.
  Vec3 size{1};
  float radius = 0;
  /// Which of the world's hulls, meshes or heightfields.
  u32 geometry = 0;
  Surface3D surface;

 private:
  static Collider3D round(Kind kind, float radius, float height, const Surface3D& surface) {
    return {.kind = kind, .size = {2 * radius, height, 2 * radius}, .radius = radius, .surface = surface};
  }
};

void describe(Schema<Collider3D>& schema);
extern template const Type& type_of<Collider3D>();

}  // namespace reprise
