#include "import/ldtk/project.hpp"

#include <reprise/import/importers.hpp>

namespace reprise::importing::ldtk {
namespace {

Json parse_project(Loading& loading) {
  const auto refuse = [&](std::string_view what) {
    return BadInput(fmt::format("{}: {}. Name the .ldtk file that LDtk saves.", loading.path(), what));
  };
  const std::string text = loading.read_text(loading.path());
  const std::size_t start = text.find_first_not_of(" \t\n");
  if (start == std::string::npos) throw refuse("It is empty");
  if (text[start] != '{') throw refuse("It isn't JSON, so it isn't an LDtk project");
  Json root = parse_json(loading.path(), text);
  if (root.contains("defs") && (root.contains("levels") || root.contains("worlds"))) return root;
  if (root.contains("layerInstances")) throw refuse("It is one level, without its project's tilesets");
  if (root.contains("tilewidth")) throw refuse("It is a Tiled file, not an LDtk project");
  if (root.contains("frames") || root.contains("textures")) throw refuse("It is a sprite atlas, not an LDtk project");
  throw refuse("It lacks \"defs\" or \"levels\", so it isn't an LDtk project");
}

/// Before 0.8, an IntGrid was stored in another form.
void require_known_version(const Members& root) {
  const std::string version = root.text("jsonVersion");
  if (version.size() > 3 && version.starts_with("0.") && version[2] < '8' && version[3] == '.') {
    throw BadInput(
        fmt::format("{}: LDtk {:.20} saved it. Open it in LDtk 0.9 or later, and save it.", root.place(), version));
  }
}

void read_world(Project& project, const Members& world, const std::string& name, int default_cell_size) {
  // A linear layout stores no places: each level follows the one before it.
  const std::string layout = world.text("worldLayout");
  const Vec2 along(layout == "LinearHorizontal" ? 1 : 0, layout == "LinearVertical" ? 1 : 0);
  Vec2 next{};
  for (const Json& each : world.list("levels")) {
    MapLevel level = read_level(project, named(world, each, "level", "identifier"), default_cell_size);
    project.count_copy(world, name.size());
    level.world = name;
    if (along != Vec2(0)) level.place = next;
    next += along * level.bounds.size();
    project.map.levels.push_back(std::move(level));
  }
}

TileMap read_project(Loading& loading) {
  const Json json = parse_project(loading);
  const Members root(loading, json, loading.path());
  require_known_version(root);
  Project project(loading);
  read_definitions(project, root.object("defs"));

  const int default_cell_size = length_at(root, "defaultGridSize", 16, 1);
  read_world(project, root, {}, default_cell_size);
  for (const Json& each : root.list("worlds")) {
    const Members world = named(root, each, "world", "identifier");
    read_world(project, world, world.text("identifier"), default_cell_size);
  }
  for (const auto& [id, place] : project.references) {
    if (project.entity_ids.contains(id)) continue;
    loading.warn(
        fmt::format("{}: It refers to the entity {:.60}, which isn't there. Link it again in LDtk.", place, id));
  }
  if (project.map.levels.empty()) root.problem("It has no levels. Add one in LDtk.");
  loading.require_no_problems();
  return std::move(project.map);
}

}  // namespace

const Tileset* Project::tileset(i64 uid) const {
  const auto found = tileset_indices.find(uid);
  return found == tileset_indices.end() ? nullptr : &map.tilesets[found->second];
}

void Project::count_cells(const Members& place, std::size_t count) {
  cells += count;
  if (cells <= TileMap::most_cells) return;
  place.problem(fmt::format("The layers need over {} cells in all. Split the project.", TileMap::most_cells));
  loading.require_no_problems();
}

void Project::count_copy(const Members& place, std::size_t bytes) {
  copied_bytes += bytes;
  if (copied_bytes <= most_copied_bytes) return;
  place.problem(fmt::format("Its names, tags and IntGrid values repeat to over {} bytes in all. Split the project.",
                            most_copied_bytes));
  loading.require_no_problems();
}

}  // namespace reprise::importing::ldtk

reprise::TileMap reprise::import_ldtk(Loading& loading) { return importing::ldtk::read_project(loading); }
