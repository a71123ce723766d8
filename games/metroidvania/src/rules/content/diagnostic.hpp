#pragma once

#include <string>
#include <vector>

#include "rules/content/section_def.hpp"

namespace metroidvania::authoring {

/// Each one's name is its code, which scripts may rely on. sections.md says what they mean.
enum class Fault : u8 {
  unreadable_file,
  not_json,
  damaged_map,
  too_large,

  infinite_map,
  chunked_layer,
  xml_tileset,
  wrong_orientation,
  wrong_tile_size,
  unknown_tile,

  group_layer,
  unknown_layer,
  duplicate_layer,
  wrong_layer_kind,
  shifted_layer,
  missing_metadata,
  duplicate_metadata,
  wrong_section_id,

  wrong_class,
  wrong_shape,
  rotated_object,
  missing_property,
  unknown_property,
  wrong_type,
  out_of_range,
  missing_id,
  bad_id,
  duplicate_id,
  silent_region,

  off_grid,
  bad_slope,
  thick_one_way,
  collision_without_tile,
  tile_without_collision,
  wrong_collision,
  outside_map,
  inside_solid,
  arrival_in_exit,

  unknown_arrival,
  unknown_encounter,
  unknown_link,
  unknown_archetype,
  unknown_entry,

  unknown_section,
  unknown_exit,
  one_sided_exit,
  atlas_overlap,
  missing_start,
  unreachable_section,

  wrong_version,
  bad_entry,
  missing_main_quest,
};

struct Diagnostic {
  [[nodiscard]] std::string_view code() const;
  /// "FILE: PLACE: PROBLEM REPLACEMENT [CODE]"
  [[nodiscard]] std::string line() const;

  Fault fault{};
  std::string file;
  /// The layer, object, entry or field.
  std::string place;
  std::string problem;
  /// What to do instead.
  std::string replacement;
};

using Diagnostics = std::vector<Diagnostic>;

/// Notes what is wrong at one place in a file.
struct Reporter {
  void operator()(Fault fault, std::string problem, std::string replacement) const;
  [[nodiscard]] Reporter at(std::string other) const { return {found, file, std::move(other)}; }
  /// At "KIND 'NAME'".
  [[nodiscard]] Reporter at(std::string_view kind, std::string_view name) const;
  /// At "KIND at X, Y", for what has no name.
  [[nodiscard]] Reporter at(std::string_view kind, Vec2 point) const;
  /// At one of this place's properties or fields.
  [[nodiscard]] Reporter field(std::string_view name) const;

  /// Null to note nothing.
  Diagnostics* found = nullptr;
  std::string file;
  std::string place;
};

/// In quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// Each of these reports what it finds, and says whether the value is good.
bool check_id(const Reporter& report, std::string_view id);
bool check_range(const Reporter& report, double value, double least, double most);
bool check_length(const Reporter& report, std::string_view text, int most);

}  // namespace metroidvania::authoring
