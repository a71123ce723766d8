#pragma once

#include <nlohmann/json.hpp>

#include <reprise/replay.hpp>

#include "support/process.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

using Words = std::vector<std::string>;

/// Under the sanitizers each run is slow to start, so tests leave out runs that reach no more code.
#ifdef REPRISE_SANITIZED
inline constexpr bool thorough = false;
#else
inline constexpr bool thorough = true;
#endif

/// Runs game/probe.cpp as a user would, in a folder of its own that is also its home, and with no display.
struct Probed : testing::Test {
  static constexpr auto last_run = ".local/share/reprise/probe/last-run.replay";

  /// A run with --json.
  struct Report : Finished {
    u64 steps = 0;
    std::string hash;
    std::string outcome;
    Words listed_errors;
  };

  static Words command(Words flags) {
    flags.insert(flags.begin(), REPRISE_PROBE);
    return flags;
  }
  static Report read_report(const Finished& finished) {
    const auto json = nlohmann::json::parse(finished.output);
    EXPECT_EQ(json.size(), 4u) << json;
    EXPECT_TRUE(json.at("steps").is_number_unsigned());
    EXPECT_THAT(json.at("hash").get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
    return {finished, json.at("steps"), json.at("hash"), json.at("outcome"), json.at("errors")};
  }

  /// `probe` goes into the variable PROBE.
  [[nodiscard]] ProcessOptions probing(const std::string& probe) const {
    ProcessOptions chosen = options;
    chosen.environment.push_back("PROBE=" + probe);
    return chosen;
  }
  Finished run(const Words& flags, const std::string& probe = "") const {
    return run_program(command(flags), probing(probe));
  }
  Report headless(Words flags, const std::string& probe = "") const {
    flags.insert(flags.begin(), {"--headless", "--json"});
    return read_report(run(flags, probe));
  }
  [[nodiscard]] Replay replay_in(const std::string& name) const {
    const std::string file = folder.read(name);
    return Replay(Bytes(file.begin(), file.end()));
  }

  ScratchFolder folder;
  ProcessOptions options{
      .folder = folder.path,
      .environment = {"HOME=" + folder.path.string(), "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "DISPLAY", "WAYLAND_DISPLAY",
                      "SDL_VIDEODRIVER", "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}};
};

/// Matches a run with this exit code, whose standard error has each of the pieces in it.
template <class... Pieces>
auto exits_with(int code, const Pieces&... pieces) {
  return testing::AllOf(testing::Field("exit code", &Finished::exit_code, code),
                        testing::Field("standard error", &Finished::errors, mentions(pieces...)));
}

inline void PrintTo(const Probed::Report& report, std::ostream* stream) {
  PrintTo(static_cast<const Finished&>(report), stream);
}

}  // namespace reprise::test
