#pragma once

#include <reprise/content/preferences.hpp>
#include <reprise/input/devices.hpp>

#include "look/sprites.hpp"

namespace metroidvania {

void draw_skyline(Canvas& canvas, const World& world, Service<const Preferences> preferences);
/// Dresses any level ground, so that a plan needn't place them.
void draw_props(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_terrain(Canvas& canvas, const World& world, Service<Assets> assets);
/// Anchors, terminals and doors.
void draw_fixtures(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_signs(Canvas& canvas, const World& world, Service<const Devices> devices);

}  // namespace metroidvania
