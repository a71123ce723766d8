#pragma once

// What a run needs of the module `online`, which it reaches only through `build_facts`.

#include "app/flags.hpp"

namespace reprise::detail {

/// One run's connection to a server.
class Online {
 public:
  virtual ~Online() = default;

  /// In place of `Game::frame`. Under rollback it takes only `draw` from the hooks.
  virtual void frame(double seconds, const FrameHooks& hooks) = 0;
  /// The game, or under rollback its last confirmed tick.
  [[nodiscard]] virtual const Game& settled() const = 0;
  [[nodiscard]] virtual bool has_taken_state() const = 0;
  /// Gives the server a moment to store what is waiting, where a program can wait.
  virtual void finish() = 0;
};

struct OnlineRun {
  const Program& program;
  const Flags& flags;
  Game& game;
  std::optional<u64> length;
  /// These two are as in RollbackOptions.
  std::function<void(Record&)> gather;
  std::function<bool(const Record&)> on_confirmed;
  /// `for_good` says that waiting won't help.
  std::function<void(const std::string&, bool for_good)> on_error;
};

struct Onliner {
  /// Throws BadInput for flags that it can't play by.
  std::unique_ptr<Online> (*start)(const OnlineRun& run);
};

}  // namespace reprise::detail
