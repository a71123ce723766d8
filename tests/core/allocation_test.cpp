#include <malloc.h>

#include "fixtures.hpp"

// The sanitizers bring an allocator of their own.
#ifndef REPRISE_SANITIZED

namespace {
thread_local long allocations = 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void* __libc_malloc(std::size_t size);
extern "C" void* __libc_memalign(std::size_t alignment, std::size_t size);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

extern "C" void* malloc(std::size_t size) {
  ++allocations;
  return __libc_malloc(size);
}

extern "C" void* aligned_alloc(std::size_t alignment, std::size_t size) {
  ++allocations;
  return __libc_memalign(alignment, size);
}

namespace reprise::test {
namespace {

TEST(Memory, AWarmFrameSnapshotRestoreAndHashAllocateNothing) {
  Game game;
  for (int count = 0; count < 1000; ++count) game.world().spawn(Transform{}, Health{}, Padded{});
  game.system("churn", Stage::fixed, [](World& world, Query<Health> all, Reader<Hit>, Removed<Health>) {
    all.each([&](Entity entity, Health& health) {
      health.hp += world.random("heal").next();
      if (entity.index() % 10 != 0) return;
      world.despawn(entity);
      world.emit(Hit{world.spawn(Transform{}, Health{}, Padded{})});
    });
  });
  game.system("toggle", Stage::fixed, [](World& world, Query<Changed<Health>> changed) {
    changed.each([&](Entity entity) {
      if (!world.remove<Frozen>(entity)) world.add(entity, Frozen{});
    });
  });
  game.system("show", Stage::update, [](Reader<Hit>, Query<const GlobalTransform>) {});
  Snapshot snapshot;
  const auto play = [&](int frames) {
    const long before = allocations;
    for (int frame = 0; frame < frames; ++frame) {
      game.step();
      game.snapshot(snapshot);
      game.restore(snapshot);
      EXPECT_NE(game.hash(), 0U);
    }
    return allocations - before;
  };
  EXPECT_GT(play(2 * Outbox::memory_ticks + 10), 0);
  EXPECT_EQ(play(20), 0);
}

TEST(Memory, AnEntityCostsAtMostSixteenBytesBeyondItsComponents) {
  const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  constexpr std::size_t count = 1'000'000;
  Game game;
  const std::size_t before = in_use();
  for (std::size_t made = 0; made < count; ++made) game.world().spawn(Position{}, Velocity{});
  EXPECT_GT(in_use() - before, count * (sizeof(Position) + sizeof(Velocity)));
  EXPECT_LE(in_use() - before, count * (sizeof(Position) + sizeof(Velocity) + 16));
}

}  // namespace
}  // namespace reprise::test

#endif
