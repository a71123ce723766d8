#include "app/desktop/flag_values.hpp"
#include "commands.hpp"

namespace reprise::tool {
namespace {

void run(int argument_count, const char* const* arguments) {
  std::string path;
  bool as_json = false;
  ViewOptions options;

  CLI::App app("Looks into the files that Reprise games load and record.", "reprise");
  app.set_version_flag("--version", "reprise " REPRISE_VERSION);
  app.require_subcommand(1);
  CLI::App& inspecting = *app.add_subcommand("inspect", "Say what a map, project, atlas or replay holds");
  detail::add_path(inspecting, "FILE", path, "", "A Tiled map, an LDtk project, an atlas's JSON or a replay")
      ->required();
  inspecting.add_flag("--json", as_json, "Print one JSON object");
  CLI::App& viewing = *app.add_subcommand("view", "Show a map, project or atlas");
  detail::add_path(viewing, "FILE", path, "", "A Tiled map, an LDtk project or an atlas's JSON")->required();
  detail::add_path(viewing, "--screenshot", options.screenshot, "OUT.png", "Write a picture, and open no window");
  detail::add_size(viewing, options.size, "Of the window or the picture");
  viewing.add_flag("--tiles-only", options.tiles_only, "A map's visible tile layers alone, pixel for pixel");

  if (!detail::read_arguments(app, argument_count, arguments)) return;
  inspecting ? inspect(path, as_json) : view(path, options);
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
