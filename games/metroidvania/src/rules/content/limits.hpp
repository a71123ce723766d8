#pragma once

namespace metroidvania::authoring {

inline constexpr int most_file_bytes = 16 << 20;
/// In tiles.
inline constexpr int longest_map_side = 512;
inline constexpr int furthest_on_atlas = 10'000;
inline constexpr int most_objects_in_map = 2'000;
inline constexpr int most_entries_in_list = 1'000;
/// In bytes.
inline constexpr int longest_id = 31;
inline constexpr int longest_sign = 95;
inline constexpr int longest_name = 100;
inline constexpr int longest_text = 2'000;

}  // namespace metroidvania::authoring
