#pragma once

#include <vector>

#include <reprise/core/bytes.hpp>

namespace reprise {

/// A sound, as the loader "sound" gives it or as code makes it. It has `samples` or `ogg`.
struct Sound {
  static constexpr int lowest_rate = 1'000;
  static constexpr int highest_rate = 384'000;

  int frames_per_second = 48'000;
  /// 1, or 2 for pairs of left and right.
  int channels = 1;
  /// From -1 to 1.
  std::vector<float> samples;
  /// An Ogg Vorbis file, which is decoded a piece at a time as it plays. Use only the game's own: it is read on trust.
  Bytes ogg;
};

}  // namespace reprise
