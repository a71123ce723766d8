#include <algorithm>
#include <cmath>

#include <reprise/content/tile_map.hpp>
#include <reprise/core/words.hpp>

namespace reprise {

const Tile* Tileset::find(u32 index) const {
  const auto found = std::ranges::lower_bound(tiles, index, {}, &Tile::index);
  return found != tiles.end() && found->index == index ? &*found : nullptr;
}

Rect Tileset::source(u32 index) const {
  if (columns > 0) {
    const Vec2 place(index % columns, index / columns);
    return Rect::at(Vec2(margin) + place * (Vec2(tile_size) + Vec2(spacing)), tile_size);
  }
  const Tile* tile = find(index);
  return tile ? tile->source : Rect();
}

u32 Tileset::shown(u32 index, double seconds) const {
  const Tile* tile = find(index);
  if (!tile || tile->animation.empty()) return index;
  double length = 0;
  for (const TileFrame& frame : tile->animation) length += frame.seconds;
  const auto holds = [](const TileFrame& frame) { return !(frame.seconds > 0); };
  double left = std::ranges::any_of(tile->animation, holds) ? seconds : std::fmod(seconds, length);
  for (const TileFrame& frame : tile->animation) {
    left -= frame.seconds;
    if (left < 0 || holds(frame)) return frame.index;
  }
  return tile->animation[0].index;
}

const MapLayer& MapLevel::layer(std::string_view wanted) const {
  const auto found = std::ranges::find(layers, wanted, &MapLayer::name);
  if (found == layers.end()) fail("There is no layer '{}'. The layers: {}.", wanted, listed(layers, &MapLayer::name));
  return *found;
}

const MapLevel& TileMap::level(std::string_view wanted) const {
  const auto found = std::ranges::find_if(
      levels, [&](const MapLevel& each) { return wanted.empty() || each.name == wanted || each.id == wanted; });
  if (found == levels.end()) fail("There is no level '{}'. The levels: {}.", wanted, listed(levels, &MapLevel::name));
  return *found;
}

const Tileset* TileMap::tileset_of(Cell cell) const {
  const auto after = std::ranges::upper_bound(tilesets, cell.id(), {}, &Tileset::first_id);
  if (!cell || after == tilesets.begin()) return nullptr;
  const Tileset& found = after[-1];
  return cell.id() - found.first_id < found.count ? &found : nullptr;
}

const Tile* TileMap::tile(Cell cell) const {
  const Tileset* tileset = tileset_of(cell);
  return tileset ? tileset->find(cell.id() - tileset->first_id) : nullptr;
}

}  // namespace reprise
