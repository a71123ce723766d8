#include "rules/rules.hpp"

#include <reprise/action.hpp>
#include <reprise/import.hpp>
#include <reprise/input.hpp>
#include <reprise/save.hpp>

#include "rules/birds/birds.hpp"
#include "rules/damage/damage.hpp"
#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

Actions actions() {
  const Binding in_menus{.in_controls_list = false, .remappable = false};
  return {.map = {Action::pointer("drag", {.mouse = "left", .remappable = false}),
                  Action::axis2d("aim", {.keys = "arrows wasd", .pad = "left dpad"}),
                  Action::button("fire", {.keys = "Space", .pad = "A RT", .label = "Launch, or trick"}),
                  Action::button("retry", {.keys = "R", .pad = "Y"}), Action::button("mute", {.keys = "M"}),
                  Action::button("pause", {.keys = "Escape P", .pad = "START", .touch = OnTouch::corner_button}),
                  // The menus' buttons tap these, so that the bot and the explorer can do the same.
                  Action::button("onward", in_menus), Action::button("leave", in_menus)}};
}

void hear_mute(World& world, const Input& input) {
  if (input.pressed("mute")) world.post(MuteToggled{}, Delivery::confirmed);
}

}  // namespace

void Rules::install(Game& game) {
  game.use(actions(), Timing{}, Import{}, Save<Progress>{},
           Physics2D{.gravity = Vec2(0, -gravity), .substeps = substeps});
  game.settings<Settings>();
  for (int level = 0; level <= level_count; ++level) {
    assets_of(game).add(map_name(level), {.type = "tiled", .path = map_name(level) + ".tmx", .for_rules = true});
  }
  game.scene(open_game);

  game.system("hear_mute", Stage::fixed, hear_mute).every_tick();
  game.system("mind_the_hand", Stage::fixed, mind_the_hand).every_tick();
  game.system("follow_menus", Stage::fixed, follow_menus).before("use_tricks");
  game.system("use_tricks", Stage::fixed, use_tricks).before("work_sling");
  game.system("work_sling", Stage::fixed, work_sling).before("ready_rams");
  game.system("ready_rams", Stage::fixed, ready_rams).before("physics2d");
  game.system("take_knocks", Stage::fixed, take_knocks).after("physics2d");
  game.system("burn_fuses", Stage::fixed, burn_fuses).after("take_knocks");
  game.system("clear_wreckage", Stage::fixed, clear_wreckage).after("burn_fuses");
  game.system("judge_round", Stage::fixed, judge_round).after("clear_wreckage");
}

Outcome outcome_of(const World& world) {
  const Phase phase = world.resource<Round>().phase;
  if (phase == (world.resource<Settings>().level > 0 ? Phase::won : Phase::ending)) return Outcome::won;
  return phase == Phase::lost ? Outcome::lost : Outcome::none;
}

}  // namespace slingshot
