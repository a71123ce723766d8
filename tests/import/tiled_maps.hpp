#pragma once

#include "files.hpp"

namespace reprise::test {

/// Small maps in "maps/", which list a tileset of four 16 by 16 tiles.
struct TiledMaps : Imported {
  TiledMaps() {
    files["maps/four.png"] = png_of(Image(32, 32, "#ff00ff"));
    files["maps/four.tsx"] =
        R"(<tileset name="four" tilewidth="16" tileheight="16"><image source="four.png"/></tileset>)";
  }

  TileMap read(const std::string& text) {
    files["maps/cave.tmx"] = text;
    return load(import_tiled, "maps/cave.tmx");
  }
  TileMap xml(const std::string& body, const std::string& attributes = "") {
    return read(R"(<map width="2" height="2" tilewidth="32" tileheight="16" )" + attributes +
                R"(><tileset firstgid="1" source="four.tsx"/>)" + body + "</map>");
  }
  TileMap json(const std::string& layers, const std::string& members = "") {
    return read(R"({"width": 2, "height": 2, "tilewidth": 32, "tileheight": 16, )" + members +
                R"("tilesets": [{"firstgid": 1, "source": "four.tsx"}], "layers": [)" + layers + "]}");
  }
  std::vector<MapObject> xml_objects(const std::string& objects, const std::string& attributes = "") {
    return xml(R"(<objectgroup name="Things">)" + objects + "</objectgroup>", attributes).layer("Things").objects;
  }
  std::vector<MapObject> json_objects(const std::string& objects) {
    return json(R"({"type": "objectgroup", "name": "Things", "objects": [)" + objects + "]}").layer("Things").objects;
  }
  /// Empty if it loads.
  template <class Attempt>
  static std::string refusal(Attempt attempt) {
    try {
      attempt();
    } catch (const BadInput& error) {
      return error.what();
    }
    return {};
  }

  /// As "name:type=json", with spaces between.
  static std::string shown(const Properties& properties) {
    std::string text;
    for (const Property& each : properties.all) {
      text += (text.empty() ? "" : " ") + each.name + ":" + each.type + "=" + each.json;
    }
    return text;
  }
  static std::string repeated(const std::string& piece, int times) {
    std::string text;
    for (int count = 0; count < times; ++count) text += piece;
    return text;
  }
};

}  // namespace reprise::test
