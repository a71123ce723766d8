#include "look/scenery/sculptor.hpp"

namespace commander::scenery {

Color shaded(Color color, float brightness) {
  const auto scaled = [&](u8 channel) { return static_cast<u8>(clamp(channel * brightness, 0, 255)); };
  return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

void Sculptor::frame(Vec3 origin, Quat turn) {
  origin_ = origin;
  turn_ = turn;
}

void Sculptor::face(std::initializer_list<Vec3> corners, Color color) {
  const auto first = static_cast<u32>(geometry_.positions.size());
  const Color shade = shaded(color, between(0.95f, 1.05f));
  for (const Vec3 corner : corners) {
    geometry_.positions.push_back(origin_ + turn_ * corner);
    geometry_.colors.push_back(shade);
  }
  for (u32 corner = 2; corner < corners.size(); ++corner) {
    geometry_.indices.insert(geometry_.indices.end(), {first, first + corner - 1, first + corner});
  }
}

void Sculptor::box(Vec3 low, Vec3 high, Color color) {
  const Vec3 a = low, b{high.x, low.y, low.z}, c{high.x, low.y, high.z}, d{low.x, low.y, high.z};
  const Vec3 up{0, high.y - low.y, 0};
  face({a, a + up, b + up, b}, color);
  face({b, b + up, c + up, c}, color);
  face({c, c + up, d + up, d}, color);
  face({d, d + up, a + up, a}, color);
  face({a + up, d + up, c + up, b + up}, color);
  if (low.y > 0) face({a, b, c, d}, color);
}

void Sculptor::panel(Vec2 low, Vec2 high, float z, Color color) {
  face({{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}, color);
}

void Sculptor::batten(Vec2 from, Vec2 to, float width, float z, Color color) {
  const Vec2 side = perpendicular(direction(to - from)) * (width / 2);
  face({{from - side, z}, {to - side, z}, {to + side, z}, {from + side, z}}, color);
}

void Sculptor::beam(Vec3 from, Vec3 to, float thickness, Color color) {
  const Vec3 way = direction(to - from);
  const Vec3 side = direction(cross(way, abs(way.y) > 0.95f ? Vec3(0, 0, 1) : Vec3(0, 1, 0))) * (thickness / 2);
  const Vec3 over = cross(way, side);
  const Vec3 ring[] = {side + over, over - side, -side - over, side - over, side + over};
  for (int edge = 0; edge < 4; ++edge) {
    face({from + ring[edge], from + ring[edge + 1], to + ring[edge + 1], to + ring[edge]}, color);
  }
  face({to + ring[0], to + ring[1], to + ring[2], to + ring[3]}, color);
  face({from + ring[3], from + ring[2], from + ring[1], from + ring[0]}, color);
}

void Sculptor::bands(const std::vector<Vec3>& corners, int sides, const std::vector<Hoop>& hoops) {
  for (int level = 0; level + 1 < std::ssize(hoops); ++level) {
    for (int side = 0; side < sides; ++side) {
      const int here = level * sides + side, next = level * sides + (side + 1) % sides;
      const Color color = shaded(hoops[level].color, between(0.96f, 1.04f));
      if (hoops[level].radius == 0) {
        face({corners[here], corners[here + sides], corners[next + sides]}, color);
      } else if (hoops[level + 1].radius == 0) {
        face({corners[here], corners[here + sides], corners[next]}, color);
      } else {
        face({corners[here], corners[here + sides], corners[next + sides], corners[next]}, color);
      }
    }
  }
}

void Sculptor::lathe(Vec3 foot, int sides, const std::vector<Hoop>& hoops, float roughness) {
  std::vector<Vec3> corners;
  for (const Hoop& hoop : hoops) {
    for (int side = 0; side < sides; ++side) {
      const float radius = hoop.radius * (1 - between(0, roughness));
      corners.push_back(foot + raised(from_angle(tau * side / sides) * radius, hoop.height));
    }
  }
  bands(corners, sides, hoops);
}

void Sculptor::lump(Vec3 middle, Vec3 radii, Color under, Color over, int sides) {
  const std::vector<Hoop> hoops{
      {-1, 0, under}, {-0.55f, 0.9f, lerp(under, over, 0.55f)}, {0.45f, 0.95f, over}, {1, 0, over}};
  std::vector<Vec3> corners;
  float twist = between(0, tau);
  for (const Hoop& hoop : hoops) {
    for (int side = 0; side < sides; ++side) {
      const float radius = hoop.radius * between(0.85f, 1.1f), lift = hoop.radius * between(-0.16f, 0.16f);
      corners.push_back(middle + radii * raised(from_angle(twist + tau * side / sides) * radius, hoop.height + lift));
    }
    twist += pi / sides;
  }
  bands(corners, sides, hoops);
}

}  // namespace commander::scenery
