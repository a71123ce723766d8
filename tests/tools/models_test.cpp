#include <reprise/content/bundle.hpp>
#include <reprise/import3d.hpp>

#include "commanded.hpp"
#include "import/json.hpp"
#include "import3d/cooked_model.hpp"
#include "support/xvfb.hpp"
#include "view/model_viewer.hpp"

namespace reprise::test {
namespace {

struct Models : Commanded {
  /// A red square in front of a blue one, which faces backward. Over 2 seconds, "slide" takes both from left to right.
  static ModelData signpost() {
    const auto square = [](float z, std::vector<u32> indices) {
      return Geometry{{{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}}, std::move(indices)};
    };
    return {.nodes = {{.name = "sign", .mesh = 0}, {.parent = 0, .mesh = 0}},
            .meshes = {{"faces", {{square(0.01f, {0, 1, 2, 0, 2, 3}), 0}, {square(-0.01f, {2, 1, 0, 3, 2, 0}), 1}}}},
            .materials = {{.color = {1, 0, 0, 1}, .unlit = true}, {.color = {0, 0, 1, 1}, .unlit = true}},
            .clips = {{"wait", 0, {{.times = {0}, .values = {0, 0, 0}}}},
                      {"slide", 2, {{.times = {0, 2}, .values = {-3, 0, 0, 3, 0, 0}}}}}};
  }
  void write_model(const ModelData& model = signpost()) const {
    write_file(folder.path / "sign.glb", write_glb(model));
  }

  /// Around the pixels that are mostly one channel: 0 for red, and 2 for blue.
  static Rect patch_of(Image picture, int channel = 0) {
    for (Color& pixel : picture.pixels) {
      pixel = (channel == 0 ? pixel.r : pixel.b) > 150 && pixel.g < 70 ? green : transparent;
    }
    return box_of(picture, green);
  }
};

TEST_F(Models, InspectCountsEachMeshOnceWhateverTheFileIsCalled) {
  write_model();
  folder.write("sign", folder.read("sign.glb"));
  const importing::Json facts = importing::Json::parse(reprise({"inspect", "sign", "--json"}).output);
  const importing::Json expected{{"kind", "gltf"}, {"meshes", 1}, {"primitives", 2}, {"triangles", 4},
                                 {"materials", 2}, {"skins", 0},  {"animations", 2}};
  for (const auto& each : expected.items()) EXPECT_EQ(facts[each.key()], each.value()) << each.key();
  EXPECT_THAT(reprise({"inspect", "sign.glb"}).output, testing::ContainsRegex("slide +2.0 +1\n\nmeshes:"));
  folder.write("sign.glb", "solid cube");
  EXPECT_THAT(reprise({"inspect", "sign.glb"}), refuses_with("sign.glb: It isn't glTF"));
}

TEST_F(Models, PackCooksAModelWithItsPicturesAndWithoutItsBuffers) {
  folder.write("art/dot.bin", std::string(12, '\0'));
  folder.write("art/dot.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "dot.bin", "byteLength": 12}],
    "bufferViews": [{"buffer": 0, "byteLength": 12}], "images": [{"uri": "../tiles.png"}], "textures": [{"source": 0}],
    "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 1}],
    "materials": [{"emissiveTexture": {"index": 0}}],
    "meshes": [{"primitives": [{"mode": 0, "attributes": {"POSITION": 0}}]}]})");
  ASSERT_EQ(reprise({"pack", "art", "--out", "a.bundle"}).exit_code, 0);
  const Bundle bundle(read_file(folder.path / "a.bundle", Bundle::size_limit));
  EXPECT_THAT(bundle.names(), testing::ElementsAre("../tiles.png", "dot.gltf:model"));
  Loading plain(folder_reader(folder.path / "art"), "dot.gltf"), cooked(bundle.reader(), "dot.gltf");
  EXPECT_EQ(write_glb(importing::load_cooked_model(cooked)), write_glb(import_gltf(plain)));
  EXPECT_EQ(cooked.digest(), plain.digest());

  folder.write("art/dot.bin", "short");
  EXPECT_THAT(reprise({"pack", "art", "--out", "a.bundle"}), refuses_with("dot.gltf: buffer 0: It is cut short"));
}

TEST_F(Models, AScreenshotShowsAMomentOfAClip) {
  write_model();
  const Rect sign = patch_of(viewed({"sign.glb", "--size", "96x64", "--clip", "slide", "--time", "2"}));
  EXPECT_GT(sign.min.x, 60);
  EXPECT_LT(sign.max.x, 96);
  EXPECT_NEAR(sign.size().y, 22, 3);
}

TEST_F(Models, AModelsOwnLightsAreDimmedOnlyIfTheyWouldWashItOut) {
  ModelData model = signpost();
  model.nodes.push_back({.position = {0, 0, 10}, .light = 0});
  model.lights = {{.intensity = 100}};
  tool::Studio studio;
  EXPECT_EQ(studio.load(model), 1);
  model.lights[0].intensity = 60'000;
  EXPECT_NEAR(studio.load(model), 0.01f, 1e-4f);
}

TEST_F(Models, FlagsThatDontFitTheFileAreRefused) {
  write_model();
  write_atlas();
  EXPECT_THAT(reprise({"view", "sign.glb", "--clip", "run"}),
              refuses_with("no clip 'run'. Give --clip one of: wait, slide"));
  EXPECT_THAT(reprise({"view", "sign.glb", "--time", "nan"}), refuses_with("Give a number of seconds"));
  EXPECT_THAT(reprise({"view", "sign.glb", "--tiles-only"}), refuses_with("Leave out --tiles-only"));
  EXPECT_THAT(reprise({"view", "atlas.json", "--clip", "both"}), refuses_with("It isn't a model"));
}

TEST_F(Models, RealKeysAndTheMouseOrbitZoomAndPlay) {
  constexpr IVec2 size{96, 64};
  write_model();
  Assets assets;
  assets.set_reader(folder_reader(folder.path));
  assets.add_loader("document", tool::open_document);
  assets.add("file", {.type = "document", .path = "sign.glb"});
  assets.load("file");
  tool::ModelViewer viewer(assets, "sign.glb", 0, 0);
  const Xvfb screen(640, 480);
  Window window({.title = "viewer", .size = size});
  screen.focus("viewer");
  // A last press of F12 says that all before it has arrived.
  const auto after = [&](std::vector<std::string> words, double elapsed = 0) {
    words.insert(words.end(), {"sleep", "0", "key", "F12"});
    screen.xdotool(words);
    for (bool arrived = false; !arrived;) {
      for (const DeviceEvent& event : window.poll()) {
        viewer.handle(event);
        const auto* key = std::get_if<KeyEvent>(&event);
        arrived = arrived || (key != nullptr && key->key == key_named("F12") && key->down);
      }
    }
    return window.capture(viewer.frame(size, elapsed));
  };
  const Rect fitted = patch_of(after({"mousemove", "300", "240"}));
  EXPECT_NEAR(fitted.size().y, 58, 3);
  EXPECT_NEAR(patch_of(after({"key", "minus"})).size().y, 39, 3);
  EXPECT_NEAR(patch_of(after({"mousedown", "3", "mousemove", "310", "240", "mouseup", "3"})).center().x, 58, 2);
  EXPECT_LT(patch_of(after({"key", "f", "mousedown", "1", "mousemove", "360", "240", "mouseup", "1"})).size().x,
            fitted.size().x - 2);
  EXPECT_NE(patch_of(after({"keydown", "Right"}, 2), 2), Rect());
  EXPECT_EQ(patch_of(after({"keyup", "Right", "key", "f"})), fitted);
  EXPECT_LT(patch_of(after({"key", "Tab"})).max.x, 36);
  const Rect halfway = patch_of(after({"key", "o"}, 3));
  EXPECT_NEAR(halfway.center().x, 48, 2);

  ModelData saved = signpost();
  saved.clips.erase(saved.clips.begin());
  std::swap(saved.materials[0], saved.materials[1]);
  write_model(saved);
  assets.reload("sign.glb");
  assets.take_in();
  EXPECT_NEAR(patch_of(after({"key", "space"}, 0.5), 2).min.x, halfway.min.x, 1);
  after({"key", "Escape"});
  EXPECT_TRUE(viewer.done());
}

}  // namespace
}  // namespace reprise::test
