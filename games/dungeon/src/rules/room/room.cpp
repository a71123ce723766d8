#include "rules/room/room.hpp"

#include <optional>

#include "rules/enemies/enemies.hpp"
#include "rules/enemies/spawns.hpp"
#include "rules/party/party.hpp"

namespace dungeon {

void go_through(World& world, Side side) {
  const RoomTuning tuning = world.resource<RoomTuning>();
  Floor& floor = world.resource<Floor>();
  const int from = floor.current;
  floor.current = floor.here().beyond(side);
  Room& room = floor.here();
  room.visited = true;

  world.each<InRoom>([&](Entity left_behind) { world.despawn(left_behind); });
  const Vec2 aside = abs(perpendicular(heading_of(side))) * (is_party(world) ? party_spread : 0);
  world.each([&](Entity entity, Hero& hero) {
    teleport(world, entity, doorstep(opposite(side)) + (hero.seat == partner_seat ? aside : -aside));
    hero.invulnerable = std::max(hero.invulnerable, tuning.entry_invulnerability);
  });
  world.resource<DoorLock>().steps = tuning.door_lock;
  world.emit(RoomEntered{from, floor.current, side});

  if (room.cleared) return;
  populate(world, room.kind, opposite(side));
  room.cleared = world.query<const Enemy>().empty();
  if (!room.cleared) world.emit(DoorsShut{});
}

void clear_room(World& world, Floor& floor) {
  if (floor.here().cleared || !world.query<const Enemy>().empty()) return;
  floor.here().cleared = true;
  world.emit(DoorsOpened{});
}

void use_doors(World& world, const Floor& floor, DoorLock& lock) {
  count_down(lock.steps);
  if (lock.steps > 0) return;

  std::optional<Side> taken;
  world.each([&](const Intent& intent, const Transform& transform) {
    for (const Side side : sides) {
      // Only walking counts: a hero who stands in a doorway may shoot through it.
      const bool pushes = dot(intent.move, heading_of(side)) > 0;
      if (pushes && is_open(floor.here(), side) && doorway(side).contains(transform.xy())) taken = side;
    }
  });
  if (taken) go_through(world, *taken);
}

}  // namespace dungeon
