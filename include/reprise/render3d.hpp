#pragma once

// Draws 3D worlds: `game.use(Render3D{})`, then spawn a Mesh or a Model, or take a Canvas3D& in a render system.

#include <reprise/draw3d.hpp>
#include <reprise/render2d.hpp>
#include <reprise/render3d/canvas.hpp>
#include <reprise/render3d/custom.hpp>
#include <reprise/render3d/drawables.hpp>
#include <reprise/render3d/module.hpp>
#include <reprise/render3d/pose.hpp>
#include <reprise/render3d/quality.hpp>
#include <reprise/render3d/renderer.hpp>
