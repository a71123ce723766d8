#include "look/cast/cast.hpp"

#include <reprise/render2d/offsets.hpp>

#include "look/cast/figures.hpp"
#include "look/staging.hpp"
#include "rules/boss/boss.hpp"

namespace dungeon {
namespace {

/// In steps.
constexpr int hero_blink_period = 6;
/// From where a hero left one room to the doorstep of the next, as they are drawn side by side.
constexpr float passage_length = 148;

void draw_ground_shadow(Canvas& canvas, float feet, float radius) {
  const auto under = canvas.scope();
  canvas.set_order({.layer = layer::marks});
  draw_shadow(canvas, {0, feet}, radius);
}

float flash_on(const World& world, Entity actor) { return drawn_flash(world, actor).a / 255.f; }

Vec2 squash_on(const World& world, Entity actor) {
  const Placement pose = drawn_pose(world, actor);
  return pose.stretch * pose.scale;
}

void stage_hero(Canvas& canvas, const World& world, Puppet puppet, const Staging& staging) {
  const Hero& hero = world.get<Hero>(puppet.actor);
  const bool fallen = world.has<Fallen>(puppet.actor);
  const bool cheering = world.resource<Run>().phase == Phase::won && staging.since_phase > 0.8f;
  const bool spared = !fallen && puppet.since_hurt < 1 && hero.invulnerable > 0;
  // With reduced motion, a steady pallor stands in for the blinking.
  const float pallor = staging.calm ? 0.35f : (hero.invulnerable / hero_blink_period % 2 == 1 ? 0.6f : 0);
  const HeroPose pose{
      .seat = hero.seat,
      .weapon = world.get<Arms>(puppet.actor).weapon,
      .long_blade = world.get<Relics>(puppet.actor).has(Treasure::blade),
      .mood = fallen ? Mood::fallen : (cheering ? Mood::cheering : Mood::ready),
      .flash = std::max(flash_on(world, puppet.actor), spared ? pallor : 0),
  };
  if (pose.mood != Mood::ready) {
    puppet.aim = Side::down;
    puppet.gaze = {0, 1};
  }

  const Vec2 arriving = heading_of(staging.entry.heading) * passage_length * staging.slide_left();
  const auto placed = canvas.scope({.at = puppet.at - arriving});
  draw_ground_shadow(canvas, hero_feet, 14);
  const float toppled = fallen ? (staging.calm ? 1 : eased(Ease::cubic_out, puppet.since_hurt * 1.8f)) : 0;
  const float hop = cheering ? 12 * std::abs(sin(staging.clock * 6)) : 30 * hump(toppled);
  const auto posed = canvas.scope({.at = Vec2(6, 6) * toppled - Vec2(0, hop), .angle = toppled * -2.5f * pi});
  const auto struck = canvas.scope(standing(hero_feet, squash_on(world, puppet.actor)));
  draw_hero(canvas, puppet, pose);
}

/// Returns how high he is off the ground.
float pose_boss(const World& world, Entity entity, MonsterPose& pose) {
  const Boss& boss = world.get<Boss>(entity);
  const BossTuning& tuning = world.resource<BossTuning>();
  const Health& health = world.get<Health>(entity);
  const float steps = boss.steps + world.time().alpha;
  pose.enraged = is_enraged(health, tuning);
  switch (boss.act) {
    case BossAct::waking:
      pose.wind_up = hump((steps - 50) / 55);
      break;
    case BossAct::winding_up:
      pose.wind_up = steps / wind_up_steps(health, tuning);
      pose.lunge = 0;
      break;
    case BossAct::attacking:
      pose.wind_up = boss.attack == BossAttack::charge ? 0 : 1;
      if (boss.attack == BossAttack::leap) return 84 * hump(steps / tuning.leap_flight);
      pose.lunge = boss.attack == BossAttack::charge ? 1 : afterglow(repeat(steps, tuning.burst_interval), 16);
      break;
    case BossAct::open:
      pose.dazed = steps < tuning.reel;
      pose.lunge = afterglow(steps, 12);
      break;
  }
  return 0;
}

/// Drawn behind him, so that his wind-up stays easy to read.
void draw_ward(Canvas& canvas, const Puppet& puppet) {
  const float struck = puppet.calm ? 0 : afterglow(puppet.since_glance, 0.2f);
  const Vec2 center{0, -17};
  const float radius = 58 + 1.5f * sin(puppet.clock * 6) + 3 * struck;
  canvas.circle(center, radius,
                {.fill = palette::sky.faded(0),
                 .gradient = Gradient::radial(palette::sky.faded(0.24f + 0.16f * struck)),
                 .stroke = palette::sky.faded(0.6f + 0.4f * struck),
                 .stroke_width = 2});
  for (int rune = 0; rune < 6; ++rune) {
    draw_sparkle(canvas, center + from_angle(puppet.clock * 1.4f + rune * tau / 6) * radius, 7, "#d4f6ff");
  }
}

void draw_dizzy_stars(Canvas& canvas, float clock) {
  for (int star = 0; star < 3; ++star) {
    draw_sparkle(canvas, Vec2(0, -64) + from_angle(clock * 5 + star * tau / 3) * Vec2(28, 8), 7, palette::gold);
  }
}

void stage_enemy(Canvas& canvas, const World& world, const Puppet& puppet) {
  const Enemy& enemy = world.get<Enemy>(puppet.actor);
  const EnemyTuning& tuning = world.resource<EnemyTuning>();
  const Breed& breed = tuning.of(enemy.kind);
  const bool warded = world.has<Warded>(puppet.actor);
  MonsterPose pose{.wind_up = wind_up(world, puppet.actor),
                   .lunge = afterglow(tuning.wait_after_touch - enemy.waiting + world.time().alpha, 18),
                   .flash = flash_on(world, puppet.actor)};
  const float height = world.has<Boss>(puppet.actor) ? pose_boss(world, puppet.actor, pose) : 0;

  // It comes up through the floor once the camera has arrived.
  const float risen = eased(Ease::back_out, (breed.waking - enemy.waking + world.time().alpha - 16) / 20);
  const float feet = feet_of(enemy.kind);
  const float tremble = puppet.calm ? 0 : pose.wind_up * pose.wind_up * 1.3f * sin(puppet.clock * 70);
  const auto placed = canvas.scope({.at = puppet.at});
  draw_ground_shadow(canvas, feet, breed.width * (enemy.kind == EnemyKind::boss ? 0.8f : 0.56f) * risen - height / 12);

  const auto lifted = canvas.scope({.at = {tremble, -height}});
  {
    const Vec2 stretch = squash_on(world, puppet.actor) * Vec2(std::min(risen + 0.4f, 1.f), risen);
    const auto body = canvas.scope(standing(feet, stretch));
    if (warded) draw_ward(canvas, puppet);
    draw_monster(canvas, enemy.kind, puppet, pose);
  }
  if (pose.dazed) draw_dizzy_stars(canvas, puppet.clock);

  const Health& health = world.get<Health>(puppet.actor);
  if (enemy.kind != EnemyKind::boss || health.points == health.most) return;
  const Rect bar = Rect::around({0, -86}, {44, 4});
  canvas.rounded_rect(bar.grown(1.5f), 2, palette::ink);
  canvas.rect(Rect::at(bar.min, bar.size() * Vec2(health.share(), 1)), palette::blood);
}

}  // namespace

void draw_cast(Canvas& canvas, const World& world, const View& view) {
  view.each([&](const Puppet& puppet) {
    const bool is_hero = world.has<Hero>(puppet.actor);
    // Heroes come out in front of whatever touches them, so that a crowd never hides one.
    canvas.set_order({.layer = layer::cast, .sort_y = puppet.at.y + (is_hero ? 24 : 0)});
    if (is_hero) {
      stage_hero(canvas, world, puppet, staging_of(view));
    } else {
      stage_enemy(canvas, world, puppet);
    }
  });
}

}  // namespace dungeon
