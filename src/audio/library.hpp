#pragma once

#include <reprise/audio/recipe.hpp>
#include <reprise/content/assets.hpp>
#include <reprise/core/game.hpp>

#include "audio/stream.hpp"

namespace reprise::detail {

/// Finds what a name plays. It reads no file and synthesises nothing until a stream is wanted.
class SoundLibrary {
 public:
  /// At most one is set.
  struct Found {
    std::shared_ptr<const Sound> sound;
    std::shared_ptr<const SoundRecipe> recipe;
    std::shared_ptr<const Song> song;
    /// An asset of that name hasn't been loaded, so it may turn out to be a sound.
    bool unloaded = false;

    explicit operator bool() const { return sound || recipe || song || unloaded; }
  };

  explicit SoundLibrary(Game& game) : assets_(assets_of(game)), main_(game.world()) {}

  /// Warns when there is nothing.
  Found find(Name name);
  /// Starts loading its file, if it has one. True while that is under way.
  bool loading(Name name);
  /// Returns once its file has loaded or failed.
  void load(Name name);
  /// Null, with a warning, when it can't be played.
  std::unique_ptr<Stream> stream(Name name, const Found& found, bool loop);
  /// Warns of an unknown name, or a mistake in a song, without playing it.
  void check(Name name);

 private:
  struct Made {
    std::shared_ptr<const SoundRecipe> recipe;
    std::shared_ptr<const Sound> sound;
  };

  bool is_unloaded(Name name);
  void warn(Name name, const Error& error);

  Assets& assets_;
  /// The Game may move, but its world stays.
  const World& main_;
  std::map<u64, Found> built_in_;
  std::map<u64, Made> made_;
  /// The registry's names, as of this revision and count.
  std::vector<std::string> names_;
  u64 revision_ = 0;
};

}  // namespace reprise::detail
