#pragma once

// Draws 2D worlds: `game.use(Render2D{})`, then spawn a Shape, Sprite or Text, or take a Canvas& in a render system.

#include <reprise/content.hpp>
#include <reprise/draw.hpp>
#include <reprise/render2d/animation.hpp>
#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/module.hpp>
#include <reprise/render2d/pose.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render2d/tilemap.hpp>
