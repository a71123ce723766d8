// Jolt restores only bodies that exist, and none of their settings. So they are made from the ledger first, and each
// dynamic body and each constraint is saved by itself, in an order that doesn't depend on when it was made.

#include "physics3d/jolt/mirror.hpp"
//
#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace reprise::physics3d {
namespace {

class TapeWriter final : public JPH::StateRecorder {
 public:
  explicit TapeWriter(std::size_t expected) : bytes_(expected) {}

  void WriteBytes(const void* data, std::size_t size) override {
    if (size > bytes_.size() - used_) bytes_.resize(2 * (used_ + size));
    std::memcpy(bytes_.data() + used_, data, size);
    used_ += size;
  }
  void ReadBytes(void*, std::size_t) override {}
  [[nodiscard]] bool IsEOF() const override { return false; }
  [[nodiscard]] bool IsFailed() const override { return false; }

  [[nodiscard]] Bytes take() {
    Bytes written(bytes_.data(), bytes_.data() + used_);
    used_ = 0;
    return written;
  }

 private:
  Bytes bytes_;
  std::size_t used_ = 0;
};

bool are_numbers(ByteSpan bytes) {
  for (std::size_t at = 0; at + sizeof(float) <= bytes.size(); at += sizeof(float)) {
    float number = 0;
    std::memcpy(&number, &bytes[at], sizeof number);
    if (!(abs(number) <= 1e18f)) return false;
  }
  return true;
}

/// Past the end, or in place of what fails its check, it reads zeros.
class TapeReader final : public JPH::StateRecorder {
 public:
  /// `checks` is for bodies and constraints, whose every value is a bool or some floats.
  TapeReader(ByteSpan bytes, bool checks) : rest_(bytes), checks_(checks) {}

  void ReadBytes(void* data, std::size_t size) override {
    failed_ =
        failed_ || size > rest_.size() || (checks_ && !(size == 1 ? rest_[0] <= 1 : are_numbers(rest_.first(size))));
    if (failed_) return static_cast<void>(std::memset(data, 0, size));
    std::memcpy(data, rest_.data(), size);
    rest_ = rest_.subspan(size);
  }
  void WriteBytes(const void*, std::size_t) override {}
  [[nodiscard]] bool IsEOF() const override { return failed_; }
  [[nodiscard]] bool IsFailed() const override { return failed_; }

  [[nodiscard]] bool ended_well() const { return !failed_ && rest_.empty(); }

 private:
  ByteSpan rest_;
  bool checks_;
  bool failed_ = false;
};

constexpr auto saved_with_contacts = JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts;

/// Walks what Jolt 5.5 writes for its contacts, whose counts it would trust.
bool are_contacts(ByteSpan bytes) {
  ByteReader reader(bytes);
  const auto read = [&]<class Number>(Number number) {
    reader.raw(&number, sizeof number);
    return number;
  };
  const auto floats = [&](std::size_t count) { return are_numbers(reader.take(count * sizeof(float))); };
  if (reader.byte() != static_cast<u8>(saved_with_contacts) || !floats(4)) return false;
  const u32 pairs = read(u32{});
  for (u32 pair = 0; pair < pairs; ++pair) {
    const u32 a = read(u32{}), b = read(u32{});
    if (a >= b || b >= body_limit || !floats(6)) return false;
    for (u32 manifolds = read(u32{}); manifolds > 0; --manifolds) {
      const auto key = read(std::array<u32, 4>{});
      const u16 points = read(u16{});
      if (key[0] != a || key[2] != b || points < 1 || points > 4 || !floats(3 + 9 * points)) return false;
    }
  }
  return read(u32{}) == 0 && reader.done();
}

bool load_from(Mirror& mirror, const Ledger& ledger, const Saved& saved, bool checks) {
  match_bodies(mirror, ledger);
  match_joints(mirror, ledger);
  TapeReader bodies(saved.bodies, checks), joints(saved.joints, checks), contacts(saved.contacts, false);
  for (u32 slot = 0; slot < mirror.built.size(); ++slot) {
    JPH::Body* body = mirror.built[slot].body;
    if (body == nullptr) continue;
    if (body->IsDynamic()) {
      mirror.system.RestoreBodyState(*body, bodies);
    } else {
      put(mirror, slot, ledger.bodies[slot].stance);
    }
  }
  for (const BuiltJoint& joint : mirror.joints) {
    for (const auto& constraint : joint.constraints) constraint->RestoreState(joints);
  }
  return mirror.system.RestoreState(contacts) && bodies.ended_well() && joints.ended_well() && contacts.ended_well();
}

}  // namespace

Saved save(const Mirror& mirror) {
  Saved saved;
  TapeWriter tape(256 * (mirror.built.size() + 1));
  for (const Built& built : mirror.built) {
    if (built.body != nullptr && built.body->IsDynamic()) mirror.system.SaveBodyState(*built.body, tape);
  }
  saved.bodies = tape.take();
  for (const BuiltJoint& joint : mirror.joints) {
    for (const auto& constraint : joint.constraints) constraint->SaveState(tape);
  }
  saved.joints = tape.take();
  mirror.system.SaveState(tape, saved_with_contacts);
  saved.contacts = tape.take();
  return saved;
}

void load(Mirror& mirror, const Ledger& ledger, const Saved& saved) {
  if (!load_from(mirror, ledger, saved, false)) fail("Jolt couldn't restore its state. Reprise needs Jolt 5.5.");
}

bool load_checked(Mirror& mirror, const Ledger& ledger, const Saved& saved) {
  return are_contacts(saved.contacts) && load_from(mirror, ledger, saved, true) &&
         std::ranges::all_of(mirror.built, [](const Built& built) {
           return built.body == nullptr || (built.body->GetRotation().IsNormalized(1e-3f) &&
                                            is_within(from_jolt(built.body->GetPosition()), 1e12f));
         });
}

}  // namespace reprise::physics3d
