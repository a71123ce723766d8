#include "play.hpp"

namespace dungeon::test {
namespace {

constexpr std::array boss_attacks{BossAttack::charge, BossAttack::burst, BossAttack::leap};

struct Duel {
  Duel() { play.put(play.hero(), middle + Vec2(-200, 0)); }
  /// He has just begun to wind up this attack.
  explicit Duel(BossAttack attack) : Duel() {
    until(BossAct::winding_up);
    boss().attack = attack;
  }

  Boss& boss() { return play.world().get<Boss>(entity); }
  int until(BossAct act) {
    return play.until([&] { return boss().act == act; });
  }

  Play play = Play::entering(RoomKind::boss);
  Entity entity = play.world().query<const Boss>().first();
};

TEST(Boss, EachAttackIsWoundUpAndThenWoundsAHeroWhoStandsStill) {
  for (const BossAttack attack : boss_attacks) {
    Duel duel(attack);
    EXPECT_EQ(duel.until(BossAct::attacking), 54);
    EXPECT_EQ(duel.play.at(duel.entity), middle);
    EXPECT_EQ(duel.play.health(duel.play.hero()), 6);
    duel.until(BossAct::open);
    EXPECT_EQ(duel.play.health(duel.play.hero()), attack == BossAttack::burst ? 5 : 4);
  }
}

TEST(Boss, AHeroWhoMovesOnceTheAimIsLockedEscapes) {
  for (const BossAttack attack : {BossAttack::charge, BossAttack::leap}) {
    Duel duel(attack);
    duel.play.step(54 - 26);
    duel.play.controls().set_axis("move", {0, 1});
    duel.until(BossAct::open);
    EXPECT_EQ(duel.play.health(duel.play.hero()), 6);
    EXPECT_EQ(duel.play.at(duel.entity),
              attack == BossAttack::charge ? Vec2(154 + 23, middle.y) : middle - Vec2(200, 0));
  }
}

TEST(Boss, ShotsGlanceOffHisWardUntilAnOpeningWorthThreePoints) {
  Duel duel(BossAttack::burst);
  const auto glances = listen<BlowGlanced>(duel.play);
  duel.play.controls().press("attack_right");
  duel.until(BossAct::open);
  EXPECT_EQ(duel.play.health(duel.entity), 10);
  EXPECT_FALSE(glances->empty());
  duel.until(BossAct::winding_up);
  EXPECT_EQ(duel.play.health(duel.entity), 7);
}

TEST(Boss, WoundedHeIsQuickerAndStringsAttacksTogether) {
  Duel duel;
  const auto wind_ups = listen<BossWoundUp>(duel.play);
  duel.play.world().add(duel.play.hero(), Health{100, 100});
  duel.play.world().get<Health>(duel.entity).points = 4;
  duel.until(BossAct::winding_up);
  EXPECT_EQ(duel.until(BossAct::attacking), 42);
  duel.until(BossAct::open);
  ASSERT_EQ(wind_ups->size(), 3U);
  EXPECT_NE((*wind_ups)[0].attack, (*wind_ups)[1].attack);
  EXPECT_NE((*wind_ups)[1].attack, (*wind_ups)[2].attack);
}

TEST(Boss, HisDeathWinsTheRunAndPutsOutHisEmbers) {
  Duel duel(BossAttack::burst);
  duel.play.world().get<Health>(duel.entity).points = 1;
  duel.until(BossAct::open);
  ASSERT_GT(duel.play.count<Ember>(), 0);
  duel.play.controls().press("attack_right");
  duel.play.until([&] { return !duel.play.world().alive(duel.entity); });
  EXPECT_EQ(outcome_of(duel.play.world()), Outcome::won);
  EXPECT_EQ(duel.play.count<Ember>(), 0);
}

}  // namespace
}  // namespace dungeon::test
