#include "support/hour.hpp"

#include "play.hpp"
#include "program.hpp"

namespace dungeon::test {
namespace {

TEST(DISABLED_Hour, TheBotWinsAgainAndAgainWithAFlatHeap) {
  Game game = make_game(program());
  Player bot;
  int ticks_at_ending = 0;
  reprise::test::expect_flat_heap_for_an_hour(game, [&](const World& world, Controls& controls, Random& random) {
    bot(world, controls, random);
    ticks_at_ending = outcome_of(world) == Outcome::none ? 0 : ticks_at_ending + 1;
    if (ticks_at_ending == 300)
      controls.tap(world.resource<Records>().runs % 2 == 0 ? Name("restart") : Name("to_title"));
  });
  const Records& records = game.world().resource<Records>();
  fmt::print("Won {} of {}\n", records.wins, records.runs);
  EXPECT_GE(records.wins, 35);
}

}  // namespace
}  // namespace dungeon::test
