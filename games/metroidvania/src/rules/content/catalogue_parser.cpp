#include "rules/content/catalogue_parser.hpp"

#include <map>

#include <reprise/core/salvage.hpp>
#include <reprise/core/words.hpp>

#include "rules/content/limits.hpp"

namespace metroidvania::authoring {
namespace {

template <class Entry>
struct ListFile {
  int version = 0;
  std::vector<Entry> entries;
};

/// An enum that is left out reads as its first member. Read as text, it shows as missing.
struct EnumsAsText {
  std::string id, name, text, kind, temper, effect;
  double bounty = 0, size = 0, share = 0;
};

Reporter at_entry(const Reporter& report, const Id& id, std::size_t index) {
  return id.empty() ? report.at(fmt::format("entry {}", index + 1)) : report.at("entry", id);
}

/// The engine's sentence begins with a path, and ends with what it would have taken.
void report_unread(std::string_view sentence, const Reporter& report) {
  std::string problem(sentence);
  std::string replacement = "Correct it.";
  if (const auto at = sentence.rfind(", but it must be "); at != std::string_view::npos) {
    problem = fmt::format("{}.", sentence.substr(0, at));
    std::string_view wanted = sentence.substr(sentence.find("be ", at) + 3);
    // All that an int or a string can hold is far more than an entry may have, so it would mislead.
    if (wanted.starts_with("a whole number")) wanted = "a whole number.";
    if (wanted.starts_with("a list")) wanted = "a list.";
    if (wanted.starts_with("text") && !wanted.ends_with(fmt::format(" {} bytes.", longest_id))) wanted = "text.";
    replacement = fmt::format("Make it {}", wanted);
  } else if (const auto fields = sentence.rfind(" Its fields: "); fields != std::string_view::npos) {
    problem = sentence.substr(0, fields);
    replacement = fmt::format("Remove it.{}", sentence.substr(fields));
  }
  report(Fault::bad_entry, problem.starts_with('.') ? "Its " + problem.substr(1) : "It" + problem, replacement);
}

/// Whether the entries are known.
template <class Entry>
bool read_entries(std::string_view json, std::vector<Entry>& entries, const Reporter& report) {
  if (!check_length(report, json, most_file_bytes)) return false;
  ListFile<Entry> file;
  std::vector<std::string> unread;
  const Type& type = type_of<ListFile<Entry>>();
  try {
    unread = salvage_json(type, &file, json);
  } catch (const Error& error) {
    const bool is_json = std::string_view(error.what()).find("JSON") == std::string_view::npos;
    report(is_json ? Fault::bad_entry : Fault::not_json, fmt::format("{}.", error.what()),
           R"(Write it as {"version": 1, "entries": [...]}.)");
    return false;
  }
  if (file.version != 1) {
    report.at("field", "version")(Fault::wrong_version, "It is missing, or isn't 1.", "Set it to 1.");
  }
  if (std::ssize(file.entries) > most_entries_in_list) {
    report(Fault::too_large, fmt::format("It has {} entries.", file.entries.size()),
           fmt::format("Keep to {}.", most_entries_in_list));
    return false;
  }
  entries = std::move(file.entries);

  // By the index of each one's entry, and with the path up to there taken off.
  std::multimap<std::size_t, std::string_view> of_entries;
  constexpr std::string_view into_entries = ".entries[";
  for (std::string_view sentence : unread) {
    if (sentence.starts_with(type.name)) sentence.remove_prefix(type.name.size());
    if (sentence.starts_with(into_entries)) {
      const std::size_t end = sentence.find(']');
      of_entries.emplace(std::stoul(std::string(sentence.substr(into_entries.size(), end))), sentence.substr(end + 1));
    } else if (!sentence.starts_with(".version")) {
      report_unread(sentence, report);
    }
  }
  std::set<std::string_view> ids;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Id& id = entries[index].id;
    const Reporter entry = at_entry(report, id, index);
    Diagnostics own;
    const Reporter checking{&own, entry.file, entry.place};
    if (check_id(checking.field("id"), id) && !ids.insert(id).second) {
      checking(Fault::duplicate_id, "Another entry in this list has that id.", "Give each its own.");
    }
    check_entry(entries[index], checking);
    for (auto [each, end] = of_entries.equal_range(index); each != end; ++each) {
      const std::string_view sentence = each->second;
      report_unread(sentence, entry);
      if (sentence.starts_with(" has no field")) continue;
      // The default that stands in for a value isn't a second mistake.
      const std::string_view path = sentence.substr(0, sentence.find(' '));
      const std::string place = path.empty() ? entry.place : fmt::format("{}, '{}", entry.place, path.substr(1));
      std::erase_if(own, [&](const Diagnostic& other) { return other.place.starts_with(place); });
    }
    report.found->insert(report.found->end(), own.begin(), own.end());
  }
  return !entries.empty() || unread.empty();
}

template <class Entry, class Enum>
void require_enum(std::string_view json, const std::vector<Entry>& entries, std::string_view field,
                  std::string EnumsAsText::* written, Enum Entry::* member, const Reporter& report) {
  if (std::ranges::count(entries, Enum{}, member) == 0) return;
  ListFile<EnumsAsText> file;
  const std::vector<std::string> unread = salvage_json(type_of<ListFile<EnumsAsText>>(), &file, json);
  for (std::size_t index = 0; index < file.entries.size(); ++index) {
    const auto is_reported = [&](const std::string& sentence) {
      return sentence.find(fmt::format("[{}].{} is", index, field)) != std::string::npos ||
             sentence.find(fmt::format("[{}] is", index)) != std::string::npos;
    };
    if (!(file.entries[index].*written).empty() || std::ranges::any_of(unread, is_reported)) continue;
    at_entry(report, entries[index].id, index)
        .field(field)(Fault::missing_property, "It is missing.",
                      fmt::format("Set it to one of {}.", listed(type_of<Enum>().enumerators, &Enumerator::name)));
  }
}

}  // namespace

void parse_list(std::string_view list, std::string_view json, ParsedCatalogue& parsed) {
  const Reporter report{&parsed.diagnostics, file_of_list(list), "the file"};
  Catalogue& catalogue = parsed.catalogue;
  const auto read = [&](std::string_view name, auto& entries) {
    if (name == list && read_entries(json, entries, report)) parsed.read.emplace(list);
  };
  read("archetypes", catalogue.archetypes);
  read("rewards", catalogue.rewards);
  read("modules", catalogue.modules);
  read("shops", catalogue.shops);
  read("quests", catalogue.quests);
  read("conversations", catalogue.conversations);
  read("characters", catalogue.characters);
  read("messages", catalogue.messages);
  if (!parsed.read.contains(list)) return;

  try {
    if (list == "archetypes")
      require_enum(json, catalogue.archetypes, "kind", &EnumsAsText::kind, &Archetype::kind, report);
    if (list == "modules")
      require_enum(json, catalogue.modules, "effect", &EnumsAsText::effect, &Module::effect, report);
  } catch (const Error& error) {
    report(Fault::bad_entry, error.what(), "Correct them.");
  }
  if (list == "quests" && find_id(catalogue.quests, "main") == nullptr) {
    report(Fault::missing_main_quest, "It has no quest 'main'.", "Give the main objective that id.");
  }
}

}  // namespace metroidvania::authoring
