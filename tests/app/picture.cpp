#include "app/picture.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <algorithm>

namespace reprise::test {

Image decode_png(const std::string& file) {
  int width = 0, height = 0;
  u8* pixels = stbi_load_from_memory(reinterpret_cast<const u8*>(file.data()), static_cast<int>(file.size()), &width,
                                     &height, nullptr, 4);
  if (pixels == nullptr) return {};
  Image image(width, height);
  std::copy_n(pixels, image.pixels.size() * 4, reinterpret_cast<u8*>(image.pixels.data()));
  stbi_image_free(pixels);
  return image;
}

}  // namespace reprise::test
