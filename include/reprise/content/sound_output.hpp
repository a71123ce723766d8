#pragma once

#include <functional>
#include <span>

namespace reprise {

/// A service through which a host plays a game's sound, without linking the mixer into games that have none.
struct SoundOutput {
  static constexpr int frames_per_second = 48'000;

  /// A host that will call `mix` calls this first, before the first frame. Until then sounds are only noted.
  std::function<void()> open;
  /// Fills pairs of left and right samples, from -1 to 1. One thread calls it, which needn't be the game's.
  std::function<void(std::span<float>)> mix;
};

}  // namespace reprise
