#include "look/look.hpp"
#include "look/scenery/parts.hpp"
#include "look/scenery/tuning.hpp"
#include "rules/hero/hero.hpp"

namespace commander::scenery {
namespace {

void follow_field(const World& world, View& view, Service<Assets> assets, Service<Site> site) {
  const bool direct = world.resource<Command>().mode == Mode::direct;
  view.each([&](Light3D& sun, Fog& fog) {
    sun.shadow_range = direct ? direct_shadow_range : overhead_shadow_range;
    fog.start = damp(fog.start, direct ? direct_haze_start : overhead_haze_start, 4, world.time().real_dt);
    fog.end = fog.start + haze_depth;
  });

  const Field& field = field_of(world);
  if (site->land && site->digest == field.digest()) return;
  site->digest = field.digest();
  view.each<With<OfField>>([&](Entity old) { view.despawn(old); });
  const Raising raising{view, *assets, world, field, site->land.emplace(field)};
  for (const auto raise_part :
       {raise_ground, raise_plants, raise_banks, raise_pieces, raise_outlands, raise_standard}) {
    raise_part(raising);
  }
}

}  // namespace

}  // namespace commander::scenery

namespace commander {

void light_the_day(View& view) {
  using namespace scenery;
  view.spawn(Transform{}, Light3D::sun(sunlight_way, 2.15f, "#ffd49c"),
             Sky{.zenith = "#4a7cc4",
                 .horizon = "#ecd6b4",
                 .ground = "#8a8458",
                 .sun = "#ffd9a0",
                 .clouds = 0.33f,
                 .light = 1.2f},
             Fog::linear(direct_haze_start, haze_depth, haze));
}

void add_scenery(Game& game) {
  using namespace scenery;
  game.provide<Site>();
  game.scene(light_the_day);
  // In this stage, so that a game that is never drawn builds none of it.
  game.system("scenery", Stage::render, follow_field);
  for (const auto add : {add_ground, add_plants, add_chimney_smoke, add_standard}) add(game);
}

}  // namespace commander
