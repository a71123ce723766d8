#pragma once

// Expectations about the cameras and figures of a 3D game.

#include <reprise/lab3d/camera.hpp>
#include <reprise/lab3d/limbs.hpp>
