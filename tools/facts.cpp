// What `inspect` counts.

#include "facts.hpp"

#include <algorithm>

namespace reprise::tool {
namespace {

struct Counts {
  void add(const MapLayer& layer) {
    const auto add_tile = [&](IVec2, Cell cell) {
      ++tiles;
      flipped += cell.has(~Cell::id_bits) ? 1 : 0;
      id_sum += cell.id();
    };
    if (layer.placed.empty()) layer.cells.each(add_tile);
    for (const PlacedTile& each : layer.placed) add_tile({}, each.tile);
    layer.values.each([&](IVec2, Cell) { ++values; });
    objects += layer.objects.size();
  }
  void add(const Counts& other) {
    *this = {tiles + other.tiles, flipped + other.flipped, id_sum + other.id_sum, values + other.values,
             objects + other.objects};
  }

  u64 tiles = 0;
  u64 flipped = 0;
  u64 id_sum = 0;
  u64 values = 0;
  u64 objects = 0;
};

template <class Enum>
const char* word_for(Enum value, std::initializer_list<const char*> words) {
  return words.begin()[static_cast<int>(value)];
}

i64 whole(float pixels) { return std::llround(pixels); }
double to_milliseconds(double seconds) { return std::round(seconds * 1000) / 1000; }

void add_tilesets_and_types(const TileMap& map, Facts& facts) {
  Facts tilesets = Facts::array(), types = Facts::array();
  for (const Tileset& each : map.tilesets) {
    tilesets.push_back({{"name", each.name},
                        {"first_id", each.first_id},
                        {"tiles", each.count},
                        {"tile_width", each.tile_size.x},
                        {"tile_height", each.tile_size.y},
                        {"animated", std::ranges::count_if(each.tiles, [](auto& t) { return !t.animation.empty(); })},
                        {"picture", each.picture.name}});
  }
  std::map<std::string, u64> counts;
  for (const MapLevel& level : map.levels) {
    for (const MapLayer& layer : level.layers) {
      for (const MapObject& object : layer.objects) counts[object.type] += 1;
    }
  }
  counts.erase("");
  for (const auto& [name, count] : counts) types.push_back({{"name", name}, {"count", count}});
  facts["tileset_list"] = std::move(tilesets);
  facts["type_list"] = std::move(types);
}

Facts tiled_facts(const TileMap& map) {
  const MapLevel& level = map.level();
  Counts all;
  Facts layers = Facts::array();
  for (const MapLayer& layer : level.layers) {
    Counts own;
    own.add(layer);
    all.add(own);
    layers.push_back({{"name", layer.name},
                      {"kind", word_for(layer.kind, {"tiles", "objects", "image", "group"})},
                      {"group", layer.group < 0 ? "" : level.layers.at(layer.group).name},
                      {"visible", layer.visible},
                      {"tiles", own.tiles},
                      {"objects", own.objects}});
  }
  Facts facts{
      {"kind", "tiled"}, {"pixel_width", whole(level.bounds.size().x)}, {"pixel_height", whole(level.bounds.size().y)}};
  if (!level.layers.empty()) {
    const TileLayout& layout = level.layers[0].layout;
    facts.update({{"orientation", word_for(layout.kind, {"orthogonal", "isometric", "staggered", "hexagonal"})},
                  {"cell_width", layout.cell_size.x},
                  {"cell_height", layout.cell_size.y}});
  }
  facts.update({{"tile_layers", std::ranges::count(level.layers, MapLayer::Kind::tiles, &MapLayer::kind)},
                {"tiles", all.tiles},
                {"flipped_tiles", all.flipped},
                {"gid_sum", all.id_sum},
                {"objects", all.objects},
                {"tilesets", std::ranges::count(map.tilesets, false, &Tileset::from_template)},
                {"layer_list", layers}});
  add_tilesets_and_types(map, facts);
  return facts;
}

Facts ldtk_facts(const TileMap& map) {
  Counts all;
  std::set<std::string> worlds;
  Facts levels = Facts::array();
  for (const MapLevel& level : map.levels) {
    Counts own;
    for (const MapLayer& layer : level.layers) own.add(layer);
    all.add(own);
    worlds.insert(level.world);
    levels.push_back({{"name", level.name},
                      {"world", level.world},
                      {"x", whole(level.place.x)},
                      {"y", whole(level.place.y)},
                      {"depth", level.depth},
                      {"pixel_width", whole(level.bounds.size().x)},
                      {"pixel_height", whole(level.bounds.size().y)},
                      {"entities", own.objects},
                      {"tiles", own.tiles},
                      {"int_cells", own.values}});
  }
  Facts facts{{"kind", "ldtk"},
              {"worlds", worlds.size()},
              {"levels", map.levels.size()},
              {"entities", all.objects},
              {"tiles", all.tiles},
              {"flipped_tiles", all.flipped},
              {"int_cells", all.values},
              {"tilesets", map.tilesets.size()},
              {"level_list", levels}};
  add_tilesets_and_types(map, facts);
  return facts;
}

Facts atlas_facts(const Sheet& sheet) {
  const std::span own = std::span(sheet.frames).first(sheet.frames.size() - sheet.related_frames);
  Facts clips = Facts::array(), slices = Facts::array(), frames = Facts::array();
  for (const Clip& clip : sheet.clips) {
    clips.push_back({{"name", clip.name},
                     {"frames", clip.frames.size()},
                     {"seconds", to_milliseconds(sheet.seconds_of(clip))},
                     {"loop", clip.loop}});
  }
  for (const Slice& slice : sheet.slices) slices.push_back({{"name", slice.name}, {"keys", slice.keys.size()}});
  for (const SheetFrame& frame : own) {
    frames.push_back({{"name", frame.name},
                      {"width", whole(frame.size.x)},
                      {"height", whole(frame.size.y)},
                      {"seconds", to_milliseconds(frame.seconds)},
                      {"rotated", frame.rotated},
                      {"trimmed", frame.trimmed()}});
  }
  return {{"kind", "atlas"},
          {"frames", own.size()},
          {"tags", std::ranges::count_if(sheet.clips, &Clip::from_tag)},
          {"rotated", std::ranges::count_if(own, &SheetFrame::rotated)},
          {"trimmed", std::ranges::count_if(own, &SheetFrame::trimmed)},
          {"related_frames", sheet.related_frames},
          {"clips", sheet.clips.size()},
          {"slices", sheet.slices.size()},
          {"clip_list", clips},
          {"slice_list", slices},
          {"frame_list", frames}};
}

Facts replay_facts(const Replay& replay) {
  const ReplayInfo& info = replay.info();
  Facts settings = Facts::array(), assets = Facts::array();
  for (const Setting& each : info.settings) settings.push_back({{"key", each.key}, {"value", each.value}});
  for (const AssetDigest& each : info.assets) {
    assets.push_back({{"name", each.name}, {"digest", fmt::format("{:016x}", each.digest)}});
  }
  return {{"kind", "replay"},
          {"game", info.game.name},
          {"version", info.game.version},
          {"rules_version", info.game.rules_version},
          {"seed", info.seed},
          {"steps", replay.ticks()},
          {"steps_per_second", info.steps_per_second},
          {"seconds", to_milliseconds(static_cast<double>(replay.ticks()) / info.steps_per_second)},
          {"setting_list", settings},
          {"asset_list", assets},
          {"channels", info.channels}};
}

}  // namespace

Facts facts_of(const Document& document) {
  if (const auto* sheet = std::get_if<Sheet>(&document.content)) return atlas_facts(*sheet);
  if (const auto* replay = std::get_if<Replay>(&document.content)) return replay_facts(*replay);
  if (const auto* model = std::get_if<ModelData>(&document.content)) return model_facts(*model);
  const auto& map = std::get<TileMap>(document.content);
  return document.kind == Document::Kind::tiled ? tiled_facts(map) : ldtk_facts(map);
}

}  // namespace reprise::tool
