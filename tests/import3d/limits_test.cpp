// Each limit of a model: at it, and just past it.

#include "gltf_files.hpp"
#include "support/processor_time.hpp"

namespace reprise::test {
namespace {

using ModelLimits = Gltf;
using DISABLED_LimitsOfModels = Gltf;

TEST_F(ModelLimits, OnMorphTargetsAndNesting) {
  primitive()["targets"] = std::vector(1024, Json::object());
  set("/extras", std::string(255, '[') + std::string(255, ']'));
  EXPECT_EQ(geometry().morphs.size(), 1024U);
  primitive()["targets"].push_back(Json::object());
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("m.gltf: mesh 0 'Body'", "1025 morph targets", "Keep to 1,024"));
  set("/extras", std::string(256, '[') + std::string(256, ']'));
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("m.gltf", "nested over 256"));
}

TEST_F(DISABLED_LimitsOfModels, OnPlacedPrimitives) {
  set("/accessors/1", R"({"type": "VEC3", "componentType": 5126, "count": 1024})");
  set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION", "1");
  json["meshes"][0]["primitives"] = std::vector(1024, primitive());
  EXPECT_EQ(model().nodes.at(0).instances.size(), 1024U);
  set("/meshes/1", R"({"primitives": [{"attributes": {"POSITION": 0}}]})");
  set("/nodes/1", R"({"mesh": 1})");
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("node 1", "over 1,048,576 primitives"));
}

TEST_F(DISABLED_LimitsOfModels, OnAListsLength) {
  json["nodes"] = std::vector(1 << 20, Json::object());
  EXPECT_EQ(model().nodes.size(), 1U << 20);
  json["nodes"].push_back(Json::object());
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("m.gltf", "1048577 nodes", "split the model"));
}

TEST_F(DISABLED_LimitsOfModels, ALongNameCostsNoMoreForBeingShared) {
  json["meshes"][0]["name"] = std::string(32 << 20, 'x');
  json["nodes"] = std::vector(20'000, json["nodes"][0]);
  EXPECT_LT(processor_seconds([&] { EXPECT_EQ(model().nodes.size(), 20'000U); }), 5);
}

TEST_F(DISABLED_LimitsOfModels, OnMemory) {
  constexpr std::size_t most_points = (std::size_t{512} << 20) / sizeof(Vec3);
  // The node and the mesh take a few hundred bytes themselves.
  json["accessors"][0] = {{"type", "VEC3"}, {"componentType", 5126}, {"count", most_points - 100}};
  primitive()["mode"] = 0;
  EXPECT_EQ(model().meshes.at(0).primitives.at(0).geometry.positions.size(), most_points - 100);
  json["accessors"][0]["count"] = most_points + 1;
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("mesh 0 'Body'", "over 512 MiB", "Simplify"));
}

TEST_F(DISABLED_LimitsOfModels, OnBuffers) {
  add_view(std::string((std::size_t{512} << 20) - binary.size(), '\0'));
  EXPECT_EQ(geometry().positions.size(), 3U);
  json["buffers"][0]["byteLength"] = binary.size() + 1;
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("buffer 0", "over 512 MiB", "Simplify"));
}

TEST_F(DISABLED_LimitsOfModels, OnTheSizeOfJson) {
  save();
  files["art/m.gltf"].resize(std::size_t{256} << 20, ' ');
  EXPECT_EQ(load(import_gltf, "art/m.gltf").meshes.size(), 1U);
  files["art/m.gltf"] += ' ';
  EXPECT_THAT([&] { load(import_gltf, "art/m.gltf"); }, refuses_with<BadInput>("m.gltf", "over 256 MiB", ".glb"));
}

}  // namespace
}  // namespace reprise::test
