#include <algorithm>

#include <reprise/content/preferences.hpp>

#include "app/posters.hpp"

namespace reprise {

void detail::tell(const Program& program, std::string_view message) {
  // fmt::print would throw when the log's own disk is full.
  std::fputs(fmt::format("{}: {}\n", program.name, message).c_str(), stderr);
}

void detail::check_program(const Program& program) {
  if (!is_plain_name(program.name)) {
    fail("A Program's name is also a folder's. Use only letters, digits, '-' and '_', and put the rest in its title.");
  }
  if (!program.define) fail("This Program has no game. Set its `define` to the function that adds the systems.");
  check_posters(program);
}

Replay detail::playable_replay(const Program& program, const Flags& flags, Bytes file) {
  Replay replay(std::move(file));
  replay.require_game(program.name);
  const ReplayInfo& info = replay.info();
  if (std::ranges::count(info.settings, scenario_setting, &Setting::key) > 0) {
    throw BadInput(fmt::format("It starts from a scenario, and only the lab has those. Open it with `{}-lab watch`.",
                               program.name));
  }
  const auto is_recorded = [&](const Setting& setting) { return std::ranges::count(info.settings, setting) > 0; };
  if (flags.seed.value_or(info.seed) != info.seed || !std::ranges::all_of(flags.settings, is_recorded)) {
    throw BadInput("It was recorded with another seed or other settings. Leave out --seed and --set.");
  }
  return replay;
}

Game make_game(const Program& program, GameOptions options) {
  return detail::make_game(program, std::move(options), {});
}

Game detail::make_game(const Program& program, GameOptions options, SavePlace place, bool reduced_motion) {
  check_program(program);
  options.steps_per_second = program.steps_per_second;
  options.space = program.space;
  options.transforms = program.transforms;
  options.max_steps_per_frame = program.max_steps_per_frame;
  Game game(std::move(options));
  save_place_of(game) = std::move(place);
  preferences_of(game).reduced_motion = reduced_motion;
  assets_of(game).set_reader(asset_reader(program));
  program.define(game);
  return game;
}

}  // namespace reprise
