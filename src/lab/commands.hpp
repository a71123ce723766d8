#pragma once

// The commands of GAME-lab. Each returns its exit code, and throws BadInput for a wrong call or an unreadable file.

#include <optional>

#include <reprise/lab/lab.hpp>

namespace reprise::lab {

struct RunCall {
  std::string id;
  /// NAME=VALUE
  std::vector<std::string> knobs;
  double fps = 0;
  /// Where the trace and the replay go, if anywhere.
  std::string out;
  bool json = false;
};
int run_command(const Lab& lab, const RunCall& call);
int list_command(const Lab& lab, bool json);

struct GateCall {
  /// By default gate.json in the lab's folder.
  std::string manifest;
  std::string out = "gate-results";
  /// Only these scenarios, if any are named.
  std::vector<std::string> only;
  /// The --out of an earlier run, to compare with.
  std::string baseline;
  /// The watchdog's patience with one run, in place of the manifest's.
  std::optional<double> timeout_seconds;
  bool enforce_performance = false;
  bool json = false;
};
int gate_command(const Lab& lab, const GateCall& call);

int verify_command(const Lab& lab, const std::string& replay, bool json);
int diff_command(const Lab& lab, const std::string& left, const std::string& right, bool json);

struct ExploreCall {
  u64 seed = 1;
  std::vector<Setting> settings;
  u64 steps = 1'000'000;
  std::string out = "explore-results";
  /// 0 is one for each core.
  unsigned threads = 0;
  unsigned memory_mb = 512;
  bool whole_goals = false;
  bool json = false;
};
int explore_command(const Lab& lab, const ExploreCall& call);

struct BatchCall {
  u64 first_seed = 1;
  u64 last_seed = 100;
  std::vector<Setting> settings;
  unsigned threads = 0;
  bool json = false;
};
int batch_command(const Lab& lab, const BatchCall& call);

struct SimulateCall {
  u64 seed = 1;
  int humans = 2;
  std::optional<int> bots;
  double least_latency_ms = 20;
  double most_latency_ms = 60;
  std::vector<std::string> chaos;
  std::vector<Setting> settings;
  /// Where each peer's replay goes, if anywhere.
  std::string out;
  bool json = false;
};
int simulate_command(const Lab& lab, const SimulateCall& call);

int promote_command(const Lab& lab, const std::string& replay, const std::string& id, const std::string& claim);
/// One scenario for each replay that has been promoted. `lab` must outlive them, and stay where it is.
std::vector<Scenario> promoted_scenarios(const Lab& lab);

struct WatchCall {
  /// A scenario's id, a replay's path, or nothing for the game as it ships.
  std::string subject;
  /// Plays the last run up to where it stopped, and hands over the controls.
  bool resume = false;
  std::optional<u64> seed;
  std::vector<Setting> settings;
  std::string data_folder;
  /// Closes after this many frames.
  std::optional<u64> frames;
  std::string screenshot;
  std::optional<IVec2> size;
};
int watch_command(const Lab& lab, const WatchCall& call);

}  // namespace reprise::lab
