#pragma once

// What maps name by id. Each list is the file of its name in assets/catalogue.

#include "rules/content/section_def.hpp"
#include "rules/enemies/enemies.hpp"

namespace metroidvania {

struct Archetype {
  Id id;
  std::string name;
  EnemyKind kind{};
  Temper temper = Temper::fights;
  /// Currency for defeating it.
  int bounty = 0;
};

/// Given once in a run, whether by a collectible, a shop, an encounter or a conversation.
struct Reward {
  Id id;
  std::string name;
  std::string text;
  int currency = 0;
  Id module;
  int health_upgrades = 0;
  int energy_upgrades = 0;
  int capacity = 0;
  std::vector<Milestone> milestones;
  /// An entry for the journal.
  Id message;
};

enum class Effect : u8 {
  /// Each of these adds its share: 0.2 is a fifth more, and -0.2 a fifth less.
  melee_damage,
  shot_damage,
  throw_damage,
  damage_taken,
  energy_gain,
  heal_amount,
  parry_window,
  bounty,
  death_penalty,
};

struct Module {
  Id id;
  std::string name;
  std::string text;
  /// Of the capacity.
  int size = 1;
  Effect effect{};
  float share = 0;
};

struct Shop {
  struct Offer {
    Id reward;
    int price = 0;
  };

  Id id;
  std::string name;
  std::vector<Offer> offers;
};

/// The quest "main" is the main objective, and is under way from the start.
struct Quest {
  struct Objective {
    std::string text;
    /// It is done once all of these rewards are had.
    std::vector<Id> needs;
    /// Where the map's marker points.
    Id section;
  };

  Id id;
  std::string name;
  std::vector<Objective> objectives;
  /// Given when the last is done.
  Id reward;
};

struct Conversation {
  struct Line {
    std::string speaker;
    std::string text;
  };

  Id id;
  /// It is had only with all of the first rewards, and none of the second.
  std::vector<Id> after;
  std::vector<Id> until;
  std::vector<Line> lines;
  /// When it ends.
  Id starts_quest;
  Id reward;
};

struct Character {
  Id id;
  std::string name;
  /// Which of the sheet "people" it is drawn as, from 0 to 5.
  int figure = 0;
  /// The first that fits is had.
  std::vector<Id> conversations;
};

/// For the journal. Its `subtitle` is spoken over play as it arrives.
struct Message {
  Id id;
  std::string title;
  std::string text;
  std::string speaker;
  std::string subtitle;
};

struct Catalogue {
  std::vector<Archetype> archetypes;
  std::vector<Reward> rewards;
  std::vector<Module> modules;
  std::vector<Shop> shops;
  std::vector<Quest> quests;
  std::vector<Conversation> conversations;
  std::vector<Character> characters;
  std::vector<Message> messages;
};

}  // namespace metroidvania
