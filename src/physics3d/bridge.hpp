#pragma once

// All that the module asks of Jolt. Only the files in jolt/ include it.

#include <glm/mat3x3.hpp>

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <reprise/physics3d/queries.hpp>

#include "physics3d/ledger.hpp"

namespace reprise::physics3d {

/// Jolt's copy of a Ledger's bodies and joints.
struct Mirror;

// ---- Shapes

/// Throws for geometry that has no volume or no area.
Baked bake(const StoredGeometry& geometry);
/// Two points for each edge.
std::vector<Vec3> hull_edges(const Baked& hull);
/// How far a shape reaches from its entity, along a direction in that entity's frame.
float reach_along(const Ledger& ledger, const Collider3D& shape, Vec3 direction);

/// The heart of a solid part: a ball that lies well inside it.
struct Core {
  Vec3 center{};
  float radius = 0;
};

/// Of a dynamic body, in its own frame.
struct Mass {
  float mass = 0;
  Vec3 center{};
  glm::mat3 inverse_inertia{0};
  /// It can go this far in a step and still pass through nothing.
  float safe_travel = 0;
};

Mass weigh(const Ledger& ledger, const Setup& setup);
const Mass& mass_in(const Mirror& mirror, u32 slot);
Core core_of(const Mirror& mirror, u32 slot, std::size_t part);

// ---- Bodies and joints

std::shared_ptr<Mirror> make_mirror();
/// Makes and destroys Jolt's bodies until they are the ledger's. The new ones are where it has them, and awake.
void match_bodies(Mirror& mirror, const Ledger& ledger);
/// Call it after each `match_bodies`, too.
void match_joints(Mirror& mirror, const Ledger& ledger);
/// Whether a joint keeps two bodies from colliding.
bool are_exempt(const Mirror& mirror, u32 a, u32 b);

void put(Mirror& mirror, u32 slot, const Stance& stance);
void set_velocity(Mirror& mirror, u32 slot, Vec3 velocity, Vec3 spin);
void add_force(Mirror& mirror, u32 slot, Vec3 force, Vec3 torque);
/// Does nothing but to a dynamic body.
void wake(Mirror& mirror, u32 slot);
/// Wakes what may rest on a body, or be in its way, where Jolt has it now.
void wake_near(Mirror& mirror, u32 slot);
/// Sets a kinematic body on its way, and returns its spin. After the step, it must `arrive`.
Vec3 set_out(Mirror& mirror, u32 slot, const Stance& target, float seconds);
void arrive(Mirror& mirror, u32 slot, const Stance& target);
/// Sets the marks of those that are awake.
void mark_awake(const Mirror& mirror, std::span<u8> marks);
/// A dynamic body, as the step left it.
Body read_body(Mirror& mirror, u32 slot);

// ---- A step

/// A contact that is new, or hard enough for a hit.
struct Knock {
  Touch touch;
  Vec3 point{}, normal{};
  float impulse = 0, speed = 0;
};

struct Contacts {
  /// Each of the ledger's touches as it is now, or nobody's if Jolt didn't report it.
  std::vector<Touch> lasting;
  /// In no order, and perhaps several for a pair.
  std::vector<Knock> knocks;
};

/// False if there were too many contacts to keep.
bool advance(Mirror& mirror, const Ledger& ledger, float seconds, Contacts& contacts);

// ---- Saving

/// What only Jolt knows, in its own form.
struct Saved {
  Bytes bodies, joints, contacts;
};

Saved save(const Mirror& mirror);
/// Makes a mirror what it was when it was saved beside that ledger.
void load(Mirror& mirror, const Ledger& ledger, const Saved& saved);
/// As `load`, but checking every byte. False if they can't have come from `save`: then the mirror is of no use.
bool load_checked(Mirror& mirror, const Ledger& ledger, const Saved& saved);

// ---- Probes. Their results are sorted, and don't depend on how Jolt's trees have grown.

using Sieve = std::function<bool(const Setup&, const Part&)>;

struct Scene {
  const Mirror& mirror;
  const Ledger& ledger;
};

/// A shape, and where its entity would be.
struct Probe {
  const Collider3D& shape;
  Stance stance;
  bool meets_backs = true;
};

// A direction has a length of 1. The casts give the first hit on each collider.
std::vector<Hit3D> cast_ray(Scene scene, Vec3 origin, Vec3 direction, float reach, const Sieve& sieve);
std::vector<Hit3D> cast_shape(Scene scene, const Probe& probe, Vec3 direction, float reach, const Sieve& sieve);
std::vector<Separation3D> find_separations(Scene scene, const Probe& probe, float margin, const Sieve& sieve);

}  // namespace reprise::physics3d
