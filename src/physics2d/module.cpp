#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise {
namespace {

PhysicsSettings2D settings_for(const Physics2D& options, const World& world) {
  const float usual_metre = world.space() == Space::pixels2d ? 32 : 1;
  const float metre = options.units_per_metre == 0 ? usual_metre : options.units_per_metre;
  const PhysicsSettings2D settings{options.gravity.value_or(Vec2(0, 9.81f * metre * physics::down_of(world))),
                                   options.substeps, metre, options.hit_speed};
  if (const auto fault = validate(settings)) fail("Physics2D has a bad option. {}", *fault);
  return settings;
}

}  // namespace

void Physics2D::install(Game& game) const {
  settings_for(*this, game.world());
  game.provide<const detail::PhysicsCalls2D>(detail::PhysicsCalls2D{
      {physics::body_mass, physics::body_center, physics::sync_for_queries, physics::debug_lines}});
}

void Physics2D::world(World& world) const {
  if (world.space() == Space::world3d) return;
  world.resource<physics::State>().settings = world.set_resource(settings_for(*this, world));
  const physics::Kernels* kernels = wide_lanes ? &physics::widest_kernels() : &physics::baseline_kernels;
  world.system(name, Stage::fixed, [kernels](World& own) { physics::run_step(own, *kernels); }).before("transforms");
}

void Physics2D::start(Game& game) {
  if (std::ranges::all_of(game.worlds(), [](const World* each) { return each->space() == Space::world3d; })) {
    fail("Physics2D steps 2D worlds, and this game has none. Use Physics3D, or add a 2D world.");
  }
}

}  // namespace reprise
