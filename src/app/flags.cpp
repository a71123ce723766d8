#include "app/flags.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>

namespace reprise::detail {
namespace {

constexpr int picture_side_limit = 8192;

/// The library's own conversion would take "-1" as the largest number, and "010" as 8.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

[[noreturn]] void refuse(std::string_view flag, std::string_view value, std::string_view fix) {
  throw BadInput(fmt::format("{} can't be '{}'. Give {}.", flag, value, fix));
}

void add_count(CLI::App& app, const char* flag, std::optional<u64>& count, const std::string& help) {
  const auto read = [flag, &count](const std::string& text) {
    count = number_in<u64>(text);
    if (!count) refuse(flag, text, "a whole number from 0 to 18446744073709551615");
  };
  app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

void add_path(CLI::App& app, const char* flag, std::string& path, const char* kind, const char* help) {
  const auto read = [flag, &path](const std::string& text) {
    // With the path left out, the library hands over the next flag.
    if (text.empty() || text.starts_with("--")) refuse(flag, text, "a path");
    path = text;
  };
  app.add_option_function<std::string>(flag, read, help)->type_name(kind);
}

IVec2 size_in(std::string_view text) {
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  const IVec2 size{number_in<int>(text.substr(0, cross)).value_or(0),
                   number_in<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
  if (size != clamp(size, 1, picture_side_limit)) {
    refuse("--size", text, fmt::format("a width and height from 1 to {}, as in 1280x720", picture_side_limit));
  }
  return size;
}

double fps_in(std::string_view text) {
  const double fps = number_in<double>(text).value_or(0);
  if (!(fps >= 1 && fps <= 10'000)) refuse("--fps", text, "a rate from 1 to 10000");
  return fps;
}

Setting setting_in(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string::npos) refuse("--set", text, "KEY=VALUE, as in level=3");
  return {text.substr(0, equals), text.substr(equals + 1)};
}

}  // namespace

std::optional<Flags> read_flags(const Program& program, int argument_count, const char* const* arguments) {
  Flags flags{.size = program.size};
  std::vector<std::string> settings;
  CLI::App app(fmt::format("{}, a game made with Reprise.", program.title.empty() ? program.name : program.title),
               program.name);
  app.set_version_flag("--version", fmt::format("{} {}", program.name, program.version));
  app.add_flag("--headless", flags.headless, "No window or sound; as fast as it can go");
  add_count(app, "--seed", flags.seed, "The seed: by default 1 when headless, and random in a window");
  add_count(app, "--steps", flags.steps,
            fmt::format("Stop after this many ticks ({} when headless with no bot or replay)", Flags::default_steps));
  app.add_flag("--bot", flags.bot, "The game's bot plays, to an outcome");
  app.add_option_function<std::string>(
         "--fps", [&](const std::string& text) { flags.fps = fps_in(text); },
         "The frame rate to present at when headless")
      ->type_name("N");
  add_path(app, "--record", flags.record, "FILE", "Write a replay");
  add_path(app, "--replay", flags.replay, "FILE", "Play a replay to its end, and check its hashes");
  add_path(app, "--screenshot", flags.screenshot, "FILE.png", "Save the last frame");
  app.add_option_function<std::string>(
         "--size", [&](const std::string& text) { flags.size = size_in(text); }, "Of the window or the screenshot")
      ->type_name("WxH");
  app.add_flag("--draw", flags.draw, "Run the render stage when headless, as --screenshot does");
  app.add_flag("--fullscreen", flags.fullscreen, "Start in fullscreen; F11 switches");
  add_path(app, "--data-dir", flags.data_folder, "DIR", "Where the last run's replay goes");
  app.add_option("--set", settings, "One of the game's own options")->type_name("KEY=VALUE")->allow_extra_args(false);
  app.add_flag("--json", flags.json, "Print the result as JSON, and nothing else");
  app.footer("Exit codes: 0 done; 1 the run or its check failed; 2 a wrong call or an unreadable file.");

  try {
    app.parse(argument_count, arguments);
  } catch (const CLI::Success& answer) {
    app.exit(answer);
    return {};
  } catch (const CLI::ParseError& error) {
    throw BadInput(fmt::format("{}. See --help.", error.what()));
  }
  for (const std::string& text : settings) flags.settings.push_back(setting_in(text));
  if (flags.bot && !flags.replay.empty()) throw BadInput("--bot and --replay can't both play. Leave one out.");
  if (flags.bot && !program.bot) throw BadInput("--bot needs a bot, and this game has none. Leave it out.");
  return flags;
}

}  // namespace reprise::detail
