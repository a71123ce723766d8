#include "audio/library.hpp"

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

namespace reprise::detail {

bool SoundLibrary::is_unloaded(Name name) {
  if (assets_.is_loaded(name.text)) return false;
  if (revision_ != assets_.revision() || std::ssize(names_) != assets_.progress().total) {
    revision_ = assets_.revision();
    names_ = assets_.names();
  }
  return std::binary_search(names_.begin(), names_.end(), name.text);
}

SoundLibrary::Found SoundLibrary::find(Name name) {
  Found found{assets_.find<Sound>(name.text), assets_.find<SoundRecipe>(name.text), assets_.find<Song>(name.text)};
  if (found) return found;
  if (const auto known = built_in_.find(name.key); known != built_in_.end()) return known->second;

  if (auto recipe = built_in_effect(name.text)) {
    return built_in_[name.key] = {.recipe = std::make_shared<const SoundRecipe>(std::move(*recipe))};
  }
  if (auto song = built_in_song(name.text)) {
    return built_in_[name.key] = {.song = std::make_shared<const Song>(std::move(*song))};
  }
  if (is_unloaded(name)) return {.unloaded = true};
  assets_.warn(
      fmt::format("There is no sound '{0}'. Add it: assets.add(\"{0}\", {{.type = \"sound\", .path = \"...\"}}). Built "
                  "in: {1}, {2}.",
                  name.text, listed(built_in_effects()), listed(built_in_songs())));
  return {};
}

bool SoundLibrary::loading(Name name) { return is_unloaded(name) && assets_.request(name.text); }

void SoundLibrary::load(Name name) {
  try {
    if (loading(name)) assets_.load(name);
  } catch (const Error& error) {
    assets_.warn(error.what());
  }
}

std::unique_ptr<Stream> SoundLibrary::stream(Name name, const Found& found, bool loop) {
  try {
    if (found.sound) {
      const Game& game = game_of(main_);
      return stream_of(found.sound, game.provides<OggDecoder>() ? &game.service<const OggDecoder>() : nullptr, loop);
    }
    if (found.song) return stream_of(*found.song, loop);
    if (!found.recipe) return nullptr;
    Made& made = made_[name.key];
    if (made.recipe != found.recipe) {
      auto sound = std::make_shared<const Sound>(synthesize(*found.recipe));
      made = {found.recipe, std::move(sound)};
    }
    return stream_of(made.sound, nullptr, loop);
  } catch (const Error& error) {
    warn(name, error);
    return nullptr;
  }
}

void SoundLibrary::check(Name name) {
  if (!assets_.is_loaded(name.text) && std::ranges::count(built_in_songs(), name.text) > 0) return;
  try {
    const auto song = find(name).song;
    if (song) [[maybe_unused]]
      const Sequencer sequencer(*song);
  } catch (const Error& error) {
    warn(name, error);
  }
}

void SoundLibrary::warn(Name name, const Error& error) {
  assets_.warn(fmt::format("Sound '{}' can't be played. {}", name.text, error.what()));
}

}  // namespace reprise::detail
