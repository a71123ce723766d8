#include "rules/mission/ford.hpp"

#include <algorithm>

namespace commander {
namespace {

void build_village(std::vector<Piece>& pieces) {
  using enum Piece::Kind;
  for (const float side : {-1.f, 1.f}) {
    for (int length = 0; length < 8; ++length) pieces.push_back({wall, {side * (8.2f + 2.f * length), 24}});
    pieces.push_back({tower, {side * 6, 24}});
    pieces.push_back({tower, {side * 24.4f, 24}});
    for (int length = 0; length < 4; ++length) pieces.push_back({fence, {side * (23 + 2.f * length), 60}});
  }
  pieces.insert(pieces.end(), {{hall, {0, 54}},
                               {house, {-11, 31}, 0.1f, 1.3f},
                               {house, {-18, 30.5f}, -0.2f, 1.2f},
                               {house, {12, 30.5f}, -0.1f, 1.4f},
                               {house, {19, 31}, 0.25f, 1.2f},
                               {house, {-10, 51}, 0.4f, 1.4f},
                               {house, {-17, 53}, 0.1f, 1.2f},
                               {house, {10.5f, 51.5f}, -0.35f, 1.3f},
                               {house, {17, 55}, 0, 1.4f},
                               {house, {-8, 61}, 1.4f, 1.2f},
                               {house, {7, 62}, 1.7f, 1.3f},
                               {cart, {6.2f, 48}, 0.7f},
                               {cart, {-14, 58}, 2},
                               {oak, {-6.5f, 46.5f}},
                               {oak, {22, 50}, 1, 1.2f},
                               {ruins, {-33, -14}, 0.5f, 1.3f},
                               {ruins, {-38, -19}, 1.9f},
                               {ruins, {36, 14}, 2.4f, 1.1f},
                               {log, {-24, 8}, 0.6f},
                               {log, {27, -12}, 2}});
  for (int place = -3; place <= 3; ++place) {
    pieces.push_back({tent, {7.f * place, -68.f + place % 2 * 2}, 0.2f * place, 1.2f});
  }
}

/// Woods and boulders, kept off the ways that the armies take.
void scatter_woods(std::vector<Piece>& pieces) {
  Random random(7);
  for (int attempt = 0; attempt < 900; ++attempt) {
    const float x = random.between(-73.f, 73.f), z = random.between(-73.f, 73.f), pick = random.between(0.f, 1.f);
    const float yaw = random.between(0.f, tau), scale = random.between(0.9f, 1.5f);
    const bool open_ground = abs(x) < 31 + 6 * sin(z / 9) || abs(z - 40) < 13 || abs(z) < 5;
    const auto crowds = [&](const Piece& other) { return distance(other.at, Vec2(x, z)) < 4.6f; };
    if (open_ground || std::ranges::any_of(pieces, crowds)) continue;
    using enum Piece::Kind;
    pieces.push_back({pick < 0.12f ? boulder : pick < (z < 0 ? 0.3f : 0.7f) ? oak : pine, {x, z}, yaw, scale});
  }
}

SquadPlan host(Kind kind, Vec2 at, float yaw, int count = 24) {
  return {.kind = kind, .team = Team::theirs, .at = at, .yaw = yaw, .count = count, .columns = count > 18 ? 8 : 6};
}

}  // namespace

FieldPlan ford_field() {
  FieldPlan plan{
      .size = {150, 150},
      .hills = {{{0, 46}, 42, 22, 2.2f},
                {{-48, -30}, 30, 4, 7},
                {{50, -36}, 30, 5, 8},
                {{0, -66}, 40, 10, 3.5f},
                {{-54, 68}, 20, 2, 5},
                {{56, 70}, 22, 3, 6},
                {{46, 16}, 13, 2, 2.5f},
                {{-45, 15}, 12, 1, 2}},
      .tracks = {
          {Track::Kind::road, 4, {{3, -75}, {-2, -45}, {2, -20}, {0, 0}, {0, 24}, {0, 48}}},
          {Track::Kind::road, 3, {{-75, 42}, {-45, 38}, {-20, 41}, {0, 40}, {22, 39}, {48, 42}, {75, 39}}},
          {Track::Kind::stream, 5, {{-75, 1}, {-55, 2}, {-30, -1}, {-10, -3}, {10, -2}, {32, 0}, {54, -1}, {75, 1}}},
          {Track::Kind::crops, 7, {{-28, 49}, {-28, 58}}}}};
  build_village(plan.pieces);
  scatter_woods(plan.pieces);
  return plan;
}

std::vector<SquadPlan> ford_garrison() {
  using enum Kind;
  return {{.kind = swordsman, .at = {-16, 6}},          {.kind = swordsman, .at = {-5.5f, 6}},
          {.kind = swordsman, .at = {5.5f, 6}},         {.kind = swordsman, .at = {16, 6}},
          {.kind = spearman, .at = {-11, 11}},          {.kind = spearman, .at = {0, 11}},
          {.kind = spearman, .at = {11, 11}},           {.kind = archer, .at = {-9, 17}, .count = 24},
          {.kind = archer, .at = {9, 17}, .count = 24}, {.kind = worker, .at = {-22, 50}, .count = 7},
          {.kind = worker, .at = {4, 58}, .count = 6},  {.kind = sheep, .at = {27, 55}, .count = 12}};
}

std::vector<SquadPlan> ford_relief() {
  return {{.at = {-11, 71}}, {.at = {11, 71}}, {.kind = Kind::spearman, .at = {0, 71}}};
}

std::vector<Wave> ford_waves() {
  using enum Kind;
  constexpr float south = pi, east = -pi / 2, west = pi / 2;
  return {{4,
           "Break the Host at the ford",
           {"Marshal Crake", "A puddle and a garden wall. Walk over them."},
           {0, 12},
           {host(swordsman, {-15, -38}, south), host(swordsman, {-5, -38}, south), host(swordsman, {5, -38}, south),
            host(swordsman, {15, -38}, south), host(spearman, {-10, -44}, south), host(spearman, {0, -44}, south),
            host(spearman, {10, -44}, south), host(archer, {-6, -50}, south, 16), host(archer, {6, -50}, south, 16)}},
          {105,
           "Guard the standard from the west road",
           {"Lookout", "Dust on the west road! They've gone round the wall!"},
           {-34, 40},
           {host(swordsman, {-64, 40}, east), host(spearman, {-70, 40}, east, 18)}},
          {165,
           "Beat Crake's guard on the east road",
           {"Marshal Crake", "Enough. I'll pull that rag down myself."},
           {34, 40},
           {host(swordsman, {62, 40}, west), host(spearman, {67, 40}, west, 18), host(archer, {71, 40}, west, 6)}}};
}

}  // namespace commander
