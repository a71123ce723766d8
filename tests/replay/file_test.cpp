#include <cstring>

#include "replay/format.hpp"
#include "replay/recorded.hpp"

namespace reprise::test {
namespace {

std::string refusal_of(const Bytes& file) {
  try {
    return fmt::format("It opened, with {} ticks.", Replay(file).ticks());
  } catch (const BadInput& error) {
    return error.what();
  }
}

/// A valid replay with more in its body, under a seal that matches.
Bytes extended_by(const Bytes& extra) {
  Bytes file = Recorded(0).recorder.bytes();
  for (const u8 byte : extra) file.push_back(byte);
  const ByteSpan body = ByteSpan(file).subspan(detail::replay_body_offset);
  const detail::Seal seal{static_cast<u32>(body.size()), detail::extend_checksum(detail::empty_checksum, body)};
  std::memcpy(&file[Recorder::seal_offset], &seal, sizeof seal);
  return file;
}

TEST(ReplayFile, IsSmall) {
  EXPECT_LT(Recorded(0).recorder.bytes().size(), 128u);
  EXPECT_LT(Recorded(3600).recorder.bytes().size(), 6500u);
}

TEST(ReplayFile, TheBytesOfVersionOneStillOpen) {
  using namespace std::string_view_literals;
  constexpr auto file =
      "REPRISE-PLAY\1\0\0\0\x2d\0\0\0\x6b\x3e\x07\xa7"
      "\1g\1v\2\7\0\0\0\0\0\0\0\0\0\0\0\0\0\x4e\x40\1\1k\1w\1\1c\0"
      "\3\0\5\1\2\1\0\0\0\0\0\0\0\0\0"sv;
  const Replay replay(Bytes(file.begin(), file.end()));
  EXPECT_THAT(replay.info().game, testing::FieldsAre("g", "v", 2));
  EXPECT_EQ(replay.info().seed, 7u);
  EXPECT_EQ(replay.info().steps_per_second, 60);
  EXPECT_THAT(replay.info().settings, testing::ElementsAre(Setting{"k", "w"}));

  Game game;
  game.add_channel("c");
  Playback playback(replay, game);
  std::vector<Record> records;
  for (Record record; playback.next(record);) records.push_back(record);
  EXPECT_TRUE((records == std::vector<Record>{{{-3}}, {{-3}}, {{-3}, {Command{}}}}));
}

TEST(ReplayFile, HoldsExtremeValues) {
  Game game;
  game.add_channel("wide");
  Game fresh = game.start().fork();
  Recorder recorder({"wide"}, game);
  const std::array values{INT32_MAX, INT32_MIN, INT32_MAX, -1, 0};
  for (const i32 value : values) recorder.add_tick({.values = {value}});
  const Replay replay(recorder.bytes());
  Playback playback(replay, fresh);
  for (const i32 value : values) {
    Record record;
    ASSERT_TRUE(playback.next(record));
    EXPECT_EQ(record.value(0), value);
  }
}

TEST(ReplayFile, EveryTruncationIsRefusedAsCutShort) {
  for (Bytes file = Recorded(130).recorder.bytes(); !file.empty();) {
    file.pop_back();
    ASSERT_THAT(refusal_of(file), mentions("cut short", "Copy it again")) << file.size() << " bytes";
  }
}

TEST(ReplayFile, EveryChangedByteIsRefusedAsDamaged) {
  Bytes file = Recorded(130).recorder.bytes();
  for (u8& byte : file) {
    for (const u8 flipped : {1, 2, 4, 8, 16, 32, 64, 128, 255}) {
      byte ^= flipped;
      ASSERT_THAT(refusal_of(file), mentions("damaged")) << "byte " << &byte - file.data();
      byte ^= flipped;
    }
  }
}

TEST(ReplayFile, OtherFilesAndNewerFormatsAreNamed) {
  EXPECT_THAT(refusal_of({'{', '}'}), mentions("isn't a Reprise replay", "--record"));
  Bytes file = Recorded(1).recorder.bytes();
  file[detail::replay_signature.size()] = 2;
  EXPECT_THAT(refusal_of(file), mentions("newer game", "version 2", "Update the game"));
}

TEST(ReplayFile, NonsenseUnderAGoodChecksumNamesThePlace) {
  EXPECT_THAT(refusal_of(extended_by({1, 1})), mentions("with 2 ticks"));
  EXPECT_THAT(refusal_of(extended_by({3, 99, 2})), mentions("damaged at byte", "channel 99"));
  EXPECT_THAT(refusal_of(extended_by({0, 1, 2})), mentions("damaged at byte", "ends early"));
  EXPECT_THAT(refusal_of(extended_by({2, 255, 255, 255, 127})), mentions("damaged at byte", "announces"));
}

TEST(ReplayFile, AnotherGameIsNamedSafely) {
  const Replay replay(Recorder({"tanks\033[2J"}, Game().start()).bytes());
  EXPECT_THAT([&] { replay.require_game("walker"); },
              refuses_with<BadInput>("another game", "'tanks?[2J'", "'walker'"));
  EXPECT_NO_THROW(Replay(Recorded(0).recorder.bytes()).require_game("walker"));
}

TEST(ReplayFile, IsWholeAfterEveryCallAndBetweenAnAppendAndItsSeal) {
  Recorded run(0);
  for (u64 tick = 1; tick <= 130; ++tick) {
    const Bytes before = run.recorder.bytes();
    run.gather();
    ASSERT_EQ(Replay(run.recorder.bytes()).ticks(), tick);
    run.game.tick(run.records.back());
    run.recorder.after_tick(run.game);
    ASSERT_EQ(Replay(run.recorder.bytes()).ticks(), tick);

    Bytes unsealed = run.recorder.bytes();
    std::copy_n(&before[Recorder::seal_offset], sizeof(detail::Seal), &unsealed[Recorder::seal_offset]);
    ASSERT_TRUE(std::equal(before.begin(), before.end(), unsealed.begin()));
    ASSERT_EQ(Replay(unsealed).ticks(), tick - 1);
  }
}

TEST(ReplayFile, StopsWholeAtItsSizeLimit) {
  Recorded run(3);
  Record huge{.commands = {Command{}}};
  huge.commands[0].bytes.resize(Replay::size_limit);
  run.recorder.add_tick(huge);
  run.tick();
  EXPECT_TRUE(run.recorder.full());
  EXPECT_EQ(Replay(run.recorder.bytes()).ticks(), 3u);
}

}  // namespace
}  // namespace reprise::test
