#include <set>

#include "play.hpp"

namespace dungeon::test {
namespace {

Play holding(Treasure treasure) {
  Play play = Play::started();
  play.world().get<Health>(play.hero()).points = 1;
  grant(play.world(), play.hero(), treasure);
  return play;
}

TEST(Chest, OpensOnceWhenTheHeroReachesIt) {
  Play play = Play::entering(RoomKind::treasure);
  const auto taken = listen<TreasureTaken>(play);
  play.put(play.hero(), middle + Vec2(50, 0));
  play.step(5);
  EXPECT_TRUE(taken->empty());
  play.controls().set_axis("move", {-1, 0});
  play.step(20);
  ASSERT_EQ(taken->size(), 1U);
  EXPECT_TRUE(play.world().get<Relics>(play.hero()).has(taken->front().treasure));
}

TEST(Chest, NeverRepeatsARelicWhileAnotherIsMissing) {
  Play play = Play::entering(RoomKind::treasure);
  play.put(play.hero(), middle);
  for (int chest = 0; chest < 7; ++chest) {
    play.floor().here().looted = false;
    play.step();
  }
  const auto& found = play.world().get<Relics>(play.hero()).found;
  EXPECT_EQ(std::set(found.begin(), found.begin() + 6).size(), 6U);
  EXPECT_EQ(found[6], Treasure::heart);
}

TEST(Treasure, EveryRelicHealsAndAHeartAlsoRaisesTheLimit) {
  for (const Treasure treasure : treasures) {
    Play play = holding(treasure);
    const Health health = play.world().get<Health>(play.hero());
    EXPECT_EQ(health.points, treasure == Treasure::heart ? 8 : 3);
    EXPECT_EQ(health.most, treasure == Treasure::heart ? 8 : 6);
  }
}

TEST(Treasure, BootsAreFaster) {
  Play play = holding(Treasure::boots);
  play.controls().set_axis("move", {1, 0});
  play.step(10);
  EXPECT_EQ(play.at(play.hero()).x, middle.x + 40);
}

TEST(Treasure, TheTriggerFiresTenShotsASecond) {
  Play play = holding(Treasure::trigger);
  const auto attacks = listen<Attacked>(play);
  play.controls().press("attack");
  play.step(60);
  EXPECT_EQ(attacks->size(), 10U);
}

TEST(Treasure, PiercingShotsWoundEachEnemyInLineOnce) {
  Play play = holding(Treasure::piercing);
  const Entity first = play.dummy(middle + Vec2(80, 0));
  const Entity second = play.dummy(middle + Vec2(160, 0));
  play.tap("attack_right");
  play.step(40);
  EXPECT_EQ(play.health(first), 99);
  EXPECT_EQ(play.health(second), 99);
}

TEST(Treasure, TheFanHitsThreeEnemiesAbreast) {
  Play play = holding(Treasure::fan);
  std::vector<Entity> enemies;
  for (const float y : {-45.f, 0.f, 45.f}) enemies.push_back(play.dummy(middle + Vec2(220, y)));
  play.tap("attack_right");
  play.step(40);
  for (const Entity enemy : enemies) EXPECT_EQ(play.health(enemy), 99);
}

TEST(Treasure, TheBladeCutsWhatTheKnifeCannotReach) {
  for (const Treasure treasure : {Treasure::blade, Treasure::boots}) {
    Play play = holding(treasure);
    const Entity enemy = play.dummy(middle + Vec2(110, 0));
    play.tap("swap");
    play.tap("attack_right");
    EXPECT_EQ(play.health(enemy), treasure == Treasure::blade ? 98 : 100);
  }
}

}  // namespace
}  // namespace dungeon::test
