// A Character3D on the ground and in the air.

#include <algorithm>

#include "controllers3d/character_step.hpp"

namespace reprise::detail {

void CharacterStep::leave_ground() {
  hero_.mode = Mode::airborne;
  hero_.drift = square_to(hero_.ground_velocity, hero_.up);
  rise_ += std::max(0.f, dot(hero_.ground_velocity, hero_.up));
}

/// Returns how far it goes up. The mean of the speeds before and after is exact, at any step rate.
float CharacterStep::fall() {
  const float falling = gravity() * hero_.fall_gravity;
  const float rising = hero_.jumping && !intent_.jump ? gravity() / hero_.short_hop : gravity();
  const float before = rise_, rising_seconds = clamp(before / rising, 0, dt_);
  const float turned = rising_seconds < dt_ ? std::min(before, 0.f) : before - rising * dt_;
  rise_ = turned - falling * (dt_ - rising_seconds);
  if (rise_ < -hero_.top_fall_speed) rise_ = approach(turned, -hero_.top_fall_speed, 3 * falling * dt_);
  return (before + turned) / 2 * rising_seconds + (turned + rise_) / 2 * (dt_ - rising_seconds);
}

void CharacterStep::meet_walls(const CharacterMove3D& move) {
  if (!move.wall) return;
  const float flattest = cos(hero_.steepest);
  for (const Hit3D& hit : move.hits) {
    const float slope = dot(hit.normal, hero_.up);
    // It keeps leaning on what it can push.
    if (abs(slope) >= flattest || mass_of(world_, hit.body) > 0) continue;
    const Vec3 away = direction(square_to(hit.normal, hero_.up));
    level_ -= away * std::min(0.f, dot(level_, away));
    hero_.drift -= away * std::min(0.f, dot(hero_.drift, away));
    if (!move.grounded && rise_ < 0 && slope > 0.1f) hero_.sliding = true;
  }
}

void CharacterStep::meet_ground(const CharacterMove3D& move) {
  Character3D::Memory& memory = hero_.memory;
  if (!move.grounded) {
    memory.coyote = hero_.grounded() ? steps(hero_.coyote_seconds) : std::max(0, memory.coyote - 1);
    if (hero_.grounded()) leave_ground();
    return;
  }
  if (!hero_.grounded()) {
    world_.emit(Landed3D{entity_, move.ground, std::max(0.f, dot(move.ground_velocity, hero_.up) - rise_)});
  }
  hero_.mode = Mode::walking;
  hero_.ground = move.ground;
  hero_.ground_normal = move.ground_normal;
  hero_.ground_velocity = move.ground_velocity;
  hero_.drift = {};
  hero_.air_jumps_used = 0;
  rise_ = 0;
  const float turned = dot(move.ground_spin, hero_.up) * dt_;
  hero_.facing += turned;
  if (hero_.faces_gaze) gaze_.yaw = wrap_angle(gaze_.yaw + turned);
}

void CharacterStep::walk() {
  Character3D::Memory& memory = hero_.memory;
  if (hero_.grounded() && rise_ > 0.01f) {
    leave_ground();
    memory.coyote = 0;
  } else if (hero_.grounded()) {
    rise_ = 0;
  }

  const Vec3 wanted = wish_ * hero_.speed * (intent_.sprint ? hero_.sprint : 1);
  const bool slowing = wish_ == Vec3(0) || dot(wish_, level_) < 0;
  // Or one whose speed a rule has taken away would glide on for ever.
  const float pace = hero_.speed < 0.9f * length(level_) ? std::max(hero_.speed, 2.f) : hero_.speed;
  const float grip = pace / std::max(dt_, slowing ? hero_.stop_seconds : hero_.start_seconds);
  level_ = approach(level_, wanted, grip * (hero_.grounded() ? 1 : hero_.air_control) * dt_);
  face(wish_);

  if (memory.buffer > 0 && (hero_.grounded() || memory.coyote > 0)) {
    take_off(Jumped3D::From::ground);
  } else if (jump_pressed_ && memory.buffer > 0 && hero_.air_jumps_used < hero_.air_jumps) {
    ++hero_.air_jumps_used;
    take_off(Jumped3D::From::air);
  }

  const float climbed = fall();
  const CharacterMove3D move = move_by((level_ + hero_.drift) * dt_ + hero_.up * climbed, false);
  if (move.ceiling) rise_ = std::min(rise_, 0.f);
  if (move.stuck) rise_ = 0;
  meet_walls(move);
  meet_ground(move);
  if (rise_ <= 0) hero_.jumping = memory.leaping = false;
}

}  // namespace reprise::detail
