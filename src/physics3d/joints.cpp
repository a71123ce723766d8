#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "physics3d/simulation.hpp"

namespace reprise::physics3d {
namespace {

/// `no_slot` unless the entity has a Body3D.
u32 jointed_slot(const Simulation& simulation, Entity entity) {
  const u32 slot = simulation.state.slot_of(entity);
  return entity && slot != no_slot && !simulation.ledger.setups[slot].implied ? slot : no_slot;
}

Fault joint_fault(const Simulation& simulation, const Joint3D& joint) {
  if (Fault fault = joint_options_fault(joint)) return fault;
  if (!joint.a) return "Joint3D.a is nobody. To hold a body to the world, leave out b.";
  for (const auto& [field, body] : {std::pair{'a', joint.a}, std::pair{'b', joint.b}}) {
    if (!body || jointed_slot(simulation, body) != no_slot) continue;
    return fmt::format("Joint3D.{} is entity {}, which {}.", field, body.id,
                       simulation.world.alive(body) ? "has no Body3D" : "was despawned. Check world.alive() first");
  }
  return joint.a == joint.b ? "Joint3D.b is the same entity as Joint3D.a." : Fault();
}

bool same_hold(const Joint3D& a, const Joint3D& b) {
  return a.kind == b.kind && a.a == b.a && a.b == b.b && a.options.anchor_a == b.options.anchor_a &&
         a.options.anchor_b == b.options.anchor_b;
}

Joint make_joint(const Simulation& simulation, Entity entity, const Joint3D& source) {
  Joint joint{entity, source, jointed_slot(simulation, source.a), jointed_slot(simulation, source.b)};
  const Stance a = simulation.ledger.bodies[joint.a].stance;
  const Stance b = joint.b == no_slot ? Stance{} : simulation.ledger.bodies[joint.b].stance;
  const Vec3 anchor = a.to_world(source.options.anchor_a);
  joint.anchor_b = source.kind >= Joint3D::Kind::spring ? source.options.anchor_b : b.to_local(anchor);
  joint.facing = normalize(inverted(b.rotation) * a.rotation);
  joint.length = distance(anchor, b.to_world(joint.anchor_b));
  return joint;
}

}  // namespace

bool sync_joints(Simulation& simulation) {
  World& world = simulation.world;
  std::vector<Joint>& joints = simulation.ledger.joints;
  bool has_changed = false;
  const auto note = [&](const Joint& joint, bool changes_contacts) {
    has_changed = true;
    for (const u32 slot : {joint.a, joint.b}) {
      if (slot == no_slot) continue;
      wake(simulation.mirror, slot);
      if (changes_contacts) simulation.ledger.bodies[slot].changed = true;
    }
  };

  std::erase_if(joints, [&](Joint& joint) {
    const auto* given = world.find<const Joint3D>(joint.entity);
    const bool holds =
        jointed_slot(simulation, joint.source.a) == joint.a && jointed_slot(simulation, joint.source.b) == joint.b;
    if (given != nullptr && holds && *given == joint.source) {
      // What it hangs from may have been moved.
      const auto& bodies = simulation.ledger.bodies;
      if (bodies[joint.a].changed && joint.b != no_slot) wake(simulation.mirror, joint.b);
      if (joint.b != no_slot && bodies[joint.b].changed) wake(simulation.mirror, joint.a);
      return false;
    }
    const bool lasts = given != nullptr && holds && same_hold(*given, joint.source);
    note(joint, !lasts || given->options.collide != joint.source.options.collide);
    if (given == nullptr) return true;
    if (!holds) {
      if (given->a == joint.source.a && given->b == joint.source.b) world.remove<Joint3D>(joint.entity);
      return true;
    }
    if (const Fault fault = joint_fault(simulation, *given)) {
      simulation.refuse(joint.entity, *fault, "The change was undone");
      world.get<Joint3D>(joint.entity) = joint.source;
      return false;
    }
    joint.source = *given;
    return !lasts;
  });

  const auto all = world.query<const Joint3D>();
  const std::size_t known = joints.size();
  if (static_cast<std::size_t>(all.count()) == known) return has_changed;
  const auto id_of = [](const Joint& joint) { return joint.entity.id; };
  all.each([&](Entity entity, const Joint3D& given) {
    if (std::ranges::binary_search(std::span(joints).first(known), entity.id, {}, id_of)) return;
    if (const Fault fault = joint_fault(simulation, given)) {
      simulation.refuse(entity, *fault, "The joint was removed");
      world.remove<Joint3D>(entity);
    } else {
      note(joints.emplace_back(make_joint(simulation, entity, given)), true);
    }
  });
  std::ranges::sort(joints, {}, id_of);
  return has_changed;
}

}  // namespace reprise::physics3d
