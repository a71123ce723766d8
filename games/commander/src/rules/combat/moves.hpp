#pragma once

// All that a figure can do beside standing and walking. Each has a clip of the same name, which is stretched to fit it.

#include "rules/basics.hpp"

namespace commander {

// clang-format off
enum class Move : u8 {
  none,
  slash_left, slash_right, thrust, finisher, overhead, sword_dash, sword_launcher, sword_spin, sword_air, sword_dive,
  spear_thrust, spear_sweep, spear_finisher, spear_heavy, spear_dash, spear_launcher, spear_spin, spear_air, spear_dive,
  bow_draw, bow_hold, bow_loose, bow_evade,
  foe_slash, foe_thrust, foe_heavy, shoot,
  bash, rush, second_wind, swap,
  jump, roll, guard, block, parry, guard_break, hit, stagger, launched, death,
  work, cheer,
};
// clang-format on
inline constexpr int move_count = static_cast<int>(Move::cheer) + 1;

/// The marks are shares of its length.
struct MoveSpec {
  std::string_view name;
  float seconds = 0;
  /// The blade can hit between these. For a shot, the first is when it is loosed.
  float live_from = 0;
  float live_to = 0;
  float chain = 1;
  float free = 1;
  /// How far from its middle a standing figure's blade gets, with the blade's own radius and its victim's body.
  float reach = 0;
  float radius = 0;
  float damage = 1;
  float posture = 0;
  float guard_pressure = 0;
  int targets = 1;
  /// It goes round until something ends it.
  bool loops = false;
};

// clang-format off
inline constexpr MoveSpec move_specs[move_count] = {
    {"none"},
    {"slash_left",     0.72f, .38f, .58f, .74f, .92f, 1.80f, 0.42f, 1,     8, 12},
    {"slash_right",    0.72f, .38f, .58f, .74f, .92f, 1.80f, 0.42f, 1,     8, 12},
    {"thrust",         0.60f, .34f, .50f, .70f, .90f, 2.05f, 0.28f, 1,    10, 14},
    {"finisher",       1.15f, .50f, .68f, .84f, .96f, 2.00f, 0.48f, 1.5f, 18, 30, 2},
    {"overhead",       0.88f, .44f, .60f, .80f, .94f, 1.90f, 0.36f, 1,    12, 16},
    {"sword_dash",     0.80f, .42f, .62f, .76f, .92f, 2.05f, 0.36f, 1.1f, 12, 16},
    {"sword_launcher", 0.85f, .40f, .58f, .66f, .92f, 1.80f, 0.42f, 1.1f, 16, 20},
    {"sword_spin",     1.00f, .30f, .72f, .82f, .94f, 1.90f, 0.42f, 0.9f, 10, 14, 5},
    {"sword_air",      0.45f, .30f, .65f, .72f, .90f, 1.80f, 0.48f, 1,     8, 12},
    {"sword_dive",     0.90f, .30f, .52f, .82f, .94f, 2.00f, 0.60f, 1.4f, 20, 28, 3},
    {"spear_thrust",   0.64f, .32f, .52f, .72f, .92f, 2.75f, 0.16f, 1.05f, 14, 18},
    {"spear_sweep",    0.82f, .40f, .62f, .80f, .94f, 2.35f, 0.34f, 0.95f, 10, 14, 2},
    {"spear_finisher", 1.10f, .48f, .66f, .84f, .96f, 2.90f, 0.26f, 1.5f, 20, 30, 2},
    {"spear_heavy",    0.95f, .46f, .62f, .80f, .94f, 2.60f, 0.30f, 1.1f, 16, 20},
    {"spear_dash",     0.80f, .42f, .62f, .76f, .92f, 2.75f, 0.24f, 1.1f, 14, 18},
    {"spear_launcher", 0.85f, .40f, .58f, .66f, .92f, 2.35f, 0.36f, 1.1f, 16, 20},
    {"spear_spin",     1.05f, .30f, .72f, .82f, .94f, 2.50f, 0.34f, 0.9f, 10, 14, 5},
    {"spear_air",      0.45f, .30f, .65f, .72f, .90f, 2.50f, 0.36f, 1,    10, 14},
    {"spear_dive",     0.90f, .30f, .52f, .82f, .94f, 2.30f, 0.60f, 1.4f, 20, 28, 3},
    {"bow_draw",       0.483f},
    {.name = "bow_hold", .seconds = 1.5f, .loops = true},
    {"bow_loose",      0.567f, 0, 0, .44f, .81f, 12, 0.10f, 1, 4, 6},
    {"bow_evade",      0.80f, .55f, .55f, .80f, .94f, 12, 0.10f, 1, 4, 6},
    {"foe_slash",      1.00f, .40f, .56f, .72f, .92f, 1.80f, 0.35f, 1,     8, 12},
    {"foe_thrust",     1.00f, .40f, .56f, .72f, .92f, 2.60f, 0.22f, 1,     8, 12},
    {"foe_heavy",      1.55f, .56f, .70f, .82f, .96f, 2.00f, 0.44f, 1.6f, 26, 34},
    {"shoot",          1.05f, .46f, .46f, .70f, .90f, 12, 0.10f, 1, 4, 6},
    {"bash",           0.55f, .30f, .50f, .74f, .92f, 2.50f, 0,     0,    20,  0, 3},
    {"rush",           0.80f, .10f, .75f, .85f, .95f, 1.40f, 0,     0,    24},
    {"second_wind",    0.70f, .40f, .40f, .80f, .92f},
    {"swap",           0.35f, .50f, .50f},
    {"jump",           0.96f},
    // The tumble takes the first 0.22 s, and its tuck lies within the first 0.12 s. The rest is getting up.
    {"roll",           0.40f},
    {.name = "guard", .seconds = 1.6f, .loops = true},
    {"block",          0.25f},
    {"parry",          0.30f},
    {"guard_break",    1.00f},
    {"hit",            0.35f},
    {"stagger",        0.75f},
    {"launched",       1.30f},
    {"death",          1.20f},
    {.name = "work", .seconds = 1.4f, .loops = true},
    {.name = "cheer", .seconds = 1.2f, .loops = true},
};
// clang-format on

constexpr const MoveSpec& spec_of(Move move) { return move_specs[static_cast<int>(move)]; }

/// What a figure is doing. The system "acts" moves it on, and ends it after a step at a phase of 1, but for one that
/// loops and for death, which stays there.
struct Act {
  void begin(Move next, float speed = 1) {
    *this = {.move = next, .rate = speed * step_seconds / spec_of(next).seconds, .serial = serial + 1};
  }
  void end() { *this = {.serial = serial + 1}; }
  [[nodiscard]] bool busy() const { return move != Move::none; }
  /// Whether the last step took it to or past this mark.
  [[nodiscard]] bool passed(float mark) const { return phase >= mark && last_phase < mark; }

  Move move = Move::none;
  /// From 0 to 1, now and a step ago, and how much a step adds.
  float phase = 0;
  float last_phase = -1;
  float rate = 0;
  /// Counts up with each beginning and end.
  u32 serial = 0;
};

}  // namespace commander
