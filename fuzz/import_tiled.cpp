// A Tiled map, a tileset and a template, as XML or JSON, with a form feed between them.

#include <reprise/import.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

constexpr std::string_view as_xml =
    R"(<map orientation="isometric" width="2" height="2" tilewidth="8" tileheight="4" infinite="1">
<tileset firstgid="1" tilewidth="8" tileheight="8" margin="1" spacing="2" objectalignment="top">
<image source="p" width="30" height="30" trans="ff00ff"/><tileoffset x="1" y="2"/></tileset>
<group name="g" opacity="0.5" tintcolor="#80ff0000" parallaxx="2">
<layer width="2" height="2"><data encoding="base64" compression="zlib">eJxjZIAAJgaGBcwMDAEAA6wA9w==</data></layer>
<layer><data encoding="csv"><chunk x="-16" y="0" width="2" height="1">1,2147483650</chunk></data></layer>
<layer><data><tile gid="3"/></data></layer><imagelayer repeatx="1"><image source="p"/></imagelayer></group>
<objectgroup><object id="1" template="t" x="1"/><object gid="2" rotation="30"/><object width="4" height="2"><capsule/>
</object><object><text halign="right">a</text><properties><property name="l" type="list"><item type="object" value="1"/>
</property><property name="c" type="class"><properties><property name="f" type="file" value="../a"/></properties>
</property></properties></object></objectgroup></map>)"
    "\f"
    R"(<tileset><grid orientation="isometric" width="8" height="4"/><tile id="3" class="a" x="1" width="2">
<image source="p" width="8" height="8"/><animation><frame tileid="3" duration="9"/></animation>
<objectgroup><object template="t"><polygon points="0,0 1,2 3,4"/></object></objectgroup></tile></tileset>)"
    "\f"
    R"(<template><tileset firstgid="1" source="s"/><object gid="4" name="n"/></template>)";

constexpr std::string_view as_json =
    R"({"orientation":"hexagonal","hexsidelength":2,"staggeraxis":"x","width":2,"height":2,"tilewidth":8,"tileheight":4,
"properties":{"a":1},"propertytypes":{"a":"int"},"tilesets":[{"firstgid":1,"source":"s"}],"layers":[
{"type":"tilelayer","encoding":"base64","compression":"zstd","data":"KLUv/SAQgQAAAQAAAAAAAAACAACgAwAAUA=="},
{"type":"group","layers":[{"type":"tilelayer","chunks":[{"x":0,"y":-1,"width":1,"height":2,"data":[1,2]}]}]},
{"type":"objectgroup","objects":[{"template":"t"},{"gid":2,"text":{"text":"a"}},{"polyline":[{"x":1,"y":2}],
"properties":[{"name":"c","type":"class","value":{"l":[{"type":"color","value":"#102030"}]}}]}]}]})"
    "\f"
    R"({"tilewidth":8,"tileheight":8,"image":"p","columns":2,"tilecount":4,"tileproperties":{"1":{"a":"b"}},
"tiles":{"1":{"animation":[{"tileid":2,"duration":9}],"objectgroup":{"objects":[{"ellipse":true}]}}}})"
    "\f"
    R"({"type":"template","tileset":{"firstgid":1,"source":"s"},"object":{"gid":2}})";

void check(const TileMap& map) {
  require(std::ranges::is_sorted(map.tilesets, {}, &Tileset::first_id), "tilesets are in order");
  for (const Tileset& tileset : map.tilesets) {
    require(std::ranges::is_sorted(tileset.tiles, {}, &Tile::index), "tiles are in order");
    for (const Tile& tile : tileset.tiles) {
      require(tileset.source(tileset.shown(tile.index, 1)).size().x >= 0, "a tile's frame has a size");
    }
  }
  int index = 0;
  for (const MapLayer& layer : map.level().layers) {
    require(layer.group < index++, "a group comes before what it holds");
    for (const MapObject& object : layer.objects) {
      require(!object.tile || map.tileset_of(object.tile), "an object's tile is in a tileset");
      require(std::isfinite(object.position.x + object.position.y + object.angle), "an object is somewhere");
    }
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(bytes_of(seed / 8 % 2 == 0 ? as_xml : as_json), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  std::map<std::string, Bytes> files;
  const u8* end = data + size;
  for (const char* name : {"m", "s", "t"}) {
    const u8* stop = std::find(data, end, '\f');
    files[name].assign(data, stop);
    data = stop == end ? end : stop + 1;
  }
  const auto reader = [&](const std::string& path) {
    if (!files.contains(path)) throw BadInput("There is no such file.");
    return files[path];
  };
  Loading loading(reader, "m");
  accepts([&] { check(import_tiled(loading)); });
  return 0;
}
