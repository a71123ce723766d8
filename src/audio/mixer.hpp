#pragma once

// The two threads share no lock and no queue. A voice's `phase` says whose it is, and what the game changes while it
// plays is atomic. So a stalled audio thread can't make the game wait, or lose a `stop`.

#include <array>

#include <reprise/audio/options.hpp>

#include "audio/stream.hpp"

namespace reprise::detail {

inline constexpr int bus_count = 4;

struct Voice {
  enum class Phase : u8 {
    idle,     ///< The game's, to empty and fill
    waiting,  ///< Either thread may claim it
    playing,  ///< The audio thread's, until it makes it idle
  };

  /// Set while idle, and then the audio thread's.
  struct Progress {
    int delay_blocks = 0;
    float fade_in_seconds = 0;
    bool begun = false;
    /// From 0 to 1.
    float fade = 0;
    /// What the targets have been smoothed to, and that times the fade.
    Ears smoothed{};
    Ears gains{};
    float pitch = 1;
    /// The last four frames that were read, and how far it is between the middle two.
    float recent[2][4]{};
    u32 fraction = 0;
  };

  [[nodiscard]] bool idle() const { return phase.load(std::memory_order_acquire) == Phase::idle; }

  std::atomic<Phase> phase = Phase::idle;
  std::unique_ptr<Stream> stream;
  Bus bus = Bus::effects;
  Progress progress;

  std::atomic<float> left = 1;
  std::atomic<float> right = 1;
  std::atomic<float> pitch = 1;
  /// Above 0, it is stopping.
  std::atomic<float> fade_out_seconds = 0;
};

class Mixer {
 public:
  /// Room for the voices that play, and for those that are fading out under them.
  static constexpr int voice_count = 128;

  /// The audio thread's. What it gives doesn't depend on how much is asked for at a time.
  void mix(std::span<float> out);

  std::atomic<bool> is_open = false;
  std::array<Voice, voice_count> voices;
  std::array<std::atomic<float>, bus_count> bus_gains{};

 private:
  /// The most frames of a stream that one frame of output may cover.
  static constexpr int longest_step = 16;

  void mix_block();
  /// False once it has ended.
  bool add_voice(Voice& voice);
  void limit();

  alignas(16) float source_[2][block_frames * longest_step + 8]{};
  alignas(16) float sum_[2][block_frames]{};
  /// The limiter holds a block back, to turn down before a peak arrives.
  float held_[2][block_frames]{};
  float held_room_ = 1;
  float limiter_gain_ = 1;
  std::array<float, 2 * block_frames> ready_{};
  std::size_t taken_ = 2 * block_frames;
};

}  // namespace reprise::detail
