#pragma once

// How every command makes a game, and reads and writes its replays.

#include <filesystem>

#include <reprise/lab/lab.hpp>
#include <reprise/replay.hpp>

namespace reprise::lab {

/// All that decides how a game begins.
struct Start {
  u64 seed = 1;
  /// The game's own.
  std::vector<Setting> settings;
  /// Null for the game as it ships.
  const Scenario* scenario = nullptr;
  Knobs knobs;
  /// An old replay may have settings that the game has since lost.
  bool from_replay = false;
  /// See `Assets::start_before`.
  std::vector<Command> first_reloads;
};

/// Throws BadInput, listing the scenarios, when there is none with this id.
const Scenario& scenario_named(const Lab& lab, std::string_view id);
Start start_of(const Scenario& scenario);
/// A scenario's replay names the scenario and its knobs in settings that begin with "lab.".
Start start_of(const Lab& lab, const Replay& replay);

/// A started game, with the scenario's scene in place. Without `on_error`, an error in a system is thrown.
Game start_game(const Lab& lab, const Start& start, std::function<void(const std::string&)> on_error = {});
Recorder start_recording(const Lab& lab, const Start& start, const Game& game);

/// Throws BadInput, naming the file and the cause, unless it is a whole replay of this game.
Replay load_replay(const Lab& lab, const std::filesystem::path& path);
/// A replay's records, by this game's channels.
std::vector<Record> records_of(const Lab& lab, const Replay& replay);
/// Plays the records from the start, and returns the replay. It ends with the first tick that throws.
Bytes replay_of(const Lab& lab, const Start& start, std::span<const Record> records);

/// Prints a line on standard error, after the lab's name.
void tell(const Lab& lab, std::string_view message);

}  // namespace reprise::lab
