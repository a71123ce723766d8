#include "play.hpp"

namespace dungeon::test {
namespace {

TEST(Room, IsFifteenByElevenTilesWithDoorsThreeWide) {
  EXPECT_EQ(room_bounds, Rect::at({110, 80}, {660, 484}));
  EXPECT_EQ(doorway(Side::up), Rect::at({110 + 6 * 44, 80}, {132, 44}));
  EXPECT_EQ(doorway(Side::right), Rect::at({110 + 14 * 44, 80 + 4 * 44}, {44, 132}));
}

TEST(Doors, ShutForAFightAndOpenWhenItIsWon) {
  Play play = Play::started();
  const auto shut = listen<DoorsShut>(play);
  const auto opened = listen<DoorsOpened>(play);
  const Side side = side_toward(Vec2(play.floor().rooms[1].cell));
  play.walk_through(side);
  EXPECT_EQ(shut->size(), 1U);

  play.controls().set_axis("move", -heading_of(side));
  play.step(40);
  EXPECT_EQ(play.floor().current, 1);
  EXPECT_EQ(play.at(play.hero()), doorstep(opposite(side)) - heading_of(side) * 9.f);
  EXPECT_TRUE(opened->empty());

  play.bot_until([&] { return play.count<Enemy>() == 0; });
  EXPECT_EQ(opened->size(), 1U);
  play.controls().release_all();
  play.walk_through(opposite(side));
  play.walk_through(side);
  EXPECT_EQ(play.count<Enemy>(), 0) << "A room that was cleared stays clear";
}

TEST(Doors, AWallWithNoDoorStopsTheHeroInAClearRoom) {
  Play play = Play::started();
  play.floor().here().neighbors[static_cast<int>(Side::left)] = no_room;
  play.controls().set_axis("move", {-1, 0});
  play.step(120);
  EXPECT_EQ(play.at(play.hero()), Vec2(154 + 13, middle.y));
}

TEST(Doors, TheirPostsStopTheHero) {
  Play play = Play::started();
  play.put(play.hero(), doorway(Side::up).center());
  play.controls().set_axis("move", {1, 0});
  play.step(40);
  EXPECT_EQ(play.at(play.hero()).x, doorway(Side::up).max.x - 13);
}

TEST(Entering, PutsTheHeroOneTileInsideAndLeavesAttacksBehind) {
  Play play = Play::started();
  const auto entries = listen<RoomEntered>(play);
  play.put(play.hero(), doorway(Side::right).center());
  play.tap("attack_left");
  play.tap("swap");
  play.step(6);
  play.tap("attack_left");
  ASSERT_EQ(play.count<Shot>() + play.count<Swing>(), 2);
  play.controls().set_axis("move", {1, 0});
  play.step();
  EXPECT_EQ(play.at(play.hero()), Vec2(110 + 66, middle.y));
  EXPECT_EQ(play.count<Shot>() + play.count<Swing>(), 0);
  ASSERT_EQ(entries->size(), 1U);
  EXPECT_EQ(entries->front().heading, Side::right);
}

TEST(Entering, GivesTwentyStepsOfInvulnerability) {
  Play play = Play::entering(RoomKind::normal);
  play.enemy(EnemyKind::normal, play.at(play.hero()));
  EXPECT_EQ(play.until([&] { return play.health(play.hero()) < 6; }), 20);
}

TEST(Entering, LocksTheDoorsForFifteenSteps) {
  Play play = Play::entering(RoomKind::treasure);
  const int room = play.floor().current;
  play.controls().set_axis("move", direction(play.at(play.hero()) - middle));
  EXPECT_EQ(play.until([&] { return play.floor().current != room; }), 15);
}

}  // namespace
}  // namespace dungeon::test
