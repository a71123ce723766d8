#pragma once

#include "render3d/canvas_list.hpp"
#include "render3d/viewer.hpp"

namespace reprise::render3d {

/// Turns canvases' specks, ribbons and triangles into a scene's.
class Flats {
 public:
  void list(std::span<const detail::CanvasList3D* const> canvases, const Viewer& viewer, SceneThings& things);

 private:
  std::vector<Ranked> ranks_;
  std::vector<Ranked> spare_ranks_;
};

}  // namespace reprise::render3d
