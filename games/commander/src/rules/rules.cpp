#include "rules/rules.hpp"

#include <reprise/action.hpp>

namespace commander {

void add_rules(Game& game) {
  game.settings<Options>();
  game.use(Timing{});
  for (const auto add : {add_requests, add_mission, add_acts, add_targeting, add_arms, add_motor, add_engagement,
                         add_army, add_bodies, add_weapon_trace, add_lens, add_poses, add_answers}) {
    add(game);
  }
}

}  // namespace commander
