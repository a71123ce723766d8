#pragma once

#include <charconv>
#include <optional>

#include <reprise/app/program.hpp>

namespace reprise::detail {

struct Flags {
  /// How long a headless run lasts when nothing else would end it.
  static constexpr u64 default_steps = 600;
  static constexpr int longest_side = 8192;
  static constexpr std::string_view poster_list = "list";
  /// As `server`, in a browser: the one that the page came from.
  static constexpr std::string_view own_server = ".";

  bool headless = false;
  bool bot = false;
  bool json = false;
  bool draw = false;
  bool fullscreen = false;
  bool rollback = false;
  /// The system asks for it. It holds until the player has settings of their own.
  bool reduced_motion = false;
  std::optional<u64> seed;
  std::optional<u64> steps;
  double fps = 60;
  IVec2 size{};
  std::string record;
  std::string replay;
  std::string screenshot;
  std::string poster;
  std::string data_folder;
  std::string server;
  std::string room;
  std::string name;
  std::vector<Setting> settings;
};

/// CLI11's own conversion would take "-1" as the largest number, and "010" as 8.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Nothing, when it has answered --help or --version. Throws BadInput for a wrong call.
std::optional<Flags> read_flags(const Program& program, int argument_count, const char* const* arguments);

}  // namespace reprise::detail
