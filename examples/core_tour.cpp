// The core with no window: components, systems, events, effects, and going back in time.

#include <reprise/core.hpp>

using namespace reprise;

struct Health {
  float hp = 100;
  Entity last_hit_by;
};
void describe(Schema<Health>& schema) { schema.field(&Health::hp).range(0, 100).step(0.1).replicated(); }

struct Stunned {};
struct Score {
  int points = 0;
};
struct Hit {
  Entity target;
  float amount = 0;
};
struct Cheer {};

auto goblin(Vec2 place) { return Prefab(Transform::at(place), Health{.hp = 30}); }

void set_up(World& world) {
  const Entity chief = world.spawn(goblin({0, 0}), Health{.hp = 80}, Label{"chief"});
  world.spawn(goblin({1, 0}), Stunned{}, ChildOf{chief});
}

void regenerate(Query<Health, Without<Stunned>> units, const Time& time) {
  units.each([&](Health& health) { health.hp = approach(health.hp, 100, 2 * time.dt); });
}

void rain_arrows(World& world) {
  world.each<With<Health>>([&](Entity unit) {
    if (world.random("arrows").chance(0.02f)) world.emit(Hit{unit, 25});
  });
}

void damage(Reader<Hit> hits, World& world, Score& score) {
  for (const Hit hit : hits) {
    if (!world.alive(hit.target)) continue;
    Health& health = world.get<Health>(hit.target);
    health.hp -= hit.amount;
    if (health.hp > 0) continue;
    world.despawn(hit.target);
    world.post(Cheer{});
    ++score.points;
  }
}

struct Battle {
  static constexpr auto name = "battle";

  void install(Game& game) const {
    game.scene(set_up);
    game.system("regenerate", Stage::fixed, regenerate).after("damage");
    game.system("arrows", Stage::fixed, rain_arrows);
    game.system("damage", Stage::fixed, damage);
  }
};

int main() {
  Game game({.seed = 7});
  game.use(Battle{});
  game.on([](const Cheer&) { fmt::print("Hurrah!\n"); });
  game.run(1);

  const Snapshot earlier = game.snapshot();
  Game future = game.fork();
  future.run(10);
  game.run(10);
  const bool same = game.hash() == future.hash();
  game.restore(earlier);
  for (const Difference& each : game.differences(future, 5)) {
    fmt::print("{}: {} and {}\n", each.path, each.left, each.right);
  }
  return same ? 0 : 1;
}
