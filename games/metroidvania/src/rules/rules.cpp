#include "rules/rules.hpp"

#include <reprise/action.hpp>
#include <reprise/camera/director.hpp>
#include <reprise/import.hpp>

#include "rules/combat/presses.hpp"
#include "rules/combat/shots.hpp"
#include "rules/enemies/brains.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"
#include "rules/world/encounters.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/survey.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

constexpr char movement_json[] =
#include "movement_tuning.inc"
    ;
constexpr char combat_json[] =
#include "combat_tuning.inc"
    ;
constexpr char grapple_json[] =
#include "grapple_tuning.inc"
    ;
constexpr char run_json[] =
#include "run_tuning.inc"
    ;
constexpr char enemies_json[] =
#include "enemies_tuning.inc"
    ;

void classify_stage(World& world, const Input& input, Gallery& gallery, Reader<Crushed> crushes) {
  with_hero(world, [&](Hero& hero) {
    read_requests(hero.requests, input);
    if (gallery.on) {
      browse_gallery(gallery, hero.requests);
      refuse_presses(world, hero.requests);
      hero.requests = {};
    }
    mind_fates(hero, crushes);
    use_doors(hero);
    use_exits(hero);
    classify_contacts(hero);
  });
}

void support_stage(World& world, Query<Transform, Shuttle> platforms) {
  move_platforms(platforms);
  with_hero(world, work_mechanisms);
}

void motion_stage(World& world) {
  with_hero(world, [](Hero& hero) {
    advance_lane(hero);
    if (arrive(hero)) return refuse_presses(hero.world, hero.requests);
    drive_motor(hero);
    take_presses(hero);
  });
}

void grapple_stage(World& world) { with_hero(world, work_tether); }

void combat_stage(World& world) {
  bear_pressure(world);
  with_hero(world, work_ability);
  fly_shots(world);
}

void enemy_stage(World& world, Reader<Crushed> crushes) {
  collide_enemies(world);
  think(world);
  clear_defeated(world, crushes);
  run_spawners(world);
  run_encounters(world);
}

/// What follows from where the step has left the hero, and what the player is shown of that.
void publish(World& world) {
  blink_anchors(world);
  with_hero(world, [&](Hero& hero) {
    touch_fixtures(hero);
    survey(hero);
    preview_target(hero);
    const CharacterMove2D& move = world.get<const CommandedMotion>(hero.entity).result;
    world.get<CameraSubject>(hero.entity) = {move.wall != 0 ? 0 : hero.motor.velocity.x, hero.body.facing,
                                             move.grounded};
  });
}

}  // namespace

void Rules::install(Game& game) {
  game.use(actions(), Timing{}, Import{}, Physics2D{.gravity = Vec2(0), .substeps = 1}, Controllers{});
  const bool in_gym = game.settings<Settings>().gym != Gym::none;
  if (!in_gym) add_content(game);
  game.tuning<MovementTuning>(movement_json);
  game.tuning<CombatTuning>(combat_json);
  game.tuning<GrappleTuning>(grapple_json);
  game.tuning<EnemyTuning>(enemies_json);
  game.tuning<RunTuning>(run_json);
  in_gym ? game.scene(open_gym) : game.scene(open_world);
  add_flow(game);

  // Platforms settle their move before any body does, and every body's one command is carried out at the commit.
  game.system("classify", Stage::fixed, classify_stage);
  game.system("support", Stage::fixed, support_stage).after("classify");
  game.system("motion", Stage::fixed, motion_stage).after("support");
  game.system("grapple", Stage::fixed, grapple_stage).after("motion");
  game.system("combat", Stage::fixed, combat_stage).after("grapple");
  game.system("enemy", Stage::fixed, enemy_stage).after("combat").before("controllers.commit");
  game.system("publish", Stage::fixed, publish).after("controllers.ride").before("transforms");
}

}  // namespace metroidvania
