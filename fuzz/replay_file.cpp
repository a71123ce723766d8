// A replay's body, under a seal that matches. One that opens is played to its end.

#include <reprise/input.hpp>
#include <reprise/replay.hpp>

#include "everything.hpp"
#include "fuzz.hpp"
#include "replay/format.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

struct Rules {
  int level = 1;
  String<7> name;
};
struct Tally {
  Vec2 place{0};
  u64 orders = 0;
};

void tally(const Input& input, Reader<Everything> orders, Tally& total) {
  total.place += input.axis("move", 1) + input.pointer("aim").motion * static_cast<float>(input.presses("aim"));
  for (const Everything& order : orders) total.orders ^= hash_of(order);
}

Game make_game(GameOptions options) {
  options.on_error = [](const std::string&) {};
  Game game(std::move(options));
  game.use(Actions{{Action::axis2d("move", {}), Action::pointer("aim")}, 2});
  game.settings<Rules>();
  game.system("tally", Stage::fixed, tally);
  return game;
}

Bytes valid_body() {
  Game game = make_game({.settings = {{"level", "3"}, {"name", "Ada"}}});
  Recorder recorder({"fuzz", "1"}, game.start());
  game.service<Controls>().tap("aim");
  game.service<Controls>().set_axis("move", {1, -1}, 1);
  game.send(Everything{});
  for (Record record; game.ticks() < 4; game.tick(record)) {
    game.gather(record);
    recorder.add_tick(record);
  }
  recorder.add_hash(game);
  return {recorder.bytes().begin() + detail::replay_body_offset, recorder.bytes().end()};
}

Bytes sealed(ByteSpan body) {
  const detail::Seal seal{static_cast<u32>(body.size()), detail::extend_checksum(detail::empty_checksum, body)};
  Bytes file(detail::replay_signature.begin(), detail::replay_signature.end());
  ByteWriter writer(file);
  writer.raw(&Replay::version, sizeof Replay::version);
  writer.raw(&seal, sizeof seal);
  writer.raw(body.data(), body.size());
  return file;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  static const Bytes valid = valid_body();
  return mutate_from(valid, data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  try {
    const Replay replay(sealed({data, size}));
    Game game = make_game(replay.starting());
    Playback playback(replay, game);
    std::ignore = replay.changes({"fuzz", "1"}, game);
    playback.run_to_end();
    require(playback.divergence() || game.ticks() == replay.ticks(), "a replay plays to its end or diverges");
  } catch (const BadInput&) {
    // Any other error would reach a player as a fault of the game's, with the wrong exit code.
    return 0;
  }
  return 0;
}
