// Plays a song as it goes, so that starting one costs the game's thread only reading its patterns.

#include <algorithm>
#include <limits>

#include "audio/instruments.hpp"
#include "audio/oscillator.hpp"
#include "audio/stream.hpp"

namespace reprise::detail {
namespace {

class SongStream final : public Stream {
 public:
  SongStream(const Song& song, bool loop)
      : Stream(SoundOutput::frames_per_second, true),
        sequencer_(song),
        last_seconds_(loop ? std::numeric_limits<double>::infinity() : sequencer_.seconds()),
        echoes_(static_cast<std::size_t>(0.75f * 60 / song.beats_per_minute * mix_rate)) {
    for (const Track& track : song.tracks) {
      const Ears ears = panned(track.pan);
      layers_.push_back({track.instrument,
                         {ears.left * track.volume, ears.right * track.volume},
                         track.echo * track.volume,
                         track.least_intensity});
    }
    // No step is shorter than a block, so a block has one step's notes at most.
    events_.reserve(Song::most_tracks * Song::most_notes_in_chord);
  }

  int read(float* left, float* right, int frames) override {
    int done = 0;
    while (done < frames && seconds_at(at_) < last_seconds_ + tail_seconds) {
      const int count = std::min(frames - done, block_frames);
      play(left + done, right + done, count);
      done += count;
      at_ += count;
    }
    return done;
  }

 private:
  static constexpr double tail_seconds = 3;
  static constexpr float layer_fade_seconds = 0.6f;

  struct Layer {
    Instrument instrument;
    Ears ears;
    float echo;
    float least_intensity;
    float level = 0;
    float level_step = 0;
    float samples[block_frames]{};
  };
  struct Sounding {
    Oscillator oscillator;
    int track = 0;
  };

  static double seconds_at(i64 frame) { return static_cast<double>(frame) / mix_rate; }

  void begin(const NoteEvent& event) {
    const float hertz = 440 * pow(2.f, (event.note - 69) / 12.f);
    for (Tone tone : tones_of(layers_[event.track].instrument, hertz, event.seconds)) {
      const auto spare = std::ranges::find_if(notes_, [](const Sounding& note) { return note.oscillator.done(); });
      if (spare == notes_.end()) return;
      tone.start_seconds = static_cast<float>(event.start_seconds - seconds_at(at_));
      tone.volume *= event.volume;
      *spare = {Oscillator(tone, ++seed_), event.track};
    }
  }

  void play(float* left, float* right, int frames) {
    const float wanted = intensity.load(std::memory_order_relaxed);
    for (Layer& layer : layers_) {
      const float target = wanted >= layer.least_intensity ? 1 : 0;
      if (at_ == 0) layer.level = target;
      layer.level_step = (approach(layer.level, target, frames / mix_rate / layer_fade_seconds) - layer.level) / frames;
      std::ranges::fill(layer.samples, 0.f);
    }
    // Silent layers keep their notes going, so that one can come in halfway through a chord.
    events_.clear();
    sequencer_.append_events(seconds_at(at_), std::min(seconds_at(at_ + frames), last_seconds_), 1, events_);
    for (const NoteEvent& event : events_) begin(event);
    for (Sounding& note : notes_) {
      if (!note.oscillator.done()) note.oscillator.add_to(layers_[note.track].samples, frames);
    }

    float sent[block_frames]{};
    std::fill_n(left, frames, 0.f);
    std::fill_n(right, frames, 0.f);
    for (Layer& layer : layers_) {
      const float level = layer.level, step = layer.level_step, echo = layer.echo;
      const Ears ears = layer.ears;
      for (int frame = 0; frame < frames; ++frame) {
        const float sample = layer.samples[frame] * (level + frame * step);
        left[frame] += sample * ears.left;
        right[frame] += sample * ears.right;
        sent[frame] += sample * echo;
      }
      layer.level = level + frames * step < 1e-6f ? 0 : level + frames * step;
    }
    add_echoes(sent, left, right, frames);
  }

  /// They come three quarters of a beat apart, from each side in turn, each duller than the last.
  void add_echoes(const float* sent, float* left, float* right, int frames) {
    constexpr float above_subnormal = 1e-18f;
    for (int frame = 0; frame < frames; ++frame) {
      Ears& echo = echoes_[echo_at_];
      left[frame] += echo.left;
      right[frame] += echo.right;
      dulled_ += 0.35f * (sent[frame] + 0.5f * echo.right + above_subnormal - dulled_);
      echo = {dulled_, 0.65f * echo.left};
      if (++echo_at_ == echoes_.size()) echo_at_ = 0;
    }
  }

  Sequencer sequencer_;
  double last_seconds_;
  std::vector<Layer> layers_;
  std::vector<NoteEvent> events_;
  std::array<Sounding, 96> notes_;
  std::vector<Ears> echoes_;
  std::size_t echo_at_ = 0;
  float dulled_ = 0;
  i64 at_ = 0;
  u32 seed_ = 0;
};

}  // namespace

std::unique_ptr<Stream> stream_of(const Song& song, bool loop) { return std::make_unique<SongStream>(song, loop); }

}  // namespace reprise::detail
