#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "gltf_files.hpp"
#include "import/corpus_counts.hpp"

namespace reprise::test {
namespace {

struct Compressed : Gltf {
  /// Puts the triangle, with a colour, in Draco's form. Returns where that starts in the buffer.
  std::size_t use_draco(int method) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const std::array corners{Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0)};
    const Color color(255, 128, 0);
    const int colors = builder.AddAttribute(draco::GeometryAttribute::COLOR, 4, draco::DT_UINT8);
    const int positions = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(positions, draco::FaceIndex(0), &corners[0], &corners[1], &corners[2]);
    builder.SetPerFaceAttributeValueForFace(colors, draco::FaceIndex(0), &color);
    const std::unique_ptr<draco::Mesh> mesh = builder.Finalize();
    if (method == draco::MESH_EDGEBREAKER_ENCODING) mesh->AddMetadata(std::make_unique<draco::GeometryMetadata>());
    draco::Encoder encoder;
    draco::EncoderBuffer buffer;
    encoder.SetEncodingMethod(method);
    EXPECT_TRUE(encoder.EncodeMeshToBuffer(*mesh, &buffer).ok());

    json["accessors"][0].erase("bufferView");
    set("/accessors/1", R"({"type": "VEC4", "componentType": 5121, "normalized": true, "count": 3})");
    primitive()["attributes"]["COLOR_0"] = 1;
    primitive()["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", add_view({buffer.data(), buffer.size()})},
        {"attributes", {{"POSITION", positions}, {"COLOR_0", colors}}}};
    return binary.size() - buffer.size();
  }

  /// Turns the newest view into a meshopt one. Returns its extension.
  Json& use_meshopt(const std::string& name, const std::string& mode, std::size_t stride) {
    const std::size_t view = json["bufferViews"].size() - 1, size = json["bufferViews"][view]["byteLength"];
    const std::string plain = binary.substr(binary.size() - size);
    const std::size_t count = size / stride;
    std::vector<u32> words(size / 4);
    std::memcpy(words.data(), plain.data(), size);
    Bytes packed(1000);
    packed.resize(mode == "ATTRIBUTES"  ? meshopt_encodeVertexBuffer(packed.data(), 1000, plain.data(), count, stride)
                  : mode == "TRIANGLES" ? meshopt_encodeIndexBuffer(packed.data(), 1000, words.data(), count)
                                        : meshopt_encodeIndexSequence(packed.data(), 1000, words.data(), count));
    const int source = add_view(text_of(packed));
    Json extension = json["bufferViews"][source];
    extension.update({{"mode", mode}, {"count", count}, {"byteStride", stride}});
    set("/buffers/1", R"({"byteLength": 1000000000000})");
    json["bufferViews"][view]["buffer"] = 1;
    return json["bufferViews"][view]["extensions"][name] = extension;
  }
};

TEST_F(Compressed, DracoIsDecodedByEitherMethod) {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    use_draco(method);
    const Geometry read = geometry();
    EXPECT_THAT(read.positions, testing::UnorderedElementsAre(Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0)));
    const auto corner = [&](int at) { return read.positions.at(read.indices.at(at)); };
    EXPECT_EQ(cross(corner(1) - corner(0), corner(2) - corner(0)), Vec3(0, 0, 1));
    EXPECT_EQ(read.colors.at(1), Color(255, 188, 0));
  }
}

TEST_F(Compressed, DracoThatIsDamagedHugeOrUnlikeItsAccessorsIsRefused) {
  const std::size_t start = use_draco(draco::MESH_SEQUENTIAL_ENCODING);
  set("/accessors/1/type", R"("VEC3")");
  EXPECT_THAT([&] { model(); },
              refuses_with("primitive 0: KHR_draco_mesh_compression", "no COLOR_0 that fits accessor 1"));
  set("/bufferViews/1/byteLength", "20");
  EXPECT_THAT([&] { model(); }, refuses_with("KHR_draco_mesh_compression: Its compressed data is damaged"));
  binary.replace(start + 11, 5, "\xff\xff\xff\xff\x03");
  EXPECT_THAT([&] { model(); }, refuses_with("KHR_draco_mesh_compression", "over 512 MiB"));
}

TEST_F(Compressed, MeshoptIsDecodedInEachModeAndFiltered) {
  // A mantissa of 24 bits, under an exponent of 2.
  primitive()["attributes"]["POSITION"] = add<u32>("VEC3", {0, 0, 0, 0x02000003, 0, 0, 0, 5, 0});
  set("/accessors/1/componentType", "5126");
  use_meshopt("EXT_meshopt_compression", "ATTRIBUTES", 12)["filter"] = "EXPONENTIAL";
  for (const char* mode : {"TRIANGLES", "INDICES"}) {
    primitive()["indices"] = add<u32>("SCALAR", {0, 1, 2});
    use_meshopt("KHR_meshopt_compression", mode, 4);
    EXPECT_THAT(geometry().positions, ElementsAre(Vec3(0), Vec3(12, 0, 0), Vec3(0, 5, 0)));
    EXPECT_THAT(geometry().indices, ElementsAre(0, 1, 2));
  }
}

TEST_F(Compressed, MeshoptsColourFilterIsDecodedOrRefusedByName) {
  primitive()["attributes"]["COLOR_0"] = add<u8>("VEC4", {128, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255}, true);
  use_meshopt("KHR_meshopt_compression", "ATTRIBUTES", 4)["filter"] = "COLOR";
  if (MESHOPTIMIZER_VERSION >= 250) {
    EXPECT_EQ(geometry().colors.at(0), Color(188, 188, 188));
  } else {
    EXPECT_THAT([&] { model(); }, refuses_with("the COLOR filter", "meshoptimizer 1.0"));
  }
}

TEST_F(Compressed, MeshoptThatIsDamagedOrHugeIsRefused) {
  use_meshopt("EXT_meshopt_compression", "ATTRIBUTES", 12);
  const Json good = json;
  const std::string extension = "/bufferViews/0/extensions/EXT_meshopt_compression/";
  for (const auto& [place, value, message] : std::vector<std::array<std::string, 3>>{
           {extension + "byteLength", "9", "EXT_meshopt_compression: Its compressed data is damaged"},
           {extension + "byteLength", "999", "It reaches byte 1035"},
           {extension + "byteStride", "6", "can't have 3 elements of 6 bytes"},
           {extension + "filter", R"("QUATERNION")", "can't have 3 elements of 12 bytes"},
           {extension + "count", "4", "It comes to 48 bytes, but its view has 36"},
           {"/bufferViews/0/byteLength", "900000000000", "over 512 MiB"}}) {
    json = good;
    set(place, value);
    EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("art/m.gltf: bufferView 0", message));
  }
}

TEST(GltfCorpus, EveryModelHasItsCounts) {
  if (MESHOPTIMIZER_VERSION < 250) GTEST_SKIP() << "This meshoptimizer is too old for one of the models.";
  expect_corpus_counts("gltf", [](Loading& loading) {
    CorpusCounts counts{{"primitives", 0}, {"triangles", 0}};
    const ModelData model = import_gltf(loading);
    for (const ModelMesh& mesh : model.meshes) {
      counts["primitives"] += std::ssize(mesh.primitives);
      for (const ModelPrimitive& each : mesh.primitives) counts["triangles"] += each.geometry.triangle_count();
    }
    counts.insert({{"meshes", model.meshes.size()},
                   {"materials", model.materials.size()},
                   {"skins", model.skins.size()},
                   {"animations", model.clips.size()}});
    return counts;
  });
}

}  // namespace
}  // namespace reprise::test
