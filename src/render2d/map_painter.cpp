// A map's levels and layers, and its image layers.

#include "render2d/map_painter.hpp"

#include <algorithm>

namespace reprise::detail {
namespace {

/// How often an image layer may repeat in one view.
constexpr float most_repeats = 1 << 16;

Color multiplied(Color a, Color b) {
  const auto product = [](int x, int y) { return static_cast<u8>((x * y + 127) / 255); };
  return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

bool has_area(const Rect& area) { return area.size().x > 0 && area.size().y > 0; }

Blend blend_named(std::string_view name) {
  if (name == "add") return Blend::add;
  if (name == "multiply") return Blend::multiply;
  return name == "screen" ? Blend::screen : Blend::normal;
}

bool is_chosen(const MapLevel& level, const MapLayer& layer, std::string_view only) {
  if (only.empty()) return layer.visible;
  if (layer.name == only) return true;
  // A group comes before what it holds.
  for (const MapLayer* inner = &layer; inner->group >= 0 && inner->group < inner - level.layers.data();) {
    inner = &level.layers[inner->group];
    if (inner->name == only) return layer.visible || !inner->visible;
  }
  return false;
}

/// Throws, listing what there is, unless the map has the level and the layer that are named.
const MapLevel& first_level(const TileMap& map, const Tilemap& look) {
  const MapLevel& first = map.level(look.level);
  const auto has_only = [&](const MapLevel& level) {
    return std::ranges::count(level.layers, look.only.view(), &MapLayer::name) > 0;
  };
  if (!look.only.empty() && std::ranges::none_of(map.levels, has_only)) (void)first.layer(look.only);
  return first;
}

}  // namespace

void MapPainter::paint(const Tilemap& look, const Affine& pose, float units_per_pixel, Vec2 parallax, Canvas& canvas) {
  const TileMap* map = gallery_.asset<TileMap>(look.map);
  if (map == nullptr && gallery_.assets().is_loaded(look.map)) {
    gallery_.assets().warn(fmt::format("A Tilemap names '{}', which is no TileMap. Load it as tiled or ldtk.",
                                       gallery_.name_of(look.map)));
  }
  if (map == nullptr || map->levels.empty()) return;
  const MapLevel* found = nullptr;
  try {
    found = &first_level(*map, look);
  } catch (const Error& error) {
    // It may have been renamed in an editor while the game runs.
    return gallery_.assets().warn(
        fmt::format("A Tilemap of '{}' isn't drawn. {}", gallery_.name_of(look.map), error.what()));
  }
  const MapLevel& first = *found;

  if (look.cell > 0) {
    const auto tiled = std::ranges::find(first.layers, MapLayer::Kind::tiles, &MapLayer::kind);
    if (tiled != first.layers.end()) units_per_pixel = look.cell / tiled->layout.cell_size.x;
  }
  const Affine to_world = pose * Affine::of({}, 0, Vec2(1, canvas.down()) * units_per_pixel);
  if (!look.level.empty()) return paint_level(look, *map, first, to_world, parallax, canvas);
  const auto depths = std::ranges::minmax_element(map->levels, {}, &MapLevel::depth);
  for (std::optional<int> depth = depths.min->depth; depth;) {
    std::optional<int> next;
    for (const MapLevel& level : map->levels) {
      if (level.depth > *depth) next = std::min(level.depth, next.value_or(level.depth));
      if (level.depth != *depth || level.world != first.world) continue;
      paint_level(look, *map, level, to_world * Affine{.origin = level.place}, parallax, canvas);
    }
    depth = next;
  }
}

void MapPainter::paint_level(const Tilemap& look, const TileMap& map, const MapLevel& level, const Affine& to_world,
                             Vec2 parallax, Canvas& canvas) {
  canvas.set_order({look.layer, look.z});
  if (look.only.empty() && level.background.a > 0 && to_world.bounds(level.bounds).overlaps(canvas.visible())) {
    const Canvas::Scope entered(canvas, to_world, look.opacity);
    canvas.tile(level.bounds, multiplied(level.background, look.tint));
  }
  for (const MapLayer& layer : level.layers) {
    if (layer.kind == MapLayer::Kind::group || !is_chosen(level, layer, look.only)) continue;
    Affine placed = to_world * Affine::of(layer.offset, 0, layer.scale);
    placed.origin -= parallax * (1.f - layer.parallax) * to_world.point(level.parallax_origin);
    const Canvas::Scope entered(canvas, placed, look.opacity * layer.opacity);
    canvas.set_parallax(parallax * layer.parallax);
    areas_.clear();
    const Affine from_world = placed.inverse();
    canvas.each_visible([&](const Rect& area) { areas_.push_back(from_world.bounds(area)); });
    if (areas_.empty()) continue;
    Rect seen = areas_[0];
    for (const Rect& area : areas_) seen = {min(seen.min, area.min), max(seen.max, area.max)};
    const ImageStyle style{
        .tint = multiplied(layer.tint, look.tint), .filter = look.filter, .blend = blend_named(layer.blend)};
    const Job job{look, map, layer, canvas, placed, style, areas_, seen};
    if (layer.kind == MapLayer::Kind::image) paint_image(job, level.bounds);
    layer.placed.empty() ? paint_cells(job) : paint_placed(job);
    paint_objects(job);
  }
}

void MapPainter::sort_at(const Job& job, Vec2 foot) {
  if (job.look.y_sort) job.canvas.set_order({job.look.layer, job.look.z, job.to_world.point(foot).y});
}

void MapPainter::paint_image(const Job& job, const Rect& level_bounds) {
  const MapLayer& layer = job.layer;
  if (layer.picture.name.empty() && !layer.picture.image) return;
  const Region region = job.canvas.atlas().find(layer.picture);
  const Cutout piece = region.cut(layer.source);
  const Vec2 size = piece.size, repeats(layer.repeat_x, layer.repeat_y);
  const Rect edges = Affine::of(layer.offset, 0, layer.scale).inverse().bounds(level_bounds);
  const auto clipped = [&](const Rect& area) {
    return layer.within_level ? Rect{max(area.min, edges.min), min(area.max, edges.max)} : area;
  };
  if (!has_area(Rect{{}, size})) return;
  ranges_.clear();
  for (const Rect& area : job.areas) {
    const Rect seen = clipped(area);
    const Vec2 first = floor(seen.min / size) * repeats, end = floor(seen.max / size) * repeats + 1.f;
    const bool can_be_counted = (end.x - first.x) * (end.y - first.y) <= most_repeats && length(first) < 1e9f;
    if (!has_area(seen)) continue;
    if (can_be_counted) {
      join_range({first, end});
    } else {
      gallery_.assets().warn(fmt::format(
          "The image layer '{}' repeats over {} times in view, and isn't drawn. Zoom in, or use a larger picture.",
          layer.name, static_cast<int>(most_repeats)));
    }
  }
  for (const CellRange& range : ranges_) {
    for (int y = range.min.y; y < range.max.y; ++y) {
      for (int x = range.min.x; x < range.max.x; ++x) {
        const Rect whole = Rect::at(Vec2(x, y) * size, size), part = clipped(whole);
        if (!has_area(part) || !part.overlaps(job.seen)) continue;
        const Rect source = Rect::at(layer.source.min + part.min - whole.min, part.size());
        job.canvas.cutout(part == whole ? piece : region.cut(source), {.origin = part.min}, job.style);
      }
    }
  }
}

}  // namespace reprise::detail
