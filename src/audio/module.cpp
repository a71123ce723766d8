#include <algorithm>

#include <reprise/audio/module.hpp>
#include <reprise/core/detail/world_access.hpp>

#include "audio/state.hpp"

namespace reprise {
namespace detail {

// What rules post. A negative number stands for an option that is unset.

struct SoundLetter {
  std::string name;
  std::string world;
  Entity entity;
  bool placed = false;
  Vec3 point{0};
  Bus bus = Bus::effects;
  float volume = 1;
  float pitch = 1;
  float pitch_variation = -1;
  float pan = 0;
  bool follow = false;
  float range = 0;
  bool loop = false;
  float delay_seconds = 0;
  int duck = -1;
};

struct StopSoundLetter {
  std::string name;
  float fade_seconds = 0;
};

struct MusicLetter {
  std::string name;
  bool is_ambience = false;
  float intensity = -1;
  float volume = 1;
  float fade_seconds = 1;
  bool loop = true;
};

struct DuckLetter {
  Bus bus = Bus::music;
  DuckOptions options;
};

namespace {

/// Null for a call from a rule or a scene, which is posted.
Sounds* sounds_at_hand(const World& holder) {
  const bool is_posted = is_simulating(holder) || (&subject_of(holder) == &holder && !is_presenting(holder));
  return is_posted ? nullptr : &sounds_of(game_of(holder));
}

/// Posting changes nothing that a rule can read, so a rule that holds a const world may do it too.
template <class Letter>
void post_from(const World& holder, const Letter& letter) {
  const_cast<World&>(subject_of(holder)).post(letter);
}

void ask_for_bed(const World& world, Name name, const MusicOptions& options, bool is_ambience) {
  if (Sounds* sounds = sounds_at_hand(world)) {
    return is_ambience ? sounds->ambience(name, options) : sounds->music(name, options);
  }
  post_from(world,
            MusicLetter{std::string(name.text), is_ambience, options.intensity ? bounded(*options.intensity, 0, 1) : -1,
                        bounded(options.volume, 0, 4), bounded(options.fade_seconds, 0, 600), options.loop});
}

SoundOptions options_of(const SoundLetter& letter, std::span<const World* const> worlds) {
  SoundOptions options{.bus = letter.bus,
                       .volume = letter.volume,
                       .pitch = letter.pitch,
                       .pan = letter.pan,
                       .follow = letter.follow,
                       .range = letter.range,
                       .loop = letter.loop,
                       .delay_seconds = letter.delay_seconds};
  const auto world = std::ranges::find(worlds, letter.world, &World::name);
  if (world != worlds.end()) options.at = {**world, letter.entity};
  if (letter.placed) options.at.point = letter.point;
  if (letter.pitch_variation >= 0) options.pitch_variation = letter.pitch_variation;
  if (letter.duck >= 0) options.duck = letter.duck == 1;
  return options;
}

}  // namespace
}  // namespace detail

void play_sound(const World& world, Name name, const SoundOptions& options) {
  using detail::bounded;
  const World& holder = options.at.world != nullptr ? *options.at.world : world;
  if (Sounds* sounds = detail::sounds_at_hand(world)) {
    SoundOptions held = options;
    held.at.world = &holder;
    sounds->play(name, held);
    return;
  }
  // The place is found now, as the entity may not outlive the tick.
  const std::optional<Vec3> point =
      options.at.entity ? detail::position_of(holder, options.at.entity) : options.at.point;
  if (point && !std::isfinite(length(*point))) return;
  detail::post_from(
      world, detail::SoundLetter{std::string(name.text), holder.name(), options.at.entity, point.has_value(),
                                 point.value_or(Vec3(0)), options.bus, bounded(options.volume, 0, 4),
                                 bounded(options.pitch, 0, 4), bounded(options.pitch_variation.value_or(-1), -1, 1),
                                 options.pan, options.follow, bounded(options.range, 0, 1e9f), options.loop,
                                 bounded(options.delay_seconds, 0, 3600), options.duck ? int{*options.duck} : -1});
}

void stop_sound(const World& world, Name name, float fade_seconds) {
  if (Sounds* sounds = detail::sounds_at_hand(world)) return sounds->stop(name, fade_seconds);
  detail::post_from(world, detail::StopSoundLetter{std::string(name.text), detail::bounded(fade_seconds, 0, 600)});
}

void play_music(const World& world, Name name, const MusicOptions& options) {
  detail::ask_for_bed(world, name, options, false);
}
void play_ambience(const World& world, Name name, const MusicOptions& options) {
  detail::ask_for_bed(world, name, options, true);
}

void duck_bus(const World& world, Bus bus, const DuckOptions& options) {
  if (Sounds* sounds = detail::sounds_at_hand(world)) return sounds->duck(bus, options);
  detail::post_from(world, detail::DuckLetter{bus, options});
}

void Audio::install(Game& game) {
  Sounds& sounds = game.provide<Sounds>(game);
  const std::shared_ptr<detail::Mixer> mixer = sounds.state_->mixer;
  game.provide<SoundOutput>(SoundOutput{.open = [mixer] { mixer->is_open = true; },
                                        .mix = [mixer](std::span<float> out) { mixer->mix(out); }});

  game.on([&sounds](const detail::SoundLetter& letter) {
    sounds.play(letter.name, detail::options_of(letter, sounds.state_->worlds));
  });
  game.on([&sounds](const detail::StopSoundLetter& letter) { sounds.stop(letter.name, letter.fade_seconds); });
  game.on([&sounds](const detail::DuckLetter& letter) { sounds.duck(letter.bus, letter.options); });
  game.on([&sounds](const detail::MusicLetter& letter) {
    MusicOptions options{.volume = letter.volume, .fade_seconds = letter.fade_seconds, .loop = letter.loop};
    if (letter.intensity >= 0) options.intensity = letter.intensity;
    letter.is_ambience ? sounds.ambience(letter.name, options) : sounds.music(letter.name, options);
  });

  const auto update = [](Sounds& all, const Game& whole, const Time& time) { all.state_->update(whole, time.real_dt); };
  game.system("audio", Stage::late, update).last();
}

void Audio::start(Game& game) { game.service<Sounds>().state_->update(game, 0); }

}  // namespace reprise
