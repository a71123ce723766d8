#include <set>

#include <reprise/core/words.hpp>

#include "rules/content/limits.hpp"
#include "rules/content/section_draft.hpp"

namespace metroidvania::authoring {
namespace {

constexpr std::array<std::string_view, 3> tile_layers{"facade", "structure", "decor"};

std::vector<std::string_view> layer_names() {
  std::vector<std::string_view> names(tile_layers.begin(), tile_layers.end());
  for (const ObjectClass& each : object_classes()) {
    if (names.back() != each.layer) names.push_back(each.layer);
  }
  return names;
}

std::vector<std::string_view> classes_in(std::string_view layer) {
  std::vector<std::string_view> names;
  for (const ObjectClass& each : object_classes()) {
    if (each.layer == layer) names.push_back(each.name);
  }
  return names;
}

/// False if places in it can't be judged.
bool check_grid(const TileMap& map, const Reporter& report) {
  for (const Tileset& tileset : map.tilesets) {
    // Tiled goes on listing its own tileset of rules, which has no picture, once any of it has been used.
    if (tileset.picture.name.empty() || Vec2(tileset.tile_size) == Vec2(tile_size)) continue;
    report.at("tileset", tileset.name)(Fault::wrong_tile_size,
                                       fmt::format("Its tiles are {} by {}.", tileset.tile_size.x, tileset.tile_size.y),
                                       "Use one whose tiles are 16 by 16.");
  }
  if (map.level().layers.empty()) return true;
  const TileLayout& layout = map.level().layers.front().layout;
  const bool orthogonal = layout.kind == TileLayout::Kind::orthogonal;
  const bool right_size = Vec2(layout.cell_size) == Vec2(tile_size);
  if (!orthogonal) {
    report.at("field", "orientation")(Fault::wrong_orientation, "The map isn't orthogonal.", "Make it orthogonal.");
  }
  if (!right_size) {
    report.at("fields 'tilewidth' and 'tileheight'")(
        Fault::wrong_tile_size, fmt::format("The map's tiles are {} by {}.", layout.cell_size.x, layout.cell_size.y),
        "Make them 16 by 16.");
  }
  return orthogonal && right_size;
}

bool check_size(const MapLevel& level, const Reporter& report) {
  const Vec2 cell_size = level.layers.empty() ? Vec2(tile_size) : Vec2(level.layers.front().layout.cell_size);
  const Vec2 size = level.bounds.size() / cell_size;
  const bool fits = std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= longest_map_side;
  if (!fits) {
    report.at("fields 'width' and 'height'")(std::min(size.x, size.y) < 1 ? Fault::out_of_range : Fault::too_large,
                                             fmt::format("The map is {} by {} tiles.", size.x, size.y),
                                             fmt::format("Make each side from 1 to {}.", longest_map_side));
  }
  std::size_t objects = 0;
  for (const MapLayer& layer : level.layers) objects += layer.objects.size();
  if (objects <= most_objects_in_map) return fits;
  report(Fault::too_large, fmt::format("It has {} objects.", objects),
         fmt::format("Keep to {}, or split the section.", most_objects_in_map));
  return false;
}

void check_layer(const MapLayer& layer, std::set<std::string_view>& seen, const Reporter& report) {
  if (layer.kind == MapLayer::Kind::group) {
    return report(Fault::group_layer, "It is a group.", "Move its layers to the top level, and remove it.");
  }
  const bool of_tiles = std::ranges::count(tile_layers, layer.name) > 0;
  if (!of_tiles && classes_in(layer.name).empty()) {
    return report(Fault::unknown_layer, "No layer has that name.",
                  fmt::format("Use one of {}.", listed(layer_names())));
  }
  if (!seen.insert(layer.name).second) report(Fault::duplicate_layer, "Another layer has that name.", "Merge the two.");
  if (layer.kind != (of_tiles ? MapLayer::Kind::tiles : MapLayer::Kind::objects)) {
    report(Fault::wrong_layer_kind, "It is the wrong kind of layer.",
           of_tiles ? "Make it a tile layer." : "Make it an object layer.");
  }
  if ((!of_tiles || layer.name == "structure") && (layer.offset != Vec2(0) || layer.parallax != Vec2(1))) {
    report(Fault::shifted_layer, "It has an offset or parallax, so it isn't drawn where it acts.",
           "Set its offset to 0 and its parallax to 1.");
  }
}

void check_tiles_known(const TileMap& map, const MapLayer& layer, const Reporter& report) {
  bool reported = false;
  layer.cells.each([&](IVec2 place, Cell cell) {
    if (reported || map.tileset_of(cell) != nullptr) return;
    reported = true;
    report(Fault::unknown_tile, fmt::format("No tileset has the id {}, at tile {}, {}.", cell.id(), place.x, place.y),
           "Paint it again from the area's tileset.");
  });
}

void read_object(const MapObject& object, const MapLayer& layer, SectionDraft& draft, const Reporter& in_layer) {
  const std::string name = object.name.empty() ? "" : " " + in_quotes(object.name);
  Reporter report = in_layer.at(fmt::format("{}, object {:.20}{}", in_layer.place, object.id, name));
  const std::span<const ObjectClass> classes = object_classes();
  const auto usual = std::ranges::find(classes, layer.name, &ObjectClass::layer);
  auto chosen = std::ranges::find(classes, object.type, &ObjectClass::name);
  if (usual != classes.end() && object.angle != 0 && layer.name != "collision.solids") {
    report(Fault::rotated_object, "It is rotated, which only a solid can be.", "Set its rotation to 0.");
  }
  if (usual != classes.end() && (chosen == classes.end() || chosen->layer != layer.name)) {
    const std::vector<std::string_view> allowed = classes_in(layer.name);
    report(Fault::wrong_class,
           object.type.empty() ? "It has no class." : fmt::format("Its class is {}.", in_quotes(object.type)),
           fmt::format("Use one of this layer's: {}.", listed(allowed)));
    const bool guessed = chosen == classes.end();
    if (guessed || allowed.size() == 1) chosen = usual;
    // It still counts toward what the section defines, but can't be held to the rules of a class that is a guess.
    if (guessed && allowed.size() > 1) report.found = nullptr;
  }
  if (chosen == classes.end()) return;
  ObjectReader reader(object, std::move(report), draft.section.bounds());
  chosen->read(reader, draft);
  reader.refuse_others();
}

}  // namespace

ParsedSection parse_section(const TileMap& map, const Id& id, const std::string& file) {
  ParsedSection parsed{.file = file, .section = {.id = id}};
  const Reporter report{&parsed.diagnostics, file, "the map"};
  const MapLevel& level = map.level();
  const bool on_grid = check_grid(map, report);
  if (!check_size(level, report)) return parsed;

  SectionDraft draft{.section = {.id = id, .size = clamp(IVec2(level.bounds.size() / tile_size), 1, longest_map_side)}};
  draft.section.shapes.resize(static_cast<std::size_t>(draft.section.size.x) * draft.section.size.y);
  draft.owners.resize(draft.section.shapes.size());
  std::set<std::string_view> seen;
  for (const MapLayer& layer : level.layers) {
    const Reporter in_layer = report.at("layer", layer.name);
    check_layer(layer, seen, in_layer);
    check_tiles_known(map, layer, in_layer);
    for (const MapObject& object : layer.objects) read_object(object, layer, draft, in_layer);
  }
  if (draft.metadata_points == 0) {
    report.at("layer", "metadata")(
        Fault::missing_metadata, "The map has no point of class 'section'.",
        fmt::format("Add one to an object layer of that name, and name it {}.", in_quotes(id)));
  }
  check_structure(map, draft, report);
  check_section(draft.section, report);
  if (!on_grid) {
    // Every shape and place is wrong on the wrong grid, and saying so of each would bury the cause.
    std::erase_if(parsed.diagnostics, [](const Diagnostic& each) {
      return each.fault == Fault::wrong_shape ||
             (each.fault >= Fault::off_grid && each.fault <= Fault::arrival_in_exit);
    });
  }
  parsed.section = std::move(draft.section);
  parsed.was_read = true;
  parsed.is_on_atlas = draft.is_on_atlas && on_grid;
  return parsed;
}

}  // namespace metroidvania::authoring
