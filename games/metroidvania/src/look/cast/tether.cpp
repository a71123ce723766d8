#include "look/cast/cast.hpp"
#include "look/cast/hero_clips.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/grapple/targets.hpp"
#include "rules/grapple/tuning.hpp"

namespace metroidvania {
namespace {

struct Cable {
  Vec2 from;
  Vec2 to;
  Color color = palette::cyan;
  /// How far it waves to each side, and how far it crackles.
  float wave = 0;
  float crackle = 0;
};

Vec2 drawn_grapple_point(const World& world, Entity target) {
  return drawn_pose(world, target).at + world.get<GrappleTarget>(target).offset;
}

void draw_cable(Canvas& canvas, Assets& assets, const Cable& cable, float clock) {
  constexpr int links = 16;
  const Vec2 way = direction(cable.to - cable.from);
  std::array<Vec2, links + 1> points{};
  for (int link = 0; link <= links; ++link) {
    const float along = static_cast<float>(link) / links;
    const float aside = cable.wave * sin(along * 11 - clock * 38) +
                        cable.crackle * (2 * white_noise(link, static_cast<int>(clock * 30)) - 1);
    points[link] = lerp(cable.from, cable.to, along) + perpendicular(way) * (aside * sin(pi * along));
  }
  canvas.line(cable.from, cable.to, 4, {.fill = cable.color.faded(0.3f), .softness = 3, .blend = Blend::add});
  canvas.polyline(points, 2, {.fill = cable.color});
  canvas.polyline(points, 0.8f, {.fill = palette::white});
  canvas.light(cable.to, {.color = cable.color, .radius = 60, .intensity = 0.6f});
  const auto turned = canvas.scope({.at = cable.to, .angle = angle_of(way)});
  draw_cel(canvas, assets, {"devices", "hook"}, {});
}

void draw_reticle(Canvas& canvas, Vec2 origin, Vec2 at, Vec2 size, float clock) {
  const Vec2 way = direction(at - origin);
  if (distance(origin, at) > 44) {
    canvas.line(origin + way * 22.f, at - way * 18.f, 1,
                {.fill = palette::gold.faded(0.6f), .dash = {2.5f, 5, -clock * 30}});
  }
  const Vec2 reach = size / 2.f + 4.f + std::round(sin(clock * 8));
  for (const Vec2 side : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
    const Vec2 corner = at + side * reach;
    const std::array bracket{corner - Vec2(4 * side.x, 0), corner, corner - Vec2(0, 4 * side.y)};
    canvas.polyline(bracket, 3, {.fill = palette::ink});
    canvas.polyline(bracket, 1.2f, {.fill = palette::gold});
  }
}

/// The time that is left, and the way that a throw would go.
void draw_hold(Canvas& canvas, const World& world, Entity hero, Vec2 at) {
  const Tether& tether = world.get<Tether>(hero);
  const GrappleTuning& tuning = world.resource<GrappleTuning>();
  const float left =
      tether.left * step_seconds / (tether.phase == TetherPhase::caught ? tuning.grasp.seconds : tuning.hold_seconds);
  canvas.arc(at, 20, -pi / 2, tau * clamp01(left) - pi / 2, 1.2f,
             (left < 0.3f ? palette::alarm : palette::cyan).faded(0.85f));
  const Requests& requests = world.get<Requests>(hero);
  if (!requests.steering()) return;
  const auto turned = canvas.scope({.at = at, .angle = angle_of(requests.aim)});
  canvas.polygon({{33, 0}, {24, -5}, {26, 0}, {24, 5}}, {.fill = palette::gold, .stroke = palette::ink});
}

Cable cable_of(const World& world, Entity hero, Vec2 origin) {
  const Tether& tether = world.get<Tether>(hero);
  const Abilities& abilities = world.get<Abilities>(hero);
  Cable cable{origin, drawn_grapple_point(world, tether.target)};
  cable.wave = 5 * clamp01(1 - static_cast<float>(tether.age) / 14);
  if (tether.phase == TetherPhase::hook_flight) {
    cable.to = lerp(origin, cable.to,
                    clamp01((tether.age + world.time().alpha) / static_cast<float>(tether.age + tether.left)));
  }
  if (abilities.lane.active() && abilities.is(Ability::discharge)) return {origin, cable.to, palette::violet, 0, 7};
  if (abilities.lane.active() && abilities.is(Ability::siphon)) return {origin, cable.to, palette::lime, 3};
  return cable;
}

}  // namespace

void draw_tether(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time());
  const HeroMemory& memory = world.view().resource<HeroMemory>();
  world.each([&](Entity hero, const Motor& motor, const Tether& tether) {
    const Vec2 origin = tether_origin(world, drawn_pose(world, hero).at, motor.stance);
    const float missed = memory.since(Deed::hook_missed, clock) / missed_hook_seconds;
    canvas.set_order({.layer = layer::hero, .z = -1});
    if (tether.attached() && world.alive(tether.target)) {
      const Cable cable = cable_of(world, hero, origin);
      draw_cable(canvas, *assets, cable, clock);
      if (tether.phase == TetherPhase::connected || tether.phase == TetherPhase::caught)
        draw_hold(canvas, world, hero, cable.to);
    } else if (missed < 1) {
      draw_cable(canvas, *assets, {origin, origin + memory.direction * (14 + 50 * sin(pi * missed)), palette::blue, 4},
                 clock);
    }
    if (!world.alive(tether.preview)) return;
    const Vec2 size = world.has<Enemy>(tether.preview) ? box_of(world, tether.preview).size() : Vec2(16);
    draw_reticle(canvas, origin, drawn_grapple_point(world, tether.preview), size, clock);
  });
}

}  // namespace metroidvania
