#include <reprise/core/words.hpp>

#include "rules/content/catalogue_parser.hpp"
#include "rules/content/sound_names.hpp"

namespace metroidvania::authoring {
namespace {

/// The ids that something may name.
struct KnownIds {
  void check(const Id& id, const Reporter& holder, std::string_view field = {}) const {
    if (!is_complete || id.empty() || ids.contains(id)) return;
    const std::string all = listed(ids);
    (field.empty() ? holder : holder.field(field))(
        fault, fmt::format("There is no {} {}.", kind, in_quotes(id)),
        fmt::format("Add it to {}, or name {}.", home, all.size() <= 200 ? "one of " + all : "one that is there"));
  }

  std::string_view kind;
  std::string home;
  Fault fault = Fault::unknown_entry;
  bool is_complete = true;
  std::set<std::string_view> ids;
};

struct References {
  References(const ParsedCatalogue& parsed, std::span<const ParsedSection> maps) {
    const auto ids_of = [&](const auto& entries, std::string_view kind) {
      const std::string list = fmt::format("{}s", kind);
      KnownIds known{.kind = kind, .home = file_of_list(list), .is_complete = parsed.read.contains(list)};
      for (const auto& entry : entries) known.ids.insert(entry.id);
      return known;
    };
    const Catalogue& catalogue = parsed.catalogue;
    archetypes = ids_of(catalogue.archetypes, "archetype");
    archetypes.fault = Fault::unknown_archetype;
    rewards = ids_of(catalogue.rewards, "reward");
    modules = ids_of(catalogue.modules, "module");
    shops = ids_of(catalogue.shops, "shop");
    quests = ids_of(catalogue.quests, "quest");
    conversations = ids_of(catalogue.conversations, "conversation");
    characters = ids_of(catalogue.characters, "character");
    messages = ids_of(catalogue.messages, "message");

    songs = {.kind = "song", .home = "sound_names.hpp", .ids = {song_names.begin(), song_names.end()}};
    ambiences = {.kind = "ambience", .home = songs.home, .ids = {ambience_names.begin(), ambience_names.end()}};

    sections = {"section", "the game", Fault::unknown_section};
    openers = {"lever's link or reward", "a map or the catalogue", Fault::unknown_link, rewards.is_complete,
               rewards.ids};
    for (const ParsedSection& map : maps) {
      sections.ids.insert(map.section.id);
      openers.is_complete = openers.is_complete && map.was_read;
      for (const MechanismDef& mechanism : map.section.mechanisms) {
        if (mechanism.kind == MechanismKind::lever) openers.ids.insert(mechanism.link);
      }
    }
  }

  void check(const SectionDef& section, const Reporter& report) const {
    for (const SpawnDef& each : section.spawns)
      archetypes.check(each.archetype, report.at("spawn", each.id), "archetype");
    for (const EncounterDef& each : section.encounters)
      rewards.check(each.reward, report.at("encounter", each.id), "reward");
    for (const CheckpointDef& each : section.checkpoints)
      shops.check(each.shop, report.at("terminal", each.id), "shop");
    for (const PlacedId& each : section.collectibles) rewards.check(each.id, report.at("collectible", each.id));
    for (const PlacedId& each : section.characters) characters.check(each.id, report.at("character", each.id));
    for (const ExitDef& each : section.exits) openers.check(each.shut_by, report.at("exit", each.id), "shut_by");
    for (const MechanismDef& each : section.mechanisms) {
      if (each.kind == MechanismKind::gate) openers.check(each.link, report.at("gate", each.area.min), "link");
    }
    for (const AudioRegionDef& each : section.audio_regions) {
      songs.check(each.music, report.at("audio region", each.area.min), "music");
      ambiences.check(each.ambience, report.at("audio region", each.area.min), "ambience");
    }
  }

  void check(const Catalogue& catalogue, Diagnostics& found) const {
    const auto entry = [&](std::string_view list, const Id& id) {
      return Reporter{&found, file_of_list(list)}.at("entry", id);
    };
    for (const Reward& reward : catalogue.rewards) {
      const Reporter report = entry("rewards", reward.id);
      modules.check(reward.module, report, "module");
      messages.check(reward.message, report, "message");
    }
    for (const Shop& shop : catalogue.shops) {
      for (const Shop::Offer& offer : shop.offers) rewards.check(offer.reward, entry("shops", shop.id), "offers");
    }
    for (const Quest& quest : catalogue.quests) {
      const Reporter report = entry("quests", quest.id);
      rewards.check(quest.reward, report, "reward");
      for (const Quest::Objective& objective : quest.objectives) {
        for (const Id& need : objective.needs) rewards.check(need, report, "needs");
        sections.check(objective.section, report, "section");
      }
    }
    for (const Conversation& conversation : catalogue.conversations) {
      const Reporter report = entry("conversations", conversation.id);
      for (const Id& id : conversation.after) rewards.check(id, report, "after");
      for (const Id& id : conversation.until) rewards.check(id, report, "until");
      quests.check(conversation.starts_quest, report, "starts_quest");
      rewards.check(conversation.reward, report, "reward");
    }
    for (const Character& character : catalogue.characters) {
      const Reporter report = entry("characters", character.id);
      for (const Id& id : character.conversations) conversations.check(id, report, "conversations");
    }
  }

  KnownIds archetypes, rewards, modules, shops, quests, conversations, characters, messages, sections, openers;
  KnownIds songs, ambiences;
};

}  // namespace

Diagnostics check_references(const ParsedCatalogue& parsed, std::span<const ParsedSection> maps) {
  const References references(parsed, maps);
  Diagnostics found;
  for (const ParsedSection& map : maps) references.check(map.section, {&found, map.file});
  references.check(parsed.catalogue, found);
  return found;
}

}  // namespace metroidvania::authoring
