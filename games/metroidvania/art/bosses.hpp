#pragma once

#include "robots.hpp"

namespace metroidvania::art {

struct BossPose : RobotPose {
  /// How far its armour has parted from its core, from 0 to 1.
  float open = 0;
  /// How wide its jaw or its horns are, from 0 to 1.
  float roar = 0;
};

void draw_warden(Figure& figure, const BossPose& pose);
void draw_dredger(Figure& figure, const BossPose& pose);
void draw_herald(Figure& figure, const BossPose& pose);

/// A row of them, on what is drawn so far.
void rivets(Figure& figure, Vec2 from, Vec2 to, int count, Color color);
void draw_boss_core(Figure& figure, const BossPose& pose, Vec2 at, float radius, const Ramp& ramp);

void write_bosses(const std::filesystem::path& folder);
/// What the robots' attacks leave in the room.
void write_perils(const std::filesystem::path& folder);

}  // namespace metroidvania::art
