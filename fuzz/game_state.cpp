// Game::decode, under a checksum that matches. A state that it takes can be stepped; one that it refuses changes
// nothing.

#include "everything.hpp"
#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

struct Health {
  u8 hp = 3;
  List<Entity, 2> foes;
};
struct Burning {};
struct Hurt {
  Entity who;
};
struct Tally {
  u32 changed = 0;
  u32 added = 0;
  u32 removed = 0;
  u32 hurt = 0;
};

void burn(World& world) {
  world.each<With<Burning>>([&](Entity entity, Health& health) {
    world.emit(Hurt{entity});
    if (--health.hp == 0) world.despawn(entity, world.random("fate").chance(0.5f) ? Orphans::despawn : Orphans::detach);
  });
  Entity last;
  world.each([&](Entity entity, Transform& transform) {
    transform.move({1, 0});
    last = entity;
  });
  if (!world.alive(last)) return;
  if (!world.remove<Burning>(last)) world.add(last, Burning{});
  world.spawn(Transform{}, Health{.foes = {last}}, ChildOf{last});
}

void count(Query<Changed<Health>> changed, Query<Added<Burning>> added, Removed<Health> removed, Reader<Hurt> hurts,
           Tally& tally) {
  changed.each([&](Entity) { ++tally.changed; });
  added.each([&](Entity) { ++tally.added; });
  tally.removed += removed.size();
  tally.hurt += hurts.size();
}

struct Subject {
  Subject() {
    game.system("count", Stage::fixed, count);
    game.system("burn", Stage::fixed, burn);
    game.scene([](World& world) {
      world.resource<Everything>();
      const Entity root = world.spawn(Transform{}, Label{"root"});
      world.spawn(Transform{}, Health{2}, Burning{}, ChildOf{root});
      world.spawn(Health{9}, ChildOf{root});
      world.despawn(world.spawn(Health{}));
    });
    game.add_world("slow").set_time_scale(0.3f);
    game.step(2);
    start = game.snapshot();
    hash = game.hash();
    valid = game.encode();
    valid.resize(valid.size() - sizeof(u64));
  }

  Game game{{.on_error = [](const std::string&) {}}};
  Snapshot start;
  u64 hash = 0;
  Bytes valid;
};

Subject& subject() {
  static Subject made;
  return made;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(subject().valid, data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  Bytes bytes(data, data + size);
  Hasher checksum;
  checksum.add(data, size);
  ByteWriter(bytes).key(checksum.value());

  Game& game = subject().game;
  if (!accepts([&] { game.decode(bytes); })) {
    require(game.hash() == subject().hash, "a refused state changes nothing");
    return 0;
  }
  Game twin = game.fork();
  twin.decode(game.encode());
  for (Game* each : {&game, &twin}) each->step(3);
  // Stepping may make a NaN out of infinities, which hashing refuses.
  accepts([&] { require(game.hash() == twin.hash(), "a decoded state plays the same when encoded again"); });
  game.restore(subject().start);
  return 0;
}
