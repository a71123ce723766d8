#include "physics2d/state.hpp"

#include <algorithm>

#include "physics2d/space/cache.hpp"

namespace reprise {

void describe(Schema<Body2D>& schema) {
  schema.needs<Transform>();
  schema.field(&Body2D::velocity).range(-1e9, 1e9);
  schema.field(&Body2D::spin).range(-1e9, 1e9);
  schema.field(&Body2D::mass).range(0, 1e12);
  schema.field(&Body2D::damping).range(0, 1e9);
  schema.field(&Body2D::spin_damping).range(0, 1e9);
  schema.field(&Body2D::gravity_scale).range(-1e6, 1e6);
}

void describe(Schema<Collider2D>& schema) { schema.needs<Transform>(); }

void describe(Schema<Surface2D>& schema) {
  schema.field(&Surface2D::friction).range(0, 1e6);
  schema.field(&Surface2D::restitution).range(0, 10);
  schema.field(&Surface2D::density).range(0, 1e9);
  schema.field(&Surface2D::rolling_resistance).range(0, 1e6);
}

void describe(Schema<JointOptions2D>& schema) {
  for (const auto member : {&JointOptions2D::anchor_a, &JointOptions2D::anchor_b, &JointOptions2D::axis}) {
    schema.field(member).range(-1e9, 1e9);
  }
  for (const auto member : {&JointOptions2D::lower, &JointOptions2D::upper, &JointOptions2D::motor_speed}) {
    schema.field(member).range(-1e9, 1e9);
  }
  schema.field(&JointOptions2D::length).range(0, 1e9);
  schema.field(&JointOptions2D::hertz).range(0, 1e4);
  schema.field(&JointOptions2D::damping_ratio).range(0, 1e4);
  schema.field(&JointOptions2D::motor_strength).range(0, 1e18);
}

void describe(Schema<Joint2D>& schema) { schema.name("Joint2D"); }

void describe(Schema<GravityField2D>& schema) {
  schema.needs<Transform>();
  schema.field(&GravityField2D::strength).range(-1e9, 1e9);
  schema.field(&GravityField2D::radius).range(0, 1e9);
  schema.field(&GravityField2D::surface_radius).range(0, 1e9);
  schema.field(&GravityField2D::acceleration).range(-1e9, 1e9);
  schema.field(&GravityField2D::size).range(0, 1e9);
}

template const Type& type_of<Body2D>();
template const Type& type_of<Collider2D>();
template const Type& type_of<Joint2D>();
template const Type& type_of<GravityField2D>();
template const Type& type_of<physics::State>();

namespace physics {

CacheSlot::CacheSlot() = default;
CacheSlot::CacheSlot(const CacheSlot&) {}
CacheSlot::~CacheSlot() = default;

// NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing
CacheSlot& CacheSlot::operator=(const CacheSlot&) {
  if (cache_) cache_->is_stale = true;
  return *this;
}

Cache& CacheSlot::get() const {
  if (!cache_) cache_ = std::make_unique<Cache>();
  return *cache_;
}

const Terrain* State::terrain(u32 id) const {
  const auto found = std::ranges::lower_bound(terrains, id, {}, &Terrain::id);
  return found != terrains.end() && found->id == id ? &*found : nullptr;
}

bool is_whole(const State& state) {
  const std::size_t bodies = state.bodies.size(), shapes = state.shapes.size();
  const auto is_shape = [&](u32 slot) { return slot < shapes && state.shapes[slot].entity; };
  const auto is_body = [&](u32 slot) { return slot < bodies && state.setups[slot].entity; };
  const auto shape_is_whole = [&](const Shape& shape) {
    if (!shape.entity) return true;
    return is_body(shape.body) && !shape_fault(shape.collider) &&
           (!is_terrain(shape.collider) || state.terrain(shape.collider.geometry) != nullptr);
  };
  using std::ranges::all_of;
  return state.setups.size() == bodies && std::max(bodies, shapes) <= Entity::limit + 1 && !validate(state.settings) &&
         all_of(state.setups.items(), [](const BodySetup& setup) { return setup.options.motion <= Motion::dynamic; }) &&
         all_of(state.bodies, [&](const Body& body) { return body.island < bodies || body.island == Body::still; }) &&
         all_of(state.terrains, &Terrain::is_whole) && all_of(state.shapes.items(), shape_is_whole) &&
         all_of(state.contacts,
                [&](const Contact& it) { return is_shape(first_of(it.key)) && is_shape(second_of(it.key)); }) &&
         all_of(state.joints,
                [&](const Joint& joint) { return is_body(joint.a) && (joint.b == 0 || is_body(joint.b)); });
}

}  // namespace physics
}  // namespace reprise
