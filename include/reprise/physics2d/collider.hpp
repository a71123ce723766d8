#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include <reprise/core/world.hpp>
#include <reprise/physics/layers.hpp>

namespace reprise {

struct MapLayer;
struct TileMap;

struct Surface2D {
  /// Two surfaces rub by the geometric mean of their frictions, and take the greater restitution and resistance.
  float friction = 0.6f;
  float restitution = 0;
  /// Mass a square metre.
  float density = 1;
  /// Brings round shapes to a stop: about the steepest slope that they rest on.
  float rolling_resistance = 0;
  /// It reports what overlaps it, stops nothing and weighs nothing.
  bool sensor = false;
  /// It only stops what comes down on its top. On a dynamic body, it also meets fixed things on every side.
  bool one_way = false;
  /// Two colliders meet when each one's layer is in the other's mask.
  u32 layer = 1;
  u32 mask = every_layer;
  /// Where the shape lies on its entity.
  Vec2 offset{};
  float angle = 0;

  bool operator==(const Surface2D&) const = default;
};

void describe(Schema<Surface2D>& schema);

/// As seen on the screen, left to right. The slopes fill half of their cell.
enum class TileShape : u8 { empty, solid, one_way, slope_up, slope_down, ceiling_up, ceiling_down };

/// On a body's entity or below it. With no body above it, it is a fixed piece of the world.
struct Collider2D {
  enum class Kind : u8 { box, circle, capsule, convex, polyline, tiles };
  using Points = List<Vec2, 8>;

  static Collider2D box(Vec2 size, const Surface2D& surface = {}) { return {.size = size, .surface = surface}; }
  /// `size` includes the rounding.
  static Collider2D rounded_box(Vec2 size, float radius, const Surface2D& surface = {}) {
    return {.size = size, .radius = radius, .surface = surface};
  }
  static Collider2D circle(float radius, const Surface2D& surface = {}) {
    return {.kind = Kind::circle, .size = {}, .radius = radius, .surface = surface};
  }
  /// Upright. `height` includes both ends.
  static Collider2D capsule(float radius, float height, const Surface2D& surface = {}) {
    return {.kind = Kind::capsule, .size = {2 * radius, height}, .radius = radius, .surface = surface};
  }
  /// Its corners in order, either way round.
  static Collider2D convex(const Points& points, const Surface2D& surface = {}) {
    return {.kind = Kind::convex, .size = {}, .points = points, .surface = surface};
  }

  // These keep their geometry in the world, shared by copies of the collider, until a step finds that none uses it.
  // They can be fixed or kinematic.

  /// Solid from both sides. It is a loop when it ends on its first point.
  static Collider2D polyline(World& world, const std::vector<Vec2>& points, const Surface2D& surface = {});
  /// Heights up the screen, evenly spread over a width that is centred on the entity.
  static Collider2D heightfield(World& world, const std::vector<float>& heights, float width,
                                const Surface2D& surface = {});
  /// A grid whose top left corner is at the entity, with rows going down the screen.
  static Collider2D tiles(World& world, IVec2 count, Vec2 cell, const std::function<TileShape(IVec2)>& shape_at,
                          const Surface2D& surface = {});
  /// From rows of text: `#` is solid, `-` one-way, `/` and `\` slopes, and anything else empty.
  static Collider2D tiles(World& world, const std::vector<std::string_view>& rows, float cell,
                          const Surface2D& surface = {});
  /// From a layer's tiles or IntGrid values, lying where a Tilemap with the same `cell` draws them. Each is solid,
  /// unless its tile's type or its value's name is that of a TileShape.
  static Collider2D tiles(World& world, const TileMap& map, const MapLayer& layer, float cell,
                          const Surface2D& surface = {});

  bool operator==(const Collider2D&) const = default;

  Kind kind = Kind::box;
  /// Of a box, a capsule, or one tile.
  Vec2 size{1, 1};
  float radius = 0;
  Points points;
  /// Which of the world's polylines or grids.
  u32 geometry = 0;
  Surface2D surface;
};

void describe(Schema<Collider2D>& schema);
extern template const Type& type_of<Collider2D>();

/// A cell of an entity's tile collider. Empty outside its grid.
TileShape tile_at(const World& world, Entity tiles, IVec2 cell);
/// Wakes what rests on the grid. Throws for a cell outside it.
void set_tile(World& world, Entity tiles, IVec2 cell, TileShape shape);

}  // namespace reprise
