#pragma once

#include <functional>
#include <string>

#include <reprise/app/poster.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

enum class Outcome : u8 { none, won, lost };

/// A whole game, as its hosts need it.
struct Program {
  /// Names its data folder, and is checked by its replays. Letters, digits, '-' and '_'.
  std::string name = "game";
  /// On its window. Empty means the name.
  std::string title;
  std::string version = "0.1.0";
  /// Raise it when a change makes the same input play differently, so that older replays can say so.
  u32 rules_version = 1;
  Space space = Space::world2d;
  double steps_per_second = 60;
  /// See `GameOptions`.
  int max_steps_per_frame = 0;
  /// False leaves out the system "transforms".
  bool transforms = true;
  /// Of the window, and of screenshots.
  IVec2 size{1280, 720};
  /// Where assets' paths start, in a build that isn't shipped. A relative one is found from the program's own file.
  /// Empty means the ASSETS of `reprise_add_game`, or else the working folder.
  std::string asset_folder;

  /// Adds the modules, systems and scenes.
  std::function<void(Game&)> define;
  /// For `--bot`. Each run plays with a fresh copy.
  Bot bot;
  /// For `--json`, and to know when the bot is done.
  std::function<Outcome(const World&)> outcome;
  /// For `--poster`.
  std::vector<Poster> posters;

  [[nodiscard]] const std::string& shown_title() const { return title.empty() ? name : title; }
};

/// The program's game, defined but not started. Where both have a field, the program's replaces that of `options`.
Game make_game(const Program& program, GameOptions options = {});

/// A game's `main`: reads the flags, runs it in a window or headless, keeps its replay, and returns the exit code.
int run(const Program& program, int argument_count, const char* const* arguments);

}  // namespace reprise
