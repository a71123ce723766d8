#include "render2d/screen.hpp"

namespace reprise::test {
namespace {

using Cameras = Screen;

TEST_F(Cameras, ATargetIsDrawnFirstAndShownUprightByName) {
  world().spawn(RenderTarget{.name = "minimap", .size = {8, 8}});
  world().spawn(Transform::at(100, 0), Camera2D{.height = 2, .clear = blue, .order = 5, .target = "minimap"});
  world().spawn(Transform::at(99.5f, 0.5f), Shape::rect({1, 1}, red));
  world().spawn(Sprite{.image = "minimap", .size = {10, 10}, .filter = Filter::nearest});
  EXPECT_EQ(letters(picture(), {2, 2}, {25, 25}, 50), "rb/bb/");
  EXPECT_EQ(renderer().screen_to_world(world(), {50, 50}), Vec2(0));
}

TEST_F(Cameras, ATargetNeverShowsItselfAndIsWipedEachFrame) {
  const Entity target = world().spawn(RenderTarget{.name = "mirror", .size = {10, 10}});
  const Entity camera = world().spawn(Camera2D{.target = "mirror"});
  world().spawn(Transform::at(-2.5f, 0), Shape::rect({5, 10}, green));
  world().spawn(Transform::at(2.5f, 0), Sprite{.image = "mirror", .size = {5, 10}, .filter = Filter::nearest});
  picture();
  EXPECT_EQ(letters(picture(), {4, 1}, {12, 50}, 25), "ggg./");
  world().get<RenderTarget>(target).size = {30, 30};
  EXPECT_EQ(letters(picture(), {4, 1}, {12, 50}, 25), "ggg./");
  world().despawn(camera);
  EXPECT_EQ(letters(picture(), {4, 1}, {12, 50}, 25), "gg../");
  world().spawn(Camera2D{.target = "miror"});
  EXPECT_THAT([&] { game.step(); }, refuses_with("Spawn a RenderTarget"));
}

TEST_F(Cameras, ParallaxIsWorkedOutForEachOfThem) {
  world().spawn(Transform::at(40, 0), Camera2D{.viewport = {{0, 0}, {0.5f, 1}}});
  world().spawn(Transform::at(42, 0), Camera2D{.viewport = {{0.5f, 0}, {1, 1}}});
  world().spawn(Transform::at(20, 2), Shape::rect({0.4f, 1}, red), Parallax{});
  world().spawn(Transform::at(1, -2), Shape::rect({0.4f, 1}, green), Parallax{{0, 0}});
  world().spawn(Transform::at(41, 0), Shape::rect({0.4f, 1}, blue));
  EXPECT_EQ(letters(picture(), {10, 5}, {5, 30}, 10), "..r...r.../........../...b..b.../........../...g....g./");
}

TEST_F(Cameras, FitAnAreaIntoAnyWindowClearOfTheHud) {
  const Rect arena{{10, 10}, {30, 20}};
  world().spawn(camera_fitting(arena, {.top = 144}));
  world().spawn(Transform::at(arena.center()), Shape::rect(arena.size(), red));
  renderer().set_size({400, 100});
  Image image = picture();
  EXPECT_FLOAT_EQ(ink(image), 160 * 80);
  EXPECT_EQ(letters(image, {2, 2}, {119, 19}), "../.r/");
  renderer().set_size({60, 200});
  image = picture();
  EXPECT_FLOAT_EQ(ink(image), 60 * 30);
  EXPECT_EQ(letters(image, {1, 2}, {0, 104}), "./r/");
}

struct PixelPerfect : Screen {
  PixelPerfect() : Screen(Space::world2d, true) {}
};

TEST_F(PixelPerfect, GivesEveryTexelTheSameWholeNumberOfPixels) {
  assets().provide("art", quarters());
  // 3.6 pixels a texel would fit.
  world().spawn(Transform::at(0.013f, 0.007f), Camera2D{.height = 100 / 3.6f / 32});
  const Entity sprite = world().spawn(Sprite{.image = "art"}, NoInterpolation{});
  for (int nudge = 0; nudge < 7; ++nudge) {
    world().get<Transform>(sprite).move({0.0037f, 0.0051f});
    const std::string seen = letters(picture(), {100, 100});
    for (const char each : {'r', 'g', 'b', 'w'}) EXPECT_EQ(std::ranges::count(seen, each), 9) << each << nudge;
    EXPECT_EQ(std::ranges::count(seen, '?'), 0);
  }
}

TEST_F(PixelPerfect, OpensNoSeamBetweenNeighbours) {
  game.system("floor", Stage::render, [](Canvas& canvas) {
    for (int at = -20; at < 20; ++at) canvas.tile(Rect::at({0.43f * at, -9}, {0.43f, 18}), white);
  });
  EXPECT_THAT(picture().pixels, testing::Each(white));
}

TEST_F(Cameras, MarginsMoveNearAndFarThingsAlike) {
  world().spawn(Camera2D{.margins = {.top = 288}});
  world().spawn(Shape::rect({1, 1}, red), Parallax{});
  EXPECT_EQ(picture().at(50, 70), red);
}

TEST_F(Cameras, LightAddedToATargetSurvivesATreatmentAndGoesWithTheTarget) {
  const Entity target = world().spawn(RenderTarget{.name = "screen"});
  world().spawn(Transform::at(100, 0), Camera2D{.target = "screen"});
  world().spawn(Transform::at(100, 0), Shape{.size = {20, 20}, .paint = {.fill = red, .blend = Blend::add}});
  world().spawn(Sprite{.image = "screen", .size = {10, 10}}, Treatment{.contrast = 1.1f});
  EXPECT_EQ(picture().at(1, 1), red);
  world().despawn(target);
  world().each([](Camera2D& camera) { camera.active = false; });
  EXPECT_GT(picture().at(1, 1).b, 200) << "A placeholder.";
}

TEST_F(Cameras, PassesDrawUnderAndOverEachOfThem) {
  world().spawn(Camera2D{.clear = blue, .viewport = {{0, 0}, {0.5f, 1}}});
  world().spawn(Transform::at(90, 0), Camera2D{.clear = black, .order = 1, .viewport = {{0.5f, 0}, {1, 1}}});
  world().spawn(Shape::rect({200, 4}, green).on_layer(31));
  renderer().add_pass({"under", RenderPass::When::before, [](Canvas& canvas, const World&, const Camera2D&) {
                         canvas.set_order({.layer = 31, .z = 9});
                         canvas.tile(Rect::around(canvas.visible().center(), {9, 8}), white);
                       }});
  renderer().add_pass({.name = "over", .draw = [](Canvas& canvas, const World&, const Camera2D& camera) {
                         if (camera.order == 1) canvas.tile(Rect::around(canvas.visible().center(), {9, 1}), red);
                       }});
  const auto column = [&](int x) { return letters(picture(), {1, 4}, {x, 5}, 15); };
  EXPECT_EQ(column(25), "b/w/g/g/");
  EXPECT_EQ(column(75), "./w/g/r/");
  renderer().add_pass({.name = "over"});
  EXPECT_EQ(column(75), "./w/g/g/");
}

TEST_F(Cameras, LightsBrightenTheAmbientUpToTheUnlitLayers) {
  world().spawn(Camera2D{.ambient = {64, 64, 64}, .first_unlit_layer = 4});
  world().spawn(Shape::rect({10, 10}, {100, 100, 100}).on_layer(3));
  world().spawn(Transform::at(4, -4), Shape::rect({1, 1}, green).on_layer(4));
  world().spawn(Transform::at(-2, 2), Light2D{.color = red, .radius = 3});
  const Image image = picture();
  EXPECT_TRUE(looks_like(image.at(30, 30), {125, 25, 25}));
  EXPECT_TRUE(looks_like(image.at(45, 30), {80, 25, 25}, 4));
  EXPECT_TRUE(looks_like(image.at(30, 70), {25, 25, 25}));
  EXPECT_EQ(image.at(90, 90), green);
}

TEST_F(Cameras, ASpotlightPointsAlongItsEntityAndEachCameraHasItsOwnDark) {
  world().spawn(Camera2D{.viewport = {{0, 0}, {0.5f, 1}}, .ambient = black});
  world().spawn(Camera2D{.layers = 1, .viewport = {{0.5f, 0}, {1, 1}}, .ambient = blue});
  world().spawn(Shape::rect({10, 10}, white));
  world().spawn(Transform{.rotation = rotation_z(pi / 2)},
                Light2D{.radius = 50, .intensity = 2, .cone = 1, .layer = 1});
  EXPECT_EQ(letters(picture(), {2, 2}, {25, 25}, 50), "wb/.b/");
}

TEST_F(Cameras, AGlowShowsWhereThereIsNothingToLight) {
  const Entity lamp = world().spawn(Light2D{.color = red});
  EXPECT_EQ(ink(picture()), 0);
  world().get<Light2D>(lamp).glow = 0.4f;
  const Image image = picture();
  EXPECT_GT(image.at(50, 50).r, 140);
  EXPECT_THAT(image.at(65, 50).r, testing::AllOf(testing::Gt(10), testing::Lt(70)));
  EXPECT_EQ(image.at(95, 50), black);
}

TEST_F(Cameras, ARecordingSaysWhatWasDrawnWhereWithNoDriver) {
  assets().provide("art", quarters(16));
  world().spawn(Transform::at(2, 1), Sprite{.image = "art", .source = {{16, 0}, {32, 16}}, .tint = red, .layer = 1});
  world().spawn(Shape::circle(1, blue));
  world().spawn(Transform::at(50, 0), Shape{});
  game.step();
  RecordingBackend recording;
  EXPECT_EQ(recording.draw(renderer().frame()).draw_calls, 2);
  const std::vector<Drawing>& drawn = recording.drawings();
  ASSERT_EQ(drawn.size(), 2U);
  EXPECT_EQ(drawn[0].box, (Rect{{40, 40}, {60, 60}}));
  EXPECT_EQ(drawn[0].color, blue);
  EXPECT_EQ(drawn[1].picture, AssetId("art"));
  EXPECT_EQ(drawn[1].source, (Rect{{16, 0}, {32, 16}}));
  EXPECT_EQ(drawn[1].box, Rect::around({70, 40}, {5, 5}));
  EXPECT_THAT([&] { recording.read_pixels(); }, refuses_with("Offscreen"));
}

}  // namespace
}  // namespace reprise::test
