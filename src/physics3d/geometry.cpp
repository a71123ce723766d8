// The colliders whose geometry is kept in the world.

#include <algorithm>
#include <numeric>
#include <utility>

#include <reprise/content/model.hpp>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

Collider3D store_geometry(World& world, StoredGeometry geometry, std::string_view maker, const Surface3D& surface) {
  if (const Fault fault = geometry_fault(geometry))
    fail("Collider3D::{} can't use what it was given. {}", maker, *fault);
  geometry.baked = bake(geometry);
  Ledger& ledger = world.resource<State>().ledger;
  geometry.id = ++ledger.last_geometry;
  ledger.may_have_unused_geometry = true;
  const StoredGeometry& stored = ledger.geometries.emplace_back(std::move(geometry));
  return {.kind = stored.kind, .geometry = stored.id, .surface = surface};
}

void add_triangles(Geometry& all, const Geometry& geometry, const Mat4& matrix) {
  constexpr std::size_t most_corners = 1 << 23;
  if (geometry.topology != Topology::triangles) return;
  if (std::max(all.indices.size() + geometry.corner_count(), all.positions.size() + geometry.positions.size()) >
      most_corners) {
    fail("This model has too many triangles for a collider. Make one from a simpler model.");
  }
  const auto first = static_cast<u32>(all.positions.size());
  for (const Vec3 position : geometry.positions) all.positions.emplace_back(matrix * Vec4(position, 1));
  const bool is_mirrored = dot(cross(Vec3(matrix[0]), Vec3(matrix[1])), Vec3(matrix[2])) < 0;
  for (u32 corner = 0; corner < geometry.triangle_count() * 3; ++corner) {
    const u32 at = is_mirrored ? corner + 2 - 2 * (corner % 3) : corner;
    all.indices.push_back(first + (geometry.indices.empty() ? at : geometry.indices[at]));
  }
}

/// All of a model's triangles, at rest.
Geometry flattened(const ModelData& model) {
  Geometry all;
  std::vector<Mat4> matrices;
  for (const ModelNode& node : model.nodes) {
    const Mat4 local = compose(node.position, node.rotation, node.scale);
    matrices.push_back(node.parent < 0 ? local : matrices[node.parent] * local);
  }
  for (std::size_t at = 0; at < model.nodes.size(); ++at) {
    const ModelNode& node = model.nodes[at];
    if (node.mesh < 0) continue;
    for (const ModelPrimitive& primitive : model.meshes[node.mesh].primitives) {
      if (node.skin >= 0 && !primitive.geometry.skinning.empty()) {
        const Skin& bones = model.skins[node.skin];
        Geometry posed{primitive.geometry.positions, primitive.geometry.indices};
        posed.topology = primitive.geometry.topology;
        for (std::size_t vertex = 0; vertex < posed.positions.size(); ++vertex) {
          const auto& [joints, weights] = primitive.geometry.skinning[vertex];
          const Vec4 bound(std::exchange(posed.positions[vertex], {}), 1);
          for (int each = 0; each < 4; ++each) {
            if (weights[each] == 0) continue;
            const Vec4 moved = matrices[bones.joints[joints[each]]] * (bones.inverse_binds[joints[each]] * bound);
            posed.positions[vertex] += Vec3(moved) * weights[each];
          }
        }
        add_triangles(all, posed, Mat4(1));
        continue;
      }
      if (node.instances.empty()) add_triangles(all, primitive.geometry, matrices[at]);
      for (const Mat4& instance : node.instances) add_triangles(all, primitive.geometry, matrices[at] * instance);
    }
  }
  if (all.indices.empty()) fail("This model has no triangles to make a collider from.");
  return all;
}

}  // namespace

void drop_unused_geometry(Ledger& ledger) {
  if (!std::exchange(ledger.may_have_unused_geometry, false)) return;
  std::vector<u32> used;
  for (const Setup& setup : ledger.setups.items()) {
    for (const Part& part : setup.parts) {
      if (is_stored(part.collider)) used.push_back(part.collider.geometry);
    }
  }
  std::ranges::sort(used);
  std::erase_if(ledger.geometries, [&](const StoredGeometry& it) { return !std::ranges::binary_search(used, it.id); });
}

}  // namespace physics3d

Collider3D Collider3D::convex(World& world, const std::vector<Vec3>& points, const Surface3D& surface) {
  physics3d::StoredGeometry hull{.kind = Kind::convex};
  hull.points.edit() = points;
  return physics3d::store_geometry(world, std::move(hull), "convex", surface);
}

Collider3D Collider3D::convex(World& world, const ModelData& model, const Surface3D& surface) {
  return convex(world, physics3d::flattened(model).positions, surface);
}

Collider3D Collider3D::mesh(World& world, const std::vector<Vec3>& points, const std::vector<u32>& indices,
                            const Surface3D& surface) {
  physics3d::StoredGeometry triangles{.kind = Kind::mesh};
  triangles.points.edit() = points;
  triangles.indices.edit() = indices;
  return physics3d::store_geometry(world, std::move(triangles), "mesh", surface);
}

Collider3D Collider3D::mesh(World& world, const Geometry& geometry, const Surface3D& surface) {
  if (geometry.topology != Topology::triangles) fail("Collider3D::mesh needs triangles, and not lines or points.");
  if (!geometry.indices.empty()) return mesh(world, geometry.positions, geometry.indices, surface);
  std::vector<u32> in_order(geometry.positions.size());
  std::iota(in_order.begin(), in_order.end(), 0);
  return mesh(world, geometry.positions, in_order, surface);
}

Collider3D Collider3D::mesh(World& world, const ModelData& model, const Surface3D& surface) {
  return mesh(world, physics3d::flattened(model), surface);
}

Collider3D Collider3D::heightfield(World& world, IVec2 count, const std::vector<float>& heights, Vec2 extent,
                                   const Surface3D& surface) {
  physics3d::StoredGeometry field{.kind = Kind::heightfield, .count = count, .extent = extent};
  field.heights.edit() = heights;
  return physics3d::store_geometry(world, std::move(field), "heightfield", surface);
}

}  // namespace reprise
