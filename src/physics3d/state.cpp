#include "physics3d/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include <reprise/core/values.hpp>

namespace reprise {

void describe(Schema<Body3D>& schema) {
  schema.needs<Transform>();
  schema.field(&Body3D::velocity).range(-1e9, 1e9);
  schema.field(&Body3D::spin).range(-1e9, 1e9);
  schema.field(&Body3D::mass).range(0, 1e12);
  schema.field(&Body3D::damping).range(0, 1e9);
  schema.field(&Body3D::spin_damping).range(0, 1e9);
  schema.field(&Body3D::gravity_scale).range(-1e6, 1e6);
}

void describe(Schema<Collider3D>& schema) { schema.needs<Transform>(); }

void describe(Schema<Surface3D>& schema) {
  schema.field(&Surface3D::friction).range(0, 1e6);
  schema.field(&Surface3D::restitution).range(0, 10);
  schema.field(&Surface3D::density).range(0, 1e6);
}

void describe(Schema<JointOptions3D>& schema) {
  using Options = JointOptions3D;
  for (const auto member : {&Options::anchor_a, &Options::anchor_b, &Options::axis}) {
    schema.field(member).range(-1e7, 1e7);
  }
  for (const auto member : {&Options::lower, &Options::upper, &Options::motor_speed}) {
    schema.field(member).range(-1e6, 1e6);
  }
  schema.field(&Options::length).range(0, 1e6);
  schema.field(&Options::hertz).range(0, 1e4);
  schema.field(&Options::damping_ratio).range(0, 1e4);
  schema.field(&Options::swing).range(0, pi);
  schema.field(&Options::motor_strength).range(0, 1e18);
}

void describe(Schema<Joint3D>& schema) { schema.name("Joint3D"); }

void describe(Schema<GravityField3D>& schema) {
  schema.needs<Transform>();
  schema.field(&GravityField3D::strength).range(-1e6, 1e6);
  schema.field(&GravityField3D::radius).range(0, 1e9);
  schema.field(&GravityField3D::surface_radius).range(0, 1e9);
  schema.field(&GravityField3D::acceleration).range(-1e6, 1e6);
  schema.field(&GravityField3D::size).range(0, 1e9);
}

template const Type& type_of<Body3D>();
template const Type& type_of<Collider3D>();
template const Type& type_of<Joint3D>();
template const Type& type_of<GravityField3D>();
template const Type& type_of<physics3d::State>();

namespace physics3d {
namespace {

constexpr std::array<std::pair<const char*, Bytes Saved::*>, 3> sections{
    {{"jolt.bodies", &Saved::bodies}, {"jolt.joints", &Saved::joints}, {"jolt.contacts", &Saved::contacts}}};

ByteSpan section_of(const std::shared_ptr<const Saved>& saved, Bytes Saved::* section) {
  return saved ? ByteSpan(*saved.*section) : ByteSpan();
}

u64 digest_of(ByteSpan bytes) {
  Hasher hasher;
  hasher.add(bytes.size());
  if (!bytes.empty()) hasher.add(bytes.data(), bytes.size());
  return hasher.value();
}

}  // namespace

const StoredGeometry* Ledger::geometry(u32 id) const {
  const auto found = std::ranges::lower_bound(geometries, id, {}, &StoredGeometry::id);
  return found != geometries.end() && found->id == id ? &*found : nullptr;
}

State& State::operator=(const State& other) {
  if (this == &other) return *this;
  ledger = other.ledger;
  saved_ = other.saved();
  is_saved_ = true;
  is_loaded_ = false;
  return *this;
}

const std::shared_ptr<const Saved>& State::saved() const {
  if (!is_saved_) {
    saved_ = std::make_shared<const Saved>(save(*mirror_));
    is_saved_ = true;
  }
  return saved_;
}

Scene State::scene() const {
  if (!is_loaded_) {
    if (!mirror_ || !saved_) mirror_ = make_mirror();
    if (saved_) load(*mirror_, ledger, *saved_);
    find_slots();
    is_loaded_ = true;
  }
  return {*mirror_, ledger};
}

Mirror& State::edit() {
  static_cast<void>(scene());
  is_saved_ = false;
  return *mirror_;
}

void State::find_slots() const {
  for (u32 slot = 0; slot < ledger.setups.size(); ++slot) {
    const Entity entity = ledger.setups[slot].entity;
    if (!entity) continue;
    if (entity.index() >= slots_.size()) slots_.resize(entity.index() + 1, no_slot);
    slots_[entity.index()] = slot;
  }
}

void State::hash(Hasher& hasher) const {
  hasher.add(hash_of(ledger));
  for (const auto& [name, section] : sections) hasher.add(digest_of(section_of(saved(), section)));
}

void State::encode(ByteWriter& writer) const {
  encode_exactly(type_of<Ledger>(), &ledger, writer);
  for (const auto& [name, section] : sections) writer.block(section_of(saved(), section));
}

void State::decode(ByteReader& reader) {
  State read;
  decode_exactly(type_of<Ledger>(), &read.ledger, reader);
  const auto bytes = std::make_shared<Saved>();
  for (const auto& [name, section] : sections) {
    const ByteSpan block = reader.block();
    (*bytes.*section).assign(block.begin(), block.end());
  }
  for (StoredGeometry& geometry : read.ledger.geometries) {
    if (const Fault fault = geometry_fault(geometry)) fail("Its 3D physics has damaged geometry. {}", *fault);
    geometry.baked = bake(geometry);
  }
  const bool is_unused = bytes->contacts.empty() && read.ledger.bodies.empty();
  if (!is_whole(read.ledger) || !(is_unused || load_checked(*make_mirror(), read.ledger, *bytes))) {
    fail("Its 3D physics is damaged.");
  }
  if (!is_unused) read.saved_ = bytes;
  *this = read;
}

void State::differences(const State& other, std::vector<Difference>& found) const {
  for (Difference& each : reprise::differences(ledger, other.ledger)) {
    each.path.erase(0, each.path.find('.') + 1);
    found.push_back(std::move(each));
  }
  for (const auto& [name, section] : sections) {
    const u64 left = digest_of(section_of(saved(), section)), right = digest_of(section_of(other.saved(), section));
    if (left != right) found.push_back({{}, {}, name, fmt::format("{:016x}", left), fmt::format("{:016x}", right)});
  }
}

std::string name_of(const World& world, Entity entity) {
  const auto* label = world.find<Label>(entity);
  return label != nullptr ? fmt::format("Entity {} ('{}')", entity.id, label->text.view())
                          : fmt::format("Entity {}", entity.id);
}

}  // namespace physics3d
}  // namespace reprise
