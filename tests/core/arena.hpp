#pragma once

#include "fixtures.hpp"

namespace reprise::test {

/// State that a module keeps in a form of its own.
class Tally {
 public:
  void count(int key) { ++counts_[key]; }

  void hash(Hasher& hasher) const {
    for (const auto& [key, count] : counts_) hasher.add(static_cast<u64>(key) << 32 | count);
  }
  void encode(ByteWriter& writer) const {
    writer.whole(counts_.size());
    for (const auto& [key, count] : counts_) {
      writer.whole(key);
      writer.whole(count);
    }
  }
  void decode(ByteReader& reader) {
    for (std::size_t left = reader.count(); left > 0; --left) {
      const auto key = static_cast<int>(reader.whole());
      counts_[key] = static_cast<u32>(reader.whole());
    }
  }
  void differences(const Tally& other, std::vector<Difference>& found) const {
    if (counts_ != other.counts_) found.push_back({.path = "counts", .left = "some", .right = "others"});
  }

 private:
  std::map<int, u32> counts_;
};

struct Chronicle {
  std::vector<Entity> fallen;
  Blob<u8> ground = Blob<u8>(64);
};

/// A small game that keeps something in every kind of state there is.
inline Game make_arena(u64 seed = 1) {
  Game game({.seed = seed});
  game.system("damage", Stage::fixed, [](World& world, Reader<Hit> hits) {
    for (const Hit hit : hits) {
      Health* health = world.find<Health>(hit.target);
      if (!health) continue;
      health->hp -= static_cast<float>(hit.amount);
      if (health->hp <= 0) world.despawn(hit.target);
    }
  });
  game.system("arrive", Stage::fixed, [](World& world, const Record& record) {
    Random& random = world.random("arrivals");
    const Vec2 heading = from_angle(random.between(0, tau));
    const Entity body = world.spawn(Transform{}, Velocity{heading.x, heading.y}, Health{}, Tint{});
    if (random.chance(0.3f)) world.spawn(Transform::at(1, 0), Padded{1, record.value(0)}, ChildOf{body});
    world.sibling("slow").set_time_scale(random.between(0.1f, 0.9f));
  });
  game.system("roam", Stage::fixed, [](World& world, const Time& time) {
    world.each([&](Entity entity, Transform& transform, const Velocity& velocity) {
      transform.move(Vec2(velocity.x, velocity.y) * exp(-time.dt) * pow(1.5f, velocity.x));
      transform.rotation = rotation_z(atan2(transform.position.y, log(2 + velocity.y)));
      if (world.random("hits").chance(0.1f)) world.emit(Hit{entity, 40});
    });
  });
  game.system("stun", Stage::fixed, [](World& world, Query<const Health, Changed<Health>> hurt, Tally& tally) {
    hurt.each([&](Entity entity, const Health& health) {
      tally.count(static_cast<int>(health.hp));
      if (!world.remove<Frozen>(entity)) world.add(entity, Frozen{});
    });
  });
  game.system("mourn", Stage::fixed,
              [](Removed<Health> gone, Chronicle& chronicle) {
                for (const Entity entity : gone) {
                  chronicle.fallen.push_back(entity);
                  ++chronicle.ground.edit()[entity.index() % 64];
                }
              })
      .first();
  game.add_world("slow").system("count", Stage::fixed, [](Score& score) { ++score.points; });
  game.start();
  return game;
}

}  // namespace reprise::test
