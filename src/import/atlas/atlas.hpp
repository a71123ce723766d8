#pragma once

#include <reprise/content/sheet.hpp>

#include "import/json.hpp"
#include "import/references.hpp"

namespace reprise::importing::atlas {

// Each is over all the files of a multipack.
inline constexpr std::size_t most_frames = std::size_t{1} << 18;
inline constexpr std::size_t most_clip_frames = std::size_t{1} << 22;
inline constexpr std::size_t most_pictures = 1024;

/// The sheet so far.
struct Reading {
  explicit Reading(Loading& from) : loading(from), pictures(from) {}

  Loading& loading;
  Pictures pictures;
  Sheet sheet;
  std::size_t clip_frames = 0;
};

/// As `parse_json`, but an object of "frames" becomes a list in the file's order, with each key as a "filename". So
/// frames of one name are all kept.
Json parse_listing_frames(const std::string& file, std::string_view text);

/// The picture that `page` names, or else one beside `file` that it is likely to have become. Only a file's one page
/// may take the file's own name.
Picture find_picture(Reading& reading, const std::string& file, const Members& page, bool only_page);

/// Adds the "frames" of `page`, as parts of the sheet's last picture.
void read_frames(Reading& reading, const Members& page);
void read_slices(Sheet& sheet, const Members& meta);

/// Aseprite's, which count the frames read so far.
void read_tags(Reading& reading, const Members& meta);
/// Pixi's, which name frames from any of the files.
void read_animations(Reading& reading, std::span<const Members> files);

}  // namespace reprise::importing::atlas
