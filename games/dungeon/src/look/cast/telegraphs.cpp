#include "look/cast/cast.hpp"
#include "look/cast/figures.hpp"
#include "rules/boss/boss.hpp"

namespace dungeon {
namespace {

/// Every mark of danger is this colour, and nothing else on the floor is.
constexpr Color warning = "#ff4d4d";

Paint danger_zone(float urgency) {
  return {.fill = warning.faded(0.12f + 0.12f * urgency),
          .stroke = lerp(warning, palette::paper, urgency * urgency * 0.6f).faded(0.5f + 0.5f * urgency),
          .stroke_width = 2.5f};
}

void draw_chevron(Canvas& canvas, float x, float size, Color color) {
  for (const float side : {-1.f, 1.f}) canvas.line({x - size * 0.8f, side * size}, {x, 0}, size * 0.42f, color);
}

void draw_summoning(Canvas& canvas, Vec2 at, float radius, float progress, float clock) {
  const float open = eased(Ease::cubic_out, progress * 4) * clamp01((1 - progress) * 5);
  const auto flat = canvas.scope({.at = at, .scale = open, .stretch = {1, 0.55f}});
  draw_glow(canvas, {}, radius * 2, Color("#c05cff").faded(0.5f));
  canvas.circle({}, radius, {.fill = palette::ink.faded(0.85f), .stroke = "#d98cff", .stroke_width = 3});
  for (int dash = 0; dash < 6; ++dash) {
    const float angle = clock * 4 + dash * tau / 6;
    canvas.arc({}, radius + 8, angle, angle + 0.55f, 3, "#f0ccff");
  }
}

void draw_charge_lane(Canvas& canvas, Vec2 from, const Boss& boss, float width, float urgency, float clock) {
  const float run = distance(from, boss.target);
  const auto aimed = canvas.scope({.at = from, .angle = angle_of(boss.heading)});
  canvas.line({}, {run, 0}, width, danger_zone(urgency));
  canvas.line({}, {run * urgency, 0}, width - 6, warning.faded(0.28f));
  for (int mark = 0; mark < static_cast<int>(run / 40); ++mark) {
    draw_chevron(canvas, (mark + repeat(clock * 4, 1)) * 40, 11, palette::paper.faded(0.25f + 0.5f * urgency));
  }
}

void draw_boss_marks(Canvas& canvas, const World& world, const Puppet& puppet, const Boss& boss) {
  const BossTuning& tuning = world.resource<BossTuning>();
  const int wind_up_length = wind_up_steps(world.get<Health>(puppet.actor), tuning);
  const bool attacking = boss.act == BossAct::attacking;
  const float steps = boss.steps + world.time().alpha + (attacking ? wind_up_length : 0);
  const float urgency = clamp01(steps / wind_up_length);

  if (boss.attack == BossAttack::charge) {
    draw_charge_lane(canvas, puppet.at, boss, world.get<Body>(puppet.actor).width, urgency, puppet.clock);
  } else if (boss.attack == BossAttack::leap) {
    const float falling = clamp01(steps / (wind_up_length + tuning.leap_flight));
    canvas.circle(boss.target, tuning.leap_radius, danger_zone(falling));
    canvas.circle(boss.target, tuning.leap_radius * falling, warning.faded(0.3f));
  } else if (!attacking) {
    for (int ember = 0; ember < tuning.embers_per_wave; ++ember) {
      const auto aimed =
          canvas.scope({.at = puppet.at, .angle = angle_of(boss.heading) + ember * tau / tuning.embers_per_wave});
      const float reach = 60 + 60 * eased(Ease::cubic_out, urgency);
      canvas.line({30, 0}, {reach, 0}, 2 * tuning.ember_radius, fading(warning.faded(0.3f + 0.4f * urgency), {-1, 0}));
      draw_chevron(canvas, reach + 12, 7, lerp(warning, palette::paper, urgency));
    }
  }
}

}  // namespace

void draw_telegraphs(Canvas& canvas, const World& world, const View& view) {
  canvas.set_order({.layer = layer::marks});
  view.each([&](const Puppet& puppet) {
    const Enemy* enemy = world.find<Enemy>(puppet.actor);
    if (enemy == nullptr) return;
    const Breed& breed = world.resource<EnemyTuning>().of(enemy->kind);
    const Vec2 feet = puppet.at + Vec2(0, feet_of(enemy->kind) - 2);
    if (enemy->waking > 0) {
      const float progress = (breed.waking - enemy->waking + world.time().alpha) / breed.waking;
      draw_summoning(canvas, feet, breed.width * 0.85f, progress, puppet.clock);
    }
    if (const float urgency = wind_up(world, puppet.actor); urgency > 0) {
      const auto flat = canvas.scope({.at = feet, .stretch = {1, 0.55f}, .opacity = urgency * 4});
      canvas.circle({}, breed.width * lerp(1.15f, 0.8f, urgency), danger_zone(urgency));
    }
    const Boss* boss = world.find<Boss>(puppet.actor);
    if (boss && (boss->act == BossAct::winding_up || boss->act == BossAct::attacking)) {
      draw_boss_marks(canvas, world, puppet, *boss);
    }
  });
}

}  // namespace dungeon
