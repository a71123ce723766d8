#include <array>

#include "hero.hpp"

namespace metroidvania::art {
namespace {

std::vector<HeroPose> breathing(const HeroPose& rest) {
  std::vector<HeroPose> poses(8, rest);
  for (int frame = 3; frame < 7; ++frame) poses[frame].hip.y += 1;
  for (const int late : {3, 7}) {
    poses[late].near_hand.y += late == 3 ? -1 : 1;
    poses[late].far_hand.y += late == 3 ? -1 : 1;
  }
  return poses;
}

std::vector<HeroPose> running() {
  const std::array<Vec2, 12> stride{{{12, -3},
                                     {6, -3},
                                     {-1, -3},
                                     {-8, -3},
                                     {-14, -7},
                                     {-15, -12},
                                     {-12, -15},
                                     {-6, -13},
                                     {1, -11},
                                     {8, -11},
                                     {14, -10},
                                     {16, -7}}};
  const std::array<float, 6> bob{-19, -18, -18, -19, -21, -21};
  std::vector<HeroPose> poses;
  for (int frame = 0; frame < 12; ++frame) {
    const float swing = cos(tau * (frame + 1) / 12);
    const auto hand = [](float forward) { return Vec2(0.5f + 8.5f * forward, 7.5f - 3 * forward * forward - forward); };
    poses.push_back(
        {{1, bob[frame % 6]}, 22, stride[frame], stride[(frame + 6) % 12], hand(-swing), hand(swing), 176, 20});
  }
  return poses;
}

std::vector<HeroPose> creeping() {
  std::vector<HeroPose> poses;
  for (int frame = 0; frame < 8; ++frame) {
    const float angle = tau * frame / 8;
    const auto foot = [](float phase) { return Vec2(-1 + 7 * cos(phase), -3 + std::min(3 * sin(phase), 0.f)); };
    poses.push_back({{-5, frame % 4 < 2 ? -10 : -11},
                     52,
                     foot(angle),
                     foot(angle + pi),
                     {-3 * cos(angle), 9},
                     {6 + 3 * cos(angle), 8},
                     160,
                     12});
  }
  return poses;
}

std::vector<HeroPose> flipping() {
  std::vector<HeroPose> poses;
  for (const float spin : {40.f, 95.f, 150.f, 205.f, 260.f, 315.f}) {
    poses.push_back({.hip = {-3, -19},
                     .lean = 35,
                     .near_foot = {-1, -12},
                     .far_foot = {2, -14},
                     .near_hand = {3, 9},
                     .far_hand = {6, 7},
                     .wind = 105,
                     .flutter = 6,
                     .smear = {{{-18, -41}, {18, -5}}, spin - 260, spin - 90, 0.14f},
                     .spin = spin});
  }
  return poses;
}

void add_grounded(SheetWriter& sheet) {
  add_poses(
      sheet, "idle", 120, loop,
      breathing(
          {.hip = {0, -21.8f}, .near_foot = {-4.5f, -3}, .far_foot = {4.5f, -3}, .far_hand = {6, 9}, .wind = 122}));
  add_poses(sheet, "run", 45, loop, running());
  add_held(sheet, "skid", {{-3, -16}, -16, {-3, -3}, {12, -3}, {-9, 6}, {9, 2}, 235, 20});
  add_poses(sheet, "land", 45, once,
            {{{-2, -11}, 42, {-7, -3}, {6, -3}, {-7, 7}, {4, 13}, 230, 16},
             {{-2, -13}, 32, {-7, -3}, {6, -3}, {-6, 9}, {6, 10}, 185, 20},
             {{-1, -18}, 14, {-6, -3}, {5, -3}, {-4, 11}, {6, 10}, 145, 16}});
  add_poses(sheet, "crouch", 130, loop, breathing({{-4, -10}, 42, {-8, -3}, {5, -3}, {0, 9}, {6, 10}, 140, 10}));
  add_poses(sheet, "crouch_walk", 75, loop, creeping());
  add_held(sheet, "slide", {{-1, -6}, -48, {16, -4}, {7, -3}, {-5, 10}, {11, 0}, 190, 20}, 45);
  add_held(sheet, "dash", {{-2, -18}, 52, {-19, -11}, {6, -7}, {-12, 0}, {7, 4}, 181, 10}, 40);
  add_held(sheet, "low_dash", {{-5, -11}, 68, {-22, -6}, {1, -4}, {-12, 0}, {9, 5}, 180, 8}, 40);
  add_poses(sheet, "interact", 110, loop,
            {{.lean = 8, .near_hand = {7, 7}, .far_hand = {11, 2}, .flare = 3, .glow = lime},
             {.lean = 8, .near_hand = {9, 5}, .far_hand = {10, 3}},
             {.lean = 8, .near_hand = {7, 7}, .far_hand = {11, 4}, .flare = 2, .glow = lime},
             {.lean = 8, .near_hand = {9, 6}, .far_hand = {10, 1}}});
}

void add_airborne(SheetWriter& sheet) {
  add_held(sheet, "rise", {{0, -22}, 8, {-5, -3.7f}, {4, -13}, {-7, 10}, {7, -3}, 108, 14});
  add_poses(sheet, "apex", 70, once,
            {{{0, -22}, 14, {-6, -9}, {5, -13}, {-9, 6}, {9, 1}, 135, 18},
             {{0, -22}, 16, {-5, -12}, {6, -12}, {-10, 3}, {10, 2}, 170, 20},
             {{0, -22}, 10, {-5, -10}, {6, -8}, {-11, 0}, {10, 0}, 205, 20}});
  add_held(sheet, "fall", {{0, -22}, 4, {-6, -8}, {5, -4}, {-11, -3}, {11, -3}, 242, 20});
  add_poses(sheet, "double_jump", 45, once, flipping());
  // Her back is to the wall, which is 6 behind her.
  add_held(sheet, "wall_slide", {{1, -19}, 8, {-3, -10}, {-1, -2}, {-7, -10}, {9, 7}, 272, 16});
  add_poses(sheet, "wall_jump", 60, once,
            {{{-1, -19}, 36, {-8, -11}, {-6, -5}, {-8, 5}, {6, 3}, 170, 12},
             {{0, -22}, 30, {-13, -8}, {-7, -6}, {-11, 6}, {10, -8}, 140, 14},
             {{0, -22}, 20, {-10, -6}, {3, -13}, {-9, 8}, {9, -5}, 125, 16}});
}

void add_injuries(SheetWriter& sheet) {
  const auto wincing = [](std::vector<HeroPose> poses) {
    for (HeroPose& pose : poses) pose.wincing = true;
    return poses;
  };
  add_poses(sheet, "hurt", 70, once,
            wincing({{{0, -21}, -30, {-2, -4}, {10, -9}, {9, 5}, {12, -3}, 270, 20},
                     {{-1, -20}, -20, {-4, -3}, {9, -6}, {6, 8}, {12, 1}, 230, 24},
                     {{-3, -18}, 18, {-8, -3}, {5, -3}, {4, 8}, {6, 9}, 170, 18}}));
  add_poses(sheet, "dead", 130, once,
            wincing({{{0, -21}, -34, {-2, -4}, {10, -9}, {9, 3}, {11, -6}, 270, 20},
                     {{-2, -16}, -6, {-7, -3}, {4, -3}, {-3, 12}, {4, 12}, 200, 20},
                     {{-3, -11}, 14, {-12, -3}, {-9, -3}, {0, 13}, {3, 13}, 140, 12},
                     {{-3, -10}, 34, {-12, -3}, {-9, -3}, {1, 13}, {4, 13}, 120, 8},
                     {{-1, -8}, 66, {-14, -3}, {-11, -3}, {5, 9}, {9, 8}, 200, 14},
                     {{0, -4}, 88, {-18, -3}, {-16, -4}, {-7, 2}, {13, 2}, 190, 14},
                     {{0, -3}, 92, {-19, -2}, {-18, -3}, {-9, 1}, {13, 1}, 160, 4}}));
}

}  // namespace

void add_hero_moves(SheetWriter& sheet) {
  add_grounded(sheet);
  add_airborne(sheet);
  add_injuries(sheet);
}

}  // namespace metroidvania::art
