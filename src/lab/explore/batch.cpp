#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <mutex>
#include <numeric>

#include "desktop/progress.hpp"
#include "lab/commands.hpp"
#include "lab/explore/faults.hpp"
#include "lab/explore/workers.hpp"
#include "lab/games.hpp"

namespace reprise::lab::explore {
namespace {

constexpr double longest_run_seconds = 3600;

struct BotRun {
  u64 seed = 0;
  Outcome outcome = Outcome::none;
  /// The steps, then each of the playtest's statistics.
  std::vector<std::optional<double>> figures;
  std::string fault;
};

struct Spread {
  std::string name;
  std::size_t count = 0;
  /// In the order of `spread_columns`.
  std::array<double, 7> values{};
};
constexpr std::array spread_columns{"mean", "deviation", "min", "p10", "median", "p90", "max"};

/// Plays as `GAME --bot --seed N` does.
BotRun play_bot(const Lab& lab, Game game) {
  BotRun run{.seed = game.options().seed};
  const Bot bot = lab.program.bot;
  Controls controls(game.service<const ActionMap>());
  Random random = Random(run.seed).fork("bot");
  Record record;
  std::optional<Fault> fault;
  try {
    while (!fault && !is_over(lab, game.world()) && game.ticks() < longest_run_seconds * lab.program.steps_per_second) {
      bot(game.world(), controls, random);
      controls.write(record);
      fault = checked_tick(lab.playtest, game, record);
    }
  } catch (const std::exception& error) {
    fault = {FaultKind::bot, fmt::format("the bot: {}", error.what())};
  }
  if (!fault) fault = nan_in(game);
  if (fault) {
    run.fault = fmt::format("at step {}, {}", game.ticks(), fault->what);
    return run;
  }
  run.outcome = lab.program.outcome(game.world());
  run.figures.emplace_back(game.ticks());
  for (const Probe& statistic : lab.playtest.statistics) run.figures.push_back(statistic.read(game.world()));
  return run;
}

std::vector<BotRun> play_seeds(const Lab& lab, const BatchCall& call) {
  std::vector<BotRun> runs(call.last_seed - call.first_seed + 1);
  const detail::Progress progress;
  std::mutex defining;
  std::atomic<std::size_t> done = 0;
  run_jobs(runs.size(), call.threads, [&](std::size_t at) {
    // Only forks are promised to be safe on another thread, so whole games are made and destroyed one at a time.
    std::unique_lock lock(defining);
    const Game game = start_game(lab, {.seed = call.first_seed + at, .settings = call.settings});
    Game fork = game.fork();
    lock.unlock();
    try {
      runs[at] = play_bot(lab, std::move(fork));
    } catch (...) {
      lock.lock();
      throw;
    }
    lock.lock();
    progress.show(fmt::format("{} of {} seeds", ++done, runs.size()));
  });
  return runs;
}

Spread spread_of(std::string name, const std::vector<BotRun>& runs, std::size_t figure) {
  std::vector<double> values;
  for (const BotRun& run : runs) {
    if (run.fault.empty() && std::isfinite(run.figures[figure].value_or(NAN))) values.push_back(*run.figures[figure]);
  }
  if (values.empty()) return {std::move(name)};
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const auto quantile = [&](double share) {
    const double at = share * (count - 1);
    return std::lerp(values[static_cast<std::size_t>(at)], values[static_cast<std::size_t>(std::ceil(at))],
                     at - std::floor(at));
  };
  return {
      std::move(name),
      values.size(),
      {mean, std::sqrt(squares / count), values.front(), quantile(0.1), quantile(0.5), quantile(0.9), values.back()}};
}

struct Balance {
  Balance(const Lab& lab, std::vector<BotRun> played) : runs(std::move(played)) {
    for (const BotRun& run : runs) ++(!run.fault.empty() ? faults : outcomes[static_cast<std::size_t>(run.outcome)]);
    spreads.push_back(spread_of("steps", runs, 0));
    for (const Probe& each : lab.playtest.statistics) spreads.push_back(spread_of(each.name, runs, spreads.size()));
  }

  [[nodiscard]] std::size_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
  [[nodiscard]] double win_rate() const {
    return static_cast<double>(count(Outcome::won)) / std::max<std::size_t>(runs.size() - faults, 1);
  }

  std::vector<BotRun> runs;
  std::array<std::size_t, 3> outcomes{};
  std::size_t faults = 0;
  std::vector<Spread> spreads;
};

std::string spread_json(const Spread& spread) {
  std::string json = fmt::format(R"({{"count":{})", spread.count);
  for (std::size_t at = 0; at < spread_columns.size() && spread.count > 0; ++at) {
    json += fmt::format(R"(,"{}":{})", spread_columns[at], spread.values[at]);
  }
  return json + "}";
}

void print_balance_json(const Balance& balance) {
  constexpr std::array outcome_names{"none", "won", "lost"};
  std::string statistics, seeds;
  for (const Spread& each : std::span(balance.spreads).subspan(1)) {
    statistics += fmt::format("{}{}:{}", statistics.empty() ? "" : ",", to_json(each.name), spread_json(each));
  }
  for (const BotRun& run : balance.runs) {
    const std::string ending = run.fault.empty() ? fmt::format(R"("steps":{})", static_cast<u64>(*run.figures[0]))
                                                 : fmt::format(R"("fault":{})", to_json(run.fault));
    seeds += fmt::format(R"({}{{"seed":{},"outcome":"{}",{}}})", seeds.empty() ? "" : ",", run.seed,
                         outcome_names[static_cast<std::size_t>(run.outcome)], ending);
  }
  fmt::print(R"({{"runs":{},"outcomes":{{"won":{},"lost":{},"none":{},"fault":{}}},"win_rate":{},"steps":{},)"
             R"("statistics":{{{}}},"seeds":[{}]}})"
             "\n",
             balance.runs.size(), balance.count(Outcome::won), balance.count(Outcome::lost),
             balance.count(Outcome::none), balance.faults, balance.win_rate(), spread_json(balance.spreads[0]),
             statistics, seeds);
}

void print_balance_table(const Balance& balance) {
  fmt::print("{} runs: {} won, {} lost, {} unfinished, {} with a fault. Win rate {:.1f}%.\n\n", balance.runs.size(),
             balance.count(Outcome::won), balance.count(Outcome::lost), balance.count(Outcome::none), balance.faults,
             100 * balance.win_rate());
  std::size_t width = 0;
  for (const Spread& each : balance.spreads) width = std::max(width, each.name.size());
  fmt::print("{:{}}", "", width);
  for (const char* column : spread_columns) fmt::print(" {:>10}", column);
  for (const Spread& each : balance.spreads) {
    fmt::print("\n{:{}}", each.name, width);
    for (const double value : each.values) fmt::print(" {:>10}", each.count > 0 ? fmt::format("{:.2f}", value) : "-");
  }
  fmt::print("\n");
  for (const BotRun& run : balance.runs) {
    if (!run.fault.empty()) fmt::print("Seed {}: {}\n", run.seed, run.fault);
  }
}

}  // namespace
}  // namespace reprise::lab::explore

int reprise::lab::batch_command(const Lab& lab, const BatchCall& call) {
  if (!lab.program.bot || !lab.program.outcome) {
    throw BadInput("batch needs a bot, and a way to tell that it is done. Give the Program a bot and an outcome.");
  }
  // A wrong setting is refused once, and not for every seed.
  start_game(lab, {.seed = call.first_seed, .settings = call.settings});
  const explore::Balance balance(lab, explore::play_seeds(lab, call));
  call.json ? explore::print_balance_json(balance) : explore::print_balance_table(balance);
  return balance.faults == 0 ? 0 : 1;
}
