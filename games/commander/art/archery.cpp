#include "clips.hpp"

namespace commander::art {
namespace {

Posture bow_raised(Posture posture) {
  posture.body(0.06f, 0, -34, 3).arm(left, {-16, -8, 0.44f}, {0, -4, -14}).arm(right, {20, -12, 0.42f}, {0, 0, 0});
  posture.arms[right].elbow = 55;
  return posture.with(&Posture::nocked, 1);
}

Posture bow_drawn(const Posture& stance) {
  Posture posture = bow_raised(stance);
  posture.body(0.07f, -0.02f, -66, -1).arm(left, {-15, 6, 0.58f}, {0, 1, -8}).arm(right, {5, 12, 0.28f}, {0, 0, 0});
  posture.arms[right].elbow = 100;
  return posture.with(&Posture::drawn, 1).with(&Posture::gaze, 10);
}

/// The string snaps home, the hand flies back from it, and the bow tips forward.
void let_fly(Motion& motion, float from, float snap) {
  motion.key(from + snap).with(&Posture::nocked, 0).with(&Posture::drawn, 0).arm(right, {-15, 22, 0.25f}, {0, 10, 0});
  Posture& recoil = motion.key(lerp(from, 1, 0.4f)).body(0.07f, -0.04f, -70, -4);
  recoil.arm(left, {-10, 3, 0.58f}, {3, -12, -12}).arm(right, {-70, 18, 0.28f}, {-20, 20, 0});
}

}  // namespace

Motion archery_motion(const Actor& actor, Move move) {
  const Posture &stance = actor.stance, aiming = bow_drawn(stance);
  Motion motion(move == Move::bow_hold || move == Move::bow_loose ? aiming : stance);
  const float loosed = spec_of(move).live_from;
  if (move == Move::bow_draw) {
    motion.key(0.45f, bow_raised(stance));
    motion.key(1, aiming);
  } else if (move == Move::bow_hold) {
    motion.key(0.5f).body(0.08f, -0.02f, -67, 0).flare = 6;
    motion.key(1, aiming);
  } else if (move == Move::bow_loose) {
    let_fly(motion, 0, 0.09f);
    motion.key(1, stance);
  } else if (move == Move::bow_evade) {
    motion.key(0.08f).body(0.12f, -0.03f, -18, 12).lifts(0.1f, 0.1f);
    motion.key(0.26f, bow_raised(stance)).lifts(0.32f, 0.2f).with(&Posture::lean, -8).flare = -2;
    motion.key(0.46f, aiming).lifts(0.1f, 0.08f).flare = 20;
    motion.key(loosed, aiming).drop = 0.2f;
    let_fly(motion, loosed, 0.06f);
    motion.key(1, stance);
  } else {
    motion.key(0.18f, bow_raised(stance));
    motion.key(0.35f, aiming);
    motion.key(loosed);
    let_fly(motion, loosed, 0.05f);
    motion.key(1, stance);
  }
  return motion;
}

}  // namespace commander::art
