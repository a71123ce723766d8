#include "play.hpp"

namespace dungeon::test {
namespace {

Play with_knife() {
  Play play = Play::started();
  play.tap("swap");
  return play;
}

int steps_between_attacks(Play& play) {
  const auto attacks = listen<Attacked>(play);
  play.controls().press("attack_left");
  play.until([&] { return attacks->size() == 1; });
  return play.until([&] { return attacks->size() == 2; });
}

TEST(Aim, UpBeatsDownBeatsLeftBeatsRight) {
  Play play = Play::started();
  const auto attacks = listen<Attacked>(play);
  play.controls().press("attack");
  for (const Side side : {Side::right, Side::left, Side::down, Side::up}) {
    play.controls().press(attack_action(side));
    play.step(10);
    EXPECT_EQ(attacks->back().aim, side);
  }
}

TEST(Aim, SpaceFollowsTheLastStepAndSidewaysWins) {
  Play play = Play::started();
  const auto attacks = listen<Attacked>(play);
  for (const auto& [keys, side] : {std::pair(Vec2(0, -1), Side::up), {{-1, 1}, Side::left}, {{1, -1}, Side::right}}) {
    play.controls().set_axis("move", keys);
    play.step();
    play.controls().release_all();
    play.step(10);
    play.tap("attack");
    ASSERT_FALSE(attacks->empty());
    EXPECT_EQ(attacks->back().aim, side);
  }
}

TEST(Pistol, RepeatsEveryTenSteps) {
  Play play = Play::started();
  EXPECT_EQ(steps_between_attacks(play), 10);
}

TEST(Pistol, AShotLeavesTheHerosCenterAtSevenAStepAndLastsEighty) {
  Play play = Play::started();
  const Vec2 start = doorway(Side::left).center();
  play.put(play.hero(), start);
  play.tap("attack_right");
  const Entity shot = play.world().query<const Shot>().first();
  EXPECT_EQ(play.at(shot), start + Vec2(14, 0));
  EXPECT_EQ(play.until([&] { return !play.world().alive(shot); }), 78);
}

TEST(Pistol, AShotEndsAtAWall) {
  Play play = Play::started();
  const auto hits = listen<ShotHitWall>(play);
  play.put(play.hero(), {200, 200});
  play.tap("attack_left");
  play.step(5);
  EXPECT_EQ(play.count<Shot>(), 0);
  ASSERT_EQ(hits->size(), 1U);
  EXPECT_EQ(hits->front().at, Vec2(151, 200));
}

TEST(Pistol, AShotTakesOnePointFromTheFirstEnemyAndDoesNotMoveIt) {
  Play play = Play::started();
  const Entity behind = play.dummy(middle + Vec2(150, 0));
  const Entity first = play.dummy(middle + Vec2(100, 0));
  play.tap("attack_right");
  play.step(40);
  EXPECT_EQ(play.health(first), 99);
  EXPECT_EQ(play.health(behind), 100);
  EXPECT_EQ(play.at(first), middle + Vec2(100, 0));
}

TEST(Pistol, AShotIsFivePixelsInRadius) {
  Play play = Play::started();
  const Entity missed = play.dummy(middle + Vec2(70, 21.5f));
  const Entity grazed = play.dummy(middle + Vec2(140, 20.5f));
  play.tap("attack_right");
  play.step(40);
  EXPECT_EQ(play.health(missed), 100);
  EXPECT_EQ(play.health(grazed), 99);
}

TEST(Knife, RepeatsEveryTwentyTwoSteps) {
  Play play = with_knife();
  EXPECT_EQ(steps_between_attacks(play), 22);
}

TEST(Knife, CutsAFixedSquareForTenSteps) {
  Play play = with_knife();
  play.tap("attack_right");
  play.controls().set_axis("move", {0, 1});
  play.step(7);
  const Entity swing = play.world().query<const Swing>().first();
  EXPECT_EQ(play.world().get<Swing>(swing).area, Rect::at(middle + Vec2(22, -25), {50, 50}));
  const Entity on_time = play.dummy(middle + Vec2(50, 0));
  play.step();
  const Entity late = play.dummy(middle + Vec2(50, 0));
  play.step();
  EXPECT_EQ(play.health(on_time), 98);
  EXPECT_EQ(play.health(late), 100);
}

TEST(Knife, TakesTwoPointsOnceFromEveryEnemyInside) {
  Play play = with_knife();
  play.put(play.hero(), {650, 200});
  // The wall holds these two inside the square for the whole swing.
  const Entity one = play.dummy({710, 200});
  const Entity two = play.dummy({700, 200});
  const Entity outside = play.dummy({700, 242});
  play.tap("attack_right");
  play.step(20);
  EXPECT_EQ(play.health(one), 98);
  EXPECT_EQ(play.health(two), 98);
  EXPECT_EQ(play.health(outside), 100);
}

TEST(Knife, ThrowsAnEnemy198PixelsIn29Steps) {
  Play play = with_knife();
  play.put(play.hero(), {300, 200});
  const Entity enemy = play.enemy(EnemyKind::normal, {350, 200});
  play.controls().tap("attack_right");
  play.step(28);
  const float nearly_done = play.at(enemy).x;
  play.step();
  const float thrown = play.at(enemy).x;
  EXPECT_GT(thrown, nearly_done);
  EXPECT_NEAR(thrown - 350, 198.2f, 0.1f);
  play.step();
  EXPECT_NEAR(play.at(enemy).x, thrown - 1.15f, 0.001f) << "It should be chasing again";
}

TEST(Knife, AThrownEnemyIsHarmless) {
  Play play = with_knife();
  play.put(play.hero(), {685, 200});
  const Entity pinned = play.enemy(EnemyKind::normal, {710, 200});
  play.controls().tap("attack_right");
  play.step(29);
  EXPECT_EQ(play.health(pinned), 1);
  EXPECT_EQ(play.health(play.hero()), 6);
  play.step();
  EXPECT_EQ(play.health(play.hero()), 5);
}

TEST(HitTimer, AShotKeepsTheKnifeOffForEightStepsButNotOtherShots) {
  Play play = Play::started();
  const Entity enemy = play.dummy(middle + Vec2(60, 0));
  play.tap("attack_right");
  play.until([&] { return play.health(enemy) == 99; });
  play.tap("swap");
  play.controls().press("attack_right");
  EXPECT_EQ(2 + play.until([&] { return play.health(enemy) == 97; }), 8);

  play.controls().release_all();
  play.world().spawn(Transform::at(play.at(enemy)), Shot{.life = 1});
  play.step();
  EXPECT_EQ(play.health(enemy), 96);
}

TEST(Swap, DoesNotShortenACooldown) {
  Play play = with_knife();
  const auto attacks = listen<Attacked>(play);
  play.controls().press("attack_up");
  play.step();
  play.controls().tap("swap");
  EXPECT_EQ(play.until([&] { return attacks->size() == 2; }), 22);
  EXPECT_EQ(attacks->back().weapon, Weapon::pistol);
}

}  // namespace
}  // namespace dungeon::test
