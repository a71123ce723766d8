#include <reprise/animation.hpp>
#include <reprise/render2d/offsets.hpp>

#include "render3d/staged.hpp"

namespace reprise::test {
namespace {

/// A hull, and a turret a metre along x, which the clip slides 60 metres to the left in a second.
ModelData tank() {
  return {.nodes = {{.name = "hull", .mesh = 0}, {.name = "turret", .parent = 0, .position = {1, 0, 0}, .mesh = 1}},
          .meshes = {{"hull", {{box_geometry(Vec3(1)), 0}}}, {"turret", {{box_geometry(Vec3(0.5f)), 1}}}},
          .materials = {{.name = "steel", .color = {0.5f, 0.5f, 0.5f, 1}}, {.name = "paint"}},
          .clips = {{"slide", 1, {{.node = 1, .times = {0, 1}, .values = {1, 0, 0, -59, 0, 0}}}}}};
}

/// A box bound to the end of an arm 30 metres long, which the clip turns from +x to -x.
ModelData crane() {
  Geometry hook = box_geometry(Vec3(1));
  for (Vec3& position : hook.positions) position.x += 30;
  hook.skinning.assign(hook.positions.size(), {{1}, {1, 0, 0, 0}});
  return {
      .nodes = {{.name = "shoulder"},
                {.name = "hand", .parent = 0, .position = {30, 0, 0}},
                {.position = {0, 99, 0}, .mesh = 0, .skin = 0}},
      .meshes = {{"hook", {{hook}}}},
      .skins = {{{0, 1}, {Mat4(1), Transform::at(-30, 0).matrix()}}},
      .clips = {{"swing",
                 1,
                 {{.property = ClipTrack::Property::rotation, .times = {0, 1}, .values = {0, 0, 0, 1, 0, 1, 0, 0}}}}}};
}

struct Models : Staged3D {
  Models() {
    assets().provide("tank", tank());
    assets().provide("crane", crane());
  }

  static ClipMix at_second(float seconds) { return {{{.seconds = seconds}}}; }
};

TEST_F(Models, PartsFollowTheirNodesAndShareCallsAcrossEntities) {
  world().spawn(Transform::at(3, 0), Model{"tank"});
  world().spawn(Transform{.position = {-5, 0, 0}, .scale = Vec3(2)}, Model{"tank", "#ff0000", "paint"});
  const RecordedView view = seen();
  EXPECT_THAT(xs(view), ElementsAre(3, -5, 4, -3));
  EXPECT_EQ(view.draw_calls, 2);
  EXPECT_EQ(view.meshes[0].finish->color.r, 0.5f);
  EXPECT_EQ(view.meshes[1].tint, Color());
  EXPECT_EQ(view.meshes[3].tint, Color("#ff0000"));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Models, SkinnedOnesAreOneCallEachInItsOwnPose) {
  world().spawn(Transform::at(-30, 0), Model{"crane"});
  world().spawn(Transform::at(31, 0), Model{"crane"}, at_second(1));
  const RecordedView view = seen();
  EXPECT_EQ(view.draw_calls, 1);
  std::vector<Vec3> hooks;
  hooks.reserve(view.meshes.size());
  for (const MeshDrawing& mesh : view.meshes)
    hooks.push_back(transform_point(mesh.matrix * mesh.joints.at(1), {30, 0, 0}));
  EXPECT_THAT(hooks, UnorderedElementsAre(is_near(Vec3(0)), is_near(Vec3(1, 0, 0))));
}

TEST_F(Models, AnAnimatorPosesOneBetweenSteps) {
  game.use(Animation{});
  world().spawn(Model{"tank"}, Animator::clip("slide"));
  EXPECT_THAT(xs(seen(3.5)), ElementsAre(0, -1.5f));
}

TEST_F(Models, APartThatAClipCarriesIntoViewIsDrawn) {
  world().spawn(Transform::at(60, 0), Model{"tank"}, at_second(1));
  world().spawn(Transform::at(200, 0), Model{"tank"}, at_second(1));
  EXPECT_THAT(xs(seen()), ElementsAre(60, 1));
}

TEST_F(Models, OnlyThoseThatSomePassSeesArePosedAndEachOnce) {
  world().spawn(Light3D::sun());
  world().spawn(Model{"crane"}, at_second(0.5f));
  for (int count = 0; count < 10; ++count)
    world().spawn(Transform::at(0, 0, 900), Model{"crane"}, at_second(0.01f * count));
  EXPECT_THAT(seen().shadows.at(0).meshes, SizeIs(1));
  EXPECT_THAT(game.service<Renderer2D>().frame().views.at(0).scene->numbers, SizeIs(2 * 3));
}

TEST_F(Models, ThoseInTheSameMixShareOnePose) {
  for (int count = 0; count < 10; ++count) world().spawn(Model{"crane"}, at_second(count % 2));
  const RecordedView view = seen();
  ASSERT_THAT(view.meshes, SizeIs(10));
  EXPECT_NE(view.meshes[8].joints, view.meshes[9].joints);
  EXPECT_THAT(game.service<Renderer2D>().frame().views.at(0).scene->numbers, SizeIs(2 * 2 * 3));
}

TEST_F(Models, MorphWeightsComeFromTheNodeOrItsClip) {
  Geometry face = quad_geometry(1, 1);
  face.morphs.assign(5, {std::vector(4, Vec3(-20, 0, 0))});
  const ClipTrack track{.node = 1, .property = ClipTrack::Property::weights, .times = {0}, .values = {1, 0, 0, 0, 1}};
  assets().provide("face", ModelData{.nodes = {{.weights = {9}}, {.mesh = 0, .weights = {0, 0.25f, 0, 0, 0.5f}}},
                                     .meshes = {{"face", {{face}}}},
                                     .clips = {{"smile", 1, {track}}}});
  const Entity entity = world().spawn(Transform::at(40, 0), Model{"face"});
  EXPECT_THAT(seen().meshes.at(0).values, ElementsAre(Vec4(0, 0.25f, 0, 0), Vec4(0.5f, 0, 0, 0)));
  world().add(entity, at_second(0));
  EXPECT_THAT(seen().meshes.at(0).values, ElementsAre(Vec4(1, 0, 0, 0), Vec4(1, 0, 0, 0)));
}

TEST_F(Models, ANodesInstancesAreCulledOneByOneAndMirrorsAreMarked) {
  ModelData fence{.nodes = {{.scale = {-1, 1, 1}, .mesh = 0}}, .meshes = {{"post", {{box_geometry(Vec3(1))}}}}};
  for (int post = 1; post <= 10; ++post) fence.nodes[0].instances.push_back(Transform::at(8.f * post, 0).matrix());
  assets().provide("fence", fence);
  const Entity entity = world().spawn(Model{"fence"});
  EXPECT_THAT(xs(seen()), ElementsAre(-8, -16));
  EXPECT_TRUE(seen().meshes.at(0).mirrored);
  world().get<Transform>(entity).scale.x = -1;
  views();
  EXPECT_THAT(xs(seen()), ElementsAre(8, 16));
  EXPECT_FALSE(seen().meshes.at(0).mirrored);
}

TEST_F(Models, ItsLightsShineFromTheirNodes) {
  assets().provide("lamp",
                   ModelData{.nodes = {{.position = {0, 2, 0}, .light = 0}},
                             .lights = {{.kind = ModelLight::Kind::spot, .color = {1, 0, 0}, .intensity = 2 * pi}}});
  world().spawn(looking_at({1, 0, 0}, {5, 0, 0}), Model{"lamp"});
  const std::vector<SceneLight> lights = seen().scene.lights;
  ASSERT_THAT(lights, SizeIs(1));
  EXPECT_THAT(lights[0].position, is_near(Vec3(1, 2, 0)));
  EXPECT_THAT(lights[0].direction, is_near(Vec3(1, 0, 0)));
  EXPECT_THAT(lights[0].color, is_near(Vec3(2, 0, 0)));
  EXPECT_GT(lights[0].range, 10);
}

TEST_F(Models, AFadeBlendsEveryPart) {
  const Entity entity = world().spawn(Model{"tank", "#ff0000", "paint"});
  game.view().resource<detail::Cosmetics>().offsets = {{entity.id, {.opacity = 0.5f, .flash = "#00ff00"}}};
  const RecordedView view = seen();
  ASSERT_THAT(view.meshes, SizeIs(2));
  for (const MeshDrawing& mesh : view.meshes) {
    EXPECT_EQ(mesh.tint.a, 128);
    EXPECT_EQ(mesh.flash, Color("#00ff00"));
    EXPECT_EQ(mesh.finish->alpha, AlphaMode::blend);
  }
}

TEST_F(Models, AFadeIgnoresAnOpaqueMaterialsOwnAlpha) {
  ModelData model = tank();
  model.materials[0].color.a = 0;
  assets().provide("tank", model);
  world().spawn(Model{"tank", "#fffffff0"});
  const RecordedView view = seen();
  ASSERT_THAT(view.meshes, SizeIs(2));
  for (const MeshDrawing& mesh : view.meshes) EXPECT_EQ(mesh.finish->color.a, 1);
}

TEST_F(Models, OneWhoseClipIsGoneAfterAReloadIsDrawnAtRest) {
  world().spawn(Model{"tank"}, at_second(0.1f));
  EXPECT_THAT(xs(seen()), ElementsAre(0, -5));
  ModelData still = tank();
  still.clips.clear();
  assets().provide("tank", still);
  seen();
  EXPECT_THAT(xs(seen()), ElementsAre(0, 1));
  EXPECT_THAT(warnings, ElementsAre(testing::HasSubstr("at rest. A ClipSample asks for clip 0")));
}

TEST_F(Models, ACanvasDrawsOneInAPose) {
  game.system("draw", Stage::render, [](Canvas3D& canvas) {
    canvas.model(Transform::at(5, 0), {"tank"});
    canvas.model(Transform::at(2, 0), {"tank"}, std::array{ClipSample{.seconds = 0.1f}});
  });
  EXPECT_THAT(xs(seen()), ElementsAre(5, 2, 6, -3));
}

TEST_F(Models, OneLoadsOnFirstUseAndFollowsItsReplacement) {
  assets().add_loader("model", [](Loading&) { return tank(); });
  assets().add("tree", {"model", "tree.glb"});
  world().spawn(Model{"tree"});
  EXPECT_THAT(xs(seen()), ElementsAre(0, 1));
  ModelData longer = tank();
  longer.nodes[1].position.x = 4;
  assets().provide("tree", longer);
  EXPECT_THAT(xs(seen()), ElementsAre(0, 4));
}

TEST_F(Models, AWrongNameIsAWarningAndTheGameRunsOn) {
  assets().provide("bark", Image(1, 1));
  assets().add_loader("model", [](Loading&) -> ModelData { fail("it isn't glTF."); });
  assets().add("broken", {"model", "broken.glb"});
  for (const Model& model : {Model{"tree"}, Model{"bark"}, Model{"broken"}, Model{"tank", {}, "cloth"}})
    world().spawn(model, Label{"oak"});
  views();
  EXPECT_THAT(seen().meshes, SizeIs(2));
  EXPECT_THAT(warnings, ElementsAre(mentions("Model of entity 'oak'", "never added", "assets.add(name, {\"model\""),
                                    mentions("'bark', which isn't a model"), mentions("broken", "isn't glTF"),
                                    mentions("'tank' lacks", "steel, paint")));
}

TEST_F(Models, AFlawedOneIsAWarningByName) {
  const std::pair<void (*)(ModelData&), const char*> cases[]{
      {[](ModelData& model) { model.nodes[0].parent = 1; }, "'shoulder' doesn't come after its parent"},
      {[](ModelData& model) { model.nodes[1].mesh = 4; }, "'hand' names a mesh"},
      {[](ModelData& model) { model.meshes[0].primitives[0].material = 0; }, "names material 0"},
      {[](ModelData& model) { model.meshes[0].primitives[0].geometry.indices[0] = 99; }, "indices[0] is 99"},
      {[](ModelData& model) { model.meshes[0].primitives[0].geometry.skinning[3].joints[0] = 2; },
       "a joint that its skin lacks"},
      {[](ModelData& model) { model.pictures = {{"rust", std::make_shared<Image>()}}; }, "picture 'rust'"},
      {[](ModelData& model) { model.skins[0].inverse_binds.pop_back(); }, "skins is incomplete"},
      {[](ModelData& model) { model.clips[0].tracks[0].values.pop_back(); }, "clip 'swing'"}};
  world().spawn(Model{"crane"}, at_second(0.5f));
  for (const auto& [spoil, words] : cases) {
    ModelData model = crane();
    spoil(model);
    assets().provide("crane", model);
    EXPECT_THAT(seen().meshes, IsEmpty());
    EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(mentions("model 'crane'", words)));
  }
}

}  // namespace
}  // namespace reprise::test
