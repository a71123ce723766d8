#pragma once

#include <gtest/gtest.h>
#include <malloc.h>

#include <algorithm>
#include <array>

#include <reprise/app/bot.hpp>
#include <reprise/render2d/renderer.hpp>

namespace reprise::test {

/// Bytes that the program has allocated, and not freed.
inline std::size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// Lets `player` play for an hour of game time, at 60 frames a second, with presentation and draw lists but with no
/// rasteriser and no replay. The first 20 minutes are for caches and pools to fill. The most that the heap holds in the
/// last 20 must then be within `allowance` of the most in the middle 20.
///
/// `player` must restart the game when it ends, and keep nothing that grows. The caller checks that it played.
inline void expect_flat_heap_for_an_hour(Game& game, const Bot& player, std::size_t allowance = 128 * 1024UL) {
  constexpr int frame_rate = 60, seconds_in_a_third = 1200;
  const u64 first_tick = game.start().ticks();
  Random random = Random(game.options().seed).fork("bot");
  const FrameHooks hooks{.before_tick = [&](Record& record) {
    player(game.world(), game.service<Controls>(), random);
    game.gather(record);
    return true;
  }};
  std::array<std::size_t, 3> most{};
  for (int second = 0; second < 3 * seconds_in_a_third; ++second) {
    for (int frame = 0; frame < frame_rate; ++frame) {
      game.frame(1. / frame_rate, hooks);
      game.service<Renderer2D>().frame();
    }
    std::size_t& so_far = most[second / seconds_in_a_third];
    so_far = std::max(so_far, heap_in_use());
  }
  fmt::print("The heap held at most {}, {} and {} bytes in the hour's thirds\n", most[0], most[1], most[2]);
  EXPECT_NEAR(static_cast<double>(game.ticks() - first_tick) / game.options().steps_per_second, 3600, 1);
  EXPECT_GT(most[1], 0U) << "This allocator doesn't report its use. Run the test in a build with no sanitizer.";
  EXPECT_LE(most[2], most[1] + allowance);
}

}  // namespace reprise::test
