#pragma once

// Rigid bodies in space, on Jolt, whose whole state is in the snapshot: `game.use(Physics3D{})`. What has no dimension
// is shared with physics2d, and one program may use both.

#include <reprise/physics/debug.hpp>
#include <reprise/physics3d/body.hpp>
#include <reprise/physics3d/collider.hpp>
#include <reprise/physics3d/events.hpp>
#include <reprise/physics3d/joint.hpp>
#include <reprise/physics3d/model_collider.hpp>
#include <reprise/physics3d/module.hpp>
#include <reprise/physics3d/mover.hpp>
#include <reprise/physics3d/queries.hpp>
