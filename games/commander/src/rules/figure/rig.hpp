#pragma once

// The numbers of each model's joints and clips, looked up once.

#include <array>

#include <reprise/content/model.hpp>

#include "rules/combat/fighter.hpp"

namespace commander {

/// In the order of Kind, and then the commander's other two.
inline constexpr std::array<std::string_view, 8> model_names{
    "commander_sword", "swordsman", "spearman", "archer", "worker", "sheep", "commander_spear", "commander_bow"};

constexpr int model_number(Kind kind, Weapon weapon) {
  if (kind != Kind::commander) return static_cast<int>(kind);
  return weapon == Weapon::spear ? 6 : weapon == Weapon::bow ? 7 : 0;
}

struct RigClip {
  /// -1 when the model lacks it.
  int number = -1;
  float seconds = 0;
};

/// Pairs are left, then right. A joint that the model lacks is -1.
struct Rig {
  [[nodiscard]] const RigClip& clip_of(Move move) const { return moves[static_cast<int>(move)]; }

  RigClip idle;
  std::array<RigClip, 8> walks{};
  std::array<RigClip, 8> runs{};
  std::array<RigClip, move_count> moves{};
  int hips = -1;
  int spine = -1;
  std::array<int, 2> hands{};
  std::array<int, 2> thighs{};
  std::array<int, 2> feet{};
  float leg_length = 0;
};

/// A resource, in the order of `model_names`.
struct Rigs {
  std::vector<Rig> all;
};

Rig rig_of(const ModelData& model);

}  // namespace commander
