#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <reprise/physics3d/mover.hpp>

#include "physics3d/state.hpp"

namespace reprise::physics3d {

/// How far a character keeps from what it meets.
inline constexpr float skin = 0.01f;

struct Footing {
  Entity entity, body;
  Vec3 point{};
  /// Of the ground's face. On an edge, the contact's own normal leans away from that.
  Vec3 normal{};
  bool is_edge = false;
};

/// A character's shape, and what it can find out about the place that it is in. It changes nothing in the world.
class Character {
 public:
  /// Throws unless the entity is a character, and the options are sound.
  Character(const World& world, Entity entity, const MoveOptions3D& options, std::string_view call);

  /// The first thing in the way. Its distance is how far the character can go and still keep its skin from it.
  [[nodiscard]] std::optional<Hit3D> sweep(Vec3 offset) const;
  /// Moves as far as that, and gives what stopped it.
  std::optional<Hit3D> advance(Vec3 offset);
  [[nodiscard]] std::optional<Footing> footing_on(const Hit3D& touch) const;
  [[nodiscard]] std::optional<Footing> find_footing() const;
  /// Whether there is something straight under its feet, no lower than `depth` below `point`.
  [[nodiscard]] bool has_ground_under(Vec3 point, float depth) const;
  /// Gets out of whatever it is in. False, leaving it where it was, if it can't.
  bool get_clear();

  [[nodiscard]] bool is_walkable(Vec3 normal) const { return dot(normal, up) >= least_upness_; }
  [[nodiscard]] Vec3 level(Vec3 v) const { return v - up * dot(v, up); }
  [[nodiscard]] Vec3 feet() const { return position + level(rotation_ * collider_.surface.offset) - up * height_; }

  Vec3 position{};
  Vec3 up{};
  /// A body that it passes through.
  Entity ignored;

 private:
  [[nodiscard]] Sieve sieve() const;
  [[nodiscard]] std::vector<Separation3D> near(float margin) const;
  /// Along one of them, or along the crease between two, more steeply than it could stand.
  [[nodiscard]] bool can_slide_down(std::span<const Separation3D> touches) const;

  const State& state_;
  Entity entity_;
  const MoveOptions3D& options_;
  Collider3D collider_;
  Quat rotation_ = no_rotation;
  /// Of its Transform, above its feet.
  float height_ = 0;
  float least_upness_ = 0;
};

}  // namespace reprise::physics3d
