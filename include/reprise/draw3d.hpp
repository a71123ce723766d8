#pragma once

// The plain data of 3D pictures: cameras, skies, shapes, and what a backend is handed.

#include <reprise/draw.hpp>
#include <reprise/draw3d/atmosphere.hpp>
#include <reprise/draw3d/camera.hpp>
#include <reprise/draw3d/post_fx.hpp>
#include <reprise/draw3d/recording.hpp>
#include <reprise/draw3d/scene.hpp>
#include <reprise/draw3d/shapes.hpp>
