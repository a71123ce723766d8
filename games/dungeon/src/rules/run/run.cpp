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

}  // namespace

void lay_floor(World& world) {
  world.each<InRoom>([&](Entity entity) { world.despawn(entity); });
  world.each<With<Hero>>([&](Entity entity) { world.despawn(entity); });
  Floor& floor = world.set_resource(generate_floor(world.resource<const FloorTuning>(), world.random("floor")));
  floor.here().visited = true;
  floor.here().cleared = true;
}

void start_run(World& world, Run& run, const Input& input) {
  answer_taps(world, input, "start", run.phase == Phase::title);
  answer_taps(world, input, "restart", run.phase == Phase::won || run.phase == Phase::lost);
  if (run.phase == Phase::playing || !anyone_pressed(input, run.phase == Phase::title ? "start" : "restart")) return;
  if (run.phase != Phase::title) {
    run = {.restarts = run.restarts + 1};
    lay_floor(world);
  }
  for (int seat = 0; seat < input.seats(); ++seat) {
    if (input.joined(seat)) spawn_hero(world, seat, room_inside.center());
  }
  enter_phase(world, run, Phase::playing);
}

void end_run(World& world, Run& run, const Floor& floor, Reader<EnemyDied> deaths) {
  if (run.phase != Phase::playing) return;
  ++run.steps;
  run.kills += deaths.size();
  if (floor.here().kind == RoomKind::boss && floor.here().cleared) {
    enter_phase(world, run, Phase::won);
  } else if (world.query<With<Hero>, Without<Fallen>>().empty()) {
    enter_phase(world, run, Phase::lost);
  }
}

}  // namespace dungeon
