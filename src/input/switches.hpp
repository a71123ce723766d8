#pragma once

// The codes of physical inputs, and the reading of a Binding's text into them.

#include <bitset>

#include <reprise/input/bindings.hpp>

namespace reprise::detail {

// Everything that is either up or down has a place in one set: keys, the mouse's buttons and wheel, the pad's buttons,
// then its sticks' directions (negative, then positive, for each of the four axes).
inline constexpr std::size_t mouse_switches = 256;
inline constexpr std::size_t wheel_switches = mouse_switches + 5;
inline constexpr std::size_t pad_switches = wheel_switches + 2;
inline constexpr std::size_t trigger_switches = pad_switches + static_cast<std::size_t>(PadButton::lt);
inline constexpr std::size_t stick_switches = pad_switches + 16;
// The codes after those stand for several switches: the sticks' four axes and the triggers, the two sticks, and the
// modifier keys on either side.
inline constexpr std::size_t axis_codes = stick_switches + 8;
inline constexpr std::size_t triggers_code = axis_codes + 4;
inline constexpr std::size_t stick_codes = axis_codes + 5;
inline constexpr std::size_t modifier_codes = stick_codes + 2;
inline constexpr std::size_t code_count = modifier_codes + 4;
using Switches = std::bitset<axis_codes>;

/// A stick or trigger counts as a button from the first and until it is back under the second, so it can't chatter.
inline constexpr float press_travel = 0.55f, release_travel = 0.45f;

inline constexpr std::array<std::string_view, 8> part_names{"button", "up",       "left",     "down",
                                                            "right",  "negative", "positive", "stick"};

/// The switch that a pad's axis works when it is pushed this way.
std::size_t switch_of(PadAxis axis, bool positive);
Switches switches_of(PhysicalInput input);
Switches switches_of(std::span<const PhysicalInput> inputs);

std::vector<std::string> lower_words(std::string_view text);
/// "open_map" as "Open map".
std::string in_words(std::string_view name);
/// The name's place among those in `names`. Throws, saying that it isn't `what`, when it has none.
std::size_t choose_name(std::string_view names, std::string_view name, std::string_view what);

/// By family, then by part.
using DefaultInputs = std::array<std::array<std::vector<PhysicalInput>, part_names.size()>, 2>;
DefaultInputs read_binding(const Action& action, const ActionMap& map);

}  // namespace reprise::detail
