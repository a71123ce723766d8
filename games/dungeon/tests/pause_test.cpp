#include "rules/pause/pause.hpp"

#include "play.hpp"

namespace dungeon::test {
namespace {

TEST(Pausing, StopsTheFightUntilItIsPressedAgain) {
  Play play = Play::started();
  const Entity bat = play.enemy(EnemyKind::fast, middle + Vec2(200, 0));
  play.tap("pause");
  const Vec2 held = play.at(bat);
  const int steps = play.run().steps;
  play.step(60);
  EXPECT_EQ(play.at(bat), held);
  EXPECT_EQ(play.run().steps, steps);
  play.tap("pause");
  EXPECT_LT(play.at(bat).x, held.x);
}

TEST(Pausing, DropsTapsMadeMeanwhileButNotAKeyThatIsStillHeld) {
  Play play = Play::started();
  play.tap("pause");
  play.tap("swap");
  play.tap("attack_up");
  play.controls().press("attack_left");
  play.tap("pause");
  EXPECT_EQ(play.world().get<Arms>(play.hero()).weapon, Weapon::pistol);
  ASSERT_EQ(play.count<Shot>(), 1);
  play.world().each([](const Shot& shot) { EXPECT_LT(shot.velocity.x, 0); });
}

TEST(Pausing, IgnoresTheButtonThatStartsTheRun) {
  Play play;
  play.controls().tap("start");
  play.tap("pause");
  EXPECT_EQ(play.phase(), Phase::playing);
  EXPECT_FALSE(is_paused(play.world()));
}

TEST(Pausing, IsEndedByTheBot) {
  Play play = Play::started();
  play.tap("pause");
  ASSERT_TRUE(is_paused(play.world()));
  for (int step = 0; step < 12; ++step) play.bot_step();
  EXPECT_FALSE(is_paused(play.world()));
}

}  // namespace
}  // namespace dungeon::test
