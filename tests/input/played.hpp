#pragma once

#include <reprise/input.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

/// What a seat's steps have seen: counts so far, and the last step's values.
struct SeatSeen {
  int presses = 0;
  int pressed_steps = 0;
  int releases = 0;
  int cancels = 0;
  int held_steps = 0;
  bool held = false;
  int fires = 0;
  int zooms = 0;
  int clicks = 0;
  Vec2 move{0};
  float throttle = 0;
  float climb = 0;
  Pointer aim;
  int joins = 0;
  int leaves = 0;
  bool joined = false;
};
struct Seen {
  std::array<SeatSeen, 3> seats;
};

inline void watch(const Input& input, Seen& all) {
  for (int seat = 0; seat < input.seats(); ++seat) {
    SeatSeen& seen = all.seats[seat];
    seen.presses += input.presses("jump", seat);
    seen.pressed_steps += input.pressed("jump", seat);
    seen.releases += input.released("jump", seat);
    seen.cancels += input.cancelled("jump", seat);
    seen.held = input.held("jump", seat);
    seen.held_steps += seen.held;
    seen.fires += input.presses("fire", seat);
    seen.zooms += input.presses("zoom", seat);
    seen.clicks += input.presses("aim", seat);
    seen.move = input.axis("move", seat);
    seen.throttle = input.value("throttle", seat);
    seen.climb = input.value("climb", seat);
    seen.aim = input.pointer("aim", seat);
    seen.joins += input.just_joined(seat);
    seen.leaves += input.just_left(seat);
    seen.joined = input.joined(seat);
  }
}

/// A game with one action of each kind, and ways to work its devices.
struct Played {
  explicit Played(int seats = 1, Space space = Space::world2d)
      : Played(Actions{{Action::button("jump", {.keys = "Space shift", .pad = "A"}),
                        Action::button("fire", {.mouse = "right", .pad = "RT right_up"}),
                        Action::button("zoom", {.mouse = "wheel_up"}),
                        Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad"}),
                        Action::axis("throttle", {.keys = "Q E", .pad = "triggers", .dead_zone = 0}),
                        Action::axis("climb", {.pad = "right_y", .dead_zone = 0.5f}), Action::pointer("aim")},
                       seats},
               space) {}
  /// They must include actions of those names and kinds.
  explicit Played(const Actions& actions, Space space = Space::world2d) : game({.space = space}) {
    game.use(actions);
    game.system("watch", Stage::fixed, watch);
  }

  [[nodiscard]] Controls& controls() const { return game.service<Controls>(); }
  [[nodiscard]] Devices& devices() const { return game.service<Devices>(); }
  void send(const DeviceEvent& event) const { devices().handle(event); }
  void key(std::string_view name, bool down = true) const { send(KeyEvent{key_named(name), down}); }
  void tap(std::string_view name) const {
    key(name, true);
    key(name, false);
  }
  void tap(int pad, PadButton button) const {
    for (const bool down : {true, false}) send(PadButtonEvent{pad, button, down});
  }
  void push(int pad, PadAxis axis, float value) const { send(PadAxisEvent{pad, axis, value}); }

  [[nodiscard]] SeatSeen seen(int seat = 0) const { return game.world().resource<Seen>().seats[seat]; }
  SeatSeen after(int ticks) {
    game.step(ticks);
    return seen();
  }

  Game game;
};

/// Within what recording rounds away.
MATCHER_P2(points, x, y, "") {
  *result_listener << arg.x << ", " << arg.y;
  return nearly(arg, Vec2(x, y), 0.01f);
}

}  // namespace reprise::test
