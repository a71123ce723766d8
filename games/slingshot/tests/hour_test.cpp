#include "support/hour.hpp"

#include "bot/tuning.hpp"
#include "program.hpp"
#include "random_shot.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

/// Goes round and round the levels. The bot wins each, and then it is played again with random shots, which take no
/// thought.
struct Tourist {
  static constexpr int rounds_a_level = 3;

  void operator()(const World& world, Controls& controls, Random& random) {
    if (!in_level(world)) return work_menus(world, controls);
    menu_ticks = 0;
    if (rounds % rounds_a_level == 0) return bot(world, controls, random);
    if (world.resource<Sling>().ready() && (tick < 0 || tick > steps_in(drag_seconds) + 2)) {
      shot = random_shot(random);
      tick = 0;
    }
    if (tick >= 0) work_controls(world, shot, tick++, controls);
  }

  void work_menus(const World& world, Controls& controls) {
    if (++menu_ticks % steps_in(2) != 0) return;
    const Round& round = world.resource<Round>();
    controls.release_all();
    wins += round.phase == Phase::won ? 1 : 0;
    losses += round.phase == Phase::lost ? 1 : 0;
    endings += round.phase == Phase::ending ? 1 : 0;
    if (round.phase == Phase::choosing) {
      rounds = wins + losses;
      bot = {};
      tick = -1;
      game.send(
          ChooseLevel{std::min(1 + rounds / rounds_a_level % level_count, world.resource<Progress>().frontier())});
    } else {
      const bool goes_on = round.phase == Phase::title || (round.phase == Phase::won && round.level == level_count);
      controls.tap(goes_on ? Name("onward") : Name("leave"));
    }
  }

  Game& game;
  Player bot;
  Shot shot;
  /// Into a random shot, or -1 before the first.
  int tick = -1;
  int menu_ticks = 0, rounds = 0, wins = 0, losses = 0, endings = 0;
};

TEST(DISABLED_Hour, LevelsAreWonAndLostWithAFlatHeap) {
  Program whole = program();
  whole.asset_folder = SLINGSHOT_FOLDER "/assets";
  Game game = make_game(whole);
  Tourist tourist{game};
  reprise::test::expect_flat_heap_for_an_hour(game, std::ref(tourist));
  fmt::print("Won {}, lost {}, and saw the ending {} times\n", tourist.wins, tourist.losses, tourist.endings);
  EXPECT_GE(tourist.wins, 30);
  EXPECT_GE(tourist.losses, 30);
  EXPECT_GE(tourist.endings, 4);
}

}  // namespace
}  // namespace slingshot
