#include <gmock/gmock.h>

#include <reprise/room.hpp>
#include <reprise/room/detail/pieces.hpp>

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

class RoomRules : public testing::Test {
 public:
  /// The players are "a", "b" and so on, with the numbers 1, 2 and so on.
  void open(const JoinOptions& options, std::string_view players = "abc") {
    room = Room::open(options, 7);
    for (const char name : players) join(name);
  }
  std::optional<std::string> join(char name) { return room.join({id(name)}, 0); }
  void ask(char name, const RoomRequest& request) { room.receive(id(name), encode(request)); }
  void ask(char name, Ask what, u16 player = 0) { ask(name, {.ask = what, .player = player}); }
  void wait(u64 ms) { room.advance(room.now_ms + ms); }
  void start() {
    for (const RoomPlayer& each : std::vector(room.view.players)) ask(each.profile.id.view()[0], Ask::ready);
    if (match().phase == MatchPhase::lobby) ask('a', Ask::start);
    wait(3000);
  }
  /// What they have been told of this kind since `room.letters` was last cleared.
  std::vector<std::string> told(char name, Tell what) const {
    std::vector<std::string> texts;
    for (const RoomLetter& letter : room.letters) {
      const auto notice = decode<RoomNotice>(letter.notice.bytes);
      if (notice.tell != what || std::ranges::count(letter.to, id(name)) == 0) continue;
      texts.emplace_back(notice.data.bytes.begin(), notice.data.bytes.end());
    }
    return texts;
  }
  static PlayerId id(char name) { return std::string(1, name); }
  [[nodiscard]] const RoomMatch& match() const { return room.view.match; }
  [[nodiscard]] const RoomPlayer& player(char name) const { return *room.view.find(id(name)); }
  [[nodiscard]] double clock() const { return room.view.match_seconds(static_cast<double>(room.now_ms)); }

  Room room;
};

TEST_F(RoomRules, APublicRoomStartsOnceEveryoneIsReadyAndNeverByAJoin) {
  open({.min_players = 2}, "a");
  ask('a', Ask::ready);
  join('b');
  EXPECT_EQ(match().phase, MatchPhase::lobby);
  ask('b', Ask::ready);
  EXPECT_EQ(match().phase, MatchPhase::countdown);
  EXPECT_FALSE(player('a').ready);
}

TEST_F(RoomRules, OnlyTheHostStartsAPrivateRoomAndOnlyOnceTheOthersAreReady) {
  open({.kind = RoomKind::friends});
  ask('b', Ask::ready);
  ask('a', Ask::start);
  EXPECT_EQ(room.refusals.of(Refusal::not_now), 1);
  ask('c', Ask::ready);
  ask('b', Ask::start);
  EXPECT_EQ(room.refusals.of(Refusal::not_host), 1);
  EXPECT_EQ(match().phase, MatchPhase::lobby);
  ask('a', Ask::start);
  EXPECT_EQ(match().phase, MatchPhase::countdown);
}

TEST_F(RoomRules, NobodyWaitsForAnIdlePlayerOrOneAtTheTitle) {
  open({.has_title = true});
  ask('b', Ask::enter);
  ask('a', Ask::ready);
  EXPECT_EQ(match().phase, MatchPhase::lobby);
  ask('b', Ask::idle);
  EXPECT_EQ(match().phase, MatchPhase::countdown);
  EXPECT_TRUE(player('a').participant);
  EXPECT_FALSE(player('b').participant || player('c').participant);
}

TEST_F(RoomRules, TheClockCountsDownRunsAndStandsStillInAPause) {
  open({}, "a");
  ask('a', Ask::ready);
  EXPECT_EQ(clock(), -3);
  wait(5000);
  EXPECT_EQ(match().phase, MatchPhase::playing);
  ask('a', Ask::pause);
  wait(10'000);
  EXPECT_EQ(clock(), 2);
  ask('a', Ask::resume);
  wait(500);
  EXPECT_EQ(clock(), 2.5);
}

TEST_F(RoomRules, EachMatchHasANewIdAndSeed) {
  open({});
  start();
  const RoomMatch first = match();
  ask('a', Ask::end);
  EXPECT_FALSE(player('b').participant);
  start();
  EXPECT_EQ(match().id, first.id + 1);
  EXPECT_NE(match().seed, first.seed);
}

TEST_F(RoomRules, ALateArrivalWatchesUntilTheHostAdmitsThem) {
  open({}, "ab");
  start();
  join('c');
  ask('b', Ask::admit, 3);
  EXPECT_FALSE(player('c').participant);
  ask('a', Ask::admit, 3);
  EXPECT_TRUE(player('c').participant);
}

TEST_F(RoomRules, InADropInRoomWhoeverEntersPlays) {
  open({.drop_in = true, .has_title = true});
  EXPECT_EQ(match().phase, MatchPhase::lobby);
  ask('b', Ask::enter);
  EXPECT_EQ(match().phase, MatchPhase::playing);
  ask('c', Ask::enter);
  EXPECT_TRUE(player('c').participant);
}

TEST_F(RoomRules, TooFewPlayersPauseTheMatchAndALongPauseEndsIt) {
  open({.min_players = 3});
  start();
  room.disconnect(id('c'), Absence::drop);
  EXPECT_EQ(match().pause, MatchPause::too_few);
  join('c');
  EXPECT_EQ(match().pause, MatchPause::none);
  room.leave(id('c'));
  wait(119'999);
  EXPECT_EQ(match().phase, MatchPhase::playing);
  wait(1);
  EXPECT_EQ(match().phase, MatchPhase::lobby);
}

TEST_F(RoomRules, ASeatIsHeld15SecondsForAReloadAnd30ForADrop) {
  open({.max_players = 3});
  room.disconnect(id('b'), Absence::reload);
  room.disconnect(id('c'), Absence::drop);
  wait(14'999);
  EXPECT_THAT(join('d'), Optional(HasSubstr("full")));
  wait(1);
  EXPECT_EQ(room.view.find(id('b')), nullptr);
  wait(14'999);
  join('c');
  EXPECT_EQ(player('c').number, 3);
  room.disconnect(id('c'), Absence::drop);
  wait(30'000);
  EXPECT_EQ(room.view.players.size(), 1);
}

TEST_F(RoomRules, TheHostsRoleMovesWhenTheyGoAndStaysMoved) {
  open({});
  room.disconnect(id('a'), Absence::reload);
  join('a');
  EXPECT_EQ(room.view.host, 2);
  ask('b', Ask::give_host, 3);
  EXPECT_EQ(room.view.host, 3);
  EXPECT_EQ(room.view.term, 3);
}

TEST_F(RoomRules, EachValueReachesOnlyThoseWhoMayReadIt) {
  open({}, "ab");
  ask('b', RoomRequest::set(ValueScope::state, "k", {'s'}));
  ask('b', RoomRequest::set(ValueScope::presence, "k", {'p'}));
  ask('b', RoomRequest::set(ValueScope::own, "k", {'o'}));
  ask('b', RoomRequest::set(ValueScope::host, "k", {'x'}));
  ask('a', RoomRequest::set(ValueScope::host, "k", {'h'}));
  join('c');
  EXPECT_THAT(told('a', Tell::value), ElementsAre("s", "p"));
  EXPECT_THAT(told('c', Tell::value), ElementsAre("s", "p"));
  room.letters.clear();
  join('b');
  room.leave(id('a'));
  EXPECT_THAT(told('b', Tell::value), ElementsAre("s", "p", "o", "h"));
  EXPECT_THAT(told('c', Tell::value), IsEmpty());
}

TEST_F(RoomRules, SettingsAreTheHostsAndFreezeAtTheStart) {
  open({});
  ask('a', RoomRequest::setting("rounds", 2));
  ask('b', RoomRequest::setting("rounds", 3));
  start();
  ask('a', RoomRequest::setting("rounds", 4));
  ASSERT_EQ(room.view.settings.size(), 1);
  EXPECT_EQ(room.view.settings[0].value, 2);
}

TEST_F(RoomRules, MessagesReachOnlyThoseWhoAreConnected) {
  open({});
  room.disconnect(id('c'), Absence::drop);
  ask('a', RoomRequest::send({'1'}));
  join('c');
  ask('b', RoomRequest::send({'2'}, RoomRequest::to_host));
  ask('b', RoomRequest::send({'3'}, 3));
  EXPECT_THAT(told('a', Tell::message), ElementsAre("2"));
  EXPECT_THAT(told('b', Tell::message), ElementsAre("1"));
  EXPECT_THAT(told('c', Tell::message), ElementsAre("3"));
}

TEST_F(RoomRules, WhatIsOverTheBudgetOrTheLimitsIsRefusedAndCounted) {
  open({});
  for (int sent = 0; sent < 500; ++sent) ask('a', RoomRequest::send({'m'}));
  EXPECT_EQ(told('b', Tell::message).size(), 480);
  for (int sent = 0; sent < 3; ++sent) ask('b', RoomRequest::send(Bytes(60'000)));
  EXPECT_EQ(room.refusals.of(Refusal::too_fast), 21);
  ask('c', RoomRequest::send(Bytes(64'001)));
  for (int key = 0; key <= 64; ++key) ask('c', RoomRequest::set(ValueScope::own, std::to_string(key), {1}));
  EXPECT_EQ(room.refusals.of(Refusal::too_large), 2);
  room.receive(id('c'), Bytes{200, 1});
  EXPECT_EQ(room.refusals.of(Refusal::malformed), 1);
  wait(1000);
  room.letters.clear();
  ask('a', RoomRequest::send({'m'}));
  EXPECT_THAT(told('b', Tell::message), ElementsAre("m"));
}

TEST_F(RoomRules, JoiningOverAndOverIsRefused) {
  open({}, "aaaaa");
  EXPECT_THAT(join('a'), Optional(HasSubstr("too many tries")));
  wait(2000);
  EXPECT_EQ(join('a'), std::nullopt);
}

TEST_F(RoomRules, AHostAtTheTitleDoesNotHoldUpTheLobby) {
  open({.kind = RoomKind::friends, .has_title = true});
  ask('c', Ask::enter);
  EXPECT_EQ(room.view.host, 3);
}

TEST_F(RoomRules, ASpectatorDoesNotInheritAMatch) {
  open({}, "a");
  start();
  join('b');
  room.disconnect(id('a'), Absence::reload);
  EXPECT_EQ(room.view.host, 0);
  wait(15'000);
  EXPECT_EQ(room.view.host, 2);
  EXPECT_EQ(match().phase, MatchPhase::lobby);
}

TEST_F(RoomRules, ARankedRoomKeepsOneReportAMatchOfThoseWhoTookPart) {
  open({.ranked = true});
  start();
  join('d');
  room.leave(id('c'));
  for (const char wrong : {'a', 'd', 'z'}) ask('a', RoomRequest::rank({{id('a'), 1}, {id(wrong), 2}}));
  EXPECT_EQ(room.refusals.of(Refusal::failed_check), 3);
  ask('a', RoomRequest::rank({{id('c'), 1}, {id('a'), 2}}));
  ask('a', RoomRequest::rank({{id('a'), 1}}));
  EXPECT_EQ(to_json(room.ranking.players), to_json(std::vector<RankedPlayer>{{{id('c')}, 1}, {{id('a')}, 2}}));
}

TEST_F(RoomRules, PlayersMessagesAndValuesReachTheirLimitsAndGoNoFurther) {
  open({.max_players = 64}, "ab");
  const auto is_taken = [&](const RoomRequest& request) {
    wait(2000);
    const u32 refused = room.refusals.of(Refusal::too_large);
    ask('a', request);
    return room.refusals.of(Refusal::too_large) == refused;
  };
  const std::size_t most = 64'000 - (encode(RoomRequest::send(Bytes(60'000))).size() - 60'000);
  EXPECT_TRUE(is_taken(RoomRequest::send(Bytes(most))));
  EXPECT_FALSE(is_taken(RoomRequest::send(Bytes(most + 1))));
  EXPECT_THAT(told('b', Tell::message), ElementsAre(testing::SizeIs(most)));
  EXPECT_TRUE(is_taken(RoomRequest::set(ValueScope::presence, "k", Bytes(16'000))));
  EXPECT_FALSE(is_taken(RoomRequest::set(ValueScope::presence, "k", Bytes(16'001))));
  for (const char* key : {"a", "b", "c", "d", "e"})
    EXPECT_TRUE(is_taken(RoomRequest::set(ValueScope::state, key, Bytes(51'200))));
  EXPECT_FALSE(is_taken(RoomRequest::set(ValueScope::state, "f", {1})));
  EXPECT_EQ(room.values.size(), 6);
  while (room.view.players.size() < 64) ASSERT_FALSE(room.join({std::to_string(room.view.players.size())}, 0));
  EXPECT_THAT(join('z'), Optional(HasSubstr("full")));
  EXPECT_THROW(RoomRequest::join({.max_players = 65}), Error);
}

TEST(Pieces, MakeTheWholeAgainUpToALimitAndNotFromTheMiddle) {
  Refusals refusals;
  Bytes so_far;
  const auto carried = [&](const Bytes& whole, std::size_t lost) {
    Bytes joined;
    const std::vector<Bytes> pieces = detail::cut_into_pieces(7, whole);
    for (const Bytes& piece : std::span(pieces).subspan(lost))
      joined = detail::join_piece(so_far, ByteSpan(piece).subspan(1), 40'000, refusals);
    return joined;
  };
  Bytes whole;
  for (const std::size_t size : {1, 16'000, 16'001, 40'000}) {
    while (whole.size() < size) whole.push_back(static_cast<u8>(whole.size() % 251));
    EXPECT_TRUE(carried(whole, 0) == whole) << size;
  }
  EXPECT_THAT(carried(whole, 1), IsEmpty());
  EXPECT_EQ(refusals.of(Refusal::stale), 2);
  EXPECT_THAT(carried(Bytes(40'001), 0), IsEmpty());
  EXPECT_EQ(refusals.of(Refusal::too_large), 1);
  EXPECT_EQ(so_far.capacity(), 0);
}

TEST(Directory, FindsRoomsByKindAndCode) {
  Rooms rooms(1);
  const auto code_of = [&](const char* name, const JoinOptions& options) {
    rooms.join({name, name}, options);
    return rooms.room_of(name) ? std::string(rooms.room_of(name)->view.options.code.view()) : "";
  };
  const std::string open = code_of("a", {.max_players = 2}), secret = code_of("b", {.kind = RoomKind::friends});
  EXPECT_EQ(code_of("c", {}), open);
  EXPECT_THAT(code_of("d", {}), testing::Not(testing::AnyOf(open, secret, "")));
  EXPECT_EQ(code_of("e", {.kind = RoomKind::friends, .code = secret}), secret);
  EXPECT_EQ(code_of("f", {.kind = RoomKind::friends, .code = secret, .game = 2}), "");
  EXPECT_EQ(code_of("g", {.kind = RoomKind::friends, .code = "nothing"}), "");
  EXPECT_EQ(code_of("h", {.kind = RoomKind::named, .code = "den"}), "den");
  EXPECT_EQ(code_of("i", {.kind = RoomKind::named, .code = "den"}), "den");
  EXPECT_EQ(code_of("k", {.code = code_of("j", {.kind = RoomKind::solo})}), "");
  EXPECT_EQ(rooms.size(), 5);
  rooms.disconnect("j", Absence::reload);
  rooms.advance(15'000);
  EXPECT_EQ(rooms.size(), 4);
}

TEST(Simulated, MessagesTakeTheirLatencyKeepTheirOrderAndAreLostInADrop) {
  SimulatedRooms hub({.latency = {10, 90}});
  const auto a = hub.connect("a"), b = hub.connect("b");
  for (const auto& link : {a, b}) link->send(encode(RoomRequest::join({})));
  const auto heard_after = [&](double seconds) {
    hub.advance(seconds);
    Bytes heard;
    for (const Bytes& bytes : b->take()) {
      if (const auto notice = decode<RoomNotice>(bytes); notice.tell == Tell::message)
        heard.push_back(notice.data.bytes[0]);
    }
    return heard;
  };
  heard_after(1);
  for (u8 count = 1; count <= 6; ++count) a->send(encode(RoomRequest::send({count})));
  EXPECT_THAT(heard_after(0.019), IsEmpty());
  EXPECT_THAT(heard_after(0.162), ElementsAre(1, 2, 3, 4, 5, 6));
  a->send(encode(RoomRequest::send({7})));
  a->drop(1);
  EXPECT_THAT(heard_after(0.9), IsEmpty());
  EXPECT_FALSE(a->is_up());
  heard_after(0.2);
  EXPECT_TRUE(a->is_up());
}

}  // namespace
}  // namespace reprise::test
