#pragma once

// All that lasts of a run, which is what a slot holds. Abilities, bosses and the ending follow from its progression
// events, and aren't stored.

#include "rules/content/content.hpp"

namespace metroidvania {

/// An exit or a survey cell.
struct InMap {
  Id section;
  Id id;

  bool operator==(const InMap&) const = default;
};

struct QuestState {
  Id id;
  /// How many of its objectives are done.
  int done = 0;
  bool completed = false;
};

struct Run {
  struct Core {
    Progression progression_events;
    std::vector<Id> opened_shortcuts;
    /// Every reward that has been given.
    std::vector<Id> collected;
    std::vector<Id> equipped_modules;
    int equip_capacity = 3;
    int health_upgrades = 0;
    int energy_upgrades = 0;
    int currency = 0;
    std::vector<InMap> discovered_map_cells;
    std::vector<InMap> known_exits;
    std::vector<InMap> known_blocked_routes;
    std::vector<Id> revealed_secrets;
    std::vector<Id> activated_checkpoints;
    Id respawn;
    std::vector<Id> journal_messages;
  } core;
  std::vector<Id> modules;
  std::vector<QuestState> quests;
};

template <class Item>
bool has(const std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  return std::ranges::find(items, item) != items.end();
}
/// False if it was there already.
template <class Item>
bool add_once(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
  if (has(items, item)) return false;
  items.push_back(item);
  return true;
}

/// The figures are in tuning/run.json.
struct RunTuning {
  /// For each upgrade.
  float health_step = 0;
  int energy_step = 0;
  /// The share of the currency that a death costs.
  float death_penalty = 0;
  float hazard_damage = 0;
  /// Between two waves.
  float wave_seconds = 0;
};

/// An event, for what the player should be told.
struct News {
  enum class Kind : u8 {
    reward,
    message,
    quest_started,
    objective_done,
    quest_completed,
    checkpoint,
    shortcut,
    secret,
    section,
    saved,
    /// The amount is the currency lost.
    penalty,
    /// A purchase, an equip, a journey or a load didn't happen, and `text` says why.
    refusal,
  };

  Kind kind{};
  /// Of the reward, the message, the quest and so on.
  Id id;
  int amount = 0;
  std::string text;
};

/// Tells the player, as a refusal in the News.
void say_why_not(World& world, std::string why);

/// False, giving nothing, if the run has had it already.
bool grant(World& world, std::string_view reward);
void start_quest(World& world, std::string_view quest);
/// Null once the quest is complete.
const Quest::Objective* objective_of(const World& world, const QuestState& quest);

/// 1, plus the shares of the equipped modules that have this effect.
float boost(const World& world, Effect effect);
inline Force boosted(const World& world, Force force, Effect effect) {
  force.damage *= boost(world, effect);
  return force;
}
int capacity_used(const World& world);

/// Gives the hero the most health and energy that the run's upgrades allow.
void fit_hero(World& world);
void pay_for_death(World& world);

}  // namespace metroidvania
