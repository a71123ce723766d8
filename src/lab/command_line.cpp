#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <charconv>

#include "lab/commands.hpp"
#include "lab/games.hpp"

namespace reprise::lab {
namespace {

/// Digits and nothing else: the library's own conversion would take "-1" as the largest number.
u64 count_in(std::string_view text, std::string_view flag, std::string_view wanted = "a whole number from 0 up") {
  u64 count = 0;
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), count);
  if (problem != std::errc() || end != text.end())
    throw BadInput(fmt::format("{} can't take '{}'. Give {}.", flag, text, wanted));
  return count;
}

/// Two counts with a mark between, as in 1-100 and 640x480.
std::pair<u64, u64> pair_in(std::string_view text, char mark, std::string_view flag, std::string_view wanted) {
  const std::size_t at = std::min(text.find(mark), text.size());
  return {count_in(text.substr(0, at), flag, wanted),
          count_in(at == text.size() ? text : text.substr(at + 1), flag, wanted)};
}

template <class Count>
void add_count(CLI::App& command, const char* flag, Count& count, const char* help) {
  command
      .add_option_function<std::string>(
          flag, [flag, &count](const std::string& text) { count = count_in(text, flag); }, help)
      ->type_name("N");
}

void add_settings(CLI::App& command, std::vector<Setting>& settings) {
  const auto read = [&settings](const std::vector<std::string>& all) {
    for (const std::string& text : all) {
      const std::size_t equals = text.find('=');
      if (equals == std::string::npos) throw BadInput(fmt::format("--set can't be '{}'. Give KEY=VALUE.", text));
      settings.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
  };
  command.add_option_function<std::vector<std::string>>("--set", read, "One of the game's own options")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

/// Every command's flags, and the one that was called.
class CommandLine {
 public:
  explicit CommandLine(Lab& lab)
      : lab_(lab), app_("A game with its scenarios, gate, playtester and inspector.", lab.program.name + "-lab") {
    app_.set_version_flag("--version", fmt::format("{}-lab {}", lab.program.name, lab.program.version));
    app_.require_subcommand(1);
    app_.fallthrough();
    app_.add_option("--folder", lab.folder, "The folder that holds gate.json and scenarios/promoted")->type_name("DIR");
    app_.footer("Exit codes: 0 done; 1 the check failed; 2 a wrong call or an unreadable file. `gate` has more.");
    add_scenario_commands();
    add_replay_commands();
    add_playtest_commands();
    add_watch();
  }

  /// Nothing, when it has answered --help or --version.
  std::function<int()> read(int argument_count, const char* const* arguments) {
    try {
      app_.parse(argument_count, arguments);
    } catch (const CLI::Success& answer) {
      app_.exit(answer);
      return {};
    } catch (const CLI::ParseError& error) {
      throw BadInput(fmt::format("{}. See --help.", error.what()));
    }
    return chosen_;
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
    run.add_option("--fps", run_.fps, "The rate to present at")->check(CLI::Range(1.0, 10'000.0));
    run.add_option("--out", run_.out, "Write trace.jsonl and run.replay here")->type_name("DIR");

    CLI::App& gate = add("gate", "The manifest's scenarios", &gate_.json, [this] { return gate_command(lab_, gate_); });
    gate.add_option("--out", gate_.out, "Where the reports go")->type_name("DIR")->capture_default_str();
    gate.add_option("--manifest", gate_.manifest, "In place of the game's gate.json")->type_name("FILE");
    gate.add_option("--scenario", gate_.only, "Only this one; it may be repeated")
        ->type_name("ID")
        ->allow_extra_args(false);
    gate.add_option("--baseline", gate_.baseline, "An earlier run's --out, to compare with")->type_name("DIR");
    gate.add_option("--timeout", gate_.timeout_seconds, "Seconds that the watchdog gives one run")
        ->check(CLI::Range(0.01, 86'400.0));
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
    explore.add_option("--out", explore_.out, "Where the replays and the picture go")
        ->type_name("DIR")
        ->capture_default_str();
    explore.add_option("--threads", explore_.threads, "By default one a core. It never changes the result")
        ->check(CLI::Range(1, 1024));
    explore.add_option("--memory", explore_.memory_mb, "Megabytes for kept states")
        ->check(CLI::Range(1, 1 << 20))
        ->capture_default_str();
    add_settings(explore, explore_.settings);

    CLI::App& batch = add("batch", "The bot over many seeds, with balance statistics", &batch_.json,
                          [this] { return batch_command(lab_, batch_); });
    const auto read_seeds = [this](const std::string& text) {
      constexpr std::string_view wanted = "a range of up to a million, as in 1-100";
      std::tie(batch_.first_seed, batch_.last_seed) = pair_in(text, '-', "--seeds", wanted);
      if (batch_.last_seed - batch_.first_seed >= 1'000'000 || batch_.last_seed < batch_.first_seed) {
        throw BadInput(fmt::format("--seeds can't take '{}'. Give {}.", text, wanted));
      }
    };
    batch.add_option_function<std::string>("--seeds", read_seeds, "1-100 by default")->type_name("A-B");
    batch.add_option("--threads", batch_.threads, "By default one a core")->check(CLI::Range(1, 1024));
    add_settings(batch, batch_.settings);
  }

  void add_watch() {
    CLI::App& watch = add("watch", "A scenario, a replay or the game in a window, with the inspector", nullptr,
                          [this] { return watch_command(lab_, watch_); });
    watch.add_option("subject", watch_.subject, "A scenario's id or a replay's path");
    watch.add_flag("--resume", watch_.resume, "Play the last run to where it stopped, and hand over the controls");
    add_count(watch, "--seed", watch_.seed, "For the game with no scenario");
    add_settings(watch, watch_.settings);
    watch.add_option("--data-dir", watch_.data_folder, "Where the last run's replay is")->type_name("DIR");
    add_count(watch, "--frames", watch_.frames, "Close after this many frames");
    watch.add_option("--screenshot", watch_.screenshot, "Save the last frame")->type_name("FILE.png");
    const auto read_size = [this](const std::string& text) {
      constexpr std::string_view wanted = "a width and height from 1 to 8192, as in 1280x720";
      const auto [width, height] = pair_in(text, 'x', "--size", wanted);
      if (std::min(width, height) < 1 || std::max(width, height) > 8192)
        throw BadInput(fmt::format("--size can't take '{}'. Give {}.", text, wanted));
      watch_.size = IVec2(width, height);
    };
    watch.add_option_function<std::string>("--size", read_size, "Of the window")->type_name("WxH");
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
  WatchCall watch_;
};

void check_scenarios(const Lab& lab) {
  const auto is_allowed = [](u8 letter) { return std::isalnum(letter) != 0 || letter == '-' || letter == '_'; };
  for (const Scenario& each : lab.scenarios) {
    if (each.id.empty() || !std::ranges::all_of(each.id, is_allowed)) {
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
