#include <algorithm>
#include <cmath>

#include <reprise/content/surroundings.hpp>

#include "lot.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

TEST(Queries, RaysHitEachShapeWhereItIs) {
  Lot lot;
  const std::vector<std::pair<Collider3D, float>> shapes{
      {Collider3D::box({1, 2, 1}), 1},
      {Collider3D::sphere(0.5f), 0.4f},
      {Collider3D::capsule(0.5f, 3), 1.4f},
      {Collider3D::cylinder(0.5f, 3), 1.5f},
      {Collider3D::cone(0.6f, 2), 0},
      {Collider3D::convex(lot.world, corners_of_cube(0.7f)), 0.7f},
      {square_mesh(lot.world, 1), 0},
      {Collider3D::heightfield(lot.world, {3, 2}, {0, 1, 2, 4, 5, 6}, {2, 1}), 3.3f}};
  for (const auto& [shape, height] : shapes) {
    const Entity entity = lot.fixture({7, 0, 2}, shape);
    EXPECT_FALSE(raycast(lot.world, Vec3(7.3f, 10, 2), Vec3(0, -5, 0), 20).value_or(Hit3D{}).entity == entity);
    refresh_colliders(lot.world);
    const auto hit = raycast(lot.world, Vec3(7.3f, 10, 2), Vec3(0, -5, 0), INFINITY);
    ASSERT_TRUE(hit) << static_cast<int>(shape.kind);
    EXPECT_NEAR(hit->point.y, height, 0.01) << static_cast<int>(shape.kind);
    EXPECT_NEAR(hit->distance, 10 - height, 0.01);
    EXPECT_GT(hit->normal.y, 0);
    EXPECT_LT(raycast(lot.world, Vec3(7.3f, -10, 2), Vec3(0, 1, 0), 20).value().normal.y, 0);
    EXPECT_FALSE(raycast(lot.world, Vec3(7.3f, 10, 2), Vec3(0, -1, 0), 6));
    lot.world.despawn(entity);
  }
}

TEST(Queries, ComeInOrderAndKeepToTheirFilters) {
  Lot lot(weightless);
  const Entity far = lot.crate({8, 0, 0}), middle = lot.add({5, 0, 0}, Collider3D::box({1, 1, 1}, {.layer = 2}));
  const Entity arm = lot.world.spawn(Transform::at(-3, 0), Collider3D::sphere(0.5f), ChildOf{middle});
  const Entity zone = lot.fixture({11, 0, 0}, Collider3D::sphere(1, {.sensor = true}));
  lot.game.step();
  const auto seen = [&](const QueryFilter& filter, float from = 0) {
    std::vector<Entity> entities;
    for (const Hit3D& hit : raycast_all(lot.world, Vec3(from, 0, 0), Vec3(1, 0, 0), 20, filter))
      entities.push_back(hit.entity);
    return entities;
  };
  EXPECT_THAT(seen({}), ElementsAre(arm, middle, far));
  EXPECT_THAT(seen({}, 5), ElementsAre(far));
  EXPECT_THAT(seen({.mask = 2}), ElementsAre(middle));
  EXPECT_THAT(seen({.exclude = arm}), ElementsAre(middle, far));
  EXPECT_THAT(seen({.exclude = middle, .sensors = true}), ElementsAre(far, zone));
  EXPECT_EQ(raycast(lot.world, Vec3(0), Vec3(1, 0, 0), 20)->body, middle);
  EXPECT_THAT(overlap(lot.world, Collider3D::box({7, 1, 1}), Vec3(5, 0, 0)), ElementsAre(far, middle, arm));
  EXPECT_EQ(shapecast_all(lot.world, Collider3D::sphere(1), Vec3(-2, 1.2f, 0), Vec3(1, 0, 0), 20).size(), 3);
  EXPECT_THAT(overlap(lot.world, Collider3D::sphere(0.1f), Vec3(8.54f, 0.54f, 0.54f)), ElementsAre(far));
}

TEST(Queries, CastsStopAtATouchUnlessTheyLeaveIt) {
  Lot lot;
  lot.ground();
  lot.game.step();
  const Collider3D upright = Collider3D::capsule(0.5f, 2);
  const auto hit = shapecast(lot.world, upright, Vec3(0, 4, 0), Vec3(4, -3, 0), 20);
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->distance, 5, 1e-3);
  EXPECT_TRUE(is_at(hit->point, {4, 0, 0}, 0.01f));
  EXPECT_TRUE(is_at(hit->normal, {0, 1, 0}, 1e-3f));
  EXPECT_EQ(shapecast(lot.world, upright, Vec3(0, 0.9f, 0), Vec3(0, -1, 0), 1)->distance, 0);
  EXPECT_FALSE(shapecast(lot.world, upright, Vec3(0, 0.9f, 0), Vec3(0, 1, 0), 1));
  EXPECT_FALSE(shapecast(lot.world, upright, Vec3(0, 0.9f, 0), Vec3(1, 0, 0), 1));
  EXPECT_NEAR(separations(lot.world, upright, Vec3(0, 1.2f, 0), 0.5f).at(0).distance, 0.2, 1e-3);
  EXPECT_NEAR(separations(lot.world, upright, Vec3(0, 0.9f, 0), 0).at(0).distance, -0.1, 1e-3);
}

TEST(Surroundings, ABallGoesAllTheWayToASolidAndNeverIntoOne) {
  Lot lot;
  Random random(7);
  const auto point = [&](float half) {
    Vec3 made;
    for (int axis = 0; axis < 3; ++axis) made[axis] = random.between(-half, half);
    return made;
  };
  lot.fixture({0, -3, 0}, hills(lot.world, 1.5f));
  const std::vector<Collider3D> shapes{Collider3D::box({3, 0.1f, 2}), Collider3D::cone(1, 2),
                                       Collider3D::cylinder(1, 1), square_mesh(lot.world, 1),
                                       Collider3D::convex(lot.world, corners_of_cube(1))};
  for (int made = 0; made < 20; ++made) {
    const Vec3 place = point(6);
    lot.fixture(place, shapes[made % 5], rotation_about(direction(point(1)), 2));
  }
  const Entity hero = lot.crate({}, kinematic);
  lot.game.step();
  const auto& around = lot.game.service<const Surroundings>();
  int blocked = 0;
  for (int pose = 0; pose < 10000; ++pose) {
    const Surroundings::Sweep sweep{point(6), direction(point(1)), 6, 0.2f, hero};
    const float clear = around.clear_distance(lot.world, sweep);
    const auto near = separations(lot.world, Collider3D::sphere(0.2f), sweep.from + sweep.direction * clear, 0.01f,
                                  {.exclude = hero});
    ASSERT_TRUE(clear == sweep.reach || !near.empty()) << "Pose " << pose << " stopped short.";
    if (clear == 0) continue;
    ASSERT_TRUE(near.empty() || near[0].distance > -1e-3f) << "Pose " << pose << " is " << near[0].distance << " in.";
    ASSERT_FALSE(raycast(lot.world, sweep.from, sweep.direction, clear + 0.19f, {.exclude = hero})) << pose;
    blocked += clear < sweep.reach ? 1 : 0;
  }
  EXPECT_GT(blocked, 1000);
  lot.world.spawn(Transform{}, GravityField3D::point(5, 10));
  EXPECT_EQ(around.up_at(lot.world, {0, 0, 4}), Vec3(0, 0, 1));
}

TEST(Surroundings, AGamesOwnAreKept) {
  Game game({.space = Space::world3d});
  game.use(Physics3D{});
  game.provide<const Surroundings>();
  EXPECT_FALSE(game.start().service<const Surroundings>().clear_distance);
}

TEST(DebugLines, LieOnTheirCollidersAndShowTheirState) {
  Lot lot(weightless);
  for (const Collider3D& shape : {Collider3D::box({1, 2, 3}), Collider3D::sphere(1), Collider3D::capsule(0.5f, 3),
                                  Collider3D::cylinder(1, 2), Collider3D::cone(1, 2), Collider3D{}}) {
    const Entity entity = lot.fixture({1, 2, 3}, shape == Collider3D{} ? hills(lot.world, 1) : shape, rotation_z(1));
    lot.game.step();
    const auto lines = physics_lines(lot.world);
    EXPECT_GE(lines.size(), 12);
    for (const DebugLine& line : lines) {
      ASSERT_NEAR(separations(lot.world, Collider3D::sphere(0.001f), line.to, 0.1f).at(0).distance, 0, 0.01)
          << static_cast<int>(shape.kind);
    }
    lot.world.despawn(entity);
  }
  const Entity hull = lot.add({}, Collider3D::convex(lot.world, corners_of_cube(1)));
  lot.game.step();
  const auto awake = physics_lines(lot.world);
  EXPECT_EQ(awake.size(), 12);
  lot.world.spawn(Joint3D::rope(hull, {}, {.anchor_b = {0, 5, 0}}));
  lot.game.step(60);
  EXPECT_NE(physics_lines(lot.world)[0].color, awake[0].color);
  EXPECT_EQ(physics_lines(lot.world).back().to, Vec3(0, 5, 0));
}

TEST(Mistakes, ANewFaultyThingIsRemovedByName) {
  Lot lot;
  const Entity held = lot.crate({0, 50, 0});
  const auto fault_of = [&](const Transform& transform, const Body3D& body, const Collider3D& collider) {
    const Entity entity = lot.world.spawn(transform, body, collider, Label{"odd"});
    const std::string fault = lot.step_fault();
    EXPECT_THAT(fault, mentions("'odd'", "removed"));
    EXPECT_FALSE(lot.world.has<Collider3D>(entity));
    EXPECT_EQ(lot.step_fault(), "");
    static_cast<void>(lot.game.hash());
    return fault;
  };
  EXPECT_THAT(fault_of(Transform::at(NAN, 0), {}, {}), mentions("Transform.position"));
  EXPECT_THAT(fault_of({.rotation = {0, 0, 0, 0}}, {}, {}), mentions("Transform.rotation"));
  EXPECT_THAT(fault_of({}, {.mass = -1}, {}), mentions("Body3D.mass"));
  EXPECT_THAT(fault_of({}, {.velocity = {0, INFINITY, 0}}, {}), mentions("Body3D.velocity"));
  EXPECT_THAT(fault_of({}, {}, Collider3D::box({1, 0, 1})), mentions("Collider3D.size"));
  EXPECT_THAT(fault_of({}, {}, Collider3D::sphere(-1)), mentions("Collider3D.radius"));
  EXPECT_THAT(fault_of({}, {}, Collider3D::capsule(1, 1)), mentions("twice the radius"));
  EXPECT_THAT(fault_of({}, {}, Collider3D::sphere(1, {.friction = NAN})), mentions("friction"));
  EXPECT_THAT(fault_of({}, {}, square_mesh(lot.world, 1)), mentions("dynamic body", "Collider3D::convex"));
  Collider3D stale = square_mesh(lot.world, 1);
  stale.surface.sensor = true;
  EXPECT_THAT(fault_of({}, kinematic, stale), mentions("can't be a sensor"));
  EXPECT_THAT(fault_of({}, kinematic, stale), mentions("isn't in this world", "in the step that spawns it"));

  lot.world.spawn(Body3D{}, ChildOf{held});
  EXPECT_THAT(lot.step_fault(), mentions("can't have a Parent", "Joint3D"));
  lot.world.spawn(GravityField3D::point(NAN, 1));
  EXPECT_THAT(lot.step_fault(), mentions("GravityField3D.strength"));
  for (const auto& [joint, words] : std::vector<std::pair<Joint3D, const char*>>{
           {Joint3D::fixed({}, held), "leave out b"},
           {Joint3D::fixed(held, held), "same entity"},
           {Joint3D::fixed(held, lot.world.spawn()), "has no Body3D"},
           {Joint3D::hinge(held, {}, {.axis = {}}), "axis has no length"},
           {Joint3D::slider(held, {}, {.lower = 1}), "lower is more"},
           {Joint3D::rope(held, {}, {.motor_strength = 1}), "hinge or a slider"}}) {
    lot.world.spawn(joint);
    EXPECT_THAT(lot.step_fault(), mentions(words, "The joint was removed"));
  }
}

TEST(Mistakes, AFaultyChangeIsUndone) {
  Lot lot;
  lot.ground();
  const Entity crate = lot.crate({0, 0.5f, 0});
  lot.game.step();
  lot.world.get<Transform>(crate).position.y = NAN;
  lot.body(crate).spin.x = NAN;
  lot.world.get<Collider3D>(crate).size.x = 0;
  lot.world.resource<PhysicsSettings3D>().substeps = 0;
  EXPECT_THAT(lot.step_fault(), mentions("position", "spin", "size", "substeps", "The change was undone"));
  lot.game.step(30);
  EXPECT_TRUE(is_at(lot.place(crate), {0, 0.5f, 0}, 0.01f));
}

TEST(Mistakes, BadCallsThrow) {
  Lot lot;
  World& world = lot.world;
  const Entity crate = lot.crate({}), bare = world.spawn(Transform{});
  const std::vector<Vec3> flat{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}};
  EXPECT_THAT([&] { Collider3D::convex(world, flat); }, refuses_with("one plane"));
  EXPECT_THAT([&] { Collider3D::convex(world, {Vec3(0)}); }, refuses_with("1 points"));
  EXPECT_THAT([&] { Collider3D::convex(world, corners_of_cube(NAN)); }, refuses_with("must be numbers"));
  EXPECT_THAT(([&] { Collider3D::mesh(world, flat, {0, 1, 4}); }), refuses_with("index 4", "4 points"));
  EXPECT_THAT(([&] { Collider3D::mesh(world, flat, {0, 1}); }), refuses_with("three for each"));
  EXPECT_THAT(([&] { Collider3D::mesh(world, flat, {0, 1, 1}); }), refuses_with("no triangle that has an area"));
  EXPECT_THAT(([&] { Collider3D::heightfield(world, {2, 2}, {0}, {1, 1}); }), refuses_with("needs 4"));
  EXPECT_THAT([&] { raycast(world, Vec3(NAN), Vec3(1), 1); }, refuses_with("raycast", "position"));
  EXPECT_THAT([&] { raycast(world, Vec3(0), Vec3(1), NAN); }, refuses_with("raycast", "reach"));
  EXPECT_THAT([&] { overlap(world, square_mesh(world, 1), Vec3(0)); }, refuses_with("overlap", "mesh"));
  EXPECT_THAT([&] { overlap(world, Collider3D::sphere(0), Vec3(0)); }, refuses_with("Collider3D.radius"));
  EXPECT_THAT([&] { apply_force(world, bare, Vec3(1)); }, refuses_with("has no Body3D"));
  EXPECT_THAT([&] { apply_impulse(world, crate, Vec3(NAN)); }, refuses_with("needs numbers"));
  EXPECT_THAT([&] { place_body(world, crate, Vec3(INFINITY)); }, refuses_with("place_body"));
  EXPECT_THAT([&] { move_character(world, crate, Vec3(0)); }, refuses_with("Motion::kinematic"));
  const Entity hero = lot.crate({}, kinematic);
  EXPECT_THAT([&] { move_character(world, hero, Vec3(NAN)); }, refuses_with("numbers"));
  EXPECT_THAT([&] { move_character(world, hero, Vec3(0), {.steepest = 50}); }, refuses_with("to_radians"));
  EXPECT_THAT([] { Game().use(Physics3D{.substeps = 99}); }, refuses_with("substeps"));
  Game flatland;
  flatland.use(Physics3D{});
  EXPECT_THAT([&] { flatland.start(); }, refuses_with("Space::world3d"));
}

}  // namespace
}  // namespace reprise::test
