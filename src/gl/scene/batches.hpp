#pragma once

#include <unordered_map>

#include "gl/scene/geometries.hpp"
#include "gl/scene/workshop.hpp"

namespace reprise::gl3d {

enum class MeshPass : u8 { picture, shadow, outline };

/// Draws a scene's meshes.
class BatchPainter {
 public:
  /// Uploads the instances and the numbers of all of its passes.
  void begin(const Workshop& shop);
  /// Small things go first, since they tend to stand before large ones, whose hidden pixels then needn't be lit.
  void draw_solids(const Workshop& shop, std::span<const MeshBatch> batches);
  /// The outline pass leaves out those that aren't marked.
  void draw(const Workshop& shop, std::span<const MeshBatch> batches, MeshPass pass, const Mat4& to_clip);
  void drop_expired() { geometries_.drop_expired(); }

 private:
  struct Placed {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  Uploaded& upload(const Workshop& shop, const MeshBatch& batch);
  void point_attributes_at(const MeshBatch& batch);

  Copies<Geometry, Uploaded> geometries_;
  DataTexture numbers_;
  Object instances_{Object::buffer};
  std::vector<MeshInstance> gathered_;
  std::vector<std::pair<float, const MeshBatch*>> by_size_;
  /// Passes often share their instances.
  std::unordered_map<const MeshInstance*, Placed> placed_;
};

}  // namespace reprise::gl3d
