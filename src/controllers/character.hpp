#pragma once

#include <string>

#include <reprise/controllers/mover.hpp>

namespace reprise::detail {

inline constexpr float usual_step_metres = 0.25f;
inline constexpr float usual_snap_metres = 0.25f;
inline constexpr float usual_push_newtons = 40;

struct Footing {
  Entity entity;
  Entity body;
  Vec2 point{};
  Vec2 normal{};
};

/// How a character meets the world. It lasts from a move to the ride that follows it.
struct Manner {
  u32 mask = every_layer;
  /// The least height of a ground's normal.
  float flattest = 0;
  /// Whether a round foot may rest on the corner of a ledge.
  bool perches = false;
  bool floating = false;
  bool ignores_one_way = false;
  bool rising = false;
};

/// How far a cast can go and keep the gap, and what stopped it.
struct Sweep {
  Vec2 end;
  std::optional<Hit2D> hit;
};

/// A character's shape, and the questions that moving it asks of the world.
class Character {
 public:
  /// Throws unless the entity can be moved.
  Character(const World& world, Entity entity, const Manner& manner);

  /// Stops a gap short of the first thing in the way, which is never a collider of the body `passed`.
  [[nodiscard]] Sweep sweep(Vec2 from, Vec2 offset, Entity passed = {}) const;
  [[nodiscard]] std::optional<Footing> footing(Vec2 position) const;
  /// Whether a ledge is on a loose body that is moving too fast to step onto from this ground.
  [[nodiscard]] bool slips_away(const Footing& ledge, const Footing& ground) const;
  /// Restores the gap by pushing. Returns what it is still inside, if the pushes cancel out.
  Entity give_way(Vec2& position) const;
  /// The nearest place with room that can be reached without crossing anything new.
  [[nodiscard]] std::optional<Vec2> way_out(Vec2 position) const;

  [[nodiscard]] float height_of(Vec2 vector) const { return vector.y * up.y; }
  [[nodiscard]] bool walkable(Vec2 normal) const { return !manner_.floating && height_of(normal) >= manner_.flattest; }
  /// Its width and height.
  [[nodiscard]] Vec2 extent() const;

  const Vec2 up;
  const float metre;
  /// Casts along a floor miss the seams in it only while the shape keeps clear of it.
  const float gap;

 private:
  [[nodiscard]] QueryFilter filter() const { return {.mask = manner_.mask & shape_.surface.mask, .exclude = entity_}; }
  [[nodiscard]] bool meets(Entity collider, Entity body) const;
  [[nodiscard]] bool is_debris(const Collider2D& collider, Entity body) const;
  [[nodiscard]] bool one_way_holds(const Separation2D& piece) const;
  [[nodiscard]] std::vector<Separation2D> near(Vec2 position) const;
  [[nodiscard]] std::optional<Vec2> ledge_under(const Separation2D& corner) const;
  [[nodiscard]] std::optional<Vec2> push_from(const std::vector<Separation2D>& pieces) const;
  [[nodiscard]] float room_to_leave(Vec2 from, Vec2 heading, float reach) const;
  [[nodiscard]] bool has_room(Vec2 position) const;

  const World& world_;
  Entity entity_;
  Collider2D shape_;
  Manner manner_;
};

bool is_dynamic(const World& world, Entity body);
/// Along y.
inline float up_of(const World& world) { return world.space() == Space::pixels2d ? -1.f : 1.f; }
/// What to do so that the entity can be moved, or null if it can be.
const char* movement_fault(const World& world, Entity entity);
/// For errors.
std::string character_name(const World& world, Entity entity);

/// Has the body of a character that someone else has moved jump there, and not sweep through what lies between.
void notice_teleport(World& world, Entity entity);
/// Has this step's "controllers.ride" look after a character that was moved.
void book_ride(World& world, Entity entity, const Manner& manner, const std::optional<Footing>& footing);
void ride(World& world);

}  // namespace reprise::detail
