#include <reprise/camera.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/feel.hpp>
#include <reprise/render2d.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Running {
  Vec2 velocity{};
};

/// A hero at the origin, in a window twice as wide as it is high.
struct Filmed {
  explicit Filmed(Space space = Space::world2d, const Render2D& render = {}) : game({.space = space}) {
    game.use(render, Timing{}, Feel{}, Cameras{});
    game.system("run", Stage::fixed, [](Query<Transform, const Running> runners, const Time& time) {
      runners.each([&](Transform& transform, const Running& running) { transform.move(running.velocity * time.dt); });
    });
    renderer().set_size({1000, 500});
    game.start();
    hero = world.spawn(Shape{}, Running{});
  }

  Renderer2D& renderer() { return game.service<Renderer2D>(); }
  void film(const CameraRig& rig) {
    camera = view.spawn(rig);
    game.step();
  }
  void frames(int count, double rate) {
    for (int done = 0; done < count; ++done) game.frame(1 / rate);
  }
  void run_at(Vec2 velocity) { world.get<Running>(hero).velocity = velocity; }
  void put(Vec2 place) { teleport(world, hero, place); }
  Vec2 at() { return view.get<Transform>(camera).xy(); }
  Rect seen() { return renderer().frame().views.at(0).projection.visible(); }
  CameraRig& rig() { return view.get<CameraRig>(camera); }

  Game game;
  World& world = game.world();
  View& view = game.view();
  Entity hero, camera;
};

struct Rigs : testing::Test, Filmed {};

testing::AssertionResult close(Vec2 a, Vec2 b, float tolerance = 1e-3f) {
  if (nearly(a, b, tolerance)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << a.x << ", " << a.y << " is not " << b.x << ", " << b.y;
}

std::vector<CameraRig> every_rig(Entity hero) {
  const RigPoints points{{{1, 2}}, {{9, 4}}};
  return {CameraRig::follow(hero),
          CameraRig::top_down(hero),
          CameraRig::side_scroll(hero),
          CameraRig::director(hero),
          CameraRig::isometric(hero, {2, 1}),
          CameraRig::fit_all().with(&CameraRig::target, hero),
          CameraRig::fixed(points, hero),
          CameraRig::path(points, 3)};
}

TEST_F(Rigs, FollowCutsOnItsFirstFrameAndThenEases) {
  put({5, 5});
  film(CameraRig::follow(hero).shifted({0, 1}));
  EXPECT_TRUE(close(at(), {5, 6}));
  put({25, 5});
  game.step(9);
  EXPECT_NEAR(at().x, 25 - 20 * exp(-1.f), 0.5f);
  game.run(2);
  EXPECT_TRUE(close(seen().center(), {25, 6}));
}

TEST(Director, TakesItsUsualFiguresFromTheViewInEitherSpaceAndAtAnyRate) {
  for (const Space space : {Space::world2d, Space::pixels2d}) {
    for (const double rate : {30, 144}) {
      Filmed filmed(space);
      const float height = space == Space::world2d ? 10 : 720;
      filmed.world.add(filmed.hero, CameraSubject{.speed = height / 2});
      filmed.run_at({height / 2, 0});
      filmed.film(CameraRig::director(filmed.hero).smoothed(0));
      filmed.frames(static_cast<int>(4 * rate), rate);
      const float lead = filmed.at().x - drawn_pose(filmed.world, filmed.hero).at.x;
      EXPECT_NEAR(lead / height, 0.18f - 0.05f, 1e-3f);
    }
  }
}

TEST_F(Rigs, AHintWithNoAreaHoldsUntilItIsGone) {
  film(CameraRig::director(hero, {.window_half_width = 2}).smoothed(0));
  const Entity hint = world.spawn(CameraHint{.rules = {.window_half_width = 0}});
  put({1, 0});
  game.step(2);
  EXPECT_TRUE(close(at(), {1, 0}));
  world.despawn(hint);
  put({2.5f, 0});
  game.step(2);
  EXPECT_TRUE(close(at(), {1, 0}));
  world.spawn(CameraHint{.rules = {.lead = NAN}});
  EXPECT_THAT([&] { game.step(); }, refuses_with("CameraHint", "lead"));
}

TEST_F(Rigs, ASubjectNeverJittersOnTheScreenAt144Hz) {
  run_at({7, 0});
  film(CameraRig::follow(hero));
  for (const float smoothing : {0.f, 0.15f}) {
    rig().smoothing_seconds = smoothing;
    frames(400, 144);
    for (int frame = 0; frame < 100; ++frame) {
      game.frame(frame % 7 == 0 ? 0.02 : 1 / 144.0);
      ASSERT_TRUE(close(drawn_pose(world, hero).at - at(), {7 * smoothing, 0}));
    }
  }
}

TEST_F(Rigs, AMarkerOnTheSubjectIsFollowedAsSmoothly) {
  run_at({7, 0});
  film(CameraRig::follow(world.spawn(ChildOf{hero}, Transform::at(2, 1))).smoothed(0));
  for (int frame = 0; frame < 100; ++frame) {
    game.frame(1 / 144.0);
    ASSERT_TRUE(close(at() - drawn_pose(world, hero).at, {2, 1}));
  }
}

TEST(RigRates, SmoothingIsTheSameAtAnyFrameRate) {
  const auto after_half_a_second = [](int rate) {
    Filmed filmed;
    filmed.run_at({9, 4});
    filmed.game.step(3);
    filmed.film(CameraRig::top_down(filmed.hero).smoothed(0.4f));
    filmed.frames(rate / 2, rate);
    return filmed.at();
  };
  EXPECT_TRUE(close(after_half_a_second(30), after_half_a_second(144), 0.005f));
}

TEST_F(Rigs, CosmeticOffsetsLeaveTheCameraStill) {
  film(CameraRig::follow(hero).smoothed(0));
  tween_pose(world, hero, {.position = {3, 3}}, {});
  game.step(2);
  EXPECT_GT(drawn_pose(world, hero).at.x, 1);
  EXPECT_EQ(at(), Vec2(0));
}

TEST_F(Rigs, SideScrollRestsInItsDeadZoneAndLooksAheadOfARun) {
  film(CameraRig::side_scroll(hero));
  put({0.9f, 1.7f});
  game.run(1);
  EXPECT_EQ(at(), Vec2(0));
  put({0.9f, 3});
  game.run(2);
  EXPECT_TRUE(close(at(), {0, 1.25f}));
  for (const float way : {1.f, -1.f}) {
    run_at({10 * way, 0});
    game.run(4);
    EXPECT_GT((at().x - drawn_pose(world, hero).at.x) * way, 1);
  }
}

TEST_F(Rigs, TopDownLooksAheadUpwardToo) {
  film(CameraRig::top_down(hero));
  run_at({0, 8});
  game.run(3);
  EXPECT_GT(at().y - drawn_pose(world, hero).at.y, 0.5f);
}

TEST(RigBounds, TheViewStaysInsideInAnyWindowSpaceAndFitting) {
  for (const Space space : {Space::world2d, Space::pixels2d}) {
    for (const bool pixel_perfect : {false, true}) {
      Filmed filmed(space, {.pixel_perfect = pixel_perfect});
      const float unit = space == Space::pixels2d ? 32 : 1, slack = pixel_perfect ? unit / 32 : unit / 1000;
      const Rect bounds{Vec2(-4, -2) * unit, Vec2(26, 14) * unit};
      filmed.film(CameraRig::side_scroll(filmed.hero).within(bounds));
      filmed.view.get<Camera2D>(filmed.camera).margins.top = 90;
      for (const IVec2 size : {IVec2(1280, 720), IVec2(3000, 400), IVec2(400, 1100)}) {
        filmed.renderer().set_size(size);
        for (const float far : {-100.f, 100.f}) {
          filmed.put(Vec2(far * unit));
          for (int frame = 0; frame < 100; ++frame) {
            filmed.game.step();
            ASSERT_TRUE(bounds.grown(slack).contains(filmed.seen().min));
            ASSERT_TRUE(bounds.grown(slack).contains(filmed.seen().max));
          }
          EXPECT_TRUE(
              close(far < 0 ? filmed.seen().min : filmed.seen().max, far < 0 ? bounds.min : bounds.max, 2 * slack));
        }
      }
    }
  }
}

TEST_F(Rigs, BoundsCanCentreTheViewOrHoldOneAxis) {
  put({50, 50});
  film(CameraRig::follow(hero).within({{0, 0}, {4, 0}}).with(&CameraRig::zooms_to_bounds, false));
  EXPECT_TRUE(close(at(), {2, 50}));
  EXPECT_TRUE(close(seen().size(), {20, 10}));
}

TEST(RigSpaces, IsometricFollowsGroundCoordinatesToTheirTile) {
  const TileLayout layout{.kind = TileLayout::Kind::isometric, .cell_size = {64, 32}};
  for (const Space space : {Space::pixels2d, Space::world2d}) {
    Filmed filmed(space);
    filmed.put({5.5f, 2.5f});
    filmed.film(CameraRig::isometric(filmed.hero, {64, 32}));
    EXPECT_TRUE(close(filmed.at(), layout.box(IVec2(5, 2)).center() * Vec2(1, space == Space::pixels2d ? 1 : -1)));
    EXPECT_NEAR(filmed.seen().size().y, space == Space::pixels2d ? 720 : 10, 0.01f);
  }
}

TEST_F(Rigs, FitAllFramesEveryTargetInAnyWindowAndNoCloserThanTheCamerasHeight) {
  world.add(hero, CameraTarget{.radius = 1});
  film(CameraRig::fit_all().smoothed(0));
  EXPECT_TRUE(close(seen().size(), {20, 10}));
  view.spawn(Transform::at(79, 15), CameraTarget{});
  game.step();
  EXPECT_TRUE(close(seen().size(), {100, 50}));
  EXPECT_TRUE(close(at(), {39, 7}));
  renderer().set_size({1000, 100});
  game.step();
  EXPECT_TRUE(close(seen().size(), {200, 20}));
  rig().bounds = {{-1000, 0}, {1000, 1000}};
  game.step();
  EXPECT_TRUE(close(seen().min, {-61, 0}));
}

TEST_F(Rigs, FixedPicksAPointByAreaOrNearnessAndCutsOrBlends) {
  film(CameraRig::fixed({{{0, 0}, 1, {{-5, -5}, {12, 5}}}, {{20, 0}, 2, {{10, -5}, {30, 5}}}, {{0, 40}}}, hero));
  const auto stand_for = [&](Vec2 place) {
    put(place);
    game.step();
    return at();
  };
  EXPECT_EQ(stand_for({11, 0}), Vec2(0));
  EXPECT_EQ(stand_for({13, 0}), Vec2(20, 0));
  EXPECT_EQ(stand_for({11, 0}), Vec2(20, 0));
  EXPECT_TRUE(close(seen().size(), {10, 5}));
  EXPECT_EQ(stand_for({0, 30}), Vec2(0, 40));
  rig().smoothing_seconds = 1;
  EXPECT_NEAR(stand_for({0, 0}).y, 40 * exp(-1.f / 60), 1e-3f);
}

TEST_F(Rigs, APathPassesItsPointsAtAnEvenSpeedAndEndsOrLoops) {
  const RigPoints points{{{0, 0}}, {{2, 1}}, {{30, 8}}, {{34, -9}, 2}};
  film(CameraRig::path(points, 6));
  float nearest = 100;
  for (int frame = 0; frame < 480; ++frame) {
    const Vec2 before = at();
    game.step();
    ASSERT_NEAR(distance(before, at()), 0.1f, 1e-3f);
    nearest = std::min(nearest, distance(at(), points[2].position));
  }
  EXPECT_LE(nearest, 0.05f);
  EXPECT_FALSE(view.get<RigProgress>(camera).finished);
  game.run(2);
  EXPECT_TRUE(view.get<RigProgress>(camera).finished);
  EXPECT_EQ(at(), Vec2(34, -9));
  EXPECT_TRUE(close(seen().size(), {10, 5}));

  view.add(camera, CameraRig::path(points, 6).with(&CameraRig::loops, true));
  game.step();
  EXPECT_NEAR(length(at()), 0.1f, 0.01f);
  for (int frame = 0; frame < 1200; ++frame) {
    const Vec2 before = at();
    game.step();
    ASSERT_NEAR(distance(before, at()), 0.1f, 0.01f);
  }
  for (const bool loops : {false, true}) {
    view.add(camera, CameraRig::path({{{3, 3}}}, 6).with(&CameraRig::loops, loops));
    game.step();
    EXPECT_EQ(at(), Vec2(3));
  }
}

TEST_F(Rigs, ARestoreAndARequestCut) {
  game.system("respawn", Stage::fixed, [](Writer<CameraCut> cuts, const Time& time) {
    if (time.step == 3) cuts.emit();
  });
  film(CameraRig::follow(hero));
  const Snapshot start = game.snapshot();
  put({50, 0});
  game.step();
  EXPECT_LT(at().x, 10);
  game.step();
  EXPECT_EQ(at().x, 50);
  put({70, 0});
  rig().cut = true;
  game.step();
  EXPECT_EQ(at().x, 70);
  EXPECT_FALSE(rig().cut);
  game.restore(start);
  game.step();
  EXPECT_EQ(at().x, 0);
}

TEST_F(Rigs, ALostTargetHoldsTheCameraAndANewOneOrANewRigEasesIt) {
  put({4, 0});
  world.add(hero, CameraTarget{});
  film(CameraRig::follow());
  world.despawn(hero);
  game.run(1);
  EXPECT_EQ(at(), Vec2(4, 0));
  world.spawn(Transform::at(8, 0), CameraTarget{});
  game.step(9);
  EXPECT_NEAR(at().x, 8 - 4 * exp(-1.f), 1e-3f);
  game.run(3);
  view.add(camera, CameraRig::fixed({{{0, 0}}}).smoothed(0.15f));
  game.step(9);
  EXPECT_NEAR(at().x, 8 * exp(-1.f), 1e-3f);
  const Vec2 before = at();
  view.add(camera, CameraRig::follow(hero));
  game.run(3);
  EXPECT_LE(length(at()), length(before));
}

TEST_F(Rigs, AFrozenWorldHoldsARigUnlessItIsInRealTime) {
  film(CameraRig::path({{{0, 0}}, {{100, 0}}}, 6));
  world.set_time_scale(0);
  game.run(1);
  EXPECT_NEAR(at().x, 0.1f, 1e-3f);
  rig().real_time = true;
  game.run(1);
  EXPECT_NEAR(at().x, 6.1f, 1e-3f);
}

TEST(RigShake, ShowsOnEveryRigNeverFeedsBackAndObeysReducedMotion) {
  for (const CameraRig& rig : every_rig(Filmed().hero)) {
    Filmed calm, shaken, reduced;
    preferences_of(reduced.game).reduced_motion = true;
    for (Filmed* each : {&calm, &shaken, &reduced}) {
      each->run_at({6, 1});
      each->film(rig.within({{-50, -50}, {50, 50}}));
      if (each != &calm) shake(each->world, 1, {.rotate = true});
      each->game.step(10);
    }
    EXPECT_GT(distance(shaken.seen().center(), calm.seen().center()), 0.01f);
    EXPECT_EQ(shaken.at(), calm.at());
    EXPECT_EQ(reduced.seen(), calm.seen());
    EXPECT_EQ(shaken.game.hash(), calm.game.hash());
  }
}

TEST_F(Rigs, MistakesSayWhatToDo) {
  EXPECT_THAT([&] { world.spawn(CameraRig::follow(hero)); }, refuses_with("view.spawn("));
  EXPECT_THAT([&] { view.spawn(CameraRig::follow(hero).zoomed(0)); }, refuses_with("zoom"));
  EXPECT_THAT([&] { view.spawn(CameraRig::follow(hero).shifted({NAN, 0})); }, refuses_with("offset"));
  EXPECT_THAT([&] { view.spawn(CameraRig::path({}, 1)); }, refuses_with("no points"));
  EXPECT_THAT([&] { view.spawn(CameraRig::follow().within({{1, 1}, {0, 0}})); }, refuses_with("lowest corner"));
  EXPECT_NO_THROW(game.step());
  Game bare;
  EXPECT_THAT([&] { bare.view().spawn(CameraRig::follow()); }, refuses_with("Cameras{}"));
}

TEST_F(Rigs, SixteenHintsHoldAtOnceAndAnotherWaitsForRoom) {
  film(CameraRig::director(hero, {.window_half_width = 9}).smoothed(0));
  const Entity first = world.spawn(CameraHint{});
  for (int count = 1; count < 15; ++count) world.spawn(CameraHint{});
  world.spawn(CameraHint{.rules = {.window_half_width = 2}});
  world.spawn(CameraHint{.rules = {.window_half_width = 0}});
  put({3, 0});
  game.step(2);
  EXPECT_TRUE(close(at(), {1, 0}));
  world.despawn(first);
  game.step(2);
  EXPECT_TRUE(close(at(), {3, 0}));
}

TEST_F(Rigs, APathHasUpToThirtyTwoPoints) {
  RigPoints points;
  for (int count = 1; count <= 32; ++count) points.push_back({{count, 0}});
  film(CameraRig::path(points, 1e4f));
  EXPECT_TRUE(close(at(), {32, 0}));
  EXPECT_THAT([&] { points.push_back({}); }, refuses_with("32"));
}

}  // namespace
}  // namespace reprise::test
