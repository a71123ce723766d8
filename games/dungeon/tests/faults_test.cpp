// Mistakes that are easy to make in this kind of game, each of which would spoil a run.

#include <set>

#include "play.hpp"

namespace dungeon::test {
namespace {

TEST(Fault, ATreasureRoomHasTreasureAndLetsTheHeroOut) {
  for (int seed = 1; seed <= 50; ++seed) {
    Play play = Play::entering(RoomKind::treasure, seed);
    const int treasure_room = play.floor().current;
    const Side back = side_toward(play.at(play.hero()) - middle);
    play.controls().set_axis("move", -heading_of(back));
    play.until([&] { return !play.world().get<Relics>(play.hero()).found.empty(); }, 120);
    play.controls().set_axis("move", heading_of(back));
    play.until([&] { return play.floor().current != treasure_room; }, 120);
  }
}

TEST(Fault, KnockbackNeverThrowsAnEnemyOutOfTheRoom) {
  for (const Side side : sides) {
    // At a shut door, and at plain wall.
    for (const float aside : {0.f, 130.f}) {
      Play play = Play::started();
      const Vec2 out = heading_of(side);
      const Vec2 place = doorstep(side) + perpendicular(out) * aside - out * 20.f;
      const Entity enemy = play.dummy(place);
      play.put(play.hero(), place - out * 50.f);
      play.tap("swap");
      play.tap(attack_action(side));
      play.step(40);
      EXPECT_TRUE(nearly(play.at(enemy), place + out * 26.f, 0.01f)) << "It should lie against the wall";
    }
  }
}

TEST(Fault, EveryDoorHasADoorBack) {
  std::set<Side> walked;
  for (int seed = 1; seed <= 20; ++seed) {
    Play play = Play::started(seed);
    for (Room& room : play.floor().rooms) room.cleared = true;
    for (int room = 0; room < play.floor().rooms.size(); ++room) {
      for (const Side side : sides) {
        const int beyond = play.floor().rooms[room].beyond(side);
        // Standing in the boss's room once it is clear would win the run.
        const auto is_lair = [&](int index) { return play.floor().rooms[index].kind == RoomKind::boss; };
        if (beyond == no_room || is_lair(room) || is_lair(beyond)) continue;
        play.floor().current = room;
        play.walk_through(side);
        play.walk_through(opposite(side));
        ASSERT_EQ(play.floor().current, room);
        walked.insert(side);
      }
    }
  }
  EXPECT_EQ(walked.size(), sides.size());
}

TEST(Fault, TheGameBeginsInAFirstRoom) {
  Play play = Play::started();
  EXPECT_GE(play.floor().rooms.size(), 8);
  EXPECT_EQ(play.floor().here().kind, RoomKind::start);
  EXPECT_EQ(play.at(play.hero()), middle);
  for (const Side side : sides) EXPECT_TRUE(is_open(play.floor().here(), side));
}

TEST(Fault, FloorsFollowTheSeedAndFavorNoSide) {
  const auto floor_of = [](u64 seed) { return hash_of(Play::started(seed).floor()); };
  EXPECT_EQ(floor_of(7), floor_of(7));
  EXPECT_NE(floor_of(7), floor_of(8));

  // A shuffle that always moves everything would never put the second room above the first.
  std::array<int, 4> second_room{};
  for (int seed = 1; seed <= 2000; ++seed) {
    Random random(seed);
    ++second_room[static_cast<int>(side_toward(Vec2(generate_floor({}, random).rooms[1].cell)))];
  }
  EXPECT_THAT(second_room, testing::Each(testing::AllOf(testing::Gt(430), testing::Lt(570))));
}

TEST(Fault, SpeedIsTheSameAtAnyRefreshRate) {
  std::set<u64> hashes;
  for (const int rate : {30, 60, 144}) {
    Play play = Play::started();
    play.enemy(EnemyKind::fast, middle + Vec2(-250, 100));
    play.controls().set_axis("move", {1, 0});
    play.controls().press("attack_up");
    for (int frame = 0; frame < rate; ++frame) play.game.frame(1.0 / rate);
    // Rounding may leave the second's last step for the next frame.
    ASSERT_THAT(play.game.ticks(), testing::AnyOf(61, 62)) << rate;
    if (play.game.ticks() == 61) play.step();
    EXPECT_NEAR(play.at(play.hero()).x - middle.x, 192, 0.01f) << rate;
    hashes.insert(play.game.hash());
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST(Fault, AttackingTowardADoorIsNotWalkingThroughIt) {
  for (const Side side : sides) {
    Play play = Play::started();
    play.put(play.hero(), doorway(side).center());
    play.controls().press(attack_action(side));
    play.step(60);
    EXPECT_EQ(play.floor().current, 0);
    play.controls().set_axis("move", heading_of(side));
    play.step();
    EXPECT_EQ(play.floor().current, play.floor().rooms[0].beyond(side));
  }
}

}  // namespace
}  // namespace dungeon::test
