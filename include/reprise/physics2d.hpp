#pragma once

// Rigid bodies in the plane, whose whole state is in the snapshot: `game.use(Physics2D{})`.

#include <reprise/physics/debug.hpp>
#include <reprise/physics2d/body.hpp>
#include <reprise/physics2d/collider.hpp>
#include <reprise/physics2d/events.hpp>
#include <reprise/physics2d/joint.hpp>
#include <reprise/physics2d/module.hpp>
#include <reprise/physics2d/queries.hpp>
