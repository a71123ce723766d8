#include <algorithm>

#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {
namespace {

using EnumNames = std::map<i64, std::string>;

/// Gives tiles their enum tags and custom data.
void read_tile_notes(Project& project, const Members& definition, const std::string& enum_name, Tileset& tileset) {
  std::map<u32, Json> tags;
  std::map<u32, Tile> tiles;
  const auto index_of = [&](const Json* id) -> std::optional<u32> {
    if (id && is_index(*id, tileset.count)) return id->get<u32>();
    definition.warn("It has tags or data for a tile outside its picture, which are left out. Remove them in LDtk.");
    return {};
  };
  for (const Json& each : definition.list("enumTags")) {
    const Members tag = named(definition, each, "tag", "enumValueId");
    const std::string value = tag.text("enumValueId");
    for (const Json& id : tag.list("tileIds")) {
      project.count_copy(tag, value.size() + enum_name.size());
      if (const std::optional<u32> index = index_of(&id)) tags[*index].push_back(value);
    }
  }
  for (const auto& [index, values] : tags) {
    tiles[index].type = values[0].get<std::string>();
    tiles[index].properties.set({"tags", enum_name, json_text(values)});
  }
  for (const Json& each : definition.list("customData")) {
    const Members note = definition.within(each, "customData");
    if (const std::optional<u32> index = index_of(note.find("tileId"))) {
      tiles[*index].properties.set({"data", "string", json_text(note.text("data"))});
    }
  }
  for (auto& [index, tile] : tiles) {
    tile.index = index;
    tileset.tiles.push_back(std::move(tile));
  }
}

void read_tileset(Project& project, const Members& definition, const EnumNames& enums) {
  std::vector<Tileset>& tilesets = project.map.tilesets;
  definition.require("uid");
  definition.require("tileGridSize");
  Tileset tileset{.name = definition.text("identifier"),
                  .tile_size = IVec2(length_at(definition, "tileGridSize", 16, 1)),
                  .margin = length_at(definition, "padding", 0),
                  .spacing = length_at(definition, "spacing", 0),
                  .first_id = tilesets.empty() ? 1 : tilesets.back().first_id + tilesets.back().count};
  // LDtk counts a tile that the picture's edge cuts short.
  const auto tiles_along = [&](const char* count_key, const char* length_key) {
    const int pitch = tileset.tile_size.x + tileset.spacing;
    const int inside = std::max(length_at(definition, length_key, 0) - 2 * tileset.margin, 0);
    return length_at(definition, count_key, (inside + pitch - 1) / pitch);
  };
  tileset.columns = std::max(tiles_along("__cWid", "pxWid"), 1);
  const i64 count = i64{tileset.columns} * tiles_along("__cHei", "pxHei");
  if (tileset.first_id + count <= unknown_tile.id()) {
    tileset.count = static_cast<u32>(count);
  } else {
    definition.problem(fmt::format("The tilesets have over {} tiles. Use a larger grid.", unknown_tile.id() - 1));
  }

  // LDtk's own icons, and a tileset that hasn't been given a picture, have no path.
  if (const std::string path = definition.text("relPath"); !path.empty()) {
    const std::string place = fmt::format("tileset '{:.100}'", tileset.name);
    tileset.picture = project.pictures.load(project.loading.path(), place, path);
  }
  const auto tags_enum = enums.find(uid_at(definition, "tagsSourceEnumUid"));
  const std::string plain = "string";
  read_tile_notes(project, definition, tags_enum == enums.end() ? plain : tags_enum->second, tileset);
  project.tileset_indices[uid_at(definition, "uid")] = tilesets.size();
  tilesets.push_back(std::move(tileset));
}

LayerDefinition read_layer_definition(const Members& definition) {
  LayerDefinition layer{.parallax_factor = vector_at(definition, "parallaxFactorX", "parallaxFactorY"),
                        .parallax_scales = definition.flag("parallaxScaling", true),
                        .tile_pivot = vector_at(definition, "tilePivotX", "tilePivotY")};
  for (const Json& each : definition.list("intGridValues")) {
    const Members value = named(definition, each, "value", "identifier");
    layer.meanings.push_back({static_cast<u32>(value.whole("value", std::ssize(layer.meanings) + 1, 0, Cell::id_bits)),
                              value.text("identifier"), color_at(value, "color", Color())});
  }
  return layer;
}

EntityDefinition read_entity_definition(const Members& definition) {
  EntityDefinition entity;
  entity.size = {definition.real("width", entity.size.x), definition.real("height", entity.size.y)};
  entity.color = color_at(definition, "color", entity.color);
  if (definition.text("renderMode") == "Ellipse") entity.form = MapObject::Form::ellipse;
  entity.tile_fit = definition.text("tileRenderMode");
  entity.tile_opacity = std::clamp(definition.real("tileOpacity", 1), 0.f, 1.f);
  for (const Json& tag : definition.list("tags")) {
    if (!tag.is_string()) definition.problem("\"tags\" holds something that isn't text. Make it a list of names.");
    if (tag.is_string()) entity.tags.push_back(tag.get<std::string>());
  }
  return entity;
}

}  // namespace

void read_definitions(Project& project, const Members& definitions) {
  EnumNames enums;
  for (const char* key : {"enums", "externalEnums"}) {
    for (const Json& each : definitions.list(key)) {
      const Members definition = named(definitions, each, "enum", "identifier");
      enums[uid_at(definition, "uid")] = definition.text("identifier");
    }
  }
  for (const Json& each : definitions.list("tilesets")) {
    read_tileset(project, named(definitions, each, "tileset", "identifier"), enums);
  }
  for (const Json& each : definitions.list("layers")) {
    const Members definition = named(definitions, each, "layer", "identifier");
    project.layers[uid_at(definition, "uid")] = read_layer_definition(definition);
  }
  for (const Json& each : definitions.list("entities")) {
    const Members definition = named(definitions, each, "entity", "identifier");
    project.entities[uid_at(definition, "uid")] = read_entity_definition(definition);
  }
}

}  // namespace reprise::importing::ldtk
