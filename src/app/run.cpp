#include <algorithm>
#include <csignal>

#include <reprise/desktop/files.hpp>

#include "app/asset_folder.hpp"
#include "app/hosts.hpp"
#include "app/posters.hpp"

namespace reprise {
namespace {

using detail::Flags;

enum ExitCode : u8 { done = 0, run_failed = 1, wrong_call = 2 };

void check_program(const Program& program) {
  if (!is_plain_name(program.name)) {
    fail("A Program's name is also a folder's. Use only letters, digits, '-' and '_', and put the rest in its title.");
  }
  if (!program.define) fail("This Program has no game. Set its `define` to the function that adds the systems.");
  detail::check_posters(program);
}

Replay load_replay(const Program& program, const Flags& flags) {
  try {
    Replay replay(read_file(flags.replay, 2 * Replay::size_limit));
    replay.require_game(program.name);
    const ReplayInfo& info = replay.info();
    if (std::ranges::count(info.settings, detail::scenario_setting, &Setting::key) > 0) {
      throw BadInput(fmt::format("It starts from a scenario, and only the lab has those. Open it with `{}-lab watch`.",
                                 program.name));
    }
    const auto is_recorded = [&](const Setting& setting) { return std::ranges::count(info.settings, setting) > 0; };
    if (flags.seed.value_or(info.seed) != info.seed || !std::ranges::all_of(flags.settings, is_recorded)) {
      throw BadInput("It was recorded with another seed or other settings. Leave out --seed and --set.");
    }
    std::error_code ignored;
    if (std::filesystem::equivalent(flags.replay, flags.record, ignored)) {
      throw BadInput("Recording would overwrite it. Give --record another file.");
    }
    return replay;
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: The replay can't be played. {}", flags.replay, error.what()));
  }
}

/// With no display, a run that needs no player goes on headless.
void open_window(const Program& program, Flags& flags, std::optional<Window>& window) {
  try {
    window.emplace(WindowOptions{.title = program.title.empty() ? program.name : program.title,
                                 .size = flags.size,
                                 .fullscreen = flags.fullscreen});
  } catch (const Error& error) {
    if (!flags.bot && flags.replay.empty() && !flags.steps) throw BadInput(error.what());
    detail::tell(program, fmt::format("{} This run goes on without a window.", error.what()));
    flags.headless = true;
  }
}

void print_report(const detail::RunReport& report) {
  constexpr std::array outcomes{"no outcome", "won", "lost"};
  fmt::print("{} steps, {}, hash {}\n", report.steps, outcomes[static_cast<int>(report.outcome)], report.hash);
}

void save_screenshot(const Image& picture, const Flags& flags) {
  try {
    write_png(picture, flags.screenshot);
  } catch (const Error& error) {
    throw BadInput(error.what());
  }
}

void play(const Program& program, Flags& flags, detail::RunReport& report) {
  std::optional<Replay> replay;
  if (!flags.replay.empty()) replay = load_replay(program, flags);
  std::optional<Window> window;
  if (!flags.headless) open_window(program, flags, window);

  detail::Playthrough playthrough(program, flags, replay ? &*replay : nullptr);
  const std::optional<Image> picture =
      window ? play_in_window(playthrough, flags, *window) : play_headless(playthrough, flags);
  report = playthrough.finish();
  if (!flags.json && (flags.headless || !playthrough.played_by_person())) print_report(report);
  if (picture) save_screenshot(*picture, flags);
}

}  // namespace

Game make_game(const Program& program, GameOptions options) {
  return detail::make_game(program, std::move(options), {});
}

Game detail::make_game(const Program& program, GameOptions options, SavePlace place) {
  check_program(program);
  options.steps_per_second = program.steps_per_second;
  options.space = program.space;
  Game game(std::move(options));
  save_place_of(game) = std::move(place);
  assets_of(game).set_reader(folder_reader(detail::asset_folder_of(program)));
  program.define(game);
  return game;
}

int run(const Program& program, int argument_count, const char* const* arguments) {
  // Reaching a limit on file size is then a failed write, like a full disk, and not the end of the game.
  std::signal(SIGXFSZ, SIG_IGN);
  // A call too wrong to be read still gets its JSON.
  bool json = std::ranges::count(std::span(arguments, argument_count), std::string_view("--json")) > 0;
  detail::RunReport report;
  ExitCode code = run_failed;
  try {
    check_program(program);
    std::optional<Flags> flags = detail::read_flags(program, argument_count, arguments);
    if (!flags) return done;
    json = flags->json;
    if (flags->poster == Flags::poster_list) {
      detail::list_posters(program, json);
      return done;
    }
    if (flags->poster.empty()) {
      play(program, *flags, report);
    } else {
      save_screenshot(detail::take_poster(program, *flags, report), *flags);
    }
    if (report.errors.empty()) code = done;
  } catch (const std::exception& error) {
    detail::tell(program, report.errors.emplace_back(error.what()));
    if (dynamic_cast<const BadInput*>(&error) != nullptr) code = wrong_call;
  }
  if (json) fmt::print("{}\n", to_json(report));
  return code;
}

}  // namespace reprise
