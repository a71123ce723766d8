#pragma once

// The kinds of flag that every host has. A bad value throws BadInput.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/flags.hpp"

namespace reprise::detail {

[[noreturn]] inline void refuse_flag(std::string_view flag, std::string_view value, std::string_view fix) {
  throw BadInput(fmt::format("{} can't be '{}'. Give {}.", flag, value, fix));
}

template <class Count>
void add_count(CLI::App& app, const char* flag, Count& count, const std::string& help) {
  const auto read = [flag, &count](const std::string& text) {
    if (!number_in<u64>(text)) refuse_flag(flag, text, "a whole number from 0 to 18446744073709551615");
    count = number_in<u64>(text).value_or(0);
  };
  app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

inline CLI::Option* add_path(CLI::App& app, const char* flag, std::string& path, const char* kind, const char* help) {
  const auto read = [flag, &path](const std::string& text) {
    // With the path left out, the library hands over the next flag.
    if (text.empty() || text.starts_with("--")) refuse_flag(flag, text, "a path");
    path = text;
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name(kind)->default_str(path);
}

inline void add_size(CLI::App& app, std::optional<IVec2>& size, const char* help) {
  const auto read = [&size](std::string_view text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    size = {number_in<int>(text.substr(0, cross)).value_or(0),
            number_in<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
    if (*size != clamp(*size, 1, Flags::longest_side)) {
      refuse_flag("--size", text, fmt::format("a width and height from 1 to {}, as in 1280x720", Flags::longest_side));
    }
  };
  app.add_option_function<std::string>("--size", read, help)->type_name("WxH");
}

inline void add_fps(CLI::App& app, double& fps, const char* help) {
  const auto read = [&fps](const std::string& text) {
    fps = number_in<double>(text).value_or(0);
    if (!(fps >= 1 && fps <= 10'000)) refuse_flag("--fps", text, "a rate from 1 to 10000");
  };
  app.add_option_function<std::string>("--fps", read, help)->type_name("N");
}

inline void add_settings(CLI::App& app, std::vector<Setting>& settings) {
  const auto read = [&settings](const std::vector<std::string>& all) {
    for (const std::string& text : all) {
      const std::size_t equals = text.find('=');
      if (equals == 0 || equals == std::string::npos) refuse_flag("--set", text, "KEY=VALUE, as in level=3");
      settings.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
  };
  app.add_option_function<std::vector<std::string>>("--set", read, "One of the game's own options")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

/// False when it has answered --help or --version.
inline bool read_arguments(CLI::App& app, int argument_count, const char* const* arguments) {
  try {
    app.parse(argument_count, arguments);
    return true;
  } catch (const CLI::Success& answer) {
    app.exit(answer);
    return false;
  } catch (const CLI::ParseError& error) {
    const std::vector<const CLI::App*> commands = std::as_const(app).get_subcommands({});
    if (commands.empty() || !app.get_subcommands().empty())
      throw BadInput(fmt::format("{}. See --help.", error.what()));
    const std::vector<std::string> unread = app.remaining();
    throw BadInput(fmt::format("{} The commands: {}. See --help.",
                               unread.empty() ? "Give a command." : fmt::format("There is no command '{}'.", unread[0]),
                               listed(commands, &CLI::App::get_name)));
  }
}

}  // namespace reprise::detail
