// Random operations, in and out of loops and with restores among them, against a map that is too simple to be wrong.

#include <rapidcheck.h>

#include "fixtures.hpp"

namespace reprise::test {
namespace {

struct ModelEntity {
  std::optional<float> hp;
  std::optional<float> x;
  bool frozen = false;
  Entity parent;
  std::vector<Entity> children;
  /// The hp that the watching system last saw.
  std::optional<float> seen;
};

struct Model {
  std::map<Entity, ModelEntity> entities;
  std::set<Entity> ever;
  std::multiset<Entity> lost_health;

  void detach(Entity child) {
    Entity& parent = entities[child].parent;
    if (parent) std::erase(entities[parent].children, child);
    parent = {};
  }
  void despawn(Entity entity) {
    detach(entity);
    while (!entities[entity].children.empty()) despawn(entities[entity].children.back());
    if (entities[entity].hp) lost_health.insert(entity);
    entities.erase(entity);
  }
  [[nodiscard]] float global_x(Entity entity) const {
    const ModelEntity& own = entities.at(entity);
    return *own.x + (own.parent && entities.at(own.parent).x ? global_x(own.parent) : 0);
  }
};

struct Sightings {
  std::vector<Entity> changed;
  std::vector<Entity> added;
  std::vector<Entity> removed;
};

/// Each operation is a number that seeds its choices, so that a failing list shrinks by dropping operations.
class Trial {
 public:
  explicit Trial(const std::vector<u32>& operations) : operations_(operations) {
    game_.system(
        "watch", Stage::fixed,
        [](Query<Changed<Health>> changed, Query<Added<Health>> added, Removed<Health> removed, Sightings& seen) {
          seen = {changed.entities(), added.entities(), {removed.begin(), removed.end()}};
        });
    game_.start();
  }

  void run() {
    while (next_ < operations_.size()) apply(0);
    step();
  }

 private:
  struct Saved {
    Snapshot snapshot;
    Model model;
    u64 hash;
  };

  World& world() { return game_.world(); }

  void apply(int depth) {
    if (next_ == operations_.size()) return;
    Random random(operations_[next_++]);
    const int choice = random.below(depth == 0 ? 20 : 15);
    const auto value = static_cast<float>(random.below(4));
    if (choice < 3 || model_.entities.empty()) {
      for (int count = choice == 0 ? random.below(50) : 1; count > 0; --count) spawn(random.below(3), value);
    } else if (choice < 14) {
      change(choice, pick(random), value, random);
    } else if (choice < 16) {
      if (depth < 2) loop(depth, random);
    } else if (choice == 16) {
      step();
    } else {
      travel(choice, random);
    }
    check();
  }

  Entity pick(Random& random) {
    return std::next(model_.entities.begin(), random.below(static_cast<int>(model_.entities.size())))->first;
  }

  void spawn(int kind, float value) {
    const Entity entity = kind == 0   ? world().spawn(Transform::at(value, 0))
                          : kind == 1 ? world().spawn(Health{.hp = value})
                                      : world().spawn(Health{.hp = value}, Transform::at(value, 0), Frozen{});
    RC_ASSERT(model_.ever.insert(entity).second);
    ModelEntity& own = model_.entities[entity];
    if (kind != 0) own.hp = value;
    if (kind != 1) own.x = value;
    own.frozen = kind == 2;
  }

  void change(int choice, Entity entity, float value, Random& random) {
    ModelEntity& own = model_.entities[entity];
    if (choice == 3 || choice == 4) {
      RC_ASSERT(world().despawn(entity));
      model_.despawn(entity);
    } else if (choice == 5 || choice == 6) {
      own.hp&& choice == 5 ? void(world().get<Health>(entity).hp = value) : world().add(entity, Health{.hp = value});
      own.hp = value;
    } else if (choice == 7) {
      RC_ASSERT(world().remove<Health>(entity) == own.hp.has_value());
      if (own.hp) model_.lost_health.insert(entity);
      own.hp = own.seen = {};
    } else if (choice == 8) {
      own.frozen ? void(world().remove<Frozen>(entity)) : world().add(entity, Frozen{});
      own.frozen = !own.frozen;
    } else if (choice == 9) {
      own.x ? void(world().get<Transform>(entity).position.x = value) : world().add(entity, Transform::at(value, 0));
      own.x = value;
    } else if (choice == 10) {
      world().remove<Transform>(entity);
      own.x = {};
    } else {
      attach(entity, choice == 11 ? Entity{} : pick(random));
    }
  }

  void attach(Entity child, Entity parent) {
    for (Entity above = parent; above; above = model_.entities[above].parent) {
      if (above != child) continue;
      RC_ASSERT_THROWS_AS(world().set_parent(child, parent), Error);
      return;
    }
    world().set_parent(child, parent);
    model_.detach(child);
    model_.entities[child].parent = parent;
    if (parent) model_.entities[parent].children.push_back(child);
  }

  /// The loop must visit, in order, those of its first entities that still match when their turn comes.
  void loop(int depth, Random& random) {
    const auto query = world().query<Health, Without<Frozen>>();
    const auto matches = [&](Entity entity) {
      const auto own = model_.entities.find(entity);
      return own != model_.entities.end() && own->second.hp && !own->second.frozen;
    };
    if (depth == 0) {
      loop_order_ = query.entities();
      RC_ASSERT(std::ssize(loop_order_) == std::ranges::count_if(model_.ever, matches));
    }
    auto expected = loop_order_.begin();
    query.each([&](Entity entity, Health& health) {
      expected = std::find_if(expected, loop_order_.end(), matches);
      const Entity due = expected == loop_order_.end() ? Entity{} : *expected++;
      RC_ASSERT(entity == due);
      for (int count = random.below(3); count > 0; --count) apply(depth + 1);
      if (matches(entity) && random.chance(0.2f)) model_.entities[entity].hp = health.hp += 1;
    });
    RC_ASSERT(std::none_of(expected, loop_order_.end(), matches));
  }

  void step() {
    game_.step();
    std::multiset<Entity> changed, added;
    for (auto& [entity, own] : model_.entities) {
      if (own.hp && own.hp != own.seen) changed.insert(entity);
      if (own.hp && !own.seen) added.insert(entity);
      own.seen = own.hp;
      if (own.x) RC_ASSERT(world().get<GlobalTransform>(entity).position().x == model_.global_x(entity));
    }
    const auto& seen = world().resource<const Sightings>();
    const auto set_of = [](const std::vector<Entity>& list) { return std::multiset(list.begin(), list.end()); };
    RC_ASSERT(set_of(seen.changed) == changed);
    RC_ASSERT(set_of(seen.added) == added);
    RC_ASSERT(set_of(seen.removed) == std::exchange(model_.lost_health, {}));
  }

  void travel(int choice, Random& random) {
    if (choice == 17 || saved_.empty()) {
      saved_.push_back({game_.snapshot(), model_, game_.hash()});
    } else if (choice == 18) {
      const Saved& saved = saved_[random.below(static_cast<int>(saved_.size()))];
      const std::set<Entity> abandoned = std::exchange(model_, saved.model).ever;
      game_.restore(saved.snapshot);
      RC_ASSERT(game_.hash() == saved.hash);
      for (const Entity entity : abandoned) RC_ASSERT(world().alive(entity) == model_.entities.contains(entity));
    } else {
      Game copy = game_.fork();
      if (random.chance(0.5f)) copy.decode(game_.encode());
      RC_ASSERT(copy.hash() == game_.hash());
      RC_ASSERT(copy.differences(game_).empty());
      game_ = std::move(copy);
    }
  }

  void check() {
    const World& real = world();
    RC_ASSERT(real.entity_count() == std::ssize(model_.entities));
    bool same = true;
    for (const Entity entity : model_.ever) same &= real.alive(entity) == model_.entities.contains(entity);
    for (const auto& [entity, own] : model_.entities) {
      const auto* health = real.find<Health>(entity);
      const auto* transform = real.find<Transform>(entity);
      same &= health ? own.hp == health->hp : !own.hp;
      same &= transform ? own.x == transform->position.x : !own.x;
      same &= real.has<GlobalTransform>(entity) == own.x.has_value() && real.has<Frozen>(entity) == own.frozen;
      same &= real.parent(entity) == own.parent && real.children(entity) == own.children;
    }
    RC_ASSERT(same);
  }

  const std::vector<u32>& operations_;
  std::size_t next_ = 0;
  Game game_;
  Model model_;
  std::vector<Saved> saved_;
  std::vector<Entity> loop_order_;
};

TEST(WorldModel, AgreesUnderRandomOperationsAndRestores) {
  // RC_PARAMS in the environment asks for another seed or a longer run.
  setenv("RC_PARAMS", "seed=20 max_success=300 max_size=300", 0);
  EXPECT_TRUE(rc::check([](const std::vector<u32>& operations) { Trial(operations).run(); }));
}

}  // namespace
}  // namespace reprise::test
