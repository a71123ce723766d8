#include "lab/watch/last_run.hpp"

#include <reprise/desktop/files.hpp>

namespace reprise::lab::watch {

LastRun::LastRun(const Lab& lab, const std::string& folder)
    : lab_(lab),
      path_((folder.empty() ? user_data_folder(lab.program.name) : std::filesystem::path(folder)) / "last-run.replay") {
}

Replay LastRun::load() const {
  if (std::error_code unused; !std::filesystem::exists(path_, unused)) {
    throw BadInput(
        fmt::format("{}: There is no last run to resume. Play one first, or give --data-dir the folder that has it.",
                    path_.string()));
  }
  return load_replay(lab_, path_);
}

void LastRun::keep(const Viewing& viewing, bool with_hashes) {
  if (viewing.changes() == 0 || (viewing.changes() == changes_kept_ && !with_hashes)) return;
  if (std::error_code unused; std::exchange(changes_kept_, viewing.changes()) == 0) {
    std::filesystem::rename(path_, path_.parent_path() / "previous-run.replay", unused);
  }
  try {
    write_file(path_, viewing.replay(with_hashes));
  } catch (const BadInput& error) {
    if (std::exchange(failed_, true)) return;
    tell(lab_,
         fmt::format("This run's replay isn't kept. {} Give --data-dir a folder that you can write to.", error.what()));
  }
}

}  // namespace reprise::lab::watch
