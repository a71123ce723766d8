#include "lab/games.hpp"

#include <algorithm>

#include <reprise/desktop/files.hpp>

#include "app/identity.hpp"

namespace reprise::lab {
namespace {

constexpr std::string_view knob_prefix = "lab.knob.";

}  // namespace

const Scenario& scenario_named(const Lab& lab, std::string_view id) {
  const auto found = std::ranges::find(lab.scenarios, id, &Scenario::id);
  if (found != lab.scenarios.end()) return *found;
  throw BadInput(
      fmt::format("There is no scenario '{}'. The scenarios: {}.", id, listed(lab.scenarios, &Scenario::id)));
}

Start start_of(const Scenario& scenario) { return {scenario.seed, scenario.settings, &scenario, {scenario.knobs}}; }

Start start_of(const Lab& lab, const Replay& replay) {
  Start start{.seed = replay.info().seed, .from_replay = true, .first_reloads = replay.first_reloads()};
  for (const Setting& setting : replay.info().settings) {
    if (setting.key == detail::scenario_setting) {
      start.scenario = &scenario_named(lab, setting.value);
      start.knobs.all = start.scenario->knobs;
    } else if (!setting.key.starts_with(knob_prefix)) {
      start.settings.push_back(setting);
    }
    for (Knob& knob : start.knobs.all) {
      if (setting.key == std::string(knob_prefix) + knob.name) knob.value = from_json<double>(setting.value);
    }
  }
  return start;
}

Game start_game(const Lab& lab, const Start& start, std::function<void(const std::string&)> on_error) {
  Game game = make_game(lab.program, {.seed = start.seed,
                                      .settings = start.settings,
                                      .skips_bad_settings = start.from_replay,
                                      .on_error = std::move(on_error)});
  // Nothing that happens in the lab belongs in a player's saves, so its games keep their storage in memory.
  game.outbox().set_replaying(start.from_replay || !start.scenario || !start.scenario->saves);
  assets_of(game).start_before(start.first_reloads);
  game.start();
  if (start.scenario && start.scenario->scene) {
    game.scene([&](World& world) { start.scenario->scene(world, start.knobs); });
  }
  return game;
}

Recorder start_recording(const Lab& lab, const Start& start, const Game& game) {
  std::vector<Setting> own;
  if (start.scenario) own.push_back({std::string(detail::scenario_setting), start.scenario->id});
  for (const Knob& knob : start.knobs.all) own.push_back({std::string(knob_prefix) + knob.name, to_json(knob.value)});
  return {detail::identity_of(lab.program), game, own};
}

Replay load_replay(const Lab& lab, const std::filesystem::path& path) {
  try {
    Replay replay(read_file(path, 2 * Replay::size_limit));
    replay.require_game(lab.program.name);
    const Game game = start_game(lab, start_of(lab, replay), [](const std::string&) {});
    for (const std::string& change : replay.changes(detail::identity_of(lab.program), game)) {
      tell(lab, fmt::format("{}: {} It may play differently.", path.string(), change));
    }
    return replay;
  } catch (const Error& error) {
    detail::refuse_replay(path.string(), error);
  }
}

std::vector<Record> records_of(const Lab& lab, const Replay& replay) {
  Game game = start_game(lab, start_of(lab, replay), [](const std::string&) {});
  Playback playback(replay, game);
  playback.ignore_hashes();
  std::vector<Record> records;
  records.reserve(replay.ticks());
  for (Record record; playback.next(record);) records.push_back(record);
  return records;
}

Bytes replay_of(const Lab& lab, const Start& start, std::span<const Record> records) {
  Game game = start_game(lab, start);
  Recorder recorder = start_recording(lab, start, game);
  try {
    for (const Record& record : records) {
      recorder.add_tick(record);
      game.tick(record);
      recorder.after_tick(game);
    }
    recorder.add_hash(game);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the replay of an error ends with it
  }
  return recorder.bytes();
}

void tell(const Lab& lab, std::string_view message) { fmt::print(stderr, "{}-lab: {}\n", lab.program.name, message); }

}  // namespace reprise::lab
