#pragma once

#include <reprise/replay/recorder.hpp>

#include "app/files.hpp"
#include "app/flags.hpp"
#include "app/identity.hpp"

namespace reprise::detail {

/// Prints a line on standard error, after the program's name.
void tell(const Program& program, std::string_view message);

std::filesystem::path data_folder_of(const Program& program, const Flags& flags);

/// Keeps a run's replay in the data folder, and where --record asks.
class Recording {
 public:
  /// Throws BadInput when --record can't be written. Trouble with the data folder is only told.
  Recording(const Program& program, const Flags& flags, const Game& game);

  void add_tick(const Record& record);
  /// These throw, as `Game::hash` does, when the state holds a NaN.
  void after_tick(const Game& game);
  void finish(const Game& game);

  /// Why --record stopped early, if it did.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

 private:
  void keep_last_run(const std::filesystem::path& folder);
  void store();

  const Program& program_;
  const Flags& flags_;
  Recorder recorder_;
  std::optional<ReplayFile> last_run_;
  std::optional<ReplayFile> asked_;
  std::optional<std::string> failure_;
};

}  // namespace reprise::detail
