#include "hero.hpp"

namespace metroidvania::art {
namespace {

/// Three key poses, from which the frames of an attack's phases are made.
struct Swing {
  HeroPose coiled;
  HeroPose striking;
  HeroPose spent;
  Smear arc;
  Ramp glow = cyan;
};

HeroPose blend_poses(HeroPose from, const HeroPose& to, float share) {
  for (const auto point :
       {&HeroPose::hip, &HeroPose::near_foot, &HeroPose::far_foot, &HeroPose::near_hand, &HeroPose::far_hand}) {
    from.*point = lerp(from.*point, to.*point, share);
  }
  from.lean = lerp(from.lean, to.lean, share);
  from.wind = lerp(from.wind, to.wind, share);
  return from;
}

void add_swing(SheetWriter& sheet, const std::string& name, const HeroPose& rest, const Swing& swing) {
  const auto lit = [&](HeroPose pose, float from = 0, float to = 0, float thickness = 0) {
    const Smear& arc = swing.arc;
    pose.smear = {arc.bounds, lerp(arc.from_degrees, arc.to_degrees, from), lerp(arc.from_degrees, arc.to_degrees, to),
                  thickness};
    pose.glow = swing.glow;
    return pose;
  };
  HeroPose sheathed = blend_poses(swing.spent, rest, 0.75f);
  sheathed.blade.reset();
  const float thickness = swing.arc.thickness;
  add_poses(sheet, name + "_windup", 40, once, {lit(blend_poses(swing.coiled, rest, 0.4f)), lit(swing.coiled)});
  add_poses(sheet, name + "_active", 35, once,
            {lit(swing.striking, 0, 0.9f, thickness), lit(swing.spent, 0.1f, 1, thickness * 0.65f)});
  add_poses(sheet, name + "_recovery", 50, once,
            {lit(swing.spent, 0.3f, 1, 0.14f), lit(blend_poses(swing.spent, rest, 0.08f)),
             lit(blend_poses(swing.spent, rest, 0.35f)), sheathed});
}

void add_ground_swings(SheetWriter& sheet) {
  add_swing(sheet, "slash1", {},
            {{{-2, -19}, -6, {-8, -3}, {7, -3}, {-6, -8}, {9, 5}, 125, 12, -145},
             {{3, -17}, 24, {-10, -3}, {12, -3}, {13, 3}, {-8, 6}, 185, 16, 18},
             {{4, -16}, 32, {-10, -3}, {12, -3}, {1, 11}, {-10, 1}, 200, 20, 150},
             {{{-18, -42}, {39, -10}}, -125, 105, 0.75f}});
  add_swing(sheet, "slash2", {},
            {{{0, -16}, 30, {-9, -3}, {10, -3}, {-7, 9}, {6, 6}, 160, 14, 172},
             {{4, -19}, 10, {-9, -3}, {12, -3}, {13, -3}, {-9, 7}, 160, 18, -24},
             {{4, -20}, -8, {-8, -3}, {12, -3}, {-7, -10}, {8, 8}, 135, 22, -150},
             {{{-16, -46}, {41, -8}}, 125, -105, 0.75f}});
  add_swing(sheet, "slash3", {},
            {{{-3, -21}, -16, {-7, -3}, {7, -10}, {-5, -12}, {-3, -12}, 115, 12, -172},
             {{6, -15}, 34, {-11, -3}, {16, -3}, {13, 2}, {10, 4}, 205, 18, 10},
             {{7, -11}, 50, {-11, -3}, {16, -3}, {7, 10}, {-11, -4}, 222, 22, 12},
             {{{-22, -54}, {50, 0}}, -140, 80, 0.8f},
             pink});
  add_swing(sheet, "launcher", {},
            {{{-2, -11}, 44, {-9, -3}, {8, -3}, {-8, 8}, {7, 7}, 165, 12, 178},
             {{3, -21}, 4, {-5, -3}, {9, -9}, {11, -8}, {-7, 9}, 120, 16, -52},
             {{3, -23}, -12, {-1, -4}, {8, -14}, {-3, -13}, {8, 9}, 100, 18, -108},
             {{{-16, -68}, {34, -3}}, 110, -115, 0.8f}});
  add_swing(sheet, "parry", {},
            {{.hip = {-3, -17},
              .lean = -8,
              .near_foot = {-10, -3},
              .far_foot = {8, -3},
              .near_hand = {8, 2},
              .far_hand = {11, -2},
              .wind = 200,
              .blade = -65,
              .flare = 9},
             {{6, -15}, 34, {-12, -3}, {16, -3}, {13, 0}, {-11, 2}, 185, 12, -2},
             {{7, -14}, 38, {-11, -3}, {16, -3}, {13, 1}, {-11, -2}, 200, 20, 2},
             {{{-14, -42}, {46, -10}}, -130, 110, 0.7f},
             amber});
  const HeroPose sliding{{-1, -6}, -48, {16, -4}, {7, -3}, {-5, 10}, {11, 0}, 190, 20};
  add_swing(sheet, "slide_strike", sliding,
            {{{-1, -6}, -44, {15, -4}, {7, -3}, {-8, -3}, {10, 3}, 190, 16, 185},
             {{1, -7}, -5, {17, -4}, {8, -3}, {13, 4}, {-8, 9}, 186, 16, 4},
             {{1, -7}, 10, {17, -4}, {8, -3}, {12, 7}, {-9, 8}, 190, 20, 16},
             {{{-14, -20}, {38, 1}}, -130, 110, 0.7f}});
}

void add_air_swings(SheetWriter& sheet) {
  const HeroPose falling{{0, -22}, 8, {-6, -9}, {5, -7}, {-10, 2}, {10, 1}, 205, 20};
  add_swing(sheet, "air1", falling,
            {{{-1, -22}, -10, {-6, -10}, {6, -13}, {-6, -9}, {9, 3}, 140, 14, -150},
             {{1, -22}, 24, {-11, -10}, {4, -13}, {13, 3}, {-9, 4}, 180, 18, 16},
             {{1, -22}, 34, {-12, -13}, {2, -12}, {0, 12}, {-10, -2}, 205, 22, 140},
             {{{-18, -48}, {39, -8}}, -125, 110, 0.75f}});
  add_swing(sheet, "air2", falling,
            {{{0, -22}, 32, {-7, -12}, {3, -13}, {-8, 8}, {6, 6}, 170, 14, 165},
             {{1, -23}, -4, {-7, -7}, {9, -14}, {12, -6}, {-9, 6}, 135, 18, -42},
             {{1, -23}, -24, {-1, -6}, {13, -14}, {-10, -8}, {9, 5}, 105, 22, -172},
             {{{-16, -56}, {41, -4}}, 135, -175, 0.7f}});
  add_swing(sheet, "down_strike", falling,
            {{{-1, -23}, 4, {-5, -14}, {4, -16}, {11, -5}, {9, -4}, 150, 14, 88},
             {{-6, -19}, 48, {-15, -14}, {-8, -11}, {0, 13}, {-9, -6}, 255, 14, 90},
             {{-6, -17}, 54, {-16, -15}, {-9, -11}, {-1, 13}, {-8, -8}, 262, 20, 92},
             {{{-16, -26}, {16, 25}}, -25, 205, 0.75f}});
}

}  // namespace

void add_hero_blade(SheetWriter& sheet) {
  add_ground_swings(sheet);
  add_air_swings(sheet);
  add_held(sheet, "low_guard",
           {.hip = {-4, -9},
            .lean = 36,
            .near_foot = {-9, -3},
            .near_hand = {9, 10},
            .far_hand = {9, 1},
            .wind = 150,
            .blade = -72,
            .shielded = true,
            .low = true},
           90);
  add_held(sheet, "guard",
           {.hip = {-2, -18},
            .lean = 12,
            .near_foot = {-9, -3},
            .far_foot = {7, -3},
            .near_hand = {9, 7},
            .far_hand = {9, -1},
            .wind = 140,
            .blade = -80,
            .shielded = true},
           90);
}

}  // namespace metroidvania::art
