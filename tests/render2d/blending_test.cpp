#include "render2d/staged.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

struct Walker {};

struct Blending : Staged {
  Blending() {
    game.system("walk", Stage::fixed, [](Query<Transform, With<Walker>> walkers) {
      walkers.each([](Transform& transform) { transform.move({1, 0}); });
    });
  }
  template <class Action>
  void during_step(u64 step, Action action) {
    game.system("once", Stage::fixed, [=](World& each, const Time& time) {
      if (time.step == step) action(each);
    });
  }
};

TEST_F(Blending, DrawsBetweenTheLastTwoSteps) {
  world().spawn(Shape{}, Walker{});
  EXPECT_THAT(drawn_after(2.25), ElementsAre(1.25f));
  EXPECT_THAT(drawn_after(0.5), ElementsAre(1.75f));
  EXPECT_THAT(drawn_after(0.5), ElementsAre(2.25f));
}

TEST_F(Blending, ANewEntityDoesNotSlideInFromTheOrigin) {
  during_step(2, [](World& each) { each.spawn(Transform::at(4, 0), Shape{}); });
  EXPECT_THAT(drawn_after(2.5), ElementsAre(4));
  const Entity parent = world().spawn(Transform::at(-2, 0));
  world().spawn(Transform::at(-1, 0), Shape{}, ChildOf{parent});
  EXPECT_THAT(drawn_after(0.1), ElementsAre(4, -3));
}

TEST_F(Blending, ATeleportJumpsWithItsChildrenAndThenBlendsAgain) {
  const Entity hero = world().spawn(Shape{}, Walker{});
  world().spawn(Transform::at(0.5f, 0), Shape{}, ChildOf{hero});
  during_step(2, [=](World& each) { teleport(each, hero, {-4, 0}); });
  EXPECT_THAT(drawn_after(2.5), ElementsAre(-4, -3.5f));
  EXPECT_THAT(drawn_after(1), ElementsAre(-3.5f, -3));
}

TEST_F(Blending, ATagOptsOut) {
  world().spawn(Shape{}, Walker{}, NoInterpolation{});
  EXPECT_THAT(drawn_after(2.5), ElementsAre(2));
}

TEST_F(Blending, ImmediateCodeGetsTheSamePose) {
  const Entity blended = world().spawn(Interpolated{}, Walker{}), bare = world().spawn(Transform{}, Walker{});
  game.system("draw", Stage::render, [=](Canvas& canvas, const World& each) {
    for (const Entity entity : {blended, bare}) canvas.circle(drawn_pose(each, entity).at, 1, Color());
  });
  EXPECT_THAT(drawn_after(2.5), ElementsAre(1.5f, 2));
}

TEST_F(Blending, TurnsKeepTheirSizeAndFlipsSnap) {
  const Entity turning = world().spawn(Shape{}), flipping = world().spawn(Shape{});
  during_step(2, [=](World& each) {
    each.get<Transform>(turning).rotation = rotation_z(1.2f);
    each.get<Transform>(flipping).scale.x = -1;
  });
  std::array<Placement, 2> poses;
  game.system("look", Stage::render,
              [&](const World& each) { poses = {drawn_pose(each, turning), drawn_pose(each, flipping)}; });
  game.frame(2.5 * step_seconds);
  EXPECT_NEAR(poses[0].angle, 0.6f, 1e-3);
  EXPECT_TRUE(nearly(poses[0].stretch, Vec2(1)));
  EXPECT_TRUE(nearly(poses[1].stretch, Vec2(-1, 1)));
  EXPECT_NEAR(poses[1].angle, 0, 1e-6);
}

TEST_F(Blending, PosesAreRestoredButLooksAreNeverHashed) {
  const Entity hero = world().spawn(Shape{}, Walker{});
  game.frame(2.5 * step_seconds);
  const Snapshot saved = game.snapshot();
  const u64 hash = game.hash();
  teleport(world(), hero);
  world().get<Shape>(hero).visible = false;
  EXPECT_EQ(game.hash(), hash);
  game.frame(2 * step_seconds);
  game.restore(saved);
  EXPECT_EQ(world().get<Interpolated>(hero).previous.origin.x, 1);
  EXPECT_EQ(world().get<Interpolated>(hero).current.origin.x, 2);
  EXPECT_EQ(drawn_after(0).size(), 1u);
}

TEST_F(Blending, ACameraOnAMovingEntityKeepsItStill) {
  world().spawn(Shape{}, Camera2D{}, Walker{});
  const float x = drawn_after(2.3).at(0);
  EXPECT_NEAR(renderer().frame().views.at(0).projection.world_to_screen({x, 0}).x, 50, 0.01);
}

TEST_F(Blending, OnlyThisPeersOwnTeleportsAreSent) {
  const auto mark = [](World& each, Entity entity) { each.add(entity, Label{"sent"}); };
  game.provide<const detail::TeleportSender>(detail::TeleportSender{mark});
  const Entity own = world().spawn(Shape{}, Walker{}), remote = world().spawn(Shape{}, Walker{});
  during_step(2, [=](World& each) {
    teleport(each, own, {-4, 0});
    each.get<Transform>(remote).set_xy({4, 0});
    detail::draw_teleport(each, remote);
  });
  EXPECT_THAT(drawn_after(2.5), ElementsAre(-4, 4));
  EXPECT_TRUE(world().has<Label>(own));
  EXPECT_FALSE(world().has<Label>(remote));
}

}  // namespace
}  // namespace reprise::test
