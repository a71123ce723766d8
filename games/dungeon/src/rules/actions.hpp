#pragma once

#include <reprise/input.hpp>

#include "rules/basics.hpp"

namespace dungeon {

inline Actions actions() {
  return {.map = {
              Action::axis2d("move", {.keys = "wasd", .pad = "left dpad"}),
              Action::button("attack_up", {.keys = "Up", .pad = "right_up Y"}),
              Action::button("attack_down", {.keys = "Down", .pad = "right_down A"}),
              Action::button("attack_left", {.keys = "Left", .pad = "right_left X"}),
              Action::button("attack_right", {.keys = "Right", .pad = "right_right B"}),
              Action::button("attack", {.keys = "Space", .pad = "RT"}),
              Action::button("swap", {.keys = "Tab Q", .pad = "RB LB"}),
              Action::button("start", {.keys = "Enter Space", .pad = "A START"}),
              // No attack key restarts, or the last blow of a fight would skip its ending.
              Action::button("restart", {.keys = "R Enter", .pad = "START"}),
              Action::button("pause", {.keys = "Escape P", .pad = "START"}),
          }};
}

inline bool anyone_pressed(const Input& input, Name button) {
  for (int seat = 0; seat < input.seats(); ++seat) {
    if (input.pressed(button, seat)) return true;
  }
  return false;
}

/// The action that attacks toward a side.
constexpr Name attack_action(Side side) {
  constexpr std::array<Name, 4> names{"attack_up", "attack_down", "attack_left", "attack_right"};
  return names[static_cast<int>(side)];
}

}  // namespace dungeon
