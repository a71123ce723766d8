// Every blow has the same beats, timed by its move's marks: coiled, let go, square on, spent, and followed through.

#include "clips.hpp"

namespace commander::art {
namespace {

struct Blow {
  Blow(const Actor& actor, Move move, float weight) : stance(actor.stance), motion(stance), force(weight) {
    const MoveSpec& spec = spec_of(move);
    // An enemy holds its wind-up, so that it can be read.
    coiled = spec.live_from * (move >= Move::foe_slash ? 0.52f : 0.7f);
    loosed = spec.live_from, spent = spec.live_to, square = (loosed + spent) / 2;
    followed = lerp(spent, 1, 0.3f), returning = lerp(spent, 1, 0.66f);
  }

  /// The leading foot lands as the blow does, and is drawn back after it.
  void lunge(float metres) {
    motion.step(left, square - 0.22f, square - 0.02f, {-0.03f, metres});
    motion.step(left, followed + 0.02f, 0.97f);
  }
  Motion finish(float spin = 0) {
    motion.key(1, stance).spin = spin;
    return motion;
  }

  Posture stance;
  Motion motion;
  /// 1 for a plain blow.
  float force;
  float coiled = 0, loosed = 0, square = 0, spent = 0, followed = 0, returning = 0;
};

constexpr Vec3 shield_out{5, -25, 0.48f}, shield_out_facing{10, 0, 0};
constexpr Vec3 shield_back{85, -50, 0.42f}, shield_back_facing{95, -8, 0};

// clang-format off
Motion forehand(Blow blow) {
  Motion& motion = blow.motion;
  const float force = blow.force;
  motion.key(blow.coiled).body(0.08f * force, -0.06f, -52 * force, -2).arm(right, {-100, 24, 0.46f}, {-150, 48, 50})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.loosed).body(0.10f * force, 0.03f, -44 * force, 4).arm(right, {-84, 16, 0.52f}, {-118, 26, 70});
  motion.key(blow.square).body(0.14f * force, 0.20f, 10, 13).arm(right, {-4, -8, 0.58f}, {-6, 3, 78})
      .arm(left, {55, -48, 0.42f}, {65, -5, 0});
  motion.key(blow.spent).body(0.16f * force, 0.24f, 44, 16).arm(right, {52, -22, 0.56f}, {80, -14, 78})
      .arm(left, {120, -55, 0.46f}, {115, -10, 0});
  motion.key(blow.followed).body(0.15f * force, 0.21f, 52, 14).arm(right, {62, -28, 0.5f}, {108, -14, 70});
  motion.key(blow.returning).body(0.08f, 0.08f, 12, 8).arm(right, {8, -42, 0.48f}, {30, 38, 30})
      .arm(left, {50, -55, 0.44f}, {60, -5, 0});
  blow.lunge(0.3f);
  return blow.finish();
}

Motion backhand(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled).body(0.09f, -0.03f, 48, 6).arm(right, {66, 8, 0.42f}, {135, 36, -50})
      .arm(left, {115, -58, 0.46f}, {110, -8, 0});
  motion.key(blow.loosed).body(0.11f, 0.05f, 42, 9).arm(right, {54, 4, 0.48f}, {108, 20, -70});
  motion.key(blow.square).body(0.14f, 0.20f, 8, 13).arm(right, {0, -6, 0.58f}, {6, 2, -80})
      .arm(left, shield_back, shield_back_facing);
  motion.key(blow.spent).body(0.15f, 0.22f, -38, 11).arm(right, {-70, -14, 0.58f}, {-82, -8, -80})
      .arm(left, {30, -45, 0.42f}, {40, -5, 0});
  motion.key(blow.followed).body(0.13f, 0.19f, -48, 8).arm(right, {-92, -20, 0.55f}, {-115, -4, -70});
  motion.key(blow.returning).body(0.08f, 0.07f, -26, 5).arm(right, {-52, -42, 0.48f}, {-55, 42, -30});
  blow.lunge(0.3f);
  return blow.finish();
}

Motion stab(Blow blow) {
  Motion& motion = blow.motion;
  const float force = blow.force;
  motion.key(blow.coiled).body(0.10f * force, -0.09f * force, -56, -4).arm(right, {-125, -38, 0.36f}, {5, 8, 40})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.loosed).body(0.12f * force, 0.01f, -46, 4).arm(right, {-75, -45, 0.3f}, {5, 6, 60});
  motion.key(blow.square + 0.02f).body(0.17f * force, 0.27f * force, 36, 17).arm(right, {5, -2, 0.58f}, {4, 3, 85})
      .arm(left, shield_back, shield_back_facing);
  motion.key(blow.spent + 0.04f).body(0.18f * force, 0.29f * force, 42, 19).arm(right, {6, -4, 0.59f}, {4, 1, 85});
  motion.key(blow.returning).body(0.09f, 0.1f, 2, 8).arm(right, {-20, -44, 0.42f}, {-4, 30, 30})
      .arm(left, {40, -52, 0.44f}, {55, -4, 0});
  blow.lunge(0.38f * force);
  return blow.finish();
}

/// An overarm cast of the whole body behind the point.
Motion plunge(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled * 0.5f).body(0.12f, -0.04f, -36, 6).arm(right, {-80, 0, 0.4f}, {0, 30, 0})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.coiled + 0.04f).body(0.05f, -0.14f, -66, -12).arm(right, {-135, 42, 0.5f}, {6, -2, 0})
      .arm(left, {0, 5, 0.54f}, {5, 12, 0});
  motion.key(blow.loosed).body(0.08f, 0.02f, -50, -2).arm(right, {-90, 52, 0.42f}, {6, -8, 0});
  motion.key(blow.square + 0.02f).body(0.24f, 0.38f, 40, 24).arm(right, {4, 14, 0.58f}, {3, -6, 0})
      .arm(left, shield_back, shield_back_facing);
  motion.key(blow.followed).body(0.28f, 0.40f, 46, 28).arm(right, {6, 2, 0.59f}, {3, -9, 0});
  motion.key(blow.returning).body(0.12f, 0.15f, 6, 11).arm(right, {-18, -38, 0.44f}, {-4, 34, 0})
      .arm(left, {40, -52, 0.44f}, {55, -4, 0});
  blow.lunge(0.55f);
  return blow.finish();
}

/// From above the head, and from the right by `slant` degrees.
Motion chop(Blow blow, float slant) {
  Motion& motion = blow.motion;
  const float force = blow.force;
  motion.key(blow.coiled * 0.45f).body(0.10f * force, -0.03f, -22, 6).arm(right, {-32, 10, 0.42f}, {-14, 95, 0})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.coiled + 0.03f).body(0.03f, -0.09f, -32 - slant, -11 * force)
      .arm(right, {-20 - slant, 88, 0.52f}, {slant / 2, 165, 0});
  motion.key(blow.loosed).body(0.04f, 0.04f, -22 - slant, -4)
      .arm(right, {-14 - slant, 72, 0.56f}, {-slant / 2, 118, 0});
  motion.key(blow.square).body(0.14f * force, 0.22f, 16, 16).arm(right, {4, 6, 0.58f}, {4, 14, slant})
      .arm(left, {60, -48, 0.42f}, {70, -5, 0});
  motion.key(blow.spent).body(0.21f * force, 0.27f, 28 + slant / 2, 24 * force)
      .arm(right, {10 + slant, -34, 0.58f}, {8 + slant, -26, slant}).arm(left, {110, -45, 0.46f}, {110, -8, 0});
  motion.key(blow.followed + 0.02f).body(0.22f * force, 0.25f, 30 + slant / 2, 25 * force).with(&Posture::flare, 12)
      .arm(right, {12 + slant, -40, 0.56f}, {10 + slant, -22, slant});
  motion.key(blow.returning + 0.02f).body(0.11f, 0.1f, 6, 11).arm(right, {-8, -46, 0.48f}, {0, 28, 0})
      .arm(left, {45, -52, 0.44f}, {58, -4, 0});
  blow.lunge(0.36f * force);
  return blow.finish();
}

Motion uppercut(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled).body(0.24f, -0.03f, -50, 22).arm(right, {-105, -48, 0.54f}, {-125, -12, 30})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.loosed).body(0.26f, 0.08f, -36, 22).arm(right, {-55, -52, 0.57f}, {-55, -16, 30});
  motion.key(blow.square).body(0.14f, 0.22f, 14, 10).arm(right, {0, -14, 0.58f}, {0, 4, 15})
      .arm(left, {60, -48, 0.42f}, {70, -5, 0});
  motion.key(blow.spent).body(0.06f, 0.2f, 34, -8).with(&Posture::nod, -14).arm(right, {14, 52, 0.58f}, {16, 78, 0})
      .arm(left, shield_back, shield_back_facing);
  motion.key(blow.followed).body(0.05f, 0.17f, 38, -12).arm(right, {16, 70, 0.56f}, {18, 112, 0});
  motion.key(blow.returning).body(0.08f, 0.07f, 6, 2).with(&Posture::nod, 0).arm(right, {-12, -8, 0.44f}, {-4, 82, 0})
      .arm(left, {40, -52, 0.44f}, {55, -4, 0});
  blow.lunge(0.3f);
  return blow.finish();
}

/// A leap, so that no foot turns on the ground. The blade passes the front as it starts and again as it ends.
Motion whirl(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled).body(0.2f, 0, -58, 14).arm(right, {-105, -8, 0.5f}, {-140, 14, 70})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.loosed).body(0.03f, 0, -30, 6).lifts(0.08f, 0.08f).arm(right, {-62, -14, 0.58f}, {-72, 0, 85});
  motion.key(blow.square).body(-0.1f, 0, 0, 4).lifts(0.2f, 0.28f).with(&Posture::spin, 180).with(&Posture::flare, 30)
      .arm(right, {-28, -22, 0.59f}, {-26, -4, 85}).arm(left, {100, -20, 0.54f}, {100, 0, 0});
  motion.key(blow.spent).body(0.04f, 0.04f, 34, 8).lifts(0.08f, 0.08f).with(&Posture::spin, 360)
      .arm(right, {30, -14, 0.58f}, {42, -2, 85});
  motion.key(blow.followed).body(0.22f, 0.05f, 52, 18).lifts(0, 0).with(&Posture::flare, 10)
      .arm(right, {58, -24, 0.52f}, {98, -6, 75}).arm(left, {120, -50, 0.46f}, {115, -8, 0});
  motion.key(blow.returning).body(0.12f, 0.02f, 16, 9).arm(right, {10, -42, 0.48f}, {34, 38, 30})
      .arm(left, {50, -55, 0.44f}, {60, -5, 0});
  return blow.finish(360);
}

/// Aimed down at those who are still on the ground.
Motion air_cut(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled + 0.03f).body(0.03f, 0, -44, 0).lifts(0.34f, 0.2f).with(&Posture::flare, 25)
      .arm(right, {-80, 20, 0.48f}, {-100, 45, 50}).arm(left, shield_out, shield_out_facing);
  motion.key(blow.square).body(0.08f, 0.1f, 10, 24).lifts(0.3f, 0.3f).arm(right, {-2, -20, 0.58f}, {-2, -10, 65})
      .arm(left, {60, -45, 0.42f}, {70, -5, 0});
  motion.key(blow.spent + 0.04f).body(0.08f, 0.1f, 42, 26).lifts(0.18f, 0.3f)
      .arm(right, {44, -36, 0.56f}, {66, -22, 65}).arm(left, shield_back, shield_back_facing);
  return blow.finish();
}

Motion dive(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(blow.coiled).body(0, -0.04f, -26, -12).lifts(0.38f, 0.26f).with(&Posture::flare, 20)
      .arm(right, {-20, 84, 0.52f}, {0, 150, 0}).arm(left, {50, -5, 0.5f}, {55, 10, 0});
  motion.key(blow.loosed).body(0.02f, 0.03f, -16, 0).lifts(0.3f, 0.22f).with(&Posture::flare, 55)
      .arm(right, {-12, 66, 0.56f}, {0, 104, 0});
  motion.key(blow.square).body(0.14f, 0.16f, 14, 20).lifts(0.1f, 0.1f).arm(right, {4, 2, 0.58f}, {4, 8, 0});
  motion.key(blow.spent).body(0.42f, 0.2f, 26, 38).lifts(0, 0).with(&Posture::flare, 30)
      .arm(right, {8, -36, 0.58f}, {6, -17, 0}).arm(left, {105, -20, 0.52f}, {105, 10, 0});
  motion.key(blow.followed + 0.04f).body(0.44f, 0.18f, 26, 36).with(&Posture::flare, 2);
  motion.key(blow.returning + 0.03f).body(0.17f, 0.08f, 4, 15).arm(right, {-10, -44, 0.48f}, {-4, 30, 0})
      .arm(left, {45, -50, 0.44f}, {58, -4, 0});
  motion.step(left, blow.loosed, blow.spent, {-0.05f, 0.3f});
  motion.step(left, blow.followed + 0.1f, 0.97f);
  return blow.finish();
}

/// A low bound behind the shield, with the point arriving as it lands.
Motion dash(Blow blow) {
  Motion& motion = blow.motion;
  motion.key(0.1f).body(0.15f, 0.03f, -36, 16).lifts(0.1f, 0.1f).arm(right, {-80, -48, 0.42f}, {-4, 30, 30})
      .arm(left, shield_out, shield_out_facing);
  motion.key(blow.coiled).body(0.1f, 0.1f, -54, 24).lifts(0.26f, 0.2f).with(&Posture::flare, 40)
      .arm(right, {-125, -34, 0.38f}, {5, 8, 50});
  motion.key(blow.loosed).body(0.14f, 0.18f, -42, 22).lifts(0.14f, 0.16f).arm(right, {-72, -40, 0.3f}, {5, 6, 65});
  motion.key(blow.square + 0.02f).body(0.22f, 0.32f, 38, 22).lifts(0, 0).arm(right, {5, 2, 0.58f}, {4, 5, 85})
      .arm(left, shield_back, shield_back_facing);
  motion.key(blow.followed).body(0.24f, 0.33f, 44, 22).with(&Posture::flare, 6).arm(right, {6, -2, 0.59f}, {4, 2, 85});
  motion.key(blow.returning).body(0.1f, 0.12f, 2, 9).arm(right, {-20, -44, 0.42f}, {-4, 32, 30})
      .arm(left, {40, -52, 0.44f}, {55, -4, 0});
  motion.step(left, 0.04f, 0.4f, {-0.03f, 0.48f});
  motion.step(left, blow.followed + 0.02f, 0.97f);
  return blow.finish();
}
// clang-format on

}  // namespace

Motion attack_motion(const Actor& actor, Move move) {
  const auto blow = [&](float force = 1) { return Blow(actor, move, force); };
  using enum Move;
  // clang-format off
  switch (move) {
    case slash_left: case spear_sweep: return forehand(blow());
    case foe_slash: return forehand(blow(1.2f));
    case slash_right: return backhand(blow());
    case thrust: case spear_thrust: case foe_thrust: return stab(blow());
    case spear_finisher: return plunge(blow());
    case overhead: case spear_heavy: return chop(blow(), 0);
    case finisher: return chop(blow(1.4f), 26);
    case foe_heavy: return chop(blow(1.4f), 0);
    case sword_launcher: case spear_launcher: return uppercut(blow());
    case sword_spin: case spear_spin: return whirl(blow());
    case sword_air: case spear_air: return air_cut(blow());
    case sword_dive: case spear_dive: return dive(blow());
    default: return dash(blow());
  }
  // clang-format on
}

}  // namespace commander::art
