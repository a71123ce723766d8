#include "app/desktop/flag_values.hpp"
#include "commands.hpp"

namespace reprise::tool {
namespace {

void run(int argument_count, const char* const* arguments) {
  std::string path;
  bool as_json = false;
  ViewOptions options;
  NewOptions starting;
  PackOptions packed;

  CLI::App app("Starts and packs Reprise games, and looks into the files that they load and record.", "reprise");
  app.set_version_flag("--version", "reprise " REPRISE_VERSION);
  app.require_subcommand(1);
  CLI::App& inspecting = *app.add_subcommand("inspect", "Say what a map, project, atlas, model or replay holds");
  detail::add_path(inspecting, "FILE", path, "",
                   "A Tiled map, an LDtk project, an atlas's JSON, a glTF model or a replay")
      ->required();
  inspecting.add_flag("--json", as_json, "Print one JSON object");
  CLI::App& viewing = *app.add_subcommand("view", "Show a map, project, atlas or model");
  detail::add_path(viewing, "FILE", path, "", "A Tiled map, an LDtk project, an atlas's JSON or a glTF model")
      ->required();
  detail::add_path(viewing, "--screenshot", options.screenshot, "OUT.png", "Write a picture, and open no window");
  detail::add_size(viewing, options.size, "Of the window or the picture");
  viewing.add_flag("--tiles-only", options.tiles_only, "A map's visible tile layers alone, pixel for pixel");
  viewing.add_option("--clip", options.clip, "The model's clip to play")->type_name("NAME");
  viewing.add_option("--time", options.seconds, "How far into the clip to start")->type_name("SECONDS");
  CLI::App& making = *app.add_subcommand("new", "Start a game from a template");
  detail::add_path(making, "DIR", starting.folder, "", "A new or empty folder, which names the game")->required();
  making
      .add_option("--template", starting.template_name,
                  "minimal (the default), party, platformer, third-person or topdown")
      ->type_name("NAME");
  making.add_option("--git", starting.git, "Fetch the engine from here, in place of an installed one")
      ->type_name("URL");
  CLI::App& packing = *app.add_subcommand("pack", "Cook a game's assets into a bundle, or make its site");
  detail::add_path(packing, "ASSETS", packed.assets, "", "The asset folder, if the game has one");
  detail::add_path(packing, "--out", packed.bundle, "FILE", "Write the bundle");
  detail::add_path(packing, "--site", packed.site, "DIR", "Write a site, with the bundle in it");
  detail::add_path(packing, "--program", packed.program, "GAME.js", "For the site: what Emscripten built");
  packing.add_option("--title", packed.title, "Of the site's page");

  if (!detail::read_arguments(app, argument_count, arguments)) return;
  if (inspecting) inspect(path, as_json);
  if (viewing) view(path, options);
  if (making) new_game(starting);
  if (packing) pack(packed);
  if (std::fflush(stdout) != 0) fail("Can't write to standard output. Check where it goes.");
}

}  // namespace
}  // namespace reprise::tool

int main(int argument_count, char** arguments) {
  try {
    reprise::tool::run(argument_count, arguments);
    return 0;
  } catch (const reprise::BadInput& error) {
    reprise::tool::say(error.what());
    return 2;
  } catch (const std::exception& error) {
    reprise::tool::say(error.what());
    return 1;
  }
}
