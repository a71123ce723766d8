#include <fmt/format.h>

#include <algorithm>

#include <reprise/desktop/live_assets.hpp>

#include "commands.hpp"
#include "facts.hpp"

namespace reprise::tool {
namespace {

/// Of a list in the text form. The JSON has them all.
constexpr std::size_t most_rows = 40;
/// A longer text pushes the rest of its own row along.
constexpr std::size_t widest_column = 48;

std::string text_of(const Facts& value) {
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  return value.is_string() ? printable(value.get<std::string>()) : value.dump();
}

std::string label_of(std::string key) {
  if (key.ends_with("_list")) key.replace(key.size() - 5, 5, key == "mesh_list" ? "es" : "s");
  std::ranges::replace(key, '_', ' ');
  return key;
}

void print_columns(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  std::vector<std::size_t> widths(rows.at(0).size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const auto letters = std::ranges::count_if(row[column], [](char byte) { return (byte & 0xc0) != 0x80; });
      widths[column] = std::clamp<std::size_t>(letters, widths[column], widest_column);
    }
  }
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format("{:{}}  ", row[column], widths[column]);
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

void print_list(const std::string& key, const Facts& list) {
  std::vector<std::vector<std::string>> rows;
  if (list[0].is_object()) {
    rows.emplace_back();
    for (const auto& member : list[0].items()) rows[0].push_back(label_of(member.key()));
  }
  for (std::size_t index = 0; index < std::min(list.size(), most_rows); ++index) {
    rows.emplace_back();
    for (const Facts& value : list[index]) rows.back().push_back(text_of(value));
  }
  fmt::print("\n{}:\n", label_of(key));
  print_columns(rows, "  ");
  if (list.size() > most_rows) fmt::print("  and {} more, which --json lists\n", list.size() - most_rows);
}

void print_text(const Facts& facts) {
  std::vector<std::vector<std::string>> rows;
  for (const auto& fact : facts.items()) {
    if (!fact.value().is_array()) rows.push_back({label_of(fact.key()), text_of(fact.value())});
  }
  print_columns(rows, "");
  for (const auto& fact : facts.items()) {
    if (fact.value().is_array() && !fact.value().empty()) print_list(fact.key(), fact.value());
  }
}

}  // namespace

void inspect(const std::string& path, bool as_json) {
  Loading loading(folder_reader({}), path);
  Facts facts = facts_of(open_document(loading));
  facts["files"] = std::set(loading.files().begin(), loading.files().end());
  for (const std::string& warning : loading.warnings()) say("warning: " + warning);
  if (!as_json) return print_text(facts);
  facts["warnings"] = loading.warnings();
  fmt::print("{}\n", facts.dump(2, ' ', false, Facts::error_handler_t::replace));
}

}  // namespace reprise::tool
