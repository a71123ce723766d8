#include <reprise/save.hpp>

#include "match.hpp"

namespace reprise::test {
namespace {

using Shapes = Match;

TEST_F(Shapes, TurnsPassByChoiceByTheClockAndOverThoseWhoAreAway) {
  flow.shape = FlowShape::turns;
  flow.roster.fill = 4;
  flow.round = {};
  flow.turn = {.seconds = 3,
               .begin = [](World& world, const Seat& seat) { add_stat(world, seat, "begun"); },
               .bot = [](World& world, const Seat& seat) { add_stat(world, seat, "moved"); },
               .timeout = [](World& world, const Seat& seat) { add_stat(world, seat, "slow"); }};
  open(3);
  start();
  std::array<int, 3> player_in{};
  for (const int player : {0, 1, 2}) player_in.at(seat(player).index) = player;
  EXPECT_TRUE(has_turn(world(player_in[0]), seat(player_in[0])));
  EXPECT_FALSE(body_of(world(0), seat(0)));
  end_turn(world(player_in[0]));
  end_turn(world(player_in[0] == 0 ? player_in[2] : player_in[0]));
  play(0.3);
  EXPECT_EQ(record().turn, 1);
  EXPECT_NEAR(state(2).seconds_left, 2.8, 0.2);
  run->drop(player_in[2], 10);
  play(3);
  EXPECT_EQ(record().turn, 3);
  play(1);
  EXPECT_EQ(record().turn, 0);
  EXPECT_EQ(record().seat(0).stat("begun"), 2);
  EXPECT_EQ(record().seat(1).stat("slow"), 1);
  EXPECT_EQ(record().seat(2).stat("begun"), 0);
  EXPECT_EQ(record().seat(3).stat("moved"), 1);
}

TEST_F(Shapes, InADropInGameWhoeverPressesPlayIsInAtOnce) {
  flow.shape = FlowShape::drop_in;
  flow.title = "PARK";
  open(2);
  proceed(1);
  play(0.5);
  EXPECT_EQ(state(1).phase, FlowPhase::playing);
  EXPECT_EQ(state(0).phase, FlowPhase::title);
  EXPECT_EQ(runners(0), 1);
  proceed(0);
  play(0.3);
  EXPECT_EQ(runners(1), 2);
}

struct Loot {
  int coins = 0;
};

class Coop : public Match {
 public:
  Coop() {
    flow.shape = FlowShape::coop;
    flow.rounds = 2;
    flow.round.seconds = 5;
  }
};

TEST_F(Coop, AFailedStageIsTriedAgainFromItsCheckpointWhichAlsoAdmitsFriendsAndWritesSaves) {
  more = [](Game& game) { game.use(Save<Loot>{.pause_seconds = 1000}); };
  open(1, {.fps = 60});
  start();
  run->add_player();
  world(0).resource<Loot>().coins = 5;
  play(1);
  EXPECT_TRUE(state(1).spectating);
  const std::size_t files = platform_of(run->game(0)).saves().names().size();
  reach_checkpoint(world(0));
  play(0.6);
  EXPECT_EQ(runners(0), 2);
  EXPECT_GT(platform_of(run->game(0)).saves().names().size(), files);
  reach(FlowPhase::banner);
  EXPECT_EQ(std::tuple(record().round, record().checkpoint, record().failures), std::tuple(1, 1, 1));
  for (const int stage : {1, 2}) {
    reach(FlowPhase::playing);
    EXPECT_EQ(std::pair(record().round, record().checkpoint), std::pair(stage, 2 - stage));
    act(1, 3);
  }
  reach(FlowPhase::results);
  EXPECT_EQ(results(1).verdict, Verdict::won);
}

TEST_F(Coop, OrEndsTheMatch) {
  flow.on_fail = OnFail::end;
  flow.round.is_won = [](const World&) { return false; };
  open(2);
  start();
  act(1, 3);
  reach(FlowPhase::results, 2);
  EXPECT_EQ(results(1).verdict, Verdict::lost);
  EXPECT_EQ(one_for_a_win(results().standings[0], results()), 0);
}

TEST_F(Shapes, NoneOnlyKeepsTheStateAndAPublicRoomStartsByItself) {
  flow = {.shape = FlowShape::none};
  open(2);
  proceed(0);
  EXPECT_EQ(state(1).phase, FlowPhase::lobby);
  proceed(1);
  EXPECT_NEAR(state(1).seconds_left, 2.8, 0.15);
  play(30);
  EXPECT_EQ(state(1).phase, FlowPhase::playing);
  EXPECT_EQ(state(1).seconds_left, -1);
  EXPECT_GE(state(1).me, 0);
}

}  // namespace
}  // namespace reprise::test
