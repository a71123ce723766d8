#include "rules/run/run.hpp"

#include "rules/actions.hpp"
#include "rules/edges/edges.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"

namespace dungeon {
namespace {

void enter_phase(World& world, Run& run, Phase phase) {
  run.phase = phase;
  world.emit(PhaseChanged{phase});
}

void finish(World& world, Run& run, Phase ending) {
  Records& records = world.resource<Records>();
  const bool won = ending == Phase::won;
  ++records.runs;
  records.wins += won ? 1 : 0;
  run.quickest = won && (records.fewest_steps == 0 || run.steps < records.fewest_steps);
  run.deadliest = run.kills > records.most_kills;
  if (run.quickest) records.fewest_steps = run.steps;
  if (run.deadliest) records.most_kills = run.kills;
  enter_phase(world, run, ending);
}

}  // namespace

void lay_floor(World& world) {
  world.each<InRoom>([&](Entity entity) { world.despawn(entity); });
  world.each<With<Hero>>([&](Entity entity) { world.despawn(entity); });
  Floor& floor = world.set_resource(generate_floor(world.resource<const FloorTuning>(), world.random("floor")));
  floor.here().visited = true;
  floor.here().cleared = true;
}

void start_run(World& world, Run& run, const Input& input) {
  const auto chosen = [&](Name button, bool offered) {
    answer_taps(world, input, button, offered);
    return offered && anyone_pressed(input, button);
  };
  const bool ended = run.phase == Phase::won || run.phase == Phase::lost;
  const bool starts = chosen("start", run.phase == Phase::title);
  const bool restarts = chosen("restart", ended);
  const bool leaves = chosen("to_title", ended && !restarts);
  if (restarts || leaves) {
    run = {.restarts = run.restarts + 1};
    lay_floor(world);
  }
  if (leaves) enter_phase(world, run, Phase::title);
  if (!starts && !restarts) return;
  spawn_hero(world, 0, room_inside.center());
  enter_phase(world, run, Phase::playing);
}

void give_up(World& world, Run& run, Reader<GiveUp> choices) {
  if (choices.empty() || run.phase != Phase::playing) return;
  // Or the enemies would go on wounding them behind the ending.
  world.each<With<Hero>>([&](Entity hero, Health& health) {
    health.points = 0;
    world.add(hero, Fallen{});
  });
  finish(world, run, Phase::lost);
}

void end_run(World& world, Run& run, const Floor& floor, Reader<EnemyDied> deaths) {
  if (run.phase != Phase::playing) return;
  ++run.steps;
  run.kills += deaths.size();
  if (floor.here().kind == RoomKind::boss && floor.here().cleared) {
    finish(world, run, Phase::won);
  } else if (!anyone_stands(world)) {
    finish(world, run, Phase::lost);
  }
}

}  // namespace dungeon
