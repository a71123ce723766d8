#pragma once

#include <thread>

#include <reprise/replay.hpp>

#include "support/scratch_folder.hpp"

namespace reprise::test {

/// Waits until the game that has this data folder has recorded so many ticks. Returns how many it has by then.
inline u64 wait_for_tick(const ScratchFolder& folder, u64 tick) {
  for (int look = 0; look < 12'000; ++look) {
    const std::string file = folder.read("last-run.replay");
    try {
      if (const u64 ticks = Replay({file.begin(), file.end()}).ticks(); ticks >= tick) return ticks;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it isn't there yet, or was read in mid-write
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  fail("The game never reached tick {}.", tick);
}

inline void wait_for_more_ticks(const ScratchFolder& folder, u64 ticks) {
  wait_for_tick(folder, wait_for_tick(folder, 0) + ticks);
}

}  // namespace reprise::test
