// Finds the bot's route again, after a map or a rule has changed.

#include <fmt/format.h>

#include <fstream>
#include <sstream>
#include <string_view>

#include <reprise/app/program.hpp>
#include <reprise/desktop.hpp>

#include "finder/errands.hpp"
#include "rules/rules.hpp"
#include "rules/world/director.hpp"

namespace metroidvania {
namespace {

int find_route(const std::filesystem::path& folder) {
  Game game({.steps_per_second = steps_per_second, .space = Space::pixels2d});
  assets_of(game).set_reader(folder_reader(folder / "assets"));
  game.use(Rules{});
  Player player(game.start());
  std::ifstream plan(folder / "route/plan.txt");
  if (!plan) fail("There is no route/plan.txt in {}. Give the game's folder.", folder.string());
  int number = 0;
  for (std::string line; std::getline(plan, line);) {
    ++number;
    std::string verb, id;
    std::istringstream(line.substr(0, line.find('#'))) >> verb >> id;
    if (verb.empty()) continue;
    const Id section = section_of(player.world())->id;
    try {
      run_errand(player, verb, id);
    } catch (const Error& error) {
      fail("route/plan.txt, line {}, '{}': {}", number, line, error.what());
    }
    fmt::print(stderr, "{:6.1f} s  {} {} {} ({} ticks tried)\n",
               static_cast<double>(player.route().size()) * step_seconds, section.view(), verb, id,
               player.ticks_tried());
  }
  std::ofstream(folder / "src/bot/route.txt") << text_of(player.route());
  fmt::print("The route is in src/bot/route.txt. Build the game again for its bot to play it.\n");
  return 0;
}

}  // namespace
}  // namespace metroidvania

int main(int count, char** arguments) {
  constexpr std::string_view usage =
      "Usage: metroidvania-route FOLDER\nPlays the game's route/plan.txt by search, and writes src/bot/route.txt.\n";
  const std::string_view argument = count == 2 ? arguments[1] : "";
  if (argument == "--help" || argument == "-h") {
    fmt::print("{}", usage);
    return 0;
  }
  if (argument == "--version") {
    fmt::print("metroidvania-route {}\n", reprise::Program{}.version);
    return 0;
  }
  if (argument.empty() || argument.starts_with('-')) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  try {
    return metroidvania::find_route(arguments[1]);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
