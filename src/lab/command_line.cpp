#include <algorithm>

#include "app/desktop/asset_folder.hpp"
#include "app/desktop/flag_values.hpp"
#include "lab/commands.hpp"
#include "lab/games.hpp"

namespace reprise::lab {
namespace {

using detail::add_count;
using detail::add_path;
using detail::add_settings;

/// Every command's flags, and the one that was called.
class CommandLine {
 public:
  explicit CommandLine(Lab& lab)
      : lab_(lab), app_("A game with its scenarios, gate, playtester and inspector.", lab.program.name + "-lab") {
    app_.set_version_flag("--version", fmt::format("{}-lab {}", lab.program.name, lab.program.version));
    app_.require_subcommand(1);
    app_.fallthrough();
    add_path(app_, "--folder", lab.folder, "DIR", "The folder that holds gate.json and scenarios/promoted");
    app_.footer("Exit codes: 0 done; 1 the check failed; 2 a wrong call or an unreadable file. `gate` has more.");
    add_scenario_commands();
    add_replay_commands();
    add_playtest_commands();
    add_simulate();
    add_watch();
  }

  /// Nothing, when it has answered --help or --version.
  std::function<int()> read(int argument_count, const char* const* arguments) {
    return detail::read_arguments(app_, argument_count, arguments) ? chosen_ : nullptr;
  }

 private:
  CLI::App& add(const char* name, const char* help, bool* json, std::function<int()> action) {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.callback([this, action = std::move(action)] { chosen_ = action; });
    if (json) command.add_flag("--json", *json, "Print one JSON value, and nothing else");
    return command;
  }

  void add_scenario_commands() {
    add("list", "The scenarios and their claims", &json_, [this] { return list_command(lab_, json_); });

    CLI::App& run = add("run", "One scenario, headless", &run_.json, [this] { return run_command(lab_, run_); });
    run.add_option("id", run_.id, "The scenario")->required();
    run.add_option("--knob", run_.knobs, "Turn one of its live controls")->type_name("NAME=N")->allow_extra_args(false);
    detail::add_fps(run, run_.fps, "The rate to present at");
    add_path(run, "--out", run_.out, "DIR", "Write trace.jsonl, run.replay and the drive's pictures here");

    CLI::App& gate = add("gate", "The manifest's scenarios", &gate_.json, [this] { return gate_command(lab_, gate_); });
    add_path(gate, "--out", gate_.out, "DIR", "Where the reports go");
    add_path(gate, "--manifest", gate_.manifest, "FILE", "In place of the game's gate.json");
    gate.add_option("--scenario", gate_.only, "Only this one; it may be repeated")
        ->type_name("ID")
        ->allow_extra_args(false);
    add_path(gate, "--baseline", gate_.baseline, "DIR", "An earlier run's --out, to compare with");
    const auto read_timeout = [this](const std::string& text) {
      const double seconds = detail::number_in<double>(text).value_or(0);
      if (!(seconds >= 0.01 && seconds <= 86'400)) detail::refuse_flag("--timeout", text, "seconds from 0.01 to 86400");
      gate_.timeout_seconds = seconds;
    };
    gate.add_option_function<std::string>("--timeout", read_timeout, "What the watchdog gives one run")
        ->type_name("SECONDS");
    gate.add_flag("--enforce-performance", gate_.enforce_performance, "A missed frame budget fails the gate");
  }

  void add_replay_commands() {
    add("verify", "Restores and runs again at every step, and names what differs", &json_,
        [this] { return verify_command(lab_, replay_, json_); })
        .add_option("replay", replay_)
        ->required();

    CLI::App& diff = add("diff", "The first step at which two replays' worlds differ", &json_,
                         [this] { return diff_command(lab_, replay_, other_, json_); });
    diff.add_option("a", replay_)->required();
    diff.add_option("b", other_)->required();

    CLI::App& promote = add("promote", "Turns a replay into a scenario in the gate", nullptr,
                            [this] { return promote_command(lab_, replay_, other_, claim_); });
    promote.add_option("replay", replay_)->required();
    promote.add_option("id", other_, "The new scenario's name")->required();
    promote.add_option("--claim", claim_, "What it shows");
  }

  void add_playtest_commands() {
    CLI::App& explore =
        add("explore", "An automatic playtest", &explore_.json, [this] { return explore_command(lab_, explore_); });
    add_count(explore, "--seed", explore_.seed, "Of the game and of the search; 1 by default");
    add_count(explore, "--steps", explore_.steps, "How many to spend; 1000000 by default");
    add_path(explore, "--out", explore_.out, "DIR", "Where the replays and the picture go");
    explore.add_option("--threads", explore_.threads, "By default one a core. It never changes the result")
        ->check(CLI::Range(1, 1024));
    explore.add_option("--memory", explore_.memory_mb, "Megabytes for kept states")
        ->check(CLI::Range(1, 1 << 20))
        ->capture_default_str();
    explore.add_flag("--whole-goals", explore_.whole_goals, "Leaves the replays of goals unshrunk, which is quicker");
    add_settings(explore, explore_.settings);

    CLI::App& batch = add("batch", "The bot over many seeds, with balance statistics", &batch_.json,
                          [this] { return batch_command(lab_, batch_); });
    const auto read_seeds = [this](const std::string& text) {
      const std::size_t dash = text.find('-');
      const auto first = detail::number_in<u64>(text.substr(0, dash));
      const auto last = detail::number_in<u64>(dash == std::string::npos ? text : text.substr(dash + 1));
      if (!first || !last || *last < *first || *last - *first >= 1'000'000) {
        detail::refuse_flag("--seeds", text, "a range of up to a million, as in 1-100");
      }
      batch_.first_seed = *first;
      batch_.last_seed = *last;
    };
    batch.add_option_function<std::string>("--seeds", read_seeds, "1-100 by default")->type_name("A-B");
    batch.add_option("--threads", batch_.threads, "By default one a core")->check(CLI::Range(1, 1024));
    add_settings(batch, batch_.settings);
  }

  void add_simulate() {
    CLI::App& simulate = add("simulate", "One match in a simulated room", &simulate_.json,
                             [this] { return simulate_command(lab_, simulate_); });
    simulate.add_option("--humans", simulate_.humans)->check(CLI::Range(1, 64))->capture_default_str();
    simulate.add_option("--bots", simulate_.bots, "By default the game's own number")->check(CLI::Range(0, 64));
    add_count(simulate, "--seed", simulate_.seed, "1 by default");
    const auto read_latency = [this](const std::string& text) {
      const std::size_t dash = text.find('-');
      const double least = detail::number_in<double>(text.substr(0, dash)).value_or(-1);
      const double most =
          dash == std::string::npos ? least : detail::number_in<double>(text.substr(dash + 1)).value_or(-1);
      if (!(least >= 0 && most >= least && most <= 5000)) {
        detail::refuse_flag("--latency", text, "milliseconds from 0 to 5000, the least first, as in 20-60");
      }
      simulate_.least_latency_ms = least;
      simulate_.most_latency_ms = most;
    };
    simulate.add_option_function<std::string>("--latency", read_latency, "One way, in milliseconds; 20-60 by default")
        ->type_name("MIN-MAX");
    simulate.add_option("--chaos", simulate_.chaos, "What goes wrong, as in reload-host,late-joiner")
        ->delimiter(',')
        ->type_name("A,B");
    add_path(simulate, "--out", simulate_.out, "DIR", "Write each player's replay here");
    add_settings(simulate, simulate_.settings);
  }

  void add_watch() {
    CLI::App& watch = add("watch", "A scenario, a replay or the game in a window, with the inspector", nullptr,
                          [this] { return watch_command(lab_, watch_); });
    watch.add_option("subject", watch_.subject, "A scenario's id or a replay's path");
    watch.add_flag("--resume", watch_.resume, "Play the last run to where it stopped, and hand over the controls");
    add_count(watch, "--seed", watch_.seed, "For the game with no scenario");
    add_settings(watch, watch_.settings);
    add_path(watch, "--data-dir", watch_.data_folder, "DIR", "Where the last run's replay is");
    add_count(watch, "--frames", watch_.frames, "Close after this many frames");
    add_path(watch, "--screenshot", watch_.screenshot, "FILE.png", "Save the last frame");
    detail::add_size(watch, watch_.size, "Of the window");
  }

  Lab& lab_;
  CLI::App app_;
  std::function<int()> chosen_;
  bool json_ = false;
  std::string replay_, other_, claim_;
  RunCall run_;
  GateCall gate_;
  ExploreCall explore_;
  BatchCall batch_;
  SimulateCall simulate_;
  WatchCall watch_;
};

void check_scenarios(const Lab& lab) {
  for (const Scenario& each : lab.scenarios) {
    if (!is_plain_name(each.id)) {
      throw BadInput(fmt::format("'{}' can't be a scenario's id. Use letters, digits, '-' and '_'.", each.id));
    }
    if (std::ranges::count(lab.scenarios, each.id, &Scenario::id) > 1) {
      throw BadInput(fmt::format("Two scenarios have the id '{}'. Rename one.", each.id));
    }
    if (each.claim.empty() || !each.drive)
      throw BadInput(fmt::format("Scenario '{}' needs a claim and a drive.", each.id));
  }
}

}  // namespace
}  // namespace reprise::lab

int reprise::run_lab(Lab lab, int argument_count, const char* const* arguments) {
  if (lab.folder.empty()) lab.folder = detail::build_facts.source_folder;
  try {
    lab::CommandLine line(lab);
    const std::function<int()> command = line.read(argument_count, arguments);
    if (!command) return 0;
    for (Scenario& promoted : lab::promoted_scenarios(lab)) lab.scenarios.push_back(std::move(promoted));
    lab::check_scenarios(lab);
    return command();
  } catch (const BadInput& error) {
    lab::tell(lab, error.what());
    return 2;
  } catch (const std::exception& error) {
    lab::tell(lab, error.what());
    return 1;
  }
}
