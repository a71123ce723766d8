#include <reprise/content/bundle.hpp>
#include <reprise/desktop/disk_storage.hpp>

#include "app/desktop/asset_folder.hpp"
#include "app/playthrough.hpp"
#include "desktop/sealed_file.hpp"

namespace reprise::detail {
namespace {

std::filesystem::path data_folder_of(const Program& program, const Flags& flags) {
  return flags.data_folder.empty() ? user_data_folder(program.name) : std::filesystem::path(flags.data_folder);
}

/// In the data folder, with which trouble is only told, and where --record asks.
class ReplayFiles final : public ReplayCopies {
 public:
  ReplayFiles(const Program& program, const Flags& flags, ByteSpan replay) : program_(program), flags_(flags) {
    try {
      if (!flags.record.empty()) asked_.emplace(flags.record, replay, Recorder::seal_offset);
    } catch (const BadInput& error) {
      throw BadInput(
          fmt::format("{}: The replay can't be written. {} Give --record a file in a folder that you can write to.",
                      flags.record, error.what()));
    }
    // Watching a replay must not push it out of the data folder.
    if (flags.replay.empty()) keep_last_run(data_folder_of(program, flags), replay);
  }

  void follow(const Recorder& recorder) override {
    try {
      if (last_run_) last_run_->follow(recorder.bytes());
    } catch (const BadInput& error) {
      tell(program_, fmt::format("This run's replay stops here. {} Free some space.", error.what()));
      last_run_.reset();
    }
    try {
      if (asked_) asked_->follow(recorder.bytes());
      if (asked_ && recorder.full()) throw BadInput("It has reached the size limit.");
    } catch (const BadInput& error) {
      failure = fmt::format("{}: The replay stops early. {} Free some space, or record a shorter run.", flags_.record,
                            error.what());
      asked_.reset();
    }
  }

 private:
  void keep_last_run(const std::filesystem::path& folder, ByteSpan replay) {
    const std::filesystem::path last = folder / "last-run.replay";
    std::error_code problem;
    if (std::filesystem::equivalent(last, flags_.record, problem)) return;
    std::filesystem::create_directories(folder, problem);
    try {
      if (problem) throw BadInput(problem.message() + ".");
      // After a crash, people start the game again before they look for the replay.
      std::filesystem::rename(last, folder / "previous-run.replay", problem);
      last_run_.emplace(last, replay, Recorder::seal_offset);
    } catch (const BadInput& error) {
      tell(program_,
           fmt::format("{}: This run's replay won't be kept. {} Give --data-dir a folder that you can write to.",
                       folder.string(), error.what()));
    }
  }

  const Program& program_;
  const Flags& flags_;
  std::optional<SealedFile> last_run_;
  std::optional<SealedFile> asked_;
};

}  // namespace

FileReader asset_reader(const Program& program) {
  if (!build_facts.shipped) return folder_reader(asset_folder_of(program));
  const std::filesystem::path file = program_folder() / "assets.bundle";
  try {
    return Bundle(read_file(file, Bundle::size_limit)).reader();
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file.string(), error.what()));
  }
}

std::shared_ptr<Storage> saves_of(const Program& program, const Flags& flags) {
  return disk_storage(data_folder_of(program, flags) / "saves");
}

std::string keep_file(const Program& program, const Flags& flags, const std::string& name, ByteSpan bytes) {
  const std::filesystem::path path = data_folder_of(program, flags) / name;
  write_file(path, bytes);
  return path.string();
}

std::unique_ptr<ReplayCopies> copy_replay(const Program& program, const Flags& flags, const Recorder& recorder) {
  return std::make_unique<ReplayFiles>(program, flags, recorder.bytes());
}

}  // namespace reprise::detail
