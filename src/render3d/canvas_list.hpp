#pragma once

#include <reprise/render3d/canvas.hpp>

namespace reprise::detail {

/// What has been drawn on a Canvas3D.
struct CanvasList3D {
  struct PlacedMesh {
    Transform place;
    Mesh mesh;
    Material material;
  };
  struct PlacedModel {
    Transform place;
    Model model;
    std::size_t first_sample = 0;
    std::size_t sample_count = 0;
  };
  struct Ribbon {
    std::size_t first_point = 0;
    std::size_t point_count = 0;
    bool additive = false;
  };

  void clear();
  [[nodiscard]] bool empty() const {
    return meshes.empty() && models.empty() && specks.empty() && ribbons.empty() && corners.empty();
  }

  std::vector<PlacedMesh> meshes;
  std::vector<PlacedModel> models;
  std::vector<ClipSample> samples;
  std::vector<Speck> specks;
  std::vector<Ribbon> ribbons;
  std::vector<RibbonPoint> points;
  std::vector<FlatCorner> corners;
};

}  // namespace reprise::detail
