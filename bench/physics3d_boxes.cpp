// Jolt's own header must come before its others.
#include <Jolt/Jolt.h>
//
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include <reprise/core.hpp>
#include <reprise/physics3d.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int box_count = 500, heap_steps = 200;
constexpr Vec3 floor_size{60, 2, 60}, floor_place{0, -1, 0};

/// Five loose layers of a hundred, which fall into a heap.
Vec3 box_place(int box) {
  const int column = box % 10, row = box / 10 % 10, layer = box / 100;
  return Vec3(column, layer, row) * 1.15f + Vec3(0.2f * (layer % 3) - 5, 0.6f, 0.3f * (layer % 2) - 5);
}

class OurHeap {
 public:
  explicit OurHeap(bool can_sleep) {
    game.use(Physics3D{});
    World& world = game.start().world();
    world.spawn(Transform{floor_place}, Collider3D::box(floor_size));
    for (int box = 0; box < box_count; ++box) {
      world.spawn(Transform{box_place(box)}, Body3D{.can_sleep = can_sleep}, Collider3D::box({1, 1, 1}));
    }
  }

  void step(int count) { game.step(count); }
  [[nodiscard]] float mean_height() const {
    float sum = 0;
    game.world().each<With<Body3D>>([&](const Transform& transform) { sum += transform.position.y; });
    return sum / box_count;
  }

  Game game{{.space = Space::world3d}};
};

/// With the module's settings, on one thread. An OurHeap must have stepped first, which sets Jolt up.
class JoltHeap final : JPH::BroadPhaseLayerInterface {
 public:
  JoltHeap() {
    system_.Init(32768, 1, 65536, 32768, *this, any_tree_, any_pair_);
    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = 0.005f;
    system_.SetPhysicsSettings(settings);
    add(floor_place, floor_size, JPH::EMotionType::Static);
    for (int box = 0; box < box_count; ++box) boxes_.push_back(add(box_place(box), Vec3(1), JPH::EMotionType::Dynamic));
    system_.OptimizeBroadPhase();
  }

  void step(int count) {
    for (int step = 0; step < count; ++step) system_.Update(1 / 60.f, 1, &memory_, &jobs_);
  }
  [[nodiscard]] float mean_height() const {
    float sum = 0;
    for (const JPH::BodyID box : boxes_) sum += system_.GetBodyInterface().GetPosition(box).GetY();
    return sum / box_count;
  }

 private:
  [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
  [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer(static_cast<u8>(layer));
  }

  JPH::BodyID add(Vec3 place, Vec3 size, JPH::EMotionType motion) {
    const JPH::Ref<JPH::BoxShape> shape = new JPH::BoxShape(JPH::Vec3(size.x, size.y, size.z) / 2);
    shape->SetDensity(1);
    JPH::BodyCreationSettings body(shape, {place.x, place.y, place.z}, JPH::Quat::sIdentity(), motion,
                                   motion == JPH::EMotionType::Static ? 0 : 1);
    body.mFriction = Surface3D{}.friction;
    body.mLinearDamping = body.mAngularDamping = 0;
    body.mAllowSleeping = false;
    return system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
  }

  JPH::ObjectVsBroadPhaseLayerFilter any_tree_;
  JPH::ObjectLayerPairFilter any_pair_;
  JPH::TempAllocatorImpl memory_{40 << 20};
  JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
  JPH::PhysicsSystem system_;
  std::vector<JPH::BodyID> boxes_;
};

/// The scene's steps differ in cost, so the two take each step in turn, and each step keeps its best time.
void heap_case(Harness& harness) {
  if (!harness.wants("boxes_500")) return;
  const int steps = harness.is_quick() ? heap_steps / 10 : heap_steps;
  std::vector<double> ours(steps, 1e30), theirs = ours;
  const auto play = [](auto& heap, double& best) {
    const auto start = std::chrono::steady_clock::now();
    heap.step(1);
    best = std::min(best, std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  };
  for (int round = 0; round < (harness.is_quick() ? 1 : 5); ++round) {
    OurHeap heap(false);
    heap.step(1);
    JoltHeap peer;
    peer.step(1);
    for (int step = 0; step < steps; ++step) {
      play(heap, ours[step]);
      play(peer, theirs[step]);
    }
    if (abs(heap.mean_height() - peer.mean_height()) > 0.1f) {
      fail("In boxes_500, the boxes lie {} m up, and Jolt's {} m.", heap.mean_height(), peer.mean_height());
    }
  }
  const auto mean = [&](const auto& times) { return std::accumulate(times.begin(), times.end(), 0.0) / steps; };
  harness.add({"boxes_500", "us/step", {{"reprise", mean(ours)}, {"jolt", mean(theirs)}}});
}

void sleeping_heap_case(Harness& harness) {
  if (!harness.wants("boxes_500_asleep")) return;
  OurHeap heap(true);
  const auto is_awake = [&] {
    bool found = false;
    heap.game.world().each([&](const Body3D& body) { found = found || !body.asleep; });
    return found;
  };
  while (is_awake()) {
    if (heap.game.ticks() > 1800) fail("In boxes_500_asleep, a box is still awake.");
    heap.step(10);
  }
  harness.compare("boxes_500_asleep", 1000, {{"reprise", [&] { heap.step(1); }}}, "us/step");
}

void heap_snapshot_cases(Harness& harness) {
  if (!harness.wants("boxes_500_snapshot") && !harness.wants("boxes_500_restore")) return;
  OurHeap heap(false);
  heap.step(60);
  Game& game = heap.game;
  Snapshot snapshot = game.snapshot();
  // Jolt's state is saved only after it may have changed, and loaded only when it is next asked for.
  harness.compare("boxes_500_snapshot", 1000,
                  {{.name = "reprise", .run = [&] { game.snapshot(snapshot); }, .prepare = [&] { heap.step(1); }}},
                  "us");
  const auto restore = [&] {
    game.restore(snapshot);
    keep(raycast(game.world(), Vec3(25, 1, 25), Vec3(0, -1, 0), 2));
  };
  harness.compare("boxes_500_restore", 1000, {{"reprise", restore}}, "us");
}

}  // namespace

void physics3d_cases(Harness& harness) {
  heap_case(harness);
  sleeping_heap_case(harness);
  heap_snapshot_cases(harness);
}

}  // namespace reprise::bench
