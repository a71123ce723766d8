#include "gltf_files.hpp"

namespace reprise::test {
namespace {

TEST_F(Gltf, ABufferMayBeEmbeddedInEitherMediaTypeOrNamedInAnyWay) {
  files["art/a+b ❤.bin"] = files["up/100%.bin"] = binary;
  const std::string data = ";base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
  for (const std::string& uri :
       std::vector<std::string>{"data:application/octet-stream" + data, "data:application/gltf-buffer" + data,
                                "a+b ❤.bin", "a%2Bb%20%e2%9d%A4.bin", "..\\up\\100%.bin"}) {
    json["buffers"][0]["uri"] = uri;
    EXPECT_THAT(geometry().positions, ElementsAre(Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0))) << uri;
  }
}

TEST_F(Gltf, TheDigestCountsBuffersButNotPicturesMarksOrLineEndings) {
  set("/images", R"([{"uri": "skin.png"}])");
  set("/textures", R"([{"source": 0}])");
  set("/materials", R"([{"emissiveTexture": {"index": 0}}])");
  set("/accessors/0/count", "3.0");
  save();
  const auto digest = [&] {
    return load([](Loading& loading) { return import_gltf(loading), loading.digest(); }, "art/m.gltf");
  };
  files["art/m.gltf"] = json.dump() + "\n";
  const u64 first = digest();
  files["art/m.gltf"] = "\xef\xbb\xbf" + json.dump() + "\r\n";
  files["art/skin.png"] = png_of(Image(1, 1));
  EXPECT_EQ(digest(), first);
  files["art/m.bin"][0] = 1;
  EXPECT_NE(digest(), first);
}

TEST_F(Gltf, InterleavedAndQuantisedAttributesAreUnpacked) {
  const int view = add_view(text_of<i16>({1, 2, -3, 0, 32767, -32768, 4, 5, 6, 0, 0, 0, 7, 8, 9, 0, 0, 32767}));
  json["bufferViews"][view]["byteStride"] = 12;
  set("/accessors/1", R"({"bufferView": 1, "type": "VEC3", "componentType": 5122, "count": 3})");
  set("/accessors/2",
      R"({"bufferView": 1, "byteOffset": 8, "type": "VEC2", "componentType": 5122, "count": 3, "normalized": true})");
  primitive()["attributes"] = {
      {"POSITION", 1}, {"TEXCOORD_1", 2}, {"NORMAL", add<i8>("VEC3", {0, 0, -64, 127, 0, 0, 0, 0, 0}, true)}};
  const Geometry read = geometry();
  EXPECT_THAT(read.positions, ElementsAre(Vec3(1, 2, -3), Vec3(4, 5, 6), Vec3(7, 8, 9)));
  EXPECT_THAT(read.second_uvs, ElementsAre(Vec2(1, -1), Vec2(0), Vec2(0, 1)));
  EXPECT_THAT(read.normals, ElementsAre(Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(0, 1, 0)));
}

TEST_F(Gltf, ASparseAccessorChangesItsViewOrZeros) {
  json["accessors"][0]["sparse"] = {{"count", 1},
                                    {"indices", {{"bufferView", add_view("\2")}, {"componentType", 5121}}},
                                    {"values", {{"bufferView", add_view(text_of<float>({7, 8, 9}))}}}};
  EXPECT_THAT(geometry().positions, ElementsAre(Vec3(0), Vec3(1, 0, 0), Vec3(7, 8, 9)));
  json["accessors"][0].erase("bufferView");
  EXPECT_THAT(geometry().positions, ElementsAre(Vec3(0), Vec3(0), Vec3(7, 8, 9)));
  binary[36] = 3;
  EXPECT_THAT([&] { model(); }, refuses_with("accessor 0: Sparse index 0 is 3, but it has 3 elements"));
}

TEST_F(Gltf, APrimitiveKeepsOnlyTheVerticesThatItUses) {
  set("/accessors/0", R"({"type": "VEC3", "componentType": 5126, "count": 4000000000})");
  json["accessors"][0]["sparse"] = {{"count", 2},
                                    {"indices", {{"bufferView", add_view("\4\5")}, {"componentType", 5121}}},
                                    {"values", {{"bufferView", add_view(text_of<float>({1, 1, 1, 7, 8, 9}))}}}};
  primitive()["indices"] = add<u32>("SCALAR", {3'999'999'999, 5, 2});
  EXPECT_THAT(geometry().positions, ElementsAre(Vec3(0), Vec3(7, 8, 9), Vec3(0)));
  EXPECT_THAT(geometry().indices, ElementsAre(2, 1, 0));
}

TEST_F(Gltf, EveryModeIsSpelledOut) {
  primitive()["attributes"]["POSITION"] = add<float>("VEC3", std::vector<float>(12));
  primitive()["indices"] = add<u8>("SCALAR", {0, 1, 2, 3});
  const std::vector<std::pair<Topology, std::vector<u32>>> modes{{Topology::points, {0, 1, 2, 3}},
                                                                 {Topology::lines, {0, 1, 2, 3}},
                                                                 {Topology::lines, {0, 1, 1, 2, 2, 3, 3, 0}},
                                                                 {Topology::lines, {0, 1, 1, 2, 2, 3}},
                                                                 {Topology::triangles, {0, 1, 2}},
                                                                 {Topology::triangles, {0, 1, 2, 1, 3, 2}},
                                                                 {Topology::triangles, {1, 2, 0, 2, 3, 0}}};
  for (int mode = 0; mode < 7; ++mode) {
    primitive()["mode"] = mode;
    EXPECT_EQ(std::pair(geometry().topology, geometry().indices), modes[mode]) << mode;
  }
  primitive().erase("indices");
  EXPECT_EQ(geometry().indices, modes[6].second);
  primitive()["indices"] = add<u8>("SCALAR", {0, 1});
  EXPECT_THAT(model().meshes[0].primitives, IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(mentions("mesh 0 'Body': primitive 0", "left out")));
}

TEST_F(Gltf, VertexColoursBecomeSrgb) {
  primitive()["attributes"]["COLOR_0"] = add<float>("VEC3", {0.5f, 0, 1, 2, -1, 0.001f, 0, 0, 0});
  EXPECT_THAT(geometry().colors, ElementsAre(Color(188, 0, 255), Color(255, 0, 3), Color(0, 0, 0)));
  primitive()["attributes"]["COLOR_0"] = add<u8>("VEC4", std::vector<u8>(12, 128), true);
  EXPECT_EQ(geometry().colors.at(2), Color(188, 188, 188, 128));
}

TEST_F(Gltf, AVertexKeepsItsFourHeaviestJoints) {
  primitive()["attributes"].update({{"JOINTS_0", add<u8>("VEC4", {0, 1, 2, 3, 1, 99, 99, 99, 0, 0, 0, 0})},
                                    {"WEIGHTS_0", add<float>("VEC4", {1, .1f, 1, 2, .5f, 0, 0, 0, 0, 0, 0, 0})},
                                    {"JOINTS_1", add<u16>("VEC4", {4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})},
                                    {"WEIGHTS_1", add<float>("VEC4", {4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})}});
  set("/nodes", R"([{"mesh": 0, "skin": 0}, {}, {}, {}, {}, {"children": [1]}])");
  set("/skins", R"([{"joints": [1, 2, 3, 4, 5]}])");
  const std::vector<JointWeights> skinning = geometry().skinning;
  EXPECT_THAT(skinning.at(0).joints, ElementsAre(0, 4, 2, 3));
  EXPECT_EQ(skinning[0].weights, Vec4(1, 4, 1, 2) / 8.f);
  EXPECT_THAT(skinning[1].joints, ElementsAre(1, 0, 0, 0));
  EXPECT_EQ(skinning[1].weights, Vec4(1, 0, 0, 0));
  EXPECT_EQ(skinning[2].weights, Vec4(1, 0, 0, 0));
  EXPECT_THAT(model().skins.at(0).joints, ElementsAre(2, 3, 4, 5, 1));
  EXPECT_EQ(model().skins[0].inverse_binds, std::vector(5, Mat4(1)));
  set("/skins/0/joints", "[1, 2]");
  EXPECT_THAT([&] { model(); }, refuses_with("art/m.gltf: node 0", "a joint that its skin lacks"));
}

TEST_F(Gltf, ANodesMorphWeightsOutrankItsMeshs) {
  set("/meshes/0/primitives/0/targets", R"([{"POSITION": 0}, {"NORMAL": 0}])");
  set("/meshes/0/weights", "[0.25, 0.5]");
  set("/nodes/1", R"({"mesh": 0, "weights": [1, 0]})");
  EXPECT_THAT(model().nodes[0].weights, ElementsAre(0.25f, 0.5f));
  EXPECT_THAT(model().nodes[1].weights, ElementsAre(1, 0));
  EXPECT_EQ(geometry().morphs.at(1).normals.at(1), Vec3(1, 0, 0));
  EXPECT_THAT(geometry().morphs[1].positions, IsEmpty());
}

TEST_F(Gltf, AMatrixIsTakenApartThoughItMirrorsOrFlattens) {
  for (const Vec3 scale : {Vec3(2, -3, 4), Vec3(2, 0, 4)}) {
    const Mat4 matrix = compose({1, 2, 3}, rotation_from_euler(0.3f, 1, 2), scale);
    for (int at = 0; at < 16; ++at) json["nodes"][0]["matrix"][at] = matrix[at / 4][at % 4];
    const ModelNode node = model().nodes[0];
    for (int axis = 0; axis < 4; ++axis)
      EXPECT_TRUE(nearly(compose(node.position, node.rotation, node.scale)[axis], matrix[axis]));
    EXPECT_THAT(warnings, IsEmpty());
  }
  set("/nodes/0/matrix", "[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1]");
  model();
  EXPECT_THAT(warnings, ElementsAre(mentions("node 0", "shear")));
}

TEST_F(Gltf, OnlyTheMainSceneShowsOrEverythingIfThereIsNone) {
  set("/nodes", R"([{"mesh": 0}, {"children": [2]}, {"mesh": 0}])");
  const auto shown = [&] { return std::pair(model().nodes[0].mesh, model().nodes[2].mesh); };
  EXPECT_EQ(shown(), std::pair(0, 0));
  set("/scenes", R"([{"nodes": [0]}, {"nodes": [1]}])");
  EXPECT_EQ(shown(), std::pair(0, -1));
  set("/scene", "1");
  EXPECT_EQ(shown(), std::pair(-1, 0));
  set("/nodes/1/extensions/KHR_node_visibility/visible", "false");
  EXPECT_EQ(shown(), std::pair(-1, -1));
}

TEST_F(Gltf, ANodeMayHaveALightAndInstances) {
  set("/extensions/KHR_lights_punctual/lights", R"([{"type": "directional"},
    {"type": "spot", "color": [1, 0, 0], "intensity": 40, "range": 9, "spot": {"innerConeAngle": 0.25}}])");
  set("/nodes/0/extensions", R"({"KHR_lights_punctual": {"light": 1},
    "EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "ROTATION": 1, "_ID": 0}}})");
  add<i8>("VEC4", {0, 0, 0, 127, 0, 127, 0, 0, 0, 0, 0, 127}, true);
  const ModelData read = model();
  const ModelLight& light = read.lights.at(read.nodes[0].light);
  EXPECT_EQ(read.lights[0].kind, ModelLight::Kind::sun);
  EXPECT_EQ(std::tuple(light.kind, light.color, light.intensity, light.range, light.inner_angle, light.outer_angle),
            std::tuple(ModelLight::Kind::spot, Vec3(1, 0, 0), 40.f, 9.f, 0.25f, pi / 4));
  EXPECT_EQ(transform_point(read.nodes[0].instances.at(1), {3, 1, 0}), Vec3(-2, 1, 0));
}

TEST_F(Gltf, AMaterialHasItsMapsSamplersAndExtensions) {
  files["art/a b.png"] = png_of(Image(2, 1, {255, 0, 0}));
  json["images"] = {{{"uri", "unused.png"}}, {{"uri", "a%20b.png"}}, {{"bufferView", add_view(png_of(Image(3, 1)))}}};
  set("/samplers", R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}])");
  set("/textures", R"([{"source": 1, "sampler": 0}, {"source": 2}])");
  set("/materials", R"([{"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true, "emissiveFactor": [1, 0.5, 0],
    "pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0, "extensions":
      {"KHR_texture_transform": {"offset": [1, 2], "rotation": 3, "scale": [4, 5], "texCoord": 3}}}},
    "normalTexture": {"index": 1, "scale": 2}, "occlusionTexture": {"index": 0, "strength": 0.5},
    "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 4}, "A_b": {}}}])");
  primitive()["material"] = 0;
  primitive()["attributes"]["TEXCOORD_3"] = add<float>("VEC2", {1, 2, 3, 4, 5, 6});
  const ModelData read = model();
  const ModelMaterial& material = read.materials.at(0);
  const ModelTexture& map = material.color_map;
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(
      std::tuple(material.alpha, material.alpha_cutoff, material.emissive, material.metalness, material.roughness),
      std::tuple(AlphaMode::mask, 0.25f, Vec3(4, 2, 0), 0.f, 1.f));
  EXPECT_TRUE(material.unlit && material.double_sided && map.nearest && map.second_uvs);
  EXPECT_EQ(std::tuple(map.wrap_u, map.wrap_v, map.offset, map.angle, map.scale),
            std::tuple(Wrap::clamp, Wrap::mirror, Vec2(1, 2), 3.f, Vec2(4, 5)));
  EXPECT_EQ(std::pair(material.normal_strength, material.occlusion_strength), std::pair(2.f, 0.5f));
  EXPECT_EQ(geometry().second_uvs.at(2), Vec2(5, 6));
  EXPECT_EQ(read.pictures.at(map.picture).image->at(1, 0), Color(255, 0, 0));
  EXPECT_EQ(read.pictures.at(material.normal_map.picture).image->width, 3);
  EXPECT_EQ(material.occlusion_map.picture, map.picture);
}

TEST_F(Gltf, APictureThatCantBeUsedIsAWarning) {
  set("/images", R"([{"uri": "lost.png"}, {"bufferView": 0}])");
  set("/textures", R"([{"source": 0}, {"extensions": {"EXT_texture_webp": {"source": 1}}}])");
  set("/extensionsRequired", R"(["EXT_texture_webp"])");
  set("/materials", R"([{"normalTexture": {"index": 0}, "emissiveTexture": {"index": 1}}])");
  EXPECT_EQ(model().pictures.at(1).image, nullptr);
  EXPECT_THAT(warnings, ElementsAre(mentions("art/m.gltf: image 0", "'lost.png'"), mentions("image 1", "as a PNG")));
}

TEST_F(Gltf, RequiredShadingThatWeLackIsAWarning) {
  set("/extensionsUsed", R"(["ACME_sparkle"])");
  set("/extensionsRequired", R"(["KHR_materials_pbrSpecularGlossiness"])");
  set("/materials/0/extensions/KHR_materials_pbrSpecularGlossiness",
      R"({"diffuseFactor": [1, 0, 0, 1], "glossinessFactor": 0.25})");
  const ModelMaterial material = model().materials.at(0);
  EXPECT_EQ(std::tuple(material.color, material.metalness, material.roughness),
            std::tuple(Vec4(1, 0, 0, 1), 0.f, 0.75f));
  EXPECT_THAT(warnings, ElementsAre(mentions("KHR_materials_pbrSpecularGlossiness", "plainer")));
}

TEST_F(Gltf, AClipHasATrackForEachChannelThatMovesANode) {
  using Interpolation = ClipTrack::Interpolation;
  add<float>("SCALAR", {0, 1, 2.5f});
  add<i16>("VEC4", {0, 0, 0, 32767, 0, 16000, 0, 0, -32767, 0, 0, 0}, true);
  add<float>("SCALAR", {0, 1, 0, 0, 2, 0, 0, 3, 0});
  set("/meshes/0/primitives/0/targets", R"([{"POSITION": 0}])");
  set("/nodes/1", R"({"children": [0]})");
  set("/animations", R"([{"samplers": [{"input": 1, "output": 0, "interpolation": "STEP"}, {"input": 1, "output": 2},
      {"input": 1, "output": 3, "interpolation": "CUBICSPLINE"}],
    "channels": [{"sampler": 0, "target": {"node": 1, "path": "scale"}}, {"sampler": 0, "target": {"path": "pointer"}},
      {"sampler": 1, "target": {"node": 0, "path": "rotation"}}, {"sampler": 2, "target": {"node": 0, "path": "weights"}}]}])");
  const ModelClip clip = model().clips.at(0);
  EXPECT_EQ(std::pair(clip.name, clip.seconds), std::pair(std::string("clip0"), 2.5f));
  const auto is = [](int node, ClipTrack::Property property, Interpolation interpolation, const auto& values) {
    return testing::FieldsAre(node, property, interpolation, ElementsAre(0, 1, 2.5f), values);
  };
  EXPECT_THAT(clip.tracks, ElementsAre(is(0, ClipTrack::Property::scale, Interpolation::step, testing::SizeIs(9)),
                                       is(1, ClipTrack::Property::rotation, Interpolation::linear,
                                          std::vector<float>{0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0, 0}),
                                       is(1, ClipTrack::Property::weights, Interpolation::cubic, testing::SizeIs(9))));
}

// ---- Mistakes

TEST_F(Gltf, EachMistakeIsRefusedWithItsPlace) {
  add<u8>("SCALAR", {0, 1, 3});
  add<float>("SCALAR", {0, 2, 1});
  add<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, NAN, 0});
  add<float>("VEC3", {0, 0, 0});
  add<float>("SCALAR", {0});
  const auto clip = [](std::string_view sampler) {
    return fmt::format(
        R"([{{"samplers": [{}], "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "scale"}}}}]}}])", sampler);
  };
  const Json good = json;
  for (const auto& [place, value, message] : std::vector<std::array<std::string, 3>>{
           {"/asset/version", R"("1.0")", "It is glTF 1.0. Export it"},
           {"/asset/minVersion", R"("2.1")", "a reader of glTF 2.1"},
           {"/asset", "null", "It isn't glTF 2.0"},
           {"/extensionsRequired", R"(["ACME_sparkle"])", "the extension ACME_sparkle, which Reprise lacks"},
           {"/buffers/0/uri", R"("lost.bin")", "buffer 0: 'lost.bin' can't be read. There is no such file"},
           {"/buffers/0/uri", R"("data:application/gltf-buffer;base64,@")", "isn't valid base64"},
           {"/buffers/0/uri", "null", "buffer 0: It has no \"uri\""},
           {"/buffers/0/byteLength", "1000", "buffer 0: It is cut short"},
           {"/bufferViews/0/byteOffset", "999", "bufferView 0: It reaches byte 1035"},
           {"/bufferViews/0/byteStride", "8", "accessor 0: Its elements take 12 bytes"},
           {"/accessors/0/count", "4", "accessor 0: Its 4 elements reach byte 48, but bufferView 0 has 36"},
           {"/accessors/0/byteOffset", "-4", "accessor 0: \"byteOffset\" is -4"},
           {"/accessors/0/type", R"("VEC2")", "\"POSITION\" takes elements of 3 numbers"},
           {"/accessors/0/componentType", "5130", "accessor 0: \"componentType\" is 5130"},
           {"/meshes/0/primitives/0/indices", "1", "mesh 0 'Body': primitive 0: Index 2 is 3, but it has 3 vertices"},
           {"/meshes/0/primitives/0/indices", "2", "accessor 2: It is used as indices"},
           {"/meshes/0/primitives/0/indices", "6", "\"indices\" names 6, but its accessors go from 0 to 5"},
           {"/meshes/0/primitives/0/material", "0", "the file has no materials"},
           {"/meshes/0/primitives/0/mode", "7", "\"mode\" is 7"},
           {"/meshes/0/primitives/0/attributes/POSITION", "3", "accessor 3: Element 2 holds nan"},
           {"/meshes/0/primitives/0/attributes/NORMAL", "4", "\"NORMAL\" has 1 elements, but there are 3 positions"},
           {"/nodes/0/mesh", "1", "node 0: \"mesh\" names 1"},
           {"/nodes/0/scale", "[1, 1e39, 1]", "node 0: \"scale\" has 1e+39. Make it a finite number"},
           {"/nodes/0/children", "[0]", "node 0: It is its own child"},
           {"/nodes", R"([{}, {"children": [2]}, {"children": [1]}])", "node 1: It is its own ancestor"},
           {"/nodes", R"([{}, {"children": [0]}, {"children": [0]}])", "node 2: Its child, node 0, is also a child"},
           {"/nodes", R"([{"scale": [1e30, 1, 1]}, {"scale": [1e30, 1, 1], "children": [0]}])",
            "node 0: With its parents, it is too large"},
           {"/scene", "2", "\"scene\" names 2"},
           {"/skins", R"([{"joints": [4]}])", "skin 0: \"joints\" names 4"},
           {"/materials", R"([{"alphaMode": "CLEAR"}])", "material 0: \"alphaMode\" is 'CLEAR'. Use one of OPAQUE"},
           {"/materials", R"([{"normalTexture": {"index": 0}}])", "material 0: normalTexture: \"index\" names 0"},
           {"/animations", clip(R"({"input": 2, "output": 0})"), "animation 0: sampler 0: Its times fall from 2 to 1"},
           {"/animations", clip(R"({"input": 5, "output": 0})"), "need 3 numbers, but \"output\" has 9"}}) {
    json = good;
    set(place, value);
    EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("art/m.gltf: ", message)) << place;
  }
}

TEST_F(Gltf, AFileThatIsSomethingElseOrIsCutShortIsRefused) {
  const std::string glb = text_of(write_glb(model()));
  for (const auto& [text, message] : std::vector<std::array<std::string, 2>>{
           {"", "It is empty"},
           {"v 0 0 0\nv 1 0 0", "It isn't glTF. Export it from your 3D tool as glTF 2.0 (.glb)"},
           {"version https://git-lfs", "git lfs pull"},
           {json.dump().substr(0, 40), "It isn't valid JSON"},
           {glb.substr(0, 4) + '\1' + glb.substr(5), "It is glTF 1.0"},
           {glb.substr(0, 7), "It is cut short"},
           {glb.substr(0, glb.size() - 1), "It is cut short"}}) {
    files["odd.glb"] = text;
    EXPECT_THAT([&] { load(import_gltf, "odd.glb"); }, refuses_with<BadInput>("odd.glb: ", message));
  }
}

TEST_F(Gltf, AHugeModelIsRefusedBeforeAnyBufferIsRead) {
  set("/buffers/0/uri", R"("lost.bin")");
  set("/accessors/1", R"({"type": "VEC3", "componentType": 5126, "count": 3000000})");
  for (int copy = 0; copy < 100; ++copy) set("/meshes/0/primitives/-", R"({"attributes": {"POSITION": 1}})");
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("mesh 0 'Body': primitive 15", "over 512 MiB"));
}

TEST_F(Gltf, TooManyPlacedPrimitivesAreRefused) {
  set("/accessors/1", R"({"type": "VEC3", "componentType": 5126, "count": 5300})");
  set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/SCALE", "1");
  json["meshes"][0]["primitives"] = std::vector(200, primitive());
  EXPECT_THAT([&] { model(); }, refuses_with<BadInput>("node 0", "over 1,048,576 primitives"));
}

TEST_F(Gltf, AGameRunsOnPastABadModel) {
  save();
  files["bad.glb"] = "solid cube";
  Game game;
  game.use(Import3D{});
  Assets& assets = assets_of(game);
  assets.set_reader([&](const std::string& path) { return Bytes(files[path].begin(), files[path].end()); });
  assets.on_warning([&](const std::string& warning) { warnings.push_back(warning); });
  assets.add_all({"bad.glb", "art/m.gltf"}, {.type = "model"});
  assets.request_group();
  game.step(2);
  EXPECT_THAT(warnings, ElementsAre(mentions("'bad'", "It isn't glTF")));
  EXPECT_EQ(assets.get<ModelData>("m").meshes.at(0).name, "Body");
  EXPECT_TRUE(game.uses(Import::name));
  EXPECT_NO_THROW(Game().use(Import{}, Import3D{}));
}

}  // namespace
}  // namespace reprise::test
