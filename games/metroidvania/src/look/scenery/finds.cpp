#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct PickupLook {
  AssetId clip;
  Color glow;
};

PickupLook look_of(const Reward* reward) {
  const PickupLook keepsake{"keepsake", palette::pink};
  if (reward == nullptr) return keepsake;
  if (!reward->milestones.empty()) return {"ability", palette::cyan};
  if (!reward->module.empty()) return {"module", palette::violet};
  if (reward->health_upgrades > 0) return {"health", palette::crimson};
  if (reward->energy_upgrades > 0) return {"energy", palette::cyan};
  if (reward->capacity > 0) return {"capacity", palette::lime};
  return reward->currency > 0 ? PickupLook{"currency", palette::gold} : keepsake;
}

void draw_pickup(Canvas& canvas, Assets& assets, const PickupLook& look, Vec2 feet, float clock) {
  const Vec2 middle = feet - Vec2(0, 17 + std::round(2 * sin(2.4f * clock + feet.x)));
  for (int ray = 0; ray < 6 && look.clip == "ability"; ++ray) {
    const float angle = clock * 0.6f + ray * tau / 6;
    canvas.pie(middle, 40, angle, angle + 0.35f,
               {.fill = look.glow.faded(0.5f), .gradient = Gradient::radial(look.glow.faded(0)), .blend = Blend::add});
  }
  for (int glint = 0; glint < 3; ++glint) {
    const float share = repeat(clock * 0.7f + glint / 3.f, 1);
    canvas.tile(Rect::at(feet + Vec2(glint * 9 - 10, -4 - 30 * share), Vec2(1)), palette::white.faded(sin(pi * share)));
  }
  draw_cel(canvas, assets, {"pickups", look.clip, clock}, middle);
  canvas.light(middle, {.color = look.glow, .radius = 52, .intensity = 0.6f * shimmer(clock, feet), .glow = 0.25f});
}

}  // namespace

void draw_finds(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time());
  const Rect near = canvas.visible().grown(80);
  const Entity hero = hero_of(world);
  canvas.set_order({.layer = layer::fixtures});
  world.each<Without<Terminal>>([&](const Transform& transform, const Beacon& beacon) {
    if (!near.contains(transform.xy())) return;
    const bool lit = has(world.resource<Run>().core.activated_checkpoints, beacon.id);
    draw_cel(canvas, *assets, {"pickups", lit ? AssetId("beacon_lit") : AssetId("beacon"), clock}, transform.xy());
    if (lit)
      canvas.light(transform.xy() - Vec2(0, 39),
                   {.color = palette::lime, .radius = 80, .intensity = 0.5f, .glow = 0.14f});
  });
  world.each([&](const Transform& transform, const Person& person) {
    if (!near.contains(transform.xy())) return;
    const int facing = hero ? side_of(place_of(world, hero).x - transform.xy().x, 1) : 1;
    draw_cel(canvas, *assets, {"people", fmt::format("idle_{}", person.figure), clock + person.figure}, transform.xy(),
             {.facing = facing});
    canvas.light(transform.xy() - Vec2(0, 26), {.color = palette::gold, .radius = 70, .intensity = 0.4f});
  });
  world.each([&](const Transform& transform, const Collectible& collectible) {
    if (!near.contains(transform.xy())) return;
    const Reward* reward = find_id(content_of(world).catalogue.rewards, collectible.reward);
    draw_pickup(canvas, *assets, look_of(reward), transform.xy(), clock);
  });
}

}  // namespace metroidvania
