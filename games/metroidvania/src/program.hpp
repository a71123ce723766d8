#pragma once

#include <reprise/app/program.hpp>

#include "bot/route.hpp"
#include "look/look.hpp"
#include "look/posters.hpp"
#include "rules/rules.hpp"
#include "rules/world/progression.hpp"

namespace metroidvania {

inline Program program() {
  return {.name = "metroidvania",
          .title = "Dead Air",
          .rules_version = Rules::version,
          .space = Space::pixels2d,
          .steps_per_second = steps_per_second,
          .define = [](Game& game) { game.use(Rules{}, Look{}); },
          .bot = route_bot(),
          .outcome =
              [](const World& world) {
                return progression_of(world).reached.contains(Milestone::signal_restored) ? Outcome::won
                                                                                          : Outcome::none;
              },
          .posters = posters()};
}

}  // namespace metroidvania
