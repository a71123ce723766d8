#include "support/hour.hpp"

#include "tanks.hpp"

namespace tanks {
namespace {

TEST(DISABLED_Hour, MatchFollowsMatchWithAFlatHeap) {
  Game game = make_game(program());
  const Bot bot = program().bot;
  int ticks_at_results = 0, matches = 0, kills = 0;
  reprise::test::expect_flat_heap_for_an_hour(game, [&](const World& world, Controls& controls, Random& random) {
    bot(world, controls, random);
    ticks_at_results = world.resource<FlowState>().phase == FlowPhase::results ? ticks_at_results + 1 : 0;
    if (ticks_at_results == 1) {
      ++matches;
      kills += static_cast<int>(my_seat(world).stat("kills"));
    }
    if (ticks_at_results == 240) controls.tap("proceed");
  });
  fmt::print("Played {} matches, with {} kills\n", matches, kills);
  EXPECT_GE(matches, 8);
  EXPECT_GE(kills, 2 * matches);
}

}  // namespace
}  // namespace tanks
