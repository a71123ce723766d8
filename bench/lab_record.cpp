#include <unistd.h>

#include "desktop/sealed_file.hpp"
#include "harness.hpp"
#include "lab/games.hpp"
#include "lab/scenario/running.hpp"
#include "scenarios/lab.hpp"

namespace reprise::bench {

// A whole run of the dungeon, recorded as every run is: each tick stored in a file, with a hash each second.
void record_cases(Harness& harness) {
  if (!harness.wants("record_step")) return;
  const Lab dungeon = dungeon::make_lab();
  const lab::Start start = lab::start_of(lab::scenario_named(dungeon, "whole_run"));
  const std::vector<Record> records = lab::records_of(dungeon, Replay(lab::run_scenario(dungeon, start, {}).replay));
  const auto path = std::filesystem::temp_directory_path() / fmt::format("reprise-bench-{}.replay", getpid());

  Game game = lab::start_game(dungeon, start);
  const Snapshot beginning = game.snapshot();
  u64 reached = 0;
  std::optional<Recorder> recorder;
  std::optional<detail::SealedFile> file;
  const auto rewind = [&] { game.restore(beginning); };
  const auto open_file = [&] {
    rewind();
    file.emplace(path, recorder.emplace(lab::start_recording(dungeon, start, game)).bytes(), Recorder::seal_offset);
  };
  const auto recorded = [&] {
    for (const Record& record : records) {
      recorder->add_tick(record);
      file->follow(recorder->bytes());
      game.tick(record);
      recorder->after_tick(game);
      file->follow(recorder->bytes());
    }
    reached = game.hash();
  };
  const auto plain = [&] {
    for (const Record& record : records) game.tick(record);
  };
  const Outbox::Mute quiet = game.outbox().mute();
  harness.compare("record_step", static_cast<int>(records.size()),
                  {{"reprise", recorded, [&] { return static_cast<double>(reached); }, open_file},
                   {"plain_step", plain, [&] { return static_cast<double>(game.hash()); }, rewind}},
                  "ns/step");
  std::filesystem::remove(path);
}

}  // namespace reprise::bench
