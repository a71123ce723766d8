#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#include <stb_image.h>

#include <climits>
#include <cstring>

#include <reprise/import/importers.hpp>

#include "import/references.hpp"

namespace reprise {

Image importing::decode_image(ByteSpan file, std::size_t& asset_pixels) {
  const int length = static_cast<int>(std::min<std::size_t>(file.size(), INT_MAX));
  int width = 0, height = 0;
  if (stbi_info_from_memory(file.data(), length, &width, &height, nullptr) == 0) {
    throw BadInput("It isn't a PNG, JPEG, BMP, TGA or GIF. Export it as a PNG.");
  }
  // A BMP that is stored from the top gives a negative height.
  const i64 rows = std::abs(i64{height});
  if (std::min<i64>(width, rows) < 1 || std::max<i64>(width, rows) > Image::longest_side ||
      static_cast<std::size_t>(width * rows) > Pictures::most_pixels - asset_pixels) {
    throw BadInput(
        fmt::format("It is {} by {} pixels. Keep each side from 1 to {}, and an asset's pictures to {} pixels.", width,
                    rows, Image::longest_side, Pictures::most_pixels));
  }
  asset_pixels += static_cast<std::size_t>(width * rows);
  const std::unique_ptr<u8, void (*)(void*)> pixels(
      stbi_load_from_memory(file.data(), length, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels) throw BadInput("It is damaged or cut short. Export it again.");
  Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

Image import_image(Loading& loading) {
  std::size_t pixels = 0;
  return importing::decode_image(loading.read(loading.path()), pixels);
}

}  // namespace reprise
