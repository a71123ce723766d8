// Guarding, and what comes of failing to.

#include "clips.hpp"

namespace commander::art {
namespace {

// clang-format off
Posture on_guard(const Actor& actor) {
  Posture guard = actor.stance;
  guard.body(0.12f, 0, -26, 11).with(&Posture::nod, 5).arm(left, {-24, -16, 0.4f}, {2, 4, 0});
  if (actor.weapon == Weapon::bow) {
    return guard.arm(left, {-22, -4, 0.42f}, {0, 0, -55}).arm(right, {12, -8, 0.42f}, {0, 0, 0});
  }
  return guard.arm(right, {-38, -28, 0.38f}, {4, actor.weapon == Weapon::spear ? 14 : 44, 0});
}

Posture flat_on_back(Posture posture, float behind) {
  posture.body(0.83f, -behind, 0, 0).with(&Posture::tumble, -88).with(&Posture::flare, -9).with(&Posture::nod, 4);
  return posture.arm(left, {96, -36, 0.56f}, {8, 0, 20}).arm(right, {-96, -26, 0.56f}, {-90, -42, 0});
}

Motion reeling(const Posture& start, const Posture& stance, bool shield_flung) {
  Motion motion(start);
  Posture& struck = motion.key(0.14f).body(0.07f, -0.12f, 14, -20).with(&Posture::nod, -16)
      .arm(right, {-70, -14, 0.52f}, {-60, 60, 0});
  struck.arm(left, {75, shield_flung ? 28 : -20, 0.54f}, {85, 25, 0});
  motion.key(0.36f).body(0.16f, -0.24f, 20, -8).with(&Posture::tilt, 8).arm(right, {-75, -40, 0.54f}, {-70, 24, 0})
      .arm(left, {85, -32, 0.54f}, {90, 0, 0});
  motion.key(0.62f).body(0.2f, -0.17f, -4, 24).with(&Posture::nod, 16).with(&Posture::tilt, -5)
      .arm(right, {-40, -62, 0.52f}, {-35, 16, 0}).arm(left, {40, -65, 0.52f}, {55, -12, 0});
  motion.key(1, stance);
  motion.step(right, 0.06f, 0.32f, {0.04f, -0.3f});
  motion.step(right, 0.68f, 0.96f);
  return motion;
}

/// Its Body is in the air until 0.62.
Motion thrown(const Posture& stance) {
  Motion motion(stance);
  motion.key(0.1f).body(-0.02f, -0.05f, 0, -22).with(&Posture::tumble, -14).with(&Posture::nod, -20)
      .with(&Posture::tuck, 1).with(&Posture::tuck_below, 0.74f).arm(left, {70, -5, 0.54f}, {60, 10, 0})
      .arm(right, {-70, 0, 0.54f}, {-70, 50, 0});
  motion.key(0.32f).body(0.2f, -0.1f, 10, 4).with(&Posture::tumble, -64).with(&Posture::tuck_ahead, 0.28f)
      .arm(left, {60, 15, 0.56f}, {40, 10, 0}).arm(right, {-65, 20, 0.56f}, {-80, 30, 0});
  motion.key(0.56f, flat_on_back(stance, 0.2f)).body(0.62f, -0.2f, 0, 10).with(&Posture::tuck, 1)
      .with(&Posture::tuck_below, 0.62f).with(&Posture::tuck_ahead, 0.36f);
  motion.key(0.67f, flat_on_back(stance, 0.48f)).with(&Posture::lean, 16).with(&Posture::tuck_below, 0.6f);
  motion.key(0.77f).body(0.74f, -0.4f, -8, 48).with(&Posture::tumble, -30).arm(left, {70, -45, 0.52f}, {60, 0, 0})
      .arm(right, {-60, -30, 0.5f}, {-55, 20, 0});
  motion.key(0.88f, stance).body(0.38f, -0.08f, -14, 38);
  motion.key(1, stance);
  return motion;
}

Motion dying(const Posture& stance) {
  Motion motion(stance);
  motion.key(0.12f).body(0.04f, -0.08f, 12, -20).with(&Posture::nod, -22).arm(left, {65, -20, 0.52f}, {70, 15, 0})
      .arm(right, {-65, -15, 0.52f}, {-55, 60, 0});
  motion.key(0.36f).body(0.3f, -0.17f, 20, 16).with(&Posture::nod, 24).with(&Posture::tilt, 8)
      .arm(left, {50, -62, 0.55f}, {60, -10, 0}).arm(right, {-50, -58, 0.55f}, {-60, 14, 0});
  motion.key(0.56f).body(0.68f, -0.4f, 8, 26).with(&Posture::tumble, -38).arm(left, {60, -24, 0.55f}, {45, 0, 10})
      .arm(right, {-60, -20, 0.55f}, {-75, 0, 0});
  motion.key(0.7f, flat_on_back(stance, 0.5f));
  motion.key(0.79f).with(&Posture::lean, 9).with(&Posture::nod, 14).arm(left, {86, -34, 0.56f}, {8, 0, 20});
  Posture& still = motion.key(0.94f, flat_on_back(stance, 0.5f)).with(&Posture::gaze, 35);
  still.feet[left].pitch = 55;
  motion.key(1);
  motion.step(left, 0.56f, 0.84f, {-0.06f, 0.2f});
  motion.step(right, 0.44f, 0.68f, {0.08f, 0.24f});
  return motion;
}

Motion blocking(const Actor& actor) {
  // A soldier has no guard to block from, and must get its shield up first.
  const bool guarding = actor.kind == Kind::commander;
  const Posture start = guarding ? on_guard(actor) : actor.stance;
  Motion motion(start);
  Posture& jolted = motion.key(guarding ? 0.28f : 0.4f, on_guard(actor)).body(0.16f, -0.08f, -16, 0);
  jolted.arms[left].reach.z = 0.3f, jolted.arms[left].grip.y = 16;
  motion.key(1, start);
  return motion;
}
// clang-format on

}  // namespace

Motion defence_motion(const Actor& actor, Move move) {
  const Posture &stance = actor.stance, guard = on_guard(actor);
  if (move == Move::block) return blocking(actor);
  if (move == Move::guard_break) return reeling(guard, stance, true);
  if (move == Move::stagger) return reeling(stance, stance, false);
  if (move == Move::launched) return thrown(stance);
  if (move == Move::death) return dying(stance);

  const Posture& start = move == Move::hit ? stance : guard;
  Motion motion(start);
  if (move == Move::guard) motion.key(0.5f).body(0.135f, 0, -24, 13);
  if (move == Move::parry) {
    motion.key(0.38f).body(0.11f, 0.08f, -4, 6).arm(left, {42, 6, 0.56f}, {58, 14, 16});
    motion.key(0.55f).twist = 2;
  }
  if (move == Move::hit) {
    Posture& struck = motion.key(0.26f).body(0.08f, -0.08f, 8, -15).with(&Posture::nod, -14).with(&Posture::tilt, 5);
    struck.arms[left].reach += Vec3(24, 14, 0), struck.arms[right].reach += Vec3(-24, 14, 0);
    motion.key(0.62f, stance).body(0.09f, -0.04f, -6, 9).nod = 8;
  }
  motion.key(1, start);
  return motion;
}

}  // namespace commander::art
