#pragma once

#include <reprise/content/storage.hpp>
#include <reprise/replay/recorder.hpp>
#include <reprise/simulate/simulation.hpp>

namespace reprise::detail {

/// One loading of the game by a simulated player.
class SimulatedPeer {
 public:
  /// `errors` must outlive it, as must the program and the options.
  SimulatedPeer(const Program& program, const SimulateOptions& options, u64 seed,
                std::shared_ptr<SimulatedLink> to_room, std::shared_ptr<Storage> saves,
                std::vector<std::string>& errors);

  /// Runs one tick, or with `fps` the frames that have come due.
  void advance();
  const Bytes& replay();

  std::shared_ptr<SimulatedLink> link;
  Game game;

 private:
  void fill(Record& record);
  void after_tick();

  const SimulateOptions& options_;
  std::function<void(const std::string&)> note_;
  Bot bot_;
  Random bot_random_;
  std::optional<Recorder> recorder_;
  Record record_;
  double unshown_seconds_ = 0;
};

}  // namespace reprise::detail
