// The moves that are the same whatever is held.

#include "clips.hpp"

namespace commander::art {
namespace {

// clang-format off
void key_bash(Motion& motion) {
  motion.key(0.22f).body(0.12f, -0.06f, 22, 6).arm(left, {-5, -35, 0.28f}, {20, 0, 0});
  motion.key(0.42f).body(0.17f, 0.3f, -48, 18).with(&Posture::flare, 18).arm(left, {-10, -2, 0.57f}, {-2, 4, 0})
      .arm(right, {-105, -48, 0.48f}, {-50, 48, 0});
  motion.key(0.6f).body(0.18f, 0.31f, -52, 19);
  motion.step(left, 0.16f, 0.4f, {0, 0.4f});
  motion.step(left, 0.68f, 0.97f);
}

/// Long bounds, as the body covers more ground than any stride could.
void key_rush(Motion& motion) {
  motion.key(0.1f).body(0.14f, 0.08f, -38, 26).lifts(0.14f, 0.1f).with(&Posture::flare, 30)
      .arm(left, {-22, -4, 0.42f}, {0, 0, 0}).arm(right, {-110, -48, 0.5f}, {-70, 32, 0});
  motion.key(0.3f).body(0.08f, 0.14f, -44, 32).lifts(0.3f, 0.16f).with(&Posture::flare, 52);
  motion.key(0.52f).body(0.12f, 0.14f, -36, 32).lifts(0.14f, 0.3f).with(&Posture::flare, 42);
  motion.key(0.7f).body(0.1f, 0.14f, -46, 26).lifts(0.16f, 0.14f).with(&Posture::flare, 50)
      .arm(left, {-12, 0, 0.55f}, {0, 4, 0});
  motion.key(0.8f).body(0.24f, 0.06f, -40, 12).lifts(0, 0).with(&Posture::flare, 16);
  motion.step(left, 0.04f, 0.26f, {0, 0.42f});
  motion.step(right, 0.04f, 0.26f, {0, -0.3f});
  motion.step(left, 0.26f, 0.54f, {0, -0.5f});
  motion.step(right, 0.26f, 0.54f, {0, 0.62f});
  motion.step(left, 0.54f, 0.8f);
  motion.step(right, 0.54f, 0.8f);
}

void key_second_wind(Motion& motion) {
  motion.key(0.22f).body(0.16f, 0, -6, 22).with(&Posture::nod, 20).arm(left, {-15, -45, 0.36f}, {10, -10, 0})
      .arm(right, {8, -42, 0.38f}, {0, 62, 0});
  motion.key(0.46f).body(0.025f, 0.02f, 0, -13).with(&Posture::nod, -20).with(&Posture::flare, 26)
      .arm(left, {80, -22, 0.54f}, {80, 10, 0}).arm(right, {-55, 50, 0.56f}, {-40, 84, 0});
  motion.key(0.64f).with(&Posture::lean, -10).with(&Posture::flare, 14);
}

/// A quick flourish, which hides the change of weapon at its height.
void key_swap(Motion& motion) {
  motion.key(0.5f).body(0.07f, 0, -20, 6).arm(left, {20, -40, 0.4f}, {40, -10, 0})
      .arm(right, {-45, 0, 0.34f}, {-15, 100, 0});
}

void key_jump(Motion& motion, const Posture& stance) {
  motion.key(0.1f).body(0.01f, 0, -4, -3).lifts(0.12f, 0.02f).arm(left, {45, -28, 0.48f}, {50, 5, 0})
      .arm(right, {-50, -24, 0.5f}, {-35, 66, 0});
  motion.key(0.42f).body(0.02f, 0, -8, 14).lifts(0.42f, 0.26f).with(&Posture::flare, 12)
      .arm(left, {60, -18, 0.5f}, {62, 5, 0});
  motion.key(0.8f).body(0.03f, 0, -10, 6).lifts(0.09f, 0.12f).with(&Posture::flare, 48)
      .arm(right, {-62, -14, 0.52f}, {-45, 62, 0});
  motion.key(0.93f, stance).body(0.11f, 0, -12, 12).flare = 18;
}

/// What is held lies along the axle, clear of the ground.
void key_roll(Motion& motion, const Posture& stance, Weapon weapon) {
  const Vec3 left_grip = weapon == Weapon::bow ? Vec3(0, -30, -85) : Vec3(85, 0, 0);
  motion.key(0.17f).body(0.46f, -0.1f, 0, 68).with(&Posture::tumble, 42).with(&Posture::tuck, 1).with(&Posture::nod, 50)
      .with(&Posture::flare, -4).arm(left, {25, -95, 0.32f}, left_grip).arm(right, {-25, -95, 0.34f}, {-82, 6, 0});
  motion.key(0.29f).body(0.5f, -0.2f, 0, 84).with(&Posture::tumble, 125).with(&Posture::nod, 65);
  motion.key(0.44f).body(0.6f, -0.2f, 0, 84).with(&Posture::tumble, 250);
  motion.key(0.57f).body(0.53f, -0.14f, 0, 68).with(&Posture::tumble, 338);
  motion.key(0.72f, stance).body(0.4f, -0.02f, -8, 42).with(&Posture::tumble, 360).with(&Posture::flare, 20)
      .arm(left, {45, -50, 0.44f}, {58, -5, 0}).arm(right, {-50, -50, 0.46f}, {-58, 26, 0});
}

void key_work(Motion& motion) {
  motion.key(0.34f).body(0.03f, -0.04f, -24, -6).arm(right, {-12, 24, 0.42f}, {0, 110, 0})
      .arm(left, {-48, -12, 0.46f}, {0, 80, 0});
  motion.key(0.52f).body(0.15f, 0.04f, 8, 34).with(&Posture::nod, 12).arm(right, {14, -48, 0.56f}, {6, -38, 0})
      .arm(left, {-38, -62, 0.46f}, {0, -30, 0});
  motion.key(0.74f).body(0.13f, -0.05f, -8, 27).arm(right, {4, -72, 0.48f}, {6, -44, 0})
      .arm(left, {-40, -78, 0.44f}, {0, -30, 0});
}
// clang-format on

Motion cheering(const Actor& actor) {
  Posture low = actor.stance, high = actor.stance;
  const Side side = actor.weapon == Weapon::bow ? left : right;
  const float outward = side == left ? 1.f : -1.f, pitch = side == left ? 30.f : 84.f;
  low.body(0.1f, 0, -8, 4).with(&Posture::nod, -6).arm(side, {45 * outward, 24, 0.38f}, {15 * outward, pitch, 0});
  high.body(0.025f, 0, 4, -9).with(&Posture::nod, -20).arm(side, {50 * outward, 72, 0.58f}, {25 * outward, pitch, 0});
  Motion motion(low);
  motion.key(0.3f, high);
  motion.key(0.55f).lean = -6;
  motion.key(1, low);
  return motion;
}

}  // namespace

Motion idle_motion(const Actor& actor) {
  Motion motion(actor.stance);
  Posture& breath = motion.key(0.45f).body(0.06f, 0, -10, 6.5f).with(&Posture::aside, 0.012f).with(&Posture::flare, 7);
  breath.arms[left].reach.y -= 2, breath.arms[right].grip.y -= 3;
  motion.key(1, actor.stance);
  return motion;
}

Motion general_motion(const Actor& actor, Move move) {
  if (move == Move::cheer) return cheering(actor);
  Motion motion(actor.stance);
  if (move == Move::bash) key_bash(motion);
  if (move == Move::rush) key_rush(motion);
  if (move == Move::second_wind) key_second_wind(motion);
  if (move == Move::swap) key_swap(motion);
  if (move == Move::jump) key_jump(motion, actor.stance);
  if (move == Move::roll) key_roll(motion, actor.stance, actor.weapon);
  if (move == Move::work) key_work(motion);
  motion.key(1, actor.stance).tumble = move == Move::roll ? 360 : 0;
  return motion;
}

}  // namespace commander::art
