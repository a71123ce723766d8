#pragma once

#include <reprise/content/model.hpp>

#include "motion.hpp"
#include "rules/combat/moves.hpp"

namespace commander::art {

struct Actor {
  Kind kind;
  Weapon weapon;
  Skeleton skeleton;
  Posture stance;
};

Posture stance_with(Weapon weapon);

/// Travelling ahead (0), ahead and right (1), and so on round.
Frame gait_frame(const Actor& actor, bool running, int way, float phase);

Motion idle_motion(const Actor& actor);
Motion attack_motion(const Actor& actor, Move move);
Motion archery_motion(const Actor& actor, Move move);
Motion defence_motion(const Actor& actor, Move move);
Motion general_motion(const Actor& actor, Move move);

std::vector<ModelClip> person_clips(const Actor& actor);

}  // namespace commander::art
