#include "replay/recorded.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

/// A replay, played to its end by some edition of the game.
struct Replayed {
  explicit Replayed(const Recorded& run, const Edition& edition = {}, const GameOptions& options = {})
      : replay(run.recorder.bytes()), game(make_walker(replay.starting(options), edition)), playback(replay, game) {
    playback.run_to_end();
  }

  [[nodiscard]] std::vector<std::string> changes(const GameIdentity& identity = walker_identity) const {
    return replay.changes(identity, game);
  }

  Replay replay;
  Game game;
  Playback playback;
};

TEST(Playback, GivesBackTheSeedSettingsRecordsAndHash) {
  const Recorded run(500, {.seed = ~0ULL, .settings = {{"level", "3"}}});
  ASSERT_GT(std::ranges::count_if(run.records, [](const Record& each) { return !each.commands.empty(); }), 1);
  const Replay replay(run.recorder.bytes());
  EXPECT_THAT(replay.info().game, testing::FieldsAre("walker", "1.0", 1));
  EXPECT_EQ(replay.ticks(), 500u);

  Game game = make_walker(replay.starting());
  Playback playback(replay, game);
  std::vector<Record> records;
  for (Record record; playback.next(record); game.tick(record)) records.push_back(record);
  EXPECT_TRUE(records == run.records);
  EXPECT_FALSE(playback.divergence());
  EXPECT_EQ(game.hash(), run.game.hash());
  EXPECT_EQ(game.world().resource<Rules>().level, 3);
  EXPECT_THAT(replay.changes(walker_identity, game), ElementsAre());
}

TEST(Playback, EndsOnTheSameHashAtAnyFrameRate) {
  const Recorded run(130);
  const Replay replay(run.recorder.bytes());
  for (const double fps : {7, 30, 144}) {
    Game game = make_walker(replay.starting());
    Playback playback(replay, game);
    const FrameHooks hooks{.before_tick = [&](Record& record) { return playback.next(record); }};
    for (int frame = 0; frame < 400; ++frame) game.frame(1 / fps, hooks);
    EXPECT_EQ(game.hash(), run.game.hash()) << fps;
  }
}

TEST(Playback, DivergenceNamesTheStepAndStopsThere) {
  const Recorded run(200);
  const Replayed middle(run, {.slip_at = 70});
  ASSERT_TRUE(middle.playback.divergence());
  EXPECT_THAT(middle.playback.divergence()->message(), mentions("diverges at step 120", "matched it at step 60"));
  EXPECT_EQ(middle.game.ticks(), 120u);
  EXPECT_THAT(Replayed(run, {.slip_at = 1}).playback.divergence().value(), testing::FieldsAre(60, 0));
  EXPECT_THAT(Replayed(run, {.slip_at = 200}).playback.divergence().value(), testing::FieldsAre(200, 180));
}

TEST(Playback, AGameThatStartsDifferentlyDivergesAtOnce) {
  const Replay replay(Recorded(100).recorder.bytes());
  Game game = make_walker({.settings = {{"level", "2"}}});
  Playback playback(replay, game);
  playback.run_to_end();
  EXPECT_THAT(playback.divergence().value().message(), mentions("step 0", "doesn't start as it did"));
}

TEST(Playback, FindsChannelsByNameAfterActionsAreAddedOrReordered) {
  const Recorded run(200);
  const Replayed later(
      run, {.actions = {{Action::pointer("aim"), Action::axis2d("move", {}), Action::button("jump", {})}, 2}});
  EXPECT_FALSE(later.playback.divergence());
  EXPECT_EQ(later.game.hash(), run.game.hash());
  EXPECT_THAT(later.changes(), ElementsAre());
}

TEST(Playback, AnOldReplayOpensAndSaysWhatHasChanged) {
  Edition first;
  first.actions.map.push_back(Action::button("dance", {}));
  const Recorded run(10, {}, first);
  const Replayed later(run, {.map = "#..#"}, {.steps_per_second = 30});
  EXPECT_THAT(later.changes({"walker", "2.0", 4}),
              ElementsAre(mentions("rules have changed", "1.0 (rules 1)", "2.0 (rules 4)"),
                          mentions("60 steps a second", "now takes 30"), mentions("asset 'map'", "has changed"),
                          mentions("no longer has the input 'seat0.dance'")));
  EXPECT_THAT(Replayed(run, first).changes({"walker", "1.1", 1}), ElementsAre());
  EXPECT_THAT(Replayed(Recorded(1, {}, {.map_for_rules = false})).changes(), ElementsAre(mentions("'map'", "is new")));
}

TEST(Playback, SoundsPlayButNothingIsSaved) {
  int chimes = 0, saves = 0;
  const auto listen = [&](Game& game) {
    chimes = saves = 0;
    game.on([&](const Chime&) { ++chimes; });
    game.on([&](const Save&) { ++saves; });
  };
  Recorded run(0);
  listen(run.game);
  while (saves < 3) run.tick();
  const Replay replay(run.recorder.bytes());
  Game game = make_walker(replay.starting());
  listen(game);
  Playback(replay, game).run_to_end();
  EXPECT_EQ(chimes, 3);
  EXPECT_EQ(saves, 0);
}

TEST(Playback, MistakesSayTheFix) {
  Recorded run(5);
  const Replay replay(run.recorder.bytes());
  EXPECT_THAT([&] { return Playback(replay, run.game); }, refuses_with("Replay::starting()"));
  EXPECT_THAT([&] { return Recorder(walker_identity, run.game); }, refuses_with("straight after start()"));
  EXPECT_THAT([&] { return Recorder(walker_identity, make_walker()); }, refuses_with("start()"));
  run.tick();
  run.game.step();
  EXPECT_THAT([&] { run.recorder.add_hash(run.game); }, refuses_with("Pass every record to add_tick"));
  EXPECT_THAT([&] { run.recorder.add_tick({.commands = std::vector<Command>(65'537)}); }, refuses_with("Send fewer"));
  EXPECT_EQ(Replay(run.recorder.bytes()).ticks(), 6u);
}

}  // namespace
}  // namespace reprise::test
