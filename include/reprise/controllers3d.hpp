#pragma once

// Characters and vehicles that move through 3D physics: `game.use(Physics3D{}, Controllers3D{})`.

#include <reprise/controllers3d/character.hpp>
#include <reprise/controllers3d/gaze.hpp>
#include <reprise/controllers3d/intent.hpp>
#include <reprise/controllers3d/module.hpp>
#include <reprise/controllers3d/vehicle.hpp>
#include <reprise/physics3d.hpp>
