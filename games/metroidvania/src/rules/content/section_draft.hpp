#pragma once

// What the steps of `parse_section` share.

#include <span>

#include "rules/content/object_reader.hpp"
#include "rules/content/section_parser.hpp"

namespace metroidvania::authoring {

struct SectionDraft {
  SectionDef section;
  int metadata_points = 0;
  bool is_on_atlas = false;
  /// For each cell with collision, the index in `colliders` of the object that gave it.
  std::vector<int> owners;
  /// Their places, for diagnostics.
  std::vector<std::string> colliders;
};

struct ObjectClass {
  std::string_view layer;
  std::string_view name;
  void (*read)(ObjectReader& object, SectionDraft& draft);
};

/// The convention's table. An object of no known class is taken for the first of its layer.
std::span<const ObjectClass> object_classes();

void read_solid(ObjectReader& object, SectionDraft& draft);
void read_slope(ObjectReader& object, SectionDraft& draft);
void read_one_way(ObjectReader& object, SectionDraft& draft);
bool is_in_turned_solid(const SectionDef& section, Vec2 point);

/// Collision against the tiles of the layer "structure", both ways.
void check_structure(const TileMap& map, const SectionDraft& draft, const Reporter& report);
/// That its ids are unique, that its objects name each other rightly, and that there is room where bodies stand.
void check_section(const SectionDef& section, const Reporter& report);

}  // namespace metroidvania::authoring
