#include "play.hpp"

namespace dungeon::test {
namespace {

Play played_until(Phase phase) {
  Play play(1, {{"bot", phase == Phase::lost ? "pacifist" : "fighter"}});
  play.bot_until([&] { return play.phase() == phase; });
  play.controls().release_all();
  return play;
}

TEST(Title, WaitsForStart) {
  Play play;
  play.tap("restart");
  play.tap("attack_up");
  play.step(100);
  EXPECT_EQ(play.phase(), Phase::title);
  play.tap("start");
  EXPECT_EQ(play.phase(), Phase::playing);
  EXPECT_EQ(play.count<Hero>(), 1);
}

TEST(Ending, StopsTheHeroAndTheClock) {
  for (const Phase phase : {Phase::won, Phase::lost}) {
    Play play = played_until(phase);
    const auto attacks = listen<Attacked>(play);
    const Vec2 at = play.at(play.hero());
    const int steps = play.run().steps;
    play.controls().set_axis("move", direction(middle - at));
    play.controls().press("attack");
    play.tap("start");
    play.step(100);
    EXPECT_EQ(play.phase(), phase);
    EXPECT_EQ(play.at(play.hero()), at);
    EXPECT_EQ(play.run().steps, steps);
    EXPECT_TRUE(attacks->empty());
  }
}

TEST(Restart, AfterEitherEndingGivesAFreshHeroOnANewFloor) {
  for (const Phase phase : {Phase::won, Phase::lost}) {
    Play play = played_until(phase);
    play.tap("restart");
    EXPECT_EQ(play.phase(), Phase::playing);
    EXPECT_NE(hash_of(play.floor()), hash_of(Play::started().floor()));
    EXPECT_EQ(play.floor().current, 0);
    EXPECT_EQ(play.world().entity_count(), 1);
    EXPECT_EQ(play.health(play.hero()), 6);
    EXPECT_TRUE(play.world().get<Relics>(play.hero()).found.empty());
    EXPECT_EQ(play.run().kills, 0);
  }
}

TEST(Records, CountEachEndingAndKeepOnlyWhatIsBetter) {
  Play play = played_until(Phase::won);
  const dungeon::Run first = play.run();
  EXPECT_TRUE(first.quickest && first.deadliest);
  play.step(60);
  play.tap("to_title");
  EXPECT_EQ(play.phase(), Phase::title);
  play.tap("start");
  play.game.send(GiveUp{});
  play.step();
  EXPECT_EQ(play.phase(), Phase::lost);
  EXPECT_FALSE(play.run().quickest || play.run().deadliest);
  EXPECT_EQ(to_json(play.world().resource<Records>()), to_json(Records{2, 1, first.steps, first.kills}));
}

TEST(HitStop, HoldsTheWorldAndLosesNoSwap) {
  Play play = Play::started();
  play.enemy(EnemyKind::normal, middle);
  play.step();
  const auto swaps = listen<WeaponSwapped>(play);
  play.controls().tap("swap");
  play.controls().tap("swap");
  const u64 before = play.game.ticks();
  play.step();
  EXPECT_EQ(play.game.ticks() - before, 1 + 7U);
  EXPECT_EQ(swaps->size(), 2U);
}

TEST(Restart, DoesNothingDuringARun) {
  Play play = Play::entering(RoomKind::normal);
  const u64 floor = hash_of(play.floor());
  play.tap("restart");
  EXPECT_EQ(hash_of(play.floor()), floor);
}

TEST(Determinism, ARestoreAForkAndADecodedCopyAllContinueAFightAlike) {
  for (const RoomKind kind : {RoomKind::normal, RoomKind::boss}) {
    Play play = Play::entering(kind, 3);
    play.bot_until([&] {
      const bool attacking = play.count<Shot>() + play.count<Swing>() > 0;
      return attacking && (kind == RoomKind::boss ? play.count<Ember>() : play.count<Enemy>()) > 0;
    });
    const Snapshot snapshot = play.game.snapshot();
    const u64 before = play.game.hash();
    Game fork = play.game.fork();
    Play copy(3);
    copy.game.start().decode(play.game.encode());

    // Every step is compared, since a fight that strayed may still end in the same empty room.
    std::vector<std::pair<Record, u64>> steps(900);
    for (auto& [record, hash] : steps) {
      play.bot(play.world(), play.controls(), play.bot_random);
      play.game.gather(record);
      play.game.tick(record);
      hash = play.game.hash();
    }

    play.game.restore(snapshot);
    EXPECT_EQ(play.game.hash(), before);
    for (Game* game : {&play.game, &fork, &copy.game}) {
      for (const auto& [record, hash] : steps) {
        game->tick(record);
        ASSERT_EQ(game->hash(), hash) << "at step " << game->ticks();
      }
    }
  }
}

}  // namespace
}  // namespace dungeon::test
