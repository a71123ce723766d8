// What systems' parameters are made from, and the guard's checks on them.

#include <algorithm>

#include "core/game/state.hpp"
#include "core/schema/catalog.hpp"

namespace reprise {

const Game& SystemContext::game() const { return *world_.game_.game; }
const Record& SystemContext::record() const { return *world_.game_.record; }
Stage SystemContext::stage() const { return system_.stage; }
const std::string& SystemContext::name() const { return system_.name; }
bool SystemContext::simulates() const { return system_.stage == Stage::fixed; }
bool SystemContext::runs_every_tick() const { return system_.every_tick; }
u64 SystemContext::key() const { return system_.key; }

void SystemContext::require_simulation(std::string_view what, std::string_view fix) const {
  if (simulates()) return;
  fail(
      "System '{}' takes {}, but only fixed systems may, or the frame rate would change the game. {}, or add the "
      "system to Stage::fixed.",
      system_.name, what, fix);
}

void SystemContext::require_presentation(std::string_view what) const {
  if (!simulates() || system_.is_scene) return;
  fail(
      "Fixed system '{}' takes {}, which is outside the simulation, so a replay would differ. Emit an event here, and "
      "act on it in Stage::update.",
      system_.name, what);
}

void* SystemContext::find_service(detail::ServiceTag tag, bool writing) const {
  return game().get_service(tag, writing);
}

void SystemContext::watch(u32 type, detail::Watching what) const {
  if (system_.is_scene)
    fail("A scene runs once, so it has no last run for Changed, Added or Removed. Drop the filter.");
  world_.store_.watch(system_.key, system_.name, type, what, simulates());
  system_.watches = true;
}

void SystemContext::listen(const Type& event, void (*emit)(World&, ByteSpan)) const {
  if (std::ranges::count(system_.events_read, &event) > 0) {
    fail("System '{}' takes Reader<{}> twice. Take it once, and loop over it twice.", system_.name, event.name);
  }
  system_.events_read.push_back(&event);
  if (simulates()) {
    std::vector<detail::CommandRoute>& routes = world_.schedule_->command_routes;
    if (std::ranges::count(routes, &event, &detail::CommandRoute::type) == 0) routes.push_back({&event, emit});
    return;
  }
  detail::GameState& game = world_.game_;
  const u64 address = detail::address_of(event, world_.name_);
  if (game.outbox.listening(address)) return;
  world_.presents_events_ = true;
  // Only frames age the view's events, so outside one they would pile up.
  game.outbox.listeners_.push_back({address, [&game, &view = *world_.view_, emit](ByteSpan bytes) {
                                      if (game.in_frame) emit(view, bytes);
                                    }});
}

void SystemContext::check_resource(detail::TypeSource resource) const {
  if (!detail::is_component_type(resource)) return;
  fail("System '{0}' takes {1} as a resource, but {1} is a component. Take Query<{1}>, or call world.resource<{1}>().",
       system_.name, resource().name);
}

void SystemContext::check_view_event(const Type& event) const {
  if (std::ranges::count(world_.schedule_->command_routes, &event, &detail::CommandRoute::type) == 0) return;
  fail("A fixed system reads {}, but events written here stay in the View. Take Commands, and send it.", event.name);
}

void SystemContext::send(const Type& type, const void* command) const { world_.game_.game->send(type, command); }

}  // namespace reprise
