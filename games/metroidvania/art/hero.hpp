#pragma once

#include <optional>

#include "glows.hpp"
#include "sheet_writer.hpp"

namespace metroidvania::art {

/// Angles are degrees: 0 is forward, 90 down and 180 behind her.
struct HeroPose {
  Vec2 hip{0, -21};
  /// Forward from upright.
  float lean = 4;
  /// The ankles, which are 3 above the ground when she stands.
  Vec2 near_foot{-5, -3};
  Vec2 far_foot{5, -3};
  /// From the shoulder. The near hand holds the blade, and the far one the sidearm and the tether.
  Vec2 near_hand{-3, 12};
  Vec2 far_hand{5, 11};
  /// Where her scarf, hair and coat are blown, and how hard they flap.
  float wind = 115;
  float flutter = 12;
  std::optional<float> blade{};
  std::optional<float> sidearm{};
  Smear smear{};
  /// The size of a light in the far hand, or at the muzzle.
  float flare = 0;
  Ramp glow = cyan;
  /// Turns all of her about her middle.
  float spin = 0;
  bool wincing = false;
  bool shielded = false;
  /// Keeps her scarf under a low ceiling.
  bool low = false;
};

Vec2 shoulder_of(const HeroPose& pose);
/// `beat` runs from 0 to 1 over one flap of her scarf.
Figure draw_hero(const HeroPose& pose, float beat);

void add_poses(SheetWriter& sheet, const std::string& clip, int milliseconds, SheetWriter::Play play,
               const std::vector<HeroPose>& poses);
/// Holds one pose while the wind blows.
void add_held(SheetWriter& sheet, const std::string& clip, const HeroPose& pose, int milliseconds = 60);

void add_hero_moves(SheetWriter& sheet);
void add_hero_blade(SheetWriter& sheet);
void add_hero_tools(SheetWriter& sheet);

}  // namespace metroidvania::art
