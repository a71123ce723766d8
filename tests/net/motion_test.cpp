#include <algorithm>
#include <map>
#include <set>

#include "party.hpp"

namespace reprise::test {
namespace {

class Motion : public Party {
 public:
  /// Peer 0's entity goes at 6 m/s. Returns where peer 1 has it after each tick.
  std::vector<float> run_along(int ticks) {
    std::vector<float> seen;
    while (std::ssize(seen) < ticks) {
      the<Transform>(0).move({0.1f, 0});
      play(1.0 / 60);
      seen.push_back(the<Transform>(1).position.x);
    }
    return seen;
  }
  void open_with_mover(const Net& module) {
    open(2, module, keep_log<Teleported>);
    spawn(0, Transform{});
    play(1);
  }
};

TEST_F(Motion, ARemoteEntityGlidesATenthOfASecondBehindAndComesToRestWhereItsOwnerDid) {
  open_with_mover({});
  const std::vector<float> seen = run_along(120);
  for (int tick = 20; tick < 120; ++tick) EXPECT_NEAR(seen[tick] - seen[tick - 1], 0.1, 0.02) << tick;
  // The 30 ms to the room and the 30 ms back come on top.
  EXPECT_NEAR((12 - seen.back()) / 6, 0.16, 0.02);
  play(0.3);
  EXPECT_NEAR(the<Transform>(1).position.x, 12, 0.005);
}

TEST_F(Motion, ItTurnsTheShortWayRound) {
  open_with_mover({});
  for (const float angle : {-0.2f, 0.2f, -0.2f}) {
    the<Transform>(0).rotation = rotation_z(angle);
    for (int tick = 0; tick < 20; ++tick, play(1.0 / 60)) EXPECT_LT(abs(angle_z(the<Transform>(1).rotation)), 0.21f);
    EXPECT_NEAR(angle_z(the<Transform>(1).rotation), angle, 0.002);
  }
}

TEST_F(Motion, WithExtrapolationItKeepsGoingForAWhileWhenUpdatesStop) {
  open_with_mover({.extrapolate_seconds = 0.1f});
  run_along(60);
  float furthest = 0;
  for (int tick = 0; tick < 40; ++tick, play(1.0 / 60)) furthest = std::max(furthest, the<Transform>(1).position.x);
  EXPECT_THAT(furthest, testing::AllOf(testing::Gt(6.1f), testing::Lt(6.7f)));
  EXPECT_NEAR(the<Transform>(1).position.x, 6, 0.005);
}

TEST_F(Motion, ATeleportOrAJumpPastTheSnapIsNeverSeenOnItsWay) {
  open_with_mover({.snap = 10});
  for (const float to : {5.f, 50.f}) {
    const float from = std::exchange(the<Transform>(0).position.x, to);
    if (to == 5) teleport(world(0), only<Transform>(0));
    for (int tick = 0; tick < 20; ++tick, play(1.0 / 60)) {
      EXPECT_THAT(the<Transform>(1).position.x, testing::AnyOf(testing::FloatEq(from), testing::FloatEq(to)));
    }
  }
  EXPECT_EQ(log<Teleported>(1).size(), 2);
}

struct Fuel {
  float litres = 0;
};

TEST_F(Motion, APredictionIsCorrectedSmoothlyOrPastItsSnapAtOnce) {
  open(2, {}, [](Game& game) { replicate<Fuel>(game, {.by_host = true, .predict = true, .snap = 20}); });
  spawn(1, Fuel{50});
  play(1);
  const auto values_on_the_way_to = [&](float litres) {
    the<Fuel>(0).litres = litres;
    std::set<float> values;
    for (int tick = 0; tick < 60; ++tick, play(1.0 / 60)) values.insert(std::round(the<Fuel>(1).litres));
    EXPECT_EQ(the<Fuel>(1).litres, litres);
    return values;
  };
  the<Fuel>(1).litres = 44;
  EXPECT_GE(values_on_the_way_to(38).size(), 6);
  EXPECT_THAT(values_on_the_way_to(90), testing::ElementsAre(38, 90));
}

struct Urgent {
  int count = 0;
};

TEST_F(Motion, UnderAShortBudgetTheNearAndTheImportantGoFirstAndNoneStarves) {
  open(2, {.delay_seconds = 0, .budget_share = 0.05f}, [](Game& game) { replicate<Urgent>(game, {.priority = 500}); });
  spawn(1, Transform{});
  for (int at = 0; at < 200; ++at) world(0).spawn(Networked{}, Transform::at(static_cast<float>(at), 0), Badge{at});
  world(0).spawn(Networked{}, Transform::at(199, 0), Urgent{});
  play(2);
  std::map<int, std::set<float>> heights;
  std::set<int> counts;
  const u64 before = links[1]->bytes_received();
  for (int tick = 0; tick < 300; ++tick, play(1.0 / 60)) {
    world(0).each<With<Badge>>([](Transform& place) { place.move({0, 0.1f}); });
    ++the<Urgent>(0).count;
    world(1).each([&](const Badge& badge, const Transform& place) { heights[badge.number].insert(place.position.y); });
    counts.insert(the<Urgent>(1).count);
  }
  EXPECT_LT((links[1]->bytes_received() - before) / 5, 0.05 * room_limits::bytes_a_second * 1.5);
  EXPECT_GT(heights[1].size(), 5 * heights[199].size());
  EXPECT_GT(heights[199].size(), 2);
  EXPECT_GT(counts.size(), 90);
  play(2);
  expect_agreement();
}

TEST_F(Motion, AFocusDecidesWhatIsNearInPlaceOfThePlayers) {
  open(2, {.delay_seconds = 0, .budget_share = 0.05f, .focus = [](const World&) { return Vec3(199, 0, 0); }});
  spawn(1, Transform{});
  for (int at = 0; at < 200; ++at) world(0).spawn(Networked{}, Transform::at(static_cast<float>(at), 0), Badge{at});
  play(1);
  std::map<int, std::set<float>> heights;
  for (int tick = 0; tick < 180; ++tick, play(1.0 / 60)) {
    world(0).each<With<Badge>>([](Transform& place) { place.move({0, 0.02f}); });
    world(1).each([&](const Badge& badge, const Transform& place) { heights[badge.number].insert(place.position.y); });
  }
  EXPECT_GT(heights[199].size(), 5 * heights[1].size());
}

TEST_F(Motion, PositionsArriveAsWholeCountsOfThePrecision) {
  open(2, {.precision = 0.5f});
  spawn(0, Transform::at(1.3f, -2.2f));
  play(0.5);
  EXPECT_EQ(the<Transform>(1).xy(), Vec2(1.5f, -2));
  EXPECT_EQ(the<Transform>(0).xy(), Vec2(1.3f, -2.2f));
  expect_agreement();
}

struct Charge {
  float volts = 0;
};

TEST_F(Motion, WithoutInterpolationANumberIsTakenAsItComes) {
  open(2, {}, [](Game& game) {
    replicate<Fuel>(game);
    replicate<Charge>(game, {.interpolate = false});
  });
  spawn(0, Fuel{}, Charge{});
  play(1);
  the<Fuel>(0).litres = the<Charge>(0).volts = 10;
  std::vector<float> litres, volts;
  for (int tick = 0; tick < 30; ++tick, play(1.0 / 60)) {
    litres.push_back(the<Fuel>(1).litres);
    volts.push_back(the<Charge>(1).volts);
  }
  EXPECT_THAT(litres, testing::Contains(testing::AllOf(testing::Gt(0.f), testing::Lt(10.f))));
  EXPECT_THAT(volts, testing::Each(testing::AnyOf(0.f, 10.f)));
  EXPECT_GT(std::ranges::count(volts, 10.f), std::ranges::count(litres, 10.f));
}

}  // namespace
}  // namespace reprise::test
