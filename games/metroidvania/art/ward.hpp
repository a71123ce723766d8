#pragma once

#include <filesystem>

namespace metroidvania::art {

/// Each tile's origin is its top left. "solid_N" has its open sides in N's bits: 1 top, 2 right, 4 bottom, 8 left.
void write_tiles(const std::filesystem::path& folder);
void write_devices(const std::filesystem::path& folder);
void write_props(const std::filesystem::path& folder);
void write_flood_props(const std::filesystem::path& folder);
void write_spire_props(const std::filesystem::path& folder);
void write_hangings(const std::filesystem::path& folder);
void write_people(const std::filesystem::path& folder);
void write_pickups(const std::filesystem::path& folder);
void write_works(const std::filesystem::path& folder);
void write_skyline(const std::filesystem::path& folder);
/// These pictures tile both ways.
void write_flood_backdrop(const std::filesystem::path& folder);
void write_spire_backdrop(const std::filesystem::path& folder);

}  // namespace metroidvania::art
