#include "rules/content/catalogue_parser.hpp"
#include "rules/content/limits.hpp"

namespace metroidvania::authoring {
namespace {

constexpr int most_currency = 1'000'000;
constexpr int most_upgrades = 20;

void require_text(const Reporter& report, std::string_view text, int most) {
  if (text.empty()) report(Fault::missing_property, "It is missing or empty.", "Write it.");
  check_length(report, text, most);
}

template <class Items>
void require_items(const Reporter& report, const Items& items) {
  if (items.empty()) report(Fault::missing_property, "It is missing or empty.", "List at least one.");
  if (std::ssize(items) <= most_entries_in_list) return;
  report(Fault::too_large, fmt::format("It has {} items.", items.size()),
         fmt::format("Keep to {}.", most_entries_in_list));
}

void check_ids(const Reporter& entry, const std::string& field, const std::vector<Id>& ids) {
  for (std::size_t at = 0; at < ids.size(); ++at) check_id(entry.field(fmt::format("{}[{}]", field, at)), ids[at]);
}

}  // namespace

void check_entry(const Archetype& archetype, const Reporter& report) {
  require_text(report.field("name"), archetype.name, longest_name);
  check_range(report.field("bounty"), archetype.bounty, 0, most_currency);
}

void check_entry(const Reward& reward, const Reporter& report) {
  check_length(report.field("name"), reward.name, longest_name);
  check_length(report.field("text"), reward.text, longest_text);
  check_range(report.field("currency"), reward.currency, 0, most_currency);
  check_range(report.field("health_upgrades"), reward.health_upgrades, 0, most_upgrades);
  check_range(report.field("energy_upgrades"), reward.energy_upgrades, 0, most_upgrades);
  check_range(report.field("capacity"), reward.capacity, 0, most_upgrades);
}

void check_entry(const Module& module, const Reporter& report) {
  require_text(report.field("name"), module.name, longest_name);
  check_length(report.field("text"), module.text, longest_text);
  check_range(report.field("size"), module.size, 1, most_upgrades);
  check_range(report.field("share"), module.share, -1, 10);
}

void check_entry(const Shop& shop, const Reporter& report) {
  require_text(report.field("name"), shop.name, longest_name);
  require_items(report.field("offers"), shop.offers);
  for (std::size_t at = 0; at < shop.offers.size(); ++at) {
    check_id(report.field(fmt::format("offers[{}].reward", at)), shop.offers[at].reward);
    check_range(report.field(fmt::format("offers[{}].price", at)), shop.offers[at].price, 0, most_currency);
  }
}

void check_entry(const Quest& quest, const Reporter& report) {
  require_text(report.field("name"), quest.name, longest_name);
  require_items(report.field("objectives"), quest.objectives);
  for (std::size_t at = 0; at < quest.objectives.size(); ++at) {
    const std::string needs = fmt::format("objectives[{}].needs", at);
    require_text(report.field(fmt::format("objectives[{}].text", at)), quest.objectives[at].text, longest_text);
    require_items(report.field(needs), quest.objectives[at].needs);
    check_ids(report, needs, quest.objectives[at].needs);
  }
}

void check_entry(const Conversation& conversation, const Reporter& report) {
  check_ids(report, "after", conversation.after);
  check_ids(report, "until", conversation.until);
  require_items(report.field("lines"), conversation.lines);
  for (std::size_t at = 0; at < conversation.lines.size(); ++at) {
    check_length(report.field(fmt::format("lines[{}].speaker", at)), conversation.lines[at].speaker, longest_name);
    require_text(report.field(fmt::format("lines[{}].text", at)), conversation.lines[at].text, longest_text);
  }
}

void check_entry(const Character& character, const Reporter& report) {
  require_text(report.field("name"), character.name, longest_name);
  check_range(report.field("figure"), character.figure, 0, 5);
  require_items(report.field("conversations"), character.conversations);
  check_ids(report, "conversations", character.conversations);
}

void check_entry(const Message& message, const Reporter& report) {
  require_text(report.field("title"), message.title, longest_name);
  require_text(report.field("text"), message.text, longest_text);
  check_length(report.field("speaker"), message.speaker, longest_name);
  check_length(report.field("subtitle"), message.subtitle, longest_text);
}

}  // namespace metroidvania::authoring
