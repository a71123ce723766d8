// `view --tiles-only --screenshot`.

#include <algorithm>

#include <reprise/desktop/offscreen.hpp>

#include "view/map_parts.hpp"

namespace reprise::tool {
namespace {

/// It is drawn in squares, so that its size doesn't depend on the graphics device.
constexpr int piece_side = 1024;
/// Puts a tile that lies half way between two pixels on the later one, as Tiled does.
constexpr float nudge = 1.f / 64;
constexpr int longest_export = 1 << 16;
constexpr int most_exported_pixels = 1 << 28;

/// Tiled makes room for the offset of every layer, even a hidden one.
Rect tiled_export_area(const MapLevel& level) {
  Rect offsets;
  for (const MapLayer& layer : level.layers) {
    if (layer.kind != MapLayer::Kind::group) offsets = joined(offsets, {floor(layer.offset), ceil(layer.offset)});
  }
  Rect area = level.bounds;
  if (!level.layers.empty() && level.layers[0].layout.kind == TileLayout::Kind::isometric) {
    // Tiled finds the left of an infinite map as it does the top, though that can cut off a side.
    const Vec2 cell = level.layers[0].layout.cell_size;
    area = Rect::at({std::round(area.min.y / cell.y * cell.x), area.min.y}, area.size());
  }
  return {area.min + offsets.min, area.max + offsets.max};
}

Rect first_world_area(const TileMap& map) {
  std::optional<Rect> area;
  for (const MapLevel& level : map.levels) {
    const Rect own = Affine{.origin = level.place}.bounds(level.bounds);
    if (level.world == map.levels[0].world) area = joined(area.value_or(own), own);
  }
  return area.value_or(Rect());
}

}  // namespace

void keep_tiles_only(TileMap& map) {
  for (MapLevel& level : map.levels) {
    level.background = transparent;
    for (MapLayer& layer : level.layers) {
      layer.visible = layer.visible && layer.kind == MapLayer::Kind::tiles;
      layer.parallax = {1, 1};
    }
  }
}

Image export_tiles(const Document& document, const std::string& path) {
  const auto& whole = std::get<TileMap>(document.content);
  const Rect area = document.kind == Document::Kind::tiled ? tiled_export_area(whole.level()) : first_world_area(whole);
  const Vec2 size = area.size();
  if (!(size.x >= 1 && size.y >= 1)) {
    throw BadInput(fmt::format("{}: It has no area to draw. Give it a size in its editor.", path));
  }
  if (std::max(size.x, size.y) > longest_export || size.x * size.y > most_exported_pixels) {
    throw BadInput(
        fmt::format("{}: Its picture would be {:.0f} by {:.0f} pixels, and the most is {} on a side and {} in all. "
                    "Leave out --tiles-only to see it fitted to --size.",
                    path, size.x, size.y, longest_export, most_exported_pixels));
  }
  TileMap map = whole;
  keep_tiles_only(map);
  for (MapLayer& layer : map.levels[0].layers) {
    // Tiled's rows start half a pixel low when half a diamond is no whole number of pixels.
    if (layer.layout.kind == TileLayout::Kind::isometric && layer.layout.cell_size.y % 2 == 1) layer.offset.y += 0.5f;
    drift_hexagons(map, layer);
  }
  Assets assets;
  assets.provide("map", std::move(map));
  Easel easel(assets);
  Offscreen offscreen;
  Image picture(static_cast<int>(size.x), static_cast<int>(size.y));
  for (int top = 0; top < picture.height; top += piece_side) {
    for (int left = 0; left < picture.width; left += piece_side) {
      const IVec2 piece_size = min(IVec2(picture.width - left, picture.height - top), piece_side);
      easel.begin(piece_size, {{.origin = -area.min - Vec2(left, top) + nudge}, {{}, Vec2(piece_size)}}, 0);
      easel.paint_map("map");
      Image piece = offscreen.render(easel.finish(transparent));
      for (int y = 0; y < piece.height; ++y) std::copy_n(&piece.at(0, y), piece.width, &picture.at(left, top + y));
    }
  }
  return picture;
}

}  // namespace reprise::tool
