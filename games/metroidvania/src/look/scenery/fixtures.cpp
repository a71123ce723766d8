#include "rules/world/fixtures.hpp"

#include "look/scenery/scenery.hpp"
#include "rules/grapple/targets.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/run.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {

void draw_fixtures(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time());
  const Tether* tether = world.find<Tether>(hero_of(world));
  const auto glow = [&](Vec2 at, Color color) {
    canvas.light(at, {.color = color, .radius = 56, .intensity = 0.45f, .glow = 0.16f});
  };
  canvas.set_order({.layer = layer::fixtures});
  world.each<With<Anchor>>([&](Entity anchor, const GrappleTarget& target) {
    const Vec2 at = drawn_pose(world, anchor).at;
    if (!target.enabled) return draw_cel(canvas, *assets, {"devices", "anchor_idle"}, at, {.tint = "#5a4f86"});
    const bool targeted = tether != nullptr && (tether->preview == anchor || tether->target == anchor);
    glow(at, targeted ? palette::amber : palette::cyan);
    draw_cel(canvas, *assets, {"devices", targeted ? AssetId("anchor_targeted") : AssetId("anchor_idle"), clock}, at);
  });
  world.each<With<Terminal>>([&](Entity terminal, const Transform& transform) {
    const Beacon* beacon = world.find<Beacon>(terminal);
    const bool active = beacon != nullptr ? has(world.resource<Run>().core.activated_checkpoints, beacon->id)
                                          : world.resource<Checkpoint>().feet == transform.xy();
    glow(transform.xy() - Vec2(0, 24), active ? palette::lime : palette::cyan);
    draw_cel(canvas, *assets, {"devices", active ? AssetId("terminal_active") : AssetId("terminal_idle"), clock},
             transform.xy());
  });
  world.each<With<Door>>([&](const Transform& transform) {
    glow(transform.xy() - Vec2(0, 26), palette::lime);
    draw_cel(canvas, *assets, {"devices", "door", clock}, transform.xy());
  });
}

}  // namespace metroidvania
