#include "look/cast/effects.hpp"

#include "look/cast/figures.hpp"

namespace dungeon {

struct Effect {
  Vec2 at{};
  float lasts = 0;
  float age = 0;

  [[nodiscard]] float progress() const { return age / lasts; }
};

struct Impact {
  float radius = 0;
  Color color;
};
struct Shockwave {
  float radius = 0;
};
struct Dying {
  EnemyKind kind = EnemyKind::normal;
  Vec2 heading{};
};

namespace {

void draw_impact(Canvas& canvas, const Effect& effect, const Impact& impact) {
  const float grown = ease_out(effect.progress());
  const float left = 1 - effect.progress();
  const auto placed = canvas.scope({.at = effect.at, .angle = effect.at.x + effect.at.y});
  draw_glow(canvas, {}, impact.radius * 1.5f, impact.color.faded(0.5f * left));
  draw_sparkle(canvas, {}, impact.radius * left * left, palette::white);
  for (int streak = 0; streak < 6; ++streak) {
    const Vec2 out = from_angle(streak * tau / 6) * impact.radius * (streak % 2 == 0 ? 1.2f : 0.9f);
    canvas.line(out * lerp(0.3f, 1, effect.progress()), out * lerp(0.6f, 1, grown), 3.5f * left, impact.color);
  }
}

void draw_smoke(Canvas& canvas, Vec2 at, float radius, float progress, Color color) {
  if (progress <= 0 || progress >= 1) return;
  for (const float light : {-0.3f, 0.f}) {
    for (int puff = 0; puff < 8; ++puff) {
      const float reach = radius * (puff % 2 == 0 ? 1 : 0.7f) * lerp(0.3f, 1, ease_out(progress));
      const Vec2 place = at + from_angle(puff * tau / 8 + at.x) * reach - Vec2(0, 12 * progress + (light == 0 ? 2 : 0));
      canvas.circle(place, radius * (light == 0 ? 0.36f : 0.43f) * (1 - progress * progress), shade(color, light));
    }
  }
}

void draw_shockwave(Canvas& canvas, const Effect& effect, const Shockwave& wave) {
  const float left = 1 - effect.progress();
  canvas.ring(effect.at, wave.radius * lerp(0.4f, 1.1f, ease_out(effect.progress())), 12 * left,
              {.fill = palette::flame.faded(left * 1.5f), .softness = 1.5f, .blend = Blend::add});
}

/// It is knocked back white, bursts into smoke, and leaves a stain.
void draw_minion_death(Canvas& canvas, const Effect& effect, const Dying& dying) {
  constexpr float burst = 0.14f;
  const Vec2 at = effect.at + dying.heading * 14.f * ease_out(effect.age / burst);
  canvas.set_order({.layer = layer::marks});
  const Color stain = palette::ink.faded(0.3f * clamp01(effect.age * 4) * clamp01((1 - effect.progress()) * 3));
  for (const Vec3 blot : {Vec3(0, 12, 14), Vec3(-19, 16, 4), Vec3(20, 8, 3)}) {
    canvas.ellipse(at + Vec2(blot), Vec2(1, 0.5f) * blot.z, stain);
  }

  canvas.set_order({.layer = layer::cast, .sort_y = at.y});
  draw_smoke(canvas, at, 27, (effect.age - burst * 0.7f) / 0.42f,
             dying.kind == EnemyKind::fast ? Color("#ffc2d1") : Color("#ffe0b8"));
  if (effect.age >= burst) return;
  const auto swelling = canvas.scope({.at = at, .stretch = squashed(0.4f * effect.age / burst)});
  draw_monster(canvas, dying.kind, {.gaze = -dying.heading, .clock = 1}, {.wind_up = 0.6f, .flash = 0.85f});
}

/// He shakes, splits with light and blows apart, and his crown drops where he stood.
void draw_boss_death(Canvas& canvas, const Effect& effect) {
  const float dying = effect.age / boss_death_seconds;
  const float after = effect.age - boss_death_seconds;
  canvas.set_order({.layer = layer::cast, .sort_y = effect.at.y});
  const auto placed = canvas.scope({.at = effect.at});
  if (after < 0) {
    draw_rays(canvas, {0, -14}, 190 * dying, effect.age * 1.5f, palette::gold.faded(0.8f));
    const auto shaken = canvas.scope({.at = {4 * dying * sin(effect.age * 80), 0}, .scale = 1 + 0.2f * dying * dying});
    draw_king(canvas, {.clock = effect.age},
              {.wind_up = dying, .flash = dying * dying, .dazed = true, .enraged = true});
    return;
  }
  draw_shadow(canvas, {0, 15}, 15);
  {
    const float bounce = 70 * afterglow(after, 1) * afterglow(after, 1) * std::abs(cos(after * 6));
    const auto dropped = canvas.scope({.at = {0, 14 - bounce}, .angle = 0.2f + 5 * afterglow(after, 0.6f)});
    draw_crown(canvas);
  }
  if (after > 0.7f) return;
  draw_shockwave(canvas, {.lasts = 0.7f, .age = after}, {200});
  draw_smoke(canvas, {0, -12}, 70, after / 0.7f, "#ffd9a0");
}

}  // namespace

void age_effects(View& view, const Time& time, Reader<RoomEntered> entries, Reader<PhaseChanged> phases) {
  bool new_scene = !entries.empty();
  for (const PhaseChanged change : phases) new_scene |= change.phase == Phase::playing;
  view.each([&](Entity entity, Effect& effect) {
    effect.age += time.frame_dt;
    if (new_scene || effect.age >= effect.lasts) view.despawn(entity);
  });
}

void cue_effects(View& view, const BossTuning& boss, Reader<EnemyHurt> hits, Reader<BlowGlanced> glances,
                 Reader<EnemyDied> deaths, Reader<HeroHurt> wounds, Reader<ShotHitWall> misses,
                 Reader<BossStruck> blows) {
  for (const EnemyHurt hit : hits) {
    view.spawn(Effect{hit.at - hit.blow.heading * 14.f, 0.22f}, Impact{14.f + 3 * hit.blow.damage, palette::gold});
  }
  for (const BlowGlanced glance : glances) {
    view.spawn(Effect{glance.at - glance.heading * 44.f, 0.2f}, Impact{13, palette::sky});
  }
  for (const ShotHitWall miss : misses) view.spawn(Effect{miss.at, 0.2f}, Impact{12, palette::sky});
  for (const HeroHurt wound : wounds) view.spawn(Effect{wound.at, 0.3f}, Impact{34, palette::blood});
  for (const EnemyDied death : deaths) {
    view.spawn(Effect{death.at, death.kind == EnemyKind::boss ? long_ago : 5}, Dying{death.kind, death.heading});
  }
  for (const BossStruck blow : blows) {
    view.spawn(Effect{blow.at, 0.35f}, Shockwave{blow.attack == BossAttack::leap ? boss.leap_radius : 58});
  }
}

void draw_effects(Canvas& canvas, const View& view) {
  canvas.set_order({.layer = layer::marks});
  view.each([&](const Effect& effect, const Shockwave& wave) { draw_shockwave(canvas, effect, wave); });
  view.each([&](const Effect& effect, const Dying& dying) {
    dying.kind == EnemyKind::boss ? draw_boss_death(canvas, effect) : draw_minion_death(canvas, effect, dying);
  });
  canvas.set_order({.layer = layer::air});
  view.each([&](const Effect& effect, const Impact& impact) { draw_impact(canvas, effect, impact); });
}

}  // namespace dungeon
