#include <reprise/import.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

/// A Tiled map with two layers of 256 columns, and four objects for each row.
Bytes tiled_map_of(int rows) {
  constexpr int columns = 256;
  std::string text = fmt::format(R"(<map width="{}" height="{}" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png" width="256" height="256"/></tileset>)",
                                 columns, rows);
  for (int layer = 0; layer < 2; ++layer) {
    text += R"(<layer><data encoding="csv">)";
    for (int cell = 0; cell < columns * rows; ++cell) text += fmt::format("{},", 1 + (cell * 7 + layer) % 251);
    text += "</data></layer>";
  }
  text += "<objectgroup>";
  for (int id = 1; id <= 4 * rows; ++id) {
    text += fmt::format(R"(<object id="{}" type="Coin" gid="9" x="{}" y="{}">
<properties><property name="worth" type="int" value="5"/></properties></object>)",
                        id, id % columns * 16, id * 4);
  }
  text += "</objectgroup></map>";
  return {text.begin(), text.end()};
}

Contender map_loader(std::string name, int rows) {
  const auto load = [file = tiled_map_of(rows)] {
    Loading loading([&](const std::string& path) { return path == "map.tmx" ? file : Bytes(); }, "map.tmx");
    return import_tiled(loading);
  };
  const auto loaded_for_each_row = [load, rows] {
    const TileMap map = load();
    double count = 0;
    for (const MapLayer& layer : map.level().layers) {
      count += static_cast<double>(layer.objects.size());
      layer.cells.each([&](IVec2, Cell) { ++count; });
    }
    return count / rows;
  };
  return {.name = std::move(name), .run = [load] { keep(load()); }, .outcome = loaded_for_each_row};
}

}  // namespace

void load_cases(Harness& harness) {
  if (!harness.wants("load_10x")) return;
  harness.compare("load_10x", 1, {map_loader("reprise", 2560), map_loader("load_1x", 256)}, "ns/map");
}

}  // namespace reprise::bench
