#include "rules/world/terrain.hpp"

#include <reprise/render2d/pose.hpp>

#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

Surface2D ground_surface(bool one_way) { return {.layer = layers(one_way ? Layer::one_way : Layer::solid)}; }

TileShape shape_of(char letter) {
  switch (letter) {
    case '#':
      return TileShape::solid;
    case '-':
      return TileShape::one_way;
    case '/':
      return TileShape::slope_up;
    case '\\':
      return TileShape::slope_down;
    default:
      return TileShape::empty;
  }
}

}  // namespace

void lay_terrain(World& world, const std::vector<std::string_view>& rows) {
  const IVec2 count{std::ranges::max(rows, {}, &std::string_view::size).size(), rows.size()};
  lay_terrain(world, count, [&](IVec2 cell) {
    const std::string_view row = rows[cell.y];
    return cell.x < std::ssize(row) ? shape_of(row[cell.x]) : TileShape::empty;
  });
}

void lay_terrain(World& world, IVec2 count, const std::function<TileShape(IVec2)>& any_shape_at) {
  for (const bool one_way : {false, true}) {
    const auto shape_at = [&](IVec2 cell) {
      const TileShape shape = any_shape_at(cell);
      return (shape == TileShape::one_way) == one_way ? shape : TileShape::empty;
    };
    world.spawn(InSection{}, Terrain{count, one_way}, Transform{},
                Collider2D::tiles(world, count, Vec2(tile_size), shape_at, ground_surface(one_way)));
  }
  Section& section = world.resource<Section>();
  section.view = section.bounds = {{}, Vec2(count) * tile_size};
}

Entity lay_slab(World& world, const Rect& box, bool one_way) {
  Surface2D surface = ground_surface(one_way);
  surface.one_way = one_way;
  return world.spawn(InSection{}, Slab{box.size(), one_way}, Transform::at(box.center()), Interpolated{},
                     Collider2D::box(box.size(), surface));
}

Entity lay_platform(World& world, const Rect& box, Vec2 travel, float speed, bool one_way) {
  const Entity platform = lay_slab(world, box, one_way);
  world.add(platform, Body2D{.motion = Motion::kinematic},
            Shuttle{.from = box.center(), .to = box.center() + travel, .speed = speed, .wait_seconds = 0.3f});
  return platform;
}

void move_platforms(Query<Transform, Shuttle> platforms) {
  platforms.each([](Transform& transform, Shuttle& shuttle) {
    if (shuttle.waiting > 0) return count_down(shuttle.waiting);
    const Vec2 end = shuttle.returning ? shuttle.from : shuttle.to;
    transform.set_xy(approach(transform.xy(), end, shuttle.speed * step_seconds));
    if (transform.xy() != end) return;
    shuttle.returning = !shuttle.returning;
    shuttle.waiting = steps_in(shuttle.wait_seconds);
  });
}

bool solid_in(const World& world, const Rect& box) {
  return !overlap(world, Collider2D::box(box.size()), box.center(), {.mask = layers(Layer::solid)}).empty();
}

std::optional<Hit2D> solid_between(const World& world, Vec2 from, Vec2 to) {
  return raycast(world, from, to - from, distance(from, to), {.mask = layers(Layer::solid)});
}

}  // namespace metroidvania
