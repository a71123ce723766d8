#pragma once

#include <array>
#include <functional>
#include <memory>
#include <unordered_map>

#include <reprise/core/name.hpp>
#include <reprise/draw/instance.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

namespace detail {
class Font;
}

/// Where a picture lies in a texture.
struct Region {
  /// What lies inside it of `source`, in its own pixels, or all of it when nothing does.
  [[nodiscard]] Rect part(const Rect& source) const {
    const Rect inside{max(source.min, 0.f), min(source.max, Vec2(size))};
    return inside.size().x > 0 && inside.size().y > 0 ? inside : Rect{{0, 0}, Vec2(size)};
  }

  Texture* texture = nullptr;
  int patch = 0;
  int page = 0;
  IVec2 corner{};
  IVec2 size{};
};

/// The pictures and glyphs that canvases draw. They share the pages of one texture, so mixing them costs no draw calls.
class Atlas {
 public:
  /// A picture larger than a page gets a texture of its own.
  static constexpr int page_size = 2048;
  static constexpr int most_pages = 64;
  static constexpr int largest_picture = 16384;

  /// Gives the picture with a name, or null.
  using Source = std::function<const Image*(AssetId)>;

  /// `source` is asked for each picture that is drawn before it was `put`.
  explicit Atlas(Source source = {});
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;
  ~Atlas();

  /// Adds or replaces a picture. One of the same size takes the old one's place; otherwise that place stays unused.
  void put(AssetId name, const Image& image);
  /// The named picture, or a magenta chequer when there is none.
  const Region& find(AssetId name);

  /// Finds room for texels that need no name, and keeps them as they are.
  Region add(Image texels);
  detail::Font& font(Weight weight);

 private:
  struct Shelf {
    int page = 0;
    int top = 0;
    int height = 0;
    int used = 0;
  };

  Shelf& shelf_for(IVec2 size);

  Source source_;
  std::shared_ptr<Texture> shared_;
  std::vector<std::shared_ptr<Texture>> large_;
  std::vector<Shelf> shelves_;
  std::unordered_map<u64, Region> named_;
  Region placeholder_;
  std::array<std::unique_ptr<detail::Font>, 2> fonts_;
};

}  // namespace reprise
