#pragma once

#include "bot/bot.hpp"
#include "look/look.hpp"
#include "look/posters.hpp"
#include "rules/room/tuning.hpp"
#include "rules/rules.hpp"

namespace dungeon {

inline Program program() {
  return {.name = "dungeon",
          .title = "Cinder Keep",
          .rules_version = Rules::version,
          .space = Space::pixels2d,
          .size = IVec2(screen_size),
          .define =
              [](Game& game) {
                game.use(Rules{}, Look{});
                game.settings<Settings>();
              },
          .bot = Player(),
          .outcome = outcome_of,
          .posters = posters()};
}

}  // namespace dungeon
