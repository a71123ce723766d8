#include <algorithm>
#include <chrono>

#include "harness.hpp"
#include "lab/watch/viewing.hpp"
#include "scenarios/lab.hpp"

namespace reprise::bench {
namespace {

/// The bot's play. It starts a new run whenever one ends, so that no part is an idle ending screen.
std::vector<Record> long_dungeon_play(const Lab& dungeon_lab, u64 steps) {
  Game game = lab::start_game(dungeon_lab, {});
  Bot bot = dungeon_lab.program.bot;
  Random random(1);
  auto& controls = game.service<Controls>();
  std::vector<Record> records(steps);
  for (Record& record : records) {
    if (dungeon_lab.program.outcome(game.world()) == Outcome::none) {
      bot(game.world(), controls, random);
    } else {
      bot = dungeon_lab.program.bot;
      controls.tap("restart");
    }
    game.gather(record);
    game.tick(record);
  }
  return records;
}

/// The best of a few tries, so that the machine's other work isn't counted.
double seek_ms(lab::watch::Viewing& viewing, u64 from, u64 to) {
  double best = INFINITY;
  for (int attempt = 0; attempt < 3; ++attempt) {
    viewing.seek(from);
    const auto began = std::chrono::steady_clock::now();
    viewing.seek(to);
    best = std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  }
  return best;
}

}  // namespace

void seek_cases(Harness& harness) {
  if (!harness.wants("seek") && !harness.wants("seek_memory")) return;
  constexpr u64 steps = 10 * 60 * 60;
  const Lab dungeon_lab = dungeon::make_lab();
  const std::vector<Record> records = long_dungeon_play(dungeon_lab, steps);
  lab::watch::Viewing viewing(dungeon_lab, Replay(lab::replay_of(dungeon_lab, {}, records)), false);

  // The dearest step after each snapshot is the last before the next.
  double worst = 0;
  const u64 spacing = viewing.timeline().spacing();
  for (u64 next = spacing; next <= steps; next += spacing) worst = std::max(worst, seek_ms(viewing, next, next - 1));

  Game plain = lab::start_game(dungeon_lab, {});
  const auto began = std::chrono::steady_clock::now();
  for (const Record& record : records) plain.tick(record);
  const std::chrono::duration<double, std::milli> from_start = std::chrono::steady_clock::now() - began;
  viewing.seek(steps);
  if (viewing.game().hash() != plain.hash()) fail("Seeking to the end gave another state than playing to it.");

  std::size_t bytes = viewing.timeline().bytes();
  for (const lab::watch::Plot& plot : viewing.plots().all()) bytes += plot.values.capacity() * sizeof(float);
  if (harness.wants("seek")) {
    harness.add({"seek", "ms", {{"reprise", worst}, {"frame", 1000. / 60}, {"from_start", from_start.count()}}});
  }
  harness.add({"seek_memory", "MB", {{"reprise", static_cast<double>(bytes) / 1e6}, {"limit", 64}}});
}

}  // namespace reprise::bench
