#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include <reprise/core/name.hpp>
#include <reprise/draw/instance.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

class Assets;
class Typeface;

namespace detail {
class Font;
}

/// A part of a picture, ready to draw. Its own pixels start at its top left, with y down.
struct Cutout {
  /// Null when there is nothing to draw.
  const Texture* texture = nullptr;
  /// The centre and half size of its texels.
  Vec4 texels{};
  /// From those, about their centre, to its own pixels. They may be turned, or fill only a part of it.
  Affine to_pixels;
  Vec2 size{};
  u8 page = 0;
  bool turned = false;
};

/// Where a picture lies in a texture. It has none while the picture is loading.
struct Region {
  /// `source` is in its own pixels, and an empty one means all of it. A placeholder stretches to stand for any part.
  [[nodiscard]] Cutout cut(const Rect& source = {}) const;

  Texture* texture = nullptr;
  int patch = 0;
  int page = 0;
  IVec2 corner{};
  IVec2 size{};
  bool is_placeholder = false;
};

/// The pictures and glyphs that canvases draw. They share the pages of one texture, so mixing them costs no draw calls.
class Atlas {
 public:
  /// A picture larger than a page gets a texture of its own.
  static constexpr int page_size = 2048;
  static constexpr int most_pages = 64;

  /// It takes pictures, fonts and shaders from `assets` as they are first drawn, loading them if need be.
  explicit Atlas(Assets* assets = nullptr);
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;
  ~Atlas();

  /// Adds or replaces a picture.
  void put(AssetId name, const Image& image);
  /// The named picture, or a magenta chequer when there is none.
  const Region& find(AssetId name);
  const Region& find(const Picture& picture);
  /// Makes a picture that views can draw into, or changes its size.
  const Texture& target(AssetId name, IVec2 size);
  /// Forgets every target but these. Call it between frames.
  void keep_targets(std::span<const Texture* const> kept);
  /// Follows the assets that have been replaced or unloaded, and frees the room that they took. Call it between frames.
  void refresh();
  /// Changes whenever a name may have come to mean another Region.
  [[nodiscard]] u64 revision() const { return revision_; }

  /// Finds room for texels that need no name, and keeps them as they are.
  Region add(Image texels);
  detail::Font& font(Weight weight, AssetId name = {});
  /// Null until it has loaded.
  const Shader* shader(AssetId name);

 private:
  struct Shelf {
    int page = 0;
    int top = 0;
    int height = 0;
    int used = 0;
    int pictures = 0;
  };

  struct Held {
    std::weak_ptr<const Image> image;
    /// Shared by those with the same name and pixels, as when many maps use one tileset.
    std::shared_ptr<Region> region;
  };
  struct OwnFont {
    std::shared_ptr<const Typeface> typeface;
    std::unique_ptr<detail::Font> font;
  };

  Shelf& shelf_for(IVec2 size);
  Shelf& shelf_of(const Region& region);
  Region add_picture(AssetId name, const Image& image);
  void release(const Region& region);
  const Region& placeholder();
  /// Null until it has loaded.
  detail::Font* own_font(AssetId name);
  /// The asset, if it is there or loads at once.
  template <class T>
  std::shared_ptr<const T> fetch(AssetId name, bool* on_its_way = nullptr);

  Assets* assets_;
  u64 assets_revision_ = 0;
  u64 revision_ = 0;
  std::shared_ptr<Texture> shared_;
  std::vector<std::shared_ptr<Texture>> large_;
  std::vector<Shelf> shelves_;
  std::unordered_map<u64, Region> named_;
  std::unordered_map<u64, std::weak_ptr<const Image>> fetched_;
  std::unordered_map<const Image*, Held> held_;
  std::unordered_map<u64, std::shared_ptr<Texture>> targets_;
  std::unordered_map<u64, OwnFont> own_fonts_;
  std::unordered_map<u64, Shader> shaders_;
  /// The last frame may still draw these, so `refresh` releases them.
  std::vector<Region> retired_;
  /// Gaps in shelves, each for a picture of just that size; and patches that hold nothing.
  std::vector<Region> gaps_;
  std::vector<int> spare_patches_;
  Region placeholder_;
  Region loading_;
  std::array<std::unique_ptr<detail::Font>, 2> fonts_;
};

}  // namespace reprise
