#pragma once

#include "files.hpp"

namespace reprise::test {

/// Builds a project from pieces of JSON. A member that is given again replaces the one that is here.
struct Ldtk : Imported {
  Ldtk() { files["maps/tiles.png"] = png_of(Image(32, 32)); }

  static std::string joined(const std::string& usual, const std::string& more) {
    return "{" + usual + (more.empty() ? "" : ", ") + more + "}";
  }
  static std::string tileset(const std::string& more = "") {
    return joined(
        R"("identifier": "Stone", "uid": 1, "relPath": "tiles.png", "tileGridSize": 8, "__cWid": 4, "__cHei": 4)",
        more);
  }
  static std::string layer(const std::string& more) {
    return joined(R"("__identifier": "Ground", "__type": "Tiles", "layerDefUid": 5, "__gridSize": 8, "__cWid": 3,
                     "__cHei": 2, "__tilesetDefUid": 1)",
                  more);
  }
  static std::string level(const std::string& layers, const std::string& more = "") {
    return joined(R"("identifier": "Cave", "pxWid": 24, "pxHei": 16, "layerInstances": [)" + layers + "]", more);
  }

  TileMap open_text(std::string text) {
    files["maps/a.ldtk"] = std::move(text);
    return load(import_ldtk, "maps/a.ldtk");
  }
  TileMap open_project(const std::string& more) {
    const std::string all = joined(R"("tilesets": [)" + tilesets + "]", definitions);
    return open_text(joined(R"("jsonVersion": "1.5.3", "defs": )" + all, more));
  }
  TileMap open_level(const std::string& json) { return open_project(R"("levels": [)" + json + "]"); }
  TileMap open_layer(const std::string& more) { return open_level(level(layer(more))); }

  std::string tilesets = tileset();
  /// The members of "defs", besides its tilesets.
  std::string definitions;
};

}  // namespace reprise::test
