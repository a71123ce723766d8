#pragma once

#include <reprise/content/preferences.hpp>
#include <reprise/input/devices.hpp>

#include "look/sprites.hpp"

namespace metroidvania {

/// Keeps the section's tile layers in the view, and gives the camera its area's light.
void show_section(View& view, const World& world);
void cover_secrets(View& view, const World& world);

void draw_backdrop(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_weather(Canvas& canvas, const World& world, Service<const Preferences> preferences);
/// The light at exits that aren't secret.
void draw_exits(Canvas& canvas, const World& world, Service<Assets> assets);
/// The darkness outside a section.
void draw_beyond(Canvas& canvas, const World& world);
void draw_mechanisms(Canvas& canvas, const World& world, Service<Assets> assets);
/// Beacons, people and collectibles.
void draw_finds(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_placed_props(Canvas& canvas, const World& world, Service<Assets> assets);
/// Dresses a gym's level ground, so that a plan needn't place them.
void draw_props(Canvas& canvas, const World& world, Service<Assets> assets);
/// A gym's tiles, and all ground that is off the grid.
void draw_terrain(Canvas& canvas, const World& world, Service<Assets> assets);
/// Anchors, terminals and doors.
void draw_fixtures(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_signs(Canvas& canvas, const World& world, Service<const Devices> devices);

}  // namespace metroidvania
