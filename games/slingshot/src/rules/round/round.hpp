#pragma once

// Which screen the game is on, and how a level begins, is scored and ends.

#include <reprise/content/assets.hpp>
#include <reprise/input/input.hpp>

#include "rules/basics.hpp"
#include "rules/round/tuning.hpp"

namespace slingshot {

struct Settings {
  /// Starts in this level, locked or not. 0 is the title.
  int level = 0;
};
inline void describe(Schema<Settings>& schema) { schema.field(&Settings::level).range(0, level_count); }

enum class Phase : u8 { title, choosing, playing, cheering, won, lost, ending };

struct Round {
  Phase phase = Phase::title;
  /// From 1. Level 0 is the scene behind the title.
  int level = 0;
  u64 began_step = 0;
  int score = 0;
  int stars = 0;
  bool beat_best = false;
  int resting_steps = 0;
  /// Since a bird was last in the sling or the air, or since the cheering began.
  int waited_steps = 0;
};

/// Saved from one launch to the next.
struct Progress {
  std::array<int, level_count> stars{};
  std::array<int, level_count> best_scores{};

  [[nodiscard]] bool is_open(int level) const {
    return level == 1 || (level > 1 && level <= level_count && stars[level - 2] > 0);
  }
  /// The first level that hasn't been won, or else the last.
  [[nodiscard]] int frontier() const;
  [[nodiscard]] int all_stars() const;
};

/// From a map's own properties.
struct LevelFacts {
  std::string title;
  std::string hint;
  int two_stars = 0;
  int three_stars = 0;
};

/// A command. A locked level is ignored.
struct ChooseLevel {
  int level = 1;
};

struct PhaseChanged {
  Phase phase = Phase::title;
};

/// On a bird that was never needed, once its bonus is counted.
struct Spared {};

struct BonusGiven {
  Vec2 at{};
};

std::string map_name(int level);
LevelFacts facts_of(const RuleAssets& assets, int level);
/// It counts only until the level is decided.
void add_score(World& world, int score);
bool in_level(const World& world);
/// Takes away every piece, and lays out that level's map.
void begin_level(World& world, const RuleAssets& assets, int level);

void open_game(World& world, const RuleAssets& assets);
void follow_menus(World& world, const RuleAssets& assets, const Input& input, Reader<ChooseLevel> choices,
                  Reader<AssetReloaded> reloads);
void judge_round(World& world, Round& round, const RuleAssets& assets);

}  // namespace slingshot
