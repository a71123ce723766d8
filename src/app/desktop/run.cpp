#include <algorithm>

#include <reprise/desktop/files.hpp>
#include <reprise/desktop/offscreen.hpp>

#include "app/desktop/hosts.hpp"
#include "app/posters.hpp"
#include "desktop/system.hpp"

namespace reprise {
namespace {

using detail::Flags;

enum ExitCode : u8 { done = 0, run_failed = 1, wrong_call = 2 };

Replay load_replay(const Program& program, const Flags& flags) {
  try {
    Replay replay = detail::playable_replay(program, flags, read_file(flags.replay, 2 * Replay::size_limit));
    std::error_code ignored;
    if (std::filesystem::equivalent(flags.replay, flags.record, ignored)) {
      throw BadInput("Recording would overwrite it. Give --record another file.");
    }
    return replay;
  } catch (const BadInput& error) {
    detail::refuse_replay(flags.replay, error);
  }
}

/// With no display, a run that needs no player goes on headless.
void open_window(const Program& program, Flags& flags, std::optional<Window>& window) {
  try {
    window.emplace(WindowOptions{.title = program.shown_title(), .size = flags.size, .fullscreen = flags.fullscreen});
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

int run(const Program& program, int argument_count, const char* const* arguments) {
  detail::survive_file_size_limit();
  // A call too wrong to be read still gets its JSON.
  bool json = std::ranges::count(std::span(arguments, argument_count), std::string_view("--json")) > 0;
  detail::RunReport report;
  ExitCode code = run_failed;
  try {
    detail::check_program(program);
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
      report = detail::stage_poster(program, *flags,
                                    [&](const Frame& frame) { save_screenshot(Offscreen().render(frame), *flags); });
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
