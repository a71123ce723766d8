// A Character3D on ladders and in water.

#include <algorithm>

#include "controllers3d/character_step.hpp"

namespace reprise::detail {
namespace {

/// How far its feet clear the top of a ladder or a bank by.
constexpr float leap_margin = 0.25f;
/// The rate at which water brings it to the speed that it swims at.
constexpr float water_drag = 6;
/// Metres a second of rising, for each metre that it is too deep; and the most of that.
constexpr float buoyancy = 4, fastest_float = 1.5f;

Mat4 zone_matrix(const World& world, Entity zone) {
  return world.parent(zone) ? world.get<GlobalTransform>(zone).matrix : world.get<Transform>(zone).matrix();
}

Vec3 zone_velocity(const World& world, Entity zone, Vec3 point) {
  while (!world.has<Body3D>(zone) && world.parent(zone)) zone = world.parent(zone);
  return velocity_at(world, zone, point);
}

}  // namespace

Vec3 CharacterStep::feet() const {
  const Transform& place = world_.get<const Transform>(entity_);
  return place.position + place.rotation * shape_.surface.offset - hero_.up * (shape_.size.y / 2);
}

float CharacterStep::depth_in(Entity water) const {
  const float deepest = 2 * shape_.size.y;
  const QueryFilter filter{.mask = shape_.surface.mask, .exclude = entity_, .sensors = true};
  for (const Hit3D& hit : raycast_all(world_, feet() + hero_.up * deepest, -hero_.up, deepest, filter)) {
    if (hit.entity == water) return deepest - hit.distance;
  }
  // The ray began under the surface, or else only the character's side is in the water.
  const auto around = overlap(world_, Collider3D::sphere(0.01f), feet() + hero_.up * (shape_.size.y / 2), filter);
  return std::ranges::count(around, water) > 0 ? deepest : 0;
}

void CharacterStep::find_zones() {
  hero_.depth = 0;
  if (world_.query<With<Ladder>>().empty() && world_.query<With<Water>>().empty()) return;
  const Transform& place = world_.get<const Transform>(entity_);
  Collider3D turned = shape_;
  turned.surface.offset = place.rotation * shape_.surface.offset;
  turned.surface.rotation = place.rotation * shape_.surface.rotation;
  const QueryFilter filter{.mask = shape_.surface.mask, .exclude = entity_, .sensors = true};
  for (const Entity zone : overlap(world_, turned, place.position, filter)) {
    if (!is_met_by(world_, shape_.surface, zone)) continue;
    if (!ladder_ && world_.has<Ladder>(zone)) ladder_ = zone;
    if (const float depth = world_.has<Water>(zone) ? depth_in(zone) : 0; depth > hero_.depth) {
      hero_.depth = depth;
      water_ = zone;
    }
  }
  // A round foot that has just stepped off the top of a ladder is still above it, so it feels lower down.
  const bool feels_below = hero_.mode == Mode::climbing || (hero_.mode == Mode::airborne && hero_.memory.coyote > 0);
  if (ladder_ || !feels_below || rise_ > 0.01f) return;
  for (const Entity zone : overlap(world_, Collider3D::sphere(shape_.size.z / 2 + 0.1f), feet(), filter)) {
    if (!ladder_ && world_.has<Ladder>(zone) && is_met_by(world_, shape_.surface, zone)) ladder_ = zone;
  }
}

bool CharacterStep::climb() {
  Character3D::Memory& memory = hero_.memory;
  const bool was_climbing = hero_.mode == Mode::climbing;
  const float radius = shape_.size.z / 2;
  if (was_climbing) hero_.mode = Mode::airborne;
  if (memory.hands_off > 0) {
    --memory.hands_off;
    return false;
  }
  if (!ladder_) {
    if (was_climbing && rise_ > 0.1f) leap(radius + leap_margin);
    return false;
  }

  const Mat4 frame = zone_matrix(world_, ladder_);
  const Vec3 out = direction(square_to(Vec3(frame[2]), hero_.up));
  const float before_it = dot(feet() - Vec3(frame[3]), out), push = -dot(wish_, out);
  // Stepping off the top catches it too, and the stick that did so goes on to climb down.
  const bool catches = push > 0.4f || (hero_.mode == Mode::airborne && memory.coyote > 0);
  if (!was_climbing && (!catches || before_it <= 0 || memory.leaping)) return false;
  const Vec3 carried = zone_velocity(world_, ladder_, feet());
  if (was_climbing && memory.buffer > 0) {
    level_ = out * hero_.speed;
    hero_.drift = square_to(carried, hero_.up);
    memory.hands_off = steps(0.35f);
    take_off(Jumped3D::From::ladder);
    return false;
  }

  hero_.mode = Mode::climbing;
  hero_.jumping = false;
  hero_.drift = {};
  hero_.air_jumps_used = memory.coyote = 0;
  rise_ = push * hero_.climb_speed;
  // A stick that is only a little off doesn't walk it off the side.
  level_ = abs(push) > 0.7f ? Vec3(0) : square_to(wish_, out) * (hero_.climb_speed / 2);
  face(-out);
  const Vec3 closer = -out * approach(0, before_it - radius, hero_.climb_speed * dt_);
  const CharacterMove3D move = move_by((level_ + hero_.up * rise_ + carried) * dt_ + closer, true);
  if (push < 0 && move.grounded) meet_ground(move);
  if (push < 0 && hero_.depth > shape_.size.y * hero_.float_depth) hero_.mode = Mode::swimming;
  return true;
}

void CharacterStep::climb_out(Vec3 wall_normal) {
  const Vec3 in = -direction(square_to(wall_normal, hero_.up));
  if (dot(wish_, in) < 0.4f) return;
  const float reach = shape_.size.z / 2 + 0.2f, highest = hero_.depth + hero_.bank_height + 0.02f;
  const Vec3 above = feet() + hero_.up * highest;
  const QueryFilter filter{.mask = shape_.surface.mask, .exclude = entity_};
  if (raycast(world_, above, in, reach, filter)) return;
  const auto bank = raycast(world_, above + in * reach, -hero_.up, highest, filter);
  if (bank && dot(bank->normal, hero_.up) >= cos(hero_.steepest)) leap(highest - bank->distance + leap_margin);
}

bool CharacterStep::swim() {
  const float floating = shape_.size.y * hero_.float_depth;
  const bool was_swimming = hero_.mode == Mode::swimming;
  if (was_swimming) hero_.mode = Mode::airborne;
  // It stops in shallower water than it starts in, so that it doesn't flicker on a beach.
  if (hero_.depth < floating * (was_swimming ? 0.8f : 0.92f) || hero_.jumping || hero_.memory.leaping) return false;
  const bool at_surface = hero_.depth < floating * 1.25f;
  if (was_swimming && at_surface && hero_.memory.buffer > 0) {
    take_off(Jumped3D::From::water);
    return false;
  }
  if (!was_swimming) world_.emit(Splashed3D{entity_, water_, feet() + hero_.up * hero_.depth, std::max(0.f, -rise_)});

  hero_.mode = Mode::swimming;
  hero_.drift = {};
  hero_.air_jumps_used = hero_.memory.coyote = 0;
  const float speed = hero_.swim_speed * (intent_.sprint ? hero_.sprint : 1);
  const float lift = std::min((hero_.depth - floating) * buoyancy, intent_.jump ? speed : fastest_float);
  level_ = damp(level_, wish_ * speed, water_drag, dt_);
  rise_ = damp(rise_, intent_.dive ? -speed : lift, water_drag, dt_);
  face(wish_);
  const Vec3 current = world_.get<const Water>(water_).current;
  const CharacterMove3D move = move_by((level_ + hero_.up * rise_ + current) * dt_, true);
  if (move.grounded) rise_ = std::max(rise_, 0.f);
  if (move.ceiling) rise_ = std::min(rise_, 0.f);
  if (move.wall && at_surface && !intent_.dive) climb_out(move.wall_normal);
  return true;
}

}  // namespace reprise::detail
