#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {
namespace {

MapLayer read_backdrop(Project& project, const Members& body, const std::string& level_name) {
  const Members placing = body.object("__bgPos");
  const auto [x, y, width, height] = numbers_at(placing, "cropRect", 4);
  const bool repeats = body.text("bgPos") == "Repeat";
  // It is named so as not to hide a layer called Background.
  return {.name = "__background",
          .kind = MapLayer::Kind::image,
          .offset = pair_at(placing, "topLeftPx"),
          .picture = project.pictures.load(project.loading.path(), fmt::format("level '{:.100}'", level_name),
                                           body.text("bgRelPath")),
          .source = Rect::at({x, y}, {width, height}),
          .scale = placing.has("scale") ? pair_at(placing, "scale") : Vec2(1),
          .repeat_x = repeats,
          .repeat_y = repeats,
          .within_level = repeats};
}

MapLevel read_body(Project& project, const Members& body, int default_cell_size) {
  for (const char* key : {"pxWid", "pxHei", "layerInstances"}) body.require(key);
  const Vec2 size{length_at(body, "pxWid", 0), length_at(body, "pxHei", 0)};
  MapLevel level{.name = body.text("identifier"),
                 .bounds = {{}, size},
                 .id = body.text("iid", std::to_string(uid_at(body, "uid"))),
                 .place = vector_at(body, "worldX", "worldY"),
                 .depth = length_at(body, "worldDepth", 0, -furthest_pixel),
                 .background = color_at(body, "__bgColor", transparent),
                 .parallax_origin = size / 2.f,
                 .properties = read_fields(project, body, {.cell_size = default_cell_size})};
  if (!body.text("bgRelPath").empty()) level.layers.push_back(read_backdrop(project, body, level.name));
  const std::span<const Json> instances = body.list("layerInstances");
  for (auto each = instances.rbegin(); each != instances.rend(); ++each) {
    level.layers.push_back(read_layer(project, named(body, *each, "layer", "__identifier"), level));
  }
  return level;
}

}  // namespace

MapLevel read_level(Project& project, const Members& entry, int default_cell_size) {
  const std::string written = entry.text("externalRelPath");
  if (written.empty() || entry.has("layerInstances")) return read_body(project, entry, default_cell_size);

  std::string path, text;
  try {
    path = path_from(project.loading.path(), written);
    if (!project.level_files.insert(path).second) throw BadInput("Another level has the same file.");
    text = project.loading.read_text(path);
  } catch (const Error& error) {
    entry.problem(
        fmt::format("Its file '{}' can't be used. {} Keep the folder of levels beside the project, as LDtk "
                    "saves it.",
                    written, error.what()));
    return {};
  }
  Json body;
  try {
    body = parse_json(path, text);
  } catch (const BadInput& error) {
    project.loading.problem(error.what());
    return {};
  }
  if (!body.contains("layerInstances")) {
    entry.problem(fmt::format("Its file '{}' isn't an LDtk level. Save the project again from LDtk.", written));
    return {};
  }
  const std::string place = fmt::format("{}: level '{:.100}'", path, entry.text("identifier"));
  return read_body(project, Members(project.loading, body, place), default_cell_size);
}

}  // namespace reprise::importing::ldtk
