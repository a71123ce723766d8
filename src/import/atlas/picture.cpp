#include <reprise/core/error.hpp>

#include "import/atlas/atlas.hpp"

namespace reprise::importing::atlas {
namespace {

std::string file_name(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

bool is_absolute(const std::string& path) {
  return path.starts_with('/') || path.starts_with('\\') || path.find(':') != std::string::npos;
}

bool is_there(Loading& loading, const std::string& file, const std::string& written) {
  try {
    return !written.empty() && !loading.read_look(path_from(file, written)).empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Picture find_picture(Reading& reading, const std::string& file, const Members& page, bool only_page) {
  std::string written = page.text("image");
  // TexturePacker can add a query, to get past a browser's cache.
  written.resize(std::min(written.find('?'), written.size()));
  const auto load = [&](const std::string& path) { return reading.pictures.load(file, "\"image\"", path); };
  if (!is_absolute(written) && is_there(reading.loading, file, written)) return load(written);

  const std::string own_name = file_name(file), namesake = own_name.substr(0, own_name.rfind('.')) + ".png";
  for (const std::string& beside : {file_name(written), only_page ? namesake : std::string()}) {
    if (beside == written || !is_there(reading.loading, file, beside)) continue;
    const std::string cause = written.empty()        ? "It names no picture"
                              : is_absolute(written) ? fmt::format("The picture '{}' has an absolute path", written)
                                                     : fmt::format("The picture '{}' isn't there", written);
    page.warn(fmt::format("{0}, so '{1}' beside this file is used. Set \"image\" to \"{1}\".", cause, beside));
    return load(beside);
  }
  return load(written.empty() ? namesake : written);
}

}  // namespace reprise::importing::atlas
