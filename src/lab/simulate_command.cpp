#include <algorithm>
#include <optional>

#include <reprise/desktop/files.hpp>
#include <reprise/simulate/simulation.hpp>

#include "desktop/progress.hpp"
#include "lab/commands.hpp"
#include "lab/games.hpp"

namespace reprise::lab {
namespace {

/// What --json prints.
struct Simulated {
  bool ended = false;
  std::vector<std::string> ranking;
  bool agree = false;
  std::vector<std::string> errors;
  std::vector<std::string> disagreements;
  std::vector<std::string> chaos;
  double seconds = 0;
  std::string hash;
};

void print_report(const SimulationReport& report) {
  fmt::print("The match {} after {:.1f} s of game time, and the peers {}.\n", report.ended ? "ended" : "hadn't ended",
             report.seconds, report.agree ? "agree" : "disagree");
  if (!report.fired.empty()) fmt::print("Chaos: {}\n", listed(report.fired));
  for (const Seat& seat : report.results.standings)
    fmt::print("{:3}. {:<12} {}\n", seat.place, seat.id.view(), seat.score);
  for (const std::string& each : report.disagreements) fmt::print("{}\n", each);
  for (const std::string& each : report.errors) fmt::print("{}\n", each);
}

}  // namespace

int simulate_command(const Lab& lab, const SimulateCall& call) {
  SimulateOptions options{.seed = call.seed,
                          .humans = call.humans,
                          .bots = call.bots,
                          .latency = {call.least_latency_ms, call.most_latency_ms},
                          .settings = call.settings,
                          .records = !call.out.empty()};
  for (const std::string& name : call.chaos) options.chaos.push_back(chaos_named(name, lab.chaos));
  std::optional<detail::Progress> progress(std::in_place);
  options.until = [&](const Simulation& so_far) {
    if (progress->due()) progress->show(fmt::format("{:.0f} s of game time", so_far.seconds()));
    return false;
  };
  if (!options.chaos.empty()) progress->show("timing a match without chaos");
  Simulation run(lab.program, options);
  const bool has_match = run.game(0).uses("flow");
  const SimulationReport report = run.finish();
  progress.reset();
  if (const Room* room = run.rooms().room(); room != nullptr && room->view.options.max_players < call.humans) {
    throw BadInput(
        fmt::format("This game's room holds {0} players. Give --humans {0} or fewer.", room->view.options.max_players));
  }
  for (const int player : options.records ? run.connected() : std::vector<int>()) {
    write_file(std::filesystem::path(call.out) / fmt::format("player{}.replay", player + 1), run.replay(player));
  }
  for (const std::string& name : call.chaos) {
    if (std::ranges::count(report.fired, name) > 0) continue;
    tell(lab, fmt::format(
                  "{} found no moment to happen. It may need more humans, a free place in the room, or another --seed.",
                  name));
  }
  if (call.json) {
    fmt::print("{}\n",
               to_json(Simulated{report.ended, report.ranking, report.agree, report.errors, report.disagreements,
                                 report.fired, report.seconds, fmt::format("{:016x}", report.hash)}));
  } else {
    print_report(report);
  }
  return (report.ended || !has_match) && report.agree && report.errors.empty() ? 0 : 1;
}

}  // namespace reprise::lab
