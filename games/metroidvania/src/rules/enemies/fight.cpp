// The course of a boss fight: roar, attack, open, and at last fall apart.

#include "rules/enemies/fight.hpp"

#include "rules/combat/impact.hpp"
#include "rules/combat/shots.hpp"
#include "rules/events.hpp"
#include "rules/grapple/targets.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

constexpr int phase_count = 3, steps_between_bursts = 9;
constexpr float dropping_speed = 360;

Tactics tactics_of(EnemyKind kind) {
  if (kind == EnemyKind::warden) return warden_tactics();
  return kind == EnemyKind::dredger ? dredger_tactics() : herald_tactics();
}

/// An arena only roughly fills its room.
Rect measure_room(const Mind& mind) {
  const Rect rough = mind.has_arena() ? mind.enemy.arena : box_on(mind.feet, view_size - 6 * tile_size);
  const Vec2 from = mind.feet - Vec2(0, 7.5f * tile_size);
  const auto wall_towards = [&](float x, float margin) {
    const std::optional<Hit2D> wall = solid_between(mind.world, from, {x + margin, from.y});
    return wall ? wall->point.x : x;
  };
  return {{wall_towards(rough.min.x, -2 * tile_size), rough.min.y},
          {wall_towards(rough.max.x, 2 * tile_size), mind.feet.y}};
}

void perform(const Fight& fight, Feat feat) {
  fight.world.emit(Performed{feat, fight.entity, fight.feet + fight.body.parts[0].box.center()});
}

void clear_the_air(World& world) {
  world.each([&](Entity entity, const Shot& shot) {
    if (shot.team == Team::enemy) world.despawn(entity);
  });
  world.each<With<Peril>>([&](Entity peril) { world.despawn(peril); });
  world.each<With<Minion>>([&](Entity minion) {
    world.emit(Performed{Feat::burst, minion, middle_of(world, minion)});
    world.despawn(minion);
  });
}

void become(const Fight& fight, BossState state) {
  Boss& boss = fight.boss;
  const List<BossAttack, 8>& pattern = fight.manner.patterns[boss.phase - 1];
  boss.state = state;
  boss.steps = 0;
  boss.exposed = state == BossState::open;
  boss.attack = pattern[boss.turn % pattern.size()];
  if (state != BossState::attacking) fight.enemy.lane = {};
}

void open_up(const Fight& fight) {
  fight.boss.spent = 0;
  ++fight.boss.openings;
  become(fight, BossState::open);
  perform(fight, Feat::opened);
}

/// No blow carries over into the next phase.
void mind_health(const Fight& fight) {
  Boss& boss = fight.boss;
  const float least = fight.body.most_health * static_cast<float>(phase_count - boss.phase) / phase_count;
  if (fight.body.health > least || boss.state == BossState::dying) return;
  const bool dies = fight.body.health <= 0;
  clear_the_air(fight.world);
  freeze(fight.world, Stop::heavy);
  boss.turn = boss.spent = 0;
  if (!dies) {
    fight.body.health = least;
    ++boss.phase;
  }
  become(fight, dies ? BossState::dying : BossState::roaring);
}

/// Each axis by itself, so that it is level in good time.
Vec2 velocity_towards(const Fight& fight, Vec2 goal, float speed) {
  const Vec2 way = (goal - fight.feet) * 6.f;
  return {clamp(way.x, -speed, speed), clamp(way.y, -speed, speed)};
}

void roar(const Fight& fight) {
  const int length = steps_in(fight.common.roar_seconds);
  if (fight.boss.steps == length / 3) perform(fight, Feat::roared);
  fight.enemy.velocity = velocity_towards(fight, {fight.feet.x, fight.floor() - fight.manner.height}, 160);
  if (fight.boss.steps >= length) become(fight, BossState::stalking);
}

void stalk(const Fight& fight, const Tactics& tactics) {
  Enemy& enemy = fight.enemy;
  const Vec2 station = tactics.station(fight);
  enemy.velocity = velocity_towards(fight, station, fight.tuning.speed);
  fight.body.facing = side_of(fight.quarry.x - fight.feet.x, fight.body.facing);
  const int overdue = fight.boss.steps - steps_in(fight.manner.pauses[fight.boss.phase - 1]);
  const Vec2 gap = abs(station - fight.feet);
  if (overdue < 0 || gap.y > 3 || (gap.x > tile_size && overdue < steps_in(fight.manner.patience))) return;
  become(fight, BossState::attacking);
  enemy.velocity = {};
  enemy.aim = fight.quarry == fight.eye() ? Vec2(0, 1) : direction(fight.quarry - fight.eye());
  enemy.lane.chain(fight.world, fight.move.timeline);
  announce(fight.world, {Deed::began, fight.entity, fight.eye(), enemy.aim});
  tactics.warn(fight);
}

void press_attack(const Fight& fight, const Tactics& tactics) {
  Boss& boss = fight.boss;
  AbilityLane& lane = fight.enemy.lane;
  lane.advance();
  if (lane.entered(AbilityPhase::active)) {
    announce(fight.world, {Deed::struck, fight.entity, fight.eye(), fight.enemy.aim});
  }
  if (lane.active()) tactics.strike(fight);
  if (lane.busy()) return;
  ++boss.turn;
  const bool tired = ++boss.spent >= fight.manner.attacks_between;
  tired&& fight.enemy.kind != EnemyKind::warden ? open_up(fight) : become(fight, BossState::stalking);
}

void lie_open(const Fight& fight, const Tactics& tactics) {
  const float speed = fight.enemy.kind == EnemyKind::warden ? dropping_speed : 2 * fight.tuning.speed;
  fight.enemy.velocity = velocity_towards(fight, tactics.station(fight), speed);
  if (fight.boss.steps < steps_in(fight.manner.open_seconds)) return;
  become(fight, BossState::stalking);
  perform(fight, Feat::closed);
}

void fall_apart(const Fight& fight) {
  const int steps = fight.boss.steps, left = steps_in(fight.common.dying_seconds) - steps;
  if (left < steps_per_second) {
    const float speed = fight.common.top_fall_speed * (1.1f - left * step_seconds);
    fight.enemy.velocity.y = std::min(speed, (fight.floor() - fight.feet.y) / step_seconds);
  }
  if (left == 0) perform(fight, Feat::toppled);
  if (steps % steps_between_bursts != 1) return;
  const int number = steps / steps_between_bursts;
  const Rect part = placed(fight.body.parts[number % fight.body.parts.size()].box, fight.feet, fight.body.facing);
  const Vec2 at = part.center() + from_angle(2.4f * number) * part.size() * 0.4f;
  fight.world.emit(Performed{Feat::burst, fight.entity, at});
}

}  // namespace

void run_boss(const Mind& mind, Boss& boss) {
  World& world = mind.world;
  if (!hero_of(world) || (mind.enemy.temper != Temper::fights && mind.body.health > 0)) return;
  if (boss.room.size().x == 0) boss.room = measure_room(mind);
  const EnemyKind kind = mind.enemy.kind;
  const Fight fight{mind, boss, boss_tuning(world, kind), tuning_of(world, boss.attack), hero_middle(world)};
  const Tactics tactics = tactics_of(kind);
  mind_health(fight);
  const bool shielded = boss.state == BossState::stalking || boss.state == BossState::attacking;
  if (kind == EnemyKind::warden && is_breached(fight) && shielded) {
    if (boss.state == BossState::attacking) ++boss.turn;
    freeze(world, Stop::heavy);
    open_up(fight);
  }
  ++boss.steps;
  mind.enemy.velocity = {};
  if (boss.state == BossState::roaring) {
    roar(fight);
  } else if (boss.state == BossState::stalking) {
    stalk(fight, tactics);
  } else if (boss.state == BossState::attacking) {
    press_attack(fight, tactics);
  } else {
    boss.exposed ? lie_open(fight, tactics) : fall_apart(fight);
  }
  world.get<GrappleTarget>(mind.entity).enabled =
      kind == EnemyKind::warden && boss.spent >= fight.manner.attacks_between;
  if (mind.enemy.velocity != Vec2(0)) {
    command_motion(world, mind.entity, "brain", MotionCommand::glide(mind.enemy.velocity));
  }
}

}  // namespace metroidvania
