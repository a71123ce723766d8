#include "rules/content/content_loader.hpp"

#include <optional>

#include "rules/content/catalogue_parser.hpp"
#include "rules/content/world_graph.hpp"

namespace metroidvania::authoring {
namespace {

std::string file_of_section(std::string_view id) { return fmt::format("sections/{}.tmj", id); }
std::string asset_of_list(std::string_view list) { return fmt::format("catalogue.{}", list); }

void append(Diagnostics& all, const Diagnostics& more) { all.insert(all.end(), more.begin(), more.end()); }

Diagnostics by_file(const Diagnostics& found) {
  std::map<std::string_view, Diagnostics> files;
  for (const Diagnostic& each : found) files[each.file].push_back(each);
  Diagnostics all;
  for (const auto& [file, own] : files) append(all, own);
  return all;
}

/// Nothing if it can't be read as text. In a bundle no map can, since they are cooked.
std::optional<Diagnostics> check_map_file(Loading& loading) {
  std::string text;
  try {
    text = loading.read_text(loading.path());
  } catch (const Error&) {
    return {};
  }
  return check_map_text(text, loading.path());
}

/// Why it can't be loaded: the engine's lines, without its heading or the file's name.
std::vector<std::string> load_or_explain(Assets& assets, const std::string& name, const std::string& file) {
  std::string message;
  try {
    assets.load(name);
    return {};
  } catch (const BadInput& error) {
    message = error.what();
  }
  constexpr std::string_view heading = "can't be loaded. ";
  if (const auto at = message.find(heading); at != std::string::npos) message.erase(0, at + heading.size());
  constexpr std::string_view between = "\n  ";
  if (const auto at = message.find(between); at != std::string::npos) message.erase(0, at + between.size());
  std::vector<std::string> lines;
  for (std::size_t at = 0; at <= message.size();) {
    const std::size_t end = std::min(message.find(between, at), message.size());
    std::string& line = lines.emplace_back(message, at, end - at);
    if (line.starts_with(file + ": ")) line.erase(0, file.size() + 2);
    at = end + between.size();
  }
  return lines;
}

/// The engine's messages may begin with a layer or a tileset, and end with a sentence that says what to do.
void report_refusal(Reporter report, Fault fault, std::string message, const char* otherwise) {
  const std::size_t named = message.find("': ");
  if (named != std::string::npos && (message.starts_with("layer '") || message.starts_with("tileset '"))) {
    report.place = message.substr(0, named + 1);
    message.erase(0, named + 3);
  }
  const std::size_t last = message.rfind(". ");
  if (last == std::string::npos) return report(fault, message, otherwise);
  report(fault, message.substr(0, last + 1), message.substr(last + 2));
}

void load_map(Assets& assets, const std::string& id, Diagnostics& found) {
  const std::string file = file_of_section(id);
  assets.add(id, {.type = "tiled", .path = file, .for_rules = true});
  const std::string text_asset = id + ".text";
  assets.add(text_asset, {.type = "section_text", .path = file});
  assets.load(text_asset);
  const auto& of_text = assets.get<std::optional<Diagnostics>>(text_asset);
  if (of_text) {
    append(found, *of_text);
    const auto is_hopeless = [](const Diagnostic& each) {
      return each.fault == Fault::too_large || each.fault == Fault::not_json;
    };
    if (std::ranges::any_of(*of_text, is_hopeless)) return;
  }
  const Reporter report{&found, file, "the file"};
  for (const std::string& message : load_or_explain(assets, id, file)) {
    if (!of_text) {
      report_refusal(report, Fault::unreadable_file, message, "Save the map there from Tiled, as JSON.");
    } else if (message.find("Its orientation is") != std::string::npos) {
      report.at("field", "orientation")(Fault::wrong_orientation, "The map isn't orthogonal.", "Make it orthogonal.");
    } else {
      const bool is_syntax = message.starts_with("It isn't valid JSON");
      report_refusal(report, is_syntax ? Fault::not_json : Fault::damaged_map, message, "Save it again from Tiled.");
    }
  }
}

/// A map or a list that `source` lacks has been reported in `found`.
template <class Source>
CheckedContent assemble(const Source& source, const WorldPlan& plan, Diagnostics found) {
  std::vector<ParsedSection> maps;
  for (const std::string& id : plan.sections) {
    const auto map = source.template find<TileMap>(id);
    const std::string file = file_of_section(id);
    maps.push_back(map ? parse_section(*map, id, file) : ParsedSection{.file = file, .section = {.id = id}});
    append(found, maps.back().diagnostics);
  }
  ParsedCatalogue parsed;
  for (const std::string_view list : catalogue_lists) {
    if (const auto json = source.template find<JsonText>(asset_of_list(list))) parse_list(list, json->text, parsed);
  }
  WorldGraph graph = build_world_graph(maps, plan.start);
  append(found, parsed.diagnostics);
  append(found, graph.diagnostics);
  append(found, check_references(parsed, maps));
  if (!found.empty()) return {.diagnostics = by_file(found)};
  Content content{.connections = std::move(graph.connections), .catalogue = std::move(parsed.catalogue)};
  for (ParsedSection& map : maps) content.sections.push_back(std::move(map.section));
  std::ranges::sort(content.sections, {}, [](const SectionDef& section) { return section.id.view(); });
  return {.content = std::move(content)};
}

}  // namespace

CheckedContent load_content(Assets& assets, const WorldPlan& plan) {
  // Only a loader can read files.
  assets.add_loader("section_text", check_map_file);
  Diagnostics found;
  for (const std::string& id : plan.sections) load_map(assets, id, found);
  for (const std::string_view list : catalogue_lists) {
    const std::string file = file_of_list(list);
    assets.add(asset_of_list(list), {.type = "json", .path = file, .for_rules = true});
    for (const std::string& message : load_or_explain(assets, asset_of_list(list), file)) {
      report_refusal({&found, file, "the file"}, Fault::unreadable_file, message, "Put the list there.");
    }
  }
  return assemble(assets, plan, std::move(found));
}

CheckedContent check_content(const RuleAssets& assets, const WorldPlan& plan) { return assemble(assets, plan, {}); }

std::vector<std::string> assets_in(const WorldPlan& plan) {
  std::vector<std::string> names = plan.sections;
  for (const std::string_view list : catalogue_lists) names.push_back(asset_of_list(list));
  return names;
}

}  // namespace metroidvania::authoring
