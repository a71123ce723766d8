#include <algorithm>

#include "audio/state.hpp"

namespace reprise::detail {
namespace {

constexpr std::size_t most_dips = 32;
constexpr int most_fading_beds = 3;

/// From 0 to 1. Past its end it is negative.
float depth_of(const Dip& dip) {
  const DuckOptions& options = dip.options;
  if (dip.age_seconds < 0) return 0;
  if (dip.age_seconds < options.attack_seconds) return dip.age_seconds / options.attack_seconds;
  const float released = dip.age_seconds - options.attack_seconds - options.hold_seconds;
  if (released <= 0) return 1;
  return released < options.release_seconds ? 1 - smoothstep(0, options.release_seconds, released) : -1;
}

/// Halfway down, a slider takes off 12 dB, which is heard as about half.
float loudness_of(float slider) { return bounded(slider, 0, 1) * bounded(slider, 0, 1); }

}  // namespace

void SoundState::dip(const Dip& added) {
  if (dips.size() == most_dips) dips.erase(dips.begin());
  dips.push_back(added);
}

void SoundState::update_buses(float seconds) {
  for (Dip& each : dips) each.age_seconds += seconds;
  std::erase_if(dips, [](const Dip& each) { return depth_of(each) < 0; });
  const float sliders[] = {preferences.music_volume, preferences.ambience_volume, preferences.effects_volume,
                           preferences.ui_volume};
  for (int bus = 0; bus < bus_count; ++bus) {
    float gain = 1;
    for (const Dip& each : dips) {
      if (each.bus == static_cast<Bus>(bus))
        gain = std::min(gain, lerp(1, bounded(each.options.to, 0, 1), depth_of(each)));
    }
    gain *= buses[bus].volume * loudness_of(sliders[bus]) * loudness_of(preferences.master_volume);
    mixer->bus_gains[bus].store(preferences.muted || buses[bus].muted ? 0 : gain, std::memory_order_relaxed);
  }
}

void SoundState::ask(Bed& bed, Name name, const MusicOptions& options) {
  bed.options = options;
  if (options.intensity) bed.intensity = bounded(*options.intensity, 0, 1);
  if (bed.name != name.text) {
    bed.name = name.text;
    bed.waiting = true;
    if (!bed.name.empty()) library.check(name);
  }
  update_bed(bed);
}

void SoundState::update_bed(Bed& bed) {
  // The old one plays on while the new one's file loads.
  if (bed.waiting && mixer->is_open && (bed.name.empty() || !library.loading(bed.name))) {
    bed.waiting = false;
    int sounding = 0;
    for (u32 voice = 0; voice < playing.size(); ++voice) {
      if (!playing[voice].is_bed || playing[voice].options.bus != bed.bus || mixer->voices[voice].idle()) continue;
      const bool is_latest = SoundHandle{voice, playing[voice].generation} == bed.voice;
      if (is_latest) fade_out(voice, bed.options.fade_seconds);
      if (++sounding > most_fading_beds && !is_latest) fade_out(voice, 0);
    }
    bed.voice = {};
    auto stream = bed.name.empty() ? nullptr : library.stream(bed.name, library.find(bed.name), bed.options.loop);
    if (stream) {
      stream->intensity = bed.intensity;
      // Out of silence, music keeps its first beat.
      const float fade_seconds = sounding == 0 && bed.bus == Bus::music ? 0 : bed.options.fade_seconds;
      bed.voice = start(std::move(stream), {.is_bed = true, .options = {.bus = bed.bus, .volume = bed.options.volume}},
                        fade_seconds);
      bed.waiting = !bed.voice;
    }
  }
  PlayingSound* sound = bed.waiting ? nullptr : find(bed.voice);
  if (sound == nullptr) return;
  sound->options.volume = bed.options.volume;
  mixer->voices[bed.voice.voice].stream->intensity = bed.intensity;
  steer(bed.voice.voice);
}

}  // namespace reprise::detail
