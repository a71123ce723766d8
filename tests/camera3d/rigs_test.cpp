#include <cmath>

#include "camera3d/filmed.hpp"

namespace reprise::test {
namespace {

struct Rigs3D : testing::Test, Filmed {
  /// From -1 to 1 across the picture.
  Vec2 on_screen(Vec3 point) {
    return projection_of(view, camera).world_to_screen(point).value() / Vec2(640, 360) - 1.f;
  }
};

TEST_F(Rigs3D, FollowStandsAtItsOffsetAndLooksAtTheTarget) {
  put_hero({1, 2, 3});
  film(CameraRig3D::follow(hero, {3, 4, -5}));
  EXPECT_THAT(eye(), is_at({4, 6, -2}));
  EXPECT_THAT(ahead(), is_at(direction(Vec3(-3, -4, 5))));
  EXPECT_NEAR(axis({1, 0, 0}).y, 0, 1e-5);
}

TEST(Rigs3DRates, ARunnerIsLaggedByTheSameDistanceAtAnyFrameRate) {
  for (const int hertz : {20, 60, 144}) {
    Filmed filmed;
    filmed.world.get<Drift>(filmed.hero).velocity = {10, 0, 0};
    filmed.film(CameraRig3D::follow(filmed.hero, {0, 0, 9}));
    filmed.frames(2 * hertz, hertz);
    for (int frame = 0; frame < 10; ++frame) {
      filmed.frames(1, hertz);
      EXPECT_THAT(filmed.eye() - filmed.drawn_hero(), is_at({-1.5f, 0, 9})) << hertz;
    }
  }
}

TEST_F(Rigs3D, OrbitEasesToItsAnglesTheShortWayRound) {
  film(CameraRig3D::orbit(hero, 4, 3, 0));
  rig().yaw = -3;
  frames(3);
  EXPECT_LT(eye().z, -3.9f);
  rig() = CameraRig3D::orbit(hero, 2, pi / 2, -pi / 6);
  frames(60);
  EXPECT_THAT(eye(), is_at({std::sqrt(3.f), 1, 0}));
}

TEST_F(Rigs3D, ThirdAndFirstPersonLookAlongTheGaze) {
  const Gaze gaze{.yaw = pi / 2, .pitch = -0.3f, .footing = rotation_about({0, 0, 1}, 0.5f)};
  world.add(hero, gaze);
  film(CameraRig3D::third_person(hero, 4).shifted({1, 2, 0}));
  EXPECT_THAT(ahead(), is_at(gaze.rotation() * Vec3(0, 0, -1)));
  EXPECT_THAT(eye() + 4.f * ahead(), is_at(gaze.footing * Vec3(0, 2, -1)));
  film(CameraRig3D::first_person(hero).with(&CameraRig3D::cut, true));
  EXPECT_THAT(ahead(), is_at(gaze.rotation() * Vec3(0, 0, -1)));
  EXPECT_THAT(eye(), is_at(gaze.footing * Vec3(0, 0.7f, 0)));
}

TEST_F(Rigs3D, ALoneCameraTargetGivesItsGazeAndItsHeading) {
  world.add(hero, Gaze{.yaw = pi / 2});
  world.add(hero, CameraTarget{});
  film(CameraRig3D::third_person({}, 4));
  EXPECT_THAT(eye(), is_at({4, 0.8f, 0}));
  world.despawn(hero);
  frames(5);
  EXPECT_THAT(eye(), is_at({4, 0.8f, 0}));
  world.spawn(Transform{{0, 0, 9}, rotation_about({0, 1, 0}, pi)}, Gaze{.yaw = -pi / 2}, CameraTarget{});
  frames(60);
  EXPECT_THAT(eye(), is_at({-4, 0.8f, 9}));
  film(CameraRig3D::chase({}).with(&CameraRig3D::cut, true));
  EXPECT_GT(ahead().z, 0.9f);
}

TEST_F(Rigs3D, AGazeTurnsEvenlyBetweenStepsAndAcrossTheWrap) {
  world.get<Drift>(hero).glance = 6;
  film(CameraRig3D::first_person(hero));
  frames(6, 144);
  for (int frame = 0; frame < 144; ++frame) {
    const Vec3 before = ahead();
    frames(1, 144);
    ASSERT_NEAR(angle_between(before, ahead()), 6.f / 144, 1e-3) << frame;
  }
}

TEST_F(Rigs3D, ATargetThatOnlyItsChildDrawsDoesNotJitter) {
  world.remove<Interpolated3D>(hero);
  const Entity body = world.spawn(Transform{}, Interpolated3D{}, ChildOf{hero});
  world.get<Drift>(hero).velocity = {9, 0, 0};
  film(CameraRig3D::first_person(hero, Vec3(0)));
  frames(6, 144);
  for (int frame = 0; frame < 20; ++frame) {
    frames(1, 144);
    ASSERT_THAT(eye(), is_at(drawn_transform(world, body).position));
  }
}

TEST_F(Rigs3D, TopDownLooksStraightDownAndIsometricHasNoPerspective) {
  film(CameraRig3D::top_down(hero, 10));
  EXPECT_THAT(eye(), is_at({0, 10, 0}));
  EXPECT_THAT(axis({0, 1, 0}), is_at({0, 0, -1}));
  film(CameraRig3D::isometric(hero, 9));
  EXPECT_THAT(ahead(), is_at(direction(Vec3(-1))));
  EXPECT_EQ(lens().height, 9);
  film(CameraRig3D::follow(hero));
  EXPECT_EQ(lens().height, 0) << "The camera has its own lens back.";
}

TEST_F(Rigs3D, SideScrollHasADeadZoneLooksAheadAndKeepsInBounds) {
  film(CameraRig3D::side_scroll(hero).within({-5, 0, 0}, {30, 0, 0}));
  put_hero({0.6f, 1.4f, 0});
  frames(30);
  EXPECT_THAT(eye(), is_at({0, 1, 12}));
  world.get<Drift>(hero).velocity = {10, 0, 0};
  frames(120);
  EXPECT_GT(eye().x, drawn_hero().x + 1);
  frames(180);
  EXPECT_THAT(eye(), is_at({30, 1, 12}));
}

TEST(Rigs3DRates, ChaseTrailsAHeadingByTheSameAngleAtAnyFrameRate) {
  for (const int hertz : {30, 144}) {
    Filmed filmed;
    filmed.world.get<Transform>(filmed.hero).rotation = rotation_from_euler(0.5f, 0, 1);
    filmed.world.get<Drift>(filmed.hero).turn = 2;
    filmed.film(CameraRig3D::chase(filmed.hero));
    filmed.frames(3 * hertz, hertz);
    const Vec3 nose = drawn_transform(filmed.world, filmed.hero).rotation * Vec3(0, 0, -1), level(1, 0, 1);
    EXPECT_NEAR(angle_between(nose * level, filmed.ahead() * level), 2 * (0.25f + 0.05f), 0.005) << hertz;
    EXPECT_NEAR(filmed.ahead().y, std::sin(-0.2f), 1e-4);
    EXPECT_NEAR(filmed.axis({1, 0, 0}).y, 0, 1e-4);
  }
}

TEST_F(Rigs3D, ChaseWidensWithSpeedFromTheCamerasOwnLens) {
  world.get<Drift>(hero).velocity = {0, 0, -20};
  film(CameraRig3D::chase(hero));
  frames(40, 12);
  EXPECT_NEAR(lens().fov, to_radians(60) + 0.12f, 1e-3);
  lens().fov = 0.5f;
  world.get<Drift>(hero).velocity = {};
  frames(40, 12);
  EXPECT_NEAR(lens().fov, 0.5f, 1e-3);
}

TEST_F(Rigs3D, FitAllJustShowsEveryTargetWithOrWithoutPerspective) {
  const std::array places{Vec3(-20, 0, 3), Vec3(14, 5, -9), Vec3(2, -1, 12)};
  for (const Vec3 place : places) world.spawn(Transform{place}, CameraTarget{});
  for (const float height : {0.f, 5.f}) {
    for (const float yaw : {0.f, 1.4f}) {
      lens().height = height;
      film(CameraRig3D::fit_all(yaw).with(&CameraRig3D::cut, true));
      float furthest = 0;
      for (const Vec3 place : places) furthest = std::max({furthest, abs(on_screen(place).x), abs(on_screen(place).y)});
      EXPECT_NEAR(furthest, 0.8f, 1e-3) << height << " " << yaw;
    }
  }
}

TEST_F(Rigs3D, FitAllKeepsARadiusInViewAndComesNoNearerThanItsDistance) {
  world.add(hero, CameraTarget{.radius = 0.1f});
  film(CameraRig3D::fit_all(0, 0).smoothed(0).with(&CameraRig3D::padding, 0));
  EXPECT_THAT(eye(), is_at({0, 0, 8}));
  world.get<CameraTarget>(hero).radius = 6;
  frames(1);
  EXPECT_THAT(eye(), is_at({0, 0, 12}));
}

TEST_F(Rigs3D, FixedCutsToThePointThatHoldsTheTarget) {
  film(CameraRig3D::fixed(
      {{.position = {0, 3, 0}, .radius = 8}, {.position = {10, 3, 0}, .facing = {1, 0, 0}, .fov = 0.4f}}, hero));
  put_hero({7, 3, 0});
  EXPECT_THAT(eye(), is_at({0, 3, 0}));
  put_hero({4, 0, 0});
  EXPECT_THAT(ahead(), is_at({0.8f, -0.6f, 0}));
  put_hero({9, 0, 0});
  EXPECT_THAT(eye(), is_at({10, 3, 0}));
  EXPECT_THAT(ahead(), is_at({1, 0, 0}));
  EXPECT_NEAR(lens().fov, 0.4f, 1e-6);
  EXPECT_EQ(view.get<RigProgress>(camera).point, 1);
}

TEST_F(Rigs3D, APathIsFlownEvenlyThroughItsPointsFacingAlongIt) {
  film(CameraRig3D::path({{{0, 0, 0}}, {{2, 1, -3}}, {{12, 0, -3}}}, 6));
  float nearest = 9;
  for (int frame = 0; frame < 120; ++frame) {
    const Vec3 before = eye();
    frames(1);
    ASSERT_NEAR(distance(before, eye()), 0.1f, 2e-3);
    ASSERT_GT(dot(ahead(), direction(eye() - before)), 0.99f);
    nearest = std::min(nearest, distance(eye(), Vec3(2, 1, -3)));
  }
  EXPECT_LT(nearest, 0.06f);
  EXPECT_FALSE(view.get<RigProgress>(camera).finished);
  frames(30);
  EXPECT_TRUE(view.get<RigProgress>(camera).finished);
  EXPECT_THAT(eye(), is_at({12, 0, -3}));
}

TEST_F(Rigs3D, APathLoopsAndWatchesItsTarget) {
  film(CameraRig3D::path({{{5, 2, 0}}, {{0, 2, 5}}, {{-5, 2, 0}}}, 40, hero).with(&CameraRig3D::loops, true));
  frames(100);
  EXPECT_FALSE(view.get<RigProgress>(camera).finished);
  EXPECT_LT(view.get<RigProgress>(camera).distance, 30);
  EXPECT_THAT(ahead(), is_at(direction(-eye())));
}

TEST(Rigs3DGravity, UpFollowsAPlanetAllTheWayRoundWithoutAFlip) {
  Filmed filmed({.up_at = [](const World&, Vec3 at) { return direction(at); }});
  filmed.put_hero({0, 10, 0});
  filmed.film(CameraRig3D::follow(filmed.hero, {0, 0, 4}).with(&CameraRig3D::gravity_up, true));
  for (int degrees = 0; degrees <= 270; degrees += 2) {
    filmed.world.get<Transform>(filmed.hero).position =
        rotation_about({-1, 0, 0}, to_radians(degrees)) * Vec3(0, 10, 0);
    filmed.frames(1);
    ASSERT_THAT(filmed.axis({1, 0, 0}), is_at({1, 0, 0})) << degrees;
  }
  filmed.frames(24, 12);
  EXPECT_THAT(filmed.axis({0, 1, 0}), is_at({0, 0, 1}));
  EXPECT_THAT(filmed.eye(), is_at({0, -4, 10}));
}

TEST_F(Rigs3D, AnotherRigComesOverWithNoJump) {
  film(CameraRig3D::top_down(hero).with(&CameraRig3D::fov, 0.5f));
  view.add(camera, CameraRig3D::first_person(hero));
  for (int frame = 0; frame < 40; ++frame) {
    const Vec3 stood = eye(), faced = ahead();
    const float fov = lens().fov;
    frames(1);
    ASSERT_LT(distance(stood, eye()), 0.7f);
    ASSERT_LT(angle_between(faced, ahead()), 0.07f);
    ASSERT_NEAR(lens().fov, fov, 0.03f);
  }
  EXPECT_THAT(eye(), is_at({0, 0.7f, 0}));
  EXPECT_EQ(lens().fov, Camera3D{}.fov);
}

TEST_F(Rigs3D, ACutOrARestoreJumpsAndATeleportAloneDoesNot) {
  film(CameraRig3D::follow(hero, {0, 0, 5}));
  const Snapshot start = game.snapshot();
  put_hero({50, 0, 0});
  EXPECT_LT(eye().x, 20);
  world.emit(CameraCut{});
  frames(1);
  EXPECT_THAT(eye(), is_at({50, 0, 5}));
  game.restore(start);
  frames(1);
  EXPECT_THAT(eye(), is_at({0, 0, 5}));
}

TEST_F(Rigs3D, ItHoldsInAFrozenWorldOrWithNoTargetUnlessItIsInRealTime) {
  film(CameraRig3D::orbit(hero, 5, 0, 0));
  world.set_time_scale(0);
  rig().distance = 9;
  frames(60);
  EXPECT_THAT(eye(), is_at({0, 0, 5}));
  rig().real_time = true;
  frames(60);
  EXPECT_THAT(eye(), is_at({0, 0, 9}));
  world.despawn(hero);
  frames(5);
  EXPECT_THAT(eye(), is_at({0, 0, 9}));
}

TEST_F(Rigs3D, WithNoTargetItWatchesTheCameraTargetsAndLeavesTheHashAlone) {
  Filmed unwatched;
  for (World* each : {&world, &unwatched.world}) {
    each->spawn(Transform::at(2, 0, 0), CameraTarget{});
    each->spawn(Transform::at(6, 0, 4), CameraTarget{});
  }
  film(CameraRig3D::follow({}, {0, 0, 5}));
  unwatched.frames(1);
  EXPECT_THAT(eye(), is_at({4, 0, 7}));
  EXPECT_EQ(game.hash(), unwatched.game.hash());
}

TEST_F(Rigs3D, MistakesSayWhatToDo) {
  EXPECT_THAT([&] { world.spawn(CameraRig3D{}); }, refuses_with("view.spawn(CameraRig3D::follow"));
  EXPECT_THAT([&] { game.add_world("flat").view().spawn(CameraRig3D{}); }, refuses_with("Cameras3D{}", "3D world"));
  EXPECT_THAT([&] { view.spawn(CameraRig3D::path({}, 1)); }, refuses_with("no points"));
  EXPECT_THAT([&] { view.spawn(CameraRig3D::orbit(hero, -1)); }, refuses_with("distance"));
  EXPECT_THAT([&] { view.spawn(CameraRig3D::orbit(hero, 1, NAN)); }, refuses_with("yaw"));
  EXPECT_THAT([&] { view.spawn(CameraRig3D{}.within(Vec3(1), Vec3(0))); }, refuses_with("lowest corner"));
  EXPECT_THAT([&] { film(CameraRig3D{.gravity_up = true}); }, refuses_with("gravity_up", "Physics3D{}", "up_at"));
  view.set_parent(camera, view.spawn(Transform{}));
  EXPECT_THAT([&] { film({}); }, refuses_with("has a parent"));
  Game bare;
  bare.use(Cameras3D{});
  EXPECT_THAT([&] { bare.start(); }, refuses_with("Render3D{}"));
}

}  // namespace
}  // namespace reprise::test
