// What stands in for a huge map that is seen from afar.

#include <algorithm>

#include "view/map_parts.hpp"

namespace reprise::tool {
namespace {

constexpr double most_cells_drawn = 400'000;
constexpr float overview_side = 1024;

/// Its colour is already multiplied by its alpha.
Vec4 premultiplied(Color color) { return Vec4(color.r, color.g, color.b, 255) * (color.a / 255.f / 255.f); }

Vec4 average_color(const TileMap& map, Cell cell) {
  const Tileset* tileset = map.tileset_of(cell);
  if (tileset == nullptr) return premultiplied("#ff00ff");
  const Tile* tile = map.tile(cell);
  const Image* image = (tile != nullptr && tile->picture.image ? tile->picture : tileset->picture).image.get();
  if (image == nullptr) return premultiplied("#ff00ff");
  const Vec2 size(image->width, image->height);
  Rect source = tileset->source(cell.id() - tileset->first_id);
  if (source == Rect()) source.max = size;
  constexpr int samples = 8;
  Vec4 sum{};
  for (int index = 0; index < samples * samples; ++index) {
    const Vec2 share = (Vec2(IVec2(index % samples, index / samples)) + 0.5f) / float{samples};
    const IVec2 at = clamp(source.min + source.size() * share, Vec2(0), size - 1.f);
    sum += premultiplied(image->at(at.x, at.y));
  }
  return sum / float{samples * samples};
}

Affine to_layer(const MapLevel& level, const MapLayer& layer) {
  return Affine::of(level.place + layer.offset, 0, layer.scale).inverse();
}

}  // namespace

bool too_many_cells(const TileMap& map, const Rect& seen) {
  double cells = 0;
  for (const MapLevel& level : map.levels) {
    for (const MapLayer& layer : level.layers) {
      if (!layer.visible) continue;
      const CellRange near = layer.layout.cells_in(to_layer(level, layer).bounds(seen)), used = layer.cells.bounds();
      const Vec2 size = max(min(near.max, used.max) - max(near.min, used.min), 0);
      // Passing over an empty place costs far less than drawing a tile.
      const double places = double{size.x} * size.y;
      cells += std::max(std::min(places, static_cast<double>(layer.cells.capacity())), places / 8);
    }
  }
  return cells > most_cells_drawn;
}

Image overview_of(const TileMap& map, const Rect& area) {
  const IVec2 size = max(round(area.size() * overview_side / std::max(area.size().x, area.size().y)), 1.f);
  const Affine to_map = Affine::of(area.min, 0, area.size() / Vec2(size));
  std::vector<Vec4> sums(static_cast<std::size_t>(size.x) * size.y);
  std::unordered_map<u32, Vec4> colors;
  const auto lay = [&](IVec2 pixel, Vec4 color) {
    Vec4& sum = sums[static_cast<std::size_t>(pixel.y) * size.x + pixel.x];
    sum = color + sum * (1 - color.w);
  };
  for (const MapLevel& level : map.levels) {
    for (const MapLayer& layer : level.layers) {
      if (!layer.visible || layer.cells.bounds().empty()) continue;
      const Vec4 tint = premultiplied(layer.tint) * layer.opacity;
      const auto color_of = [&](Cell cell) {
        const auto [known, is_new] = colors.try_emplace(cell.id());
        if (is_new) known->second = average_color(map, cell);
        return known->second * tint;
      };
      const Affine from_pixel = to_layer(level, layer) * to_map, to_pixel = from_pixel.inverse();
      const auto inside = [&](Vec2 pixel) { return IVec2(clamp(pixel, Vec2(0), Vec2(size - 1))); };
      const Rect used = to_pixel.bounds(layer.layout.box(layer.cells.bounds()));
      const IVec2 first = inside(used.min), last = inside(used.max);
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
          const Cell cell = layer.cells.at(layer.layout.cell_at(from_pixel.point(Vec2(x, y) + 0.5f)));
          if (cell) lay({x, y}, color_of(cell));
        }
      }
    }
  }
  Image picture(size.x, size.y);
  std::ranges::transform(sums, picture.pixels.begin(), [](Vec4 sum) {
    const Vec4 bytes = round(Vec4(Vec3(sum) / std::max(sum.w, 1e-6f), sum.w) * 255.f);
    return Color(static_cast<u8>(bytes.x), static_cast<u8>(bytes.y), static_cast<u8>(bytes.z),
                 static_cast<u8>(bytes.w));
  });
  return picture;
}

}  // namespace reprise::tool
