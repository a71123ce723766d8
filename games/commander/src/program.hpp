#pragma once

#include <reprise/app/program.hpp>

#include "bot/bot.hpp"
#include "look/look.hpp"
#include "look/posters.hpp"
#include "rules/mission/mission.hpp"
#include "rules/rules.hpp"

namespace commander {

inline Program program() {
  return {.name = "commander",
          .title = "Heron Ford",
          .space = Space::world3d,
          .steps_per_second = steps_per_second,
          .define =
              [](Game& game) {
                add_rules(game);
                add_look(game);
              },
          .bot = mission_bot(),
          .outcome =
              [](const World& world) {
                const Phase phase = world.resource<Mission>().phase;
                return phase == Phase::won ? Outcome::won : phase == Phase::lost ? Outcome::lost : Outcome::none;
              },
          .posters = posters()};
}

}  // namespace commander
