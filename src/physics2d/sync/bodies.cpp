// Brings the state into line with the Body2D, Collider2D and Transform components. A quick pass compares each with
// what was last seen, and only those that differ are looked at closely.

#include <algorithm>
#include <cstring>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

constexpr float furthest = 1e9f;

bool is_sound(Vec2 value) { return abs(value.x) <= furthest && abs(value.y) <= furthest; }

const char* stance_fault(const Stance& stance) {
  if (!is_sound(stance.position)) return "Transform.position must be numbers, within a billion of 0.";
  return is_sound(stance.half_turn) ? nullptr : "Transform.rotation must be numbers.";
}

/// Only a shortcut: equal values may differ in their padding.
template <class Value>
bool same_bytes(const Value& a, const Value& b) {
  using Words [[gnu::vector_size(16)]] = u64;
  static_assert(sizeof(Value) >= sizeof(Words));
  Words differences{};
  for (std::size_t at = 0; at < sizeof(Value); at += sizeof(Words)) {
    const std::size_t from = std::min(at, sizeof(Value) - sizeof(Words));
    Words first, second;
    std::memcpy(&first, reinterpret_cast<const std::byte*>(&a) + from, sizeof first);
    std::memcpy(&second, reinterpret_cast<const std::byte*>(&b) + from, sizeof second);
    differences |= first ^ second;
  }
  return (differences[0] | differences[1]) == 0;
}

bool same_options(const Body2D& a, const Body2D& b) {
  return a.motion == b.motion && a.mass == b.mass && a.damping == b.damping && a.spin_damping == b.spin_damping &&
         a.gravity_scale == b.gravity_scale && a.bullet == b.bullet && a.can_sleep == b.can_sleep &&
         a.lock_rotation == b.lock_rotation;
}

class BodySync : Simulation {
 public:
  BodySync(const Simulation& simulation, Syncing purpose) : Simulation(simulation), purpose_(purpose) {}

  void run() {
    scratch.reshaped.clear();
    scratch.reweighed.clear();
    scratch.replaced.clear();
    scratch.journeys.clear();
    scratch.seen_bodies.assign(state.bodies.size(), 0);
    scratch.seen_shapes.assign(state.shapes.size(), 0);
    take_bodies();
    take_colliders();
    drop_shapes();
    drop_bodies();

    std::ranges::sort(scratch.reweighed);
    scratch.reweighed.erase(std::unique(scratch.reweighed.begin(), scratch.reweighed.end()), scratch.reweighed.end());
    for (const u32 slot : scratch.reweighed) {
      const BodySetup setup = state.setups[slot];
      if (setup.entity) state.setups.edit()[slot].mass = weigh(world, setup.entity, setup.options);
    }
    if (!scratch.reshaped.empty() || cache.first_shapes.size() != state.bodies.size()) {
      cache.reshape(state, scratch.reshaped);
      state.may_have_unused_terrain = !state.terrains.empty();
    }
    for (const u32 slot : scratch.replaced) cache.place(state, slot, state.bodies[slot].stance.pose());
  }

 private:
  [[nodiscard]] u32 body_slot(Entity entity) const { return cache.body_slots.find(entity, state.setups.items()); }

  void take_bodies() {
    for (const Entity entity : world.query<With<Body2D, Parent>>().entities()) {
      world.remove<Body2D>(entity);
      refuse(entity, "A Body2D can't have a Parent. Detach it, or hold it with a Joint2D.", "The Body2D was removed");
    }
    scratch.changed.clear();
    const std::span<const BodySetup> setups = state.setups.items();
    world.query<const Body2D, const Transform>().each_block([&](auto entities, auto options, auto transforms) {
      for (std::size_t row = 0; row < entities.size(); ++row) {
        const u32 slot = cache.body_slots.find(entities[row], setups);
        const Body2D& given = options[row];
        if (slot != no_slot && given.motion != Motion::kinematic && same_options(given, setups[slot].options)) {
          const Body& body = state.bodies[slot];
          const bool is_roused = given.motion == Motion::dynamic && !given.asleep && !body.is_active();
          if (body.stance == Stance::of(transforms[row]) && body.velocity == given.velocity &&
              body.spin == given.spin && !is_roused && !setups[slot].implied) {
            scratch.seen_bodies[slot] = 1;
            continue;
          }
        }
        scratch.changed.push_back(entities[row]);
      }
      return true;
    });
    for (const Entity entity : scratch.changed) take_body(entity);
  }

  /// False if the body is new and faulty, and so is gone.
  bool mend_body(Entity entity, u32 slot) {
    const Body2D& given = world.get<const Body2D>(entity);
    const bool is_known = slot != no_slot && !state.setups[slot].implied;
    std::optional<std::string> fault;
    if (!is_known || !same_options(given, state.setups[slot].options) || !is_sound(given.velocity) ||
        !is_sound({given.spin, 0})) {
      fault = validate(given);
    }
    if (fault && is_known) {
      Body2D& mended = world.get<Body2D>(entity) = state.setups[slot].options;
      if (mended.motion == Motion::dynamic) {
        mended.velocity = state.bodies[slot].velocity;
        mended.spin = state.bodies[slot].spin;
      }
      refuse(entity, *fault, "The change was undone");
    }
    const bool stands = mend_transform(entity, slot);
    if (stands && (is_known || !fault)) return true;
    if (fault) refuse(entity, *fault, "Its body and collider were removed");
    world.remove<Body2D, Collider2D>(entity);
    return false;
  }

  /// False if it was faulty, and has never been anywhere else.
  bool mend_transform(Entity entity, u32 slot) {
    const char* fault = stance_fault(Stance::of(world.get<const Transform>(entity)));
    if (fault == nullptr) return true;
    auto& transform = world.get<Transform>(entity);
    const bool is_known = slot != no_slot && !world.parent(entity);
    (is_known ? state.bodies[slot].stance : Stance{}).write(transform);
    if (std::isnan(transform.position.z)) transform.position.z = 0;
    refuse(entity, fault, is_known ? "The change was undone" : "Its body and collider were removed");
    return is_known;
  }

  void take_body(Entity entity) {
    u32 slot = body_slot(entity);
    if (!mend_body(entity, slot)) return;
    const Body2D given = world.get<const Body2D>(entity);
    const Stance stance = Stance::of(world.get<const Transform>(entity));
    const bool was_kinematic = slot != no_slot && state.setups[slot].options.motion == Motion::kinematic;
    if (slot == no_slot) slot = add_body(entity, stance);
    set_options(slot, given, false);
    if (given.motion == Motion::kinematic) {
      if (!was_kinematic) teleport(slot, stance);
      if (purpose_ == Syncing::for_step) plan_journey(slot, stance, given);
      return;
    }
    teleport(slot, stance);
    state.bodies[slot].velocity = given.velocity;
    state.bodies[slot].spin = given.spin;
    if (given.motion == Motion::dynamic) stir(slot);
  }

  u32 add_body(Entity entity, const Stance& stance) {
    std::vector<BodySetup>& setups = state.setups.edit();
    while (free_body_ < setups.size() && setups[free_body_].entity) ++free_body_;
    if (free_body_ >= setups.size()) {
      setups.resize(free_body_ + 1);
      state.bodies.resize(setups.size(), {.island = Body::still});
      scratch.seen_bodies.resize(setups.size());
    }
    setups[free_body_].entity = entity;
    state.bodies[free_body_] = {.stance = stance};
    cache.body_slots.set(entity, free_body_);
    return free_body_;
  }

  void set_options(u32 slot, Body2D options, bool implied) {
    scratch.seen_bodies[slot] = 1;
    if (same_options(options, state.setups[slot].options) && implied == state.setups[slot].implied) return;
    stir(slot);
    BodySetup& setup = state.setups.edit()[slot];
    if (options.motion != setup.options.motion) {
      state.bodies[slot] = {.stance = state.bodies[slot].stance};
      const u32 first = slot < cache.first_shapes.size() ? cache.first_shapes[slot] : no_slot;
      for (u32 shape = first; shape != no_slot; shape = cache.outlines[shape].next) scratch.reshaped.push_back(shape);
    }
    options.velocity = {};
    options.spin = 0;
    options.asleep = false;
    setup.options = options;
    setup.implied = implied;
    scratch.reweighed.push_back(slot);
  }

  void teleport(u32 slot, const Stance& stance) {
    if (state.bodies[slot].stance == stance) return;
    state.bodies[slot].stance = stance;
    scratch.replaced.push_back(slot);
    stir(slot);
  }

  void plan_journey(u32 slot, Stance target, const Body2D& given) {
    Body& body = state.bodies[slot];
    const float dt = world.time().dt;
    const Pose from = body.stance.pose();
    Vec2 velocity = (target.position - from.position) / dt + given.velocity;
    float spin = given.spin;
    if (target.half_turn != body.stance.half_turn) spin += angle_of(unturned(target.pose().facing, from.facing)) / dt;
    if (given.velocity != Vec2(0)) target.position += given.velocity * dt;
    if (given.spin != 0) target.half_turn = direction(turned(target.half_turn, from_angle(given.spin * dt / 2)));
    if (length(velocity) > speed_limit * cache.tolerances.metre || abs(spin) * dt > turn_limit) {
      teleport(slot, target);
      velocity = {};
      spin = 0;
    } else if (target == body.stance && velocity == Vec2(0) && spin == 0) {
      body.velocity = {};
      body.spin = 0;
      return;
    }
    body.velocity = velocity + 0.f;
    body.spin = spin + 0.f;
    stir(slot);
    scratch.journeys.push_back({slot, target});
  }

  /// Whether a collider is as it was last seen. If so, that is noted.
  bool is_unchanged(Entity entity, const Collider2D& collider, Entity owner, const Stance& local) {
    const u32 slot = cache.shape_slots.find(entity, state.shapes.items());
    if (slot == no_slot) return false;
    const Shape& shape = state.shapes[slot];
    const BodySetup& setup = state.setups[shape.body];
    const bool same = same_bytes(collider, shape.collider) || collider == shape.collider;
    if (!same || setup.entity != owner || shape.local != local) return false;
    if (is_terrain(collider) && setup.options.motion == Motion::dynamic) return false;
    scratch.seen_shapes[slot] = 1;
    return true;
  }

  void take_colliders() {
    scratch.changed.clear();
    const std::span<const Shape> shapes = state.shapes.items();
    const std::span<const BodySetup> setups = state.setups.items();
    u8* const seen = scratch.seen_shapes.data();
    world.query<const Collider2D, With<Body2D, Transform>>().each_block([&](auto entities, auto colliders) {
      for (std::size_t row = 0; row < entities.size(); ++row) {
        const Entity entity = entities[row];
        const u32 slot = cache.shape_slots.find(entity, shapes);
        if (slot != no_slot && same_bytes(colliders[row], shapes[slot].collider) && !is_terrain(colliders[row]) &&
            setups[shapes[slot].body].entity == entity) {
          seen[slot] = 1;
        } else if (!is_unchanged(entity, colliders[row], entity, {})) {
          scratch.changed.push_back(entity);
        }
      }
      return true;
    });
    world.query<const Collider2D, With<Transform>, Without<Body2D>>().each([&](Entity entity, const Collider2D& it) {
      Entity owner;
      const Stance stance = stance_below(world, entity, owner);
      const u32 slot = owner ? no_slot : body_slot(entity);
      const bool is_put = slot != no_slot && state.setups[slot].implied && state.bodies[slot].stance == stance;
      if (owner ? !is_unchanged(entity, it, owner, stance) : !is_put || !is_unchanged(entity, it, entity, {})) {
        scratch.changed.push_back(entity);
      } else if (is_put) {
        scratch.seen_bodies[slot] = 1;
      }
    });
    for (const Entity entity : scratch.changed) take_collider(entity);
  }

  [[nodiscard]] std::optional<std::string> collider_fault(const Collider2D& collider, Entity owner) const {
    std::optional<std::string> fault = validate(collider);
    if (!fault) fault = shape_fault(collider);
    if (fault || !is_terrain(collider)) return fault;
    const Terrain* terrain = state.terrain(collider.geometry);
    if (terrain == nullptr || (terrain->points.size() > 0) != (collider.kind == Collider2D::Kind::polyline)) {
      return "Collider2D.geometry isn't in this world. Make the collider in the step that spawns it.";
    }
    if (!owner || world.get<const Body2D>(owner).motion != Motion::dynamic) return {};
    return "Collider2D.kind can't be a polyline or tiles on a dynamic body. Use convex colliders on its children.";
  }

  void take_collider(Entity entity) {
    if (!mend_transform(entity, body_slot(entity))) return static_cast<void>(world.remove<Collider2D>(entity));
    Entity owner = entity;
    Stance stance = world.has<Body2D>(entity) ? Stance{} : stance_below(world, entity, owner);
    u32 slot = cache.shape_slots.find(entity, state.shapes.items());
    std::optional<std::string> fault = collider_fault(world.get<const Collider2D>(entity), owner);
    if (stance_fault(stance) != nullptr) fault = "The Transform of an entity above it holds what isn't a number.";
    if (fault) {
      const bool undoes =
          slot != no_slot && !stance_fault(stance) && !collider_fault(state.shapes[slot].collider, owner);
      refuse(entity, *fault, undoes ? "The change was undone" : "The collider was removed");
      if (!undoes) return static_cast<void>(world.remove<Collider2D>(entity));
      world.get<Collider2D>(entity) = state.shapes[slot].collider;
    }

    u32 body = body_slot(owner ? owner : entity);
    if (!owner) {
      if (body == no_slot) body = add_body(entity, stance);
      set_options(body, {.motion = Motion::fixed}, true);
      teleport(body, std::exchange(stance, {}));
    }
    const Collider2D& collider = world.get<const Collider2D>(entity);
    if (body == no_slot || is_unchanged(entity, collider, owner ? owner : entity, stance)) return;
    std::vector<Shape>& shapes = state.shapes.edit();
    // To its contacts, one that has changed this much is another shape. The old one goes unseen, and is dropped.
    if (slot == no_slot || shapes[slot].body != body ||
        shapes[slot].collider.surface.sensor != collider.surface.sensor) {
      while (free_shape_ < shapes.size() && shapes[free_shape_].entity) ++free_shape_;
      slot = free_shape_;
      if (slot == shapes.size()) shapes.emplace_back();
      scratch.seen_shapes.resize(shapes.size());
    }
    shapes[slot] = {entity, body, stance, collider};
    scratch.seen_shapes[slot] = 1;
    scratch.reshaped.push_back(slot);
    scratch.reweighed.push_back(body);
    stir(body);
  }

  void drop_shapes() {
    const auto is_gone = [&](u32 slot) { return scratch.seen_shapes[slot] == 0 && state.shapes[slot].entity; };
    const std::size_t kept = scratch.reshaped.size();
    for (u32 slot = 0; slot < scratch.seen_shapes.size(); ++slot) {
      if (is_gone(slot)) scratch.reshaped.push_back(slot);
    }
    if (scratch.reshaped.size() == kept) return;
    u64 last_pair = ~u64{0};
    std::erase_if(state.contacts, [&](const Contact& contact) {
      const u32 a = first_of(contact.key), b = second_of(contact.key);
      if (!is_gone(a) && !is_gone(b)) return false;
      if (std::exchange(last_pair, pair_of(contact.key)) != pair_of(contact.key)) report_end(*this, contact);
      for (const u32 shape : {a, b}) {
        if ((contact.flags & Contact::sensed) == 0 && is_dynamic(state.shapes[shape].body))
          stir(state.shapes[shape].body);
      }
      return true;
    });
    for (const u32 slot : std::span(scratch.reshaped).subspan(kept)) {
      stir(state.shapes[slot].body);
      scratch.reweighed.push_back(state.shapes[slot].body);
      state.shapes.edit()[slot] = {};
    }
  }

  void drop_bodies() {
    for (u32 slot = 1; slot < scratch.seen_bodies.size(); ++slot) {
      if (scratch.seen_bodies[slot] != 0 || !state.setups[slot].entity) continue;
      stir(slot);
      state.setups.edit()[slot] = {};
      state.bodies[slot] = {.island = Body::still};
    }
  }

  Syncing purpose_;
  u32 free_body_ = 1;
  u32 free_shape_ = 0;
};

}  // namespace

Stance stance_below(const World& world, Entity entity, Entity& owner) {
  Stance stance = Stance::of(world.get<Transform>(entity));
  for (owner = world.parent(entity); owner; owner = world.parent(owner)) {
    const auto* above = world.find<Transform>(owner);
    if (above == nullptr) break;
    stance.position *= Vec2(above->scale);
    if (above->scale.x * above->scale.y < 0) stance.half_turn.y = 0 - stance.half_turn.y;
    if (world.has<Body2D>(owner)) return stance;
    stance = Stance::of(*above) * stance;
  }
  owner = {};
  return stance;
}

void sync(Simulation& simulation, Syncing purpose) {
  sync_gravity(simulation);
  BodySync(simulation, purpose).run();
  sync_joints(simulation);
  simulation.wake_islands();
  simulation.cache.mend_trees();
}

}  // namespace reprise::physics

void reprise::place_body(World& world, Entity body, Vec2 position, std::optional<float> angle) {
  using namespace physics;
  if (!world.has<Body2D>(body)) fail("{} has no Body2D, so place_body can't move it.", name_of(world, body));
  if (!is_sound(position) || !(abs(angle.value_or(0)) <= 1e9f)) {
    fail("{}: place_body needs numbers, within a billion of 0.", name_of(world, body));
  }
  auto& transform = world.get<Transform>(body);
  transform.set_xy(position);
  if (angle) transform.rotation = rotation_z(*angle);
  if (world.resource<State>().bodies.empty()) return;
  Simulation simulation(world);
  const u32 slot = simulation.cache.body_slots.find(body, simulation.state.setups.items());
  if (slot == no_slot) return;
  Stance& stance = simulation.state.bodies[slot].stance;
  stance.position = position;
  if (angle) stance = Stance::of(transform);
  simulation.cache.place(simulation.state, slot, stance.pose());
  simulation.stir(slot);
  simulation.wake_islands();
  simulation.cache.mend_trees();
}
