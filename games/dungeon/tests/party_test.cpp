#include "rules/party/party.hpp"

#include "play.hpp"

namespace dungeon::test {
namespace {

struct Party : testing::Test {
  Party() { seat(true); }

  void seat(bool taken) {
    taken ? play.controls().join(partner_seat) : play.controls().leave(partner_seat);
    play.step();
  }
  Entity partner() { return hero_in_seat(play.world(), partner_seat); }
  /// In a fight, which lasts until the dummy is gone.
  void fell(Entity hero) {
    if (!dummy) dummy = play.dummy(room_inside.min + 30.f);
    hurt_heroes(play.world(), play.at(hero), 1, 100);
    play.step();
  }

  Play play = Play::started();
  Entity leader = play.hero();
  Entity dummy;
};

TEST_F(Party, EitherHeroTakesBothThroughADoorSideBySide) {
  play.put(partner(), doorstep(Side::up));
  play.controls().set_axis("move", {0, -1}, partner_seat);
  play.until([&] { return play.floor().current != 0; });
  EXPECT_EQ(play.at(leader), doorstep(Side::down) - Vec2(party_spread, 0));
  EXPECT_EQ(play.at(partner()), doorstep(Side::down) + Vec2(party_spread, 0));
}

TEST_F(Party, TheFallenRiseWhenTheRoomIsClear) {
  fell(leader);
  play.step(30);
  EXPECT_EQ(play.phase(), Phase::playing);
  EXPECT_EQ(play.health(leader), 0);
  play.world().despawn(dummy);
  play.step();
  EXPECT_EQ(play.health(leader), 3);
  EXPECT_EQ(hero_in_seat(play.world(), 0), leader);
}

TEST_F(Party, LosesWhenBothHaveFallen) {
  fell(leader);
  fell(partner());
  play.world().despawn(dummy);
  play.step(5);
  EXPECT_EQ(play.phase(), Phase::lost);
  EXPECT_FALSE(anyone_stands(play.world()));
}

TEST_F(Party, JoiningAgainBringsTheRelicsAndHealsNothing) {
  hurt_heroes(play.world(), play.at(partner()), 1, 4);
  seat(false);
  grant(play.world(), leader, Treasure::boots);
  seat(true);
  EXPECT_EQ(play.health(partner()), 2);
  EXPECT_TRUE(play.world().get<Relics>(partner()).has(Treasure::boots));
}

TEST_F(Party, TheLastOneStandingHandsOverOnLeaving) {
  fell(leader);
  seat(false);
  EXPECT_EQ(play.phase(), Phase::playing);
  EXPECT_EQ(play.health(leader), 6);
  seat(true);
  EXPECT_EQ(play.count<Fallen>(), 1);
  EXPECT_FALSE(partner());
}

}  // namespace
}  // namespace dungeon::test
