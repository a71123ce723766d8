#include <algorithm>

#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {
namespace {

/// Crops and places an entity's tile as its definition's "tileRenderMode" says.
void fit_tile(MapObject& object, std::string_view fit) {
  const Vec2 tile = object.source.size(), scales = object.size / tile;
  if (!(std::min({tile.x, tile.y, scales.x, scales.y}) > 0)) return;
  const auto show_at = [&](Vec2 size) {
    if (size != object.size) object.tile_box = Rect::at(-object.pivot * size, size);
  };
  if (fit == "FitInside") {
    show_at(tile * std::min(scales.x, scales.y));
  } else if (fit == "Cover") {
    const Vec2 part = object.size / std::max(scales.x, scales.y);
    object.source = Rect::at(object.source.min + object.pivot * (tile - part), part);
  } else if (fit == "FullSizeCropped") {
    object.source = Rect::at(object.source.min, min(tile, object.size));
    show_at(object.source.size());
  } else if (fit == "FullSizeUncropped") {
    show_at(tile);
  }
}

}  // namespace

MapObject read_entity(Project& project, const Members& entity, const Grid& grid) {
  static const EntityDefinition undefined;
  const auto found = project.entities.find(uid_at(entity, "defUid"));
  const EntityDefinition& definition = found == project.entities.end() ? undefined : found->second;
  entity.require("__identifier");
  entity.require("px");
  for (const std::string& tag : definition.tags) project.count_copy(entity, sizeof(std::string) + tag.size());

  MapObject object{.id = entity.text("iid"),
                   .type = entity.text("__identifier"),
                   .form = definition.form,
                   .position = pair_at(entity, "px"),
                   .size = {entity.real("width", definition.size.x), entity.real("height", definition.size.y)},
                   .pivot = pair_at(entity, "__pivot"),
                   .color = color_at(entity, "__smartColor", definition.color),
                   .properties = read_fields(project, entity, grid),
                   .tags = definition.tags};
  project.entity_ids.insert(object.id);
  if (object.size.x < 0 || object.size.y < 0) entity.problem("Its size is negative. Resize it in LDtk.");

  // One of LDtk's own icons has no picture here, so the entity shows as its shape.
  const TileRect shown = entity.has("__tile") ? read_tile_rect(project, entity.object("__tile")) : TileRect();
  if (shown.tileset && !shown.tileset->picture.name.empty()) {
    object.tile = shown.tile;
    object.source = shown.source;
    object.opacity = definition.tile_opacity;
    fit_tile(object, definition.tile_fit);
  }
  return object;
}

}  // namespace reprise::importing::ldtk
