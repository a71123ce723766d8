#pragma once

#include <reprise/input.hpp>

#include "rules/basics.hpp"

namespace dungeon {

inline constexpr int seat_count = 2;

inline Actions actions() {
  const Binding in_menus{.in_controls_list = false, .remappable = false};
  return {.map =
              {
                  Action::axis2d("move", {.keys = "wasd", .pad = "left dpad", .touch = OnTouch::analog_stick}),
                  Action::button("attack_up", {.keys = "Up", .pad = "right_up Y"}),
                  Action::button("attack_down", {.keys = "Down", .pad = "right_down A"}),
                  Action::button("attack_left", {.keys = "Left", .pad = "right_left X"}),
                  Action::button("attack_right", {.keys = "Right", .pad = "right_right B"}),
                  Action::axis2d("aim", {.touch = OnTouch::second_stick, .label = "Attack", .remappable = false}),
                  Action::button("attack", {.keys = "Space", .pad = "RT", .label = "Attack ahead"}),
                  Action::button("swap", {.keys = "Tab Q", .pad = "RB LB", .touch = OnTouch::button, .label = "Swap"}),
                  Action::button("pause", {.keys = "Escape P", .pad = "START", .touch = OnTouch::corner_button}),
                  Action::button("join", {.keys = "J", .pad = "BACK", .label = "Join or leave"}),
                  // The menus' buttons tap these, so that the bot and the explorer can do the same.
                  Action::button("start", in_menus),
                  Action::button("restart", in_menus),
                  Action::button("to_title", in_menus),
              },
          .seats = seat_count,
          .join_button = "join"};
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
