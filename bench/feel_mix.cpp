// Forty looping sounds, every fifth in stereo, each resampled on a cubic curve and added to both ears with its own
// gains.

#include <algorithm>

#include <reprise/audio.hpp>
#include <reprise/content/sound_output.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int mixed_voices = 40;
constexpr int mixed_frames = 512;
constexpr int clip_frames = 22'050;

/// With no fades, limiter or second thread. Its samples end with a copy of their start, so the inner loop never wraps.
struct PlainVoice {
  std::vector<float> left;
  std::vector<float> right;
  u32 step = 0;
  float left_gain = 0;
  float right_gain = 0;
  u32 first = 0;
  u32 fraction = 0;
};

template <bool Stereo>
void add_plain(PlainVoice& voice, float* __restrict left_sum, float* __restrict right_sum) {
  const float* __restrict left = &voice.left[voice.first];
  const float* __restrict right = Stereo ? &voice.right[voice.first] : left;
  const u32 fraction = voice.fraction, step = voice.step;
  const float left_gain = voice.left_gain, right_gain = voice.right_gain;
  for (int frame = 0; frame < mixed_frames; ++frame) {
    const int at = static_cast<int>(fraction + frame * step);
    const int whole = at >> 20;
    const float t = static_cast<float>(at & 0xfffff) * 0x1p-20f;
    const auto curve = [&](const float* from) {
      const float a = from[whole], b = from[whole + 1], c = from[whole + 2], d = from[whole + 3];
      const float cubic = 3 * (b - c) + d - a;
      return b + 0.5f * t * (c - a + t * (a + c - b - b - cubic + t * cubic));
    };
    const float sample = curve(left);
    left_sum[frame] += sample * left_gain;
    right_sum[frame] += (Stereo ? curve(right) : sample) * right_gain;
  }
  const u32 end = fraction + mixed_frames * step;
  voice.first = (voice.first + (end >> 20)) % clip_frames;
  voice.fraction = end & 0xfffff;
}

void mix_plain(std::vector<PlainVoice>& voices, std::span<float> out) {
  float left[mixed_frames]{}, right[mixed_frames]{};
  for (PlainVoice& voice : voices) (voice.right.empty() ? add_plain<false> : add_plain<true>)(voice, left, right);
  for (int frame = 0; frame < mixed_frames; ++frame) {
    out[2 * frame] = left[frame];
    out[2 * frame + 1] = right[frame];
  }
}

double energy_of(std::span<const float> samples) {
  double sum = 0;
  for (const float sample : samples) sum += sample * sample;
  return sum;
}

}  // namespace

void mix_cases(Harness& harness) {
  if (!harness.wants("mix_40_voices")) return;
  Game game;
  game.use(Audio{});
  const SoundOutput& output = game.service<SoundOutput>();
  output.open();

  Random random(1);
  std::vector<PlainVoice> voices(mixed_voices);
  for (int index = 0; index < mixed_voices; ++index) {
    Sound sound{.frames_per_second = 44'100, .channels = index % 5 == 0 ? 2 : 1};
    for (int at = 0; at < clip_frames * sound.channels; ++at)
      sound.samples.push_back(at < 8 ? 0 : random.between(-0.02f, 0.02f));
    const float pitch = random.between(0.7f, 1.4f), volume = random.between(0.2f, 1), pan = random.next();

    // Ours starts four frames before a sound's first.
    std::fill(sound.samples.end() - 8, sound.samples.end(), 0.f);
    PlainVoice& voice = voices[index];
    voice = {.step = static_cast<u32>(pitch * 44'100 / 48'000 * (1 << 20)),
             .left_gain = volume * cos(pan * pi / 2),
             .right_gain = volume,
             .first = clip_frames - 4};
    for (int frame = 0; frame < clip_frames + 2 * mixed_frames; ++frame) {
      const float* samples = &sound.samples[frame % clip_frames * sound.channels];
      voice.left.push_back(samples[0]);
      if (sound.channels == 2) voice.right.push_back(samples[1]);
    }
    const std::string name = std::to_string(index);
    assets_of(game).provide(name, std::move(sound));
    game.service<Sounds>().play(name, {.volume = volume, .pitch = pitch, .pan = pan, .loop = true});
  }

  std::vector<float> ours(2 * mixed_frames), theirs(2 * mixed_frames);
  // The limiter holds back 128 frames.
  output.mix(std::span(ours).first(2 * 128));
  harness.compare("mix_40_voices", mixed_voices * mixed_frames,
                  {{"reprise", [&] { output.mix(ours); }, [&] { return energy_of(ours); }},
                   {"arrays", [&] { mix_plain(voices, theirs); }, [&] { return energy_of(theirs); }}},
                  "ns/voice-frame");
}

}  // namespace reprise::bench
