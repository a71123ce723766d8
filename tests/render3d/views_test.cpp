#include <algorithm>

#include <reprise/content/surroundings.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d/offsets.hpp>
#include <reprise/render2d/third_dimension.hpp>

#include "render3d/staged.hpp"

namespace reprise::test {
namespace {

using Cameras3D = Staged3D;
using Lights3D = Staged3D;
using Canvases3D = Staged3D;

TEST_F(Cameras3D, PointsAndPixelsAgreeInBothProjections) {
  EXPECT_TRUE(nearly(*renderer().world_to_screen(world(), {10, 5, 0}), Vec2(150, 25), 1e-3f));
  EXPECT_FALSE(renderer().world_to_screen(world(), {0, 0, 11}));
  for (const Camera3D& lens : {Camera3D{}, Camera3D::orthographic(8)}) {
    game.view().add(camera, looking_at({3, 7, 5}, {1, 0, 0}), lens);
    const Ray ray = renderer().screen_to_ray(world(), {30, 80});
    EXPECT_TRUE(nearly(*renderer().world_to_screen(world(), ray.origin + 6.f * ray.direction), Vec2(30, 80), 0.01f));
    const Vec2 pixel = *projection_of(world()).world_to_screen({2, 0, -1});
    EXPECT_TRUE(nearly(game.service<Renderer2D>().screen_to_world(world(), pixel), Vec2(2, -1), 0.01f));
  }
  EXPECT_THAT(looking_at({0, 5, 0}, Vec3(0)).rotation * Vec3(0, 1, 0), is_near(Vec3(0, 0, -1)));
}

TEST_F(Cameras3D, APointBehindIsSentFarOffToItsOwnSide) {
  const auto& third = *detail::third_dimension_of(world());
  EXPECT_NEAR(third.to_screen(world(), Vec3(0)).pixels_per_metre, 5, 1e-3f);
  EXPECT_LT(third.to_screen(world(), {-1, 0, 20}).pixel.x, -1000);
  EXPECT_EQ(third.to_screen(world(), {-1, 0, 20}).pixels_per_metre, 0);
}

TEST_F(Cameras3D, EachHasItsOwnViewportOrderAndLayers) {
  game.view().add(camera, Camera3D{.order = 1, .layers = 0b10, .viewport = {{0.5f, 0}, {1, 1}}});
  world().spawn(Transform::at(100, 0, 10), Camera3D{.viewport = {{0, 0}, {0.5f, 1}}});
  world().spawn(Camera3D{.active = false});
  crate({1, 0, 0});
  crate({2, 0, 0}, Mesh::box(Vec3(1), {.layer = 1}));
  crate({100, 0, 0});
  ASSERT_THAT(views(), SizeIs(2));
  EXPECT_THAT(xs(backend.views()[0]), ElementsAre(100));
  EXPECT_THAT(xs(backend.views()[1]), ElementsAre(2));
  EXPECT_EQ(backend.views()[1].scene.projection.viewport, (Rect{{100, 0}, {200, 100}}));
  EXPECT_TRUE(nearly(*renderer().world_to_screen(world(), Vec3(0)), Vec2(150, 50), 1e-3f));
  EXPECT_THAT(renderer().screen_to_ray(world(), {10, 10}).origin, is_near(Vec3(100, 0, 10)));
}

TEST_F(Cameras3D, OneDrawsIntoATargetFirstWithoutWhatShowsThatTarget) {
  const Entity target = world().spawn(RenderTarget{"map", {32, 64}});
  const Entity watcher = world().spawn(Transform::at(0, 0, 9), Camera3D{.order = 5, .target = "map"});
  crate({1, 0, 0});
  crate({2, 0, 0}, Material{.map = "map"});
  const std::vector<RecordedView> both = views();
  EXPECT_EQ(both.at(0).target, AssetId("map"));
  EXPECT_THAT(xs(both.at(0)), ElementsAre(1));
  EXPECT_EQ(both.at(1).meshes.at(1).finish->color_map.target->size, IVec2(32, 64));
  EXPECT_EQ(projection_of(world(), watcher).viewport.max, Vec2(32, 64));
  world().despawn(target);
  EXPECT_THAT([&] { views(); }, refuses_with("Spawn a RenderTarget"));
  world().despawn(watcher);
  EXPECT_EQ(seen().meshes.at(1).finish->color_map.target, nullptr);
}

TEST_F(Cameras3D, AWorldWithNoCameraOrLightStillShowsAndAnEmptyOneCoversNothing) {
  crate({1, 0, 0});
  World& other = game.add_world("other", {.space = Space::world3d});
  ASSERT_THAT(views(), SizeIs(1));
  other.spawn(Transform::at(2, 0), Mesh::sphere(1));
  const RecordedView view = views().at(1);
  EXPECT_THAT(xs(view), ElementsAre(2));
  EXPECT_EQ(view.scene.clear, transparent);
  EXPECT_THAT(view.scene.lights, SizeIs(1));
  EXPECT_GT(view.scene.light_above.g, 0);
  EXPECT_THAT(xs(backend.views()[0]), ElementsAre(1));
}

TEST_F(Cameras3D, AShakeMovesThePictureAndNotWhatIsPicked) {
  game.view().resource<detail::Cosmetics>().shakes = {{.shift = {0.02f, 0.04f}}};
  for (const Camera3D& lens : {Camera3D{}, Camera3D::orthographic(8)}) {
    game.view().add(camera, lens);
    EXPECT_TRUE(nearly(*seen().scene.projection.world_to_screen(Vec3(0)), Vec2(102, 54), 0.05f));
    EXPECT_TRUE(nearly(*renderer().world_to_screen(world(), Vec3(0)), Vec2(100, 50), 1e-3f));
  }
}

TEST_F(Cameras3D, OneThatCanSeeNothingIsRefused) {
  const auto looking = [](const Camera3D& lens) { return [=] { Projection3D::of(lens, {8, 8}, Mat4(1)); }; };
  EXPECT_THAT(looking({.fov = 60}), refuses_with("fov is 60", "to_radians(60)"));
  EXPECT_THAT(looking({.height = -1}), refuses_with("height is -1"));
  EXPECT_THAT(looking({.nearest = 0}), refuses_with("nearest above 0"));
}

struct Scanlines {
  float count = 200;
};

TEST_F(Cameras3D, PostPassesComeInTheCamerasOrderWithThisFramesUniforms) {
  renderer().add_pass("lines", {"return at.color * u.count;"}, Scanlines{});
  renderer().add_pass("plain", {"return at.color;"});
  game.view().add(camera, PostFx{.passes = {"plain", "blur", "lines"}});
  EXPECT_EQ(seen().scene.passes.at(1).values.at(0).x, 200);
  renderer().uniforms<Scanlines>("lines").count = 3;
  EXPECT_EQ(seen().scene.passes.at(1).values.at(0).x, 3);
  EXPECT_EQ(seen().scene.passes.at(0).shader->name, "plain");
  EXPECT_THAT(warnings, ElementsAre(mentions("'blur'", "lines, plain", "add_pass")));
  EXPECT_THAT([&] { renderer().uniforms<Scanlines>("blur"); }, refuses_with("no post pass 'blur'"));
  EXPECT_THAT([&] { renderer().uniforms<Fog>("lines"); }, refuses_with("uniforms<Scanlines>"));
  EXPECT_THAT([&] { renderer().add_pass("bad", {"return u.gap;"}, Scanlines{}); }, refuses_with("pass 'bad'", "u.gap"));
}

TEST_F(Lights3D, FogTakesTheSkysHorizonAndASkyNeedsNoLight) {
  world().spawn(Fog::linear(5, 50));
  EXPECT_EQ(seen().scene.fog->color, Camera3D{}.clear);
  const Entity sky = game.view().spawn(Sky{});
  for (const Sky& each : {Sky::day(), Sky::dusk(), Sky::sunset(), Sky::night(), Sky::overcast(), Sky::space()}) {
    game.view().add(sky, each);
    EXPECT_EQ(seen().scene.fog->color, each.horizon);
  }
  EXPECT_THAT(seen().scene.lights, IsEmpty());
}

TEST_F(Lights3D, EachTierKeepsTheSunAndTheNearestLightsThatReachTheView) {
  game.use(Actions{});
  game.service<Devices>().set_screen({{200, 100}, {}, 3});
  game.view().add(camera, PostFx{.bloom = 1, .outline = 2});
  for (int far = 30; far > 0; --far) world().spawn(Transform{{0, 0, -far}}, Light3D::spot({}).shadowed());
  world().spawn(Transform::at(0, 0, 13), Light3D::point({}, 1, 1));
  world().spawn(Light3D::sun());
  world().spawn(Light3D::hemisphere("#ff0000", "#0000ff", 2));
  for (const auto& [quality, lights, shadows, size, density] : {std::tuple(Quality::low, 6, 1, 1024, 1.f),
                                                                {Quality::medium, 12, 2, 2048, 1.5f},
                                                                {Quality::high, 24, 4, 4096, 2.f}}) {
    preferences_of(game).quality = quality;
    const Scene3D scene = seen().scene;
    ASSERT_THAT(scene.lights, SizeIs(lights));
    EXPECT_EQ(scene.lights.front().kind, ModelLight::Kind::sun);
    EXPECT_EQ(scene.lights.back().position.z, 1 - lights);
    EXPECT_THAT(scene.shadows, SizeIs(shadows));
    EXPECT_EQ(scene.shadows.at(0).size, size);
    EXPECT_FLOAT_EQ(scene.resolution, density / 3);
    for (const bool on :
         {scene.filters_shadows, scene.post.fxaa, scene.post.bloom > 0, scene.post.outline > 0, scene.anisotropy > 1}) {
      EXPECT_EQ(on, quality != Quality::low);
    }
    EXPECT_THAT(scene.light_below, is_near(Vec3(0, 0, 2)));
  }
  Game fixed;
  fixed.use(Render3D{.quality = Quality::low});
  EXPECT_EQ(fixed.service<Renderer3D>().quality(), Quality::low);
}

TEST_F(Lights3D, WhatIsOutOfViewStillCastsAShadow) {
  world().spawn(Light3D::sun({0, -1, 0}));
  crate({1, 300, 0});
  crate({2, 0, 14});
  crate({3, 0, 0}, Mesh::box(Vec3(1), {.casts_shadow = false}));
  crate({4, 0, 200});
  const RecordedView view = seen();
  EXPECT_THAT(xs(view), ElementsAre(3));
  EXPECT_THAT(xs(view.shadows.at(0)), ElementsAre(1, 2));
}

TEST_F(Lights3D, ASunsTexelsStayPutAsTheCameraMovesAndTurns) {
  world().spawn(Light3D::sun());
  crate({});
  const auto texel = [&] {
    const ShadowView shadow = seen().scene.shadows.at(0);
    return Vec2(transform_point(shadow.to_clip, {1, 2, 3})) * (shadow.size / 2.f);
  };
  const Vec2 first = texel();
  for (int move = 1; move < 20; ++move) {
    game.view().add(camera, Transform{Vec3(0.37f * move, 2, 5), rotation_from_euler(-0.03f * move, 0.4f * move, 0)});
    const Vec2 shift = texel() - first;
    EXPECT_NE(shift, Vec2(0));
    EXPECT_LT(length(shift - round(shift)), 0.01f);
  }
}

TEST_F(Lights3D, ASunsShadowsLieWhereAHighCameraLooks) {
  world().spawn(Light3D::sun());
  crate({1, 0, 0});
  crate({0, 0, 150});
  game.view().add(camera, looking_at({0, 120, 150}, Vec3(0)));
  EXPECT_THAT(xs(seen().shadows.at(0)), ElementsAre(1));
}

TEST_F(Lights3D, APointLightHasSixShadowsAndASpotOne) {
  world().spawn(Light3D::point({}, 1, 8).shadowed());
  world().spawn(looking_at({0, 0, -1}, {5, 0, -1}), Light3D::spot({}).shadowed());
  for (const Vec3 at : {Vec3(5, 0, 0), Vec3(-5, 0, 0), Vec3(0.1f, 5, 0), Vec3(0.2f, -5, 0), Vec3(0.3f, 0, 5),
                        Vec3(0.4f, 0, -5), Vec3(12, 0, 0)}) {
    crate(at);
  }
  const RecordedView view = seen();
  std::vector<std::vector<float>> casters;
  casters.reserve(view.shadows.size());
  for (const RecordedPass& shadow : view.shadows) casters.push_back(xs(shadow));
  EXPECT_EQ(casters, (std::vector<std::vector<float>>{{5}, {-5}, {0.1f}, {0.2f}, {0.3f}, {0.4f}, {5, 12}}));
  EXPECT_EQ(view.scene.lights.at(1).first_shadow, 6);
}

TEST_F(Canvases3D, WhatIsDrawnLastsOneFrameAndSharesCallsWithEntities) {
  crate({1, 0, 0});
  game.system("draw", Stage::render, [](Canvas3D& canvas, const Time& time) {
    if (time.step > 1) return;
    canvas.mesh(Transform::at(2, 0), Mesh::box(Vec3(2)));
    for (const float z : {1.f, -1.f, 30.f, 0.f}) canvas.speck({.at = {0, 0, z}, .radius = 0.1f});
    canvas.triangle({}, {}, {});
    canvas.line({-1, 0, 0}, {1, 0, 0}, 0.5f, {});
  });
  const RecordedView view = seen();
  EXPECT_THAT(xs(view), ElementsAre(1, 2));
  EXPECT_EQ(view.draw_calls, 1);
  ASSERT_THAT(view.scene.specks, SizeIs(3));
  EXPECT_TRUE(std::ranges::is_sorted(view.scene.specks, {}, [](const Speck& speck) { return speck.at.z; }));
  ASSERT_THAT(view.scene.triangles, SizeIs(9));
  for (const FlatCorner& corner : std::span(view.scene.triangles).last(6))
    EXPECT_THAT(abs(corner.at), is_near(Vec3(1, 0.25f, 0)));
  EXPECT_THAT(xs(seen()), ElementsAre(1));
  EXPECT_THAT(seen().scene.specks, IsEmpty());
}

TEST_F(Canvases3D, APassIsDrawnForEachCameraAlone) {
  world().spawn(Transform::at(3, 0, 10), Camera3D{.order = 1});
  renderer().add_pass(
      {.name = "marker", .draw = [](Canvas3D& canvas, const World&, const Camera3D&, const Projection3D& projection) {
         canvas.mesh(Transform::at(projection.eye.x, 0), Mesh::sphere(1));
       }});
  EXPECT_THAT(xs(views().at(0)), ElementsAre(0));
  EXPECT_THAT(xs(views().at(1)), ElementsAre(3));
  renderer().add_pass({"marker"});
  EXPECT_THAT(seen().meshes, IsEmpty());
}

TEST_F(Canvases3D, APassBeforeTheMeshesIsABackdropThatCastsNoShadow) {
  renderer().add_pass({"moon", RenderPass3D::When::before, [](Canvas3D& canvas, auto&&...) {
                         canvas.mesh(Transform::at(2, 0), Mesh::sphere(1));
                         canvas.speck({.radius = 1});
                       }});
  crate({1, 0, 0});
  const RecordedView view = seen();
  EXPECT_THAT(xs(view.backdrop), ElementsAre(2));
  EXPECT_THAT(view.scene.backdrop.specks, SizeIs(1));
  EXPECT_THAT(xs(view), ElementsAre(1));
  EXPECT_THAT(view.scene.specks, IsEmpty());
  for (const RecordedPass& shadow : view.shadows) EXPECT_THAT(xs(shadow), ElementsAre(1));
  renderer().add_pass({"moon"});
  EXPECT_THAT(seen().backdrop.meshes, IsEmpty());
}

TEST_F(Cameras3D, APointIsBehindASolidThatLiesBetweenItAndTheCamera) {
  const auto is_hidden = [&](Vec3 point) {
    return detail::third_dimension_of(world())->is_behind_solid(world(), point, {});
  };
  EXPECT_FALSE(is_hidden({0, 0, -5}));
  // A wall across z = 0, and a body around the camera.
  const auto clear_distance = [](const World&, const Surroundings::Sweep& sweep) {
    return std::min(sweep.reach, ((sweep.from.z < 0 ? 0 : 9.6f) - sweep.from.z) / sweep.direction.z);
  };
  game.provide<const Surroundings>(Surroundings{.clear_distance = clear_distance});
  EXPECT_TRUE(is_hidden({1, 0, -5}));
  EXPECT_FALSE(is_hidden({1, 0, 5}));
}

TEST_F(Canvases3D, TheWrongStageOrderOrSpaceIsNamed) {
  const auto draw = [](Canvas3D&) {};
  EXPECT_THAT([&] { game.system("early", Stage::update, draw); }, refuses_with("'early'", "Stage::render"));
  World& flat = game.add_world("flat");
  EXPECT_THAT([&] { flat.system("draw", Stage::render, draw); }, refuses_with("'flat' is 2D"));
  flat.spawn(Mesh::sphere(1));
  views();
  EXPECT_THAT(warnings, ElementsAre(mentions("'flat' is 2D", "Space::world3d")));
  game.system("late", Stage::render, draw).after("render3d.views");
  EXPECT_THAT([&] { views(); }, refuses_with("'late'", "before \"render3d.views\""));
}

}  // namespace
}  // namespace reprise::test
