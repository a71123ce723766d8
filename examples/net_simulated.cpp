// Three players in a simulated room, with no Flow. The host's poison goes on hurting a hero while the host changes.

#include <reprise/simulate.hpp>

using namespace reprise;

struct Hero {};
struct Health {
  float points = 100;
};
void describe(Schema<Health>& schema) {
  schema.owner(Owner::host).send_rate(10);
  schema.field(&Health::points).range(0, 100).step(0.1);
}

void walk(World& world, const Time& time) {
  world.each<With<Hero>>([&](Entity hero, Transform& place) {
    if (owns(world, hero)) place.move({time.dt, 0});
  });
}

void poison(Query<Health> heroes, const Time& time) {
  heroes.each([&](Health& health) { health.points = approach(health.points, 0, 5 * time.dt); });
}

void define(Game& game) {
  game.use(Net{.room = {.kind = RoomKind::friends}});
  replicate<Hero, Health>(game);
  game.scene([](World& world) { world.spawn(Hero{}, Health{}, Transform{}, Networked{.owner = Networked::me}); });
  game.system("walk", Stage::fixed, walk);
  game.system("poison", Stage::fixed, on_host(poison));
}

int main() {
  const Chaos long_drop{"long-drop", [](Simulation& run) {
                          run.drop(run.host(), 4);
                          return true;
                        }};
  Simulation run({.name = "poison", .define = define},
                 {.humans = 3, .seconds = 10, .latency = {20, 80}, .chaos = {long_drop, chaos_named("late-joiner")}});
  const SimulationReport report = run.finish();
  run.world(0).each([](const Networked& mark, const Health& health) {
    fmt::print("Player {}: {:.1f}\n", mark.owner, health.points);
  });
  return report.agree && report.errors.empty() && report.fired.size() == 2 ? 0 : 1;
}
