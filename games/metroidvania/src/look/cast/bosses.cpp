#include "rules/enemies/bosses.hpp"

#include "look/cast/foes.hpp"
#include "rules/grapple/targets.hpp"

namespace metroidvania {
namespace {

/// A boss, as it is drawn in this frame.
struct Sighting {
  [[nodiscard]] Vec2 middle() const { return feet - Vec2(0, size.y / 2); }
  [[nodiscard]] float seconds() const { return boss.steps * step_seconds; }

  const World& world;
  Entity entity;
  const Boss& boss;
  const Enemy& enemy;
  Vec2 feet;
  Vec2 size;
  /// Of the part that can be hurt.
  Vec2 core;
  int facing;
  float clock;
};

bool is_bellowing(const Sighting& seen) {
  return seen.boss.state == BossState::roaring && seen.seconds() > seen.world.resource<EnemyTuning>().roar_seconds / 3;
}

Cel boss_cel(const Sighting& seen) {
  constexpr std::array<AssetId, 3> sheets{"warden", "dredger", "herald"};
  constexpr float shutter_seconds = 0.14f;
  const AssetId sheet = sheets[static_cast<int>(seen.enemy.kind) - static_cast<int>(EnemyKind::warden)];
  const AbilityLane& lane = seen.enemy.lane;
  if (is_bellowing(seen)) return {sheet, "roar", seen.clock};
  if (seen.boss.state == BossState::dying) return {sheet, seen.seconds() < 1 ? AssetId("roar") : "open", seen.clock};
  if (seen.boss.exposed) {
    const float left = boss_tuning(seen.world, seen.enemy.kind).open_seconds - seen.seconds();
    const float share = std::min(seen.seconds(), left) / shutter_seconds;
    return share < 1 ? Cel{sheet, "opening", 0, share} : Cel{sheet, "open", seen.clock};
  }
  if (lane.active()) return {sheet, "attack", seen.clock};
  if (!lane.busy()) return {sheet, "idle", seen.clock};
  return {sheet, lane.phase == AbilityPhase::windup ? AssetId("telegraph") : "recover", 0, lane.progress()};
}

/// Gold like any armour that refuses the tether, and cyan once it will take hold.
void draw_shield(Canvas& canvas, const Sighting& seen) {
  constexpr int panes = 12;
  const bool yields = seen.world.get<GrappleTarget>(seen.entity).enabled;
  const Color color = yields ? palette::cyan : palette::gold;
  const auto corner = [&](int pane) {
    return seen.middle() + Vec2(0, -4) + from_angle(tau * pane / panes + seen.clock / 2) * Vec2(52, 39);
  };
  canvas.ellipse(seen.middle() + Vec2(0, -4), {50, 38}, {.fill = color.faded(0.1f), .blend = Blend::add});
  for (int pane = 0; pane < panes; ++pane) {
    const float glint = 0.6f + 0.35f * sin(seen.clock * 5 + pane);
    canvas.line(lerp(corner(pane), corner(pane + 1), 0.1f), lerp(corner(pane), corner(pane + 1), 0.9f), 1.5f,
                color.faded(glint));
  }
  const float pulse = repeat(seen.clock * 1.5f, 1);
  if (yields) canvas.ring(grapple_point(seen.world, seen.entity), lerp(26, 8, pulse), 2, color.faded(pulse));
}

void draw_cables(Canvas& canvas, const Sighting& seen) {
  const Rect& room = seen.boss.room;
  for (const float side : {-1.f, -0.4f, 0.4f, 1.f}) {
    const bool snapped = seen.boss.state == BossState::dying && seen.seconds() > 1.2f + 0.6f * side;
    const Vec2 from{room.center().x + side * room.size().x * 0.4f, room.min.y - tile_size};
    const Vec2 to = snapped ? from + Vec2(8 * sin(seen.clock * 5 + side), 50) : seen.feet + Vec2(16 * side, -46);
    std::array<Vec2, 9> points{};
    for (int joint = 0; joint < 9; ++joint) points[joint] = lerp(from, to, joint / 8.f) + Vec2(0, joint * (8 - joint));
    canvas.polyline(points, 4, {.fill = palette::ink});
    canvas.polyline(points, 2, {.fill = palette::slate});
    if (!seen.boss.exposed)
      canvas.circle(points[static_cast<int>(repeat(seen.clock * 9 + 4 * side, 8))], 1.5f, palette::pink);
  }
}

void draw_boss_telegraph(Canvas& canvas, const Sighting& seen) {
  const Enemy& enemy = seen.enemy;
  const float progress = enemy.lane.progress();
  const Vec2 middle = seen.middle();
  const BossAttackTuning& move = tuning_of(seen.world, seen.boss.attack);
  if (seen.boss.attack == BossAttack::volley || seen.boss.attack == BossAttack::fan) {
    const int count = seen.boss.attack == BossAttack::fan ? move.counts[seen.boss.phase - 1] : 1;
    for (int number = 0; number < count; ++number) {
      const Vec2 way = fan_way(enemy.aim, move, number, count);
      draw_sight_line(canvas, middle + way * 30.f, middle + way * (70 + (count > 1 ? 160 : 70) * progress), progress);
    }
  } else if (seen.boss.attack == BossAttack::sweep) {
    const Rect from = box_on({seen.feet.x, enemy.mark.y}, seen.size), to = box_on(enemy.mark, seen.size);
    draw_lane(canvas, {min(from.min, to.min), max(from.max, to.max)}, seen.facing, progress);
  } else if (seen.boss.attack == BossAttack::slam) {
    draw_landing(canvas, box_on(enemy.mark, {seen.size.x, enemy.mark.y - seen.feet.y}), progress);
  } else if (seen.boss.attack == BossAttack::sludge) {
    draw_landing(canvas, box_on(enemy.mark, {32, 20}), progress);
  }
  draw_alert(canvas, seen.feet + Vec2(56 * seen.facing, -seen.size.y - 6), progress);
  canvas.light(middle, {.color = palette::alarm, .radius = 130, .intensity = progress, .glow = 0.15f});
}

/// A ring round the core, which runs out as the opening does.
void draw_opening(Canvas& canvas, const Sighting& seen) {
  const float left = 1 - seen.seconds() / boss_tuning(seen.world, seen.enemy.kind).open_seconds;
  canvas.arc(seen.core, 21, -pi / 2, tau * clamp01(left) - pi / 2, 2, palette::white.faded(0.85f));
  canvas.light(seen.core, {.color = palette::gold, .radius = 110, .intensity = 0.9f, .glow = 0.12f});
  if (seen.enemy.kind == EnemyKind::warden) draw_daze(canvas, seen.feet + Vec2(20 * seen.facing, -48), seen.clock);
}

void draw_death_rays(Canvas& canvas, const Sighting& seen, float share) {
  for (int ray = 0; ray < 11 * share; ++ray) {
    const Vec2 way = from_angle(2.4f * ray + seen.clock * 0.4f);
    const Vec2 end = seen.core + way * (50 + 170 * share),
               aside = perpendicular(way) * (3 + 10 * white_noise(ray, 1) * share);
    canvas.triangle(seen.core, end - aside, end + aside,
                    {.fill = palette::white.faded(0.8f),
                     .gradient = Gradient::along(way, palette::gold.faded(0)),
                     .blend = Blend::add});
  }
  canvas.light(seen.core, {.color = palette::gold, .radius = 80 + 240 * share, .intensity = 1, .glow = 0.3f * share});
}

void draw_boss(Canvas& canvas, Assets& assets, const Sighting& seen) {
  const Boss& boss = seen.boss;
  const bool dying = boss.state == BossState::dying, herald = seen.enemy.kind == EnemyKind::herald;
  const float death = dying ? seen.seconds() / seen.world.resource<EnemyTuning>().dying_seconds : 0;
  const Vec2 tremor = dying || is_bellowing(seen) ? Vec2(boss.steps / 2 % 3 - 1, 0) * (1 + 2 * death) : Vec2(0);
  const Color flash = dying ? palette::white.faded(death * death) : drawn_flash(seen.world, seen.entity);
  canvas.set_order({.layer = layer::enemies});
  if (herald && boss.room.size().x > 0) draw_cables(canvas, seen);
  draw_cel(canvas, assets, boss_cel(seen), seen.feet + round(tremor),
           {.facing = seen.facing, .flash = dying ? flash : flash.faded(0.6f)});
  // Each phase that it has lost leaves it sparking more.
  const int beat = static_cast<int>(seen.clock * 14);
  for (int wound = 1; wound < boss.phase; ++wound) {
    const Vec2 at =
        seen.middle() + Vec2(white_noise(beat / 3, wound) - 0.5f, white_noise(wound, beat / 3) - 0.5f) * seen.size;
    if (beat % 6 < 3) draw_arc(canvas, at, lerp(at, seen.core, 0.3f) + Vec2(20, 8), 5, palette::gold, beat);
  }
  if (seen.enemy.kind == EnemyKind::warden && !boss.exposed && !dying) draw_shield(canvas, seen);

  canvas.set_order({.layer = layer::marks});
  if (seen.enemy.lane.phase == AbilityPhase::windup) draw_boss_telegraph(canvas, seen);
  if (boss.exposed) draw_opening(canvas, seen);
  if (dying) draw_death_rays(canvas, seen, death);
  for (int ring = 0; ring < 3 && is_bellowing(seen); ++ring) {
    const float spread = repeat(seen.seconds() * 2 + ring / 3.f, 1);
    canvas.ring(seen.middle(), 30 + 170 * spread, 3 - 2 * spread, palette::white.faded(0.45f * (1 - spread)));
  }
}

}  // namespace

void draw_bosses(Canvas& canvas, const World& world, Service<Assets> assets) {
  world.each([&](Entity entity, const Boss& boss, const Enemy& enemy, const Combatant& body) {
    const Vec2 feet = round(drawn_pose(world, entity).at);
    draw_boss(canvas, *assets,
              {world, entity, boss, enemy, feet, tuning_of(world, enemy.kind).size, feet + body.parts[0].box.center(),
               body.facing, smooth_now(world.time())});
  });
}

}  // namespace metroidvania
