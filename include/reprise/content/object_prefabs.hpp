#pragma once

// Turns the objects placed in an editor into entities.

#include <reprise/content/any_prefab.hpp>
#include <reprise/content/assets.hpp>
#include <reprise/content/tile_map.hpp>

namespace reprise {

/// An object as a prefab's function sees it. Lengths and angles are the world's own: metres with y up, unless its
/// space is Space::pixels2d.
struct PlacedObject {
  /// Reads a property as it would be read into a field, and keeps it from setting one. It can't give an Entity.
  template <class T>
  [[nodiscard]] T take(std::string_view name, T fallback = {}) const {
    read(name, type_of<T>(), &fallback);
    return fallback;
  }

  /// As the editor saved them, in pixels.
  const MapObject& object;
  const MapLayer& layer;
  const MapLevel& level;

  /// Where its Transform lands.
  Vec2 position{};
  float angle = 0;
  Vec2 size{};
  /// From `position`, before it is turned: the middle of its box, and the points of a polygon or a polyline.
  Vec2 center{};
  std::vector<Vec2> points;

  std::function<void(std::string_view name, const Type& type, void* value)> read;
};

/// In place of a prefab: objects of this type make no entity.
inline constexpr struct NoPrefab {
} no_prefab;

/// What the objects of one type become.
struct ObjectPrefab {
  /// `source` is a Prefab, an AnyPrefab, a function from `const PlacedObject&` or `const MapObject&` to either, the
  /// name of a JSON prefab among the rule assets, or `no_prefab`.
  template <class Source>
  ObjectPrefab(std::string object_type, Source source) : type(std::move(object_type)) {
    if constexpr (std::is_convertible_v<Source, std::string_view>) {
      asset = source;
    } else if constexpr (std::is_convertible_v<Source, AnyPrefab>) {
      make = [source = std::move(source)](const PlacedObject&) { return source; };
    } else if constexpr (std::is_invocable_r_v<AnyPrefab, const Source&, const PlacedObject&>) {
      make = std::move(source);
    } else if constexpr (std::is_invocable_r_v<AnyPrefab, const Source&, const MapObject&>) {
      make = [source = std::move(source)](const PlacedObject& placed) { return source(placed.object); };
    } else {
      static_assert(std::is_same_v<Source, NoPrefab>,
                    "Give Prefab(components...), a function from const PlacedObject& that returns one and isn't "
                    "mutable, a JSON prefab's asset name, or no_prefab.");
    }
  }

  std::string type;
  std::function<AnyPrefab(const PlacedObject&)> make;
  std::string asset;
};

/// Where a type appears twice, the later one wins.
using ObjectPrefabs = std::vector<ObjectPrefab>;

struct SpawnOptions {
  enum class Anchor : u8 { center, pivot };

  /// That level, at its own origin. With none, every level of the first world, each at its place.
  std::string level;
  /// Takes the entities as its children. Positions and points are then relative to it.
  Entity parent;
  /// The same as Render2D's. It has no effect in Space::pixels2d.
  float pixels_per_metre = 32;
  /// Where each Transform lands: on the middle of the object's box, or on its pivot in the editor.
  Anchor anchor = Anchor::center;
  /// Properties that set no field, on purpose: "note" on any object, or "Door.note" on one type.
  std::vector<std::string> ignored_properties;
  /// What errors call the map. An asset has its own name.
  std::string map_name;
};

/// Spawns an entity for each object that has a type, and returns them in the order of the levels, layers and objects.
/// If anything is wrong it spawns nothing, and throws one BadInput that lists it all.
std::vector<Entity> spawn_objects(World& world, const RuleAssets& assets, Name map, const ObjectPrefabs& prefabs,
                                  SpawnOptions options = {});
/// For a map that is no asset. `assets` is needed only where `prefabs` names some.
std::vector<Entity> spawn_objects(World& world, const TileMap& map, const ObjectPrefabs& prefabs,
                                  const SpawnOptions& options = {}, const RuleAssets* assets = nullptr);

}  // namespace reprise
