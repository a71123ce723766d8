#pragma once

// The files that an editor's file names.

#include <map>
#include <optional>

#include <reprise/content/image.hpp>
#include <reprise/content/loading.hpp>

namespace reprise::importing {

/// Resolves a path written in `file`, with either kind of slash. Throws BadInput for an address on a network.
std::string path_from(const std::string& file, std::string written);

/// Reads each of an asset's pictures once.
class Pictures {
 public:
  /// Over all of one asset's pictures.
  static constexpr std::size_t most_pixels = std::size_t{1} << 28;

  explicit Pictures(Loading& loading) : loading_(loading) {}

  /// The one that `place` in `file` names. If it can't be read, that is a warning and it has no image. Pixels of the
  /// colour `key` become transparent.
  Picture load(const std::string& file, std::string_view place, const std::string& written,
               std::optional<Color> key = {});

 private:
  Loading& loading_;
  std::map<std::string, Picture> loaded_;
  std::size_t pixels_ = 0;
};

/// Adds its pixels to an asset's count, even if it turns out damaged, since finding that out can take as long. Throws
/// BadInput, before making room for it, when the count would pass Pictures::most_pixels.
Image decode_image(ByteSpan file, std::size_t& asset_pixels);

}  // namespace reprise::importing
