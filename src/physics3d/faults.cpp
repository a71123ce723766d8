#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include <reprise/core/values.hpp>

#include "physics3d/ledger.hpp"

namespace reprise::physics3d {
namespace {

constexpr float smallest = 1e-3f;
constexpr std::size_t hull_point_limit = 1 << 20, triangle_limit = 1 << 21;
constexpr int heightfield_limit = 2049;

bool is_size(float value) { return value >= smallest && value <= largest; }
bool is_size(Vec3 value) { return is_size(value.x) && is_size(value.y) && is_size(value.z); }

bool is_stance(const Stance& stance, float bound) {
  return is_within(stance.position, bound) && abs(dot(stance.rotation, stance.rotation) - 1) < 1e-3f;
}

Fault stored_fault(const Ledger& ledger, const Collider3D& collider) {
  const StoredGeometry* geometry = ledger.geometry(collider.geometry);
  if (geometry == nullptr || geometry->kind != collider.kind) {
    return "Collider3D.geometry isn't in this world. Call Collider3D::convex, mesh or heightfield in the step that "
           "spawns it.";
  }
  if (is_size(collider.size) && is_within(collider.size * geometry->baked.reach, largest)) return {};
  return "Collider3D.size multiplies its points: keep it from 0.001 up, and the points within 100,000 of 0.";
}

Fault heightfield_fault(const StoredGeometry& field) {
  const IVec2 count = field.count;
  if (std::min(count.x, count.y) < 2 || std::max(count.x, count.y) > heightfield_limit) {
    return fmt::format("Its count is {} by {}. Give from 2 to {} each way.", count.x, count.y, heightfield_limit);
  }
  if (field.heights.size() != static_cast<std::size_t>(count.x) * count.y) {
    return fmt::format("It has {} heights, but a count of {} by {} needs {}.", field.heights.size(), count.x, count.y,
                       count.x * count.y);
  }
  if (!is_size(field.extent.x) || !is_size(field.extent.y)) return "Its extent must be from 0.001 to 100,000.";
  if (std::ranges::all_of(field.heights.items(), [](float height) { return abs(height) <= largest; })) return {};
  return "Its heights must be numbers, within 100,000 of 0.";
}

bool setup_is_whole(const Ledger& ledger, const Setup& setup) {
  if (!setup.entity) return setup == Setup{};
  return !validate(setup.options) && setup.parts.size() <= most_parts(ledger, setup.parts) &&
         std::ranges::none_of(
             setup.parts, [&](const Part& part) { return part_fault(ledger, part, setup.options.motion).has_value(); });
}

bool joint_is_whole(const Ledger& ledger, const Joint& joint) {
  const auto is_body = [&](u32 slot) { return slot < ledger.setups.size() && ledger.setups[slot].entity; };
  return is_body(joint.a) && (joint.b == no_slot || is_body(joint.b)) && joint.a != joint.b &&
         !joint_options_fault(joint.source) && is_stance({joint.anchor_b, joint.facing}, 1e12f) && joint.length >= 0 &&
         joint.length <= 1e12f;
}

template <class Items, class Key>
bool is_rising(const Items& items, Key key) {
  return std::ranges::adjacent_find(items, std::greater_equal(), key) == items.end();
}

}  // namespace

bool is_rotation(Quat rotation) {
  const float square = dot(rotation, rotation);
  return square >= 1e-4f && square <= 1e4f;
}

Fault transform_fault(const Transform& transform) {
  if (!is_within(transform.position, furthest)) return "Transform.position must be numbers, within 10 million of 0.";
  if (!is_rotation(transform.rotation)) return "Transform.rotation must be a rotation, such as no_rotation.";
  return {};
}

Fault shape_fault(const Ledger& ledger, const Collider3D& collider) {
  using enum Collider3D::Kind;
  if (collider.kind > heightfield) return "Collider3D.kind is none of the kinds.";
  if (!is_within(collider.surface.offset, largest)) return "Surface3D.offset must be numbers, within 100,000 of 0.";
  if (!is_rotation(collider.surface.rotation)) return "Surface3D.rotation must be a rotation, such as no_rotation.";
  if (is_stored(collider)) return stored_fault(ledger, collider);
  if (collider.kind == box) {
    return is_size(collider.size) ? Fault() : "Collider3D.size must be from 0.001 to 100,000 each way.";
  }
  if (!is_size(collider.radius)) return "Collider3D.radius must be from 0.001 to 100,000.";
  if (collider.kind == sphere) return {};
  if (!is_size(collider.size.y)) return "Collider3D.size.y is its height, and must be from 0.001 to 100,000.";
  if (collider.kind != capsule || collider.size.y >= 2 * collider.radius) return {};
  return "A capsule's height includes both ends, so make it twice the radius or more.";
}

Fault part_fault(const Ledger& ledger, const Part& part, Motion motion) {
  if (Fault fault = validate(part.collider)) return fault;
  if (Fault fault = shape_fault(ledger, part.collider)) return fault;
  if (!is_stance(part.local, largest)) return "Its Transform must put it within 100,000 of its body, with a rotation.";
  if (!is_hollow(part.collider)) return {};
  if (motion == Motion::dynamic) {
    return "A dynamic body can't have a mesh or a heightfield. Use Collider3D::convex, or several on its children.";
  }
  if (!part.collider.surface.sensor) return {};
  return "A mesh or a heightfield has no inside, so it can't be a sensor. Use Collider3D::convex.";
}

u32 most_parts(const Ledger& ledger, const std::vector<Part>& parts) {
  u32 most = part_limit;
  for (const Part& part : parts) {
    const StoredGeometry* geometry = is_stored(part.collider) ? ledger.geometry(part.collider.geometry) : nullptr;
    if (geometry != nullptr) most = std::min(most, geometry->baked.most_parts);
  }
  return most;
}

Fault joint_options_fault(const Joint3D& joint) {
  if (Fault fault = validate(joint)) return fault;
  const JointOptions3D& options = joint.options;
  if (options.lower > options.upper) return "Joint3D.options.lower is more than Joint3D.options.upper.";
  if (length(options.axis) < 1e-6f) return "Joint3D.options.axis has no length.";
  const bool can_drive = joint.kind == Joint3D::Kind::hinge || joint.kind == Joint3D::Kind::slider;
  if (options.motor_strength == 0 || can_drive) return {};
  return "Joint3D.options.motor_strength is for a hinge or a slider. Use one of those, or leave it at 0.";
}

Fault geometry_fault(const StoredGeometry& geometry) {
  if (geometry.kind == Collider3D::Kind::heightfield) return heightfield_fault(geometry);
  const auto points = geometry.points.items();
  if (!std::ranges::all_of(points, [](Vec3 point) { return is_within(point, largest); })) {
    return "Its points must be numbers, within 100,000 of 0.";
  }
  if (geometry.kind == Collider3D::Kind::convex) {
    if (points.size() >= 4 && points.size() <= hull_point_limit) return {};
    return fmt::format("It has {} points. Give from 4 to {}.", points.size(), hull_point_limit);
  }
  if (geometry.kind != Collider3D::Kind::mesh) return "It is of no kind that has geometry.";
  const auto indices = geometry.indices.items();
  if (indices.empty() || indices.size() % 3 != 0 || indices.size() / 3 > triangle_limit) {
    return fmt::format("It has {} indices. Give three for each triangle, and from 1 to {} triangles.", indices.size(),
                       triangle_limit);
  }
  const u32 highest = std::ranges::max(indices);
  if (highest < points.size()) return {};
  return fmt::format("It has the index {}, but only {} points.", highest, points.size());
}

bool is_whole(const Ledger& ledger) {
  using std::ranges::all_of;
  const std::size_t count = ledger.bodies.size();
  const auto body_is_whole = [](const Body& body) {
    return is_stance(body.stance, 1e12f) && is_within(body.velocity, 1e9f) && is_within(body.spin, 1e9f);
  };
  const auto touch_is_whole = [&](const Touch& touch) { return touch.body_a < count && touch.body_b < count; };
  const auto push_is_whole = [](const Push& push) {
    return is_within(push.force, 1e12f) && is_within(push.torque, 1e21f);
  };
  std::vector<u32> indices;
  for (const Setup& setup : ledger.setups.items()) {
    if (setup.entity) indices.push_back(setup.entity.index());
  }
  std::ranges::sort(indices);
  return ledger.setups.size() == count && count <= body_limit && !validate(ledger.settings) &&
         is_rising(indices, std::identity()) && is_rising(ledger.geometries, &StoredGeometry::id) &&
         is_rising(ledger.touches, &Touch::key) && is_rising(ledger.sensed, &Touch::key) &&
         is_rising(ledger.joints, [](const Joint& joint) { return joint.entity.id; }) &&
         all_of(ledger.bodies, body_is_whole) && all_of(ledger.touches, touch_is_whole) &&
         all_of(ledger.pushes, push_is_whole) &&
         all_of(ledger.fields, [](const PlacedField& placed) { return !validate(placed.field); }) &&
         all_of(ledger.setups.items(), [&](const Setup& setup) { return setup_is_whole(ledger, setup); }) &&
         all_of(ledger.joints, [&](const Joint& joint) { return joint_is_whole(ledger, joint); });
}

}  // namespace reprise::physics3d
