#include <gmock/gmock.h>

#include <reprise/core.hpp>
#include <reprise/melee/lock_on.hpp>

namespace reprise {
namespace {

constexpr float lock_step = 1.f / 60;

Vec3 lock_offset(float degrees, float metres) {
  return metres * Vec3(-sin(to_radians(degrees)), 0, -cos(to_radians(degrees)));
}

float first_lock_turn(const LockOn::Sighting& sighting) {
  LockOn lock;
  lock.follow(sighting, lock_step);
  return to_degrees(lock.yaw);
}

int steps_until_lost(const LockOn::Sighting& sighting) {
  LockOn lock;
  int steps = 1;
  while (steps < 100 && lock.follow(sighting, lock_step)) ++steps;
  return steps;
}

TEST(LockOn, ReachesTwelveMetresAndSeventyDegrees) {
  EXPECT_TRUE(within_lock_reach(lock_offset(69, 11.9f), 0));
  EXPECT_FALSE(within_lock_reach(lock_offset(-71, 5), 0));
  EXPECT_FALSE(within_lock_reach(lock_offset(0, 12.1f), 0));
  EXPECT_TRUE(within_lock_reach(lock_offset(-170, 5), to_radians(170)));
}

TEST(LockOn, PlacesPointsOnTheScreen) {
  const Quat facing_left = rotation_about({0, 1, 0}, pi / 2);
  EXPECT_TRUE(nearly(screen_place({0, 1, 0}, facing_left, {-4, 2, -2}), Vec2(0.5f, 0.25f)));
  EXPECT_LT(screen_place({}, no_rotation, {-1, 0, 3}).x, -10);
}

TEST(LockOn, ChoosesTheMiddleAndCyclesRightThroughTiesAndRound) {
  Game game;
  std::vector<LockCandidate> all;
  for (const Vec2 place : {Vec2(0.4f, 0), Vec2(-0.5f, 0), Vec2(0.1f, 0), Vec2(0.1f, 0.3f), Vec2(0, 0.6f)}) {
    all.push_back({game.world().spawn(Transform{}), place});
  }
  Entity held = nearest_to_middle(all);
  EXPECT_EQ(held, all[2].entity);
  for (const int next : {3, 0, 1, 4, 2}) {
    held = next_to_right(all, held);
    EXPECT_EQ(held, all[next].entity);
  }
  EXPECT_EQ(next_to_right(all, {}), all[2].entity);
  EXPECT_EQ(next_to_right(std::span(all).first(1), all[0].entity), all[0].entity);
  EXPECT_FALSE(next_to_right({}, held));
}

TEST(LockOn, TurnsLessWhenCloseOrHiddenAndNeverTooFast) {
  EXPECT_NEAR(first_lock_turn({lock_offset(10, 5)}), 1.321, 0.001);
  EXPECT_NEAR(first_lock_turn({lock_offset(10, 5), false}), 0.567, 0.001);
  EXPECT_NEAR(first_lock_turn({lock_offset(10, 1.375f)}), 1.321 / 2, 0.001);
  EXPECT_EQ(first_lock_turn({lock_offset(90, 0.7f)}), 0);
  EXPECT_NEAR(first_lock_turn({lock_offset(-120, 5)}), -220 * lock_step, 0.001);
}

TEST(LockOn, RestsAfterTheLookInput) {
  LockOn lock;
  lock.follow({.offset = lock_offset(0, 5), .look = {0.5f, 0}}, lock_step);
  for (int step = 0; step < 21; ++step) EXPECT_TRUE(lock.follow({lock_offset(0, 5)}, lock_step));
  EXPECT_EQ(lock.yaw, 0.5f);
  lock.follow({lock_offset(0, 5)}, lock_step);
  EXPECT_LT(lock.yaw, 0.5f);
}

TEST(LockOn, KeepsTrackingThroughAnUnsteadyHand) {
  LockOn lock;
  lock.follow({.offset = lock_offset(30, 5), .look = {0.003f, 0.1f}}, lock_step);
  EXPECT_GT(lock.yaw, 0.05f);
}

TEST(LockOn, LosesATargetThatStaysHiddenOrFar) {
  EXPECT_EQ(steps_until_lost({lock_offset(0, 17)}), 100);
  EXPECT_NEAR(steps_until_lost({lock_offset(0, 5), false}), 21.5, 0.5);
  EXPECT_EQ(steps_until_lost({lock_offset(0, 19)}), 11);
  LockOn lock;
  for (int step = 0; step < 100; ++step) EXPECT_TRUE(lock.follow({lock_offset(0, 5), step % 20 == 0}, lock_step));
}

}  // namespace
}  // namespace reprise
