#include "rules/floor/floor.hpp"

#include <algorithm>

namespace dungeon {
namespace {

bool has_kind(const Floor& floor, RoomKind kind) { return std::ranges::count(floor.rooms, kind, &Room::kind) > 0; }

bool is_free(const Floor& floor, IVec2 cell, int reach) {
  const bool on_map = std::abs(cell.x) <= reach && std::abs(cell.y) <= reach;
  return on_map && std::ranges::count(floor.rooms, cell, &Room::cell) == 0;
}

RoomKind choose_room_kind(const Floor& floor, bool last, const FloorTuning& tuning, Random& random) {
  const int made = floor.rooms.size();
  if (!has_kind(floor, RoomKind::boss)) {
    if (last || (made >= tuning.rooms_before_boss && random.chance(tuning.boss_chance))) return RoomKind::boss;
  }
  if (made >= tuning.rooms_before_treasure && random.chance(tuning.treasure_chance)) return RoomKind::treasure;
  return RoomKind::normal;
}

void join_rooms(Floor& floor, int from, Side side, int to) {
  floor.rooms[from].neighbors[static_cast<int>(side)] = to;
  floor.rooms[to].neighbors[static_cast<int>(opposite(side))] = from;
}

/// The newest rooms lie farthest out, so the treasure has to be fought for.
void ensure_treasure(Floor& floor) {
  if (has_kind(floor, RoomKind::treasure)) return;
  const int last = floor.rooms.size() - 1;
  floor.rooms[floor.rooms[last].kind == RoomKind::boss ? last - 1 : last].kind = RoomKind::treasure;
}

}  // namespace

Floor generate_floor(const FloorTuning& tuning, Random& random) {
  const int wanted = random.whole(tuning.fewest_rooms, tuning.most_rooms);
  Floor floor{.rooms = {{.kind = RoomKind::start}}};
  List<int, 16> frontier{0};
  while (floor.rooms.size() < wanted) {
    const int picked = random.below(frontier.size());
    const int from = frontier[picked];
    frontier.erase(picked);

    std::array order = sides;
    random.shuffle(order);
    for (const Side side : order) {
      const int added = floor.rooms.size();
      const IVec2 cell = floor.rooms[from].cell + IVec2(heading_of(side));
      if (added == wanted || !is_free(floor, cell, tuning.reach)) continue;
      const RoomKind kind = choose_room_kind(floor, added + 1 == wanted, tuning, random);
      floor.rooms.push_back({.cell = cell, .kind = kind});
      join_rooms(floor, from, side, added);
      // Beating the boss ends the run, so nobody would see a room behind him.
      if (kind != RoomKind::boss) frontier.push_back(added);
    }
  }
  ensure_treasure(floor);
  return floor;
}

}  // namespace dungeon
