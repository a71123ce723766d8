#include "render2d/gallery.hpp"

namespace reprise::detail {
namespace {

Art finished(Art art) {
  art.per_pixel = 1.f / max(art.piece.size, 1e-6f);
  art.plain = art.piece.texture != nullptr && !art.piece.texture->target && !art.animated;
  return art;
}

}  // namespace

Art Art::recut(const Rect& source) const { return finished({.piece = picture.cut(source), .picture = picture}); }

void Gallery::begin(double seconds) {
  seconds_ = seconds;
  // Each only ever grows.
  const u64 revision = atlas_.revision() + assets_.revision();
  if (std::exchange(revision_, revision) == revision) return;
  known_.clear();
  recent_ = {};
}

const Art& Gallery::look_up(u64 key, AssetId image, int frame, AssetId frame_name) {
  auto found = known_.find(key);
  if (found == known_.end()) {
    // This loads it, whatever it turns out to be.
    Art art = Art{.picture = atlas_.find(image)}.recut({});
    if (const auto sheet = assets_.find<Sheet>(image)) art = frame_of(*sheet, image, frame, frame_name);
    if (const auto map = assets_.find<TileMap>(image)) art = tile_of(*map, image, {static_cast<u32>(frame)});
    if (art.picture.texture == nullptr) return loading_ = art;
    found = known_.emplace(key, finished(art)).first;
  }
  recent_[recent_index(key)] = {key, &found->second};
  return found->second;
}

const Art& Gallery::shown(AssetId image, int frame, AssetId frame_name) {
  const Art& art = find(image, frame, frame_name);
  if (!art.animated) return art;
  const u32 first = art.tileset->first_id;
  return find(image, static_cast<int>(first + art.tileset->shown(frame - first, seconds_)));
}

Art Gallery::frame_of(const Sheet& sheet, AssetId image, int frame, AssetId frame_name) {
  const int index = frame_name ? sheet.find_frame(frame_name).value_or(-1) : frame;
  if (index < 0 || index >= std::ssize(sheet.frames)) {
    assets_.warn(fmt::format("The sheet '{}' has {} frames, and none {}. Correct the Sprite or the clip.",
                             name_of(image), sheet.frames.size(),
                             frame_name ? "of the name asked for" : fmt::format("numbered {}", frame)));
    return Art{.picture = atlas_.find(AssetId())}.recut({});
  }
  const SheetFrame& chosen = sheet.frames[index];
  if (chosen.picture < 0 || chosen.picture >= std::ssize(sheet.pictures)) {
    assets_.warn(
        fmt::format("The sheet '{}' has no picture {}. Add it to its pictures.", name_of(image), chosen.picture));
    return Art{.picture = atlas_.find(AssetId())}.recut({});
  }
  Art art{.pivot = chosen.pivot, .picture = atlas_.find(sheet.pictures[chosen.picture])};
  Cutout& piece = art.piece;
  if (chosen.source.size().x > 0 && chosen.source.size().y > 0) piece = art.picture.cut(chosen.source);
  const Affine upright = chosen.rotated ? Affine{{0, -1}, {1, 0}, {0, chosen.source.size().x}} : Affine();
  piece.to_pixels = Affine{.origin = chosen.kept.min} * upright * piece.to_pixels;
  piece.size = chosen.size != Vec2(0) ? chosen.size : abs(upright.vector(chosen.source.size()));
  piece.turned = chosen.rotated;
  return art;
}

Art Gallery::tile_of(const TileMap& map, AssetId name, Cell cell) {
  const Tileset* tileset = map.tileset_of(cell);
  if (tileset == nullptr) {
    assets_.warn(fmt::format("The map '{}' has tiles that are in no tileset. Check each one's first_id and count.",
                             name_of(name)));
    return Art{.picture = atlas_.find(AssetId())}.recut({});
  }
  const u32 index = cell.id() - tileset->first_id;
  const Tile* tile = tileset->find(index);
  const bool has_its_own = tile != nullptr && (tile->picture.image || !tile->picture.name.empty());
  Art art{.picture = atlas_.find(has_its_own ? tile->picture : tileset->picture),
          .tileset = tileset,
          .animated = tile != nullptr && !tile->animation.empty()};
  art.piece = art.picture.cut(has_its_own ? tile->source : tileset->source(index));
  return art;
}

}  // namespace reprise::detail
