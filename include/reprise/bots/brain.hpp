#pragma once

#include <optional>

#include <reprise/core/game.hpp>

namespace reprise {

struct BotProfile {
  /// From 0 to 1.
  float skill = 0.5f;
  float reaction_seconds = 0.35f;
  /// The standard deviation of its aim, in radians.
  float aim_error = 0.1f;
  /// Of each choice.
  float mistake_chance = 0.1f;
};

/// Each number strays by up to a fifth, so that two bots of one skill differ.
BotProfile bot_profile(float skill, Random& random);

/// A component. A system lets a bot decide in the steps when it `thinks`, and act in every one.
struct BotBrain {
  static BotBrain with_skill(float skill, Random& seeds);

  /// Radians toward the target, off by its `aim_error`.
  float aim(Vec2 from, Vec2 target);
  /// True as often as it makes a mistake.
  bool slips();
  /// The place of the highest score, or -1 if none is above 0. Its last choice counts a little extra, and when it
  /// slips it takes the second best.
  int choose(std::span<const float> scores);
  int choose(std::initializer_list<float> scores) { return choose(std::span(scores)); }

  BotProfile profile;
  Random random;
  int choice = -1;
  bool thinks = false;
  /// Seconds until it next does.
  float wait = 0;
};
void describe(Schema<BotBrain>& schema);

/// Where to shoot so as to meet a target that keeps its course. Nothing when the shot can't catch it.
std::optional<Vec2> lead_target(Vec2 from, float shot_speed, Vec2 target, Vec2 target_velocity);

/// Adds the fixed system "bots", which runs each BotBrain's reaction clock.
struct Bots {
  static constexpr auto name = "bots";

  static void install(Game& game);
};

extern template const Type& type_of<BotBrain>();

}  // namespace reprise
