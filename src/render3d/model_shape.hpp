#pragma once

#include <optional>

#include <reprise/content/model.hpp>

#include "render3d/space.hpp"

namespace reprise::render3d {

/// What is worked out once for each model.
struct ModelShape {
  /// The model must have no flaw.
  explicit ModelShape(std::shared_ptr<const ModelData> model);

  /// One primitive, at one node or at one of that node's instances.
  struct Part {
    const ModelPrimitive* primitive = nullptr;
    int node = 0;
    const Mat4* instance = nullptr;
    /// None unless the geometry has joints too.
    int skin = -1;
    /// Its node's, in `Pose::weights`.
    std::size_t first_weight = 0;
    /// In the geometry's own space, with room for its morphs.
    Ball ball;
  };

  std::shared_ptr<const ModelData> data;
  std::vector<Part> parts;
  std::vector<int> light_nodes;
  /// Of each skin.
  std::vector<std::vector<Rows>> inverse_binds;
  /// It holds the model in any mix of its clips.
  Ball ball;
};

/// An importer's models have none, but a game may make its own.
std::optional<std::string> flaw_of_model(const ModelData& model);

inline bool has_pixels(const Image& image) {
  return image.width > 0 && image.height > 0 && image.pixels.size() == u64{1} * image.width * image.height;
}

Ball ball_around(const Geometry& geometry);

}  // namespace reprise::render3d
