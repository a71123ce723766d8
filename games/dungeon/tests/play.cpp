#include "play.hpp"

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
  play.walk_through(go_next_to(play.world(), kind));
  return play;
}

void Play::step(int steps) {
  for (int left = steps; left > 0;) {
    const u64 before = world().time().step;
    game.step();
    if (world().time().step != before || is_paused(world())) --left;
  }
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
