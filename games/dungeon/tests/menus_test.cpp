#include <reprise/replay.hpp>
#include <reprise/ui.hpp>

#include "play.hpp"
#include "program.hpp"

namespace dungeon::test {
namespace {

/// A game that is recorded while it is played with keys, or by the bot.
struct Taping {
  void frame() {
    const auto gather = [&](Record& record) {
      game.gather(record);
      recorder.add_tick(record);
      return true;
    };
    game.frame(1. / 60, {gather, [&] { recorder.after_tick(game); }, false});
    held_ticks += game.world().time().scale == 0 && !is_paused(game.world()) ? 1 : 0;
  }
  void press(std::string_view key) {
    for (const bool down : {true, false}) game.service<Devices>().handle(KeyEvent{key_named(key), down});
    for (int tick = 0; tick < 20; ++tick) frame();
  }
  void choose(std::string_view control) {
    for (int wait = 0; wait < 300 && !views_of(game).focus(control); ++wait) frame();
    ASSERT_TRUE(views_of(game).focus(control)) << control;
    press("Enter");
  }
  [[nodiscard]] Phase phase() const { return game.world().resource<Run>().phase; }

  Game game = make_game(program(), {.seed = 3});
  Recorder recorder{{.name = "dungeon"}, game.start()};
  int held_ticks = 0;
};

TEST(Menus, ARecordingThroughThemWithHitStopReplaysToTheSameHashAt30And144) {
  Taping taping;
  taping.choose("Records");
  taping.choose("Back");
  taping.choose("Play");
  taping.press("Escape");
  taping.choose("Settings");
  taping.choose("Mute");
  taping.choose("Back");
  taping.choose("Resume");
  Player bot;
  Random random(1);
  while (taping.phase() == Phase::playing && taping.game.ticks() < 20'000) {
    bot(taping.game.world(), taping.game.service<Controls>(), random);
    taping.frame();
  }
  taping.choose("Play again");
  taping.press("Escape");
  taping.choose("Give up");
  taping.choose("Give up");
  taping.choose("Back to title");
  taping.recorder.add_hash(taping.game);
  ASSERT_EQ(taping.phase(), Phase::title);
  ASSERT_EQ(taping.game.world().resource<Records>().runs, 2);
  ASSERT_GT(taping.held_ticks, 100);

  const Replay replay(taping.recorder.bytes());
  for (const double fps : {30, 144}) {
    Game game = make_game(program(), {.seed = 3});
    Playback playback(replay, game);
    bool going = true;
    while (going)
      game.frame(1 / fps,
                 {.before_tick = [&](Record& record) { return going = playback.next(record); }, .draw = false});
    EXPECT_FALSE(playback.divergence()) << fps;
    EXPECT_EQ(game.ticks(), taping.game.ticks()) << fps;
    EXPECT_EQ(game.hash(), taping.game.hash()) << fps;
  }
}

}  // namespace
}  // namespace dungeon::test
