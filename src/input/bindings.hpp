#pragma once

// A Binding's text, read into the numbers of the keys, buttons and axes that it names.

#include <bitset>

#include <reprise/input/actions.hpp>
#include <reprise/input/device_events.hpp>

namespace reprise::detail {

// Everything that is either up or down has a place in one set: keys, the mouse's buttons and wheel, the pad's buttons,
// then its sticks' directions (negative, then positive, for each of the four axes).
inline constexpr std::size_t mouse_switches = 256;
inline constexpr std::size_t wheel_switches = mouse_switches + 5;
inline constexpr std::size_t pad_switches = wheel_switches + 2;
inline constexpr std::size_t stick_switches = pad_switches + 16;
using Switches = std::bitset<stick_switches + 8>;

/// For one channel.
struct BoundSwitches {
  Switches positive;
  Switches negative;
};

enum class Analog : u8 { left_x, left_y, right_x, right_y, triggers };

struct BoundAction {
  /// A 2D axis uses both, with y up; the rest use the first.
  std::array<BoundSwitches, 2> channels;
  /// A 2D axis lists each stick by its x.
  std::vector<Analog> analogs;
};

BoundAction bind_action(const Action& action);

}  // namespace reprise::detail
