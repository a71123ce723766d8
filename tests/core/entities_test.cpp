#include "fixtures.hpp"

namespace reprise::test {
namespace {

class Entities : public testing::Test {
 public:
  Game game;
  World& world = game.world();
};

TEST_F(Entities, GainAndLoseComponentsAndTags) {
  const Entity hero = world.spawn(Position{1, 2}, Health{}, Label{"hero"});
  world.add(hero, Frozen{});
  EXPECT_TRUE(world.has<Frozen>(hero));
  EXPECT_TRUE(world.remove<Frozen>(hero));
  EXPECT_FALSE(world.remove<Frozen>(hero));
  world.get<Health>(hero).hp -= 10;
  EXPECT_EQ(world.get<Health>(hero).hp, 90);
  EXPECT_EQ(world.get<Position>(hero).y, 2);
  EXPECT_EQ(world.find<Velocity>(hero), nullptr);
  EXPECT_EQ(world.named("hero"), hero);
  EXPECT_FALSE(world.named("villain"));
  EXPECT_TRUE(world.despawn(hero));
  EXPECT_FALSE(world.despawn(hero));
  EXPECT_FALSE(world.alive(hero));
  EXPECT_FALSE(world.alive({}));
  EXPECT_TRUE(world.alive(world.spawn()));
}

TEST_F(Entities, AddOverwritesTheWholeComponent) {
  const Entity hero = world.spawn(Health{1, 2});
  world.add(hero, Health{.hp = 5});
  EXPECT_EQ(world.get<Health>(hero).most, 100);
}

TEST_F(Entities, PrefabsNestAndTheLaterPartWins) {
  const auto unit = [](float hp) { return Prefab(Position{}, Health{.hp = hp}); };
  const auto boss = [&] { return Prefab(unit(500), Enemy{}); };
  const Entity entity = world.spawn(boss(), Health{.hp = 450});
  EXPECT_EQ(world.get<Health>(entity).hp, 450);
  EXPECT_TRUE(world.has<Enemy>(entity));
  world.add(entity, Health{.hp = 1}, unit(2));
  EXPECT_EQ(world.get<Health>(entity).hp, 2);
}

TEST_F(Entities, NeverShareAnId) {
  std::set<Entity> seen;
  for (int life = 0; life < 10'000; ++life) {
    const Entity entity = world.spawn(Health{});
    ASSERT_TRUE(seen.insert(entity).second);
    ASSERT_EQ(world.alive(*seen.begin()), life == 0);
    world.despawn(entity);
  }
}

TEST_F(Entities, AMillionCanBeAliveAndThenTheLimitIsNamed) {
  Entity last;
  for (u32 count = 0; count < Entity::limit; ++count) last = world.spawn(Padded{.large = static_cast<int>(count)});
  EXPECT_EQ(world.query<const Padded>().count(), 1'048'575);
  EXPECT_EQ(world.get<Padded>(last).large, 1'048'574);
  EXPECT_ERROR(world.spawn(), "it can hold 1048575");
  world.despawn(last);
  EXPECT_TRUE(world.alive(world.spawn()));
}

TEST_F(Entities, MissingComponentsSayTheFix) {
  const Entity entity = world.spawn();
  EXPECT_ERROR(world.get<Health>(entity),
               "Entity 1 has no Health. Add it with world.add(entity, Health{}), or check world.has<Health>(entity)");
  world.despawn(entity);
  EXPECT_ERROR(world.get<Health>(entity), "entity 1 was despawned. Check world.alive(entity)");
  EXPECT_ERROR(world.add(entity, Health{}), "Can't add Health: entity 1 was despawned");
  EXPECT_ERROR(world.remove<Health>(entity), "Can't remove Health");
  EXPECT_ERROR(world.get<Health>({}), "the Entity is nobody");
}

TEST_F(Entities, ARefFollowsItsComponentAndThrowsOnceItIsGone) {
  const Entity hero = world.spawn(Health{});
  const Ref<Health> health = world.ref<Health>(hero);
  world.add(hero, Position{});
  health->hp = 3;
  EXPECT_EQ(world.get<Health>(hero).hp, 3);
  world.remove<Health>(hero);
  EXPECT_ERROR(health->hp, "has no Health");
}

struct Wheel {};
void describe(Schema<Wheel>& schema) { schema.needs<Transform, Health>(); }

TEST_F(Entities, NeededComponentsComeAlongAndStay) {
  const Entity entity = world.spawn(Wheel{});
  EXPECT_EQ(world.get<Health>(entity).hp, 100);
  EXPECT_TRUE(world.has<GlobalTransform>(entity));
  EXPECT_ERROR(world.remove<Transform>(entity), "Remove Wheel first");
  world.remove<Wheel, Transform>(entity);
  EXPECT_FALSE(world.has<GlobalTransform>(entity));
}

struct Impostor {};
void describe(Schema<Impostor>& schema) { schema.name("Enemy"); }
struct Misnamed {};
void describe(Schema<Misnamed>& schema) { schema.name("2 fast"); }

TEST_F(Entities, TypeNamesAreCheckedAndUnique) {
  world.spawn(Enemy{});
  EXPECT_ERROR(world.spawn(Impostor{}), "Two types are named 'Enemy'");
  EXPECT_ERROR(world.spawn(Misnamed{}), "Start with a letter");
  EXPECT_ERROR(world.resource<int>(), "must be a struct of your own");
}

template <std::size_t Size>
struct Sized {
  std::array<u8, Size> bytes;
};
template <std::size_t Size>
void describe(Schema<Sized<Size>>& schema) {
  schema.name(fmt::format("Sized{}", Size));
}

TEST_F(Entities, ComponentsOfEverySizeMoveWhole) {
  const auto check = [&]<std::size_t Size>(Sized<Size> value) {
    std::vector<Entity> entities;
    for (u8 fill = 1; fill < 6; ++fill) {
      value.bytes.fill(fill);
      entities.push_back(world.spawn(value));
    }
    for (const Entity entity : entities) world.add(entity, Position{});
    for (const Entity entity : entities) world.remove<Position>(entity);
    for (u8 fill = 1; fill < 6; ++fill) {
      EXPECT_THAT(world.get<Sized<Size>>(entities[fill - 1]).bytes, testing::Each(fill));
      world.despawn(entities[fill - 1]);
    }
  };
  std::apply([&](auto... values) { (check(values), ...); },
             std::tuple<Sized<1>, Sized<3>, Sized<4>, Sized<7>, Sized<9>, Sized<16>, Sized<17>, Sized<100>>());
}

TEST_F(Entities, ResourcesHaveDefaultsUntilSet) {
  EXPECT_EQ(std::as_const(world).resource<Score>().best, 5);
  world.resource<Score>().points += 3;
  world.resource<Score>().best = 0;
  EXPECT_EQ(world.resource<const Score>().points, 3);
  world.set_resource(Score{.points = 9});
  EXPECT_EQ(world.resource<Score>().best, 5);
}

using Hierarchy = Entities;

TEST_F(Hierarchy, ChildrenFollowTheirParents) {
  const Entity ship = world.spawn(Transform{.position = {10, 0, 0}, .rotation = rotation_z(pi / 2), .scale = Vec3(2)});
  const Entity gun = world.spawn(Transform::at(1, 0), ChildOf{ship});
  const Entity flash = world.spawn(Transform::at(1, 0), ChildOf{gun});
  game.step();
  EXPECT_TRUE(nearly(world.get<GlobalTransform>(flash).position(), Vec3(10, 4, 0)));
  world.get<Transform>(ship) = {};
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(flash).position(), Vec3(2, 0, 0));
  world.set_parent(flash, {});
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(flash).position(), Vec3(1, 0, 0));
}

TEST_F(Hierarchy, TransformsFollowTheLastSystemAndAFrozenWorld) {
  const Entity entity = world.spawn(Transform{});
  const auto nudge = [](Query<Transform> all) { all.each([](Transform& transform) { transform.move({1, 0}); }); };
  game.system("late", Stage::fixed, nudge).last();
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(entity).position().x, 1);
  game.system("always", Stage::fixed, nudge).every_tick();
  world.set_time_scale(0);
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(entity).position().x, 2);
}

TEST_F(Hierarchy, AChildOfAParentWithNoTransformIsARoot) {
  const Entity parent = world.spawn(Transform::at(5, 0));
  const Entity child = world.spawn(Transform::at(1, 0), ChildOf{parent});
  game.step();
  world.remove<Transform>(parent);
  game.step();
  EXPECT_EQ(world.get<GlobalTransform>(child).position().x, 1);
}

TEST_F(Hierarchy, KeepsChildrenInOrderAndDespawnsOrDetachesThem) {
  const Entity parent = world.spawn();
  const Entity a = world.spawn(ChildOf{parent}), b = world.spawn(ChildOf{parent}), c = world.spawn(ChildOf{parent});
  const Entity grandchild = world.spawn(ChildOf{b});
  world.set_parent(a, parent);
  EXPECT_THAT(world.children(parent), ElementsAre(b, c, a));
  world.despawn(b);
  EXPECT_FALSE(world.alive(grandchild));
  EXPECT_THAT(world.children(parent), ElementsAre(c, a));
  world.despawn(parent, Orphans::detach);
  EXPECT_TRUE(world.alive(c));
  EXPECT_FALSE(world.has<Parent>(a));
}

TEST_F(Hierarchy, RefusesLoopsDeadParentsAndTooMuchDepth) {
  const Entity root = world.spawn();
  Entity leaf = root;
  for (int depth = 0; depth < hierarchy_depth_limit; ++depth) leaf = world.spawn(ChildOf{leaf});
  EXPECT_ERROR(world.set_parent(root, leaf), "lies under it");
  EXPECT_ERROR(world.spawn(ChildOf{leaf}), "256 ancestors at most");
  EXPECT_ERROR(world.set_parent(root, world.spawn()), "256 ancestors at most");
  world.despawn(root);
  EXPECT_ERROR(world.spawn(ChildOf{root}), "can't be a parent");
  EXPECT_EQ(world.entity_count(), 1);
}

TEST_F(Hierarchy, TransformsAreReadyAfterTheSceneUnlessTurnedOff) {
  for (const bool on : {true, false}) {
    Game own({.transforms = on});
    own.scene([](World& made) { made.spawn(Transform::at(3, 0), Label{"it"}); });
    own.start();
    EXPECT_EQ(own.world().get<GlobalTransform>(own.world().named("it")).position().x, on ? 3 : 0);
  }
}

}  // namespace
}  // namespace reprise::test
