#pragma once

// The ground and what stands on it. Everybody walks, sees and shoots by these same functions.

#include "rules/basics.hpp"

namespace commander {

struct Hill {
  Vec2 center{};
  /// It is level out to `top`, and falls smoothly to nothing at `radius`. A height below 0 makes a hollow.
  float radius = 10;
  float top = 0;
  float height = 2;
};

struct Piece {
  enum class Kind : u8 { house, hall, tower, wall, tent, ruins, cart, fence, pine, oak, boulder, log };

  Kind kind = Kind::house;
  Vec2 at{};
  float yaw = 0;
  float scale = 1;
};

/// A piece at a scale of 1.
struct PieceShape {
  /// What stops a person, a blade, an arrow and the lens: across it, and along its yaw. A tree's is its trunk.
  Vec2 body{};
  /// Its body is a circle as wide as `body.x`.
  bool round = false;
  float height = 0;
  /// What routes keep out of.
  Vec2 footprint{};
};
PieceShape shape_of(Piece::Kind kind);

/// A strip of ground that only looks different.
struct Track {
  enum class Kind : u8 { road, stream, crops };

  Kind kind = Kind::road;
  float width = 3;
  std::vector<Vec2> points;
};

struct FieldPlan {
  /// Centred on the origin. Nobody can walk off it.
  Vec2 size{80, 80};
  std::vector<Hill> hills;
  std::vector<Piece> pieces;
  std::vector<Track> tracks;
};

/// Replaces the world's field.
void lay_field(World& world, const FieldPlan& plan);

/// The field, made ready for questions.
class Field {
 public:
  static constexpr float height_spacing = 1;

  explicit Field(FieldPlan plan = {});

  [[nodiscard]] const FieldPlan& plan() const { return plan_; }
  /// Two fields with the same plan have the same one.
  [[nodiscard]] u64 digest() const { return digest_; }

  /// It is flat between the points of a lattice, `height_spacing` apart and with one at the origin, whose squares are
  /// cut from their lowest x and z to their highest.
  [[nodiscard]] float ground_at(Vec2 place) const;
  [[nodiscard]] Vec3 above_ground(Vec2 place, float height = 0) const {
    return raised(place, ground_at(place) + height);
  }

  /// Whether a body can stand there: inside the field, clear of every piece, and not on a cliff.
  [[nodiscard]] bool walkable(Vec2 place, float radius) const;
  /// Where a body gets to that tries to move by `offset`, sliding along what it meets.
  [[nodiscard]] Vec2 slide(Vec2 from, Vec2 offset, float radius) const;

  /// How far a ball gets along a direction of length 1 before it touches a piece: `reach` if it never does, and 0 if it
  /// starts in one. It ignores the ground.
  [[nodiscard]] float clear_distance(Vec3 from, Vec3 direction, float reach, float radius = 0) const;
  /// How far a ray gets before it meets the ground, or `reach`.
  [[nodiscard]] float ground_distance(Vec3 from, Vec3 direction, float reach) const;
  /// Neither a piece nor the ground lies between.
  [[nodiscard]] bool in_sight(Vec3 from, Vec3 to) const;
  /// Nothing lies between, not even a fence that a blade would pass over.
  [[nodiscard]] bool open_between(Vec2 from, Vec2 to) const;

  struct Clearance {
    /// To the nearest piece, up to `most_clearance`. Inside one it is below 0.
    float distance = 0;
    /// Away from that piece, along the ground.
    Vec2 away{};
  };
  static constexpr float most_clearance = 2;
  [[nodiscard]] Clearance clearance(Vec3 point) const;

 private:
  struct Solid {
    Vec2 at{}, across{}, half{};
    float rounding = 0;
    float top = 0;
  };

  [[nodiscard]] static Clearance outside_of(const Solid& solid, Vec2 place);
  [[nodiscard]] std::span<const u16> solids_near(Vec2 place) const;
  [[nodiscard]] Vec2 slope_at(Vec2 place) const;
  [[nodiscard]] Vec3 plane_at(Vec2 place) const;

  FieldPlan plan_;
  u64 digest_ = 0;
  IVec2 half_points_{};
  std::vector<float> heights_;
  std::vector<Solid> solids_;
  IVec2 half_cells_{};
  std::vector<std::vector<u16>> cells_;
};

/// It lasts until the next `lay_field` or restore.
const Field& field_of(const World& world);

}  // namespace commander
