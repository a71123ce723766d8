#include "bot/route.hpp"

#include "rules/room/walls.hpp"
#include "rules/treasure/treasure.hpp"

namespace dungeon {
namespace {

/// More than half the ground covered between two decisions, or the bot would swing from side to side.
constexpr float near_enough = 14;
/// A boss's door shows what is behind it, so it can be left for last.
constexpr int boss_detour = 100;
constexpr int unreachable = 1000;

/// How many doors it takes to reach somewhere new by this one.
int doors_to_new_room(const Floor& floor, const Room& from, Side side) {
  if (!from.has_door(side)) return unreachable;
  const Room& next = floor.rooms[from.beyond(side)];
  if (!next.visited) return next.kind == RoomKind::boss ? boss_detour : 1;
  int fewest = unreachable;
  for (const Side onward : sides) {
    if (onward != opposite(side)) fewest = std::min(fewest, 1 + doors_to_new_room(floor, next, onward));
  }
  return fewest;
}

}  // namespace

Vec2 keys_toward(Vec2 from, Vec2 to) {
  const Vec2 gap = to - from;
  const auto key = [](float along) { return std::abs(along) < near_enough ? 0 : glm::sign(along); };
  return {key(gap.x), key(gap.y)};
}

Vec2 explore(const Floor& floor, Vec2 at) {
  if (has_chest(floor.here())) return keys_toward(at, room_inside.center());
  Side best = Side::up;
  for (const Side side : sides) {
    if (doors_to_new_room(floor, floor.here(), side) < doors_to_new_room(floor, floor.here(), best)) best = side;
  }
  return keys_toward(at, doorway(best).center() + heading_of(best) * tile_size);
}

}  // namespace dungeon
