#include <reprise/replay.hpp>

#include "kept.hpp"
#include "save/rules.hpp"

namespace reprise::test {
namespace {

/// Its rules read the profile, and save and load.
Game busy_game(std::shared_ptr<Storage> storage, GameOptions options = {}, const Save<Profile>& profile = {}) {
  Game game = kept_game(std::move(storage), profile, std::move(options));
  game.system("play", Stage::fixed,
              [](Profile& own, Progress& progress, Saves saves, Reader<SlotLoaded> loaded, const Time& time) {
                progress.floor += static_cast<int>(own.wins);
                own.wins += loaded.size();
                if (time.tick == 10) saves.load("old");
                if (time.tick == 20) saves.save("new");
                if (time.tick == 30) saves.load("new");
              });
  return game;
}

Shelf used_shelf(u32 wins) {
  Shelf shelf = empty_shelf();
  launch_and_win(shelf, wins);
  Game game = kept_game(shelf);
  save_floor(game, "old", 1000 * static_cast<int>(wins));
  return shelf;
}

struct Played {
  Bytes replay;
  std::vector<Record> records;
  u64 hash = 0;
};

Played play_recorded(const Shelf& shelf) {
  Game game = busy_game(shelf);
  Recorder recorder({.name = "busy"}, game.start());
  Played played;
  for (Record record; game.ticks() < 40;) {
    game.gather(record);
    recorder.add_tick(played.records.emplace_back(record));
    game.tick(record);
  }
  recorder.add_hash(game);
  EXPECT_EQ(profile_of(game).wins, stored_wins(shelf) + 2);
  played.replay = recorder.bytes();
  played.hash = game.hash();
  return played;
}

TEST(Replays, PlayTheSameWithOtherSavesOrNoneAndWriteNothing) {
  for (const u32 wins : {0U, 3U}) {
    const Shelf own = used_shelf(wins);
    const Played played = play_recorded(own);
    const Replay replay(played.replay);
    for (const auto& [shelf, fps] : {std::pair{empty_shelf(), 30}, {used_shelf(8), 144}, {own, 60}}) {
      const auto before = shelf->texts;
      {
        Game game = busy_game(shelf, replay.starting());
        Playback playback(replay, game);
        const FrameHooks hooks{.before_tick = [&](Record& record) { return playback.next(record); }};
        while (game.ticks() < 40 && !playback.divergence()) game.frame(1. / fps, hooks);
        EXPECT_EQ(game.hash(), played.hash);
        Saves(game).save("from-a-menu");
      }
      EXPECT_EQ(shelf->texts, before);
    }
  }
}

TEST(Replays, MigrateTheirStartingSaves) {
  const Replay replay(play_recorded(used_shelf(3)).replay);
  const auto doubled = [](const Profile& old) { return Profile{2 * old.wins}; };
  Game game = busy_game(empty_shelf(), replay.starting(), {.version = 2, .migrations = {{1, doubled}}});
  EXPECT_EQ(profile_of(game).wins, 6U);
}

TEST(Replays, RestoringAndForkingAtEveryTickGiveTheSameHashAndNoWrite) {
  const Played played = play_recorded(used_shelf(3));
  const Shelf shelf = used_shelf(3);
  const auto before = shelf->texts;
  {
    Game game = busy_game(shelf);
    const auto seeking = game.start().outbox().mute();
    for (const Record& record : played.records) {
      const Snapshot earlier = game.snapshot();
      Game fork = game.fork();
      game.tick({});
      game.restore(earlier);
      game.tick(record);
      fork.tick(record);
      ASSERT_EQ(fork.hash(), game.hash());
    }
    EXPECT_EQ(game.hash(), played.hash);
  }
  EXPECT_EQ(shelf->texts, before);
}

TEST(Confirmation, OnlyAConfirmedTicksValueIsWrittenEvenAtExit) {
  const Shelf shelf = empty_shelf();
  {
    Game game = kept_game(shelf);
    game.system("win", Stage::fixed, [](Profile& profile, Saves saves, const Time& time) {
      if (time.tick <= 9) profile.wins = static_cast<u32>(time.tick);
      if (time.tick == 6) saves.save("guess");
    });
    game.outbox().confirm(5);
    game.run(10);
  }
  EXPECT_EQ(stored_wins(shelf), 5U);
  EXPECT_FALSE(shelf->texts.contains("slot.guess.json"));
}

TEST(Slots, ALoadWithOneBadPartSwapsNothing) {
  Game game = kept_game(empty_shelf());
  game.start().send(detail::SlotData{"a", {{"Progress", 1, R"({"floor":5})"}, {"Purse", 1, R"({"coins":"x"})"}}});
  game.step();
  EXPECT_EQ(floor_of(game), 0);
}

TEST(Settings, GiveAStartingSaveThatIsNeverWritten) {
  const Shelf shelf = used_shelf(3);
  {
    Game game =
        kept_game(shelf, {}, {.settings = {{"save.Profile", R"({"wins":50})"}, {"save.Progress", R"({"floor":2})"}}});
    EXPECT_EQ(profile_of(game).wins++, 50U);
    EXPECT_EQ(floor_of(game), 2);
    game.step();
  }
  EXPECT_EQ(stored_wins(shelf), 3U);
  const auto starting_with = [&](const Setting& setting) {
    return [=] { kept_game(shelf, {}, {.settings = {setting}}).start(); };
  };
  EXPECT_THAT(starting_with({"save.Profile", R"({"wnis":1})"}), refuses_with<BadInput>("save.Profile", "wins, nick"));
  EXPECT_THAT(starting_with({"save.Porfile", "{}"}), refuses_with<BadInput>("save.Porfile", "no module"));
}

}  // namespace
}  // namespace reprise::test
