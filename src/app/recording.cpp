#include "app/recording.hpp"

#include <reprise/desktop/files.hpp>

namespace reprise::detail {

void tell(const Program& program, std::string_view message) {
  // fmt::print would throw when the log's own disk is full.
  std::fputs(fmt::format("{}: {}\n", program.name, message).c_str(), stderr);
}

std::filesystem::path data_folder_of(const Program& program, const Flags& flags) {
  return flags.data_folder.empty() ? user_data_folder(program.name) : std::filesystem::path(flags.data_folder);
}

Recording::Recording(const Program& program, const Flags& flags, const Game& game)
    : program_(program), flags_(flags), recorder_(identity_of(program), game) {
  if (!flags.record.empty()) {
    try {
      asked_.emplace(flags.record, recorder_.bytes());
    } catch (const BadInput& error) {
      throw BadInput(
          fmt::format("{}: The replay can't be written. {} Give --record a file in a folder that you can write to.",
                      flags.record, error.what()));
    }
  }
  // Watching a replay must not push it out of the data folder.
  if (!flags.replay.empty()) return;
  keep_last_run(data_folder_of(program, flags));
}

void Recording::keep_last_run(const std::filesystem::path& folder) {
  const std::filesystem::path last = folder / "last-run.replay";
  std::error_code problem;
  if (std::filesystem::equivalent(last, flags_.record, problem)) return;
  std::filesystem::create_directories(folder, problem);
  try {
    if (problem) throw BadInput(problem.message() + ".");
    // After a crash, people start the game again before they look for the replay.
    std::filesystem::rename(last, folder / "previous-run.replay", problem);
    last_run_.emplace(last, recorder_.bytes());
  } catch (const BadInput& error) {
    tell(program_,
         fmt::format("{}: This run's replay won't be kept. {} Give --data-dir a folder that you can write to.",
                     folder.string(), error.what()));
  }
}

void Recording::store() {
  try {
    if (last_run_) last_run_->follow(recorder_.bytes());
  } catch (const BadInput& error) {
    tell(program_, fmt::format("This run's replay stops here. {} Free some space.", error.what()));
    last_run_.reset();
  }
  try {
    if (asked_) asked_->follow(recorder_.bytes());
    if (asked_ && recorder_.full()) throw BadInput("It has reached the size limit.");
  } catch (const BadInput& error) {
    failure_ = fmt::format("{}: The replay stops early. {} Free some space, or record a shorter run.", flags_.record,
                           error.what());
    asked_.reset();
  }
}

void Recording::add_tick(const Record& record) {
  recorder_.add_tick(record);
  store();
}

void Recording::after_tick(const Game& game) {
  recorder_.after_tick(game);
  store();
}

void Recording::finish(const Game& game) {
  recorder_.add_hash(game);
  store();
}

}  // namespace reprise::detail
