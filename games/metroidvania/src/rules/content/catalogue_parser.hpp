#pragma once

// From the catalogue's files to a Catalogue. Nothing here throws on what a file holds.

#include <set>
#include <span>

#include "rules/content/catalogue.hpp"
#include "rules/content/section_parser.hpp"

namespace metroidvania::authoring {

inline constexpr std::array<std::string_view, 8> catalogue_lists{
    "archetypes", "rewards", "modules", "shops", "quests", "conversations", "characters", "messages"};

inline std::string file_of_list(std::string_view list) { return fmt::format("catalogue/{}.json", list); }

struct ParsedCatalogue {
  /// With a default in place of each bad value.
  Catalogue catalogue;
  /// The lists whose entries are known. What refers to any other isn't judged.
  std::set<std::string, std::less<>> read;
  Diagnostics diagnostics;
};

/// Reads one of `catalogue_lists`, and checks each entry by itself.
void parse_list(std::string_view list, std::string_view json, ParsedCatalogue& parsed);

// What must hold of one entry, whatever the others are.
void check_entry(const Archetype& archetype, const Reporter& report);
void check_entry(const Reward& reward, const Reporter& report);
void check_entry(const Module& module, const Reporter& report);
void check_entry(const Shop& shop, const Reporter& report);
void check_entry(const Quest& quest, const Reporter& report);
void check_entry(const Conversation& conversation, const Reporter& report);
void check_entry(const Character& character, const Reporter& report);
void check_entry(const Message& message, const Reporter& report);

/// That every id which an entry or a map gives for an entry, a section or a shortcut names one.
Diagnostics check_references(const ParsedCatalogue& parsed, std::span<const ParsedSection> maps);

}  // namespace metroidvania::authoring
