#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

/// `no_slot` unless the entity has a Body2D.
u32 jointed_slot(const Simulation& simulation, Entity entity) {
  const u32 slot = simulation.cache.body_slots.find(entity, simulation.state.setups.items());
  return slot != no_slot && !simulation.state.setups[slot].implied ? slot : no_slot;
}

std::optional<std::string> joint_fault(const Simulation& simulation, const Joint2D& joint) {
  if (std::optional<std::string> fault = validate(joint)) return fault;
  for (const auto& [field, body] : {std::pair{'a', joint.a}, std::pair{'b', joint.b}}) {
    if ((field == 'b' && !body) || jointed_slot(simulation, body) != no_slot) continue;
    if (!body) return "Joint2D.a is nobody. To hold a body to the world, leave out b.";
    return fmt::format("Joint2D.{} is entity {}, which {}.", field, body.id,
                       simulation.world.alive(body) ? "has no Body2D" : "was despawned. Check world.alive() first");
  }
  if (joint.a == joint.b) return "Joint2D.b is the same entity as Joint2D.a.";
  if (joint.options.lower > joint.options.upper) return "Joint2D.options.lower is more than Joint2D.options.upper.";
  if (joint.kind != Joint2D::Kind::slider || length(joint.options.axis) > 1e-6f) return {};
  return "Joint2D.options.axis has no length.";
}

bool same_hold(const Joint2D& a, const Joint2D& b) {
  return a.kind == b.kind && a.a == b.a && a.b == b.b && a.options.anchor_a == b.options.anchor_a &&
         a.options.anchor_b == b.options.anchor_b;
}

Joint make_joint(const Simulation& simulation, Entity entity, const Joint2D& source) {
  Joint joint{entity, source, jointed_slot(simulation, source.a), source.b ? jointed_slot(simulation, source.b) : 0};
  const Pose a = simulation.state.bodies[joint.a].stance.pose(), b = simulation.state.bodies[joint.b].stance.pose();
  const Vec2 anchor = a.to_world(source.options.anchor_a);
  joint.anchor_b = source.kind >= Joint2D::Kind::spring ? source.options.anchor_b : b.to_local(anchor);
  joint.facing = unturned(a.facing, b.facing);
  joint.length = distance(anchor, b.to_world(joint.anchor_b));
  return joint;
}

}  // namespace

void sync_joints(Simulation& simulation) {
  World& world = simulation.world;
  std::vector<Joint>& joints = simulation.state.joints;
  bool has_changed = false;
  const auto note = [&](const Joint& joint) {
    has_changed = true;
    for (const u32 body : {joint.a, joint.b}) {
      if (simulation.is_dynamic(body)) simulation.stir(body);
    }
  };

  std::erase_if(joints, [&](Joint& joint) {
    const auto* given = world.find<const Joint2D>(joint.entity);
    const bool holds = jointed_slot(simulation, joint.source.a) == joint.a &&
                       (joint.b == 0 || jointed_slot(simulation, joint.source.b) == joint.b);
    if (given != nullptr && holds && *given == joint.source) return false;
    note(joint);
    if (given == nullptr) return true;
    if (!holds) {
      if (given->a == joint.source.a && given->b == joint.source.b) world.remove<Joint2D>(joint.entity);
      return true;
    }
    if (const auto fault = joint_fault(simulation, *given)) {
      simulation.refuse(joint.entity, *fault, "The change was undone");
      world.get<Joint2D>(joint.entity) = joint.source;
      return false;
    }
    if (!same_hold(*given, joint.source)) return true;
    joint.source = *given;
    return false;
  });

  const auto all = world.query<const Joint2D>();
  if (static_cast<std::size_t>(all.count()) != joints.size()) {
    SlotIndex known;
    for (u32 slot = 0; slot < joints.size(); ++slot) known.set(joints[slot].entity, slot);
    all.each([&](Entity entity, const Joint2D& given) {
      if (known.find<Joint>(entity, joints) != no_slot) return;
      if (const auto fault = joint_fault(simulation, given)) {
        simulation.refuse(entity, *fault, "The joint was removed");
        world.remove<Joint2D>(entity);
      } else {
        note(joints.emplace_back(make_joint(simulation, entity, given)));
      }
    });
  }
  if (has_changed) simulation.cache.find_exemptions(simulation.state);
}

}  // namespace reprise::physics
