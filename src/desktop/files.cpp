#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <string>
#include <system_error>

#include <reprise/desktop/files.hpp>

#include "desktop/system.hpp"

namespace reprise {

void write_png(const Image& image, const std::filesystem::path& path) {
  if (image.width < 1 || image.height < 1 ||
      image.pixels.size() != static_cast<std::size_t>(image.width) * image.height) {
    fail("Can't write {}: the picture is {} by {} and holds {} pixels. Give it a size with Image(width, height).",
         path.string(), image.width, image.height, image.pixels.size());
  }
  std::ofstream file(path, std::ios::binary);
  const auto write = [](void* to, void* bytes, int count) {
    static_cast<std::ofstream*>(to)->write(static_cast<const char*>(bytes), count);
  };
  const bool encoded =
      file && stbi_write_png_to_func(write, &file, image.width, image.height, 4, image.pixels.data(), 0) != 0;
  if (encoded) file.close();
  if (!encoded || !file) {
    const std::string cause = std::generic_category().message(errno);
    fail("Can't write {}: {}. Choose a file in a folder that exists, is writable and has room.", path.string(), cause);
  }
}

std::filesystem::path user_data_folder(std::string_view game_name) {
  if (game_name.empty() || game_name == "." || game_name == ".." || game_name.find('/') != std::string_view::npos) {
    fail("'{}' can't name a game's data folder. Use a plain name with no slash, such as 'dungeon'.", game_name);
  }
  const std::filesystem::path home = detail::user_data_home();
  return (home.empty() ? ".reprise" : home / "reprise") / game_name;
}

}  // namespace reprise
