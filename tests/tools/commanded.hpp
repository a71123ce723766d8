#pragma once

#include <gmock/gmock.h>

#include <reprise/desktop.hpp>
#include <reprise/import.hpp>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

inline constexpr Color red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255}, yellow{255, 255, 0};

/// A folder to run `reprise` in. Its tiles.png has two tiles of 4 by 4: a red one whose top left pixel is blue, and a
/// green one.
struct Commanded : testing::Test {
  static constexpr auto tileset = R"(<tileset firstgid="1" name="ground" tilewidth="4" tileheight="4" tilecount="2"
    columns="2"><image source="tiles.png" width="8" height="4"/></tileset>)";

  Commanded() {
    Image tiles(8, 4, red);
    for (int index = 0; index < 16; ++index) tiles.at(4 + index % 4, index / 4) = green;
    tiles.at(0, 0) = blue;
    write_png(tiles, folder.path / "tiles.png");
  }

  /// Of 2 by 1 cells.
  static std::string layer(std::string_view cells, std::string_view attributes = R"(name="Floor")") {
    return fmt::format(R"(<layer width="2" height="1" {}><data encoding="csv">{}</data></layer>)", attributes, cells);
  }
  void write_map(const std::string& layers,
                 std::string_view attributes = R"(width="2" height="1" tilewidth="4" tileheight="4")",
                 std::string_view tilesets = tileset) const {
    folder.write("map.tmx", fmt::format("<map {}>{}{}</map>", attributes, tilesets, layers));
  }

  /// Two worlds. The first has two levels, with an IntGrid's cell in one and a green tile in the other.
  void write_project() const {
    const auto level = [](int x, std::string_view color, std::string_view layers) {
      return fmt::format(R"({{"identifier": "At{0}", "iid": "{0}", "worldX": {0}, "worldY": 0, "pxWid": 8, "pxHei": 4,
        "__bgColor": "{1}", "layerInstances": [{2}]}})",
                         x, color, layers);
    };
    const std::string walls = R"({"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1,
      "__gridSize": 4, "layerDefUid": 2, "intGridCsv": [1, 0]})";
    const std::string tiles = R"({"__identifier": "Grass", "__type": "Tiles", "__cWid": 2, "__cHei": 1, "__gridSize": 4,
      "layerDefUid": 3, "__tilesetDefUid": 1, "gridTiles": [{"px": [4, 0], "src": [4, 0], "f": 0, "t": 1}]})";
    folder.write("project.json", R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 1, "identifier": "Ground",
      "relPath": "tiles.png", "pxWid": 8, "pxHei": 4, "tileGridSize": 4, "__cWid": 2, "__cHei": 1}],
      "layers": [{"uid": 2, "identifier": "Walls", "intGridValues": [{"value": 1, "color": "#0000ff"}]},
                 {"uid": 3, "identifier": "Grass"}]}, "levels": [],
      "worlds": [{"identifier": "Day", "worldLayout": "Free", "levels": [)" +
                                     level(0, "#000000", walls) + "," + level(8, "#000000", tiles) +
                                     R"(]}, {"identifier": "Night", "worldLayout": "Free", "levels": [)" +
                                     level(100, "#ffff00", "") + "]}]}");
  }

  /// The red tile, rotated, and then the green one, trimmed. Each is a clip too.
  void write_atlas() const {
    folder.write("atlas.json", R"({"frames": [
      {"filename": "red", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "rotated": true, "duration": 100},
      {"filename": "green", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "trimmed": true, "duration": 100,
       "spriteSourceSize": {"x": 2, "y": 0, "w": 4, "h": 4}, "sourceSize": {"w": 6, "h": 4}}],
      "meta": {"image": "tiles.png", "frameTags": [{"name": "both", "from": 0, "to": 1},
                                                   {"name": "last", "from": 1, "to": 1}]}})");
  }

  [[nodiscard]] Finished reprise(std::vector<std::string> words) const {
    words.insert(words.begin(), REPRISE_COMMAND);
    return run_program(words, {.folder = folder.path, .environment = {"DISPLAY", "WAYLAND_DISPLAY"}});
  }

  /// What `view --screenshot` writes.
  [[nodiscard]] Image viewed(std::vector<std::string> words) const {
    words.insert(words.begin(), {"view", "--screenshot", "out.png"});
    const Finished finished = reprise(words);
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    Loading loading(folder_reader(folder.path), "out.png");
    return import_image(loading);
  }

  ScratchFolder folder;
};

inline auto refuses_with(const std::string& message) {
  return testing::AllOf(testing::Field(&Finished::exit_code, 2), testing::Field(&Finished::output, ""),
                        testing::Field(&Finished::errors, testing::HasSubstr(message)));
}

/// The box around the pixels of one colour, or an empty one.
inline Rect box_of(const Image& picture, Color color) {
  std::optional<Rect> box;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y) != color) continue;
      const Rect pixel = Rect::at(Vec2(x, y), {1, 1}), before = box.value_or(pixel);
      box = {min(before.min, pixel.min), max(before.max, pixel.max)};
    }
  }
  return box.value_or(Rect());
}

}  // namespace reprise::test
