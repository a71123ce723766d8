#include <gmock/gmock.h>

#include <reprise/bots.hpp>

namespace reprise::test {
namespace {

TEST(Profiles, MoreSkillIsQuickerTruerAndSurerAndNoTwoAreAlike) {
  Random random(1);
  const BotProfile poor = bot_profile(0.1f, random), good = bot_profile(0.9f, random);
  EXPECT_LT(good.reaction_seconds, poor.reaction_seconds / 2);
  EXPECT_LT(good.aim_error, poor.aim_error / 2);
  EXPECT_LT(good.mistake_chance, poor.mistake_chance / 2);
  EXPECT_NE(bot_profile(0.9f, random).reaction_seconds, good.reaction_seconds);
}

TEST(Brains, EachThinksByItsOwnReactionClock) {
  struct Thoughts {
    int count = 0;
  };
  Game game;
  game.use(Bots{});
  game.system("think", Stage::fixed, [](Query<const BotBrain, Thoughts> bots) {
    bots.each([](const BotBrain& brain, Thoughts& thoughts) { thoughts.count += brain.thinks ? 1 : 0; });
  });
  const Entity slow = game.world().spawn(BotBrain{{.reaction_seconds = 1}}, Thoughts{});
  const Entity quick = game.world().spawn(BotBrain{{.reaction_seconds = 0.2f}}, Thoughts{});
  game.run(100);
  EXPECT_NEAR(game.world().get<Thoughts>(slow).count, 100, 6);
  EXPECT_NEAR(game.world().get<Thoughts>(quick).count, 480, 20);
}

TEST(Brains, AimScattersByItsError) {
  BotBrain brain{{.aim_error = 0.1f}};
  float squares = 0;
  for (int shot = 0; shot < 2000; ++shot) squares += pow(brain.aim({1, 1}, {1, 5}) - pi / 2, 2);
  EXPECT_NEAR(std::sqrt(squares / 2000), 0.1, 0.01);
}

TEST(Brains, AChoiceIsTheBestWithSomeInertiaAndNowAndThenTheSecond) {
  BotBrain brain{{.mistake_chance = 0}};
  EXPECT_EQ(brain.choose({1, 3, 2}), 1);
  EXPECT_EQ(brain.choose({1, 3, 3.2f}), 1);
  EXPECT_EQ(brain.choose({1, 3, 4}), 2);
  EXPECT_EQ(brain.choose({0, -1}), -1);
  brain.profile.mistake_chance = 0.25f;
  std::array<int, 3> chosen{};
  for (int time = 0; time < 1000; ++time) ++chosen.at(brain.choose({2, 9, 1}));
  EXPECT_NEAR(chosen[0], 250, 40);
  EXPECT_EQ(chosen[2], 0);
}

TEST(Aiming, ALedShotMeetsItsTarget) {
  const Vec2 from{1, 2}, target{9, 5};
  for (const Vec2 velocity : {Vec2(0, 3), Vec2(-5, 0), Vec2(-12, -4), Vec2(2, 2)}) {
    const Vec2 meeting = lead_target(from, 5, target, velocity).value_or(from);
    EXPECT_TRUE(nearly(target + velocity * (distance(from, meeting) / 5), meeting, 1e-3f));
  }
  EXPECT_FALSE(lead_target(from, 5, target, {6, 0}));
}

TEST(Steering, EachWishPointsTheRightWayAndFades) {
  EXPECT_EQ(seek({1, 1}, {1, 9}), Vec2(0, 1));
  EXPECT_EQ(flee({1, 0}, {0, 0}, 4), Vec2(0.75f, 0));
  EXPECT_EQ(flee({5, 0}, {0, 0}, 4), Vec2(0));
  EXPECT_EQ(arrive({0, 0}, {1, 0}, 4), Vec2(0.25f, 0));
  EXPECT_EQ(arrive({0, 0}, {9, 0}, 4), Vec2(1, 0));
  EXPECT_EQ(avoid({0, 0}, std::array{Vec2(2, 0), Vec2(-2, 0), Vec2(0, 2)}, 4), Vec2(0, -0.5f));
  Random random(1);
  float heading = 1;
  const Vec2 way = wander(heading, 0.1f, random);
  EXPECT_NE(heading, 1);
  EXPECT_NEAR(angle_of(way), 1, 0.1);
}

}  // namespace
}  // namespace reprise::test
