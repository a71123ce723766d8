#include "bot/tactics.hpp"

#include <limits>

#include "bot/route.hpp"
#include "bot/tuning.hpp"
#include "rules/boss/boss.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"

namespace dungeon {
namespace {

constexpr float endless = std::numeric_limits<float>::max();

Entity nearest_enemy(const World& world, Vec2 to) {
  Entity nearest;
  float least = endless;
  world.each<With<Enemy>>([&](Entity enemy, const Transform& transform) {
    const float away = distance(transform.xy(), to);
    if (away >= least) return;
    nearest = enemy;
    least = away;
  });
  return nearest;
}

float distance_to_lane(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 heading = direction(to - from);
  return distance(point, from + heading * clamp(dot(point - from, heading), 0, distance(from, to)));
}

/// How deep in harm's way a hero of this radius would be, at that place, that many steps from now.
float danger_at(const World& world, Vec2 at, float radius, int ahead) {
  float danger = 0;
  const auto mind = [&](float gap) { danger += std::max(bot_tuning::clearance + radius - gap, 0.f); };
  const BossTuning& boss_tuning = world.resource<BossTuning>();

  world.each([&](const Enemy& enemy, const Transform& transform, const Body& body) {
    const float speed = world.resource<EnemyTuning>().of(enemy.kind).speed;
    mind(distance(at, transform.xy()) - body.width / 2 - speed * std::max(ahead - enemy.waking - enemy.waiting, 0));
  });
  world.each([&](const Ember& ember, const Transform& transform) {
    mind(distance(at, transform.xy() + ember.velocity * static_cast<float>(ahead)) - boss_tuning.ember_radius);
  });
  // These are the marks that his wind-ups put on the floor.
  world.each([&](const Boss& boss, const Transform& transform, const Body& body) {
    if (boss.act != BossAct::winding_up && boss.act != BossAct::attacking) return;
    if (boss.attack == BossAttack::charge) mind(distance_to_lane(at, transform.xy(), boss.target) - body.width / 2);
    if (boss.attack == BossAttack::leap) mind(distance(at, boss.target) - boss_tuning.leap_radius);
  });
  return danger;
}

/// How poor a place is to attack from.
float awkwardness(Vec2 at, Vec2 target, float range) {
  const Vec2 gap = abs(target - at);
  const float off_line = std::min(gap.x, gap.y);
  const float off_range = std::abs(std::max(gap.x, gap.y) - range);
  const Rect roomy = room_inside.grown(-bot_tuning::wall_margin);
  return off_line + off_range * 0.3f + distance(at, glm::clamp(at, roomy.min, roomy.max)) * 0.8f;
}

float cost_of_move(const World& world, Entity hero, Vec2 keys, Vec2 target, float range) {
  const Room& room = world.resource<Floor>().here();
  const float width = world.get<Body>(hero).width;
  const Vec2 velocity = direction(keys) * walking_speed(world, world.get<Relics>(hero));
  const auto place_after = [&](int steps) {
    return slide(room, place_of(world, hero), width, velocity * static_cast<float>(steps));
  };
  float cost = awkwardness(place_after(bot_tuning::reaction), target, range);
  for (int ahead = bot_tuning::foresight_stride; ahead <= bot_tuning::foresight;
       ahead += bot_tuning::foresight_stride) {
    cost += danger_at(world, place_after(ahead), width / 2, ahead) * bot_tuning::danger_weight / ahead;
  }
  return cost;
}

}  // namespace

Vec2 maneuver(const World& world, Entity hero, float range, Random& random) {
  const Vec2 target = place_of(world, nearest_enemy(world, place_of(world, hero)));
  Vec2 best{};
  float least = endless;
  for (const float y : {0.f, -1.f, 1.f}) {
    for (const float x : {0.f, -1.f, 1.f}) {
      // A little chance settles ties, which could otherwise hold it in one spot.
      const float cost = cost_of_move(world, hero, {x, y}, target, range) + random.next();
      if (cost >= least) continue;
      best = {x, y};
      least = cost;
    }
  }
  return best;
}

Vec2 rush(const World& world, Entity hero) {
  const Vec2 at = place_of(world, hero);
  return keys_toward(at, place_of(world, nearest_enemy(world, at)));
}

std::optional<Side> choose_aim(const World& world, Entity hero, Weapon weapon) {
  const Vec2 at = place_of(world, hero);
  std::optional<Side> best;
  float least = endless;
  world.each<With<Enemy>, Without<Airborne>>([&](const Transform& transform, const Body& body) {
    const Vec2 gap = transform.xy() - at;
    const Side side = side_toward(gap);
    const bool lands = weapon == Weapon::knife
                           ? knife_area(world, at, side, world.get<Relics>(hero))
                                 .overlaps(Rect::around(transform.xy(), Vec2(body.width)))
                           : std::abs(cross(gap, heading_of(side))) < body.width / 2 + bot_tuning::aim_slack;
    if (!lands || length(gap) >= least) return;
    best = side;
    least = length(gap);
  });
  return best;
}

}  // namespace dungeon
