// Brings the ledger into line with the Body3D, Collider3D and Transform components, and then Jolt with the ledger.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <reprise/core/values.hpp>

#include "physics3d/simulation.hpp"

namespace reprise::physics3d {
namespace {

constexpr std::string_view undone = "The change was undone";

struct Attached {
  Entity owner;
  Part part;
};

class BodySync : Simulation {
 public:
  explicit BodySync(const Simulation& simulation) : Simulation(simulation), seen_(ledger.bodies.size()) {}

  void run() {
    for (const Entity entity : world.query<With<Body3D, Parent>>().entities()) {
      world.remove<Body3D>(entity);
      refuse(entity, "A Body3D can't have a Parent. Detach it, or hold it with a Joint3D.", "The Body3D was removed");
    }
    look_at_colliders();
    look_at_bodies();
    for (const Entity entity : differing_) see(state.slot_of(entity));
    for (u32 slot = 0; slot < seen_.size(); ++slot) {
      if (seen_[slot] == 0 && ledger.setups[slot].entity) drop(slot);
    }
    for (const Entity entity : differing_) world.has<Body3D>(entity) ? take_body(entity) : take_fixture(entity);
    tell_jolt();
  }

 private:
  void see(u32 slot) {
    if (slot != no_slot) seen_[slot] = 1;
  }

  [[nodiscard]] std::span<const Attached> attached_to(Entity owner) const {
    if (attached_.empty()) return {};
    const auto found =
        std::ranges::equal_range(attached_, owner.id, {}, [](const Attached& it) { return it.owner.id; });
    return {found.begin(), found.end()};
  }

  // ---- A quick pass, which finds those that differ from what was last seen

  void look_at_colliders() {
    world.query<const Collider3D, With<Transform>, Without<Body3D>>().each([&](Entity entity, const Collider3D& given) {
      Entity owner;
      const Stance stance = stance_below(world, entity, owner);
      if (owner) return attached_.push_back({owner, {entity, stance, given}});
      const u32 slot = state.slot_of(entity);
      const bool is_same = slot != no_slot && ledger.setups[slot].implied && ledger.bodies[slot].stance == stance &&
                           ledger.setups[slot].parts.size() == 1 && ledger.setups[slot].parts[0].collider == given;
      is_same ? see(slot) : differing_.push_back(entity);
    });
    std::ranges::sort(attached_, {}, [](const Attached& it) { return u64{it.owner.id} << 32 | it.part.entity.id; });
  }

  [[nodiscard]] bool has_same_parts(const Setup& setup, const Collider3D* own) const {
    std::span<const Part> parts = setup.parts;
    if (own != nullptr) {
      if (parts.empty() || parts[0].entity != setup.entity || parts[0].collider != *own) return false;
      parts = parts.subspan(1);
    }
    return std::ranges::equal(parts, attached_to(setup.entity), {}, {}, &Attached::part);
  }

  void look_at_bodies() {
    world.query<const Body3D, const Transform, Maybe<const Collider3D>>().each(
        [&](Entity entity, const Body3D& given, const Transform& transform, const Collider3D* own) {
          const u32 slot = state.slot_of(entity);
          if (slot == no_slot) return differing_.push_back(entity);
          const Setup& setup = ledger.setups[slot];
          const Body& body = ledger.bodies[slot];
          const bool is_put = body.stance.position == transform.position && body.given_rotation == transform.rotation;
          const bool moves_alike =
              given.motion == Motion::dynamic
                  ? is_put && given.velocity == body.velocity && given.spin == body.spin && given.asleep == body.asleep
                  : (is_put || (given.motion == Motion::kinematic && !transform_fault(transform))) &&
                        is_within(given.velocity, 1e9f) && is_within(given.spin, 1e9f);
          const bool is_same =
              moves_alike && !setup.implied && setup.options == options_of(given) && has_same_parts(setup, own);
          is_same ? see(slot) : differing_.push_back(entity);
        });
  }

  // ---- A close look at each of those

  /// False if it was faulty, and has never been anywhere else.
  bool mend_transform(Entity entity, u32 slot) {
    const Transform& given = world.get<const Transform>(entity);
    const bool is_known = slot != no_slot && !world.parent(entity);
    // What has fallen out of bounds by itself is left to fall.
    const bool is_put = is_known && given.position == ledger.bodies[slot].stance.position;
    const Fault fault = transform_fault({is_put ? Vec3(0) : given.position, given.rotation});
    if (!fault) return true;
    auto& mended = world.get<Transform>(entity);
    const Stance stance = is_known ? ledger.bodies[slot].stance : Stance{};
    mended.position = stance.position;
    mended.rotation = stance.rotation;
    refuse(entity, *fault, is_known ? undone : "Its body and collider were removed");
    return is_known;
  }

  /// False if it is new and faulty.
  bool mend_options(Entity entity, u32 slot) {
    const Fault fault = validate(world.get<const Body3D>(entity));
    if (!fault) return true;
    const bool is_known = slot != no_slot && !ledger.setups[slot].implied;
    refuse(entity, *fault, is_known ? undone : "Its body and collider were removed");
    if (!is_known) return false;
    Body3D& mended = world.get<Body3D>(entity) = ledger.setups[slot].options;
    if (mended.motion == Motion::dynamic) {
      mended.velocity = ledger.bodies[slot].velocity;
      mended.spin = ledger.bodies[slot].spin;
    }
    return true;
  }

  /// Adds a part to a setup, or else what it was before it became faulty, or else removes its collider.
  void add_part(Setup& setup, Part part, u32 slot) {
    const std::span<const Part> old = slot != no_slot ? ledger.setups[slot].parts : std::span<const Part>();
    const auto known = std::ranges::find(old, part.entity, &Part::entity);
    const Motion motion = setup.options.motion;
    const bool is_checked = known != old.end() && *known == part && ledger.motion(slot) == motion;
    if (const Fault fault = is_checked ? Fault() : part_fault(ledger, part, motion)) {
      if (known != old.end()) part.collider = known->collider;
      const bool undoes = known != old.end() && !part_fault(ledger, part, motion);
      refuse(part.entity, *fault, undoes ? undone : "The collider was removed");
      if (!undoes) return static_cast<void>(world.remove<Collider3D>(part.entity));
      world.get<Collider3D>(part.entity) = part.collider;
    }
    setup.parts.push_back(part);
  }

  void take_body(Entity entity) {
    const u32 slot = state.slot_of(entity);
    const bool stands = mend_transform(entity, slot);
    if (!mend_options(entity, slot) || !stands || !has_room(entity, slot)) return discard(entity, slot);
    const Body3D given = world.get<const Body3D>(entity);
    Setup setup{entity, options_of(given)};
    if (const auto* own = world.find<const Collider3D>(entity)) add_part(setup, {entity, {}, *own}, slot);
    for (const Attached& each : attached_to(entity)) add_part(setup, each.part, slot);
    for (const u32 most = most_parts(ledger, setup.parts); setup.parts.size() > most; setup.parts.pop_back()) {
      const Entity extra = setup.parts.back().entity;
      refuse(extra, fmt::format("Its body can have {} colliders at most. Share them among several bodies.", most),
             "The collider was removed");
      world.remove<Collider3D>(extra);
    }
    const Transform& transform = world.get<const Transform>(entity);
    Body body{Stance::of(transform), transform.rotation};
    if (given.motion == Motion::dynamic) {
      body.velocity = given.velocity;
      body.spin = given.spin;
      world.get<Body3D>(entity).asleep = false;
    } else if (given.motion == Motion::kinematic && slot != no_slot && ledger.motion(slot) == Motion::kinematic) {
      body = ledger.bodies[slot];
    }
    keep(slot, std::move(setup), body);
  }

  void take_fixture(Entity entity) {
    const u32 slot = state.slot_of(entity);
    if (!mend_transform(entity, slot) || !has_room(entity, slot)) return discard(entity, slot);
    Entity owner;
    const Stance stance = stance_below(world, entity, owner);
    if (transform_fault({stance.position, stance.rotation})) {
      refuse(entity, "The Transforms above it must be numbers that keep it within 10 million of 0.",
             "The collider was removed");
      return discard(entity, slot);
    }
    Setup setup{.entity = entity, .implied = true};
    add_part(setup, {entity, {}, world.get<const Collider3D>(entity)}, slot);
    if (setup.parts.empty()) return discard(entity, slot);
    keep(slot, std::move(setup), {stance, stance.rotation});
  }

  // ---- The ledger's slots

  bool has_room(Entity entity, u32 slot) {
    if (slot != no_slot) return true;
    while (free_ < ledger.setups.size() && ledger.setups[free_].entity) ++free_;
    if (free_ < body_limit) return true;
    refuse(entity,
           fmt::format("A world holds {} bodies, counting colliders that have none. Despawn some, or join fixed ones "
                       "into a mesh.",
                       body_limit),
           "Its body and collider were removed");
    return false;
  }

  void keep(u32 slot, Setup setup, Body body) {
    if (slot == no_slot) slot = free_;
    if (slot == ledger.bodies.size()) {
      ledger.setups.edit().emplace_back();
      ledger.bodies.emplace_back();
    }
    const Body& old = ledger.bodies[slot];
    const bool is_rebuilt = setup != ledger.setups[slot];
    const bool is_moved = body.stance.position != old.stance.position || body.given_rotation != old.given_rotation;
    if (!is_moved) body.stance = old.stance;
    body.changed = old.changed || is_rebuilt || is_moved;
    if (is_rebuilt) {
      ledger.setups.edit()[slot] = std::move(setup);
      has_rebuilt_ = true;
    }
    if (is_rebuilt || is_moved) displaced_.push_back(slot);
    if (ledger.motion(slot) == Motion::dynamic) stirred_.push_back(slot);
    ledger.bodies[slot] = body;
  }

  void drop(u32 slot) {
    ledger.setups.edit()[slot] = {};
    ledger.bodies[slot] = {.changed = true};
    displaced_.push_back(slot);
    has_rebuilt_ = true;
  }

  void discard(Entity entity, u32 slot) {
    world.remove<Body3D, Collider3D>(entity);
    if (slot != no_slot) drop(slot);
  }

  void tell_jolt() {
    for (const u32 slot : displaced_) wake_near(mirror, slot);
    if (has_rebuilt_) {
      state.find_slots();
      match_bodies(mirror, ledger);
      ledger.may_have_unused_geometry = !ledger.geometries.empty();
    }
    for (const u32 slot : displaced_) {
      if (!ledger.setups[slot].entity) continue;
      put(mirror, slot, ledger.bodies[slot].stance);
      if (ledger.motion(slot) != Motion::dynamic) wake_near(mirror, slot);
    }
    for (const u32 slot : stirred_) set_velocity(mirror, slot, ledger.bodies[slot].velocity, ledger.bodies[slot].spin);
    if (sync_joints(*this) || has_rebuilt_) match_joints(mirror, ledger);
  }

  std::vector<u8> seen_;
  /// Colliders below bodies, by body and then by entity.
  std::vector<Attached> attached_;
  std::vector<Entity> differing_;
  std::vector<u32> displaced_, stirred_;
  bool has_rebuilt_ = false;
  u32 free_ = 0;
};

}  // namespace

Stance stance_below(const World& world, Entity entity, Entity& owner) {
  Stance stance = Stance::of(world.get<Transform>(entity));
  for (owner = world.parent(entity); owner; owner = world.parent(owner)) {
    const auto* above = world.find<Transform>(owner);
    if (above == nullptr) break;
    stance.position *= above->scale;
    if (world.has<Body3D>(owner)) return stance;
    stance = Stance::of(*above) * stance;
  }
  owner = {};
  return stance;
}

void sync(Simulation& simulation) {
  sync_gravity(simulation);
  BodySync(simulation).run();
}

}  // namespace reprise::physics3d
