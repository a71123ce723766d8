// An LDtk project, and after a zero byte the file of one of its levels. In one that is accepted, ids never overlap, and
// each property is JSON.

#include <reprise/import.hpp>

#include "fuzz.hpp"
#include "import/json.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  using namespace std::string_view_literals;
  constexpr std::string_view valid = R"({"jsonVersion": "1.5.3", "defs": {
"tilesets": [{"uid": 1, "relPath": "a.png", "tileGridSize": 8, "pxWid": 32, "__cHei": 2, "spacing": 1, "padding": 2,
 "enumTags": [{"enumValueId": "a", "tileIds": [1]}], "customData": [{"tileId": 0, "data": "b"}]}],
"layers": [{"uid": 2, "parallaxFactorX": 0.5, "tilePivotY": 1, "intGridValues": [{"value": 1, "color": "#102030"}]}],
"entities": [{"uid": 3, "tileRenderMode": "Cover", "tags": ["a"]}]},
"worlds": [{"worldLayout": "LinearVertical", "levels": [{"externalRelPath": "b"}]}]})"
                                     "\0"
                                     R"({"pxWid": 16, "pxHei": 8,
"bgRelPath": "c", "__bgPos": {"scale": [1, 2], "cropRect": [0, 0, 4, 4]}, "layerInstances": [
{"__type": "IntGrid", "layerDefUid": 2, "__gridSize": 8, "__cWid": 2, "__cHei": 1, "__tilesetDefUid": 1,
 "intGridCsv": [0, 1], "autoLayerTiles": [{"px": [0, 0], "t": 1, "f": 3, "a": 0.5}, {"px": [9, 0], "src": [2, 2]}]},
{"__type": "Entities", "__gridSize": 8, "__cWid": 2, "__cHei": 1, "entityInstances": [{"__identifier": "e", "defUid": 3,
 "px": [1, 2], "width": 4, "__tile": {"tilesetUid": 1, "srcRect": [2, 2, 8, 8]}, "fieldInstances": [
{"__identifier": "a", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 0}]},
{"__identifier": "b", "__type": "Tile", "__value": {"tilesetUid": 1, "x": 2, "y": 2, "w": 8, "h": 8}},
{"__identifier": "c", "__type": "EntityRef", "__value": {"entityIid": "x"}},
{"__identifier": "d", "__type": "FilePath", "__value": "../d"}]}]}]})"sv;
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const u8 *end = data + size, *gap = std::find(data, end, 0);
  const auto reader = [&](const std::string& path) {
    if (path == "a.ldtk") return Bytes(data, gap);
    if (path != "b" || gap == end) throw BadInput("There is no such file.");
    return Bytes(gap + 1, end);
  };
  Loading loading(reader, "a.ldtk");
  TileMap map;
  if (!accepts([&] { map = import_ldtk(loading); })) return 0;
  u32 next_id = 1;
  for (const Tileset& tileset : map.tilesets) {
    require(tileset.first_id == next_id && tileset.columns > 0, "a tileset's ids follow the last one's");
    next_id += tileset.count;
  }
  for (const MapLayer& layer : map.level().layers) {
    require(layer.layout.cell_size.x > 0, "a cell has a size");
    for (const MapObject& object : layer.objects) {
      require(!object.tile || map.tileset_of(object.tile), "an entity's tile is in a tileset");
      for (const Property& each : object.properties.all) require(importing::Json::accept(each.json), "a field is JSON");
    }
  }
  return 0;
}
