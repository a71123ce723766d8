#include "play.hpp"

#include "rules/enemies/spawns.hpp"

namespace dungeon::test {

Play::Play(u64 seed, std::vector<Setting> settings)
    : game({.seed = seed, .space = Space::pixels2d, .settings = std::move(settings)}), bot_random(seed) {
  game.use(Rules{});
  game.settings<Settings>();
}

Play Play::started(u64 seed) {
  Play play(seed);
  play.tap("start");
  return play;
}

Play Play::entering(RoomKind kind, u64 seed) {
  Play play = started(seed);
  Floor& floor = play.floor();
  for (int from = 0; from < floor.rooms.size(); ++from) {
    for (const Side side : sides) {
      const int to = floor.rooms[from].beyond(side);
      if (to < from || floor.rooms[to].kind != kind) continue;
      floor.current = from;
      floor.here().cleared = floor.here().visited = true;
      play.walk_through(side);
      return play;
    }
  }
  ADD_FAILURE() << "Seed " << seed << " has no such room";
  return play;
}

Entity Play::enemy(EnemyKind kind, Vec2 place) {
  floor().here().cleared = false;
  const Entity made = spawn_enemy(world(), kind, place);
  world().get<Enemy>(made).waking = 0;
  return made;
}

Entity Play::dummy(Vec2 place) {
  const Entity made = enemy(EnemyKind::normal, place);
  world().get<Enemy>(made).waking = 1'000'000;
  world().add(made, Health{100, 100});
  return made;
}

void Play::tap(Name button) {
  controls().tap(button);
  step(2);
}

int Play::until(const std::function<bool()>& done, int limit) {
  int steps = 0;
  for (; steps < limit && !done(); ++steps) step();
  EXPECT_TRUE(done()) << "It didn't happen in " << limit << " steps";
  return steps;
}

void Play::walk_through(Side side) {
  const int from = floor().current;
  put(hero(), doorstep(side));
  controls().set_axis("move", heading_of(side));
  until([&] { return floor().current != from; }, 60);
  controls().release_all();
}

void Play::bot_step() {
  bot(world(), controls(), bot_random);
  step();
}

void Play::bot_until(const std::function<bool()>& done) {
  for (int steps = 0; steps < 5 * 60 * 60; ++steps) {
    if (done()) return;
    bot_step();
  }
  ADD_FAILURE() << "The bot didn't get there on seed " << game.options().seed;
}

}  // namespace dungeon::test
