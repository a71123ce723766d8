#include "gltf_files.hpp"
#include "import3d/read_gltf.hpp"

namespace reprise::test {
namespace {

/// It has something of everything.
ModelData puppet() {
  using Property = ClipTrack::Property;
  using Interpolation = ClipTrack::Interpolation;
  const std::vector<Vec3> corners{{0, 0, 0}, {1, 0, 0}, {0.1f, 1, -3}};
  const Geometry cloth{.positions = corners,
                       .indices = {0, 1, 2, 2, 1, 0},
                       .normals = std::vector(3, Vec3(0, 0, 1)),
                       .uvs = {{0, 0}, {1, 0}, {0, 1}},
                       .colors = {{1, 2, 3}, {200, 100, 50, 25}, {}},
                       .second_uvs = {{2, 2}, {3, 3}, {4, 4}},
                       .skinning = std::vector(3, JointWeights{{1, 0, 0, 0}, {0.75f, 0.25f, 0, 0}}),
                       .morphs = {{corners, {}}, {{}, corners}}};
  const ModelTexture map{0, Wrap::clamp, Wrap::mirror, true, true, {1, 2}, 3, {4, 5}};
  return {.nodes = {{.name = "hips", .position = {1, 2, 3}, .rotation = rotation_z(1), .scale = {-1, 2, 1}, .light = 0},
                    {.name = "ärm",
                     .parent = 0,
                     .mesh = 1,
                     .instances = {Mat4(1), compose({1, 0, 0}, no_rotation, Vec3(2))}},
                    {.mesh = 0, .skin = 0, .weights = {0.5f, 0}}},
          .meshes = {{"cloth", {{cloth, 0}}},
                     {"bits",
                      {{{.positions = corners, .indices = {0, 1, 1, 2}, .topology = Topology::lines}, 1},
                       {{.positions = corners, .topology = Topology::points}}}}},
          .materials = {{"dye",
                         {1, 0.5f, 0, 0.5f},
                         0.25f,
                         0.5f,
                         {4, 2, 0},
                         2,
                         0.5f,
                         AlphaMode::mask,
                         0.25f,
                         true,
                         true,
                         map,
                         {0},
                         map,
                         {0},
                         {0}},
                        {}},
          .pictures = {{"puppet.glb#0", std::make_shared<const Image>(64, 32, Color(9, 8, 7, 6))}},
          .skins = {{{0, 1}, {Mat4(1), compose({0, -1, 0}, rotation_z(2), Vec3(1))}}},
          .clips = {{"wave",
                     2,
                     {{0, Property::position, Interpolation::step, {0, 2}, {1, 2, 3, 4, 5, 6}},
                      {1, Property::rotation, Interpolation::linear, {0, 2}, {0, 0, 0, 1, 0, 1, 0, 0}},
                      {2, Property::weights, Interpolation::cubic, {1}, {1, 2, 3, 4, 5, 6}}}}},
          .lights = {{ModelLight::Kind::spot, {1, 0, 0}, 30, 8, 0.25f, 0.5f}}};
}

struct RoundTrip : Imported {
  ModelData written(const ModelData& model) {
    files["puppet.glb"] = Gltf::text_of(write_glb(model));
    return load(import_gltf, "puppet.glb");
  }
  /// Every member, but for the pictures' pixels.
  static Bytes spelled(const ModelData& model) {
    return importing::cook_model({model, std::vector<Bytes>(model.pictures.size())}, Loading({}, {}));
  }
  ModelData cooked() {
    return load([](Loading& loading) { return importing::load_cooked_model(loading, 1 << 20); }, "puppet.glb");
  }
  /// Returns the digest.
  u64 cook() {
    return load(
        [&](Loading& loading) {
          const importing::ImportedModel imported = importing::read_gltf(loading);
          files["puppet.glb:model"] = Gltf::text_of(importing::cook_model(imported, loading));
          return loading.digest();
        },
        "puppet.glb");
  }
};

TEST_F(RoundTrip, AWrittenModelComesBackTheSame) {
  const ModelData read = written(puppet());
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(spelled(read), spelled(puppet()));
  EXPECT_EQ(read.pictures.at(0).image->pixels, puppet().pictures[0].image->pixels);
  EXPECT_THAT(files["puppet.glb"], mentions(R"("max":[1.0,1.0,0.0],"min":[0.0,0.0,-3.0])", "extensionsUsed"));
  EXPECT_EQ(spelled(written({})), spelled({}));
}

TEST_F(RoundTrip, EveryVertexColourAndAWideIndexSurvive) {
  Geometry dots{.positions = std::vector(65538, Vec3(0)), .topology = Topology::points};
  for (u32 index = 0; index < 65538; ++index) {
    dots.indices.push_back(index);
    dots.colors.emplace_back(static_cast<u8>(index), 0, 0, static_cast<u8>(index));
  }
  const Geometry read = written({.meshes = {{"dots", {{dots}}}}}).meshes.at(0).primitives.at(0).geometry;
  EXPECT_TRUE(read.colors == dots.colors && read.indices == dots.indices);
}

TEST_F(RoundTrip, AClipThatOutlastsItsKeysKeepsItsLength) {
  ModelData model = puppet();
  model.clips[0].tracks = {model.clips[0].tracks[2]};
  const ModelClip clip = written(model).clips.at(0);
  EXPECT_EQ(clip.seconds, 2);
  EXPECT_THAT(clip.tracks.at(0).values, ElementsAre(1, 2, 3, 4, 0, 0, 0, 0, 3, 4, 0, 0));
}

TEST_F(RoundTrip, ACookedModelHasTheSameBitsAndDigest) {
  written(puppet());
  const u64 digest = cook();
  EXPECT_EQ(Gltf::text_of(write_glb(cooked())), files["puppet.glb"]);
  EXPECT_EQ(
      load([](Loading& loading) { return importing::load_cooked_model(loading), loading.digest(); }, "puppet.glb"),
      digest);
  EXPECT_LT(files["puppet.glb:model"].size(), files["puppet.glb"].size() / 3);
}

TEST_F(RoundTrip, CookingPacksWhatRepeatsAndAddsLittleToWhatDoesnt) {
  Geometry grid;
  u32 noise = 1;
  for (int at = 0; at < 3000; ++at) {
    noise = noise * 1664525 + 1013904223;
    grid.positions.emplace_back(at % 50, std::ldexp(static_cast<float>(noise), static_cast<int>(noise >> 26)), at / 50);
  }
  written({.meshes = {{"grid", {{grid}}}}});
  cook();
  EXPECT_LT(files["puppet.glb:model"].size(), 3000 * 5.5);
  EXPECT_EQ(cooked().meshes.at(0).primitives.at(0).geometry.positions, grid.positions);
}

TEST_F(RoundTrip, ABrokenPromiseIsRefusedWhenWrittenAndWhenCooked) {
  using Change = void (*)(ModelData&, Geometry&);
  for (const auto& [change, message] : std::vector<std::pair<Change, std::string>>{
           {[](ModelData&, Geometry& cloth) { cloth.indices[0] = 3; }, "mesh 0: An index is past"},
           {[](ModelData&, Geometry& cloth) { cloth.indices.pop_back(); }, "corners left over"},
           {[](ModelData&, Geometry& cloth) { cloth.uvs.pop_back(); }, "differ in length"},
           {[](ModelData&, Geometry& cloth) { cloth.morphs[1].normals[0].x = NAN; }, "not a number"},
           {[](ModelData&, Geometry& cloth) { cloth.skinning[0].weights.x = 3; }, "don't add up to 1"},
           {[](ModelData&, Geometry& cloth) { cloth.skinning[0].joints[3] = 2; }, "node 2: A vertex of its mesh"},
           {[](ModelData& model, Geometry&) { model.nodes[0].parent = 1; }, "node 0: It doesn't come after"},
           {[](ModelData& model, Geometry&) { model.nodes[0].light = 1; }, "isn't in the model"},
           {[](ModelData& model, Geometry&) { model.nodes[2].weights.clear(); }, "for each morph target"},
           {[](ModelData& model, Geometry&) { model.materials[1].normal_map.picture = 1; }, "material 1: A map's"},
           {[](ModelData& model, Geometry&) { model.skins[0].joints[0] = -1; }, "skin 0: A joint isn't"},
           {[](ModelData& model, Geometry&) { model.clips[0].tracks[0].node = 3; }, "clip 0: A track's `node`"},
           {[](ModelData& model, Geometry&) { model.clips[0].tracks[0].times[0] = 3; }, "rising order"},
           {[](ModelData& model, Geometry&) { model.clips[0].tracks[2].values.pop_back(); }, "don't fit its times"}}) {
    ModelData model = puppet();
    model.pictures[0].image = nullptr;
    change(model, model.meshes[0].primitives[0].geometry);
    EXPECT_THAT([&] { write_glb(model); }, refuses_with("write_glb: ", message));
    files["puppet.glb:model"] = Gltf::text_of(spelled(model));
    EXPECT_THAT([&] { cooked(); }, refuses_with<BadInput>("puppet.glb: ", "Pack the game again", message));
  }
}

TEST_F(RoundTrip, ACookedModelThatIsCutShortOrHugeIsRefused) {
  written(puppet());
  cook();
  for (std::string& file = files["puppet.glb:model"]; !file.empty();) {
    file.resize(file.size() * 9 / 10);
    EXPECT_THAT([&] { cooked(); }, refuses_with<BadInput>("Pack the game again"));
  }
  files["puppet.glb:model"] =
      Gltf::text_of(spelled({.meshes = {{"", {{{.positions = std::vector(90'000, Vec3(0))}}}}}}));
  EXPECT_THAT([&] { cooked(); }, refuses_with<BadInput>("over 1 MiB"));
}

}  // namespace
}  // namespace reprise::test
