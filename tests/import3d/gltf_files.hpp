#pragma once

#include <reprise/import3d.hpp>

#include "import/files.hpp"
#include "import/json.hpp"

namespace reprise::test {

using importing::Json;
using testing::ElementsAre;
using testing::IsEmpty;

/// art/m.gltf and its m.bin. They start as one node with one triangle, whose positions are accessor 0.
struct Gltf : Imported {
  Gltf() {
    json = Json::parse(R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "m.bin"}], "nodes": [{"mesh": 0}],
      "meshes": [{"name": "Body", "primitives": [{"attributes": {"POSITION": 0}}]}]})");
    add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
  }

  template <class T>
  static std::string text_of(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
  }
  int add_view(const std::string& bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes;
    json["buffers"][0]["byteLength"] = binary.size();
    return static_cast<int>(json["bufferViews"].size()) - 1;
  }
  int add_accessor(const Json& accessor) {
    json["accessors"].push_back(accessor);
    return static_cast<int>(json["accessors"].size()) - 1;
  }
  template <class T>
  int add(const std::string& type, const std::vector<T>& numbers, bool normalized = false) {
    const int code = std::is_same_v<T, float> ? 5126 : 5120 + sizeof(T) / 2 * 2 + (std::is_signed_v<T> ? 0 : 1);
    const int width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type[3] - '0';
    return add_accessor({{"bufferView", add_view(text_of(numbers))},
                         {"type", type},
                         {"componentType", code},
                         {"normalized", normalized},
                         {"count", numbers.size() / width}});
  }
  /// At a JSON pointer.
  void set(const std::string& place, std::string_view value) { json[Json::json_pointer(place)] = Json::parse(value); }
  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  void save() {
    files["art/m.gltf"] = json.dump();
    files["art/m.bin"] = binary;
  }
  ModelData model() {
    save();
    return load(import_gltf, "art/m.gltf");
  }
  Geometry geometry() { return model().meshes.at(0).primitives.at(0).geometry; }

  Json json;
  std::string binary;
};

}  // namespace reprise::test
