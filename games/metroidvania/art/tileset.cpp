#include "tileset.hpp"

#include <reprise/desktop/files.hpp>

namespace metroidvania::art {
namespace {

constexpr int tileset_columns = 16, tileset_rows = 7, tile_pixels = 16;

constexpr auto tileset_json = R"({{ "columns": {1},
 "image": "{0}.png",
 "imageheight": {2},
 "imagewidth": {3},
 "margin": 0,
 "name": "{0}",
 "spacing": 0,
 "tilecount": {4},
 "tiledversion": "1.10.2",
 "tileheight": 16,
 "tiles": [
{5}
 ],
 "tilewidth": 16,
 "type": "tileset",
 "version": "1.10"
}}
)";

void write_tileset(const std::filesystem::path& folder, const std::string& name, const TileArt& art) {
  Image picture(tileset_columns * tile_pixels, tileset_rows * tile_pixels);
  std::string classes;
  const auto put = [&](int id, const Figure& tile, std::string_view collision = "") {
    const IVec2 corner = IVec2(id % tileset_columns, id / tileset_columns) * tile_pixels;
    for (int y = 0; y < tile_pixels; ++y) {
      for (int x = 0; x < tile_pixels; ++x) picture.at(corner.x + x, corner.y + y) = tile.image().at(x, y);
    }
    if (collision.empty()) return;
    classes += fmt::format(R"({}  {{ "id": {}, "type": "{}" }})", classes.empty() ? "" : ",\n", id, collision);
  };
  for (int index = 0; index < 48; ++index) put(index, art.solid(index % 16, index / 16), "solid");
  for (int index = 0; index < 4; ++index) put(48 + index, art.deep(index), "solid");
  for (int ends = 0; ends < 4; ++ends) put(52 + ends, art.one_way(ends), "one_way");
  put(56, art.slope(true, 0), "slope_up");
  put(57, art.slope(false, 0), "slope_down");
  put(58, art.slope(true, tile_pixels), "solid");
  put(59, art.slope(false, tile_pixels), "solid");
  for (int open = 0; open < 16; ++open) put(64 + open, art.facade(open, 0));
  for (int variant = 0; variant < 16; ++variant) put(80 + variant, art.facade(0, variant));
  for (int variant = 0; variant < 8; ++variant) {
    put(96 + variant, art.hanging(variant));
    put(104 + variant, art.standing(variant));
  }
  write_png(picture, folder / (name + ".png"));
  write_file(folder / (name + ".tsj"), fmt::format(tileset_json, name, tileset_columns, picture.height, picture.width,
                                                   tileset_columns * tileset_rows, classes));
}

}  // namespace

void write_tilesets(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  write_tileset(folder, "transit", transit_tiles());
  write_tileset(folder, "floodworks", flood_tiles());
  write_tileset(folder, "spire", spire_tiles());
}

}  // namespace metroidvania::art
