#pragma once

#include "rules/basics.hpp"

namespace commander {

/// All that is seen and heard.
void add_look(Game& game);

// Its parts, in order.

/// The sky, the light, the ground and its pieces.
void add_scenery(Game& game);
/// Draws each figure in its pose.
void add_figure_look(Game& game);
/// The View's one camera, and its place in direct control.
void add_chase_camera(Game& game);
/// The camera's place in the overhead mode and behind the title, and selection and orders.
void add_overhead(Game& game);
/// Arrows, sparks, trails, telegraphs and sound.
void add_feedback(Game& game);
/// The title, the HUD, pause and settings.
void add_menus(Game& game);
/// The discs and gestures that a touch screen needs beside the engine's stick and buttons.
void add_touch(Game& game);

// Its scenes.

void light_the_day(View& view);
void spawn_main_camera(View& view);

/// On the View's camera.
struct MainCamera {};

}  // namespace commander
