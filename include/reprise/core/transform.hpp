#pragma once

#include <reprise/core/schema.hpp>

namespace reprise {

/// Where an entity is, relative to its parent. A 2D entity lives on the xy plane and turns about z.
struct Transform {
  Vec3 position{0};
  Quat rotation = no_rotation;
  Vec3 scale{1};

  static Transform at(Vec2 point) { return {.position = {point, 0}}; }
  static Transform at(Vec3 point) { return {.position = point}; }
  static Transform at(float x, float y, float z = 0) { return {.position = {x, y, z}}; }

  [[nodiscard]] Vec2 xy() const { return position; }
  void set_xy(Vec2 point) { position = {point, position.z}; }
  void move(Vec2 offset) { set_xy(xy() + offset); }
  void move(Vec3 offset) { position += offset; }
  [[nodiscard]] Mat4 matrix() const { return compose(position, rotation, scale); }
};

/// An entity's place in the world. Every entity with a Transform has one, which the system "transforms" brings up to
/// date at the end of each step. A child whose parent has no Transform counts as a root.
struct GlobalTransform {
  Mat4 matrix{1};

  [[nodiscard]] Vec3 position() const { return matrix[3]; }
};

/// On every attached entity. Change it with `World::set_parent`.
struct Parent {
  Entity entity;
  Entity previous_sibling;
  Entity next_sibling;
};

/// On every entity that has children. List them with `World::children`.
struct Children {
  Entity first;
  Entity last;
};

/// A name for `World::named`, errors and tools.
struct Label {
  String<31> text;
};

/// How many ancestors an entity can have.
inline constexpr int hierarchy_depth_limit = 256;

namespace detail {
template <>
inline constexpr bool is_managed<GlobalTransform> = true;
template <>
inline constexpr bool is_managed<Parent> = true;
template <>
inline constexpr bool is_managed<Children> = true;
}  // namespace detail

void describe(Schema<Transform>& schema);

// Described once, in the engine, so that no game's file spends time compiling them.
extern template const Type& type_of<Transform>();
extern template const Type& type_of<GlobalTransform>();
extern template const Type& type_of<Parent>();
extern template const Type& type_of<Children>();
extern template const Type& type_of<Label>();

}  // namespace reprise
