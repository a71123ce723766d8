#include <array>

#include "hero.hpp"

namespace metroidvania::art {
namespace {

const HeroPose braced{{-1, -18}, 6, {-9, -3}, {7, -3}, {-4, 8}, {13, 0}, 140, 14};
const HeroPose kneeling{
    .hip = {-5, -8}, .lean = 30, .near_foot = {-12, -3}, .near_hand = {2, 8}, .wind = 150, .low = true};
const HeroPose airborne{{-1, -19}, 6, {-9, -7}, {2, -9}, {-8, 6}, {13, 0}, 185, 20};

HeroPose aiming(HeroPose pose, float degrees) {
  // Straight up or down, the arm stays ahead of her so that it shows.
  pose.far_hand = heading(clamp(degrees, -62, 62)) * 13.f;
  pose.lean += degrees * 0.16f;
  pose.sidearm = degrees;
  if (degrees > 60) {
    pose.near_foot = {-10, -9};
    pose.far_foot = {-3, -7};
  }
  return pose;
}

HeroPose kicked(HeroPose pose, float kick, float flare, const Ramp& glow) {
  pose.far_hand -= heading(pose.sidearm.value_or(0)) * kick;
  pose.lean -= pose.low ? kick : kick * 2.5f;
  pose.wind += kick * 14;
  pose.flare = flare;
  pose.glow = glow;
  return pose;
}

void add_aimed(SheetWriter& sheet, const std::string& aim, const HeroPose& pose) {
  add_poses(sheet, "shot_" + aim, 50, once,
            {kicked(pose, 0, 8, amber), kicked(pose, 3, 4, amber), kicked(pose, 1.5f, 0, amber), pose});
  HeroPose steadied = pose;
  steadied.near_hand = pose.far_hand;
  add_poses(sheet, "rail_charge_" + aim, 50, loop,
            {kicked(steadied, 0, 3, pink), kicked(steadied, 0, 5, pink), kicked(steadied, 0, 4, pink),
             kicked(steadied, 0, 6, pink)});
  add_poses(
      sheet, "rail_fire_" + aim, 60, once,
      {kicked(steadied, 2, 14, pink), kicked(pose, 6, 7, pink), kicked(pose, 4, 0, pink), kicked(pose, 1, 0, pink)});
  HeroPose casting = pose;
  casting.sidearm.reset();
  casting.near_hand = {-9, 6};
  add_poses(sheet, "hook_" + aim, 50, once,
            {kicked(casting, 5, 0, cyan), kicked(casting, -1, 6, cyan), kicked(casting, 0, 3, cyan)});
}

/// One stride, so that a run of shots walks.
void add_walking_shot(SheetWriter& sheet, const std::string& aim, const HeroPose& pose) {
  std::vector<HeroPose> poses{kicked(pose, 0, 8, amber), kicked(pose, 2, 4, amber), kicked(pose, 1, 0, amber), pose};
  const std::array<Vec2, 8> stride{{{4, -3}, {-3, -3}, {-10, -4}, {-12, -9}, {-8, -11}, {0, -10}, {8, -7}, {10, -3}}};
  for (int frame = 0; frame < 4; ++frame) {
    poses[frame].near_foot = stride[frame];
    poses[frame].far_foot = stride[frame + 4];
    poses[frame].hip.y = frame < 2 ? -18 : -19;
    poses[frame].wind = 172;
  }
  add_poses(sheet, "shot_walk_" + aim, 50, once, poses);
}

std::vector<HeroPose> pulsing(const HeroPose& pose, float flare, const Ramp& glow) {
  std::vector<HeroPose> poses;
  for (const float swell : {0.6f, 0.85f, 1.f, 0.75f}) poses.push_back(kicked(pose, 0, flare * swell, glow));
  return poses;
}

void add_tether_work(SheetWriter& sheet) {
  add_poses(sheet, "tether", 80, loop, pulsing({{-3, -18}, -8, {-9, -3}, {9, -3}, {8, 4}, {13, 0}, 135, 14}, 3, cyan));
  add_held(sheet, "reel_level", {{-5, -21}, 46, {-20, -11}, {-13, -9}, {-9, 7}, {13, -2}, 172, 14}, 40);
  add_held(sheet, "reel_rising", {{-4, -20}, 22, {-14, -5}, {-6, -7}, {-8, 9}, {10, -10}, 138, 14}, 40);
  add_held(sheet, "reel_up", {{-3, -21}, -4, {-6, -3.7f}, {-2, -9}, {-4, 12}, {7, -12}, 102, 12}, 40);
  add_held(sheet, "reel_falling", {{-6, -26}, 66, {-22, -26}, {-17, -19}, {-11, -2}, {10, 9}, 218, 14}, 40);
  add_poses(sheet, "pull", 60, once,
            {{{1, -18}, 20, {-9, -3}, {9, -3}, {12, 2}, {13, 0}, 140, 12},
             {{-4, -16}, -22, {-9, -3}, {11, -3}, {1, 6}, {8, 1}, 215, 20},
             {{-5, -15}, -30, {-9, -3}, {11, -3}, {-7, 4}, {6, 2}, 190, 24},
             {{-3, -17}, -12, {-9, -3}, {10, -3}, {-4, 8}, {10, 1}, 150, 18}});
  const HeroPose carrying{{0, -19}, 2, {-8, -3}, {7, -3}, {-6, 9}, {13, 2}, 130, 14};
  add_poses(sheet, "carry", 80, loop, pulsing(carrying, 4, cyan));
  std::vector<HeroPose> walking(8, carrying);
  for (int frame = 0; frame < 8; ++frame) {
    const auto foot = [](float phase) { return Vec2(9 * cos(phase), -3 + std::min(6 * sin(phase), 0.f)); };
    walking[frame].near_foot = foot(tau * frame / 8);
    walking[frame].far_foot = foot(tau * frame / 8 + pi);
    walking[frame].hip.y = frame % 4 < 2 ? -19 : -20;
    walking[frame].wind = 155;
    walking[frame].flare = 3;
  }
  add_poses(sheet, "carry_walk", 65, loop, walking);
}

void add_techniques(SheetWriter& sheet) {
  const Rect held{{-6, -42}, {40, -10}};
  add_poses(sheet, "catch_strike", 50, once,
            {{{-2, -19}, -8, {-8, -3}, {7, -3}, {-10, 3}, {13, 2}, 125, 12, -4},
             {{3, -17}, 22, {-9, -3}, {11, -3}, {13, 1}, {10, -2}, 185, 16, 0, {}, {held, -100, 100, 0.6f}},
             {{3, -17}, 24, {-9, -3}, {11, -3}, {12, 2}, {10, -2}, 195, 20, 2, {}, {held, -60, 110, 0.14f}},
             {{1, -18}, 8, {-8, -3}, {9, -3}, {0, 8}, {13, 1}, 150, 16, 10}});
  const HeroPose pressing{{1, -17}, 18, {-11, -3}, {9, -3}, {13, 3}, {13, 0}, 188, 26};
  add_poses(sheet, "discharge", 55, once,
            {kicked(braced, 4, 4, violet), kicked(pressing, 0, 14, violet), kicked(pressing, 1, 9, violet),
             kicked(pressing, 2, 12, violet), kicked(braced, 0, 3, violet)});
  add_poses(sheet, "siphon", 70, loop, pulsing({{-1, -19}, -12, {-8, -3}, {7, -3}, {3, 4}, {13, 2}, 215, 22}, 8, lime));
  add_poses(sheet, "heal", 90, loop,
            pulsing({.hip = {-3, -8},
                     .lean = 24,
                     .near_foot = {-12, -3},
                     .near_hand = {4, 6},
                     .far_hand = {7, 3},
                     .wind = 200,
                     .flutter = 20,
                     .low = true},
                    7, lime));
  add_poses(sheet, "throw_windup", 60, once,
            {{{-2, -18}, -10, {-9, -3}, {8, -3}, {5, 5}, {10, -6}, 130, 14},
             {{-4, -17}, -26, {-9, -3}, {10, -5}, {9, 3}, {1, -13}, 110, 12}});
  add_poses(sheet, "throw_release", 55, once,
            {{{4, -17},
              28,
              {-11, -3},
              {13, -3},
              {-9, 5},
              {13, -2},
              190,
              16,
              {},
              {},
              {{{-14, -52}, {32, -12}}, -130, 30, 0.4f}},
             {{5, -15},
              42,
              {-11, -3},
              {13, -3},
              {-11, -1},
              {10, 9},
              210,
              22,
              {},
              {},
              {{{-14, -52}, {32, -12}}, -70, 50, 0.14f}},
             {{4, -16}, 34, {-10, -3}, {12, -3}, {-10, 4}, {5, 12}, 180, 20},
             {{1, -19}, 14, {-7, -3}, {8, -3}, {-6, 10}, {5, 11}, 145, 16}});
}

}  // namespace

void add_hero_tools(SheetWriter& sheet) {
  for (const auto& [aim, degrees] :
       {std::pair<std::string, float>("level", 0), {"rising", -45}, {"up", -90}, {"falling", 45}}) {
    add_aimed(sheet, aim, aiming(braced, degrees));
    add_aimed(sheet, "air_" + aim, aiming(airborne, degrees));
    if (degrees <= 0) add_walking_shot(sheet, aim, aiming(braced, degrees));
  }
  add_aimed(sheet, "air_down", aiming(airborne, 90));
  add_aimed(sheet, "low", aiming(kneeling, 0));
  add_tether_work(sheet);
  add_techniques(sheet);
}

}  // namespace metroidvania::art
