#include <array>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

constexpr Color fixed_color("#7fd98a"), kinematic_color("#6cb4ff"), awake_color("#ffc45c"), asleep_color("#8d93a8"),
    sensor_color("#d98cff"), joint_color("#ffffff");

/// Draws in a collider's own frame.
struct Outliner {
  void line(Vec3 from, Vec3 to) { lines.push_back({stance.to_world(from), stance.to_world(to), color}); }

  /// From `start`, toward `quarter`, which are both from the centre.
  void arc(Vec3 center, Vec3 start, Vec3 quarter, int quarters) {
    constexpr int pieces = 6;
    const auto at = [&](int piece) {
      const Vec2 turn = from_angle(static_cast<float>(piece) * pi / (2 * pieces));
      return center + start * turn.x + quarter * turn.y;
    };
    for (int piece = 0; piece < quarters * pieces; ++piece) line(at(piece), at(piece + 1));
  }

  void box(Vec3 half) {
    for (int axis = 0; axis < 3; ++axis) {
      for (int corner = 0; corner < 4; ++corner) {
        Vec3 to = half;
        if ((corner & 1) != 0) to[(axis + 1) % 3] *= -1;
        if ((corner & 2) != 0) to[(axis + 2) % 3] *= -1;
        Vec3 from = to;
        from[axis] *= -1;
        line(from, to);
      }
    }
  }

  void round(const Collider3D& collider) {
    using enum Collider3D::Kind;
    const float radius = collider.radius;
    const bool has_caps = collider.kind == sphere || collider.kind == capsule;
    const Vec3 top(0, collider.kind == sphere ? 0 : collider.size.y / 2 - (has_caps ? radius : 0), 0);
    const Vec3 x(radius, 0, 0), y(0, radius, 0), z(0, 0, radius);
    arc(-top, x, z, 4);
    if (collider.kind == capsule || collider.kind == cylinder) arc(top, x, z, 4);
    for (const Vec3 side : std::array{x, z, -x, -z}) {
      if (collider.kind != sphere) line(side - top, collider.kind == cone ? top : side + top);
      if (!has_caps) continue;
      arc(top, side, y, 1);
      arc(-top, side, -y, 1);
    }
  }

  void stored(const StoredGeometry& geometry, Vec3 scale) {
    if (geometry.kind == Collider3D::Kind::convex) {
      const std::vector<Vec3> ends = hull_edges(geometry.baked);
      for (std::size_t at = 0; at < ends.size(); at += 2) line(ends[at] * scale, ends[at + 1] * scale);
    }
    for (std::size_t at = 0; at < geometry.indices.size() && geometry.kind == Collider3D::Kind::mesh; ++at) {
      const std::size_t next = at - at % 3 + (at + 1) % 3;
      line(geometry.points[geometry.indices[at]] * scale, geometry.points[geometry.indices[next]] * scale);
    }
    const auto sample = [&](int column, int row) {
      const Vec2 place = (Vec2(column, row) / Vec2(geometry.count - 1) - 0.5f) * geometry.extent;
      return Vec3(place.x, geometry.heights[row * geometry.count.x + column], place.y) * scale;
    };
    for (int row = 0; row < geometry.count.y && geometry.kind == Collider3D::Kind::heightfield; ++row) {
      for (int column = 0; column < geometry.count.x; ++column) {
        if (column > 0) line(sample(column - 1, row), sample(column, row));
        if (row > 0) line(sample(column, row - 1), sample(column, row));
      }
    }
  }

  std::vector<DebugLine>& lines;
  Stance stance;
  Color color;
};

Color color_of(const Setup& setup, const Body& body, const Part& part) {
  if (part.collider.surface.sensor) return sensor_color;
  if (setup.options.motion == Motion::dynamic) return body.asleep ? asleep_color : awake_color;
  return setup.options.motion == Motion::fixed ? fixed_color : kinematic_color;
}

}  // namespace
}  // namespace physics3d

std::vector<DebugLine> physics3d::debug_lines(const World& world) {
  const Ledger& ledger = world.resource<State>().ledger;
  std::vector<DebugLine> lines;
  for (u32 slot = 0; slot < ledger.bodies.size(); ++slot) {
    const Body& body = ledger.bodies[slot];
    for (const Part& part : ledger.setups[slot].parts) {
      Outliner outliner{lines, body.stance * part.placed(), color_of(ledger.setups[slot], body, part)};
      if (is_stored(part.collider)) {
        outliner.stored(*ledger.geometry(part.collider.geometry), part.collider.size);
      } else if (part.collider.kind == Collider3D::Kind::box) {
        outliner.box(part.collider.size / 2.f);
      } else {
        outliner.round(part.collider);
      }
    }
  }
  for (const Joint& joint : ledger.joints) {
    const Stance a = ledger.bodies[joint.a].stance, b = joint.b == no_slot ? Stance{} : ledger.bodies[joint.b].stance;
    const Vec3 on_a = a.to_world(joint.source.options.anchor_a), on_b = b.to_world(joint.anchor_b);
    lines.push_back({a.position, on_a, joint_color});
    lines.push_back({on_a, on_b, joint_color});
    if (joint.b != no_slot) lines.push_back({on_b, b.position, joint_color});
  }
  return lines;
}

}  // namespace reprise
