#pragma once

// Drawing as plain data: a Canvas turns calls into instances, a Frame shows canvases through cameras, and a Backend
// turns a Frame into pixels.

#include <reprise/draw/affine.hpp>
#include <reprise/draw/atlas.hpp>
#include <reprise/draw/backend.hpp>
#include <reprise/draw/camera.hpp>
#include <reprise/draw/canvas.hpp>
#include <reprise/draw/frame.hpp>
#include <reprise/draw/panel_mesh.hpp>
#include <reprise/draw/recording.hpp>
#include <reprise/draw/style.hpp>
