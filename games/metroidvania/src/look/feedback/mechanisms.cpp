#include "look/feedback/feedback.hpp"
#include "look/scenery/theme.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

struct MechanismsSeen {
  u64 step = 0;
};

void answer_mechanism(const World& world, Sounds& sounds, const Mechanism& mechanism) {
  const Rect& area = mechanism.def.area;
  const Vec2 foot{area.center().x, area.max.y};
  switch (mechanism.def.kind) {
    case MechanismKind::flicker:
      sounds.play("fizzle", {.pitch = mechanism.on ? 1.3f : 0.8f, .at = area.center(), .range = 260});
      if (!mechanism.on) burst(world, "motes", area.center(), {.count = 6, .color = theme_of(world).glow});
      break;
    case MechanismKind::gate:
    case MechanismKind::shutter:
      sounds.play(mechanism.on ? "slam" : "winch", {.at = foot});
      burst(world, "dust", foot, {.count = 14});
      shake(world, mechanism.on ? 0.3f : 0.15f);
      break;
    case MechanismKind::lever:
      burst(world, "sparks", area.center(), {.color = palette::lime});
      break;
    case MechanismKind::breakable:
      sounds.play("crumble");
      for (float y = area.min.y + tile_size / 2; y < area.max.y; y += tile_size) burst(world, "rubble", {foot.x, y});
      shake(world, 0.4f);
      break;
    case MechanismKind::spring:
      sounds.play("spring", {.at = foot});
      break;
    default:
      break;
  }
}

}  // namespace

void answer_mechanisms(View& view, const World& world, Sounds& sounds) {
  const u64 since = std::exchange(view.resource<MechanismsSeen>().step, world.time().step);
  world.each([&](const Mechanism& mechanism) {
    if (mechanism.changed_step > since) answer_mechanism(world, sounds, mechanism);
  });
}

}  // namespace metroidvania
