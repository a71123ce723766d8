#pragma once

#include <atomic>
#include <memory>

#include <reprise/audio/song.hpp>
#include <reprise/content/ogg_decoder.hpp>
#include <reprise/content/sound.hpp>
#include <reprise/content/sound_output.hpp>
#include <reprise/core/scalar.hpp>

namespace reprise::detail {

inline constexpr float mix_rate = SoundOutput::frames_per_second;
inline constexpr int block_frames = 128;
inline constexpr float block_seconds = block_frames / mix_rate;

/// As `clamp`, but a NaN gives `low`.
inline float bounded(float x, float low, float high) { return x >= low ? std::min(x, high) : low; }

struct Ears {
  float left;
  float right;
};

/// The near ear stays at full volume, so that a sound in the middle plays as it was made.
inline Ears panned(float pan) { return {pan > 0 ? cos(pan * pi / 2) : 1, pan < 0 ? cos(pan * pi / 2) : 1}; }

/// What a voice plays. The game's thread makes and destroys it; `read` is the audio thread's, and never allocates.
class Stream {
 public:
  Stream(int rate, bool stereo) : frames_per_second(rate), is_stereo(stereo) {}
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  virtual ~Stream() = default;

  /// Returns fewer than `frames` only at its end. A mono one leaves `right` alone.
  virtual int read(float* left, float* right, int frames) = 0;

  const int frames_per_second;
  const bool is_stereo;
  std::atomic<float> intensity = 1;
};

// Both throw an Error for what can't be played. The decoder may be null.
std::unique_ptr<Stream> stream_of(std::shared_ptr<const Sound> sound, const OggDecoder* decoder, bool loop);
std::unique_ptr<Stream> stream_of(const Song& song, bool loop);

}  // namespace reprise::detail
