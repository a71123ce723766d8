// Rays, casts, overlaps and the debug drawing.

#include "yard.hpp"

namespace reprise::test {
namespace {

std::vector<Entity> entities_in(const std::vector<Hit2D>& hits) {
  std::vector<Entity> entities(hits.size());
  std::ranges::transform(hits, entities.begin(), &Hit2D::entity);
  return entities;
}

TEST(Queries, RaysAndCastsMeetEveryKindOfCollider) {
  Yard yard;
  const Collider2D shapes[]{Collider2D::box({2, 2}),
                            Collider2D::rounded_box({2, 2}, 0.3f),
                            Collider2D::circle(1),
                            Collider2D::capsule(0.5f, 2),
                            Collider2D::convex({{-1, 1}, {1, 1}, {0, -1}}),
                            Collider2D::polyline(yard.world, {{-1, 1}, {0, 1}, {1, 1}}),
                            Collider2D::heightfield(yard.world, {1, 1}, 2),
                            Collider2D::tiles(yard.world, {"##", "##"}, 1, {.offset = {-1, 1}})};
  std::vector<Entity> targets;
  for (const Collider2D& shape : shapes) targets.push_back(yard.fixture({targets.size() * 5.f, 0}, shape));
  yard.game.step();
  for (const Entity target : targets) {
    const Vec2 top = yard.place(target) + Vec2(0, 1), from = top + Vec2(0, 4);
    const Hit2D ray = raycast(yard.world, from, {0, -7}, 10).value_or(Hit2D{});
    EXPECT_EQ(ray.entity, target);
    EXPECT_NEAR(ray.distance, 4, 1e-3);
    EXPECT_AT(ray.point, top, 1e-3f);
    EXPECT_AT(ray.normal, Vec2(0, 1), 1e-3f);
    EXPECT_FALSE(raycast(yard.world, from, {0, -1}, 3.9f));
    EXPECT_FALSE(raycast(yard.world, from, {0, 1}, 10));
    for (const Collider2D& probe : std::span(shapes).first(5)) {
      const Hit2D cast = shapecast(yard.world, probe, from, {0, -1}, 10).value_or(Hit2D{});
      EXPECT_EQ(cast.entity, target);
      EXPECT_NEAR(cast.distance, 3, 1e-3);
      EXPECT_AT(cast.normal, Vec2(0, 1), 1e-3f);
      EXPECT_THAT(overlap(yard.world, probe, top + Vec2(0, 0.99f)), testing::ElementsAre(target));
      EXPECT_THAT(overlap(yard.world, probe, top + Vec2(0, 1.01f)), testing::IsEmpty());
    }
  }
}

TEST(Queries, ACastStopsWhereOverlapBegins) {
  Random random(11);
  Yard yard;
  for (int at = 0; at < 60; ++at) {
    const Collider2D shapes[]{Collider2D::box({1.5f, 0.4f}), Collider2D::circle(0.5f), Collider2D::capsule(0.2f, 1.5f),
                              Collider2D::convex({{-1, 0}, {1, 0}, {0, 0.7f}})};
    yard.fixture(Vec2(at % 8, at / 8) * 3.f, shapes[at % 4], random.between(0, tau));
  }
  yard.game.step();
  int hits = 0;
  for (int cast = 0; cast < 400; ++cast) {
    const Surface2D turned{.angle = random.between(0, tau)};
    const Collider2D probe =
        cast % 2 == 0 ? Collider2D::box({0.6f, 0.3f}, turned) : Collider2D::capsule(0.1f, 1, turned);
    const Vec2 from{random.between(0, 21), random.between(0, 21)}, heading = from_angle(random.between(0, tau));
    if (!overlap(yard.world, probe, from).empty()) continue;
    const std::optional<Hit2D> hit = shapecast(yard.world, probe, from, heading, 6);
    for (int part = 1; part <= 20; ++part) {
      const float gone = ((hit ? hit->distance : 6) - 0.002f) * part / 20;
      ASSERT_THAT(overlap(yard.world, probe, from + heading * gone), testing::IsEmpty()) << cast;
    }
    if (!hit) continue;
    ++hits;
    const Vec2 just_in = from + heading * hit->distance - hit->normal * 0.002f;
    EXPECT_THAT(overlap(yard.world, probe, just_in), testing::Contains(hit->entity)) << cast;
  }
  EXPECT_GT(hits, 100);
}

TEST(Queries, ComeNearestFirstAndThenByEntity) {
  Yard yard(weightless);
  const Collider2D ghost = Collider2D::box({1, 1}, {.mask = 0});
  const Entity far = yard.fixture({9, 0}, ghost), first = yard.world.spawn(Transform::at(5, 0));
  const Entity second = yard.add({5, 0}, ghost), third = yard.add({5, 0}, ghost, kinematic),
               near = yard.add({2, 0}, ghost);
  yard.game.step();
  yard.world.add(first, ghost);
  for (int round = 0; round < 2; ++round) {
    yard.game.step();
    EXPECT_THAT(entities_in(raycast_all(yard.world, {}, {1, 0}, 20)),
                testing::ElementsAre(near, first, second, third, far));
    EXPECT_THAT(entities_in(shapecast_all(yard.world, ghost, {20, 0}, {-1, 0}, 20)),
                testing::ElementsAre(far, first, second, third, near));
    EXPECT_THAT(overlap(yard.world, Collider2D::circle(20), {}), testing::ElementsAre(far, first, second, third, near));
    yard.game.decode(yard.game.encode());
  }
}

TEST(Queries, FilterByLayerBodyAndSensor) {
  Yard yard(weightless);
  const Entity zone = yard.fixture({2, 0}, Collider2D::circle(0.5f, {.sensor = true}));
  const Entity ship = yard.crate({6, 0}), nose = yard.fixture({-1, 0}, Collider2D::circle(0.5f, {.layer = 2}));
  const Entity wall = yard.fixture({9, 0}, Collider2D::box({1, 1}));
  yard.world.set_parent(nose, ship);
  yard.game.step();
  const auto first = [&](const QueryFilter& filter) {
    return raycast(yard.world, {}, {1, 0}, 20, filter).value_or(Hit2D{});
  };
  EXPECT_EQ(first({}).entity, nose);
  EXPECT_EQ(first({}).body, ship);
  EXPECT_EQ(first({.sensors = true}).entity, zone);
  EXPECT_EQ(first({.mask = 1}).entity, ship);
  EXPECT_EQ(first({.exclude = nose}).entity, ship);
  EXPECT_EQ(first({.exclude = ship}).entity, wall);
  EXPECT_FALSE(raycast(yard.world, {9, 0}, {1, 0}, 20));
}

TEST(Queries, SeeWhatIsNewAfterAStepOrARefresh) {
  Yard yard;
  const Entity ground = yard.ground();
  EXPECT_FALSE(raycast(yard.world, {0, 5}, {0, -1}, 9));
  refresh_colliders(yard.world);
  const std::vector<Separation2D> near = separations(yard.world, Collider2D::circle(1), {0, 0.75f}, 0.1f);
  ASSERT_EQ(near.size(), 1);
  EXPECT_EQ(near[0].entity, ground);
  EXPECT_NEAR(near[0].distance, -0.25, 1e-4);
  EXPECT_AT(near[0].normal, Vec2(0, 1), 1e-5f);
  const Entity ball = yard.ball({0, 20});
  yard.game.run(1);
  EXPECT_NEAR(raycast(yard.world, {0, 30}, {0, -1}, 30).value_or(Hit2D{}).point.y, yard.place(ball).y + 0.5f, 1e-3);
}

TEST(DebugLines, TraceEachOutline) {
  Yard yard(weightless);
  EXPECT_THAT(physics_lines(yard.world), testing::IsEmpty());
  const std::function<std::pair<Collider2D, float>()> cases[]{
      [] { return std::pair(Collider2D::box({2, 3}), 10.f); },
      [] { return std::pair(Collider2D::circle(1), tau + 1); },
      [] { return std::pair(Collider2D::capsule(1, 5), tau + 6); },
      [] { return std::pair(Collider2D::rounded_box({3, 3}, 1), tau + 4); },
      [&] { return std::pair(Collider2D::polyline(yard.world, {{0, 0}, {3, 4}, {3, 0}}), 9.f); },
      [&] { return std::pair(Collider2D::tiles(yard.world, {"/##", "###"}, 1), 8 + std::sqrt(2.f)); }};
  for (const auto& make : cases) {
    const auto [shape, around] = make();
    const Entity entity = yard.fixture({50, 50}, shape, 0.7f);
    yard.game.step();
    float sum = 0;
    for (const DebugLine& line : physics_lines(yard.world)) {
      sum += distance(line.from, line.to);
      EXPECT_AT(Vec2(line.from), Vec2(50), 5.01f);
    }
    EXPECT_NEAR(sum, around, 0.02);
    yard.world.despawn(entity);
  }
}

TEST(DebugLines, ShowSleepContactsAndJointsWithoutChangingTheWorld) {
  Yard yard;
  yard.ground();
  const Entity crate = yard.crate({0, 0.5f});
  yard.game.step();
  const std::vector<DebugLine> awake = physics_lines(yard.world);
  ASSERT_EQ(awake.size(), 4 + 4 + 2);
  EXPECT_AT(Vec2(awake.back().from + awake.back().to) / 2.f, Vec2(awake.back().to.x > 0 ? 0.5f : -0.5f, 0), 0.01f);
  yard.world.spawn(Joint2D::rope(crate, {}, {.anchor_b = {0, 9}, .length = 20}));
  yard.game.run(1);
  const u64 hash = yard.game.hash();
  const std::vector<DebugLine> asleep = physics_lines(yard.world);
  EXPECT_THAT(asleep, testing::Contains(testing::Field(&DebugLine::to, Vec3(0, 9, 0))));
  EXPECT_EQ(std::ranges::count(awake, awake[0].color, &DebugLine::color), 4);
  EXPECT_NE(std::ranges::count(asleep, awake[0].color, &DebugLine::color), 4);
  EXPECT_EQ(yard.game.hash(), hash);
}

}  // namespace
}  // namespace reprise::test
