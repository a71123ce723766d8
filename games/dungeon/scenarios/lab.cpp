#include "lab.hpp"

#include "program.hpp"
#include "staging.hpp"

namespace dungeon {

Lab make_lab() {
  Lab lab{.program = program(),
          .folder = DUNGEON_FOLDER,
          .probes = {field_probe<Transform, With<Hero>>("hero.x", "position.x"),
                     field_probe<Transform, With<Hero>>("hero.y", "position.y"),
                     field_probe<Health, With<Hero>>("hero.health", "points"),
                     resource_probe<Floor>("room", "current"),
                     {"doors_open", [](const World& world) { return world.resource<Floor>().here().cleared; }},
                     {"heroes", [](const World& world) { return world.query<const Hero>().count(); }},
                     {"enemies", [](const World& world) { return world.query<const Enemy>().count(); }}},
          .playtest = playtest(),
          .inspection = inspection()};
  for (const auto& group : {movement_scenarios(), combat_scenarios(), room_scenarios(), button_scenarios(),
                            menu_scenarios(), party_scenarios(), soak_scenarios()}) {
    lab.scenarios.insert(lab.scenarios.end(), group.begin(), group.end());
  }
  return lab;
}

}  // namespace dungeon
