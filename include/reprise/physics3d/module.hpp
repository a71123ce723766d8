#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Steps each 3D world once a fixed step, in the system "physics3d", which comes before "transforms". It tells cameras
/// of their Surroundings, unless the game provides its own before it starts.
struct Physics3D {
  static constexpr auto name = "physics3d";
  Vec3 gravity{0, -9.81f, 0};
  /// From 1 to 16. Each costs as much as a step, and makes tall stacks and long chains stiffer.
  int substeps = 1;
  /// Metres a second of closing speed, from which a knock bounces and is a CollisionHit3D.
  float hit_speed = 1;

  void install(Game& game) const;
  void world(World& world) const;
  void start(Game& game) const;
};

/// The resource that holds a world's options. Rules may change them; a change of gravity wakes every body.
struct PhysicsSettings3D {
  Vec3 gravity{0, -9.81f, 0};
  int substeps = 1;
  float hit_speed = 1;

  bool operator==(const PhysicsSettings3D&) const = default;
};

inline void describe(Schema<PhysicsSettings3D>& schema) {
  schema.field(&PhysicsSettings3D::gravity).range(-1e6, 1e6);
  schema.field(&PhysicsSettings3D::substeps).range(1, 16);
  schema.field(&PhysicsSettings3D::hit_speed).range(0, 1e6);
}

/// A planet or a zone, centred on its entity's Transform.
struct GravityField3D {
  enum class Kind : u8 { point, directional };

  /// Pulls toward the centre, from `radius` away at most.
  static GravityField3D point(float strength, float radius) { return {.strength = strength, .radius = radius}; }
  /// Acts inside a box that lies along the world's axes.
  static GravityField3D directional(Vec3 acceleration, Vec3 size) {
    return {.kind = Kind::directional, .acceleration = acceleration, .size = size};
  }

  bool operator==(const GravityField3D&) const = default;

  Kind kind = Kind::point;
  /// Inside it the world's own gravity is left out. Fields always add to each other.
  bool replaces = true;
  float strength = 0;
  float radius = 0;
  /// Past this distance, a point's pull weakens with the square of the distance. With 0 it never does.
  float surface_radius = 0;
  Vec3 acceleration{};
  Vec3 size{};
};

void describe(Schema<GravityField3D>& schema);
extern template const Type& type_of<GravityField3D>();

Vec3 gravity_at(const World& world, Vec3 position);

}  // namespace reprise
