#pragma once

// Keeps an eye out of the field's pieces and off its ground. A `way` has a length of 1.

#include "rules/field/field.hpp"

namespace commander {

/// How far the end of an arm must rise for all of it to clear the ground, up to a limit.
float ground_lift(const Field& field, Vec3 pivot, Vec3 arm);

/// How long a boom there is room for, up to `reach`.
float boom_room(const Field& field, Vec3 pivot, Vec3 way, float reach);

/// Where a boom ends. With too little `room` for even the shortest, it swings up over his head.
Vec3 eye_on_boom(const Field& field, Vec3 pivot, Vec3 way, float boom, float room);

}  // namespace commander
