#include <cstdio>
#include <string_view>

#include <reprise/app/program.hpp>

#include "hero.hpp"
#include "robots.hpp"
#include "tileset.hpp"
#include "ward.hpp"

int main(int count, char** arguments) {
  using namespace metroidvania::art;
  constexpr std::string_view usage =
      "Usage: metroidvania-art DIR\nWrites the game's pictures and sheets into that folder.\n";
  const std::string_view argument = count == 2 ? arguments[1] : "";
  if (argument == "--help" || argument == "-h") {
    fmt::print("{}", usage);
    return 0;
  }
  if (argument == "--version") {
    fmt::print("metroidvania-art {}\n", reprise::Program{}.version);
    return 0;
  }
  if (argument.empty() || argument.starts_with('-')) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  try {
    const std::filesystem::path folder = arguments[1];
    std::filesystem::create_directories(folder);
    SheetWriter hero("hero");
    add_hero_moves(hero);
    add_hero_blade(hero);
    add_hero_tools(hero);
    hero.write(folder, 1024);
    write_robots(folder);
    write_tiles(folder);
    write_tilesets(folder / "tilesets");
    write_devices(folder);
    write_props(folder);
    write_flood_props(folder);
    write_spire_props(folder);
    write_hangings(folder);
    write_people(folder);
    write_pickups(folder);
    write_works(folder);
    write_skyline(folder);
    write_flood_backdrop(folder);
    write_spire_backdrop(folder);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
