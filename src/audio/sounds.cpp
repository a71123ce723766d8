#include <algorithm>

#include "audio/state.hpp"

namespace reprise {

detail::SoundState::SoundState(Game& game)
    : library(game),
      preferences(preferences_of(game)),
      main(game.world()),
      worlds{&main},
      random(game.options().seed) {}

void detail::SoundState::update(const Game& game, float seconds) {
  worlds.assign(game.worlds().begin(), game.worlds().end());
  if (!mixer->is_open) return;
  update_voices();
  update_bed(music);
  update_bed(ambience);
  update_buses(seconds);
}

Sounds::Sounds(Game& game) : state_(std::make_shared<detail::SoundState>(game)) {}
Sounds::~Sounds() = default;

SoundHandle Sounds::play(Name name, const SoundOptions& options) {
  detail::SoundState& state = *state_;
  if (is_open()) state.library.load(name);
  const detail::SoundLibrary::Found found = state.library.find(name);
  if (!found) return {};

  detail::PlayingSound sound{.key = name.key, .options = options};
  SoundPlace& at = sound.options.at;
  if (at.world == nullptr) at.world = &state.main;
  if (at.entity && !at.point) at.point = detail::position_of(*at.world, at.entity);
  const detail::Heard heard = state.hear(sound.options);
  // A loop may come within range later.
  if (at.point && heard.volume == 0 && options.volume > 0 && !options.loop) return {};

  const float variation = options.pitch_variation.value_or(found.recipe ? found.recipe->pitch_variation : 0);
  sound.variation = 1 + detail::bounded(variation, 0, 1) * state.random.between(-1, 1);
  if (state.history.size() == history_length) state.history.pop_front();
  state.history.push_back({std::string(name.text), options.bus, heard.volume, options.pitch * sound.variation,
                           heard.pan, state.main.time().tick});

  auto stream = is_open() ? state.library.stream(name, found, options.loop) : nullptr;
  if (!stream) return {};
  if (options.duck.value_or(found.recipe && found.recipe->duck)) {
    DuckOptions dip;
    // A faint one takes less off.
    dip.to = lerp(1, dip.to, clamp01(heard.volume));
    if (found.recipe) {
      for (const Tone& tone : found.recipe->tones) {
        dip.hold_seconds = std::max(dip.hold_seconds, tone.start_seconds + tone.seconds / 3);
      }
    }
    state.dip({Bus::music, dip, -detail::bounded(options.delay_seconds, 0, 3600)});
  }
  state.make_room(name.key);
  return state.start(std::move(stream), sound, 0);
}

void Sounds::stop(SoundHandle sound, float fade_seconds) {
  if (playing(sound)) state_->fade_out(sound.voice, fade_seconds);
}

void Sounds::stop(Name name, float fade_seconds) {
  for (u32 voice = 0; voice < state_->playing.size(); ++voice) {
    if (state_->playing[voice].key == name.key) state_->fade_out(voice, fade_seconds);
  }
}

void Sounds::set_volume(SoundHandle sound, float volume) {
  if (!playing(sound)) return;
  state_->playing[sound.voice].options.volume = volume;
  state_->steer(sound.voice);
}

void Sounds::set_pitch(SoundHandle sound, float pitch) {
  if (!playing(sound)) return;
  state_->playing[sound.voice].options.pitch = pitch;
  state_->steer(sound.voice);
}

bool Sounds::playing(SoundHandle sound) const { return state_->find(sound) != nullptr; }

void Sounds::music(Name name, const MusicOptions& options) { state_->ask(state_->music, name, options); }
void Sounds::ambience(Name name, const MusicOptions& options) { state_->ask(state_->ambience, name, options); }
void Sounds::set_intensity(float intensity) { state_->music.intensity = detail::bounded(intensity, 0, 1); }
const std::string& Sounds::current_music() const { return state_->music.name; }
const std::string& Sounds::current_ambience() const { return state_->ambience.name; }

void Sounds::set_volume(Bus bus, float volume) {
  state_->buses[static_cast<int>(bus)].volume = detail::bounded(volume, 0, 4);
}
void Sounds::set_muted(Bus bus, bool muted) { state_->buses[static_cast<int>(bus)].muted = muted; }
float Sounds::volume(Bus bus) const { return state_->buses[static_cast<int>(bus)].volume; }
bool Sounds::muted(Bus bus) const { return state_->buses[static_cast<int>(bus)].muted; }

void Sounds::duck(Bus bus, const DuckOptions& options) {
  if (is_open()) state_->dip({bus, options});
}

void Sounds::set_listener(const std::optional<Listener>& listener) { state_->listener = listener; }
bool Sounds::is_open() const { return state_->mixer->is_open; }
const std::deque<PlayedSound>& Sounds::history() const { return state_->history; }

void SystemParameter<Sounds>::declare(SystemContext& context) {
  if (!context.simulates()) return;
  fail(
      "System '{}' is part of the simulation, so it can't take Sounds&. Take World&, and call play_sound(world, "
      "\"coin\").",
      context.name());
}

Sounds& SystemParameter<Sounds>::fetch(SystemContext& context) { return detail::sounds_of(context.game()); }

Sounds& detail::sounds_of(const Game& game) {
  if (!game.provides<Sounds>()) fail("Sound needs its module. Call game.use(Audio{{}}).");
  return game.service<Sounds>();
}

}  // namespace reprise
