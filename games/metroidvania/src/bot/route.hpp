#pragma once

// A run as the controls that play it, tick by tick.

#include <reprise/app/bot.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

/// What the hands do in one tick.
struct Grip {
  /// Each has a letter in a route's text.
  enum Button : u16 {
    jump = 1 << 0,
    dash = 1 << 1,
    melee = 1 << 2,
    ranged = 1 << 3,
    grapple = 1 << 4,
    guard = 1 << 5,
    power = 1 << 6,
    heal = 1 << 7,
    pause = 1 << 8,
    onward = 1 << 9,
    close = 1 << 10,
    buy = 1 << 11,
    equip = 1 << 12,
  };

  bool operator==(const Grip&) const = default;

  IVec2 way{};
  int buttons = 0;
  int choice = 0;
};

using Route = std::vector<Grip>;

void take(Controls& controls, const Grip& grip);

/// Words such as "12:6j": for 12 ticks, the way that is 6 on a number pad, with jump held. "/3" would add a choice.
std::string text_of(const Route& route);
Route route_from(std::string_view text);

/// Plays route.txt from the title. The rules draw no random numbers, so it wins on every seed. Started
/// anywhere else it stands still, which the explorer takes for a stall, and tries as a dead end.
Bot route_bot();
const Route& winning_route();

}  // namespace metroidvania
