#pragma once

#include <optional>

#include <reprise/core/game.hpp>

namespace reprise {

/// Steps each 2D world once a fixed step, in the system "physics2d", which comes before "transforms".
struct Physics2D {
  static constexpr auto name = "physics2d";
  /// Left out: 9.81 m/s^2 down the screen.
  std::optional<Vec2> gravity;
  /// From 1 to 64. More make tall stacks and long chains stiffer.
  int substeps = 4;
  /// Scales every tolerance and threshold. With 0 it is 1, or 32 in a pixel world.
  float units_per_metre = 0;
  /// Metres a second of closing speed, from which a knock bounces and is a CollisionHit2D.
  float hit_speed = 1;
  /// False keeps to 128-bit lanes on a processor with AVX2. The results are the same.
  bool wide_lanes = true;

  void install(Game& game) const;
  void world(World& world) const;
  static void start(Game& game);
};

/// The resource that holds a world's options. Rules may change them; a change of gravity wakes every body.
struct PhysicsSettings2D {
  Vec2 gravity{0, -9.81f};
  int substeps = 4;
  float units_per_metre = 1;
  float hit_speed = 1;

  bool operator==(const PhysicsSettings2D&) const = default;
};

inline void describe(Schema<PhysicsSettings2D>& schema) {
  schema.field(&PhysicsSettings2D::gravity).range(-1e9, 1e9);
  schema.field(&PhysicsSettings2D::substeps).range(1, 64);
  schema.field(&PhysicsSettings2D::units_per_metre).range(1e-3, 1e4);
  schema.field(&PhysicsSettings2D::hit_speed).range(0, 1e9);
}

/// A planet or a zone, centred on its entity's Transform.
struct GravityField2D {
  enum class Kind : u8 { point, directional };

  /// Pulls toward the centre, from `radius` away at most.
  static GravityField2D point(float strength, float radius) { return {.strength = strength, .radius = radius}; }
  /// Acts inside an upright box.
  static GravityField2D directional(Vec2 acceleration, Vec2 size) {
    return {.kind = Kind::directional, .acceleration = acceleration, .size = size};
  }

  bool operator==(const GravityField2D&) const = default;

  Kind kind = Kind::point;
  /// Inside it the world's own gravity is left out. Fields always add to each other.
  bool replaces = true;
  float strength = 0;
  float radius = 0;
  /// Past this distance, a point's pull weakens with the square of the distance. With 0 it never does.
  float surface_radius = 0;
  Vec2 acceleration{};
  Vec2 size{};
};

void describe(Schema<GravityField2D>& schema);
extern template const Type& type_of<GravityField2D>();

Vec2 gravity_at(const World& world, Vec2 position);

}  // namespace reprise
