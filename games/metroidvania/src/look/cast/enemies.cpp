#include "rules/enemies/enemies.hpp"

#include "look/cast/cast.hpp"
#include "look/cast/foes.hpp"
#include "rules/combat/combatant.hpp"
#include "rules/combat/pressure.hpp"
#include "rules/combat/shots.hpp"
#include "rules/enemies/bosses.hpp"

namespace metroidvania {
namespace {

Cel enemy_cel(const World& world, Entity entity, float clock) {
  constexpr std::array<AssetId, 11> sheets{"dummy",   "walker", "drone",  "turret", "loader", "coil",
                                           "crawler", "leaper", "lancer", "wisp",   "mortar"};
  const Enemy& enemy = world.get<Enemy>(entity);
  const Pressure& pressure = world.get<Pressure>(entity);
  const AssetId sheet = sheets[static_cast<int>(enemy.kind)];
  const bool rooted = tuning_of(world, enemy.kind).heft == Heft::fixed;
  const bool armed = enemy.kind != EnemyKind::dummy && enemy.kind != EnemyKind::coil;
  if (!rooted && (enemy.grasp == Grasp::pulled || (pressure.flying && enemy.grasp == Grasp::none)))
    return {sheet, "tumble", clock};
  if (world.get<Posture>(entity).broken > 0 || pressure.landing > 0) return {sheet, "broken", clock};
  if (enemy.grasp != Grasp::none) return {sheet, "hurt", 0, repeat(clock * 2.5f, 0.66f)};
  if (pressure.stun > 0) return {sheet, "hurt", 0, 1 - static_cast<float>(pressure.stun) / 27};
  if (enemy.lane.active() && enemy.kind == EnemyKind::lancer) return {sheet, "attack", 0, repeat(clock * 8, 1)};
  if (armed && enemy.lane.busy()) {
    constexpr std::array<AssetId, 4> phases{"idle", "telegraph", "attack", "recover"};
    return {sheet, phases[static_cast<int>(enemy.lane.phase)], 0, enemy.lane.progress()};
  }
  return {sheet, !rooted && abs(enemy.velocity.x) > 2 ? AssetId("move") : AssetId("idle"),
          clock + white_noise(static_cast<int>(enemy.home.x), 0)};
}

/// It rests level, and swings to the aim as the windup begins and back after the shot.
Cel barrel_cel(const Enemy& enemy) {
  const AbilityLane& lane = enemy.lane;
  const bool winding = lane.phase == AbilityPhase::windup;
  const bool firing = lane.active() || (lane.phase == AbilityPhase::recovery && lane.step < 3);
  float turned = lane.busy() ? 1 : clamp01(2 - 3 * lane.progress());
  if (winding) turned = clamp01(5 * lane.progress());
  const float pitch = atan2(enemy.aim.y, abs(enemy.aim.x)) * turned;
  const AssetId waiting = winding ? AssetId("barrel_hot") : "barrel";
  return {"turret", firing ? AssetId("barrel_firing") : waiting, 0, 0.5f + pitch / pi * 16 / 17};
}

void draw_enemy_bars(Canvas& canvas, const Combatant& body, const Posture& posture, const Rect& box,
                     float broken_left) {
  if (body.health >= body.most_health && posture.strain == 0) return;
  const Rect health = Rect::around({box.center().x, box.min.y - 11}, {std::max(box.size().x, 22.f), 2});
  const Rect strain = Rect::at(health.min + Vec2(0, 3), health.size());
  canvas.tile(Rect{health.min, posture.limit > 0 ? strain.max : health.max}.grown(1), palette::ink);
  canvas.tile(health, "#4a1838");
  canvas.tile(span_of(health, 0, body.health / body.most_health), palette::crimson);
  if (posture.limit == 0) return;
  const float half = (posture.broken > 0 ? broken_left : posture.strain / posture.limit) / 2;
  canvas.tile(strain, palette::night);
  canvas.tile(span_of(strain, 0.5f - half, 0.5f + half), posture.broken > 0 ? palette::white : palette::amber);
}

}  // namespace

void draw_enemies(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time()), broken_seconds = world.resource<CombatTuning>().posture.broken_seconds;
  world.each([&](Entity entity, const Enemy& enemy, const Combatant& body, const Pressure& pressure,
                 const Posture& posture) {
    if (is_boss(enemy.kind)) return;
    const EnemyKindTuning& tuning = tuning_of(world, enemy.kind);
    const Placement pose = drawn_pose(world, entity);
    const Rect box = box_on(pose.at, tuning.size);
    if (!canvas.visible().grown(160).overlaps(box)) return;
    const Cel cel = enemy_cel(world, entity, clock);
    canvas.set_order({.layer = layer::enemies});
    if (tuning.aura.damage > 0) {
      canvas.light(box.center(),
                   {.color = palette::violet, .radius = 60, .intensity = 0.7f + 0.2f * sin(clock * 9), .glow = 0.25f});
    }
    {
      const auto posed = canvas.scope(pose);
      for (const Vec2 side : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, -1)}) {
        if (pressure.armour > 0) draw_cel(canvas, *assets, cel, side, {.facing = body.facing, .flash = palette::gold});
      }
      const CelStyle style{.facing = body.facing, .flash = drawn_flash(world, entity)};
      if (enemy.kind == EnemyKind::turret) draw_cel(canvas, *assets, barrel_cel(enemy), {}, style);
      draw_cel(canvas, *assets, cel, {}, style);
    }
    canvas.set_order({.layer = layer::marks});
    if (enemy.lane.phase == AbilityPhase::windup) draw_telegraph(canvas, enemy, tuning, pose.at, body.facing);
    if (posture.broken > 0) draw_daze(canvas, {box.center().x + 5 * body.facing, box.min.y + 1}, clock);
    draw_enemy_bars(canvas, body, posture, box, posture.broken * step_seconds / broken_seconds);
  });
}

void draw_shots(Canvas& canvas, const World& world, Service<Assets> assets) {
  canvas.set_order({.layer = layer::effects});
  world.each([&](Entity entity, const Shot& shot) {
    const Vec2 at = drawn_pose(world, entity).at;
    const bool hostile = shot.team == Team::enemy;
    const Color color = hostile ? palette::alarm : shot.pierces ? palette::pink : palette::amber;
    // It starts inside whoever fired it.
    const float flown = length(shot.velocity) * step_seconds * (shot.age - 1 + world.time().alpha);
    if (flown < 14 && !shot.reflected) return;
    canvas.light(at, {.color = color, .radius = 44, .intensity = 0.8f, .glow = 0.25f});
    const auto turned = canvas.scope({.at = at, .angle = angle_of(shot.velocity)});
    if (shot.gravity > 0) return draw_cel(canvas, *assets, {"perils", "shell", smooth_now(world.time())}, {});
    if (shot.pierces || shot.reflected) {
      canvas.line({-clamp(flown - 20, 0, 200), 0}, {}, 3,
                  {.fill = color.faded(0), .gradient = Gradient::along({1, 0}, color)});
    }
    draw_cel(canvas, *assets,
             {"devices",
              hostile        ? AssetId("enemy_shot")
              : shot.pierces ? AssetId("rail")
                             : AssetId("shot"),
              smooth_now(world.time())},
             {});
  });
}

}  // namespace metroidvania
