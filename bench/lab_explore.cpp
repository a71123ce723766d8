#include "harness.hpp"
#include "lab/explore/search.hpp"
#include "lab/games.hpp"
#include "scenarios/lab.hpp"

namespace reprise::bench {

// A search of the dungeon on one thread. The peer plays the very same legs, from states made beforehand, with no
// invariants, goals, novelty keys, hashes or snapshots.
void explore_cases(Harness& harness) {
  if (!harness.wants("explore_step")) return;
  constexpr int steps = 100'000;
  const Lab dungeon = dungeon::make_lab();
  const Game origin = lab::start_game(dungeon, {});

  std::optional<lab::explore::Search> search;
  const auto explore = [&] {
    search.emplace(dungeon, origin, lab::explore::SearchOptions{.threads = 1});
    while (search->steps() < steps) search->play_round(steps - search->steps());
  };
  explore();

  const std::vector<lab::explore::Leg> legs = search->legs();
  std::vector<Snapshot> starts;
  for (const lab::explore::Leg& leg : legs) {
    Game game = origin.fork();
    for (const Record& record : search->records_to(leg.from)) game.tick(record);
    starts.push_back(game.snapshot());
  }

  Game game = origin.fork();
  u64 played = 0;
  const auto plain = [&] {
    played = 0;
    for (std::size_t at = 0; at < legs.size(); ++at) {
      game.restore(starts[at]);
      lab::explore::Hands hands(dungeon, game, legs[at].style, legs[at].seed);
      for (u32 step = 0; step < legs[at].steps; ++step) game.tick(hands.next(game.world()));
      played += game.ticks() - starts[at].tick();
    }
  };
  harness.compare("explore_step", steps,
                  {{"reprise", explore, [&] { return static_cast<double>(search->steps()); }},
                   {"plain_step", plain, [&] { return static_cast<double>(played); }}},
                  "ns/step");
}

}  // namespace reprise::bench
