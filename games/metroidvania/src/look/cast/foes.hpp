#pragma once

// What the files that draw the robots share.

#include "look/sprites.hpp"
#include "rules/enemies/enemies.hpp"

namespace metroidvania {

/// Red, and white when the blow is about to fall.
inline Color warning_color(float progress) { return progress > 0.75f ? palette::white : palette::alarm; }

/// Shows where the attack will fall, and, as its ring closes, when.
void draw_telegraph(Canvas& canvas, const Enemy& enemy, const EnemyKindTuning& tuning, Vec2 feet, int facing);
void draw_alert(Canvas& canvas, Vec2 at, float progress);
void draw_sight_line(Canvas& canvas, Vec2 from, Vec2 to, float progress);
/// A box that stands on the floor, where something will come down or come up.
void draw_landing(Canvas& canvas, const Rect& box, float progress);
/// A box that stands on the floor, along which something will rush.
void draw_lane(Canvas& canvas, const Rect& box, int facing, float progress);
void draw_daze(Canvas& canvas, Vec2 head, float clock);
/// Lightning, which takes a new shape for each seed.
void draw_arc(Canvas& canvas, Vec2 from, Vec2 to, float spread, Color color, int seed);

void draw_bosses(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_perils(Canvas& canvas, const World& world, Service<Assets> assets);

}  // namespace metroidvania
