#include "look/cast/effects.hpp"

#include "look/cast/figures.hpp"
#include "look/staging.hpp"

namespace dungeon {

struct Effect {
  Vec2 at{};
  float lasts = 0;
  float age = 0;

  [[nodiscard]] float progress() const { return age / lasts; }
};

struct Shockwave {
  float radius = 0;
};
struct Dying {
  EnemyKind kind = EnemyKind::normal;
  Vec2 heading{};
};

namespace {

void draw_shockwave(Canvas& canvas, const Effect& effect, const Shockwave& wave, bool calm) {
  const float left = 1 - effect.progress();
  canvas.ring(effect.at, wave.radius * (calm ? 1 : lerp(0.4f, 1.1f, eased(Ease::cubic_out, effect.progress()))),
              12 * left, {.fill = palette::flame.faded(left * 1.5f), .softness = 1.5f, .blend = Blend::add});
}

/// It is knocked back white, and leaves a stain.
void draw_minion_death(Canvas& canvas, const Effect& effect, const Dying& dying, bool calm) {
  constexpr float burst = 0.14f;
  const Vec2 at = effect.at + dying.heading * 14.f * eased(Ease::cubic_out, effect.age / burst);
  canvas.set_order({.layer = layer::marks});
  const Color stain = palette::ink.faded(0.3f * clamp01(effect.age * 4) * clamp01((1 - effect.progress()) * 3));
  for (const Vec3 blot : {Vec3(0, 12, 14), Vec3(-19, 16, 4), Vec3(20, 8, 3)}) {
    canvas.ellipse(at + Vec2(blot), Vec2(1, 0.5f) * blot.z, stain);
  }

  canvas.set_order({.layer = layer::cast, .sort_y = at.y});
  if (effect.age >= burst || calm) return;
  const auto swelling = canvas.scope({.at = at, .stretch = squashed(0.4f * effect.age / burst)});
  draw_monster(canvas, dying.kind, {.gaze = -dying.heading, .clock = 1}, {.wind_up = 0.6f, .flash = 0.85f});
}

/// He shakes, splits with light and blows apart, and his crown drops where he stood.
void draw_boss_death(Canvas& canvas, const Effect& effect, bool calm) {
  const float dying = effect.age / boss_death_seconds;
  const float after = effect.age - boss_death_seconds;
  canvas.set_order({.layer = layer::cast, .sort_y = effect.at.y});
  const auto placed = canvas.scope({.at = effect.at});
  if (after < 0 && calm) {
    const auto thinning = canvas.scope({.opacity = 3 * (1 - dying)});
    draw_king(canvas, {}, {.dazed = true, .enraged = true});
    return;
  }
  if (after < 0) {
    draw_rays(canvas, {0, -14}, 190 * dying, effect.age * 1.5f, palette::gold.faded(0.8f));
    const auto shaken = canvas.scope({.at = {4 * dying * sin(effect.age * 80), 0}, .scale = 1 + 0.2f * dying * dying});
    draw_king(canvas, {.clock = effect.age},
              {.wind_up = dying, .flash = dying * dying, .dazed = true, .enraged = true});
    return;
  }
  draw_shadow(canvas, {0, 15}, 15);
  const float falling = calm ? 0 : afterglow(after, 1);
  const auto dropped = canvas.scope({.at = {0, 14 - 70 * falling * falling * std::abs(cos(after * 6))},
                                     .angle = 0.2f + 5 * afterglow(1 - falling, 0.6f)});
  draw_crown(canvas);
}

}  // namespace

void age_effects(View& view, const Time& time, Reader<RoomEntered> entries, Reader<PhaseChanged> phases) {
  bool new_scene = !entries.empty();
  for (const PhaseChanged change : phases) new_scene |= change.phase == Phase::playing || change.phase == Phase::title;
  view.each([&](Entity entity, Effect& effect) {
    effect.age += time.frame_dt;
    if (new_scene || effect.age >= effect.lasts) view.despawn(entity);
  });
}

void cue_effects(View& view, const BossTuning& boss, Reader<EnemyDied> deaths, Reader<BossStruck> blows) {
  for (const EnemyDied death : deaths) {
    view.spawn(Effect{death.at, death.kind == EnemyKind::boss ? long_ago : 5}, Dying{death.kind, death.heading});
  }
  for (const BossStruck blow : blows) {
    view.spawn(Effect{blow.at, 0.35f}, Shockwave{blow.attack == BossAttack::leap ? boss.leap_radius : 58});
  }
}

void draw_effects(Canvas& canvas, const View& view) {
  const bool calm = staging_of(view).calm;
  canvas.set_order({.layer = layer::marks});
  view.each([&](const Effect& effect, const Shockwave& wave) { draw_shockwave(canvas, effect, wave, calm); });
  view.each([&](const Effect& effect, const Dying& dying) {
    dying.kind == EnemyKind::boss ? draw_boss_death(canvas, effect, calm)
                                  : draw_minion_death(canvas, effect, dying, calm);
  });
}

}  // namespace dungeon
