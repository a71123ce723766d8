#pragma once

#include <reprise/physics3d/collider.hpp>

namespace reprise {

/// Gives its entity a Collider3D in the shape of a model at rest, at the scale that the entity has when this is added.
/// To change either, add it again. Entities share a model's geometry, and follow its reloads.
struct ModelCollider {
  enum class Kind : u8 { mesh, convex };

  /// Its triangles, for a fixed or kinematic body.
  static ModelCollider mesh(AssetId model, const Surface3D& surface = {}) { return {model, Kind::mesh, surface}; }
  /// The least convex shape around it.
  static ModelCollider convex(AssetId model, const Surface3D& surface = {}) { return {model, Kind::convex, surface}; }

  static void on_add(World& world, Entity entity);

  /// An asset that is `for_rules`, so that it has loaded before any rule can meet it.
  AssetId model;
  Kind kind = Kind::mesh;
  Surface3D surface;
};

void describe(Schema<ModelCollider>& schema);
extern template const Type& type_of<ModelCollider>();

}  // namespace reprise
