#pragma once

#include <reprise/content/storage.hpp>
#include <reprise/replay/playback.hpp>

#include "app/identity.hpp"
#include "app/online.hpp"
#include "app/platform.hpp"

namespace reprise::detail {

/// What --json prints.
struct RunReport {
  u64 steps = 0;
  std::string hash = std::string(16, '0');
  Outcome outcome = Outcome::none;
  std::vector<std::string> errors;
};

/// Prints a line on standard error, after the program's name.
void tell(const Program& program, std::string_view message);
void check_program(const Program& program);
/// Throws BadInput, without the file's name, for one that can't be played as these flags ask.
Replay playable_replay(const Program& program, const Flags& flags, Bytes file);

/// As the public one, with its place to save and the default of reduced motion known while it is being defined.
Game make_game(const Program& program, GameOptions options, SavePlace place, bool reduced_motion = false);

/// One run of a game, wherever it is shown: who plays, what is recorded, and when it ends.
class Playthrough {
 public:
  /// Defines and starts the game. `replay` may be null.
  Playthrough(const Program& program, const Flags& flags, const Replay* replay);

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] bool over() const { return over_; }
  [[nodiscard]] bool played_by_person() const { return !bot_ && !playback_; }
  /// How many ticks it will take, if that is known.
  [[nodiscard]] std::optional<u64> length() const { return length_; }

  /// Once the run is over, frames go on with no ticks.
  void frame(double seconds, bool draw);
  /// Of the run so far.
  const Bytes& replay();
  RunReport finish();

 private:
  Game started_game(const Replay* replay);
  void run_bot();
  void store_replay() { copies_ ? copies_->follow(recorder_) : void(); }
  bool before_tick(Record& record);
  void after_tick();
  void go_online();
  /// Under rollback, the game as far as it is certain.
  [[nodiscard]] const Game& settled() const { return online_ ? online_->settled() : game_; }
  /// No replay from the start can reach a state that was taken from another peer.
  [[nodiscard]] bool is_recording() const { return !online_ || !online_->has_taken_state(); }
  [[nodiscard]] Outcome outcome() const;
  /// Keeps and tells an error, unless it has been seen.
  void note(const std::string& error);
  void tell_notices();
  /// Runs `hashing`, which throws if the state holds a NaN. That ends a headless run.
  template <class Hashing>
  void try_hashing(Hashing hashing);

  const Program& program_;
  const Flags& flags_;
  std::vector<std::string> errors_;
  Game game_;
  Bot bot_;
  Random bot_random_;
  std::optional<Playback> playback_;
  Recorder recorder_;
  std::unique_ptr<ReplayCopies> copies_;
  std::optional<u64> length_;
  FrameHooks hooks_;
  std::unique_ptr<Online> online_;
  std::size_t notices_told_ = 0;
  bool over_ = false;
  bool broken_ = false;
  bool unhashable_ = false;
};

}  // namespace reprise::detail
