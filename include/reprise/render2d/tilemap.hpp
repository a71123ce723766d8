#pragma once

#include <reprise/content/object_prefabs.hpp>
#include <reprise/render2d/drawables.hpp>

namespace reprise {

/// Draws a TileMap asset, upright, with its origin at the entity: backgrounds, tile and image layers, and the tiles and
/// text that were placed as objects.
struct Tilemap {
  AssetId map;
  /// One level, at its own origin. With none, all those of the first world, each in its place.
  String<63> level;
  /// One layer or group, even a hidden one. Two Tilemaps with different `z` put characters between a map's layers.
  String<63> only;
  /// How many units wide a cell of the level's first layer is. With 0, see Render2D::pixels_per_metre.
  float cell = 0;
  /// Objects that have a type are left for prefabs to make entities of, unless this is set.
  bool typed_objects = false;
  Color tint;
  Filter filter = Filter::nearest;

  int layer = 0;
  float z = 0;
  /// Sorts each tile and object by its bottom edge.
  bool y_sort = false;
  float opacity = 1;
  bool visible = true;

  static constexpr auto on_add = Interpolated::on_add;
};

/// The tile that an object shows, for an entity at its pivot. `pixels_per_unit` is 1 in `Space::pixels2d`.
Sprite sprite_of(AssetId map, const MapObject& object, float pixels_per_unit);
/// The same, for the entity that a prefab makes of it.
Sprite sprite_of(AssetId map, const PlacedObject& placed);

void describe(Schema<Tilemap>& schema);
extern template const Type& type_of<Tilemap>();

}  // namespace reprise
