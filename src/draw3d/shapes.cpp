#include <algorithm>

#include <reprise/draw3d/shapes.hpp>

namespace reprise {
namespace {

constexpr int most_sides = 1024;

void check_count(std::string_view what, int count, int least) {
  if (count < least || count > most_sides) {
    fail("A shape can't have {} {}. Give it from {} to {}.", count, what, least, most_sides);
  }
}

void add_vertex(Geometry& shape, Vec3 position, Vec3 normal, Vec2 uv) {
  shape.positions.push_back(position);
  shape.normals.push_back(normal);
  shape.uvs.push_back(uv);
}

/// `across` and `down` are its edges, as one sees them who faces it.
void add_face(Geometry& shape, Vec3 middle, Vec3 across, Vec3 down, Vec3 normal, u32 cells = 1) {
  for (u32 row = 0; row <= cells; ++row) {
    for (u32 column = 0; column <= cells; ++column) {
      const Vec2 uv = Vec2(column, row) / static_cast<float>(cells);
      const auto here = static_cast<u32>(shape.positions.size()), above = here - cells - 1;
      add_vertex(shape, middle + across * (uv.x - 0.5f) + down * (uv.y - 0.5f), normal, uv);
      if (row > 0 && column > 0)
        shape.indices.insert(shape.indices.end(), {above - 1, here - 1, here, above - 1, here, above});
    }
  }
}

/// A point of an outline, as its distance from the axis and its height.
struct Ring {
  Vec2 at;
  Vec2 normal;
  float v;
};

/// Spins an outline that runs from the top down.
void add_turned(Geometry& shape, const std::vector<Ring>& rings, int sides) {
  check_count("sides", sides, 3);
  for (std::size_t row = 0; row < rings.size(); ++row) {
    const Ring& ring = rings[row];
    for (int side = 0; side <= sides; ++side) {
      // A tip has a vertex for each triangle, which faces the way that the triangle does.
      const float shift = ring.at.x > 0 ? 0 : row == 0 ? -0.5f : 0.5f;
      const Vec2 turn = from_angle((side % sides + shift) / sides * 2 * pi - pi);
      const auto spun = [&](Vec2 point) { return Vec3(point.x * turn.y, point.y, point.x * turn.x); };
      const auto here = static_cast<u32>(shape.positions.size()), above = here - sides - 1;
      add_vertex(shape, spun(ring.at), spun(ring.normal), {clamp01((side + shift) / sides), ring.v});
      if (row == 0 || side == 0) continue;
      if (ring.at.x > 0) shape.indices.insert(shape.indices.end(), {above, here - 1, here});
      if (rings[row - 1].at.x > 0) shape.indices.insert(shape.indices.end(), {above - 1, here - 1, above});
    }
  }
}

/// It faces up when `facing` is 1, and down when it is -1.
void add_lid(Geometry& shape, float radius, float y, float facing, int sides) {
  const std::size_t first = shape.positions.size();
  const Ring middle{{0, y}, {0, facing}, 0}, rim{{radius, y}, {0, facing}, 0};
  add_turned(shape, facing > 0 ? std::vector{middle, rim} : std::vector{rim, middle}, sides);
  for (std::size_t place = first; place < shape.positions.size(); ++place) {
    const Vec3 at = shape.positions[place];
    shape.uvs[place] = 0.5f + direction(Vec2(at.x, at.z * facing)) / 2.f;
  }
}

}  // namespace

Geometry box_geometry(Vec3 size) {
  Geometry shape;
  for (const Vec3 normal :
       {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
    const Vec3 down = normal.y == 0 ? Vec3(0, -1, 0) : Vec3(0, 0, normal.y);
    add_face(shape, normal * size / 2.f, cross(normal, down) * size, down * size, normal);
  }
  return shape;
}

Geometry plane_geometry(float width, float depth, int cells) {
  check_count("cells along a side", cells, 1);
  Geometry shape;
  add_face(shape, {}, {width, 0, 0}, {0, 0, depth}, {0, 1, 0}, cells);
  return shape;
}

Geometry quad_geometry(float width, float height) {
  Geometry shape;
  add_face(shape, {}, {width, 0, 0}, {0, -height, 0}, {0, 0, 1});
  return shape;
}

Geometry sphere_geometry(float radius, int sides) { return capsule_geometry(radius, 2 * radius, sides); }

Geometry cylinder_geometry(float radius, float height, int sides) {
  Geometry shape;
  add_turned(shape, {{{radius, height / 2}, {1, 0}, 0}, {{radius, -height / 2}, {1, 0}, 1}}, sides);
  add_lid(shape, radius, height / 2, 1, sides);
  add_lid(shape, radius, -height / 2, -1, sides);
  return shape;
}

Geometry cone_geometry(float radius, float height, int sides) {
  Geometry shape;
  const Vec2 normal = direction(Vec2(height, radius));
  std::vector<Ring> rings;
  // With only the tip and the rim, each side would be lit as a facet.
  for (const float v : {0.f, 0.08f, 0.3f, 1.f}) rings.push_back({{radius * v, height * (0.5f - v)}, normal, v});
  add_turned(shape, rings, sides);
  add_lid(shape, radius, -height / 2, -1, sides);
  return shape;
}

Geometry capsule_geometry(float radius, float height, int sides) {
  check_count("sides", sides, 3);
  const int steps = std::max(sides / 4, 1);
  const float waist = std::max(height - 2 * radius, 0.f), outline = std::max(waist + pi * radius, 1e-20f);
  std::vector<Ring> rings;
  for (const int half : {0, 1}) {
    for (int step = half == 1 && waist == 0 ? 1 : 0; step <= steps; ++step) {
      const int from_top = half * steps + step;
      const float angle = pi / 2 * from_top / steps;
      const Vec2 normal{from_top % (2 * steps) == 0 ? 0 : sin(angle), cos(angle)};
      rings.push_back(
          {normal * radius + Vec2(0, waist * (0.5f - half)), normal, (angle * radius + half * waist) / outline});
    }
  }
  Geometry shape;
  add_turned(shape, rings, sides);
  return shape;
}

Geometry torus_geometry(float radius, float tube_radius, int sides) {
  check_count("sides", sides, 3);
  const int steps = std::max(sides / 10, 1) * 4;
  std::vector<Ring> rings;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 normal = from_angle(pi - 2 * pi * (step % steps) / steps);
    rings.push_back({Vec2(radius, 0) + normal * tube_radius, normal, static_cast<float>(step) / steps});
  }
  Geometry shape;
  add_turned(shape, rings, sides);
  return shape;
}

}  // namespace reprise
