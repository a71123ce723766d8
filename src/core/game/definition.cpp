// Putting a game together: its worlds, modules, services, settings and channels.

#include <algorithm>

#include "core/game/state.hpp"
#include "core/schema/access.hpp"

namespace reprise {
namespace detail {

GameState::GameState(GameOptions given) : options(std::move(given)) {
  if (!(options.steps_per_second >= 1 && options.steps_per_second <= 10'000)) {
    fail("steps_per_second is {}. Give a rate from 1 to 10000.", options.steps_per_second);
  }
  int& most = options.max_steps_per_frame;
  if (most < 0) fail("max_steps_per_frame is {}. Give 1 or more, or 0 for the usual.", most);
  if (most == 0) most = std::max(5, static_cast<int>(options.steps_per_second / 12));
}

GameState::~GameState() {
  while (!services.empty()) services.pop_back();
}

World& GameState::make_world(std::string_view name, WorldOptions world_options) {
  World& world = *worlds.emplace_back(std::make_unique<World>(*this, std::string(name), world_options, false));
  running_order.insert(std::ranges::upper_bound(running_order, world.order(), {}, &World::order), &world);
  if (!main) main = &world;
  return world;
}

World& GameState::world_named(std::string_view name) const {
  for (const auto& world : worlds) {
    if (world->name() == name) return *world;
  }
  fail("There is no world '{}'. The worlds: {}. Make one with game.add_world().", name, listed(worlds, &World::name));
}

void GameState::refuse_setting(const Setting& setting, std::string_view why) {
  std::string message =
      fmt::format("The setting {}={} can't be used: {}", setting.key, setting.value.substr(0, 60), why);
  if (!options.skips_bad_settings) throw BadInput(message);
  unused_settings.push_back(std::move(message));
}

}  // namespace detail

using detail::WorldAccess;

Game::Game(GameOptions options) : Game(std::make_unique<detail::GameState>(std::move(options)), nullptr) {
  add_world("main", {.space = state_->options.space});
}

Game::Game(std::unique_ptr<detail::GameState> state, std::nullptr_t) : state_(std::move(state)) { state_->game = this; }

Game::Game(Game&& other) noexcept : Game(std::move(other.state_), nullptr) {}

Game& Game::operator=(Game&& other) noexcept {
  state_ = std::move(other.state_);
  state_->game = this;
  return *this;
}

Game::~Game() = default;

World& Game::add_world(std::string_view name, WorldOptions options) {
  state_->require_outside("add_world");
  if (std::ranges::any_of(state_->worlds, [&](const auto& other) { return other->name() == name; })) {
    fail("Two worlds are named '{}'. Give each a name of its own.", name);
  }
  World& made = state_->make_world(name, options);
  if (state_->options.transforms) {
    made.system("transforms", Stage::fixed, [](World& own) { own.update_transforms(); });
    made.system("view transforms", Stage::late, [](View& own) { WorldAccess::update_transforms(own); });
    for (const auto& system : WorldAccess::schedule(made).systems) system->placement = detail::Placement::closing;
  }
  for (const auto& hook : state_->world_hooks) hook(made);
  return made;
}

World& Game::world() { return *state_->main; }
const World& Game::world() const { return *state_->main; }
World& Game::world(std::string_view name) { return state_->world_named(name); }
const World& Game::world(std::string_view name) const { return state_->world_named(name); }
std::span<const World* const> Game::worlds() const { return state_->running_order; }

u64 Game::ticks() const { return state_->ticks; }
u64 Game::restores() const { return state_->restores; }
const GameOptions& Game::options() const { return state_->options; }
const std::vector<std::string>& Game::errors() const { return state_->errors; }
const std::vector<std::string>& Game::unused_settings() const { return state_->unused_settings; }
Outbox& Game::outbox() { return state_->outbox; }

bool Game::uses(std::string_view module) const { return std::ranges::count(state_->modules, module) > 0; }

void Game::claim_module(std::string_view name) {
  if (uses(name)) fail("The module '{}' is already in this game. Pass it to use() once, or ask uses() first.", name);
  if (state_->started) fail("The module '{}' comes too late: the game has started. Call use() at set-up.", name);
  state_->modules.emplace_back(name);
}

void Game::add_hooks(ModuleHooks hooks) {
  if (hooks.start) state_->start_hooks.push_back(std::move(hooks.start));
  if (!hooks.world) return;
  for (const auto& each : state_->worlds) hooks.world(*each);
  state_->world_hooks.push_back(std::move(hooks.world));
}

void Game::read_settings(const Type& type, void* values) {
  state_->settings_read = true;
  for (const Setting& setting : state_->options.settings) {
    if (detail::names_a_module(setting)) continue;
    try {
      assign_field(type, values, setting.key, setting.value);
    } catch (const Error& error) {
      state_->refuse_setting(setting, error.what());
    }
  }
}

void Game::add_tuning(const Type& type, void* (*resource)(World&), std::string_view json) {
  assign_json(type, resource(world()), json);
  if (!tunes(type)) state_->tunables.push_back({&type, resource});
}

bool Game::tunes(const Type& type) const {
  return std::ranges::count(state_->tunables, &type, &detail::Tunable::type) > 0;
}

namespace {

std::string service_name(detail::ServiceTag tag) {
  Type named;
  detail::name_type(named, tag());
  return named.name;
}

}  // namespace

bool Game::has_service(detail::ServiceTag tag) const {
  return std::ranges::count(state_->services, tag, &detail::ProvidedService::tag) > 0;
}

void Game::add_service(detail::ServiceTag tag, std::shared_ptr<void> service, bool constant) {
  if (has_service(tag)) fail("This game already provides {}. Provide it once.", service_name(tag));
  state_->services.push_back({tag, std::move(service), constant});
}

void* Game::get_service(detail::ServiceTag tag, bool writing) const {
  const auto found = std::ranges::find(state_->services, tag, &detail::ProvidedService::tag);
  if (found == state_->services.end()) {
    fail("This game doesn't provide {0}. Pass its module to game.use(), or call game.provide<{0}>().",
         service_name(tag));
  }
  if (found->constant && writing) fail("{0} is a constant. Ask for Service<const {0}>.", service_name(tag));
  if (!found->constant && state_->phase == detail::Phase::simulating) {
    fail(
        "{0} can change outside the simulation, so no rule may read it. Make it with provide<const {0}>(), or a "
        "resource.",
        service_name(tag));
  }
  return found->value.get();
}

void Game::listen(const Type& effect, std::function<void(ByteSpan)> receive) {
  state_->require_outside("on");
  auto guarded = [&state = *state_, &effect, receive = std::move(receive)](ByteSpan bytes) {
    try {
      const detail::Temporarily inside(state.in_callback, true);
      receive(bytes);
    } catch (const std::exception& error) {
      state.report(fmt::format("the handler of effect '{}'", effect.name), error.what());
    }
  };
  state_->outbox.listeners_.push_back({detail::address_of(effect), std::move(guarded)});
}

u32 Game::add_channel(std::string_view name) {
  if (std::ranges::count(state_->channels, name) > 0) fail("Two channels are named '{}'. Rename one.", name);
  state_->channels.emplace_back(name);
  return static_cast<u32>(state_->channels.size() - 1);
}

const std::vector<std::string>& Game::channels() const { return state_->channels; }

void Game::observe(std::function<void(const SystemRun&)> observer) { state_->observer = std::move(observer); }

void Game::add_source(std::function<void(Record&)> source) { state_->sources.push_back(std::move(source)); }

}  // namespace reprise
