#include "import/references.hpp"

#include <algorithm>
#include <filesystem>

namespace reprise::importing {

std::string path_from(const std::string& file, std::string written) {
  std::ranges::replace(written, '\\', '/');
  if (written.find("://") != std::string::npos || written.starts_with("//")) {
    throw BadInput("It is on a network, and nothing is fetched from one. Copy it into the game's folder.");
  }
  return (std::filesystem::path(file).parent_path() / written).lexically_normal().generic_string();
}

Picture Pictures::load(const std::string& file, std::string_view place, const std::string& written,
                       std::optional<Color> key) {
  Picture picture{written};
  try {
    const std::string path = path_from(file, written);
    picture.name = key ? fmt::format("{}#{:02x}{:02x}{:02x}", path, key->r, key->g, key->b) : path;
    if (const auto known = loaded_.find(picture.name); known != loaded_.end()) return known->second;
    Image image = decode_image(loading_.read_look(path), pixels_);
    if (key) std::ranges::replace(image.pixels, *key, transparent);
    picture.image = std::make_shared<const Image>(std::move(image));
  } catch (const Error& error) {
    loading_.warn(fmt::format("{}: {}: The picture '{}' can't be used, so a placeholder is drawn. {}", file, place,
                              written, error.what()));
  }
  return loaded_[picture.name] = picture;
}

}  // namespace reprise::importing
