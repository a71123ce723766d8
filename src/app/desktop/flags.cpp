#include "app/flags.hpp"

#include "app/desktop/flag_values.hpp"
#include "app/posters.hpp"

namespace reprise::detail {

std::optional<Flags> read_flags(const Program& program, int argument_count, const char* const* arguments) {
  Flags flags;
  std::optional<IVec2> size;
  CLI::App app(fmt::format("{}, a game made with Reprise.", program.shown_title()), program.name);
  app.set_version_flag("--version", fmt::format("{} {}", program.name, program.version));
  app.add_flag("--headless", flags.headless, "No window or sound; as fast as it can go");
  add_count(app, "--seed", flags.seed, "The seed: by default 1 when headless, and random in a window");
  add_count(app, "--steps", flags.steps,
            fmt::format("Stop after this many ticks ({} when headless with no bot or replay)", Flags::default_steps));
  app.add_flag("--bot", flags.bot, "The game's bot plays, to an outcome");
  add_fps(app, flags.fps, "The frame rate to present at when headless");
  add_path(app, "--record", flags.record, "FILE", "Write a replay");
  add_path(app, "--replay", flags.replay, "FILE", "Play a replay to its end, and check its hashes");
  add_path(app, "--screenshot", flags.screenshot, "FILE.png", "Save the last frame");
  const auto read_poster = [&](const std::string& name) {
    flags.poster = name == Flags::poster_list ? name : poster_named(program, name).name;
  };
  app.add_option_function<std::string>("--poster", read_poster,
                                       "With --screenshot, a staged picture in place of the game; 'list' names them")
      ->type_name("NAME");
  add_size(app, size, "Of the window or the screenshot");
  app.add_flag("--draw", flags.draw, "Run the render stage when headless, as --screenshot does");
  app.add_flag("--fullscreen", flags.fullscreen, "Start in fullscreen; F11 switches");
  add_path(app, "--data-dir", flags.data_folder, "DIR", "Where saves, settings and the last run's replay go");
  add_settings(app, flags.settings);
  app.add_option("--server", flags.server, "Play online: a reprise-server's address, or an invite link")
      ->type_name("URL");
  app.add_option("--room", flags.room, "Join the room with this code, or make it")->type_name("CODE");
  app.add_option("--name", flags.name, "What other players see")->type_name("NAME");
  app.add_flag("--rollback", flags.rollback, "Play a game's local seats online, by sending only inputs");
  app.add_flag("--json", flags.json, "Print the result as JSON, and nothing else");
  app.footer("Exit codes: 0 done; 1 the run or its check failed; 2 a wrong call or an unreadable file.");

  if (!read_arguments(app, argument_count, arguments)) return {};
  flags.size = size.value_or(program.size);
  if (!flags.poster.empty() && flags.poster != Flags::poster_list) {
    flags.size = size.value_or(size_of(poster_named(program, flags.poster)));
    if (flags.screenshot.empty()) throw BadInput("--poster needs a file for its picture. Add --screenshot FILE.png.");
    if (flags.bot || flags.steps || !flags.replay.empty() || !flags.record.empty()) {
      throw BadInput("A poster is staged, not played. Leave out --bot, --steps, --record and --replay.");
    }
  }
  if (flags.server.empty() && (flags.rollback || !flags.room.empty() || !flags.name.empty())) {
    throw BadInput("--room, --name and --rollback are for playing online. Add --server URL.");
  }
  if (flags.bot && !flags.replay.empty()) throw BadInput("--bot and --replay can't both play. Leave one out.");
  if (flags.bot && !program.bot) throw BadInput("--bot needs a bot, and this game has none. Leave it out.");
  return flags;
}

}  // namespace reprise::detail
