#include <algorithm>
#include <utility>

#include <reprise/core/values.hpp>

#include "controllers3d/character_step.hpp"

namespace reprise {
namespace detail {
namespace {

/// Radians a second, when gravity changes all at once.
constexpr float uprighting_speed = 7;

float yaw_of(Vec3 way) { return atan2(-way.x, -way.z); }

}  // namespace

CharacterStep::CharacterStep(World& world, Entity entity, Character3D& hero, const Intent3D& intent)
    : world_(world),
      entity_(entity),
      hero_(hero),
      intent_(intent),
      gaze_(world.get<Gaze>(entity)),
      shape_(world.get<const Collider3D>(entity)),
      dt_(world.time().dt) {}

// The footing is turned by the least that it takes in each step, so that no place on a planet is special.
void CharacterStep::stand_upright() {
  const Transform& place = world_.get<const Transform>(entity_);
  const Vec3 against = -direction(gravity_at(world_, place.position));
  if (against != Vec3(0)) hero_.up = against;
  const Vec3 own = gaze_.footing * Vec3(0, 1, 0);
  if (!nearly(own, hero_.up, 2e-6f)) {
    const Vec3 axis = cross(own, hero_.up);
    const float angle = atan2(length(axis), dot(own, hero_.up));
    const float most = hero_.memory.started ? uprighting_speed * dt_ : tau;
    const Vec3 about = length(axis) > 1e-6f ? direction(axis) : gaze_.footing * Vec3(0, 0, 1);
    const Quat turn = rotation_about(about, std::min(angle, most));
    gaze_.footing = normalize(turn * gaze_.footing);
    // Its speed follows a curve, but not a flip: a jump toward another planet carries on toward it.
    if (hero_.memory.started && angle <= most) hero_.velocity = turn * hero_.velocity;
  }
  if (place.rotation != hero_.memory.rotation) {
    hero_.facing = yaw_of(inverted(gaze_.footing) * (place.rotation * Vec3(0, 0, -1)));
  }
  hero_.memory.started = true;
}

void CharacterStep::face(Vec3 way) {
  if (length_squared(way) < 1e-4f) return;
  hero_.facing += approach(0, angle_delta(hero_.facing, yaw_of(inverted(gaze_.footing) * way)), hero_.turn_speed * dt_);
}

void CharacterStep::settle() {
  if (!hero_.grounded()) {
    hero_.ground = {};
    hero_.ground_normal = hero_.ground_velocity = {};
  }
  hero_.velocity = hero_.memory.velocity = level_ + hero_.up * rise_;
  hero_.facing = wrap_angle(hero_.faces_gaze ? gaze_.yaw : hero_.facing);
  hero_.memory.rotation = gaze_.footing * rotation_about({0, 1, 0}, hero_.facing);
  auto& place = world_.get<Transform>(entity_);
  place.rotation = hero_.memory.rotation;
  hero_.memory.position = place.position;
}

void CharacterStep::notice_jump() {
  Character3D::Memory& memory = hero_.memory;
  const bool can_jump = hero_.jump_height > 0;
  jump_pressed_ = !std::exchange(memory.jump_held, intent_.jump) && intent_.jump && can_jump;
  memory.buffer = jump_pressed_ ? 1 + steps(hero_.buffer_seconds) : std::max(0, memory.buffer - 1);
}

float CharacterStep::gravity() const {
  // One that can't jump still falls, as though it could by a metre.
  return 2 * (hero_.jump_height > 0 ? hero_.jump_height : 1) / (hero_.rise_seconds * hero_.rise_seconds);
}

void CharacterStep::take_off(Jumped3D::From from) {
  rise_ = 2 * hero_.jump_height / hero_.rise_seconds;
  if (hero_.grounded()) leave_ground();
  hero_.mode = Mode::airborne;
  hero_.jumping = true;
  hero_.memory.buffer = hero_.memory.coyote = 0;
  world_.emit(Jumped3D{entity_, from});
}

void CharacterStep::leap(float height) {
  rise_ = std::sqrt(2 * gravity() * height);
  hero_.mode = Mode::airborne;
  hero_.memory.leaping = true;
}

CharacterMove3D CharacterStep::move_by(Vec3 desired, bool floating) {
  return move_character(world_, entity_, desired,
                        {.up = hero_.up,
                         .steepest = hero_.steepest,
                         .step_height = hero_.step_height,
                         .snap = hero_.snap,
                         .push_force = hero_.push_force,
                         .floating = floating});
}

void CharacterStep::run() {
  if (const auto wrong = validate(gaze_)) fail("{}", *wrong);
  if (!nearly(length(gaze_.footing), 1, 0.01f)) fail("Its Gaze's footing is no rotation. Start it as no_rotation.");
  // Something else has thrown it.
  if (hero_.velocity != hero_.memory.velocity) {
    hero_.jumping = false;
    if (hero_.mode == Mode::climbing) hero_.memory.hands_off = steps(0.3f);
  }
  // Something else has moved it. Left to travel there, its body would bat aside what it stood next to.
  const Vec3 position = world_.get<const Transform>(entity_).position;
  if (hero_.memory.started && position != hero_.memory.position) place_body(world_, entity_, position);
  stand_upright();
  rise_ = dot(hero_.velocity, hero_.up);
  level_ = square_to(hero_.velocity, hero_.up);
  const Vec2 stick = clamp_length(intent_.move, 1);
  const Vec3 pointed = gaze_.footing * (rotation_about({0, 1, 0}, gaze_.yaw) * Vec3(stick.x, 0, -stick.y));
  wish_ = square_to(pointed, hero_.up);
  hero_.sliding = false;
  notice_jump();
  find_zones();
  if (!climb() && !swim()) walk();
  settle();
}

void move_character_3d(World& world, Entity entity, Character3D& hero, const Intent3D& intent) {
  CharacterStep(world, entity, hero, intent).run();
}

}  // namespace detail

void Character3D::on_add(World& world, Entity entity) {
  if (!world.has<Body3D>(entity)) world.add(entity, Body3D{.motion = Motion::kinematic});
  if (!world.has<Collider3D>(entity)) world.add(entity, Collider3D::capsule(0.35f, 1.8f));
}

void describe(Schema<Character3D>& schema) {
  using C = Character3D;
  schema.needs<Transform, Intent3D, Gaze>();
  for (const auto figure : {&C::speed, &C::turn_speed, &C::jump_height, &C::top_fall_speed, &C::climb_speed,
                            &C::swim_speed, &C::bank_height, &C::step_height, &C::snap}) {
    schema.field(figure).range(0, 1e4);
  }
  for (const auto figure : {&C::sprint, &C::start_seconds, &C::stop_seconds, &C::air_control, &C::fall_gravity,
                            &C::coyote_seconds, &C::buffer_seconds}) {
    schema.field(figure).range(0, 100);
  }
  schema.field(&C::rise_seconds).range(0.0078125, 100);
  schema.field(&C::short_hop).range(0.0078125, 1);
  schema.field(&C::air_jumps).range(0, 1e6);
  schema.field(&C::float_depth).range(0.25, 1);
  schema.field(&C::steepest).range(0, 1.5);
  schema.field(&C::push_force).range(0, 1e9);
  schema.field(&C::velocity).range(-1e6, 1e6);
}

template const Type& type_of<Character3D>();

}  // namespace reprise
