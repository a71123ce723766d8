// Adding, ordering and running a world's systems.

#include <algorithm>
#include <utility>

#include "core/game/state.hpp"

namespace reprise {
namespace detail {
namespace {

/// The game whose fixed system is running. It only catches a mistake: no result depends on it.
thread_local const GameState* simulating_game = nullptr;

bool waits_for(const System& system, const System& other) {
  return std::ranges::count(system.after, other.name) > 0 || std::ranges::count(other.before, system.name) > 0;
}

/// Every waiting system waits for another, so following them leads into a loop.
[[noreturn]] void fail_loop(const std::vector<System*>& waiting) {
  std::vector<const System*> trail;
  const System* at = waiting.front();
  while (std::ranges::count(trail, at) == 0) {
    trail.push_back(at);
    at = *std::ranges::find_if(waiting, [&](const System* other) { return waits_for(*at, *other); });
  }
  fail("These systems wait for each other in a loop: {}. Remove one of their before() or after() calls.",
       listed(std::ranges::subrange(std::ranges::find(trail, at), trail.end()), &System::name));
}

std::vector<System*> put_in_order(const std::vector<System*>& added) {
  std::vector<System*> waiting;
  for (System* system : added) {
    waiting.insert(std::ranges::upper_bound(waiting, system->placement, {}, &System::placement), system);
  }
  std::vector<System*> order;
  while (!waiting.empty()) {
    const auto ready = std::ranges::find_if(waiting, [&](const System* system) {
      return std::ranges::none_of(waiting, [&](const System* other) { return waits_for(*system, *other); });
    });
    if (ready == waiting.end()) fail_loop(waiting);
    order.push_back(*ready);
    waiting.erase(ready);
  }
  return order;
}

void run_fixed(World& world, bool every_tick) {
  for (System* system : WorldAccess::schedule(world).ordered(Stage::fixed)) {
    if (system->every_tick != every_tick) continue;
    if (std::ranges::count(world.resource<const DisabledSystems>().keys, system->key) > 0) continue;
    WorldAccess::run_system(world, *system);
  }
}

}  // namespace

const std::vector<System*>& Schedule::ordered(Stage stage) {
  if (!sorted) {
    order = {};
    for (const auto& system : systems) order[static_cast<std::size_t>(system->stage)].push_back(system.get());
    for (std::vector<System*>& each : order) each = put_in_order(each);
    sorted = true;
  }
  return order[static_cast<std::size_t>(stage)];
}

void WorldAccess::run_system(World& world, System& system) {
  const auto& observer = world.game_.observer;
  const bool observed = observer && !system.is_scene;
  if (observed) observer({world, system.name, system.stage, false});
  std::optional<std::string> error;
  if (system.watches) world.store_.begin_reading(system.key);
  // Not a Temporarily: g++ 12 drops a destructor's store to a thread_local when an exception passes.
  const GameState* outer = std::exchange(simulating_game, system.stage == Stage::fixed ? &world.game_ : nullptr);
  try {
    const Temporarily inside(world.game_.in_callback, true);
    SystemContext context(world, system);
    system.body->run(context);
  } catch (const std::exception& thrown) {
    error = thrown.what();
  } catch (...) {
    error = "It threw something that isn't a std::exception.";
  }
  simulating_game = outer;
  if (system.watches) world.store_.end_reading(system.key);
  if (observed) observer({world, system.name, system.stage, true});
  if (!error) return;
  const std::string what = system.is_scene ? "a scene" : fmt::format("system '{}'", system.name);
  world.game_.report(fmt::format("{} in world '{}'", what, world.name_), *error);
}

void WorldAccess::run_stage(World& world, Stage stage) {
  for (System* system : world.schedule_->ordered(stage)) {
    if (system->body && system->enabled) run_system(world, *system);
  }
}

void WorldAccess::run_scenes(World& world) {
  // A scene may add another.
  while (!world.schedule_->scenes.empty()) {
    for (SystemBody& body : std::exchange(world.schedule_->scenes, {})) {
      System scene{.name = "scene", .body = std::make_shared<SystemBody>(std::move(body)), .is_scene = true};
      SystemContext context(world, scene);
      scene.body->declare(context);
      run_system(world, scene);
    }
  }
  if (!world.game_.options.transforms) return;
  world.update_transforms();
  world.view_->update_transforms();
}

void WorldAccess::advance(World& world) {
  run_fixed(world, true);
  auto& clock = world.resource<WorldClock>();
  // With no step to come, what the every-tick systems moved would be left where it was.
  if (clock.progress + clock.speed < normal_speed && world.game_.options.transforms) world.update_transforms();
  for (clock.progress += clock.speed; clock.progress >= normal_speed;) {
    clock.progress -= normal_speed;
    ++clock.step;
    run_fixed(world, false);
    end_step(world);
  }
}

void WorldAccess::copy_systems(const World& from, World& to) {
  for (const auto& original : from.schedule_->systems) {
    System& copy = *to.schedule_->systems.emplace_back(std::make_unique<System>(*original));
    copy.events_read.clear();
    copy.schedule = to.schedule_.get();
    if (copy.stage != Stage::fixed) copy.body = nullptr;
    SystemContext context(to, copy);
    if (copy.body) copy.body->declare(context);
  }
}

}  // namespace detail

void World::check_own_tick() const {
  if (!detail::simulating_game || detail::simulating_game == &game_) return;
  fail("This Ref belongs to the game that this one was forked from. Keep the Entity in a component or resource.");
}

std::shared_ptr<const void> detail::share(const void* function, void (*destroy)(const void*)) {
  return {function, destroy};
}

SystemOrder World::add_system(std::string_view name, Stage stage, detail::SystemBody body) {
  if (!view_) fail("A View has no systems of its own. Add '{}' to its world, with a View& parameter.", name);
  if (game_.phase != detail::Phase::between || store_.in_loop()) {
    fail("System '{}' can't be added while systems run. Add it at set-up, and switch it with enable_system().", name);
  }
  if (std::ranges::any_of(schedule_->systems, [&](const auto& other) { return other->name == name; })) {
    fail("Two systems are named '{}' in world '{}'. Give each a name of its own.", name, name_);
  }
  auto system = std::make_unique<detail::System>(detail::System{
      .name = std::string(name),
      .key = key_of(name),
      .stage = stage,
      .body = std::make_shared<detail::SystemBody>(std::move(body)),
      .schedule = schedule_.get(),
  });
  SystemContext context(*this, *system);
  system->body->declare(context);
  schedule_->sorted = false;
  return SystemOrder(*schedule_->systems.emplace_back(std::move(system)));
}

void World::add_scene(detail::SystemBody body) {
  if (!view_) fail("A View has no scenes of its own. Add the scene to its world, with a View& parameter.");
  if (game_.phase != detail::Phase::between) fail("A scene can't be added while systems run. Call its function.");
  schedule_->scenes.push_back(std::move(body));
  if (game_.started && !game_.in_callback) detail::WorldAccess::run_scenes(*this);
}

void World::enable_system(Name name, bool enabled) {
  const auto found = std::ranges::find(schedule_->systems, name.key, [](const auto& system) { return system->key; });
  if (found == schedule_->systems.end()) fail("World '{}' has no system '{}'. Check the name.", name_, name.text);
  if ((*found)->stage != Stage::fixed) {
    (*found)->enabled = enabled;
    return;
  }
  std::vector<u64>& disabled = resource<detail::DisabledSystems>().keys;
  std::erase(disabled, name.key);
  if (!enabled) disabled.insert(std::ranges::lower_bound(disabled, name.key), name.key);
}

SystemOrder& SystemOrder::before(std::string_view name) {
  system_.before.emplace_back(name);
  system_.schedule->sorted = false;
  return *this;
}

SystemOrder& SystemOrder::after(std::string_view name) {
  system_.after.emplace_back(name);
  system_.schedule->sorted = false;
  return *this;
}

SystemOrder& SystemOrder::first() {
  system_.placement = detail::Placement::first;
  system_.schedule->sorted = false;
  return *this;
}

SystemOrder& SystemOrder::last() {
  system_.placement = detail::Placement::last;
  system_.schedule->sorted = false;
  return *this;
}

SystemOrder& SystemOrder::every_tick() {
  if (system_.stage != Stage::fixed) fail("Only a fixed system can run every tick. Move '{}' there.", system_.name);
  system_.every_tick = true;
  return *this;
}

}  // namespace reprise
