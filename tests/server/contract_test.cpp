// What a game may count on, whichever rooms it is in.

#include "guests.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

enum class Backing : u8 { simulated, one_server, two_servers };

class Contract : public Guests, public testing::WithParamInterface<Backing> {
 public:
  void SetUp() override {
    if (GetParam() == Backing::simulated)
      hub = std::make_unique<SimulatedRooms>(SimulatedRoomsOptions{.latency = {1, 9}, .one_room = false});
    if (GetParam() == Backing::one_server) start();
    if (GetParam() != Backing::two_servers) return;
    start(redis.emplace().flags());
    start(redis->flags());
  }
  /// Arrivals take turns at the servers.
  Guest& join(const std::string& name, const JoinOptions& options) {
    if (!hub) {
      Guest& guest = connect(servers[guests.size() % servers.size()].url(), options, {"game", "1", tokens[name], name});
      tokens[name] = guest.token;
      return guest;
    }
    Guest& guest = guests.emplace_back(Guest{hub->connect(name), options});
    until("an answer", [&] { return guest.is_in() || !guest.told(Tell::turned_away).empty(); });
    return guest;
  }

  std::map<std::string, online::Token> tokens;
};
INSTANTIATE_TEST_SUITE_P(Rooms, Contract,
                         testing::Values(Backing::simulated, Backing::one_server, Backing::two_servers),
                         [](const auto& backing) { return from_json<std::string>(to_json(backing.param)); });

TEST_P(Contract, ACodeOrANameLeadsToItsRoom) {
  Guest& ann = join("ann", {.kind = RoomKind::friends, .max_players = 2});
  Guest& bo = join("bo", ann.invitation());
  EXPECT_EQ(bo.view.players.at(0).profile.name, "ann");
  EXPECT_EQ(bo.view.host, ann.number);
  EXPECT_THAT(join("cy", ann.invitation()).told(Tell::turned_away), ElementsAre(mentions("full")));
  EXPECT_THAT(join("di", {.kind = RoomKind::friends, .code = "NOSUCH"}).told(Tell::turned_away),
              ElementsAre(mentions("No room")));
  join("ed", {.kind = RoomKind::named, .code = "den"});
  EXPECT_EQ(join("flo", {.kind = RoomKind::named, .code = "den"}).view.players.size(), 2);
  EXPECT_THAT(join("gus", {.kind = RoomKind::named, .code = "den", .game = 2}).told(Tell::turned_away),
              ElementsAre(mentions("another version")));
}

TEST_P(Contract, StrangersWithTheSameGameMeetUntilTheRoomIsFull) {
  const RoomKey first = join("ann", {.max_players = 3}).view.options.code;
  EXPECT_EQ(join("bo", {}).view.options.code, first);
  EXPECT_NE(join("cy", {.game = 2}).view.options.code, first);
  EXPECT_EQ(join("di", {}).view.options.code, first);
  EXPECT_NE(join("ed", {}).view.options.code, first);
}

TEST_P(Contract, AMatchStartsForAllWithOneSeedAndClockAndFrozenSettings) {
  Guest& ann = join("ann", {.min_players = 2, .countdown_seconds = 0.2f});
  Guest& bo = join("bo", {});
  ann.ask(RoomRequest::setting("laps", 3));
  for (const Guest* each : {&ann, &bo}) each->ask(Ask::ready);
  until("the match",
        [&] { return ann.view.match.phase == MatchPhase::playing && bo.view.match.phase == MatchPhase::playing; });
  EXPECT_EQ(to_json(ann.view), to_json(bo.view));
  EXPECT_GE(bo.heard.back().at_ms, bo.view.match.starts_at_ms);
  ann.ask(RoomRequest::setting("laps", 9));
  bo.ask(Ask::end);
  until("both refusals", [&] { return !ann.told(Tell::refused).empty() && !bo.told(Tell::refused).empty(); });
  const Guest& late = join("cy", ann.invitation());
  EXPECT_EQ(late.view.settings.at(0).value, 3);
  EXPECT_FALSE(late.view.find(late.number)->participant);
}

TEST_P(Contract, MessagesArriveWholeInOrderStampedAndFromTheirRealSender) {
  Guest& ann = join("ann", {.kind = RoomKind::friends});
  Guest& bo = join("bo", ann.invitation());
  Guest& cy = join("cy", ann.invitation());
  std::vector<std::string> sent{std::string(60'000, 'x')};
  for (int count = 0; count < 100; ++count) sent.push_back(std::to_string(count));
  bo.ask(RoomRequest::send({'!'}, RoomRequest::to_host));
  for (const std::string& text : sent) bo.ask(RoomRequest::send({text.begin(), text.end()}));
  until("them all", [&] { return ann.told(Tell::message).size() == 102 && cy.told(Tell::message).size() == 101; });
  EXPECT_EQ(cy.told(Tell::message), sent);
  EXPECT_EQ(ann.told(Tell::message).at(0), "!");
  EXPECT_TRUE(std::ranges::is_sorted(cy.heard, {}, &RoomNotice::at_ms));
  EXPECT_EQ(
      std::ranges::count_if(
          cy.heard, [&](const RoomNotice& each) { return each.tell == Tell::message && each.player == bo.number; }),
      101);
}

TEST_P(Contract, TheBudgetHolds) {
  Guest& ann = join("ann", {.kind = RoomKind::friends});
  Guest& bo = join("bo", ann.invitation());
  for (int count = 0; count < 8; ++count) bo.ask(RoomRequest::send(Bytes(60'000)));
  until("a refusal", [&] { return !bo.told(Tell::refused).empty(); });
  EXPECT_THAT(ann.told(Tell::message).size(), testing::AllOf(testing::Ge(1), testing::Le(4)));
}

TEST_P(Contract, AHeldSeatAndItsPrivateValuesGoBackOnlyToTheirOwnerAndTheRoleMovesOn) {
  Guest& ann = join("ann", {.kind = RoomKind::friends, .max_players = 2});
  Guest& bo = join("bo", ann.invitation());
  ann.ask(RoomRequest::set(ValueScope::own, "k", {'o'}));
  ann.ask(RoomRequest::set(ValueScope::host, "k", {'h'}));
  ann.ask(RoomRequest::set(ValueScope::state, "k", {'s'}));
  until("the state", [&] { return !bo.told(Tell::value).empty(); });
  quit(ann);
  until("the role", [&] { return bo.view.host == bo.number; });
  EXPECT_THAT(bo.told(Tell::value), ElementsAre("s", "h"));
  EXPECT_FALSE(join("cy", bo.invitation()).is_in());
  // With no code, as after a reload, and at the other server if there are two.
  until("the directory", [from = now(), this] { return now() > from + 1.2; });
  const Guest& again = join("ann", {.kind = RoomKind::friends});
  EXPECT_EQ(again.view.options.code, bo.view.options.code);
  EXPECT_EQ(again.number, ann.number);
  EXPECT_THAT(again.told(Tell::value), ElementsAre("o", "s"));
}

}  // namespace
}  // namespace reprise::test
