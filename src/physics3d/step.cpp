// A step from end to end: take in the components, push, have Jolt move everything, write back, and emit the events.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "physics3d/simulation.hpp"

namespace reprise::physics3d {
namespace {

class Step : Simulation {
 public:
  explicit Step(World& owner) : Simulation(owner), dt_(owner.time().dt) {}

  void run() {
    sync(*this);
    drop_unused_geometry(ledger);
    for (u32 slot = 0; slot < ledger.bodies.size(); ++slot) {
      if (ledger.motion(slot) == Motion::kinematic) plan_journey(slot);
    }
    take_pushes();
    std::vector<u8> awake(ledger.bodies.size());
    mark_awake(mirror, awake);
    if (!ledger.fields.empty()) pull_by_fields(awake);

    Contacts contacts;
    if (!advance(mirror, ledger, dt_, contacts)) {
      refuse(
          {},
          fmt::format("A world holds {} contacts, among {} pairs of near bodies. Use fewer bodies, or let them sleep.",
                      contact_limit, pair_limit),
          "Some passed through each other");
    }
    report_contacts(*this, contacts, awake);
    for (const auto& [slot, target] : journeys_) arrive(mirror, slot, ledger.bodies[slot].stance = target);
    mark_awake(mirror, awake);
    write_back(awake);
    report_sensors(*this);
    if (!ledger.faults.empty()) fail("{}", fmt::join(std::exchange(ledger.faults, {}), " "));
  }

 private:
  void plan_journey(u32 slot) {
    const Entity entity = ledger.setups[slot].entity;
    const Body3D& given = world.get<const Body3D>(entity);
    const Transform& transform = world.get<const Transform>(entity);
    Body& body = ledger.bodies[slot];
    body.velocity = body.spin = {};
    const bool drifts = given.velocity != Vec3(0) || given.spin != Vec3(0);
    if (!drifts && transform.position == body.stance.position && transform.rotation == body.given_rotation) return;
    const Stance target = destination_of(transform, given, dt_);
    if (drifts) {
      auto& written = world.get<Transform>(entity);
      written.position = target.position;
      if (given.spin != Vec3(0)) written.rotation = target.rotation;
    }
    body.given_rotation = transform.rotation;
    const Vec3 velocity = (target.position - body.stance.position) / dt_;
    if (length(velocity) > speed_limit) {
      wake_near(mirror, slot);
      put(mirror, slot, body.stance = target);
      wake_near(mirror, slot);
      body.changed = true;
      return;
    }
    body.velocity = velocity;
    body.spin = set_out(mirror, slot, target, dt_);
    journeys_.emplace_back(slot, target);
  }

  void take_pushes() {
    for (const Push& push : std::exchange(ledger.pushes, {})) {
      const u32 slot = state.slot_of(push.body);
      if (slot == no_slot || ledger.motion(slot) != Motion::dynamic) continue;
      wake(mirror, slot);
      add_force(mirror, slot, push.force, push.torque);
    }
  }

  void pull_by_fields(std::span<const u8> awake) {
    for (u32 slot = 0; slot < awake.size(); ++slot) {
      if (awake[slot] == 0 || ledger.motion(slot) != Motion::dynamic) continue;
      const Mass& mass = mass_in(mirror, slot);
      const Vec3 center = ledger.bodies[slot].stance.to_world(mass.center);
      const float weight = mass.mass * ledger.setups[slot].options.gravity_scale;
      add_force(mirror, slot, detail::gravity_among(ledger.fields, ledger.settings.gravity, center) * weight, {});
    }
  }

  Body moved_body(u32 slot) {
    const Body moved = read_body(mirror, slot);
    if (is_within(moved.stance.position, 1e12f) && is_rotation(moved.stance.rotation) &&
        is_within(moved.velocity + moved.spin, 1e9f)) {
      return moved;
    }
    refuse(ledger.setups[slot].entity, "The forces on it overflowed. Bring its mass nearer to those that it meets.",
           "It was stopped");
    const Stance stance = ledger.bodies[slot].stance;
    put(mirror, slot, stance);
    set_velocity(mirror, slot, {}, {});
    return {.stance = stance, .given_rotation = stance.rotation, .changed = true};
  }

  void write_back(std::span<const u8> moved) {
    std::vector<std::pair<u32, Stance>> fast;
    for (u32 slot = 0; slot < moved.size(); ++slot) {
      Body& body = ledger.bodies[slot];
      body.changed = false;
      if (moved[slot] == 0 || ledger.motion(slot) != Motion::dynamic) continue;
      const Stance from = std::exchange(body, moved_body(slot)).stance;
      const float safe = mass_in(mirror, slot).safe_travel;
      if (distance_squared(from.position, body.stance.position) > safe * safe) fast.emplace_back(slot, from);
      write(slot);
    }
    for (const auto& [slot, from] : fast) {
      stop_fast_body(*this, slot, from);
      write(slot);
    }
  }

  void write(u32 slot) {
    const Body& body = ledger.bodies[slot];
    const Entity entity = ledger.setups[slot].entity;
    auto& transform = world.get<Transform>(entity);
    transform.position = body.stance.position;
    transform.rotation = body.stance.rotation;
    auto& component = world.get<Body3D>(entity);
    component.velocity = body.velocity;
    component.spin = body.spin;
    component.asleep = body.asleep;
  }

  float dt_;
  std::vector<std::pair<u32, Stance>> journeys_;
};

}  // namespace

Stance destination_of(const Transform& transform, const Body3D& body, float seconds) {
  Stance target = Stance::of(transform);
  target.position += body.velocity * seconds;
  if (length(body.spin) > 1e-9f) {
    target.rotation = normalize(rotation_about(direction(body.spin), length(body.spin) * seconds) * target.rotation);
  }
  return target;
}

// A ball at the heart of each part is cast first. It is clear of the floor that the part slides on, so it finds only
// what would be passed through.
void stop_fast_body(Simulation& simulation, u32 slot, const Stance& from) {
  const Setup& setup = simulation.ledger.setups[slot];
  Stance& stance = simulation.ledger.bodies[slot].stance;
  const Vec3 travel = stance.position - from.position, heading = direction(travel);
  const Stance start{from.position, stance.rotation};
  float reach = length(travel);
  const float speed = reach / simulation.world.time().dt;
  bool is_stopped = false;
  for (std::size_t at = 0; at < setup.parts.size(); ++at) {
    const Part& part = setup.parts[at];
    if (part.collider.surface.sensor) continue;
    const Sieve blocks = [&](const Setup& other, const Part& its) {
      const u32 other_slot = simulation.state.slot_of(other.entity);
      // What keeps pace with it, as a lift does, has only come to lie across its path.
      const bool keeps_pace = dot(simulation.ledger.bodies[other_slot].velocity, heading) > speed / 2;
      return (other.options.motion != Motion::dynamic || setup.options.bullet) && other_slot != slot && !keeps_pace &&
             !its.collider.surface.sensor && can_meet(part.collider.surface, its.collider.surface) &&
             !are_exempt(simulation.mirror, slot, other_slot);
    };
    const Core core = core_of(simulation.mirror, slot, at);
    const Collider3D ball = Collider3D::sphere(core.radius);
    const auto hits =
        cast_shape(simulation.scene(), {ball, {from.to_world(core.center)}, false}, heading, reach, blocks);
    const auto hit = std::ranges::find_if(hits, [](const Hit3D& each) { return each.distance > 0; });
    if (hit == hits.end()) continue;
    const auto touches =
        cast_shape(simulation.scene(), {part.collider, start * part.local, false}, heading, hit->distance,
                   [&](const Setup&, const Part& its) { return its.entity == hit->entity; });
    reach = !touches.empty() && touches[0].distance > 0 ? touches[0].distance : hit->distance;
    is_stopped = true;
  }
  if (!is_stopped) return;
  stance.position = from.position + heading * reach;
  put(simulation.mirror, slot, stance);
}

void Simulation::refuse(Entity entity, std::string_view fault, std::string_view outcome) {
  constexpr std::size_t most_faults = 8;
  if (ledger.faults.size() >= most_faults) return;
  ledger.faults.push_back(fmt::format("{}{} {}.", entity ? name_of(world, entity) + ": " : "", fault, outcome));
}

void run_step(World& world) { Step(world).run(); }

}  // namespace reprise::physics3d
