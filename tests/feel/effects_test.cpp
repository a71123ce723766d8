#include "felt.hpp"

namespace reprise::test {
namespace {

struct Effects : Felt {
  /// How far each camera's picture is from where pointers take it to be.
  std::vector<Vec2> sways() {
    game.step();
    std::vector<Vec2> all;
    for (const FrameView& view : renderer().frame().views) {
      all.push_back(view.projection.to_screen.origin - view.projection.viewport.center());
    }
    return all;
  }
  Entity spawn_sprite(float x) { return world.spawn(Transform::at(x, 0), Sprite{.image = "dot", .size = {1, 1}}); }
};

TEST_F(Effects, AShakeIsTraumaSquaredGoesOnThroughHitStopAndFadesToNothing) {
  const Entity camera = world.spawn(Camera2D{});
  world.spawn(Shape{});
  const auto first_sway = [&](float trauma) {
    shake(world, trauma + 1.4f / 60);
    const Vec2 sway = sways()[0];
    game.run(1);
    EXPECT_EQ(sways()[0], Vec2(0));
    return length(sway);
  };
  EXPECT_NEAR(first_sway(0.8f) / first_sway(0.4f), 4, 0.01f);
  hit_stop(world, 1);
  shake(world, 1, {.rotate = true});
  const Vec2 sway = sways()[0];
  EXPECT_GT(distance(sways()[0], sway), 1);
  EXPECT_NE(renderer().frame().views[0].projection.to_screen.x.y, 0);
  EXPECT_EQ(renderer().screen_to_world(world, {500, 500}), Vec2(0));
  EXPECT_EQ(world.get<Transform>(camera).position, Vec3(0));
}

TEST_F(Effects, AShakeCanBeForOneCamera) {
  // The two have the same id, in different holders.
  world.spawn(Camera2D{.viewport = {{0, 0}, {0.5f, 1}}});
  const Entity right = game.view().spawn(Camera2D{.order = 1, .viewport = {{0.5f, 0}, {1, 1}}});
  world.spawn(Shape{});
  shake(game.view(), 1, {.camera = right});
  const std::vector<Vec2> all = sways();
  EXPECT_EQ(all.at(0), Vec2(0));
  EXPECT_NE(all.at(1), Vec2(0));
}

TEST_F(Effects, SquashStretchAndPopSettleExactlyAndLeaveTheTransformAlone) {
  const Entity thing = world.spawn(Transform{.scale = Vec3(2)}, Shape{});
  const auto first_size = [&](auto effect) {
    effect(world, thing, SquashOptions{.amount = 1});
    game.step();
    const Vec2 size = drawn_pose(world, thing).stretch;
    EXPECT_EQ(world.get<Transform>(thing).scale, Vec3(2));
    game.run(0.4);
    EXPECT_EQ(drawn_pose(world, thing).stretch, Vec2(2));
    return size;
  };
  EXPECT_EQ(first_size(squash), Vec2(4, 1));
  EXPECT_EQ(first_size(stretch), Vec2(1, 4));
  EXPECT_EQ(first_size(pop), Vec2(4, 4));
}

TEST_F(Effects, AnOffsetReachesOneSpriteAmongManyAndItsChildren) {
  assets_of(game).provide("dot", Image(2, 2));
  std::vector<Entity> sprites;
  for (float x = -3; x <= 3; ++x) sprites.push_back(spawn_sprite(x));
  world.set_parent(spawn_sprite(1), sprites[2]);
  game.step(2);
  tween_pose(world, sprites[2], {.position = {0, 2}, .angle = pi / 2, .opacity = 0.5f}, {});
  flash(world, sprites[5], "#ff0000");
  const std::vector<Instance> all = drawn();
  ASSERT_EQ(all.size(), 8U);
  for (int at = 0; at < 7; ++at) {
    EXPECT_TRUE(nearly(all[at].transform.origin, Vec2(at - 3, at == 2 ? 2 : 0))) << at;
    EXPECT_EQ(all[at].fill.a, at == 2 ? 128 : 255);
    EXPECT_EQ(all[at].fill_to, at == 5 ? Color("#ff0000") : transparent);
  }
  EXPECT_TRUE(nearly(all[7].transform.origin, Vec2(-1, 3)));
  EXPECT_EQ(drawn_flash(world, sprites[5]), Color("#ff0000"));
}

TEST_F(Effects, FlashesCoverAShapeOrTheScreenAndFade) {
  const Entity thing = world.spawn(Shape::circle(1, "#000080"));
  rule = [&](World& own) {
    flash(own, thing);
    flash_screen(own, "#ff0000");
  };
  std::vector<Instance> all = drawn();
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0].fill, Color());
  EXPECT_GT(all[1].fill.a, 200);
  all = drawn(13);
  ASSERT_EQ(all.size(), 1U);
  EXPECT_EQ(all[0].fill, Color("#000080"));
}

TEST_F(Effects, TweensWorkOnTheViewAndCueThere) {
  std::string cues;
  game.system("hear", Stage::update, [&](Reader<Cue> reader) {
    for (const Cue& cue : reader) cues += cue.name.view();
  });
  tween(game.view(), &Weather::rain, 10, {.seconds = 1, .ease = Ease::linear, .done = "rain "});
  tween_pose(world, world.spawn(Shape{}), {}, {.angle = 1}, {.seconds = 0.2f, .done = "pose "});
  for (int frame = 0; frame < 72; ++frame) game.frame(1 / 144.0);
  EXPECT_NEAR(game.view().resource<Weather>().rain, 5, 1e-3);
  for (int frame = 0; frame < 72; ++frame) game.frame(1 / 144.0);
  EXPECT_EQ(game.view().resource<Weather>().rain, 10);
  EXPECT_EQ(cues, "pose rain ");
}

TEST_F(Effects, AnUnscaledTweenIsDrawnWhileFrozen) {
  const Entity thing = world.spawn(Shape{});
  game.step();
  set_paused(world, true);
  tween(world, thing, &Transform::position, {3, 0}, {.unscaled = true});
  EXPECT_EQ(drawn(20).at(0).transform.origin, Vec2(3, 0));
}

TEST(FloatingText, RisesUpTheScreenInEitherSpaceAndGoes) {
  for (const Space space : {Space::world2d, Space::pixels2d}) {
    Shown shown({.space = space});
    const Vec2 at = shown.renderer().screen_to_world(shown.world, {500, 500});
    shown.rule = [&](World& own) {
      const Entity coin = own.spawn(Transform::at(at));
      float_text(own, "8", coin);
      own.despawn(coin);
    };
    const Vec2 seen = shown.renderer().world_to_screen(shown.world, shown.drawn(30).at(0).transform.origin);
    EXPECT_NEAR(seen.y, space == Space::world2d ? 400 : 468, 4);
    EXPECT_TRUE(shown.drawn(30).empty());
  }
}

TEST_F(Effects, ATrailFollowsBreaksAtATeleportAndOutlivesItsEntity) {
  const Entity comet = world.spawn(Trail{.seconds = 0.5f});
  tween(world, comet, &Transform::position, {2, 0}, evenly(20));
  EXPECT_FALSE(drawn(20).empty());
  teleport(world, comet, {-3, 3});
  EXPECT_TRUE(drawn().empty());
  tween(world, comet, &Transform::position, {0, 3}, evenly(20));
  game.step(10);
  world.despawn(comet);
  EXPECT_FALSE(drawn(5).empty());
  EXPECT_TRUE(drawn(30).empty());
}

TEST_F(Effects, ReducedMotionStopsShakesFlashesAndDriftAndSoftensTheRest) {
  preferences().reduced_motion = true;
  const Entity thing = world.spawn(Shape::circle(1, "#000080"));
  shake(world, 1);
  flash(world, thing);
  flash_screen(world);
  pop(world, thing, {.amount = 1});
  EXPECT_EQ(sways()[0], Vec2(0));
  EXPECT_FLOAT_EQ(drawn_pose(world, thing).stretch.x, 1.3f);
  ASSERT_EQ(drawn(0).size(), 1U);
  EXPECT_EQ(drawn(0)[0].fill, Color("#000080"));
  float_text(world, "8", thing);
  const Vec2 first = drawn().back().transform.origin;
  EXPECT_EQ(drawn(20).back().transform.origin, first);
  burst(world, "dust", thing, {.count = 100});
  EXPECT_EQ(particle_count(world), 50);
}

TEST_F(Effects, ARulesEffectPlaysOnceThroughARollbackAndNotAtAllInASeek) {
  rule = [](World& own) { burst(own, "smoke", {0, 0}, {.count = 10}); };
  const Snapshot start = game.snapshot();
  game.step(2);
  game.restore(start);
  game.tick({});
  game.tick({});
  game.step();
  EXPECT_EQ(particle_count(world), 10);

  game.restore(start);
  game.outbox().forget();
  {
    const auto muted = game.outbox().mute();
    game.tick({});
  }
  EXPECT_TRUE(drawn().empty());
}

TEST_F(Effects, GoingBackDropsWhatWasPlayingButAnEndlessTween) {
  const Entity coin = world.spawn(Shape{}), hit = world.spawn(Shape{}, Particles{.rate = 0, .burst = 5});
  tween_pose(world, coin, {.angle = 1}, {.angle = 2}, {.repeat = TweenOptions::forever});
  game.step(5);
  const Snapshot earlier = game.snapshot();
  game.step(5);
  pop(world, hit);
  shake(world, 1);
  float_text(world, "late", hit);
  flash_screen(world);
  game.restore(earlier);
  EXPECT_EQ(sways()[0], Vec2(0));
  EXPECT_EQ(drawn(0).size(), 2U);
  EXPECT_EQ(drawn_pose(world, hit).stretch, Vec2(1));
  EXPECT_GE(drawn_pose(world, coin).angle, 1);
}

TEST_F(Effects, MistakesSayWhatToDo) {
  EXPECT_THAT([&] { shake(world, -1); }, refuses_with("trauma is -1"));
  EXPECT_THAT([&] { burst(world, "dust", {0, 0}, {.layer = 32}); }, refuses_with("layer is 32"));
  EXPECT_THAT([&] { burst(world, ParticleSpec{.fade = 2}, {0, 0}); }, refuses_with("fade is 2"));
  EXPECT_THAT([] { Game().use(Feel{.presets = {{"rain", {{.drag = -1}}}}}); }, refuses_with("'rain'", "drag"));
  Game bare;
  bare.system("shake", Stage::update, [](const World& own) { shake(own, 1); });
  EXPECT_THAT([&] { bare.step(); }, refuses_with("use(Feel{})"));
}

TEST_F(Felt, FloatingTextThatIsTooLongIsCutBetweenLetters) {
  Shown other;
  rule = [](World& own) { float_text(own, fmt::format("{:i<254}é and more", ""), {0, 0}, {.size = 0.02f}); };
  other.rule = [](World& own) { float_text(own, std::string(254, 'i'), {0, 0}, {.size = 0.02f}); };
  const std::size_t whole = other.drawn(3).size();
  EXPECT_GE(whole, 254U);
  EXPECT_EQ(drawn(3).size(), whole);
}

TEST_F(Effects, InSlowFramesATeleportBreaksTheTrailOfWhatMovesOn) {
  const Entity comet = world.spawn(Trail{.seconds = 5});
  rule = [comet](World& own) { tween(own, comet, &Transform::position, {0, 1}, {.seconds = 0.1f}); };
  game.step(20);
  teleport(world, comet, {-4, 4});
  tween(world, comet, &Transform::position, {-3, 4}, evenly(60));
  for (int frame = 0; frame < 4; ++frame) game.frame(3.0 / 60);
  const std::vector<Instance> parts = drawn(0);
  ASSERT_FALSE(parts.empty());
  for (const Instance& part : parts) EXPECT_GT(part.transform.origin.y, 3.5f);
}

TEST_F(Effects, PastTheMostFloatingTextsTheOldestGivesWay) {
  for (int count = 0; count < 512; ++count) float_text(world, "i", {count == 0 ? -3.f : 3.f, 0});
  const auto on_the_left = [](const Instance& each) { return each.transform.origin.x < 0; };
  const std::vector<Instance> all = drawn();
  EXPECT_TRUE(std::ranges::any_of(all, on_the_left));
  float_text(world, "i", {3, 0});
  const std::vector<Instance> later = drawn();
  EXPECT_EQ(later.size(), all.size());
  EXPECT_TRUE(std::ranges::none_of(later, on_the_left));
}

}  // namespace
}  // namespace reprise::test
