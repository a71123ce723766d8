// The vehicle changes its body's velocity and spin, and never pushes it with a force. So no mass comes into it, and it
// needs nothing from physics but the ground: it is sound in the very step in which its Transform is written.

#include <algorithm>
#include <optional>

#include <reprise/core/values.hpp>

#include "controllers3d/systems.hpp"

namespace reprise {
namespace {

/// Rates, for `damp`.
constexpr float steering_rate = 12, yaw_rate = 12, air_rate = 5;
/// The share of a slide's energy that the tyres turn into going forward.
constexpr float slide_kept = 0.7f;
constexpr float full_lock = to_radians(28);

struct VehicleStep {
  World& world;
  Entity entity;
  ArcadeVehicle& car;
  const Intent3D& intent;
  Body3D& body = world.get<Body3D>(entity);
  Transform place = world.get<const Transform>(entity);
  Surface3D surface = world.get<const Collider3D>(entity).surface;
  float dt = world.time().dt;
  Vec3 middle = place.position + place.rotation * surface.offset;
  Vec3 roof = place.rotation * Vec3(0, 1, 0);
  Vec3 nose = place.rotation * Vec3(0, 0, -1);
  Vec3 gravity = gravity_at(world, middle) * body.gravity_scale;
  Vec3 up = gravity == Vec3(0) ? roof : -direction(gravity);
  float throttle = intent.boost ? 1 : clamp(intent.move.y, -1, 1);

  int wheels_down = 0;
  Vec3 normal{};
  Vec3 ground_velocity{};
  float ground_yaw = 0;

  /// Pitches and rolls it, as an acceleration that acts at `arm` from its middle does.
  void tip(Vec3 arm, Vec3 acceleration) {
    const Vec3 torque = inverted(place.rotation) * cross(arm, acceleration);
    const Vec3 response{6 / (car.wheelbase * car.wheelbase), 0, 6 / (car.track * car.track)};
    body.spin += place.rotation * (torque * response) * dt;
  }

  [[nodiscard]] std::optional<Hit3D> ground_under(Vec3 mount) const {
    const float reach = car.suspension + car.wheel_radius;
    for (const Hit3D& hit : raycast_all(world, mount, -roof, reach, {surface.mask, entity})) {
      if (!detail::is_met_by(world, surface, hit.entity)) continue;
      return dot(hit.normal, roof) < 0.3f ? std::nullopt : std::optional(hit);
    }
    return {};
  }

  void ride_springs() {
    // A stiffer spring than this would shake itself apart between steps.
    const float rate = std::min(tau * car.spring_hertz, 0.5f / (dt * std::max(1.f, car.spring_damping)));
    const Vec3 velocity = body.velocity, spin = body.spin;
    for (std::size_t index = 0; index < car.wheels.size(); ++index) {
      ArcadeVehicle::Wheel& wheel = car.wheels[index];
      const Vec3 mount =
          Vec3(index % 2 == 0 ? -car.track : car.track, 0, index < 2 ? -car.wheelbase : car.wheelbase) / 2.f;
      const Vec3 arm = place.rotation * mount;
      const std::optional<Hit3D> hit = ground_under(middle + arm);
      const float drop =
          hit ? hit->distance - car.wheel_radius : approach(surface.offset.y - wheel.hub.y, car.suspension, 2 * dt);
      wheel.hub = surface.offset + mount - Vec3(0, clamp(drop, 0, car.suspension), 0);
      wheel.ground = hit ? hit->entity : Entity{};
      wheel.contact = hit ? hit->point : Vec3(0);
      if (!hit) continue;

      const Vec3 beneath = velocity_at(world, hit->body, hit->point);
      const float closing = dot(beneath - velocity - cross(spin, arm), hit->normal);
      const float push = std::max(0.f, rate * (rate * (car.suspension - drop) + 2 * car.spring_damping * closing)) / 4;
      body.velocity += hit->normal * push * dt;
      tip(arm, hit->normal * push);
      if (const float under = mass_of(world, hit->body); under > 0) {
        // All of a lorry's weight would fire a pebble through the floor.
        apply_force(world, hit->body, -hit->normal * push * std::min(mass_of(world, entity), 4 * under), hit->point);
      }
      ++wheels_down;
      normal += hit->normal;
      ground_velocity += beneath;
      ground_yaw += dot(cross(nose, velocity_at(world, hit->body, hit->point + nose) - beneath), roof);
    }
  }

  [[nodiscard]] float driven(float speed, float traction) const {
    const float step = traction * dt;
    if (intent.brake && abs(speed) < car.drift_speed) return approach(speed, 0, car.braking * step);
    if (throttle * speed < 0) return approach(speed, 0, std::max(car.coasting, car.braking * abs(throttle)) * step);
    const float top = throttle < 0 ? car.reverse_speed : car.top_speed * (intent.boost ? car.boost_speed : 1);
    const float wanted = top * throttle, drag = intent.brake ? car.handbrake : 0;
    if (abs(speed) >= abs(wanted)) return approach(approach(speed, wanted, car.coasting * step), 0, drag * step);
    const float pull = car.acceleration * (intent.boost ? car.boost_acceleration : 1) * (1 - 0.7f * abs(speed) / top);
    return approach(approach(speed, wanted, pull * step), 0, drag * step);
  }

  void drive() {
    const auto count = static_cast<float>(wheels_down);
    const float traction = std::min(1.f, count / 2);
    normal = direction(normal);
    const Vec3 ahead = direction(detail::square_to(nose, normal)), right = cross(ahead, normal);
    const Vec3 over_ground = body.velocity - ground_velocity / count;
    const float speed = dot(over_ground, ahead), slip = dot(over_ground, right);
    const bool drifting = intent.brake && abs(speed) >= car.drift_speed;
    car.drift = approach(car.drift, drifting ? 1 : 0, (drifting ? 8 : 3) * dt);

    car.slip = damp(slip, 0, lerp(car.grip, car.drift_grip, car.drift) * traction, dt);
    const float regained = abs(speed) > abs(slip) ? slide_kept * (slip * slip - car.slip * car.slip) : 0;
    car.speed = driven(std::copysign(std::sqrt(speed * speed + regained), speed), traction);
    const Vec3 change = ahead * (car.speed - speed) + right * (car.slip - slip);
    body.velocity += change;
    tip(-roof * car.lean, clamp_length(change / dt, 30));
    // The tyres hold it on any slope up to 45 degrees.
    if (dot(normal, up) > 0.7f) body.velocity -= detail::square_to(gravity, normal) * car.weight * traction * dt;

    const float quickest = car.turn_speed * lerp(1, car.drift_turn, car.drift);
    const float wanted = ground_yaw / count - car.steering * clamp(car.speed / car.turn_radius, -quickest, quickest);
    const float yaw = dot(body.spin, normal);
    body.spin += normal * (damp(yaw, wanted, yaw_rate * traction, dt) - yaw);
  }

  void fly() {
    car.speed = dot(body.velocity, nose);
    car.slip = dot(body.velocity, cross(nose, roof));
    if (car.air_control == 0 || dot(roof, up) < 0.5f) return;
    // The throttle dips its nose, and the brake lifts it.
    const Vec3 level = direction(up + detail::square_to(nose, up) * clamp(intent.move.y, -1, 1) * 0.12f);
    body.spin = damp(body.spin, cross(roof, level) * 3.f - up * car.steering * car.air_control, air_rate, dt);
  }

  void right_itself() {
    const float upright = dot(roof, up);
    const bool lies_still = upright < 0.5f && length(body.velocity) < 3;
    car.upset_seconds = lies_still && car.righting_seconds > 0 ? car.upset_seconds + dt : 0;
    if (car.upset_seconds > car.righting_seconds) {
      car.righting = true;
      car.upset_seconds = 0;
      body.velocity += up * std::sqrt(2 * length(gravity) * car.weight * car.track * 0.7f);
    }
    if (!car.righting) return;
    const Vec3 axis = cross(roof, up);
    car.righting = upright < 0.95f;
    body.spin = (length(axis) > 0.05f ? direction(axis) : nose) * (car.righting ? 7.f : 0.f);
  }

  void run() {
    car.steering = damp(car.steering, clamp(intent.move.x, -1, 1), steering_rate, dt);
    ride_springs();
    car.grounded = wheels_down > 0;
    car.grounded ? drive() : fly();
    right_itself();
    body.velocity += gravity * (car.weight - 1) * dt;
    for (std::size_t index = 0; index < car.wheels.size(); ++index) {
      ArcadeVehicle::Wheel& wheel = car.wheels[index];
      wheel.steer = index < 2 ? -car.steering * full_lock : 0;
      if (index < 2 || !intent.brake) wheel.roll = wrap_angle(wheel.roll + car.speed / car.wheel_radius * dt);
    }
  }
};

}  // namespace

void detail::drive_vehicle(World& world, Entity entity, ArcadeVehicle& car, const Intent3D& intent) {
  if (const auto wrong = validate(world.get<const Body3D>(entity))) fail("{}", *wrong);
  VehicleStep{world, entity, car, intent}.run();
}

void ArcadeVehicle::on_add(World& world, Entity entity) {
  const ArcadeVehicle& car = world.get<const ArcadeVehicle>(entity);
  const Vec3 size{car.track, car.suspension + 0.1f, car.wheelbase + 2 * car.wheel_radius};
  if (!world.has<Body3D>(entity)) world.add(entity, Body3D{.bullet = true});
  if (!world.has<Collider3D>(entity)) world.add(entity, Collider3D::box(size, {.friction = 0.02f}));
}

void describe(Schema<ArcadeVehicle>& schema) {
  using V = ArcadeVehicle;
  schema.needs<Transform, Intent3D>();
  for (const auto figure : {&V::top_speed, &V::reverse_speed, &V::acceleration, &V::braking, &V::coasting, &V::grip,
                            &V::drift_grip, &V::handbrake, &V::drift_speed}) {
    schema.field(figure).range(0, 1e4);
  }
  for (const auto figure : {&V::boost_speed, &V::boost_acceleration, &V::turn_speed, &V::drift_turn, &V::air_control,
                            &V::weight, &V::righting_seconds, &V::spring_hertz, &V::spring_damping, &V::lean}) {
    schema.field(figure).range(0, 100);
  }
  for (const auto size : {&V::turn_radius, &V::wheelbase, &V::track, &V::wheel_radius, &V::suspension}) {
    schema.field(size).range(0.0078125, 1e3);
  }
}

void describe(Schema<VehicleWheel>& schema) {
  schema.needs<Transform>();
  schema.field(&VehicleWheel::index).range(0, 3);
}

template const Type& type_of<ArcadeVehicle>();
template const Type& type_of<VehicleWheel>();

}  // namespace reprise
