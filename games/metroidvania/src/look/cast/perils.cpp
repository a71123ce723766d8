#include "rules/enemies/perils.hpp"

#include "look/cast/foes.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

/// How far a picture has come up out of the floor.
CelStyle risen(float height, int facing) { return {.facing = facing, .crop = {{-64, -256}, {64, -height}}}; }

/// The middle line of a box, along its longer side.
std::pair<Vec2, Vec2> axis_of(const Rect& box) {
  const Vec2 half = box.size().x > box.size().y ? Vec2(box.size().x / 2, 0) : Vec2(0, box.size().y / 2);
  return {box.center() - half, box.center() + half};
}

void draw_charge(Canvas& canvas, const Peril& peril, const Rect& box, float progress) {
  const auto [from, to] = axis_of(box);
  const int seed = peril.age / 3;
  const Color color = peril.kind == PerilKind::beam ? palette::pink : palette::violet;
  if (!peril.live()) {
    canvas.rect(box, {.fill = palette::alarm.faded(0.2f + 0.35f * progress), .blend = Blend::add});
    canvas.line(from, to, 2,
                {.fill = seed % 4 < 2 && progress <= 0.75f ? palette::gold : palette::white, .dash = {6, 6}});
    for (int spark = 0; spark < 6 * progress && peril.kind != PerilKind::beam; ++spark) {
      const Vec2 at = lerp(from, to, 0.9f * white_noise(spark, seed));
      draw_arc(canvas, at, at + direction(to - from) * 28.f, 6, color, seed + spark);
    }
    if (peril.kind != PerilKind::beam) {
      for (const float share : {0.2f, 0.5f, 0.8f}) draw_alert(canvas, lerp(from, to, share) - Vec2(0, 22), progress);
    }
    return;
  }
  canvas.rect(box.grown(4), {.fill = color.faded(0.25f), .blend = Blend::add});
  canvas.rect(box, {.fill = color.faded(0.7f), .blend = Blend::add});
  if (peril.kind == PerilKind::beam) canvas.line(from, to, 6 + seed % 2 * 3, palette::white);
  draw_arc(canvas, from, to, 9, palette::cyan, seed);
  draw_arc(canvas, from, to, 5, palette::white, seed + 40);
  for (const float share : {0.15f, 0.5f, 0.85f}) {
    canvas.light(lerp(from, to, share), {.color = color, .radius = 110, .intensity = 0.9f, .glow = 0.15f});
  }
}

/// It hangs over its mark, and drops in the last moment.
void draw_bucket(Canvas& canvas, Assets& assets, const Peril& peril, Vec2 feet, float roof, float progress) {
  const float drop = clamp01((peril.age - peril.warning + 6) / 6.f);
  const Vec2 at = feet - Vec2(0, std::round(lerp(lerp(120, feet.y - roof, pow(1 - progress, 4)), 0, drop)));
  for (int link = 0; at.y - 48 - 6 * link > roof; ++link) {
    const Rect box = box_on(at - Vec2(0, 45 + 6 * link), {link % 2 == 0 ? 2 : 4, 6});
    canvas.tile(box, link % 2 == 0 ? palette::mist : palette::slate);
  }
  draw_cel(canvas, assets, {"perils", "grab", 0, peril.live() ? 1.f : 0.f}, at,
           {.crop = {{-64, roof - at.y}, {64, 8}}});
}

void draw_surge(Canvas& canvas, Assets& assets, const Peril& peril, Vec2 feet, float clock) {
  const float rising = clamp01(1 - static_cast<float>(peril.warning - peril.age) / steps_per_second);
  const float ebbing = clamp01(static_cast<float>(peril.warning + peril.lasts - peril.age) / 3);
  const float sunk = std::round((peril.size.y + 4) * (1 - rising * ebbing));
  draw_cel(canvas, assets, {"perils", "surge", clock}, feet + Vec2(0, sunk), risen(sunk, side_of(peril.velocity.x, 1)));
}

}  // namespace

void draw_perils(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time());
  canvas.set_order({.layer = layer::effects});
  world.each([&](Entity entity, const Peril& peril) {
    const Rect box = Rect::around(round(drawn_pose(world, entity).at), peril.size);
    const Vec2 feet{box.center().x, box.max.y};
    const float progress = clamp01(static_cast<float>(peril.age) / std::max(peril.warning, 1));
    if (peril.kind >= PerilKind::live_floor) return draw_charge(canvas, peril, box, progress);
    if (peril.kind == PerilKind::surge) return draw_surge(canvas, *assets, peril, feet, clock);
    if (!peril.live() && peril.velocity == Vec2(0)) draw_landing(canvas, box, progress);
    if (peril.kind == PerilKind::bucket) {
      const Vec2 overhead = feet - Vec2(0, view_size.y);
      const std::optional<Hit2D> roof = solid_between(world, box.center(), overhead);
      draw_bucket(canvas, *assets, peril, feet, roof ? std::round(roof->point.y) : overhead.y, progress);
    }
    if (peril.kind == PerilKind::shockwave && peril.live()) {
      draw_cel(canvas, *assets, {"perils", "shockwave", clock}, feet, {.facing = side_of(peril.velocity.x, 1)});
      canvas.light(feet, {.color = palette::alarm, .radius = 50, .intensity = 0.8f, .glow = 0.2f});
    } else if (peril.kind == PerilKind::geyser) {
      const float burst = clamp01((peril.age - peril.warning + 3) / 4.f);
      const float sunk = std::round(lerp(peril.size.y - 8 * progress, 0, burst));
      draw_cel(canvas, *assets, {"perils", "geyser", clock}, feet + Vec2(0, sunk), risen(sunk, 1));
    }
  });
}

}  // namespace metroidvania
