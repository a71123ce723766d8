#include "rules/enemies/enemies.hpp"

#include "look/cast/cast.hpp"
#include "rules/combat/combatant.hpp"
#include "rules/combat/pressure.hpp"
#include "rules/combat/shots.hpp"

namespace metroidvania {
namespace {

Cel enemy_cel(const World& world, Entity entity, float clock) {
  constexpr std::array<AssetId, 6> sheets{"dummy", "walker", "drone", "turret", "loader", "coil"};
  const Enemy& enemy = world.get<Enemy>(entity);
  const Pressure& pressure = world.get<Pressure>(entity);
  const AssetId sheet = sheets[std::min(static_cast<int>(enemy.kind), 4 + (enemy.kind == EnemyKind::coil ? 1 : 0))];
  const bool rooted = enemy.kind == EnemyKind::turret || enemy.kind == EnemyKind::coil;
  const bool armed = enemy.kind != EnemyKind::dummy && enemy.kind != EnemyKind::coil;
  if (!rooted && (enemy.grasp == Grasp::pulled || (pressure.flying && enemy.grasp == Grasp::none)))
    return {sheet, "tumble", clock};
  if (world.get<Posture>(entity).broken > 0 || pressure.landing > 0) return {sheet, "broken", clock};
  if (enemy.grasp != Grasp::none) return {sheet, "hurt", 0, repeat(clock * 2.5f, 0.66f)};
  if (pressure.stun > 0) return {sheet, "hurt", 0, 1 - static_cast<float>(pressure.stun) / 27};
  if (armed && enemy.lane.busy()) {
    constexpr std::array<AssetId, 4> phases{"idle", "telegraph", "attack", "recover"};
    return {sheet, phases[static_cast<int>(enemy.lane.phase)], 0, enemy.lane.progress()};
  }
  return {sheet, !rooted && abs(enemy.velocity.x) > 2 ? AssetId("move") : AssetId("idle"),
          clock + scatter(static_cast<int>(enemy.home.x), 0)};
}

/// Shows where the attack will fall, and, as its ring closes, when.
void draw_telegraph(Canvas& canvas, const Enemy& enemy, const EnemyKindTuning& tuning, Vec2 feet, int facing) {
  const float progress = enemy.lane.progress();
  const Vec2 middle = feet - Vec2(0, tuning.size.y / 2), mark = feet - Vec2(0, tuning.size.y + 24);
  const Color color = progress > 0.75f ? palette::white : palette::alarm;
  if (tuning.shot_speed > 0) {
    canvas.line(middle + enemy.aim * 14.f, middle + enemy.aim * (30 + 110 * progress), 1,
                {.fill = color.faded(0.8f), .dash = {5, 3}});
  } else {
    const Rect box = placed(tuning.attack.box, feet, facing), strip{{box.min.x, feet.y - 2}, {box.max.x, feet.y}};
    canvas.rect(box, {.fill = transparent,
                      .gradient = Gradient::along({0, 1}, palette::alarm.faded(0.15f + 0.4f * progress)),
                      .blend = Blend::add});
    canvas.tile(facing > 0 ? span_of(strip, 0, progress) : span_of(strip, 1 - progress, 1), color);
  }
  canvas.ring(mark, lerp(18, 7, progress), 1, color.faded(0.3f + progress));
  canvas.circle(mark, 6, {.fill = color, .stroke = palette::ink});
  canvas.text("!", mark,
              {.size = 10, .color = progress > 0.75f ? palette::ink : palette::white, .weight = Weight::bold});
  canvas.light(middle, {.color = palette::alarm, .radius = 70, .intensity = progress, .glow = 0.2f});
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

void draw_daze(Canvas& canvas, Vec2 head, float clock) {
  for (int star = 0; star < 3; ++star) {
    const Vec2 at = head + from_angle(clock * 6 + star * tau / 3) * Vec2(10, 3);
    canvas.tile(Rect::around(at, {3, 1}), palette::gold);
    canvas.tile(Rect::around(at, {1, 3}), palette::gold);
  }
}

}  // namespace

void draw_enemies(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = clock_of(world), broken_seconds = world.resource<CombatTuning>().posture.broken_seconds;
  world.each([&](Entity entity, const Enemy& enemy, const Combatant& body, const Pressure& pressure,
                 const Posture& posture) {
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
      draw_cel(canvas, *assets, cel, {}, {.facing = body.facing, .flash = drawn_flash(world, entity)});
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
    if (shot.pierces || shot.reflected) {
      canvas.line({-clamp(flown - 20, 0, 200), 0}, {}, 3,
                  {.fill = color.faded(0), .gradient = Gradient::along({1, 0}, color)});
    }
    draw_cel(canvas, *assets,
             {"devices",
              hostile        ? AssetId("enemy_shot")
              : shot.pierces ? AssetId("rail")
                             : AssetId("shot"),
              clock_of(world)},
             {});
  });
}

}  // namespace metroidvania
