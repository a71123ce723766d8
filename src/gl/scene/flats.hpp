#pragma once

#include "gl/scene/workshop.hpp"

namespace reprise::gl3d {

/// Draws a scene's triangles, and then its specks.
class FlatPainter {
 public:
  FlatPainter();

  void draw(const Workshop& shop, const SceneThings& things);

 private:
  Object corner_attributes_{Object::vertex_array};
  Object corners_{Object::buffer};
  Object speck_attributes_{Object::vertex_array};
  Object specks_{Object::buffer};
};

void draw_sky(const Workshop& shop);

}  // namespace reprise::gl3d
