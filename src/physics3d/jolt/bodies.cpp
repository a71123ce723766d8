#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>

namespace reprise::physics3d {
namespace {

constexpr u32 step_memory = 40 << 20;
/// Jolt's trees lose their balance, and at last run out of nodes, if they grow by much more without being rebuilt.
constexpr std::size_t growth_limit = 16;

JPH::Vec3 center_of(const BuiltPart& part) { return to_jolt(part.placed) * part.sharp->GetCenterOfMass(); }

/// From a part's centre of mass to the nearest of its surface.
float thickness_of(const Built& built, std::size_t part) {
  const Collider3D& collider = built.setup.parts[part].collider;
  // Jolt measures a cone at its tip.
  if (collider.kind != Collider3D::Kind::cone) return std::max(built.parts[part].sharp->GetInnerRadius(), 1e-4f);
  const float height = collider.size.y;
  return height * std::min(0.25f, 0.75f * collider.radius / length(Vec2(collider.radius, height)));
}

/// Fills in the mass, and gives the inertia for each kilogram of it.
JPH::Mat44 spread_mass(Built& built) {
  const std::vector<Part>& parts = built.setup.parts;
  const auto is_solid = [](const Part& part) { return !part.collider.surface.sensor; };
  const bool has_density =
      std::ranges::any_of(parts, [&](const Part& part) { return is_solid(part) && part.collider.surface.density > 0; });
  std::vector<JPH::MassProperties> shares(parts.size());
  std::vector<float> weights(parts.size());
  float total = 0;
  built.mass.safe_travel = furthest;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (!is_solid(parts[at])) continue;
    const JPH::Shape& shape = *built.parts[at].sharp;
    shares[at] = shape.GetMassProperties();
    weights[at] = shape.GetVolume() * (has_density ? parts[at].collider.surface.density : 1);
    total += weights[at];
    built.mass.safe_travel = std::min(built.mass.safe_travel, 0.75f * thickness_of(built, at));
  }
  const float given = built.setup.options.mass;
  built.mass.mass = clamp(given > 0 ? given : (has_density ? total : 1), 1e-6f, 1e12f);
  if (total < 1e-20f) return JPH::Mat44::sScale(0.1f);

  JPH::Vec3 center = JPH::Vec3::sZero();
  for (std::size_t at = 0; at < parts.size(); ++at) center += center_of(built.parts[at]) * (weights[at] / total);
  built.mass.center = from_jolt(center);
  // The little that it starts with keeps a needle from spinning about its length for nothing.
  JPH::Mat44 inertia = JPH::Mat44::sScale(1e-6f);
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (weights[at] == 0) continue;
    shares[at].ScaleToMass(weights[at] / total);
    shares[at].Rotate(JPH::Mat44::sRotation(to_jolt(built.parts[at].placed.rotation)));
    shares[at].Translate(center_of(built.parts[at]) - center);
    inertia += shares[at].mInertia;
  }
  inertia.SetColumn4(3, {0, 0, 0, 1});
  return inertia;
}

ShapeRef join_parts(const Ledger& ledger, Built& built) {
  if (built.parts.empty()) return new JPH::EmptyShape;
  JPH::StaticCompoundShapeSettings settings;
  for (u32 at = 0; at < built.parts.size(); ++at) {
    const Stance& placed = built.parts[at].placed;
    settings.AddShape(to_jolt(placed.position), to_jolt(placed.rotation),
                      make_shape(ledger, built.setup.parts[at].collider, solver_rounding), at);
  }
  // Of one part, Jolt makes no compound.
  ShapeRef shape = settings.Create().Get().GetPtr();
  if (built.parts.size() > 1) built.compound = static_cast<const JPH::CompoundShape*>(shape.GetPtr());
  if (built.setup.options.motion != Motion::dynamic) return shape;
  const JPH::Vec3 offset = to_jolt(built.mass.center) - shape->GetCenterOfMass();
  return offset.IsNearZero() ? shape : ShapeRef(new JPH::OffsetCenterOfMassShape(shape, offset));
}

std::shared_ptr<const void> baked_for(const Ledger& ledger, const Collider3D& collider) {
  return is_stored(collider) ? ledger.geometry(collider.geometry)->baked.shape : nullptr;
}

bool is_built_as(const Built& built, const Ledger& ledger, const Setup& setup) {
  if (built.setup != setup) return false;
  for (std::size_t at = 0; at < setup.parts.size(); ++at) {
    if (built.parts[at].baked != baked_for(ledger, setup.parts[at].collider)) return false;
  }
  return true;
}

void make_body(Mirror& mirror, const Ledger& ledger, u32 slot) {
  Built& built = mirror.built[slot];
  const Body& body = ledger.bodies[slot];
  JPH::BodyCreationSettings settings = design(ledger, ledger.setups[slot], built);
  mirror.grips[slot] = built.setup.parts.size() == 1 ? Grip::of(built.setup.parts[0]) : Grip{};
  settings.mPosition = to_jolt(body.stance.position);
  settings.mRotation = to_jolt(body.stance.rotation);
  built.body = mirror.bodies().CreateBodyWithID(JPH::BodyID(slot), settings);
  if (!built.body->IsDynamic()) return;
  // Jolt takes a small inertia for none, so it is given that of a kilogram first.
  built.body->GetMotionProperties()->ScaleToMass(built.mass.mass);
  built.body->SetLinearVelocityClamped(to_jolt(body.velocity));
  built.body->SetAngularVelocityClamped(to_jolt(body.spin));
}

}  // namespace

void start_jolt() {
  [[maybe_unused]] static const bool started = [] {
    JPH::RegisterDefaultAllocator();
    if (JPH::Factory::sInstance == nullptr) JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
    return true;
  }();
}

Mirror::Mirror() : memory(step_memory), jobs(JPH::cMaxPhysicsJobs) {
  system.Init(body_limit, 1, pair_limit, contact_limit, trees, any_tree, any_pair);
}

std::shared_ptr<Mirror> make_mirror() {
  start_jolt();
  return std::make_shared<Mirror>();
}

JPH::BodyCreationSettings design(const Ledger& ledger, const Setup& setup, Built& built) {
  built = {.setup = setup};
  for (const Part& part : setup.parts) {
    BuiltPart& made = built.parts.emplace_back(
        BuiltPart{make_shape(ledger, part.collider, no_rounding), baked_for(ledger, part.collider), part.placed()});
    const JPH::Mat44 center = to_jolt(made.placed).PreTranslated(made.sharp->GetCenterOfMass());
    made.bounds = made.sharp->GetWorldSpaceBounds(center, JPH::Vec3::sOne());
  }
  const Body3D& options = setup.options;
  const bool is_dynamic = options.motion == Motion::dynamic;
  const JPH::Mat44 inertia = is_dynamic ? spread_mass(built) : JPH::Mat44::sIdentity();
  if (is_dynamic && !options.lock_rotation) {
    const JPH::Mat44 inverse = inertia.Inversed3x3();
    for (int at = 0; at < 3; ++at) built.mass.inverse_inertia[at] = from_jolt(inverse.GetColumn3(at)) / built.mass.mass;
  }

  JPH::BodyCreationSettings settings;
  settings.SetShape(join_parts(ledger, built));
  settings.mMotionType = is_dynamic                            ? JPH::EMotionType::Dynamic
                         : options.motion == Motion::kinematic ? JPH::EMotionType::Kinematic
                                                               : JPH::EMotionType::Static;
  settings.mObjectLayer = options.motion == Motion::fixed ? fixed_layer : moving_layer;
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
  settings.mMassPropertiesOverride.mMass = 1;
  settings.mMassPropertiesOverride.mInertia = inertia;
  if (is_dynamic && options.lock_rotation) {
    using enum JPH::EAllowedDOFs;
    settings.mAllowedDOFs = TranslationX | TranslationY | TranslationZ;
  }
  settings.mAllowSleeping = is_dynamic && options.can_sleep;
  settings.mLinearDamping = options.damping;
  settings.mAngularDamping = options.spin_damping;
  settings.mGravityFactor = options.gravity_scale;
  settings.mMaxLinearVelocity = speed_limit;
  settings.mMaxAngularVelocity = spin_limit;
  // Merging contacts would lose which collider each is on.
  settings.mUseManifoldReduction = built.compound == nullptr;
  return settings;
}

Mass weigh(const Ledger& ledger, const Setup& setup) {
  start_jolt();
  Built built;
  design(ledger, setup, built);
  return built.mass;
}

const Mass& mass_in(const Mirror& mirror, u32 slot) { return mirror.built[slot].mass; }

Core core_of(const Mirror& mirror, u32 slot, std::size_t part) {
  const Built& built = mirror.built[slot];
  return {from_jolt(center_of(built.parts[part])), thickness_of(built, part) / 4};
}

void match_bodies(Mirror& mirror, const Ledger& ledger) {
  const std::span<const Setup> setups = ledger.setups.items();
  std::vector<u8> is_going(mirror.built.size());
  std::vector<JPH::BodyID> ids;
  for (u32 slot = 0; slot < mirror.built.size(); ++slot) {
    const Built& built = mirror.built[slot];
    if (built.body == nullptr || (slot < setups.size() && is_built_as(built, ledger, setups[slot]))) continue;
    is_going[slot] = 1;
    ids.emplace_back(slot);
  }
  if (!ids.empty()) {
    release_joints(mirror, is_going);
    mirror.bodies().RemoveBodies(ids.data(), static_cast<int>(ids.size()));
    mirror.bodies().DestroyBodies(ids.data(), static_cast<int>(ids.size()));
    for (const JPH::BodyID id : ids) mirror.built[id.GetIndex()] = {};
  }

  ids.clear();
  mirror.built.resize(setups.size());
  mirror.grips.resize(setups.size());
  for (u32 slot = 0; slot < setups.size(); ++slot) {
    if (!setups[slot].entity || mirror.built[slot].body != nullptr) continue;
    make_body(mirror, ledger, slot);
    ids.emplace_back(slot);
  }
  if (ids.empty()) return;
  const int count = static_cast<int>(ids.size());
  mirror.growth += 1 + ids.size() / 256;
  // A large batch needs the nodes that the removed bodies still hold.
  if (mirror.growth > growth_limit) mirror.system.OptimizeBroadPhase();
  mirror.bodies().AddBodiesFinalize(ids.data(), count, mirror.bodies().AddBodiesPrepare(ids.data(), count),
                                    JPH::EActivation::DontActivate);
  if (mirror.growth > growth_limit) {
    mirror.system.OptimizeBroadPhase();
    mirror.growth = 0;
  }
  for (const JPH::BodyID id : ids) wake(mirror, id.GetIndex());
}

}  // namespace reprise::physics3d
