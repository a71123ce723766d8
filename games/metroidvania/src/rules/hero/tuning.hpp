#pragma once

// The figures are in tuning/movement.json. Speeds are pixels a second, and times are seconds.

#include "rules/basics.hpp"

namespace metroidvania {

/// Both stances share one width, so that standing up can't grow into a wall.
inline constexpr Vec2 standing_size{12, 44};
inline constexpr Vec2 low_size{12, 30};
/// Under a quarter of the width, so that the flat of the foot holds on a lip that wide.
inline constexpr float body_corner_radius = 2;

struct MovementTuning {
  struct Run {
    float speed = 0;
    float acceleration = 0;
    /// The share of that in the air.
    float air_control = 0;
    float crouch_speed = 0;
  } run;
  struct Fall {
    float gravity = 0;
    float top_speed = 0;
    /// Slower than this with jump held, gravity is halved.
    float apex_speed = 0;
  } fall;
  struct Jump {
    float speed = 0;
    float sustain = 0;
    float air_speed = 0;
    float air_sustain = 0;
    float coyote = 0;
    float buffer = 0;
    /// The most of a platform's velocity that a jump takes along: sideways, and up.
    Vec2 most_lift{};
  } jump;
  struct Slide {
    float least_speed = 0;
    float speed = 0;
    float seconds = 0;
  } slide;
  struct Dash {
    float speed = 0;
    float seconds = 0;
    /// Nothing cancels it until this has passed.
    float startup = 0;
    float cooldown = 0;
    /// The share of its speed that a cancel carries out.
    float cancel_share = 0;
  } dash;
  struct Wall {
    float reach = 0;
    float grip = 0;
    float slide_speed = 0;
    /// Away, and up.
    Vec2 jump{};
    float steering_lock = 0;
  } wall;
  struct Ground {
    float corner_correction = 0;
    float snap = 0;
    float step_height = 0;
    /// Rising more slowly than this, a body at rest hasn't left the ground.
    float leaving_speed = 0;
  } ground;
  float hurt_seconds = 0;
  float death_seconds = 0;
};

}  // namespace metroidvania
