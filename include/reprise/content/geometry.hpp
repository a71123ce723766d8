#pragma once

#include <array>
#include <vector>

#include <reprise/core/color.hpp>
#include <reprise/core/math.hpp>

namespace reprise {

/// A box along the axes. It starts out empty.
struct Bounds {
  void add(Vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  [[nodiscard]] bool empty() const { return min.x > max.x; }
  [[nodiscard]] Vec3 center() const { return (min + max) / 2.f; }
  [[nodiscard]] Vec3 size() const { return max - min; }

  Vec3 min{3e38f};
  Vec3 max{-3e38f};
};

enum class Topology : u8 { triangles, lines, points };

/// What one morph target adds to each vertex at a weight of 1. Either list may be empty.
struct MorphTarget {
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
};

/// The joints that move one vertex, as places in its Skin, and their weights, which add up to 1.
struct JointWeights {
  std::array<u16, 4> joints{};
  Vec4 weights{};
};

/// Vertices, and the triangles between them. Every list but `indices` is empty, or as long as `positions`.
struct Geometry {
  std::vector<Vec3> positions;
  /// Three to a triangle, anticlockwise from outside. With none, the vertices are taken in order.
  std::vector<u32> indices;
  /// With none, each triangle is lit flat.
  std::vector<Vec3> normals;
  /// From {0, 0} at the top left of a picture to {1, 1}.
  std::vector<Vec2> uvs;
  /// They multiply the material's.
  std::vector<Color> colors;
  std::vector<Vec2> second_uvs;
  std::vector<JointWeights> skinning;
  std::vector<MorphTarget> morphs;
  Topology topology = Topology::triangles;

  [[nodiscard]] std::size_t corner_count() const { return indices.empty() ? positions.size() : indices.size(); }
  [[nodiscard]] std::size_t triangle_count() const { return topology == Topology::triangles ? corner_count() / 3 : 0; }
  [[nodiscard]] Bounds bounds() const {
    Bounds box;
    for (const Vec3 position : positions) box.add(position);
    return box;
  }
};

}  // namespace reprise
