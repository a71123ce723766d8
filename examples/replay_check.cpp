// Plays a game from code, records it, and checks that the replay ends in the same state.

#include <reprise/core.hpp>
#include <reprise/input.hpp>
#include <reprise/replay.hpp>

using namespace reprise;

struct Dice {
  int total = 0;
};

Game make_game(const GameOptions& options) {
  Game game(options);
  game.use(Actions{{Action::button("roll", {.keys = "Space"})}});
  game.system("roll", Stage::fixed, [](World& world, const Input& input) {
    if (input.pressed("roll")) world.resource<Dice>().total += world.random("dice").whole(1, 6);
  });
  return game;
}

int main() {
  Game game = make_game({.seed = 7});
  game.service<Controls>().tap("roll");
  game.service<Controls>().tap("roll");

  Recorder recorder({.name = "dice", .version = "1.0"}, game.start());
  for (Record record; game.ticks() < 100;) {
    game.gather(record);
    recorder.add_tick(record);
    game.tick(record);
    recorder.after_tick(game);
  }
  recorder.add_hash(game);

  const Replay replay(recorder.bytes());
  Game again = make_game(replay.starting());
  Playback playback(replay, again);
  playback.run_to_end();
  if (playback.divergence()) fmt::print("{}\n", playback.divergence()->message());

  fmt::print("Rolled {}, in a replay of {} bytes.\n", again.world().resource<Dice>().total, recorder.bytes().size());
  return again.hash() == game.hash() ? 0 : 1;
}
