#pragma once

// What the maps point out. Places on the atlas are in tiles.

#include "look/menus/icons.hpp"
#include "rules/run/run.hpp"

namespace metroidvania {

/// Later ones are drawn in front.
enum class MarkKind : u8 { passage, way_on, blocked, checkpoint, terminal, errand, objective, hero };

struct MapMark {
  MarkKind kind{};
  Vec2 at{};
  std::string title;
  std::string note;
  /// Of an exit: the way out, and where it comes out if that is known.
  Vec2 heading{1, 0};
  std::optional<Vec2> far_end;
  /// Of a checkpoint or a terminal.
  Id id;
};

inline Vec2 on_atlas(const SectionDef& section, Vec2 pixels) { return Vec2(section.atlas) + pixels / tile_size; }
Vec2 hero_on_atlas(const World& world);

/// Only what the run knows of, in the order of their kinds.
std::vector<MapMark> marks_of(const World& world);

Icon icon_of(MarkKind kind);
Color color_of(MarkKind kind);

}  // namespace metroidvania
