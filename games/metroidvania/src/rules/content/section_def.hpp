#pragma once

// One map, as plain data. sections.md has the convention that it is written in. Places are in pixels from the map's
// top left corner, and a point is where feet stand.

#include <algorithm>
#include <string>
#include <vector>

#include "rules/basics.hpp"
#include "rules/world/progression.hpp"

namespace metroidvania {

/// Of a section, an object in a map, or an entry in the catalogue.
using Id = String<31>;

enum class Area : u8 { transit, floodworks, spire };

struct ArrivalDef {
  Id id;
  Vec2 feet{};
  int facing = 1;
};

struct ExitDef {
  Id id;
  Rect area{};
  Id to_section;
  Id to_exit;
  /// In its own section: where someone who comes in by this exit lands.
  Id arrival;
  /// It is on the map only once the hero has gone through it.
  bool secret = false;
  /// What it takes to get to it from the rest of its section. Until then the map shows it as blocked.
  Skill needs = Skill::basic;
  /// The shortcut that must be open first, if any.
  Id shut_by;
};

struct SpawnDef {
  Id id;
  Id archetype;
  Vec2 feet{};
  /// With none, it is there from the start.
  Id encounter;
  int wave = 1;
};

struct EncounterDef {
  Id id;
  /// Walking in begins the first wave.
  Rect area{};
  /// A reward that is given when it is cleared, after which it never happens again.
  Id reward;
};

/// A checkpoint is taken by walking past it. A terminal is one too, and opens the shop, saves and travel.
struct CheckpointDef {
  Id id;
  Vec2 feet{};
  bool terminal = false;
  /// Of a terminal: the shop that it offers, if any.
  Id shop;
};

struct AnchorDef {
  Vec2 at{};
  /// Above 0, it is on for this long, and then off for as long.
  float blink_seconds = 0;
};

enum class MechanismKind : u8 {
  /// Ground that goes to and fro by `vector`, at `speed`.
  platform,
  /// One-way ground that is there for `seconds` and gone for as long, starting `delay` late.
  flicker,
  /// Solid until the shortcut or the reward `link` is had.
  gate,
  /// Solid only while the encounter `link` is under way.
  shutter,
  /// Using it opens the shortcut `link` for good.
  lever,
  /// Solid until it is struck, which reveals the secret `link` for good.
  breakable,
  /// Touching it wounds, and puts the hero back on the last safe ground.
  hazard,
  /// Adds `vector` to the hero's velocity while the feet are in it.
  current,
  /// Throws a hero who comes down on it, at the velocity `vector`.
  spring,
};

struct MechanismDef {
  MechanismKind kind{};
  Rect area{};
  Id link;
  Vec2 vector{};
  float speed = 0;
  float seconds = 0;
  float delay = 0;
  bool one_way = false;
};

/// A collectible, whose `id` is its reward's; or a character, whose `id` is its entry's.
struct PlacedId {
  Id id;
  Vec2 feet{};
};

struct SignDef {
  Vec2 at{};
  std::string text;
};

struct PropDef {
  Vec2 feet{};
  int variant = 0;
};

struct SurveyCellDef {
  Id id;
  Rect area{};
};

enum class HintMode : u8 { shaft, corridor, arena };

struct CameraRegionDef {
  Rect area{};
  /// Otherwise it bounds the view while the hero is in it.
  bool is_hint = false;
  HintMode mode{};
  float look_ahead = 0;
};

struct AudioRegionDef {
  Rect area{};
  Id music;
  Id ambience;
};

/// A solid that is turned, and so isn't on the grid. `angle` is about its middle.
struct TurnedSolid {
  Rect box{};
  float angle = 0;
};

struct SectionDef {
  [[nodiscard]] Rect bounds() const { return {{}, Vec2(size) * tile_size}; }
  [[nodiscard]] TileShape shape_at(IVec2 cell) const {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    return inside ? shapes[cell.y * size.x + cell.x] : TileShape::empty;
  }

  /// Also the name of its TileMap among the assets.
  Id id;
  std::string name;
  Area area{};
  /// In tiles: its top left corner on the full map, and its size.
  IVec2 atlas{};
  IVec2 size{};
  /// The collision layers, cell by cell, in rows.
  std::vector<TileShape> shapes;
  std::vector<TurnedSolid> turned;

  std::vector<ArrivalDef> arrivals;
  std::vector<ExitDef> exits;
  std::vector<SpawnDef> spawns;
  std::vector<EncounterDef> encounters;
  std::vector<CheckpointDef> checkpoints;
  std::vector<AnchorDef> anchors;
  std::vector<MechanismDef> mechanisms;
  std::vector<PlacedId> collectibles;
  std::vector<PlacedId> characters;
  std::vector<SignDef> signs;
  std::vector<PropDef> props;
  std::vector<SurveyCellDef> survey;
  std::vector<CameraRegionDef> camera_regions;
  std::vector<AudioRegionDef> audio_regions;
};

/// The item with that id, or null.
template <class Items>
auto find_id(Items& items, std::string_view id) -> decltype(&*items.begin()) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace metroidvania
