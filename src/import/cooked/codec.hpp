#pragma once

// A cooked asset is the digest of its editor's files, and then its members in order. Each struct begins with how many
// it has, so a member may be added at the end of one without a new version of the bundle. Pictures stay files.

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <map>
#include <set>

#include <reprise/core/world.hpp>
#include <reprise/import/importers.hpp>

#include "import/references.hpp"

namespace reprise::importing {

/// Its entry in a bundle: "level.tmx:tiled".
inline std::string cooked_name(const std::string& path, std::string_view type) {
  return fmt::format("{}:{}", path, type);
}

enum class PictureForm : u8 { none, earlier, file, keyed_file, pixels };

/// "#rrggbb" after a picture's path names the colour that is transparent.
inline constexpr std::size_t color_key_length = 7;
inline constexpr float loudest_sample = 32767;

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> || detail::OneOf<T, Vec2, IVec2, Rect, Color, Cell>;

class Cooker {
 public:
  Cooker(Bytes& bytes, const Loading& loading)
      : writer_(bytes), files_(loading.files().begin(), loading.files().end()) {
    writer_.key(loading.digest());
  }

  template <class T>
  void put(const T& value) {
    if constexpr (std::is_same_v<T, std::size_t>) {
      writer_.whole(value);
    } else if constexpr (Plain<T>) {
      writer_.raw(&value, sizeof value);
    } else {
      detail::with_members(value, [this](const auto&... members) {
        writer_.whole(sizeof...(members));
        (put(members), ...);
      });
    }
  }
  template <class T>
  void put(const std::vector<T>& items) {
    writer_.whole(items.size());
    for (const T& item : items) put(item);
  }
  void put(const std::string& text) { writer_.text(text); }

  void put(const Sound& sound) {
    put(sound.frames_per_second);
    put(sound.channels);
    writer_.block(sound.ogg);
    writer_.whole(sound.samples.size());
    for (const float sample : sound.samples) put(static_cast<i16>(std::round(clamp(sample, -1, 1) * loudest_sample)));
  }

  void put(const TileGrid& grid) {
    std::size_t count = 0;
    grid.each([&](IVec2, Cell) { ++count; });
    writer_.whole(count);
    IVec2 last{};
    grid.each([&](IVec2 place, Cell cell) {
      writer_.signed_whole(place.x - last.x);
      writer_.signed_whole(place.y - last.y);
      writer_.whole(cell.bits);
      last = place;
    });
  }

  void put(const Picture& picture) {
    put(picture.name);
    if (!picture.image) return put(PictureForm::none);
    if (!seen_.insert(picture.name).second) return put(PictureForm::earlier);
    for (const PictureForm form : {PictureForm::file, PictureForm::keyed_file}) {
      const std::string path =
          picture.name.substr(0, picture.name.size() - (form == PictureForm::file ? 0 : color_key_length));
      if (!files_.contains(path)) continue;
      pictures.insert(path);
      return put(form);
    }
    put(PictureForm::pixels);
    put(IVec2(picture.image->width, picture.image->height));
    writer_.raw(picture.image->pixels.data(), picture.image->pixels.size() * sizeof(Color));
  }

  /// The files that the bundle needs beside it.
  std::set<std::string> pictures;

 private:
  ByteWriter writer_;
  std::set<std::string> files_;
  std::set<std::string> seen_;
};

class CookedReader {
 public:
  CookedReader(ByteSpan bytes, Loading& loading) : reader_(bytes), loading_(loading) {
    loading.add_to_digest(reader_.key());
  }

  template <class T>
  void take(T& value) {
    if constexpr (std::is_same_v<T, std::size_t>) {
      value = static_cast<T>(reader_.whole());
    } else if constexpr (std::is_same_v<T, bool>) {
      value = reader_.byte() != 0;
    } else if constexpr (Plain<T>) {
      reader_.raw(&value, sizeof value);
    } else {
      detail::with_members(value, [this](auto&... members) {
        const u64 count = reader_.whole();
        if (count > sizeof...(members)) throw BadInput("A later Reprise packed it. Update the game.");
        u64 index = 0;
        ((index++ < count ? take(members) : void()), ...);
      });
    }
  }
  template <class T>
  void take(std::vector<T>& items) {
    for (std::size_t left = reader_.count(); left > 0; --left) take(items.emplace_back());
  }
  void take(std::string& text) { text = reader_.text(); }

  void take(Sound& sound) {
    take(sound.frames_per_second);
    take(sound.channels);
    const ByteSpan ogg = reader_.block();
    sound.ogg.assign(ogg.begin(), ogg.end());
    sound.samples.resize(reader_.count());
    for (float& sample : sound.samples) sample = static_cast<float>(next<i16>()) / loudest_sample;
  }

  void take(TileGrid& grid) {
    IVec2 place{};
    for (std::size_t left = reader_.count(); left > 0; --left) {
      for (const int axis : {0, 1}) {
        place[axis] += static_cast<int>(std::clamp<i64>(reader_.signed_whole(), -(1 << 30), 1 << 30));
      }
      grid.set(place, {static_cast<u32>(reader_.whole())});
    }
  }

  void take(Picture& picture) {
    take(picture.name);
    const auto form = next<PictureForm>();
    if (form == PictureForm::none) return;
    std::shared_ptr<const Image>& image = images_[picture.name];
    if (form != PictureForm::earlier) image = std::make_shared<const Image>(image_of(picture.name, form));
    picture.image = image;
  }

 private:
  template <class T>
  T next() {
    T value{};
    take(value);
    return value;
  }

  Image image_of(const std::string& name, PictureForm form) {
    if (form == PictureForm::file) return decode_image(loading_.read_look(name), pixels_);
    if (form == PictureForm::keyed_file && name.size() > color_key_length) {
      const std::size_t end = name.size() - color_key_length;
      Image image = image_of(name.substr(0, end), PictureForm::file);
      std::ranges::replace(image.pixels, color_key_of(std::string_view(name).substr(end)), transparent);
      return image;
    }
    const IVec2 size = clamp(next<IVec2>(), 1, Image::longest_side);
    const ByteSpan pixels = reader_.take(sizeof(Color) * size.x * size.y);
    Image image(size.x, size.y);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.data(), pixels.size());
    return image;
  }

  static Color color_key_of(std::string_view text) {
    u32 bits = 0;
    std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16);
    return {static_cast<u8>(bits >> 16), static_cast<u8>(bits >> 8), static_cast<u8>(bits)};
  }

  ByteReader reader_;
  Loading& loading_;
  std::map<std::string, std::shared_ptr<const Image>> images_;
  std::size_t pixels_ = 0;
};

/// The loader for a type that `reprise pack` cooks.
template <class Asset>
Asset load_cooked(Loading& loading, std::string_view type) {
  const Bytes bytes = loading.read_look(cooked_name(loading.path(), type));
  Asset asset;
  CookedReader(bytes, loading).take(asset);
  return asset;
}

}  // namespace reprise::importing
