#include "render2d/staged.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using Entities = Staged;

struct Stunned {};

TEST_F(Entities, DrawByLayerThenZThenYThenAge) {
  world().spawn(Transform::at(4, 0), Shape{}.on_layer(1, -5));
  world().spawn(Transform::at(3, 0), Sprite{.z = 1});
  world().spawn(Transform::at(2, -1), Sprite{.y_sort = true});
  world().spawn(Transform::at(1, 1), Shape{.y_sort = true});
  world().spawn(Transform::at(-1, 0), Sprite{});
  world().spawn(Transform::at(0, 0), Shape{});
  EXPECT_THAT(drawn_after(1), ElementsAre(-1, 0, 1, 2, 3, 4));
}

TEST_F(Entities, KeepTheirOrderWhenComponentsComeAndGo) {
  const Entity first = world().spawn(Transform::at(1, 0), Shape{});
  const Entity second = world().spawn(Transform::at(2, 0), Shape{});
  world().spawn(Transform::at(3, 0), Shape{});
  world().add(second, Stunned{});
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2, 3));
  world().add(first, Stunned{});
  world().despawn(second);
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 3));
}

TEST_F(Entities, DrawInTheOrderTheyWereMadeWhenIndicesAreReused) {
  for (World* each : {&world(), static_cast<World*>(&game.view())}) {
    const std::array old{each->spawn(Shape{}), each->spawn(Shape{}), each->spawn(Shape{})};
    const Entity kept = each->spawn(Transform::at(1, 0), Shape{});
    for (const Entity entity : old) each->despawn(entity);
    each->spawn(Transform::at(2, 0), Sprite{}, Stunned{});
    each->each([&](const Sprite&) { each->spawn(Prefab(Transform::at(3, 0), Shape{}), Interpolated{}); });
    each->add(each->spawn(Transform::at(4, 0)), Shape{});
    each->add(kept, Shape::circle(1));
  }
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2, 3, 4, 1, 2, 3, 4));
}

TEST_F(Entities, KeepTheirOrderThroughEncodingWithoutChangingTheHash) {
  const Entity gone = world().spawn(Shape{});
  world().spawn(Transform::at(1, 0), Shape{});
  world().despawn(gone);
  const Bytes saved = game.start().encode();
  const u64 hash = game.hash();
  world().each([](Interpolated& poses) { poses.serial += 100; });
  EXPECT_EQ(game.hash(), hash);
  game.decode(saved);
  world().spawn(Transform::at(2, 0), Shape{});
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2));
}

TEST_F(Entities, ADashedShapeIsDrawnInPiecesThatScaleWithIt) {
  const Entity rope = world().spawn(Transform{}, Shape::line({-1.5f, 0}, {1.2f, 0}, 0.1f).dashed(0.6f, 0.4f));
  const std::vector<float> middles = drawn_after(1);
  ASSERT_EQ(middles.size(), 3U);
  EXPECT_NEAR(middles[0], -1.2f, 0.06f);
  EXPECT_NEAR(middles[2] - middles[0], 2, 0.011f);
  world().get<Transform>(rope).scale = Vec3(2);
  const std::vector<float> larger = drawn_after(2);
  ASSERT_EQ(larger.size(), 3U);
  EXPECT_NEAR(larger[2] - larger[0], 4, 0.011f);
}

TEST_F(Entities, AShadowLiesBehindItsShapeAndDownTheScreenEvenWhenOnlyItIsInSight) {
  const Color shade = "#123";
  const Shape crate = Shape::rect({1, 1}, "#f00").shadowed(shade, {3, 1}, 0.2f);
  world().spawn(Transform{.rotation = rotation_z(pi / 2)}, crate);
  world().spawn(Transform::at(-7, 0), crate);
  game.frame(step_seconds);
  RecordingBackend backend;
  backend.draw(renderer().frame());
  const std::vector<Drawing>& all = backend.drawings();
  ASSERT_EQ(all.size(), 3U);
  EXPECT_EQ((std::array{all[0].color, all[1].color, all[2].color}), (std::array{shade, crate.paint.fill, shade}));
  EXPECT_TRUE(nearly(all[0].center, {80, 60}, 0.01f));
  EXPECT_TRUE(nearly(all[2].center, {10, 60}, 0.01f));
}

TEST_F(Entities, OutOfSightOrHiddenAreSkipped) {
  world().spawn(Transform::at(5.6f, 0), Shape{});
  world().spawn(Transform::at(0, -9), Sprite{});
  world().spawn(Transform::at(90, 0), Text{.text = "far"});
  world().spawn(Shape{.visible = false}, Sprite{.visible = false}, Text{.text = "a", .opacity = 0});
  EXPECT_THAT(drawn_after(1), ElementsAre());
  world().spawn(Transform::at(5.4f, 0), Shape{});
  world().spawn(Transform::at(6, 0), Shape{}.softened(1));
  world().spawn(Transform{.position = {7, 0, 0}, .scale = Vec3(5)}, Shape{});
  world().spawn(Transform::at(20, 0), Shape::line({-20, 0}, {}, 1));
  EXPECT_THAT(drawn_after(1), ElementsAre(5.4f, 6, 7, 10));
}

TEST_F(Entities, InTheViewDrawWhereTheyAreNow) {
  const Entity spark = game.view().spawn(Transform::at(1, 0), Shape{});
  game.system("drift", Stage::late, [=](View& view) { view.get<Transform>(spark).move({1, 0}); });
  EXPECT_THAT(drawn_after(1.5), ElementsAre(2));
  EXPECT_THAT(drawn_after(0.1), ElementsAre(3));
}

TEST_F(Entities, InEveryWorldBut3DAreDrawn) {
  game.add_world("second").spawn(Transform::at(2, 0), Shape{});
  game.add_world("deep", {.space = Space::world3d}).spawn(Transform::at(3, 0), Shape{});
  world().spawn(Transform::at(1, 0), Shape{});
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2));
  world().spawn(Camera2D{.order = 1});
  EXPECT_THAT(drawn_after(1), ElementsAre(2, 1));
}

TEST_F(Entities, AreNotTouchedByAFrameThatIsNotDrawn) {
  world().spawn(Shape{});
  game.frame(step_seconds, {.draw = false});
  EXPECT_EQ(renderer().frame().instance_count(), 0u);
  EXPECT_EQ(drawn_after(1).size(), 1u);
}

TEST_F(Entities, OneSystemsPushesAndOrderDoNotLeakIntoTheNext) {
  game.system("careless", Stage::render, [](Canvas& canvas) {
    canvas.push({.at = {2, 0}});
    canvas.set_order({.layer = 9});
    canvas.circle({}, 1, Color());
  });
  game.system("next", Stage::render, [](Canvas& canvas) { canvas.circle({1, 0}, 1, Color()); });
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2));
  EXPECT_THAT(drawn_after(1), ElementsAre(1, 2));
}

TEST_F(Entities, ACanvasOutsideTheRenderStageSaysTheFix) {
  for (const Stage stage : {Stage::input, Stage::fixed, Stage::update, Stage::late}) {
    EXPECT_THAT([&] { game.system("early", stage, [](Canvas&) {}); }, refuses_with("'early' takes Canvas&"));
    EXPECT_THAT([&] { game.system("early", stage, [](Overlay&) {}); }, refuses_with("only in Stage::render"));
  }
  EXPECT_THAT([&] { game.add_world("deep", {.space = Space::world3d}).system("flat", Stage::render, [](Canvas&) {}); },
              refuses_with("Overlay&"));
  game.step();
  game.system("early", Stage::render, [](Overlay&) {}).before("render2d");
  EXPECT_THAT([&] { game.step(); }, refuses_with("Order this system after it"));
}

}  // namespace
}  // namespace reprise::test
