#include <gtest/gtest.h>

#include <reprise/input.hpp>

#include "lab/explore/evidence.hpp"
#include "lab/explore/hands.hpp"
#include "lab/games.hpp"

namespace reprise::test {
namespace {

constexpr int hits_to_win = 12;

/// A blow lands only while the foe's guard is down. At any other time it is the player's last.
struct Duel {
  u32 rhythm = 1;
  int hits = 0;
  bool beaten = false;
};

bool guard_is_down(const Duel& duel) { return duel.rhythm >> 29 == 0; }

void fight(Duel& duel, const Input& input) {
  if (input.value("strike") > 0 && !duel.beaten) {
    duel.beaten = !guard_is_down(duel);
    duel.hits += duel.beaten ? 0 : 1;
  }
  duel.rhythm = duel.rhythm * 1664525 + 1013904223;
}

Lab duel_lab() {
  Lab lab;
  lab.program.name = "duel";
  lab.program.define = [](Game& game) {
    game.use(Actions{.map = {Action::axis("strike", {})}});
    game.system("fight", Stage::fixed, fight);
  };
  lab.program.bot = [](const World& world, Controls& controls, Random&) {
    controls.set_value("strike", guard_is_down(world.resource<Duel>()) ? 1 : 0);
  };
  lab.playtest = {.novelty = [](const World& world) { return world.resource<Duel>().hits; },
                  .goals = {{"win", [](const World& world) { return world.resource<Duel>().hits >= hits_to_win; }}}};
  return lab;
}

/// Stands still for a while, and then lets the bot win.
std::vector<Record> winning_after(const Lab& lab, std::size_t idle_steps) {
  Game game = lab::start_game(lab, {});
  lab::explore::Hands hands(lab, game, lab::explore::Style::bot, 1);
  std::vector<Record> records;
  while (!lab.playtest.goals[0].holds(game.world())) {
    records.push_back(hands.next(game.world()));
    if (records.size() <= idle_steps) std::ranges::fill(records.back().values, 0);
    game.tick(records.back());
  }
  return records;
}

TEST(Shrink, DropsTheWaitBeforeAFightWhoseTimingAnyCutWouldSpoil) {
  const Lab lab = duel_lab();
  lab::explore::Evidence evidence{.goal = lab.playtest.goals.data(), .records = winning_after(lab, 1000)};
  Game game = lab::start_game(lab, {});
  lab::explore::refine(lab, game, evidence, true);
  EXPECT_EQ(evidence.records.size(), winning_after(lab, 0).size());
  for (const Record& record : evidence.records) game.tick(record);
  EXPECT_EQ(game.world().resource<Duel>().hits, hits_to_win);
}

}  // namespace
}  // namespace reprise::test
