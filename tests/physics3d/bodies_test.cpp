#include <reprise/content/model.hpp>
#include <reprise/physics2d.hpp>

#include "lot.hpp"

namespace reprise::test {
namespace {

TEST(Bodies, FallByGravityTheirScaleAndTheirDamping) {
  Lot lot;
  const Entity plain = lot.ball({0, 0, 0}), light = lot.ball({2, 0, 0}, {.gravity_scale = 0.5f});
  const Entity damped = lot.ball({4, 0, 0}, {.spin = {0, 4, 0}, .damping = 3, .spin_damping = 1});
  const Entity bare = lot.world.spawn(Body3D{}), fixed = lot.ball({6, 0, 0}, {.motion = Motion::fixed});
  lot.game.step(60);
  EXPECT_NEAR(lot.place(plain).y, -earth / 2, 0.1);
  EXPECT_NEAR(lot.body(light).velocity.y, -earth / 2, 1e-3);
  EXPECT_NEAR(lot.body(damped).velocity.y, -2.96, 0.1);
  EXPECT_NEAR(lot.body(damped).spin.y, 4 * exp(-1.f), 0.05);
  EXPECT_EQ(lot.place(bare).y, lot.place(plain).y);
  EXPECT_EQ(lot.place(fixed).y, 0);
}

TEST(Bodies, EveryShapeRestsOnEveryKindOfGround) {
  for (int kind = 0; kind < 3; ++kind) {
    Lot lot;
    if (kind == 0) lot.ground();
    if (kind == 1) lot.fixture({}, square_mesh(lot.world, 20));
    if (kind == 2) lot.fixture({}, Collider3D::heightfield(lot.world, {3, 2}, std::vector(6, 0.f), {40, 10}));
    Collider3D stretched = Collider3D::convex(lot.world, corners_of_cube(0.5f));
    stretched.size = {2, 1.4f, 2};
    const std::vector<std::pair<Collider3D, float>> shapes{
        {Collider3D::box({1, 0.6f, 2}), 0.3f},
        {Collider3D::sphere(0.4f), 0.4f},
        {Collider3D::capsule(0.3f, 2, {.rotation = rotation_about({1, 0, 0}, pi / 2)}), 0.3f},
        {Collider3D::cylinder(0.6f, 1), 0.5f},
        {Collider3D::cone(0.6f, 1.2f), 0.6f},
        {Collider3D::box({1, 1, 1}, {.offset = {0, 0.5f, 0}}), 0},
        {stretched, 0.7f}};
    std::vector<Entity> bodies;
    bodies.reserve(shapes.size());
    for (const auto& [shape, height] : shapes) bodies.push_back(lot.add({bodies.size() * 3.f - 9, 1, 1}, shape));
    lot.game.step(150);
    for (std::size_t at = 0; at < shapes.size(); ++at) {
      EXPECT_NEAR(lot.place(bodies[at]).y, shapes[at].second, 0.01) << "ground " << kind << ", shape " << at;
    }
  }
}

TEST(Bodies, SleepAndWakeWhenTouchedOrLeftUnsupported) {
  Lot lot;
  const Entity ground = lot.ground(), low = lot.crate({0, 0.5f, 0}), high = lot.crate({0, 1.5f, 0});
  const Entity restless = lot.crate({5, 0.5f, 0}, {.can_sleep = false});
  lot.game.step(60);
  EXPECT_TRUE(lot.body(high).asleep);
  EXPECT_FALSE(lot.body(restless).asleep);
  lot.body(low).asleep = false;
  lot.game.step();
  EXPECT_FALSE(lot.body(high).asleep);
  lot.game.step(60);
  EXPECT_TRUE(lot.ends.empty());
  lot.world.despawn(ground);
  lot.game.step(30);
  EXPECT_LT(lot.place(high).y, 0.5f);
}

TEST(Bodies, RubAndBounceByTheirSurfaces) {
  Lot lot;
  lot.ground({.friction = 1});
  const Entity rough = lot.add({0, 0.5f, 0}, Collider3D::box({1, 1, 1}, {.friction = 0.25f}), {.velocity = {4, 0, 0}});
  const Entity icy = lot.add({0, 0.5f, 3}, Collider3D::box({1, 1, 1}, {.friction = 0}), {.velocity = {4, 0, 0}});
  const Entity bouncy = lot.add({0, 2.5f, 6}, Collider3D::sphere(0.5f, {.restitution = 0.5f}));
  lot.game.step(58);
  EXPECT_NEAR(lot.place(rough).x, 16 / (2 * 0.5f * earth), 0.06);
  EXPECT_NEAR(lot.body(icy).velocity.x, 4, 1e-3);
  EXPECT_NEAR(lot.place(bouncy).y, 1, 0.08);
}

TEST(Bodies, WeighTheirCollidersAndTakeImpulsesAndForces) {
  Lot lot(weightless);
  const Entity bar = lot.add({}, Collider3D::box({1, 1, 1}, {.density = 3}));
  lot.world.spawn(Transform::at(4, 0), Collider3D::box({1, 1, 1}), ChildOf{bar});
  lot.world.spawn(Transform::at(0, 9), Collider3D::sphere(2, {.sensor = true}), ChildOf{bar});
  EXPECT_FLOAT_EQ(mass_of(lot.world, bar), 4);
  EXPECT_TRUE(is_at(center_of_mass(lot.world, bar), {1, 0, 0}, 1e-5f));
  lot.body(bar).spin = {0, 2, 0};

  const Entity struck = lot.crate({0, 0, 20}, {.mass = 6}), pushed = lot.crate({0, 0, 30}, {.mass = 6});
  const Entity locked = lot.crate({0, 0, 40}, {.lock_rotation = true});
  const Entity tiny = lot.add({0, 0, 50}, Collider3D::sphere(0.02f), {.can_sleep = false});
  apply_impulse(lot.world, struck, Vec3(3, 0, 0), Vec3(0, 0.5f, 20));
  EXPECT_TRUE(is_at(lot.body(struck).velocity, {0.5f, 0, 0}, 1e-5f));
  EXPECT_TRUE(is_at(lot.body(struck).spin, {0, 0, -1.5f}, 1e-3f));
  EXPECT_TRUE(is_at(velocity_at(lot.world, struck, Vec3(0, 1, 20)), {2, 0, 0}, 1e-3f));
  apply_force(lot.world, pushed, Vec3(180, 0, 0), Vec3(0, 0.5f, 30));
  apply_torque(lot.world, locked, Vec3(0, 50, 0));
  apply_torque(lot.world, tiny, Vec3(0, 60 * 0.4f * mass_of(lot.world, tiny) * 0.0004f, 0));
  lot.game.step(30);
  EXPECT_TRUE(is_at(lot.body(pushed).velocity, lot.body(struck).velocity, 1e-4f));
  EXPECT_TRUE(is_at(lot.body(pushed).spin, lot.body(struck).spin, 1e-3f));
  EXPECT_EQ(lot.body(locked).spin, Vec3(0));
  EXPECT_NEAR(lot.body(tiny).spin.y, 1, 0.02);
  EXPECT_TRUE(is_at(center_of_mass(lot.world, bar), {1, 0, 0}, 1e-3f));
  EXPECT_GT(distance(lot.place(bar), Vec3(0)), 0.9f);
}

TEST(Bodies, AKinematicOneCarriesAndPushesUnlessItIsPlaced) {
  Lot lot;
  lot.ground();
  const Entity lift = lot.add({0, 1, 0}, Collider3D::box({4, 0.2f, 4}), kinematic), load = lot.crate({0, 1.6f, 0});
  const Entity ram = lot.crate({0, 0.5f, 10}, kinematic), target = lot.crate({2, 0.5f, 10});
  const Entity ghost = lot.crate({0, 0.5f, 20}, kinematic), spared = lot.crate({2, 0.5f, 20});
  lot.game.step(60);
  lot.body(lift).velocity = {1, 0.5f, 0};
  place_body(lot.world, ghost, Vec3(4, 0.5f, 20));
  for (int step = 0; step < 60; ++step) {
    lot.world.get<Transform>(ram).position.x += 0.05f;
    lot.game.step();
  }
  EXPECT_TRUE(is_at(lot.place(lift), {1, 1.5f, 0}, 1e-4f));
  EXPECT_TRUE(is_at(lot.place(load), {0.92f, 2.1f, 0}, 0.05f));
  EXPECT_NEAR(lot.place(target).x, 4, 0.05);
  EXPECT_TRUE(is_at(velocity_at(lot.world, ram, Vec3(0)), {3, 0, 0}, 1e-3f));
  EXPECT_NEAR(lot.place(spared).x, 2, 1e-3);
}

TEST(Bodies, FollowChangesToTheirComponents) {
  Lot lot;
  lot.ground();
  const Entity crate = lot.crate({0, 0.5f, 0});
  lot.game.step(60);
  lot.world.get<Collider3D>(crate).size.y = 0.4f;
  lot.game.step(60);
  EXPECT_NEAR(lot.place(crate).y, 0.2, 0.01);
  lot.world.get<Transform>(crate).position = {5, 3, 0};
  lot.body(crate).motion = Motion::fixed;
  lot.game.step(10);
  EXPECT_EQ(raycast(lot.world, Vec3(5, 9, 0), Vec3(0, -1, 0), 20)->entity, crate);
  lot.body(crate).motion = Motion::dynamic;
  lot.game.step(100);
  EXPECT_TRUE(is_at(lot.place(crate), {5, 0.2f, 0}, 0.05f));
  lot.world.resource<PhysicsSettings3D>() = {.gravity = {0, 5, 0}, .substeps = 2};
  lot.game.step(60);
  EXPECT_NEAR(lot.body(crate).velocity.y, 5, 0.01);
}

TEST(Bodies, NoneTunnelsThroughAWallAndABulletMeetsWhatMoves) {
  Lot lot(weightless);
  const Collider3D pane = Collider3D::box({0.02f, 4, 4}), shot = Collider3D::sphere(0.05f);
  lot.fixture({10, 0, 0}, pane);
  lot.fixture({10, 0, 30}, square_mesh(lot.world, 2), rotation_z(pi / 2));
  lot.add({10, 0, 10}, pane, {.mass = 100});
  lot.add({10, 0, 20}, pane, {.mass = 100});
  const Body3D fast{.velocity = {230, 0, 0}};
  const Entity walled = lot.add({0, 0, 0}, shot, fast), plain = lot.add({0, 0, 10}, shot, fast);
  const Entity bullet = lot.add({0, 0, 20}, shot, {.velocity = fast.velocity, .bullet = true});
  const Entity meshed = lot.add({0, 0, 30}, shot, fast);
  lot.add({10, 0, 40}, pane, kinematic);
  const Entity parried = lot.add({0, 0, 40}, shot, fast);
  lot.game.step(10);
  for (const Entity stopped : {walled, bullet, meshed, parried}) EXPECT_NEAR(lot.place(stopped).x, 9.94, 0.02);
  EXPECT_GT(lot.place(plain).x, 30);
  ASSERT_EQ(lot.hits.size(), 4);
  EXPECT_NEAR(lot.hits[0].speed, 230, 0.1);

  const Entity shoved = lot.add({0.06f, 0, 50}, shot);
  lot.add({0, 0, 50}, pane, {.motion = Motion::kinematic, .velocity = {30, 0, 0}});
  lot.game.step(10);
  EXPECT_NEAR(lot.place(shoved).x, 5.06, 0.02);
}

TEST(Bodies, MeetOnlyWhenEachIsInTheOthersMask) {
  Lot lot;
  lot.ground({.layer = 1, .mask = 2});
  const auto drop = [&](float x, u32 layer, u32 mask) {
    return lot.add({x, 1, 0}, Collider3D::sphere(0.5f, {.layer = layer, .mask = mask}));
  };
  const Entity held = drop(0, 2, 1), unwanted = drop(2, 4, 1), unwilling = drop(4, 2, 2), pair = drop(6, 4, 1);
  const Entity foot = lot.world.spawn(Transform::at(0, 1), Collider3D::box({1, 1, 1}, {.layer = 2}), ChildOf{pair});
  lot.game.step(90);
  EXPECT_NEAR(lot.place(held).y, 0.5, 0.01);
  EXPECT_LT(std::max(lot.place(unwanted).y, lot.place(unwilling).y), -5);
  EXPECT_NEAR(lot.place(pair).y, -0.5, 0.02);
  EXPECT_EQ(lot.starts.back().b, foot);
}

TEST(Bodies, FallTowardFields) {
  Lot lot;
  lot.world.spawn(Transform{}, Collider3D::sphere(5), GravityField3D::point(10, 20));
  lot.world.spawn(Transform::at(50, 0), GravityField3D::directional({0, 0, 3}, {10, 10, 10}));
  const Entity moon = lot.ball({0, 0, 9}), blown = lot.ball({50, 0, 0}), outside = lot.ball({100, 0, 0});
  lot.game.step(60);
  EXPECT_TRUE(is_at(lot.body(blown).velocity, {0, 0, 3}, 1e-3f));
  EXPECT_NEAR(lot.body(outside).velocity.y, -earth, 1e-2);
  lot.game.step(60);
  EXPECT_TRUE(is_at(lot.place(moon), {0, 0, 5.5f}, 0.01f));
  EXPECT_TRUE(lot.body(moon).asleep);
  lot.world.spawn(Transform{}, GravityField3D{.strength = -16, .radius = 20, .surface_radius = 10});
  EXPECT_TRUE(is_at(gravity_at(lot.world, Vec3(20, 0, 0)), {-6, 0, 0}, 1e-5f));
  lot.game.step(30);
  EXPECT_GT(lot.place(moon).z, 6);
}

TEST(Colliders, AreMadeFromAModelsNodes) {
  ModelData model;
  model.meshes.push_back({"cube", {{{corners_of_cube(1), {2, 6, 7, 2, 7, 3}}}}});
  model.nodes = {{.position = {10, 0, 0}, .scale = {-2, 2, 2}}, {.parent = 0, .position = {0, 1, 0}, .mesh = 0}};
  Lot lot;
  lot.fixture({}, Collider3D::mesh(lot.world, model));
  lot.fixture({0, 0, 10}, Collider3D::convex(lot.world, model));
  const Entity crate = lot.crate({11, 5, 0});
  lot.game.step(60);
  EXPECT_NEAR(lot.place(crate).y, 4.5, 0.01) << "A mirrored node's triangles still face outward.";
  EXPECT_FALSE(raycast(lot.world, Vec3(0, 2, 0), Vec3(1, 0, 0), 20));
  EXPECT_NEAR(raycast(lot.world, Vec3(0, 2, 10), Vec3(1, 0, 0), 20)->distance, 8, 1e-3);

  // A skinned mesh lies where its joints put it, whatever its own node says.
  model.meshes[0].primitives[0].geometry.skinning.assign(8, {.weights = {1, 0, 0, 0}});
  model.skins.push_back({{0}, {compose({0, 3, 0}, no_rotation, Vec3(1))}});
  model.nodes[1].skin = 0;
  lot.fixture({0, 0, 20}, Collider3D::convex(lot.world, model));
  lot.game.step();
  EXPECT_NEAR(raycast(lot.world, Vec3(10, 20, 20), Vec3(0, -1, 0), 20)->point.y, 8, 1e-3);
}

TEST(Events, TellOfAKnockOnceWithItsImpulse) {
  Lot lot(weightless);
  const Entity ground = lot.ground();
  const Entity ball =
      lot.add({0, 1, 0}, Collider3D::sphere(0.5f, {.restitution = 0.5f}), {.velocity = {0, -4, 0}, .mass = 2});
  lot.ball({5, 0.6f, 0}, {.velocity = {0, -0.5f, 0}});
  lot.game.step(30);
  ASSERT_EQ(lot.starts.size(), 2);
  ASSERT_EQ(lot.hits.size(), 1);
  const CollisionStart3D start = lot.starts[0];
  EXPECT_TRUE(start.a == ground && start.b == ball);
  EXPECT_TRUE(is_at(start.point, {}, 0.05f));
  EXPECT_TRUE(is_at(start.normal, {0, 1, 0}, 1e-3f));
  EXPECT_NEAR(start.speed, 4, 1e-3);
  EXPECT_NEAR(start.impulse, 12, 0.01);
  ASSERT_EQ(lot.ends.size(), 1);
  lot.game.step(60);
  lot.world.despawn(ground);
  lot.game.step();
  EXPECT_EQ(lot.ends.size(), 2);
}

TEST(Events, ABodyThatTopplesHitsWhatItAlreadyTouches) {
  Lot lot;
  lot.ground({.friction = 1});
  lot.add({0, 2, 0}, Collider3D::box({0.4f, 4, 1}), {.velocity = {1, 0, 0}, .spin = {0, 0, -0.5f}});
  lot.game.step(10);
  lot.hits.clear();
  lot.game.step(110);
  EXPECT_EQ(lot.starts.size(), 1);
  ASSERT_FALSE(lot.hits.empty());
  EXPECT_GT(lot.hits[0].speed, 2);
}

TEST(Events, SensorsNoticeKinematicBodiesAndSleepers) {
  Lot lot;
  lot.ground();
  const Entity sleeper = lot.crate({0, 0.5f, 0});
  lot.game.step(60);
  const Entity zone = lot.fixture({}, Collider3D::box({4, 4, 4}, {.sensor = true}));
  const Entity walker = lot.crate({-4, 1.5f, 1.2f}, {.motion = Motion::kinematic, .velocity = {4, 0, 0}});
  lot.game.step(120);
  ASSERT_EQ(lot.enters.size(), 2);
  EXPECT_TRUE(lot.enters[0].sensor == zone && lot.enters[0].other == sleeper && lot.enters[1].other == walker);
  ASSERT_EQ(lot.exits.size(), 1);
  EXPECT_TRUE(lot.body(sleeper).asleep);
  lot.world.despawn(sleeper);
  lot.game.step();
  EXPECT_EQ(lot.exits.back().other, sleeper);
}

TEST(Joints, HoldAsTheirKindsDo) {
  Lot lot;
  const Entity welded = lot.crate({0, 0, 0}), post = lot.crate({0.5f, 0, 0}, kinematic);
  const Entity swung = lot.ball({2, 0, 5}, {.damping = 4}), leaning = lot.ball({2, 0, 10}, {.damping = 4});
  const Entity sprung = lot.ball({0, -1, 15}), bounded = lot.ball({0, -1, 20}), roped = lot.ball({0, -1, 25});
  const Entity weld = lot.world.spawn(Joint3D::fixed(welded, post));
  lot.world.spawn(Joint3D::ball(swung, {}, {.anchor_a = {-2, 0, 0}}));
  lot.world.spawn(Joint3D::ball(leaning, {}, {.anchor_a = {-2, 0, 0}, .swing = pi / 6}));
  lot.world.spawn(Joint3D::spring(sprung, {}, {.anchor_b = {0, 0, 15}, .hertz = 1, .damping_ratio = 1}));
  lot.world.spawn(Joint3D::spring(bounded, {}, {.anchor_b = {0, 0, 20}, .hertz = 0.2f, .lower = 0.5f, .upper = 2}));
  lot.world.spawn(Joint3D::rope(roped, {}, {.anchor_b = {0, 0, 25}, .length = 3}));
  lot.game.step(300);
  EXPECT_TRUE(is_at(lot.place(welded), {}, 0.01f));
  EXPECT_TRUE(is_at(lot.place(swung), {0, -2, 5}, 0.1f));
  EXPECT_NEAR(lot.place(leaning).y, -1, 0.03);
  EXPECT_NEAR(lot.place(sprung).y, -1 - earth / (tau * tau), 0.02);
  EXPECT_NEAR(lot.place(bounded).y, -2, 0.02);
  EXPECT_NEAR(lot.place(roped).y, -3, 0.02);
  EXPECT_TRUE(lot.starts.empty());
  lot.world.get<Joint3D>(weld).options.collide = true;
  lot.game.step();
  EXPECT_EQ(lot.starts.size(), 1);
  lot.world.despawn(post);
  lot.game.step(30);
  EXPECT_FALSE(lot.world.has<Joint3D>(weld));
  EXPECT_LT(lot.place(welded).y, -1);
}

TEST(Joints, MotorsDriveHingesAndSlidersToTheirLimits) {
  Lot lot(weightless);
  const Entity door = lot.crate({}), piston = lot.crate({0, 0, 5}), weak = lot.crate({0, 0, 10});
  const JointOptions3D drive{.axis = {0, 1, 0}, .lower = 0.25f, .upper = 1, .motor_speed = 1, .motor_strength = 100};
  const Entity hinge = lot.world.spawn(Joint3D::hinge(door, {}, drive));
  const Entity slider = lot.world.spawn(Joint3D::slider(piston, {}, drive));
  lot.world.spawn(Joint3D::slider(weak, {}, {.motor_speed = 50, .motor_strength = 2}));
  lot.game.step(30);
  EXPECT_TRUE(is_at(lot.body(door).spin, {0, 1, 0}, 0.01f));
  EXPECT_NEAR(lot.body(weak).velocity.x, 1, 0.01);
  lot.game.step(90);
  EXPECT_TRUE(is_at(lot.turned(door, {1, 0, 0}), {cos(1.f), 0, -sin(1.f)}, 0.03f));
  EXPECT_TRUE(is_at(lot.place(piston), {0, 1, 5}, 0.02f));
  for (const Entity joint : {hinge, slider}) lot.world.get<Joint3D>(joint).options.motor_speed = -1;
  lot.game.step(90);
  EXPECT_NEAR(lot.turned(door, {1, 0, 0}).z, -sin(0.25f), 0.03);
  EXPECT_NEAR(lot.place(piston).y, 0.25, 0.02);
}

TEST(Physics3D, SharesAGameWithPhysics2D) {
  Game game;
  World& space = game.add_world("space", {.space = Space::world3d});
  game.use(Physics2D{}, Physics3D{});
  const Entity flat = game.start().world().spawn(Body2D{}), round = space.spawn(Body3D{});
  apply_impulse(game.world(), flat, {1, 0});
  apply_impulse(space, round, {0, 0, 1});
  game.step(30);
  EXPECT_NEAR(game.world().get<Transform>(flat).position.x, 0.5, 1e-3);
  EXPECT_NEAR(space.get<Transform>(round).position.z, 0.5, 1e-3);
}

TEST(Physics3D, OneNameServesBothDimensionsAndTheWrongVectorsAreRefused) {
  Game game;
  World &plane = game.world(), &space = game.add_world("space", {.space = Space::world3d});
  game.use(Physics2D{}, Physics3D{});
  game.start();
  const Entity flat = plane.spawn(Body2D{}, Collider2D::box({2, 3}, {.offset = {1, 0}}));
  const Entity round = space.spawn(Body3D{}, Collider3D::box({2, 3, 4}, {.offset = {0, 0, 1}}));
  EXPECT_NEAR(mass_of(plane, flat), 6, 1e-3);
  EXPECT_NEAR(mass_of(space, round), 24, 1e-3);
  EXPECT_TRUE(is_at(center_of_mass(plane, flat), {1, 0, 0}, 1e-4f));
  EXPECT_TRUE(is_at(center_of_mass(space, round), {0, 0, 1}, 1e-4f));
  refresh_colliders(plane);
  refresh_colliders(space);
  EXPECT_EQ(physics_lines(plane).size(), 4);
  EXPECT_EQ(physics_lines(space).size(), 12);
  const Game fork = game.fork();
  EXPECT_NEAR(mass_of(fork.world("space"), round), 24, 1e-3);

  EXPECT_THAT([&] { gravity_at(plane, Vec3(0)); }, refuses_with("gravity_at", "Give it a Vec2"));
  EXPECT_THAT([&] { gravity_at(space, Vec2(0)); }, refuses_with("gravity_at", "'space'", "Give it a Vec3"));
  EXPECT_THAT([&] { velocity_at(plane, flat, Vec3(0)); }, refuses_with("velocity_at", "Give it a Vec2"));
  EXPECT_THAT([&] { velocity_at(space, round, Vec2(0)); }, refuses_with("velocity_at", "Give it a Vec3"));
  EXPECT_THAT([&] { raycast(plane, Vec3(0), Vec3(1), 1); }, refuses_with("raycast", "Give it a Vec2"));
  EXPECT_THAT([&] { overlap(space, Collider2D{}, Vec2(0)); }, refuses_with("overlap", "Give it a Vec3"));
  Game bare({.space = Space::world3d});
  EXPECT_THAT([&] { refresh_colliders(bare.world()); }, refuses_with("refresh_colliders", "game.use(Physics3D{})"));
  bare.use(Physics2D{});
  EXPECT_THAT([&] { bare.start(); }, refuses_with("Physics2D steps 2D worlds"));
}

}  // namespace
}  // namespace reprise::test
