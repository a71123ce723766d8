#include <reprise/content/tile_map.hpp>

#include "yard.hpp"

namespace reprise::test {
namespace {

std::vector<Collider2D> solids(const Surface2D& surface = {}) {
  return {Collider2D::box({1, 1}, surface), Collider2D::rounded_box({1, 1}, 0.2f, surface),
          Collider2D::circle(0.5f, surface), Collider2D::capsule(0.3f, 1, surface),
          Collider2D::convex({{-0.6f, -0.5f}, {0.6f, -0.5f}, {0.3f, 0.5f}, {-0.3f, 0.5f}}, surface)};
}

/// Each is level at a height of 0, from -20 to 20, and all but the first have a seam every half metre.
Entity add_floor(Yard& yard, int kind, Surface2D surface = {}) {
  if (kind == 0) return yard.fixture({0, -1}, Collider2D::box({40, 2}, surface));
  if (kind == 1) return yard.fixture({0, -1}, Collider2D::heightfield(yard.world, std::vector(81, 1.f), 40, surface));
  if (kind == 2) {
    std::vector<Vec2> points;
    for (int at = 40; at >= -40; --at) points.emplace_back(at / 2.f, 0);
    return yard.fixture({0, 0}, Collider2D::polyline(yard.world, points, surface));
  }
  const auto tile = [&](IVec2) { return kind == 3 ? TileShape::solid : TileShape::one_way; };
  return yard.fixture({-20, 0}, Collider2D::tiles(yard.world, {80, 1}, Vec2(0.5f), tile, surface));
}
constexpr int floor_kinds = 5;

TEST(Colliders, EveryShapeRestsOnEveryFloor) {
  for (int floor = 0; floor < floor_kinds; ++floor) {
    Yard yard;
    add_floor(yard, floor);
    std::vector<Entity> things;
    for (const Collider2D& shape : solids()) things.push_back(yard.add({things.size() * 2.25f, 2}, shape));
    yard.game.run(2);
    for (std::size_t at = 0; at < things.size(); ++at) {
      EXPECT_AT(yard.place(things[at]), Vec2(at * 2.25f, 0.5f), 0.01f) << ": shape " << at << ", floor " << floor;
      EXPECT_TRUE(yard.body(things[at]).asleep);
    }
  }
}

TEST(Colliders, EveryShapeCarriesEveryOther) {
  for (const Collider2D& under : solids()) {
    for (const Collider2D& over : solids()) {
      Yard yard;
      yard.fixture({0, 0}, under);
      const Entity thing = yard.add({0, 1.5f}, over, {.lock_rotation = true});
      yard.game.run(1);
      EXPECT_AT(yard.place(thing), Vec2(0, 1), 0.01f);
    }
  }
}

TEST(Seams, NothingCatchesOnAFloor) {
  for (int floor = 1; floor < floor_kinds; ++floor) {
    for (const Collider2D& shape : solids({.friction = 0})) {
      for (const float speed : {0.7f, -6.f, 30.f}) {
        Yard yard;
        add_floor(yard, floor);
        const Entity thing = yard.add({0, 0.5f}, shape, {.gravity_scale = 5});
        yard.game.step(12);
        yard.body(thing).velocity.x = speed;
        for (int step = 0; step < 36; ++step) {
          yard.game.step();
          ASSERT_AT(yard.body(thing).velocity, Vec2(speed, 0), 0.02f) << " on floor " << floor << ", step " << step;
        }
        EXPECT_EQ(yard.starts.size(), 1);
        EXPECT_THAT(yard.ends, testing::IsEmpty());
      }
    }
  }
}

TEST(Seams, NothingCatchesOnAWallOrASlopeOfTiles) {
  for (const Collider2D& shape : solids({.friction = 0})) {
    Yard yard;
    yard.fixture({0, 0}, Collider2D::tiles(yard.world, {1, 40}, Vec2(1), [](IVec2) { return TileShape::solid; }));
    const auto stairs = [](IVec2 cell) {
      return cell.x == cell.y ? TileShape::slope_down : cell.x < cell.y ? TileShape::solid : TileShape::empty;
    };
    yard.fixture({10, 0}, Collider2D::tiles(yard.world, {40, 40}, Vec2(1), stairs));
    const Entity faller = yard.add({-0.6f, -1}, shape, {.lock_rotation = true});
    const Entity slider = yard.add(Vec2(11, -1) + rotated({0, 0.5f}, -pi / 4), shape, {}, -pi / 4);
    for (int step = 0; step < 120; ++step, yard.game.step()) apply_force(yard.world, faller, {30, 0});
    EXPECT_AT(yard.body(faller).velocity, Vec2(0, -2 * earth), 0.02f);
    EXPECT_AT(yard.body(slider).velocity, Vec2(earth, -earth), 0.02f);
  }
}

TEST(Terrain, ALoopKeepsItsContentsAsItTurns) {
  Yard yard;
  std::vector<Vec2> corners;
  for (int at = 0; at <= 7; ++at) corners.push_back(from_angle(at % 7 * tau / 7) * 3.f);
  yard.add({0, 0}, Collider2D::polyline(yard.world, corners), {.motion = Motion::kinematic, .spin = 1.5f});
  std::vector<Entity> things;
  for (const Collider2D& shape : solids()) things.push_back(yard.add(from_angle(things.size() * 1.2f) * 1.5f, shape));
  for (int step = 0; step < 400; ++step, yard.game.step()) {
    for (const Entity thing : things) ASSERT_LT(length(yard.place(thing)), 2.75f) << step;
  }
}

TEST(Terrain, ABallSettlesInAHeightfieldsValley) {
  Yard yard;
  yard.fixture({10, 0}, Collider2D::heightfield(yard.world, {4, 2, 0, 2, 4}, 8));
  const Entity ball = yard.ball({7, 6}, {.damping = 1});
  yard.game.run(6);
  EXPECT_AT(yard.place(ball), Vec2(10, std::sqrt(0.5f)), 0.01f);
}

TEST(Terrain, DiggingOutATileDropsWhatSleptOnIt) {
  Yard yard;
  const Entity grid = yard.fixture({0, 0}, Collider2D::tiles(yard.world, {"###", "###"}, 1));
  const Entity crate = yard.add({1.5f, 0.4f}, Collider2D::box({0.8f, 0.8f}));
  yard.game.run(1);
  ASSERT_TRUE(yard.body(crate).asleep);
  const Snapshot whole = yard.game.snapshot();
  set_tile(yard.world, grid, {1, 0}, TileShape::empty);
  yard.game.run(1);
  EXPECT_AT(yard.place(crate), Vec2(1.5f, -0.6f), 0.01f);
  EXPECT_EQ(tile_at(yard.world, grid, {1, 0}), TileShape::empty);
  yard.game.restore(whole);
  EXPECT_EQ(tile_at(yard.world, grid, {1, 0}), TileShape::solid);
}

TEST(Terrain, AMapsValuesNameTheirShapes) {
  MapLayer layer{.name = "walls", .offset = {16, 32}, .meanings = {{1, "stone"}, {2, "one_way"}, {3, "slope_up"}}};
  for (const int value : {1, 2, 3}) layer.values.set({value, 1}, Cell{static_cast<u32>(value)});
  const TileMap map{.levels = {{.layers = {layer}}}};
  Yard yard;
  const Entity grid = yard.fixture({0, 0}, Collider2D::tiles(yard.world, map, map.layer("walls"), 2));
  yard.game.step();
  EXPECT_EQ(tile_at(yard.world, grid, {0, 1}), TileShape::empty);
  EXPECT_EQ(tile_at(yard.world, grid, {1, 1}), TileShape::solid);
  EXPECT_EQ(tile_at(yard.world, grid, {2, 1}), TileShape::one_way);
  EXPECT_NEAR(raycast(yard.world, {8.5f, 0}, {0, -1}, 20).value_or(Hit2D{}).distance, 7.5, 1e-3);
}

TEST(Terrain, AMapsTilesTakeTheirTypesAndFlips) {
  const std::pair<u32, TileShape> cases[]{{1, TileShape::solid},
                                          {2, TileShape::slope_up},
                                          {2 | Cell::flip_x, TileShape::slope_down},
                                          {2 | Cell::flip_y, TileShape::ceiling_down},
                                          {2 | Cell::flip_x | Cell::flip_y, TileShape::ceiling_up}};
  MapLayer layer{.name = "walls"};
  for (int at = 0; at < 5; ++at) layer.cells.set({at, 0}, Cell{cases[at].first});
  const TileMap map{.tilesets = {{.count = 2, .tiles = {{.index = 1, .type = "slope_up"}}}},
                    .levels = {{.layers = {layer}}}};
  Yard yard({}, Space::pixels2d);
  const Entity grid = yard.fixture({0, 0}, Collider2D::tiles(yard.world, map, map.layer("walls"), 16));
  yard.game.step();
  for (int at = 0; at < 5; ++at) EXPECT_EQ(tile_at(yard.world, grid, {at, 0}), cases[at].second);
  EXPECT_AT(raycast(yard.world, {20, -9}, {0, 1}, 99).value_or(Hit2D{}).point, Vec2(20, 12), 0.01f);
}

TEST(OneWay, LetsThingsUpAndCatchesThemComingDown) {
  for (int floor = 0; floor < floor_kinds; ++floor) {
    for (const Collider2D& shape : solids()) {
      Yard yard;
      add_floor(yard, floor, {.one_way = true});
      const Entity high = yard.add({0.25f, -3}, shape, {.velocity = {0, 10}, .lock_rotation = true});
      const Entity low = yard.add({5.25f, -3}, shape, {.velocity = {0, 8}, .lock_rotation = true});
      const Entity fast = yard.add({10.25f, 9}, shape, {.velocity = {0, -100}, .lock_rotation = true});
      yard.game.run(1);
      EXPECT_NEAR(yard.body(high).velocity.y, 10 - earth, 1e-3) << floor;
      yard.game.run(1.5);
      EXPECT_NEAR(yard.place(high).y, 0.5, 0.01) << floor;
      EXPECT_LT(yard.place(low).y, -5) << floor;
      EXPECT_NEAR(yard.place(fast).y, 0.5, 0.01) << floor;
    }
  }
}

TEST(OneWay, APlankThatIsFreeToFallLiesOnTheGround) {
  Yard yard;
  yard.ground();
  const Entity plank = yard.add({0, 3}, Collider2D::box({3, 0.2f}, {.one_way = true}), {.velocity = {0, -200}});
  const Entity load = yard.crate({0, 5});
  yard.game.run(2);
  EXPECT_NEAR(yard.place(plank).y, 0.1, 0.01);
  EXPECT_NEAR(yard.place(load).y, 0.7, 0.02);
}

TEST(Terrain, WhatIsBuriedInTilesComesOutByTheNearestSide) {
  for (const Collider2D& shape : solids()) {
    Yard yard;
    const Entity tiles = yard.fixture(
        {0, 1},
        Collider2D::tiles(yard.world, {"..........", "#########\\", "##########", "##########", "##########"}, 1));
    const Entity covered = yard.add({1.5f, 0.5f}, shape, {.lock_rotation = true});
    const Entity sunk = yard.add({4.5f, -1.2f}, shape, {.lock_rotation = true});
    const Entity in_slope = yard.add({9.4f, -0.7f}, shape, {.lock_rotation = true});
    yard.game.step(2);
    set_tile(yard.world, tiles, {1, 0}, TileShape::solid);
    yard.game.run(0.25);
    EXPECT_GT(yard.place(in_slope).y, -0.6f);
    yard.game.run(2);
    EXPECT_NEAR(yard.place(covered).y, 1.5, 0.02);
    EXPECT_AT(yard.place(sunk), Vec2(4.5f, 0.5f), 0.02f);
  }
}

TEST(Compounds, AChildLiesWhereItsParentsScaleDrawsIt) {
  Yard yard(weightless);
  const Entity knight = yard.crate({0, 0});
  const Entity sword = yard.fixture({1, 0}, Collider2D::box({2, 0.1f}), pi / 4);
  yard.world.set_parent(sword, knight);
  yard.world.get<Transform>(knight).scale = {-2, 1, 1};
  yard.game.step();
  EXPECT_THAT(overlap(yard.world, Collider2D::circle(0.01f), {-2.5f, 0.5f}), testing::ElementsAre(sword));
}

TEST(Colliders, PlacingAKinematicBodyPushesNothingOnTheWay) {
  Yard yard(weightless);
  const Entity lift = yard.crate({0, 0}, kinematic), between = yard.crate({2, 0});
  yard.game.step();
  place_body(yard.world, lift, {4, 0});
  yard.game.step(2);
  EXPECT_EQ(yard.place(lift), Vec2(4, 0));
  EXPECT_EQ(yard.place(between), Vec2(2, 0));
  EXPECT_THAT([&] { place_body(yard.world, yard.world.spawn(), {}); }, refuses_with("has no Body2D"));
}

TEST(Colliders, PlacingABodyCanTurnItAndItsCentreOfMass) {
  Yard yard(weightless);
  const Collider2D plank = Collider2D::box({4, 0.2f}, {.offset = {2, 0}});
  const Entity gate = yard.add({}, plank, kinematic), loose = yard.add({9, 0}, plank), ball = yard.ball({2, 2});
  yard.game.step();
  for (const Entity each : {gate, loose}) place_body(yard.world, each, yard.place(each), pi / 2);
  EXPECT_NEAR(raycast(yard.world, {0, 9}, {0, -1}, 20)->point.y, 4, 0.01);
  yard.game.step();
  EXPECT_EQ(yard.body(ball).velocity, Vec2(0));
  EXPECT_AT(Vec2(center_of_mass(yard.world, loose)), Vec2(9, 2), 1e-4f);
  EXPECT_EQ(center_of_mass(yard.world, gate), Vec3(0));
  EXPECT_THAT([&] { place_body(yard.world, gate, {}, NAN); }, refuses_with("place_body needs numbers"));
}

TEST(Compounds, ChildrenWeighAndCollideAsOneBody) {
  Yard yard;
  const Entity ground = yard.ground();
  const Entity table = yard.add({0, 3}, Collider2D::box({4, 0.5f}));
  std::vector<Entity> legs;
  for (const float side : {-1.5f, 1.5f}) {
    legs.push_back(yard.fixture({side, -0.75f}, Collider2D::box({1, 0.5f}), pi / 2));
    yard.world.set_parent(legs.back(), table);
  }
  EXPECT_NEAR(mass_of(yard.world, table), 3, 1e-5);
  yard.game.run(2);
  EXPECT_AT(yard.place(table), Vec2(0, 1.25f), 0.01f);
  ASSERT_EQ(yard.starts.size(), 2);
  EXPECT_THAT((std::array{yard.starts[0].a, yard.starts[0].b}), testing::UnorderedElementsAre(ground, legs[0]));

  yard.world.despawn(legs[1]);
  yard.game.run(2);
  EXPECT_NEAR(mass_of(yard.world, table), 2.5, 1e-5);
  EXPECT_LT(yard.angle(table), -0.2f);
}

TEST(Compounds, AFreeOneTurnsAboutItsCentreOfMass) {
  Yard yard(weightless);
  const Entity hammer = yard.crate({0, 0}, {.spin = pi});
  yard.world.set_parent(yard.fixture({4, 0}, Collider2D::box({1, 1}, {.density = 3})), hammer);
  yard.game.run(1);
  EXPECT_AT(yard.place(hammer), Vec2(6, 0), 1e-3f);
}

TEST(Bodies, AFixedOneStaysAndCanBeSetFree) {
  Yard yard;
  const Entity shelf = yard.crate({0, 0}, {.motion = Motion::fixed}), crate = yard.crate({0, 2});
  apply_impulse(yard.world, shelf, {5, 0});
  yard.game.run(2);
  EXPECT_EQ(yard.place(shelf), Vec2(0));
  EXPECT_NEAR(yard.place(crate).y, 1, 0.01);
  yard.body(shelf).motion = Motion::dynamic;
  yard.game.run(1);
  EXPECT_NEAR(yard.body(shelf).velocity.y, -earth, 0.05);
  EXPECT_NEAR(yard.body(crate).velocity.y, -earth, 0.05);
}

TEST(Bodies, AKinematicOneFollowsItsTransformAndCarriesItsLoad) {
  Yard yard;
  const Entity lift = yard.add({0, 0}, Collider2D::box({4, 1}), kinematic), crate = yard.crate({0, 1}, {.mass = 500});
  yard.game.run(1);
  for (int step = 1; step <= 120; ++step, yard.game.step()) {
    yard.world.get<Transform>(lift).set_xy(Vec2(step / 60.f));
  }
  EXPECT_EQ(yard.place(lift), Vec2(2));
  EXPECT_AT(velocity_at(yard.world, lift, {}), Vec2(1), 1e-3f);
  EXPECT_AT(yard.place(crate), Vec2(2, 3), 0.05f);
}

TEST(Bodies, AKinematicOnePushesSleepersAndPassesThroughWalls) {
  Yard yard;
  yard.ground();
  yard.fixture({1, 1}, Collider2D::box({0.2f, 2}));
  const Entity plough = yard.crate({0, 0.5f}, {.motion = Motion::kinematic, .velocity = {2, 0}});
  const Entity crate = yard.crate({4, 0.5f});
  yard.game.run(1);
  EXPECT_TRUE(yard.body(crate).asleep);
  yard.game.run(3);
  EXPECT_AT(yard.place(plough), Vec2(8, 0.5f), 1e-3f);
  EXPECT_AT(yard.place(crate), Vec2(9, 0.5f), 0.02f);
}

TEST(Bodies, WritingTheTransformOrTheColliderTakesEffect) {
  Yard yard;
  yard.ground();
  const Entity moved = yard.crate({0, 0.5f}), grown = yard.ball({5, 0.5f});
  yard.game.run(1);
  yard.world.get<Transform>(moved).set_xy({20, 3});
  yard.world.get<Collider2D>(grown).radius = 0.8f;
  yard.game.run(2);
  EXPECT_AT(yard.place(moved), Vec2(20, 0.5f), 0.01f);
  EXPECT_AT(yard.place(grown), Vec2(5, 0.8f), 0.01f);
}

TEST(Layers, EachMustBeInTheOthersMask) {
  enum class Side : u8 { world, ghost, hero };
  Yard yard;
  yard.ground({.layer = layers(Side::world), .mask = layers(Side::hero)});
  const auto drop = [&](float x, u32 layer, u32 mask) {
    return yard.add({x, 1}, Collider2D::circle(0.5f, {.layer = layer, .mask = mask}));
  };
  const Entity held = drop(0, layers(Side::hero), layers(Side::world, Side::ghost));
  const Entity unwanted = drop(3, layers(Side::ghost), every_layer);
  const Entity unwilling = drop(6, layers(Side::hero), layers(Side::ghost));
  yard.game.run(1.5);
  EXPECT_NEAR(yard.place(held).y, 0.5, 0.01);
  EXPECT_LT(yard.place(unwanted).y, -5);
  EXPECT_LT(yard.place(unwilling).y, -5);
  yard.world.get<Collider2D>(held).surface.mask = 0;
  yard.game.run(1.5);
  EXPECT_LT(yard.place(held).y, -5);
}

TEST(Gravity, APlanetHoldsAnOrbitAndThingsOnItsSurface) {
  Yard yard;
  GravityField2D field = GravityField2D::point(16, 20);
  field.surface_radius = 2;
  yard.world.add(yard.fixture({5, 5}, Collider2D::circle(2)), field);
  EXPECT_AT(gravity_at(yard.world, {9, 5}), Vec2(-4, 0), 1e-5f);
  EXPECT_EQ(gravity_at(yard.world, {26, 5}), Vec2(0, -earth));
  const Entity moon = yard.add({9, 5}, Collider2D::circle(0.1f), {.velocity = {0, 4}}), lander = yard.ball({5, 2});
  for (int step = 0; step < 600; ++step, yard.game.step()) ASSERT_NEAR(distance(yard.place(moon), Vec2(5)), 4, 0.03);
  EXPECT_AT(yard.place(lander), Vec2(5, 2.5f), 0.01f);
}

TEST(Gravity, ZonesAddUpAndWakeWhatIsInThem) {
  Yard yard;
  yard.ground();
  const Entity inside = yard.crate({0, 0.5f}), outside = yard.crate({9, 0.5f});
  yard.game.run(1);
  GravityField2D draught = GravityField2D::directional({0, 12}, {4, 40});
  draught.replaces = false;
  yard.world.spawn(Transform{}, draught);
  yard.game.run(1);
  EXPECT_NEAR(yard.body(inside).velocity.y, 12 - earth, 0.01);
  EXPECT_TRUE(yard.body(outside).asleep);
  yard.world.spawn(Transform{}, GravityField2D::directional({1, 0}, {2, 2}));
  EXPECT_EQ(gravity_at(yard.world, {}), Vec2(1, 12));
  yard.world.resource<PhysicsSettings2D>().gravity = {0, 3};
  yard.game.run(1);
  EXPECT_NEAR(yard.body(outside).velocity.y, 3, 0.01);
}

}  // namespace
}  // namespace reprise::test
