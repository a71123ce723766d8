#pragma once

#include <unordered_map>

#include <reprise/content/assets.hpp>
#include <reprise/content/sheet.hpp>
#include <reprise/content/tile_map.hpp>
#include <reprise/render2d/detail/painting.hpp>

namespace reprise::detail {

/// An image, a sheet's frame or a map's tile.
struct Art {
  Cutout piece;
  /// One over its size.
  Vec2 per_pixel{};
  Vec2 pivot{0.5f, 0.5f};
  /// The whole picture that it is cut from.
  Region picture;
  /// For a tile.
  const Tileset* tileset = nullptr;
  bool animated = false;
  /// It can go straight into a draw list: it has a texture, which is no render target, and doesn't move.
  bool plain = false;

  [[nodiscard]] Art recut(const Rect& source) const;
};

/// Finds the art that a name and a frame stand for, loading assets as they are wanted, and remembers it until they
/// change.
class Gallery {
 public:
  Gallery(Assets& assets, Atlas& atlas) : assets_(assets), atlas_(atlas) {}

  /// Call it before each use, once the atlas is refreshed.
  void begin(double seconds);

  /// It lasts until the next call.
  const Art& find(AssetId image, int frame = 0, AssetId frame_name = {}) {
    const u64 key = image.key + static_cast<u64>(frame) * 0x9e3779b97f4a7c15 + frame_name.key * 3 + 1;
    const Recent& recent = recent_[recent_index(key)];
    return recent.key == key ? *recent.art : look_up(key, image, frame, frame_name);
  }
  /// As `find`, but an animated tile gives the one that shows now.
  const Art& shown(AssetId image, int frame, AssetId frame_name = {});

  /// Null, and on its way if it can be, until it has loaded.
  template <class T>
  const T* asset(AssetId name) {
    if (!assets_.is_loaded(name)) assets_.request(name);
    return assets_.find<T>(name).get();
  }
  [[nodiscard]] std::string name_of(AssetId named) const { return asset_name(assets_, named); }
  [[nodiscard]] Assets& assets() const { return assets_; }

 private:
  static inline const Art nothing{};
  struct Recent {
    u64 key = 0;
    const Art* art = &nothing;
  };

  static std::size_t recent_index(u64 key) { return (key * 0xff51afd7ed558ccd) >> 54; }
  [[gnu::cold]] const Art& look_up(u64 key, AssetId image, int frame, AssetId frame_name);
  Art frame_of(const Sheet& sheet, AssetId image, int frame, AssetId frame_name);
  Art tile_of(const TileMap& map, AssetId name, Cell cell);

  Assets& assets_;
  Atlas& atlas_;
  u64 revision_ = 0;
  double seconds_ = 0;
  std::unordered_map<u64, Art> known_;
  std::array<Recent, 1024> recent_;
  Art loading_;
};

}  // namespace reprise::detail
