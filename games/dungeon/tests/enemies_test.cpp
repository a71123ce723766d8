#include <set>

#include "play.hpp"

namespace dungeon::test {
namespace {

struct Figures {
  EnemyKind kind;
  float width;
  int health;
  float speed;
  int damage;
};
constexpr std::array breeds{Figures{EnemyKind::normal, 32, 3, 1.15f, 1}, Figures{EnemyKind::fast, 26, 2, 1.9f, 1},
                            Figures{EnemyKind::boss, 46, 10, 0.9f, 2}};

TEST(Enemy, ChasesInAStraightLineAtItsSpeed) {
  for (const Figures& breed : breeds) {
    Play play = Play::started();
    const Entity enemy = play.enemy(breed.kind, middle + Vec2(160, 120));
    play.step(50);
    EXPECT_TRUE(nearly(play.at(enemy), middle + Vec2(0.8f, 0.6f) * (200 - 50 * breed.speed), 0.01f));
  }
}

TEST(Enemy, SeesFiveHundredPixels) {
  Play play = Play::started();
  play.put(play.hero(), {180, 200});
  const Entity near = play.enemy(EnemyKind::normal, {679, 200});
  const Entity far = play.enemy(EnemyKind::normal, {681, 200});
  play.step(10);
  EXPECT_LT(play.at(near).x, 679);
  EXPECT_EQ(play.at(far).x, 681);
}

TEST(Enemy, DiesToAsManyShotsAsItHasHealth) {
  for (const Figures& breed : breeds) {
    Play play = Play::started();
    const auto wounds = listen<EnemyHurt>(play);
    const auto deaths = listen<EnemyDied>(play);
    const Entity enemy = play.enemy(breed.kind, middle + Vec2(250, 0));
    play.controls().press("attack_right");
    play.until([&] { return !play.world().alive(enemy); });
    EXPECT_EQ(std::ssize(*wounds), breed.health);
    ASSERT_EQ(deaths->size(), 1U);
    EXPECT_EQ(deaths->front().kind, breed.kind);
    EXPECT_EQ(play.run().kills, 1);
  }
}

TEST(Enemy, WoundsOnTouchAndThenWaitsThirtySteps) {
  for (const Figures& breed : breeds) {
    Play play = Play::started();
    const Entity enemy = play.enemy(breed.kind, middle + Vec2(100, 0));
    play.until([&] { return play.health(play.hero()) < 6; });
    EXPECT_EQ(play.health(play.hero()), 6 - breed.damage);

    const Vec2 stopped = play.at(enemy);
    const float touching = (breed.width + 26) / 2;
    EXPECT_LT(stopped.x - middle.x, touching);
    EXPECT_GE(stopped.x - middle.x, touching - breed.speed);
    EXPECT_EQ(play.until([&] { return play.at(enemy) != stopped; }), 30);
  }
}

TEST(Enemy, WindsUpForHalfASecondBeforeEachTouch) {
  for (const Figures& breed : breeds) {
    Play play = Play::started();
    const Entity enemy = play.enemy(breed.kind, middle + Vec2(200, 0));
    for (int wound = 0; wound < 2; ++wound) {
      const int health = play.health(play.hero());
      EXPECT_EQ(wind_up(play.world(), enemy), 0);
      play.until([&] { return wind_up(play.world(), enemy) > 0; });
      EXPECT_NEAR(play.until([&] { return play.health(play.hero()) < health; }), 30, 1);
    }
  }
}

TEST(Enemy, NeverComesTooCloseForTheKnife) {
  for (const Figures& breed : breeds) {
    Play play = Play::started();
    const auto wounds = listen<EnemyHurt>(play);
    play.enemy(breed.kind, middle + Vec2(40, 0));
    play.step(100);
    play.tap("swap");
    play.tap("attack_right");
    EXPECT_EQ(wounds->size(), 1U);
  }
}

TEST(Spawns, RiseStillAndHarmless) {
  Play play = Play::entering(RoomKind::normal);
  const Entity enemy = play.world().query<const Enemy>().first();
  const Vec2 grave = play.at(enemy);
  play.put(play.hero(), grave + Vec2(10, 0));
  play.step(39);
  EXPECT_EQ(play.at(enemy), grave);
  EXPECT_EQ(play.health(play.hero()), 6);
  play.step();
  EXPECT_EQ(play.health(play.hero()), 5);
}

TEST(Spawns, AreTwoToFourAtFairDistancesAndThreeInTenAreFast) {
  std::set<int> counts;
  double fast = 0;
  double all = 0;
  for (int seed = 1; seed <= 400; ++seed) {
    Play play = Play::entering(RoomKind::normal, seed);
    const Vec2 hero = play.at(play.hero());
    const std::vector<Entity> enemies = play.world().query<const Enemy>().entities();
    counts.insert(static_cast<int>(enemies.size()));
    for (const Entity enemy : enemies) {
      const Vec2 at = play.at(enemy);
      ASSERT_TRUE(Rect::at({198, 168}, {484, 308}).contains(at));
      ASSERT_GE(distance(at, hero), 150);
      ASSERT_GE(distance(at, doorway(side_toward(hero - middle)).center()), 180);
      for (const Entity other : enemies) ASSERT_TRUE(other == enemy || distance(at, play.at(other)) >= 60);
      fast += play.world().get<Enemy>(enemy).kind == EnemyKind::fast ? 1 : 0;
      all += 1;
    }
  }
  EXPECT_THAT(counts, testing::ElementsAre(2, 3, 4));
  EXPECT_NEAR(fast / all, 0.3, 0.04);
}

TEST(Spawns, TheBossIsAloneAndOtherRoomsAreEmpty) {
  Play lair = Play::entering(RoomKind::boss);
  EXPECT_EQ(lair.count<Enemy>(), 1);
  EXPECT_EQ(lair.count<Boss>(), 1);
  EXPECT_EQ(Play::entering(RoomKind::treasure).count<Enemy>(), 0);
  EXPECT_EQ(Play::started().count<Enemy>(), 0);
}

}  // namespace
}  // namespace dungeon::test
