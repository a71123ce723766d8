#include <limits>

#include "yard.hpp"

namespace reprise::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

/// `spoil` does something wrong to a new entity, or to one that physics has known for some steps.
struct Mistake {
  std::string field;
  std::function<void(Yard&, Entity)> spoil;
};

void expect_refused(const Mistake& mistake, bool is_new) {
  SCOPED_TRACE(mistake.field + (is_new ? ", new" : ", changed"));
  Yard yard;
  yard.ground();
  const Entity bystander = yard.crate({9, 2}), culprit = yard.crate({0, 0.5f});
  yard.world.add(culprit, Label{"culprit"});
  if (!is_new) yard.game.step(3);
  std::string message;
  try {
    mistake.spoil(yard, culprit);
    yard.game.step();
  } catch (const Error& error) {
    message = error.what();
  }
  EXPECT_THAT(message, mentions(fmt::format("Entity {} ('culprit')", culprit.id), mistake.field));
  ASSERT_NO_THROW(yard.game.run(1));
  EXPECT_NO_THROW(static_cast<void>(yard.game.hash()));
  EXPECT_AT(yard.place(bystander), Vec2(9, 0.5f), 0.01f);
  if (!is_new && yard.world.has<Body2D>(culprit)) {
    EXPECT_AT(yard.place(culprit), Vec2(0, 0.5f), 0.01f);
  }
}

void expect_refused(const std::vector<Mistake>& mistakes) {
  for (const Mistake& mistake : mistakes) {
    for (const bool is_new : {true, false}) expect_refused(mistake, is_new);
  }
}

TEST(BadInput, ABody) {
  expect_refused({
      {"Transform.position", [](Yard& yard, Entity it) { yard.world.get<Transform>(it).position.x = not_a_number; }},
      {"Transform.rotation", [](Yard& yard, Entity it) { yard.world.get<Transform>(it).rotation.z = not_a_number; }},
      {"Body2D.velocity", [](Yard& yard, Entity it) { yard.body(it).velocity.y = not_a_number; }},
      {"Body2D.spin", [](Yard& yard, Entity it) { yard.body(it).spin = std::numeric_limits<float>::infinity(); }},
      {"Body2D.mass", [](Yard& yard, Entity it) { yard.body(it).mass = -1; }},
      {"Body2D.damping", [](Yard& yard, Entity it) { yard.body(it).damping = not_a_number; }},
      {"Parent", [](Yard& yard, Entity it) { yard.world.set_parent(it, yard.world.spawn(Transform{})); }},
      {"apply_impulse", [](Yard& yard, Entity it) { apply_impulse(yard.world, it, {not_a_number, 0}); }},
      {"apply_force", [](Yard& yard, Entity it) { apply_force(yard.world, it, {1, 0}, Vec2(not_a_number)); }},
      {"apply_torque", [](Yard& yard, Entity it) { apply_torque(yard.world, it, not_a_number); }},
  });
}

TEST(BadInput, ACollider) {
  const auto becomes = [](const Collider2D& collider) {
    return [collider](Yard& yard, Entity it) { yard.world.get<Collider2D>(it) = collider; };
  };
  expect_refused({
      {"Collider2D.size", becomes(Collider2D::box({0, 1}))},
      {"Collider2D.size", becomes(Collider2D::box({1, not_a_number}))},
      {"Collider2D.radius", becomes(Collider2D::circle(0))},
      {"Collider2D.radius", becomes(Collider2D::capsule(1, 1))},
      {"Collider2D.radius", becomes(Collider2D::rounded_box({1, 1}, -0.1f))},
      {"Collider2D.points are concave", becomes(Collider2D::convex({{0, 0}, {2, 0}, {1, 0.5f}, {1, 2}}))},
      {"Collider2D.points enclose no area", becomes(Collider2D::convex({{0, 0}, {1, 1}, {2, 2}}))},
      {"Collider2D.points needs", becomes(Collider2D::convex({{0, 0}, {1, 1}}))},
      {"friction", becomes(Collider2D::box({1, 1}, {.friction = -1}))},
      {"density", becomes(Collider2D::box({1, 1}, {.density = not_a_number}))},
      {"offset", becomes(Collider2D::box({1, 1}, {.offset = Vec2(not_a_number)}))},
      {"Collider2D.geometry", becomes({.kind = Collider2D::Kind::tiles, .geometry = 77})},
      {"Collider2D.kind",
       [](Yard& yard, Entity it) { yard.world.get<Collider2D>(it) = Collider2D::tiles(yard.world, {"#"}, 1); }},
  });
}

TEST(BadInput, AJointOrAField) {
  const auto joined = [](const JointOptions2D& options) {
    return [options](Yard& yard, Entity it) { yard.world.add(it, Joint2D::slider(it, {}, options)); };
  };
  const auto to_the_dead = [](Yard& yard, Entity it) {
    const Entity gone = yard.ball({0, 9});
    yard.world.despawn(gone);
    yard.world.add(it, Joint2D::hinge(it, gone));
  };
  expect_refused({
      {"Joint2D.b is entity", to_the_dead},
      {"has no Body2D", [](Yard& yard, Entity it) { yard.world.add(it, Joint2D::rope(it, yard.ground())); }},
      {"Joint2D.a is nobody", [](Yard& yard, Entity it) { yard.world.add(it, Joint2D::rope({}, it)); }},
      {"Joint2D.b is the same", [](Yard& yard, Entity it) { yard.world.add(it, Joint2D::fixed(it, it)); }},
      {"anchor_a", joined({.anchor_a = Vec2(not_a_number)})},
      {"options.axis", joined({.axis = {}})},
      {"options.lower", joined({.lower = 2, .upper = 1})},
      {"GravityField2D.strength",
       [](Yard& yard, Entity it) { yard.world.add(it, GravityField2D::point(not_a_number, 99)); }},
  });
}

TEST(BadInput, TerrainQueriesAndOptionsAreRefusedAtTheCall) {
  Yard yard;
  World& world = yard.world;
  const Entity grid = yard.fixture({0, 0}, Collider2D::tiles(world, {"##"}, 1)), crate = yard.crate({0, 9});
  const std::pair<const char*, std::function<void()>> calls[]{
      {"needs from 2", [&] { Collider2D::polyline(world, {{0, 0}}); }},
      {"points[1]", [&] { Collider2D::polyline(world, {{0, 0}, {not_a_number, 0}}); }},
      {"points[2] repeats", [&] { Collider2D::polyline(world, {{0, 0}, {1, 0}, {1, 0}}); }},
      {"heights[1]", [&] { Collider2D::heightfield(world, {0, not_a_number}, 1); }},
      {"width", [&] { Collider2D::heightfield(world, {0, 1}, 0); }},
      {"Split it", [&] { Collider2D::tiles(world, IVec2(9999), Vec2(1), [](IVec2) { return TileShape::solid; }); }},
      {"no cell 2, 0", [&] { set_tile(world, grid, {2, 0}, TileShape::solid); }},
      {"no tile collider", [&] { tile_at(world, crate, {}); }},
      {"position given to raycast", [&] { raycast(world, Vec2(not_a_number), {1, 0}, 1); }},
      {"direction given to raycast", [&] { raycast(world, {}, Vec2(not_a_number), 1); }},
      {"reach given to shapecast", [&] { shapecast(world, Collider2D::circle(1), {}, {1, 0}, -1); }},
      {"Collider2D.radius", [&] { overlap(world, Collider2D::circle(0), {}); }},
      {"substeps", [] { Game().use(Physics2D{.substeps = 0}); }},
  };
  for (const auto& [words, call] : calls) EXPECT_THAT(call, refuses_with(words));
  world.resource<PhysicsSettings2D>().gravity.y = not_a_number;
  EXPECT_THAT(yard.step_fault(), mentions("gravity", "undone"));
  EXPECT_NEAR(yard.body(crate).velocity.y, -earth / 60, 1e-4);
}

TEST(BadInput, AbsurdButLegalNumbersLeaveNoNaN) {
  Yard yard;
  yard.ground({.restitution = 10});
  const Entity speck = yard.add({0, 0.001f}, Collider2D::circle(0.001f), {.spin = 1e9f});
  const Entity anvil = yard.crate({0, 1}, {.velocity = {0, -1e9f}, .mass = 1e12f});
  yard.world.spawn(Joint2D::hinge(speck, anvil, {.anchor_a = {1e6f, 0}, .motor_speed = 1e9f, .motor_strength = 1e18f}));
  for (int copy = 0; copy < 6; ++copy) copy % 2 == 0 ? yard.ball({5, 0}) : yard.crate({5, 0});
  for (int step = 0; step < 60; ++step) {
    apply_force(yard.world, speck, {1e9f, 0});
    yard.game.step();
    ASSERT_NO_THROW(static_cast<void>(yard.game.hash()));
    ASSERT_LE(length(yard.body(speck).velocity), 400.1f);
  }
}

}  // namespace
}  // namespace reprise::test
