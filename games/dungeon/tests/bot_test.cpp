#include "play.hpp"

namespace dungeon::test {
namespace {

constexpr int seed_count = 200;

Outcome play_out(Play& play) {
  play.bot_until([&] { return outcome_of(play.world()) != Outcome::none; });
  return outcome_of(play.world());
}

TEST(Bot, WinsEverySeed) {
  int wins = 0;
  int steps = 0;
  for (int seed = 1; seed <= seed_count; ++seed) {
    Play play(seed);
    const Outcome outcome = play_out(play);
    EXPECT_NE(outcome, Outcome::none) << "seed " << seed;
    wins += outcome == Outcome::won ? 1 : 0;
    steps += play.run().steps;
  }
  EXPECT_EQ(wins, seed_count);
  fmt::print("Won {} of {}, in {} steps on average\n", wins, seed_count, steps / seed_count);
}

TEST(Bot, APacifistLosesEverySeed) {
  for (int seed = 1; seed <= seed_count; ++seed) {
    Play play(seed, {{"bot", "pacifist"}});
    const auto attacks = listen<Attacked>(play);
    EXPECT_EQ(play_out(play), Outcome::lost) << "seed " << seed;
    EXPECT_TRUE(attacks->empty()) << "seed " << seed;
  }
}

TEST(Bot, LooksForAWayOutOfAShutRoomWithNoEnemies) {
  Play play = Play::started();
  play.world().enable_system("clear_room", false);
  play.floor().here().cleared = false;
  for (int step = 0; step < 60; ++step) play.bot_step();
  EXPECT_GT(distance(play.at(play.hero()), middle), 100);
}

TEST(Bot, WalksOnlyAsKeysCanAndUsesBothWeapons) {
  std::array<int, 2> uses{};
  for (int seed = 1; seed <= 5; ++seed) {
    Play play(seed);
    const auto attacks = listen<Attacked>(play);
    play.bot_until([&] {
      const Vec2 move = play.hero() ? abs(play.world().get<Intent>(play.hero()).move) : Vec2(0);
      EXPECT_TRUE(move == Vec2(0) || (nearly(length(move), 1) && (move.x == move.y || move.x * move.y == 0)));
      return outcome_of(play.world()) != Outcome::none;
    });
    for (const Attacked& attack : *attacks) ++uses[static_cast<int>(attack.weapon)];
  }
  EXPECT_THAT(uses, testing::Each(testing::Gt(0)));
}

}  // namespace
}  // namespace dungeon::test
