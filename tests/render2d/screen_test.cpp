#include "render2d/screen.hpp"

namespace reprise::test {
namespace {

TEST_F(Screen, ShowsEachDrawableThroughTheDefaultCamera) {
  world().spawn(Transform::at(-3, 3), Shape::circle(1, red).stroked(blue, 0.4f));
  world().spawn(Transform::at(3, 3), Shape::polygon({{-1, -1}, {1, -1}, {0, 1}}, green));
  world().spawn(Transform::at(-3, -3), Shape{.size = {2, 2}, .opacity = 0.5f});
  world().spawn(Transform::at(3, -3), Text{.text = "I", .size = 3, .color = blue, .weight = Weight::bold});
  world().spawn(Shape::ellipse({2, 0.5f}, green));
  const Image image = picture();
  EXPECT_EQ(image.at(20, 20), red);
  EXPECT_EQ(image.at(30, 20), blue);
  EXPECT_EQ(image.at(73, 28), green);
  EXPECT_EQ(image.at(73, 12), black);
  EXPECT_TRUE(looks_like(image.at(20, 80), {128, 128, 128}));
  EXPECT_EQ(image.at(80, 80), blue);
  EXPECT_EQ(image.at(65, 50), green);
}

TEST_F(PixelScreen, StartsAtTheTopLeftWithOneUnitAPixel) {
  world().spawn(Transform::at(15, 5), Shape::rect({10, 10}, white));
  const Image image = picture();
  EXPECT_EQ(image.at(10, 0), white);
  EXPECT_FLOAT_EQ(ink(image), 100);
  EXPECT_EQ(renderer().screen_to_world(world(), {7, 9}), Vec2(7, 9));
}

TEST_F(Screen, CamerasDrawInOrderWithTheirLayers) {
  world().spawn(Shape::rect({4, 4}, red));
  world().spawn(Shape::rect({2, 2}, green).on_layer(3));
  game.view().spawn(Camera2D{.clear = white, .order = 1, .layers = 1, .viewport = {{0, 0}, {0.2f, 0.2f}}});
  world().spawn(Camera2D{.clear = blue});
  world().spawn(Camera2D{.clear = black, .order = 2, .active = false});
  const Image image = picture();
  EXPECT_EQ(image.at(50, 50), green);
  EXPECT_EQ(image.at(90, 90), blue);
  EXPECT_EQ(image.at(10, 10), red);
  EXPECT_EQ(image.at(1, 1), white);
}

TEST_F(Screen, ConvertsPointsWithoutDrawing) {
  world().spawn(Transform::at(10, 20), Camera2D{.height = 4, .viewport = {{0, 0}, {0.5f, 1}}});
  world().spawn(Transform::at(-90, 0), Camera2D{.height = 4, .viewport = {{0.5f, 0}, {1, 1}}});
  renderer().set_size({800, 400});
  EXPECT_TRUE(nearly(renderer().screen_to_world(world(), {300, 100}), Vec2(11, 21)));
  EXPECT_TRUE(nearly(renderer().screen_to_world(world(), {600, 200}), Vec2(-90, 0)));
  EXPECT_TRUE(nearly(renderer().world_to_screen(world(), {-89, 0}), Vec2(700, 200), 0.01f));
  EXPECT_TRUE(nearly(renderer().screen_to_overlay({800, 400}), Vec2(1440, 720), 0.01f));
  EXPECT_THAT([&] { renderer().set_size({0, 1}); }, refuses_with("at least 1"));
}

TEST_F(Screen, TheOverlayCoversTheWorldAndScalesWithThePicture) {
  world().spawn(Shape::rect({99, 99}, blue).on_layer(31));
  game.system("hud", Stage::render,
              [](Overlay& overlay) { overlay.rect({overlay.visible().max - 72.f, overlay.visible().max}, red); });
  for (const IVec2 size : {IVec2(100, 100), IVec2(500, 200)}) {
    renderer().set_size(size);
    const Image image = picture();
    EXPECT_EQ(image.at(size.x - 1, size.y - 1), red);
    EXPECT_EQ(image.at(0, 0), blue);
    EXPECT_NEAR(ink(image), size.y * size.y / 100.f, 0.5f);
  }
}

TEST_F(Screen, SpritesShowAPlaceholderUntilTheirAssetArrives) {
  world().spawn(Sprite{.image = "hero"});
  EXPECT_GT(ink(picture()), 5);
  assets_of(game).provide("hero", Image(64, 32, white));
  EXPECT_FLOAT_EQ(ink(picture()), 20 * 10);
  assets_of(game).provide("hero", Image(64, 32, green));
  EXPECT_EQ(picture().at(50, 50), green);
}

}  // namespace
}  // namespace reprise::test
