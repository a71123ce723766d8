#include "rules/rules.hpp"

#include <reprise/action.hpp>
#include <reprise/save.hpp>

#include "rules/actions.hpp"
#include "rules/boss/boss.hpp"
#include "rules/edges/edges.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/impact/impact.hpp"
#include "rules/party/party.hpp"
#include "rules/pause/pause.hpp"
#include "rules/room/room.hpp"
#include "rules/run/run.hpp"
#include "rules/treasure/treasure.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {
namespace {

constexpr char hero_json[] =
#include "hero_tuning.inc"
    ;
constexpr char pistol_json[] =
#include "pistol_tuning.inc"
    ;
constexpr char knife_json[] =
#include "knife_tuning.inc"
    ;

}  // namespace

void Rules::install(Game& game) {
  game.use(actions(), Timing{.pause_action = "pause"}, Save<Records>{});
  game.tuning<HeroTuning>(hero_json);
  game.tuning<PistolTuning>(pistol_json);
  game.tuning<KnifeTuning>(knife_json);
  game.scene(lay_floor);

  game.system("give_up", Stage::fixed, give_up).every_tick();
  game.system("mind_pause", Stage::fixed, mind_pause).every_tick().after("action.pause_button");

  // A step, in order. Heroes strike before enemies do, so a blow that lands in time saves them.
  game.system("start_run", Stage::fixed, start_run);
  game.system("seat_partner", Stage::fixed, seat_partner);
  game.system("read_intents", Stage::fixed, read_intents);
  game.system("recover_heroes", Stage::fixed, recover_heroes);
  game.system("recover_enemies", Stage::fixed, recover_enemies);
  game.system("walk", Stage::fixed, walk);
  game.system("attack", Stage::fixed, attack);
  game.system("answer_heroes", Stage::fixed, answer_heroes);
  game.system("cut", Stage::fixed, cut);
  game.system("fly_shots", Stage::fixed, fly_shots);
  game.system("knock_back", Stage::fixed, knock_back);
  game.system("direct_boss", Stage::fixed, direct_boss);
  game.system("fly_embers", Stage::fixed, fly_embers);
  game.system("chase", Stage::fixed, chase);
  game.system("touch", Stage::fixed, touch);
  game.system("open_chest", Stage::fixed, open_chest);
  game.system("clear_room", Stage::fixed, clear_room);
  game.system("revive_heroes", Stage::fixed, revive_heroes);
  game.system("use_doors", Stage::fixed, use_doors);
  game.system("end_run", Stage::fixed, end_run);
  game.system("weigh_blows", Stage::fixed, weigh_blows);
  game.system("finish_resuming", Stage::fixed, finish_resuming);
}

Outcome outcome_of(const World& world) {
  const Phase phase = world.resource<Run>().phase;
  if (phase == Phase::won) return Outcome::won;
  return phase == Phase::lost ? Outcome::lost : Outcome::none;
}

}  // namespace dungeon
