#include <cstring>

#include "replay/format.hpp"
#include "replay/recorded.hpp"
#include "support/processor_time.hpp"

namespace reprise::test {
namespace {

constexpr std::size_t longest_list = 65'536;

TEST(ReplayLimits, OnATicksCommands) {
  Game game;
  Recorder recorder({"busy"}, game.start());
  Record record{.commands = std::vector<Command>(longest_list)};
  recorder.add_tick(record);
  record.commands.emplace_back();
  EXPECT_THAT([&] { recorder.add_tick(record); }, refuses_with("65536 commands", "Send fewer"));

  const Replay replay(recorder.bytes());
  Game fresh;
  Playback playback(replay, fresh);
  ASSERT_TRUE(playback.next(record));
  EXPECT_EQ(record.commands.size(), longest_list);
  EXPECT_FALSE(playback.next(record));
}

TEST(ReplayLimits, NoListIsWrittenThatCannotBeRead) {
  const auto check = [](auto list, const char* name) {
    ReplayInfo info;
    (info.*list).resize(longest_list);
    Bytes bytes;
    ByteWriter writer(bytes);
    detail::write_info(info, writer);
    ByteReader reader(bytes);
    EXPECT_EQ((detail::read_info(reader).*list).size(), longest_list);
    (info.*list).emplace_back();
    EXPECT_THAT([&] { detail::write_info(info, writer); }, refuses_with(name, "Use fewer"));
  };
  check(&ReplayInfo::settings, "65536 settings");
  check(&ReplayInfo::channels, "65536 channels");
  check(&ReplayInfo::assets, "65536 rule assets");
}

TEST(ReplayLimits, AListThatIsTooLongIsRefusedUnread) {
  Bytes entry{2};
  ByteWriter(entry).whole(longest_list + 1);
  entry.resize(9 * (longest_list + 2));
  ByteReader reader(entry);
  std::vector<i32> values;
  std::vector<Command> commands;
  EXPECT_THAT([&] { detail::read_tick_entry(reader, values, commands); }, refuses_with("the most is 65536"));
}

TEST(ReplayLimits, ARecordWithTooFewOrTooManyValuesKeepsTheGamesChannels) {
  Game game;
  for (int channel = 0; channel < 200; ++channel) game.add_channel(std::to_string(channel));
  Game fresh = game.start().fork();
  Recorder recorder({"wide"}, game);
  const std::vector<Record> records{{std::vector(200, 5)}, {{5, 6}}, {std::vector(300, -70)}, {}, {}};
  for (const Record& record : records) recorder.add_tick(record);

  const Replay replay(recorder.bytes());
  Playback playback(replay, fresh);
  for (Record wanted : records) {
    wanted.values.resize(200);
    Record played;
    ASSERT_TRUE(playback.next(played));
    EXPECT_EQ(played.values, wanted.values);
  }
}

TEST(DISABLED_LimitsOfReplays, OnAFilesSize) {
  Game game;
  Recorder recorder({"long"}, game.start());
  // Before its bytes: the entry's head, a count, a type, and a length of four bytes.
  const std::size_t room = Replay::size_limit - recorder.bytes().size() - 14;
  recorder.add_tick({.commands = {{0, Bytes(room)}}});
  ASSERT_EQ(recorder.bytes().size(), Replay::size_limit);
  EXPECT_FALSE(recorder.full());
  recorder.add_tick({});
  EXPECT_TRUE(recorder.full());
  EXPECT_EQ(Replay(recorder.bytes()).ticks(), 1U);

  Bytes longer = recorder.bytes();
  longer.push_back(1);
  const ByteSpan body = ByteSpan(longer).subspan(detail::replay_body_offset);
  const detail::Seal seal{static_cast<u32>(body.size()), detail::extend_checksum(detail::empty_checksum, body)};
  std::memcpy(&longer[Recorder::seal_offset], &seal, sizeof seal);
  EXPECT_THAT([&] { Replay{longer}; }, refuses_with<BadInput>("over 256 MiB", "Record it again"));
}

TEST(DISABLED_LimitsOfReplays, TheMostRuleAssetsAreComparedInOnePass) {
  Game game;
  for (std::size_t asset = 0; asset < longest_list; ++asset)
    assets_of(game).provide_for_rules(std::to_string(asset), 0);
  const Replay replay(Recorder({"rich"}, game.start()).bytes());
  EXPECT_EQ(replay.info().assets.size(), longest_list);
  EXPECT_LT(processor_seconds([&] { EXPECT_THAT(replay.changes({"rich"}, game), testing::IsEmpty()); }), 1);
}

}  // namespace
}  // namespace reprise::test
