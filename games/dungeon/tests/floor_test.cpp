#include <algorithm>
#include <set>

#include "play.hpp"

namespace dungeon::test {
namespace {

std::vector<Floor> many_floors() {
  std::vector<Floor> floors;
  for (int seed = 1; seed <= 2000; ++seed) {
    Random random(seed);
    floors.push_back(generate_floor({}, random));
  }
  return floors;
}

int door_count(const Room& room) { return 4 - std::ranges::count(room.neighbors, no_room); }
int kind_count(const Floor& floor, RoomKind kind) { return std::ranges::count(floor.rooms, kind, &Room::kind); }

TEST(Floor, HasEightToTwelveRoomsInSeparateCellsWithinThreeOfTheStart) {
  std::set<int> sizes;
  for (const Floor& floor : many_floors()) {
    sizes.insert(floor.rooms.size());
    for (const Room& room : floor.rooms) {
      ASSERT_LE(std::max(std::abs(room.cell.x), std::abs(room.cell.y)), 3);
      ASSERT_EQ(std::ranges::count(floor.rooms, room.cell, &Room::cell), 1);
    }
  }
  EXPECT_THAT(sizes, testing::ElementsAre(8, 9, 10, 11, 12));
}

TEST(Floor, IsATreeOfNeighboringCells) {
  for (const Floor& floor : many_floors()) {
    for (int index = 0; index < floor.rooms.size(); ++index) {
      const Room& room = floor.rooms[index];
      int doors_to_older_rooms = 0;
      for (const Side side : sides) {
        if (!room.has_door(side)) continue;
        const Room& beyond = floor.rooms[room.beyond(side)];
        ASSERT_EQ(beyond.cell, room.cell + IVec2(heading_of(side)));
        ASSERT_EQ(beyond.beyond(opposite(side)), index);
        doors_to_older_rooms += room.beyond(side) < index ? 1 : 0;
      }
      ASSERT_EQ(doors_to_older_rooms, index == 0 ? 0 : 1);
    }
    ASSERT_EQ(door_count(floor.rooms[0]), 4) << "A room that grows fills every free side";
  }
}

TEST(Floor, HasOneBossAtADeadEndAndSomeTreasure) {
  for (const Floor& floor : many_floors()) {
    ASSERT_EQ(kind_count(floor, RoomKind::start), 1);
    ASSERT_EQ(kind_count(floor, RoomKind::boss), 1);
    ASSERT_GE(kind_count(floor, RoomKind::treasure), 1);
    ASSERT_EQ(door_count(*std::ranges::find(floor.rooms, RoomKind::boss, &Room::kind)), 1);
  }
}

TEST(Floor, SpecialRoomsComeAtTheirChancesAndNoSooner) {
  const std::vector<Floor> floors = many_floors();
  const auto share = [&](int index, RoomKind kind) {
    const auto matches = [&](const Floor& floor) { return floor.rooms[index].kind == kind; };
    return static_cast<double>(std::ranges::count_if(floors, matches)) / floors.size();
  };
  EXPECT_EQ(share(1, RoomKind::normal), 1);
  EXPECT_EQ(share(2, RoomKind::boss), 0);
  EXPECT_NEAR(share(2, RoomKind::treasure), 0.12, 0.02);
  EXPECT_NEAR(share(3, RoomKind::boss), 0.2, 0.025);
}

}  // namespace
}  // namespace dungeon::test
