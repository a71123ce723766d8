#pragma once

#include <memory>

#include <reprise/content/image.hpp>
#include <reprise/core/math.hpp>

namespace reprise {

/// Textured triangles in pixels of the picture, as libraries for tools' panels make them.
struct PanelMesh {
  struct Vertex {
    Vec2 position;
    /// From {0, 0} at the top left of `picture` to {1, 1}.
    Vec2 source;
    Color tint;
  };
  /// A run of `indices`, three to a triangle, of which only what lies in `clip` shows.
  struct Part {
    Rect clip;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// A backend uploads it again only when this points somewhere else. Without one, nothing is drawn.
  std::shared_ptr<const Image> picture;
  std::vector<Vertex> vertices;
  std::vector<u32> indices;
  std::vector<Part> parts;
};

}  // namespace reprise
