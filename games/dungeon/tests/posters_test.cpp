#include <gtest/gtest.h>

#include "program.hpp"
#include "rules/boss/boss.hpp"

namespace dungeon {
namespace {

TEST(Posters, EachDrawsAndTheLairCatchesTheBossAmongHisEmbers) {
  const Program keep = program();
  for (const Poster& poster : keep.posters) {
    Game game = make_game(keep, {.seed = poster.seed, .scenes = false});
    Studio studio(game.start(), {160, 90}, keep.bot);
    poster.stage(studio);
    EXPECT_NO_THROW(game.frame(0)) << poster.name;
    if (poster.name != "lair") continue;
    ASSERT_GE(game.world().query<const Ember>().count(), 20) << "Find the poster a new moment, and take it again.";
    game.world().each([](const Boss& boss) { EXPECT_EQ(boss.act, BossAct::winding_up); });
  }
}

}  // namespace
}  // namespace dungeon
