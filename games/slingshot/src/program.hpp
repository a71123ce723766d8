#pragma once

#include "bot/bot.hpp"
#include "look/look.hpp"
#include "rules/rules.hpp"

namespace slingshot {

inline Program program() {
  return {.name = "slingshot",
          .title = "Puffin Point",
          .rules_version = Rules::version,
          .steps_per_second = steps_per_second,
          .define = [](Game& game) { game.use(Rules{}, Look{}); },
          .bot = Player(),
          .outcome = outcome_of,
          .posters = posters()};
}

}  // namespace slingshot
