#include "rules/weapons/weapons.hpp"

#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"

namespace dungeon {
namespace {

void fire_pistol(World& world, int seat, Vec2 origin, Side aim, const Relics& relics) {
  const PistolTuning pistol = world.resource<PistolTuning>();
  const auto fire = [&](Vec2 heading) {
    world.spawn(Transform::at(origin), Interpolated{}, InRoom{},
                Shot{heading * pistol.shot_speed, pistol.shot_life, relics.has(Treasure::piercing), {}, seat});
  };
  fire(heading_of(aim));
  if (!relics.has(Treasure::fan)) return;
  const float spread = world.resource<TreasureTuning>().fan_radians;
  fire(rotated(heading_of(aim), -spread));
  fire(rotated(heading_of(aim), spread));
}

void swing_knife(World& world, int seat, Vec2 origin, Side aim, const Relics& relics) {
  world.spawn(InRoom{},
              Swing{knife_area(world, origin, aim, relics), origin, aim, world.resource<KnifeTuning>().life, seat});
}

/// Strikes what the shot touches, and says whether that stopped it.
bool shot_lands(World& world, Shot& shot, Vec2 at, const PistolTuning& pistol) {
  bool stopped = false;
  world.each<With<Enemy>, Without<Airborne>>([&](Entity enemy, const Transform& transform, const Body& body) {
    const bool touches = distance(transform.xy(), at) < pistol.shot_radius + body.width / 2;
    if (!touches || shot.pierced.contains(enemy)) return true;
    const bool wounded =
        strike(world, enemy, {pistol.damage, pistol.hit_timer, direction(shot.velocity), 0, shot.seat});
    stopped = !wounded || !shot.pierces || shot.pierced.full();
    if (!stopped) shot.pierced.push_back(enemy);
    return !stopped;
  });
  return stopped;
}

}  // namespace

int cooldown_of(const World& world, Weapon weapon, const Relics& relics) {
  if (weapon == Weapon::knife) return world.resource<KnifeTuning>().cooldown;
  return relics.has(Treasure::trigger) ? world.resource<TreasureTuning>().trigger_cooldown
                                       : world.resource<PistolTuning>().cooldown;
}

Rect knife_area(const World& world, Vec2 origin, Side aim, const Relics& relics) {
  const KnifeTuning& knife = world.resource<KnifeTuning>();
  const float size = relics.has(Treasure::blade) ? world.resource<TreasureTuning>().blade_size : knife.size;
  return Rect::around(origin + heading_of(aim) * (knife.gap + size / 2), Vec2(size));
}

void attack(World& world) {
  world.each([&](Entity hero, Arms& arms, const Intent& intent, const Transform& transform, const Relics& relics) {
    count_down(arms.cooldown);
    for (int swap = 0; swap < intent.swaps; ++swap) {
      arms.weapon = arms.weapon == Weapon::pistol ? Weapon::knife : Weapon::pistol;
      world.emit(WeaponSwapped{hero, arms.weapon});
    }
    if (!intent.attacks || arms.cooldown > 0) return;
    arms.cooldown = cooldown_of(world, arms.weapon, relics);
    const int seat = world.get<const Hero>(hero).seat;
    if (arms.weapon == Weapon::pistol) {
      fire_pistol(world, seat, transform.xy(), intent.aim, relics);
    } else {
      swing_knife(world, seat, transform.xy(), intent.aim, relics);
    }
    world.emit(Attacked{hero, arms.weapon, intent.aim});
  });
}

void cut(World& world, const KnifeTuning& knife) {
  world.each([&](Entity entity, Swing& swing) {
    world.each<Without<Airborne>>([&](Entity target, const Enemy& enemy, const Transform& transform, const Body& body) {
      if (enemy.hit_timer > 0 || !swing.area.overlaps(Rect::around(transform.xy(), Vec2(body.width)))) return;
      strike(world, target,
             {knife.damage, knife.hit_timer, direction(transform.xy() - swing.origin), knife.knockback, swing.seat});
    });
    if (--swing.life == 0) world.despawn(entity);
  });
}

void fly_shots(World& world, const PistolTuning& pistol, const Floor& floor) {
  world.each([&](Entity entity, Shot& shot, Transform& transform) {
    transform.move(shot.velocity);
    if (in_wall(floor.here(), transform.xy())) {
      world.emit(ShotHitWall{transform.xy()});
      world.despawn(entity);
    } else if (shot_lands(world, shot, transform.xy(), pistol) || --shot.life == 0) {
      world.despawn(entity);
    }
  });
}

}  // namespace dungeon
