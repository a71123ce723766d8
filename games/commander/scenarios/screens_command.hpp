#pragma once

// A small command to select and order, by any device.

#include "look/overhead/overhead.hpp"
#include "screens.hpp"

namespace commander {

inline constexpr Vec2 swords_start{-7, -6}, spears_start{7, -6}, host_start{0, -24};

inline void stage_small_command(World& world) {
  spawn_commander(world, {}, 0, Mode::overhead);
  spawn_squad(world, {.kind = Kind::swordsman, .at = swords_start, .count = 6, .columns = 3});
  spawn_squad(world, {.kind = Kind::spearman, .at = spears_start, .count = 4, .columns = 2});
  spawn_squad(world, {.team = Team::theirs, .at = host_start, .yaw = pi, .count = 4, .columns = 2});
}

inline const Overhead& overhead_in(const Drive& drive) { return drive.game().service<Overhead>(); }
inline const Order& order_of_number(const Drive& drive, int number) {
  return drive.world().get<Squad>(overhead_in(drive).roster[number]).order;
}

inline Script expect_selection(Drive& drive, std::string_view words) {
  co_await a_moment(drive);
  expect_shown(drive, "selection", words);
}

inline Script expect_order(Drive& drive, int number, Order::Kind kind) {
  co_await drive.ticks(3);
  drive.expect("the kind of order", static_cast<int>(order_of_number(drive, number).kind))
      .equals(static_cast<int>(kind));
}

inline Vec2 pixel_of(const Drive& drive, Vec2 place) {
  const Vec3 point = field_of(drive.world()).above_ground(place);
  return drive.game().service<Renderer3D>().world_to_screen(drive.world(), point).value_or(Vec2(0));
}

}  // namespace commander
