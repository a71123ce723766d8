#include "support/hour.hpp"

#include <numeric>

#include "whole_game.hpp"

namespace metroidvania {
namespace {

/// After this many steps, all that flickers or blinks is as it began.
int world_cycle(const Content& content) {
  int cycle = 1;
  for (const SectionDef& section : content.sections) {
    for (const MechanismDef& each : section.mechanisms) {
      if (each.kind == MechanismKind::flicker) cycle = std::lcm(cycle, 2 * steps_in(each.seconds));
    }
    for (const AnchorDef& each : section.anchors) {
      if (each.blink_seconds > 0) cycle = std::lcm(cycle, 2 * steps_in(each.blink_seconds));
    }
  }
  return cycle;
}

TEST(DISABLED_Hour, TheBotWinsAgainAndAgainWithAFlatHeap) {
  Game game = as_shipped();
  const int cycle = world_cycle(content_of(game.start().world()));
  const Route& route = winning_route();
  std::size_t place = 0;
  int wins = 0;
  reprise::test::expect_flat_heap_for_an_hour(game, [&](const World& world, Controls& controls, Random&) {
    const Screen screen = world.resource<Flow>().screen;
    if (place == route.size() && screen == Screen::title) {
      wins += progression_of(world).reached.contains(Milestone::signal_restored) ? 1 : 0;
      place = 0;
    }
    if (place < route.size()) return take(controls, route[place++]);
    // It plays on from the ending, and leaves for the title when the route's timing will hold again.
    Grip grip;
    const bool beat = world.time().tick % 60 == 0;
    if (beat && (screen == Screen::ending || screen == Screen::dialogue)) grip.buttons = Grip::onward;
    if (screen == Screen::play && world.time().step % cycle == 0) grip.buttons = Grip::pause;
    take(controls, grip);
    if (beat && screen == Screen::pause) controls.tap("quit");
  });
  EXPECT_EQ(wins, 3);
  EXPECT_EQ(game.world().resource<Tally>()[Deed::died], 0);
}

}  // namespace
}  // namespace metroidvania
