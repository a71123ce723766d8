#include <algorithm>
#include <cstdlib>

#include <reprise/content/assets.hpp>
#include <reprise/content/surroundings.hpp>
#include <reprise/core/values.hpp>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace {

#if defined(__AVX2__) && defined(__linux__)
// Jolt's library uses AVX2 from the moment that it is loaded, and only a function in this section runs before that.
__attribute__((target("no-avx"), no_sanitize("address", "undefined"))) void require_avx2() {
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2")) return;
  std::puts("This program's 3D physics needs a processor with AVX2, which this one lacks.");
  std::exit(1);
}
[[gnu::section(".preinit_array"), gnu::used]] void (*const check_processor)() = require_avx2;
#endif

PhysicsSettings3D settings_of(const Physics3D& options) {
  const PhysicsSettings3D settings{options.gravity, options.substeps, options.hit_speed};
  if (const auto fault = validate(settings)) fail("Physics3D has a bad option. {}", *fault);
  return settings;
}

float clear_distance_in(const World& world, const Surroundings::Sweep& sweep) {
  if (world.space() != Space::world3d) return sweep.reach;
  // Casts are good to a tenth of this.
  constexpr float slack = 1e-3f;
  QueryFilter filter{.exclude = sweep.subject};
  for (Entity above = sweep.subject; world.alive(above); above = world.parent(above)) {
    if (world.has<Body3D>(above)) filter.exclude = above;
  }
  const Collider3D ball = Collider3D::sphere(std::max(sweep.radius, slack));
  if (!overlap(world, ball, sweep.from, filter).empty()) return 0;
  const std::optional<Hit3D> hit = shapecast(world, ball, sweep.from, sweep.direction, sweep.reach, filter);
  return hit ? std::max(0.f, hit->distance - slack) : sweep.reach;
}

Vec3 up_in(const World& world, Vec3 position) {
  const Vec3 gravity = world.space() == Space::world3d ? gravity_at(world, position) : Vec3(0);
  return length(gravity) > 1e-6f ? -direction(gravity) : Vec3(0, 1, 0);
}

}  // namespace

void Physics3D::install(Game& game) const {
  settings_of(*this);
  game.provide<const detail::PhysicsCalls3D>(detail::PhysicsCalls3D{
      {physics3d::body_mass, physics3d::body_center, physics3d::sync_for_queries, physics3d::debug_lines}});
}

void Physics3D::world(World& world) const {
  if (world.space() != Space::world3d) return;
  world.resource<physics3d::State>().ledger.settings = world.set_resource(settings_of(*this));
  world.system(name, Stage::fixed, [](World& own) { physics3d::run_step(own); }).before("transforms");
}

void Physics3D::start(Game& game) const {
  if (std::ranges::none_of(game.worlds(), [](const World* each) { return each->space() == Space::world3d; })) {
    fail("Physics3D steps 3D worlds, and this game has none. Give its options `.space = Space::world3d`.");
  }
  for (const World* each : game.worlds()) {
    if (each->space() != Space::world3d || !game.provides<Assets>()) continue;
    physics3d::add_reload_system(game.world(each->name()));
  }
  if (!game.provides<Surroundings>()) game.provide<const Surroundings>(Surroundings{clear_distance_in, up_in});
}

}  // namespace reprise
