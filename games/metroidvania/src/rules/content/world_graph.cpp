#include "rules/content/world_graph.hpp"

#include <map>
#include <set>

#include <reprise/core/words.hpp>

namespace metroidvania::authoring {
namespace {

using MapsById = std::map<std::string_view, const ParsedSection*>;

auto order_of(const Connection::End& end) { return std::pair(end.section.view(), end.exit.view()); }

void follow_exit(const ExitDef& exit, const ParsedSection& from, const MapsById& maps, WorldGraph& graph) {
  if (exit.to_section.empty()) return;
  const Reporter report = Reporter{&graph.diagnostics, from.file}.at("exit", exit.id);
  const auto destination = maps.find(exit.to_section);
  if (destination == maps.end()) {
    return report.field("to_section")(Fault::unknown_section,
                                      fmt::format("There is no section {}.", in_quotes(exit.to_section)),
                                      fmt::format("Name one of {}.", listed(maps, &MapsById::value_type::first)));
  }
  if (!destination->second->was_read || exit.to_exit.empty()) return;
  const SectionDef& far_side = destination->second->section;
  const ExitDef* back = find_id(far_side.exits, exit.to_exit);
  if (back == nullptr) {
    return report.field("to_exit")(
        Fault::unknown_exit, fmt::format("{} has no exit {}.", far_side.id.view(), in_quotes(exit.to_exit)),
        fmt::format("Name one of its exits: {:.300}.", listed(far_side.exits, &ExitDef::id)));
  }
  if (back == &exit) return report(Fault::one_sided_exit, "It leads to itself.", "Lead it to another exit.");
  if (exit.id.empty() || back->to_section.empty() || back->to_exit.empty()) return;
  if (back->to_section != from.section.id || back->to_exit != exit.id) {
    return report(Fault::one_sided_exit,
                  fmt::format("It leads to {} of {}, but that leads to {} of {}.", in_quotes(back->id),
                              far_side.id.view(), in_quotes(back->to_exit), back->to_section.view()),
                  "Make the two name each other.");
  }
  const Connection pair{{from.section.id, exit.id}, {far_side.id, back->id}};
  if (order_of(pair.first) < order_of(pair.second)) graph.connections.push_back(pair);
}

void check_atlas(const MapsById& maps, Diagnostics& found) {
  for (const auto& [id, map] : maps) {
    for (const auto& [other_id, other] : maps) {
      if (other_id >= id || !map->is_on_atlas || !other->is_on_atlas) continue;
      const Rect own = Rect::at(Vec2(map->section.atlas), Vec2(map->section.size));
      const Rect theirs = Rect::at(Vec2(other->section.atlas), Vec2(other->section.size));
      if (!own.overlaps(theirs)) continue;
      Reporter{&found, map->file}.at("section", id)(
          Fault::atlas_overlap,
          fmt::format("On the full map it lies over {}, which reaches from {}, {} to {}, {}.", other_id, theirs.min.x,
                      theirs.min.y, theirs.max.x, theirs.max.y),
          "Change 'atlas_x' or 'atlas_y'.");
    }
  }
}

template <class Item>
void check_unique_in_world(const MapsById& maps, std::vector<Item> SectionDef::* items, std::string_view kind,
                           Diagnostics& found) {
  std::map<std::string_view, std::string_view> homes;
  for (const auto& [id, map] : maps) {
    for (const Item& item : map->section.*items) {
      const std::string_view home = homes.emplace(item.id, id).first->second;
      if (item.id.empty() || home == id) continue;
      Reporter{&found, map->file}.at(kind, item.id)(
          Fault::duplicate_id, fmt::format("A {} in {} has that name, and saves couldn't tell them apart.", kind, home),
          "Give each its own.");
    }
  }
}

void check_reach(const MapsById& maps, std::string_view first, Diagnostics& found) {
  std::set<std::string_view> reached{first};
  for (std::vector<std::string_view> waiting{first}; !waiting.empty();) {
    const SectionDef& section = maps.at(waiting.back())->section;
    waiting.pop_back();
    for (const ExitDef& exit : section.exits) {
      if (maps.contains(exit.to_section) && reached.insert(exit.to_section).second) waiting.push_back(exit.to_section);
    }
  }
  for (const auto& [id, map] : maps) {
    if (reached.contains(id)) continue;
    Reporter{&found, map->file}.at("section", id)(Fault::unreachable_section,
                                                  fmt::format("No exits lead to it from {}.", first),
                                                  "Join it to the rest with a pair of exits.");
  }
}

}  // namespace

WorldGraph build_world_graph(std::span<const ParsedSection> maps, std::string_view start) {
  MapsById by_id;
  for (const ParsedSection& map : maps) by_id.emplace(map.section.id, &map);

  WorldGraph graph;
  std::string_view first;
  std::size_t exits = 0;
  for (const auto& [id, map] : by_id) {
    for (const ExitDef& exit : map->section.exits) follow_exit(exit, *map, by_id, graph);
    exits += map->section.exits.size();
    if (first.empty() && find_id(map->section.checkpoints, start) != nullptr) first = id;
  }
  std::ranges::sort(graph.connections, {}, [](const Connection& each) { return order_of(each.first); });
  check_atlas(by_id, graph.diagnostics);
  check_unique_in_world(by_id, &SectionDef::checkpoints, "checkpoint", graph.diagnostics);
  check_unique_in_world(by_id, &SectionDef::collectibles, "collectible", graph.diagnostics);

  // These two would only be guesses while a map is unread or an exit is broken.
  if (by_id.empty() || !std::ranges::all_of(maps, &ParsedSection::was_read)) return graph;
  if (first.empty()) {
    const auto named = by_id.find(start.substr(0, start.find('.')));
    Reporter{&graph.diagnostics, (named != by_id.end() ? named : by_id.begin())->second->file}.at(
        "layer", "checkpoints")(Fault::missing_start,
                                fmt::format("No map has the checkpoint {}, where a new game begins.", in_quotes(start)),
                                "Add it.");
  } else if (exits == 2 * graph.connections.size()) {
    check_reach(by_id, first, graph.diagnostics);
  }
  return graph;
}

}  // namespace metroidvania::authoring
