// Frames and ticks, the phases that guard them, and what happens to errors.

#include <algorithm>
#include <cmath>

#include "core/game/state.hpp"
#include "core/schema/access.hpp"
#include "core/schema/catalog.hpp"

namespace reprise {
namespace detail {

void GameState::set_phase(Phase next) {
  phase = next;
  for (const auto& world : worlds) {
    WorldAccess::set_writable(*world, next != Phase::presenting);
    WorldAccess::set_writable(WorldAccess::view(*world), next != Phase::simulating);
  }
}

void GameState::require_outside(std::string_view call) const {
  if (in_callback ||
      std::ranges::any_of(worlds, [](const auto& world) { return WorldAccess::store(*world).in_loop(); })) {
    fail("Game::{} can't be called from a system, a handler or a query's loop. Call it between frames.", call);
  }
}

void GameState::require_whole(std::string_view call) const {
  if (!started) fail("Game::{} needs a game that has started. Call start() first.", call);
  if (phase != Phase::presenting) require_outside(call);
}

void GameState::report(const std::string& source, std::string_view what) {
  std::string message = fmt::format("{}: {}", source, what);
  if (!options.on_error) throw Error(message);
  if (std::ranges::count(failed_sources, source) > 0) return;
  failed_sources.push_back(source);
  options.on_error(errors.emplace_back(std::move(message)));
}

}  // namespace detail

using detail::GameState;
using detail::Phase;
using detail::WorldAccess;

namespace {

constexpr double longest_frame_seconds = 0.25;

World& writable(const World* world) { return const_cast<World&>(*world); }

void apply_tuning(GameState& game, const Command& command) {
  for (const auto [type, resource] : game.tunables) {
    if (tuning_command(*type, {}).type != command.type) continue;
    try {
      assign_json(*type, resource(*game.main), std::string(command.bytes.begin(), command.bytes.end()));
    } catch (const Error& error) {
      game.report(fmt::format("a change of tuning to {}", type->name), error.what());
    }
  }
}

void route_command(GameState& game, const Command& command) {
  apply_tuning(game, command);
  for (const World* world : game.running_order) {
    for (const detail::CommandRoute& route : WorldAccess::schedule(*world).command_routes) {
      if (route.type->key != command.type) continue;
      try {
        // A record may come from a file or another machine.
        const detail::Box value(*route.type);
        ByteReader reader(command.bytes);
        decode_exactly(*route.type, value.get(), reader);
        if (const auto problem = validate(*route.type, value.get())) throw Error(*problem);
        route.emit(writable(world), command.bytes);
      } catch (const Error& error) {
        game.report(fmt::format("command '{}'", route.type->name), error.what());
      }
    }
  }
}

void run_stage(const GameState& game, Stage stage) {
  for (const World* world : game.running_order) WorldAccess::run_stage(writable(world), stage);
}

/// With nothing drawn, the render stage's lists of removals would only grow.
void skip_render(const GameState& game) {
  for (const World* world : game.running_order) {
    for (const detail::System* system : WorldAccess::schedule(*world).ordered(Stage::render)) {
      if (system->watches) WorldAccess::store(*world).begin_reading(system->key);
    }
  }
}

}  // namespace

Game& Game::start() {
  GameState& state = *state_;
  if (state.started) return *this;
  for (const Setting& setting : state.options.settings) {
    if (detail::names_a_module(setting)) {
      if (!uses(setting.key)) state.refuse_setting(setting, "this game has no module of that name.");
    } else if (!state.settings_read) {
      state.refuse_setting(setting, "this game has no settings.");
    }
  }
  for (const auto& each : state.worlds) {
    WorldAccess::schedule(*each).ordered(Stage::fixed);
    if (!state.options.scenes) WorldAccess::schedule(*each).scenes.clear();
  }
  for (const auto& hook : state.start_hooks) hook(*this);
  state.started = true;
  for (const World* each : state.running_order) WorldAccess::run_scenes(writable(each));
  return *this;
}

void Game::send(const Type& type, const void* command) {
  if (state_->phase == Phase::simulating)
    fail("A command enters the simulation from outside. In a rule, emit an event.");
  if (const auto problem = validate(type, command)) throw Error(*problem);
  for (const World* each : worlds()) {
    for (const detail::CommandRoute& route : WorldAccess::schedule(*each).command_routes) {
      detail::check_name(type, route.type == &type ? nullptr : route.type);
    }
  }
  Command sent{type.key};
  ByteWriter writer(sent.bytes);
  encode_exactly(type, command, writer);
  state_->unsent.push_back(std::move(sent));
}

void Game::gather(Record& record) {
  record.values.assign(state_->channels.size(), 0);
  for (const auto& source : state_->sources) source(record);
  record.commands.clear();
  record.commands.swap(state_->unsent);
}

void Game::tick(const Record& record) {
  state_->require_outside("tick");
  start();
  run_tick(record);
}

void Game::run_tick(const Record& record) {
  GameState& state = *state_;
  ++state.ticks;
  const detail::PhaseScope phase(state, Phase::simulating);
  {
    const detail::Temporarily current(state.record, &record);
    for (const Command& command : record.commands) route_command(state, command);
    for (const World* each : state.running_order) WorldAccess::advance(writable(each));
  }
  state.set_phase(Phase::presenting);
  state.outbox.deliver(state.ticks);
}

void Game::frame(double seconds, const FrameHooks& hooks) {
  GameState& state = *state_;
  seconds = seconds > 0 ? std::min(seconds, longest_frame_seconds) : 0;
  // The margin keeps 60 frames of 1/60 s from coming to 59.999 ticks.
  const double due = state.due + seconds * state.options.steps_per_second;
  const double ticks = std::floor(due + 1e-6);
  state.due = std::max(0.0, due - ticks);
  present(std::min(static_cast<int>(ticks), state.options.max_steps_per_frame), seconds, hooks);
}

void Game::step(int count) {
  for (int frame = 0; frame < count; ++frame) present(1, 1 / state_->options.steps_per_second, {});
}

void Game::run(double seconds) { step(static_cast<int>(std::round(seconds * state_->options.steps_per_second))); }

void Game::present(int ticks, double seconds, const FrameHooks& hooks) {
  GameState& state = *state_;
  state.require_outside("frame");
  start();
  state.frame_seconds = seconds;
  const detail::Temporarily framing(state.in_frame, true);
  const detail::PhaseScope phase(state, Phase::presenting);

  run_stage(state, Stage::input);
  for (int done = 0; done < ticks; ++done) {
    if (!hooks.before_tick) {
      gather(state.gathered);
    } else if (!hooks.before_tick(state.gathered)) {
      break;
    }
    run_tick(state.gathered);
    if (hooks.after_tick) hooks.after_tick();
  }
  run_stage(state, Stage::update);
  run_stage(state, Stage::late);
  hooks.draw ? run_stage(state, Stage::render) : skip_render(state);
  for (const World* each : state.running_order) WorldAccess::end_step(WorldAccess::view(*each));
}

}  // namespace reprise
