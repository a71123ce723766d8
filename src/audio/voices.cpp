#include <algorithm>
#include <tuple>

#include "audio/state.hpp"

namespace reprise::detail {

Heard SoundState::hear(const SoundOptions& options) const {
  Heard heard;
  if (options.at.point)
    heard = (listener ? Hearing(*listener) : Hearing(main, worlds)).hear(*options.at.point, options.range);
  const float pan = heard.pan + options.pan;
  return {heard.volume * bounded(options.volume, 0, 4), std::isnan(pan) ? 0 : clamp(pan, -1, 1)};
}

SoundHandle SoundState::start(std::unique_ptr<Stream> stream, PlayingSound sound, float fade_in_seconds) {
  const auto spare = std::ranges::find_if(mixer->voices, &Voice::idle);
  if (spare == mixer->voices.end()) return {};
  const auto index = static_cast<u32>(spare - mixer->voices.begin());
  if (index == playing.size()) playing.emplace_back();
  sound.generation = std::max(playing[index].generation + 1, 1U);
  sound.serial = ++started;
  playing[index] = sound;

  spare->stream = std::move(stream);
  spare->bus = sound.options.bus;
  spare->progress = {
      .delay_blocks = static_cast<int>(std::lround(bounded(sound.options.delay_seconds, 0, 3600) / block_seconds)),
      .fade_in_seconds = bounded(fade_in_seconds, 0, 600)};
  spare->fade_out_seconds = 0;
  steer(index);
  update_buses(0);
  spare->phase = Voice::Phase::waiting;
  return {index, sound.generation};
}

PlayingSound* SoundState::find(SoundHandle sound) {
  if (sound.voice >= playing.size() || mixer->voices[sound.voice].idle()) return nullptr;
  return playing[sound.voice].generation == sound.generation ? &playing[sound.voice] : nullptr;
}

void SoundState::make_room(u64 key) {
  // What is fading out anyway goes first, and loops go last. Then it is the oldest.
  const auto claim = [&](u32 voice) {
    return std::tuple(mixer->voices[voice].fade_out_seconds == 0, playing[voice].options.loop, playing[voice].serial);
  };
  for (const bool alike : {true, false}) {
    int count = 0;
    u32 weakest = 0;
    for (u32 voice = 0; voice < playing.size(); ++voice) {
      if (mixer->voices[voice].idle() || mixer->voices[voice].fade_out_seconds == cut_seconds) continue;
      if (playing[voice].is_bed || (alike && playing[voice].key != key)) continue;
      if (count++ == 0 || claim(voice) < claim(weakest)) weakest = voice;
    }
    if (count >= (alike ? Sounds::most_of_one_sound : Sounds::most_voices)) fade_out(weakest, 0);
  }
}

void SoundState::fade_out(u32 voice, float seconds) {
  Voice& fading = mixer->voices[voice];
  Voice::Phase waiting = Voice::Phase::waiting;
  if (fading.phase.compare_exchange_strong(waiting, Voice::Phase::idle)) return;
  const float already = fading.fade_out_seconds;
  fading.fade_out_seconds = bounded(seconds, cut_seconds, already > 0 ? already : 600);
}

void SoundState::steer(u32 voice) {
  const PlayingSound& sound = playing[voice];
  const Heard heard = hear(sound.options);
  const Ears ears = panned(heard.pan);
  mixer->voices[voice].left = heard.volume * ears.left;
  mixer->voices[voice].right = heard.volume * ears.right;
  mixer->voices[voice].pitch = bounded(sound.options.pitch * sound.variation, 0.125f, 4);
}

void SoundState::update_voices() {
  for (u32 voice = 0; voice < playing.size(); ++voice) {
    if (mixer->voices[voice].idle()) {
      mixer->voices[voice].stream.reset();
      continue;
    }
    SoundOptions& options = playing[voice].options;
    if (options.follow && options.at.entity) {
      const std::optional<Vec3> position = position_of(*options.at.world, options.at.entity);
      if (position) options.at.point = position;
      if (!position && options.loop) fade_out(voice, 0.1f);
    }
    if (options.at.point) steer(voice);
  }
}

}  // namespace reprise::detail
