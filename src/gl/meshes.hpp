#pragma once

#include <reprise/draw/panel_mesh.hpp>

#include "gl/functions.hpp"

namespace reprise::detail {

/// Draws a frame's mesh, with a shader and buffers of its own.
class MeshPainter {
 public:
  MeshPainter();
  MeshPainter(const MeshPainter&) = delete;
  MeshPainter& operator=(const MeshPainter&) = delete;
  ~MeshPainter();

  /// Returns how many draw calls it made.
  int draw(const PanelMesh& mesh, IVec2 size);

 private:
  GLuint program_;
  GLuint attributes_ = 0;
  GLuint vertices_ = 0;
  GLuint indices_ = 0;
  GLuint texture_ = 0;
  std::shared_ptr<const Image> uploaded_;
};

}  // namespace reprise::detail
