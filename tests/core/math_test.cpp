#include <bit>

#include "core/kernels/kernels.hpp"
#include "fixtures.hpp"

namespace reprise::test {
namespace {

/// How many floats lie between ours and the C library's double result.
int places_off(float ours, double exact) {
  const auto ordered = [](float value) {
    const int bits = std::bit_cast<int>(value);
    return bits < 0 ? -i64{bits & 0x7fffffff} : i64{bits};
  };
  return static_cast<int>(std::min<i64>(1000, std::abs(ordered(ours) - ordered(static_cast<float>(exact)))));
}

TEST(Trigonometry, IsWithinOnePlaceOfTheTrueValue) {
  Random random(1);
  for (int sample = 0; sample < 50'000; ++sample) {
    const float angle = random.between(-1, 1) * (sample % 2 == 0 ? 7.f : 1e6f);
    const float unit = random.between(-1, 1);
    const float power = random.between(-80, 80);
    ASSERT_LE(places_off(sin(angle), std::sin(double{angle})), 1) << angle;
    ASSERT_LE(places_off(cos(angle), std::cos(double{angle})), 1) << angle;
    ASSERT_LE(places_off(tan(angle), std::tan(double{angle})), 1) << angle;
    ASSERT_LE(places_off(asin(unit), std::asin(double{unit})), 1) << unit;
    ASSERT_LE(places_off(acos(unit), std::acos(double{unit})), 1) << unit;
    ASSERT_LE(places_off(atan(power), std::atan(double{power})), 1) << power;
    ASSERT_LE(places_off(atan2(unit, power), std::atan2(double{unit}, double{power})), 1) << unit << " " << power;
    ASSERT_LE(places_off(exp(power), std::exp(double{power})), 1) << power;
    ASSERT_LE(places_off(log(std::abs(angle)), std::log(std::abs(double{angle}))), 1) << angle;
    ASSERT_LE(places_off(pow(std::abs(power), 9 * unit), std::pow(std::abs(double{power}), double{9 * unit})), 1);
  }
}

TEST(Trigonometry, HandlesTheEdges) {
  EXPECT_EQ(sin(0.f), 0);
  EXPECT_EQ(cos(0.f), 1);
  EXPECT_LE(std::abs(sin(3e38f)), 1);
  EXPECT_EQ(atan2(0.f, 0.f), 0);
  EXPECT_EQ(atan2(0.f, -1.f), pi);
  EXPECT_EQ(atan2(-1.f, 0.f), -pi / 2);
  EXPECT_EQ(acos(1.0001f), 0);
  EXPECT_EQ(exp(-200.f), 0);
  EXPECT_EQ(exp(200.f), INFINITY);
  EXPECT_EQ(log(0.f), -INFINITY);
  EXPECT_EQ(pow(-2.f, 3.f), -8);
  EXPECT_EQ(pow(2.f, 10.f), 1024);
  EXPECT_EQ(pow(0.f, 2.f), 0);
  EXPECT_EQ(pow(0.f, 0.f), 1);
  EXPECT_TRUE(std::isnan(pow(-2.f, 0.5f)));
}

TEST(Scalars, BlendApproachAndWrap) {
  EXPECT_EQ(remap(5, 0, 10, 100, 200), 150);
  EXPECT_EQ(inverse_lerp(3, 3, 9), 0);
  EXPECT_EQ(smoothstep(0, 2, 1), 0.5f);
  EXPECT_EQ(approach(1, 10, 2), 3);
  EXPECT_EQ(approach(1, 0, 2), 0);
  EXPECT_EQ(abs(-0.5f), 0.5f);
  EXPECT_EQ(repeat(-1, 4), 3);
  EXPECT_EQ(repeat(-1e-9f, 4), 0);
  EXPECT_NEAR(wrap_angle(3 * pi + 1), 1 - pi, 1e-5);
  EXPECT_NEAR(angle_delta(to_radians(350), to_radians(10)), to_radians(20), 1e-5);
  EXPECT_NEAR(lerp_angle(to_radians(170), to_radians(-170), 0.5f), pi, 1e-5);
  EXPECT_NEAR(damp(damp(0, 1, 3, 0.5f), 1, 3, 0.5f), damp(0, 1, 3, 1), 1e-6);
}

TEST(Vectors, TurnAndNeverMakeANan) {
  EXPECT_EQ(direction(Vec2(0)), Vec2(0));
  EXPECT_EQ(clamp_length(Vec2(6, 8), 5), Vec2(3, 4));
  EXPECT_EQ(approach(Vec2(0), Vec2(0, 10), 4), Vec2(0, 4));
  EXPECT_TRUE(nearly(rotated({1, 0}, pi / 2), Vec2(0, 1)));
  EXPECT_NEAR(angle_of(from_angle(2)), 2, 1e-6);
  EXPECT_NEAR(angle_between({1, 0, 0}, {0, 0, 5}), pi / 2, 1e-6);
  EXPECT_TRUE(Rect::around({0, 0}, {2, 2}).overlaps(Rect::at({0.5f, 0.5f}, {1, 1})));
  EXPECT_FALSE(Rect::around({0, 0}, {2, 2}).overlaps(Rect::at({1, 0}, {1, 1})));
}

TEST(Rotations, ComposeBlendAndComeApart) {
  EXPECT_NEAR(angle_z(rotation_z(-2)), -2, 1e-6);
  EXPECT_TRUE(nearly(slerp(no_rotation, rotation_z(2), 0.25f), rotation_z(0.5f)));
  EXPECT_TRUE(nearly(rotation_from_euler(0, pi / 2, 0) * Vec3(0, 0, -1), Vec3(-1, 0, 0)));
  EXPECT_TRUE(nearly(rotation_between({1, 0, 0}, {0, 3, 0}) * Vec3(1, 0, 0), Vec3(0, 1, 0)));
  EXPECT_TRUE(nearly(rotation_between({1, 0, 0}, {-1, 0, 0}) * Vec3(1, 0, 0), Vec3(-1, 0, 0)));

  const Quat turn = rotation_from_euler(0.3f, -1, 2);
  EXPECT_TRUE(nearly(turn * inverted(turn), no_rotation));
  const Mat4 matrix = compose({1, 2, 3}, turn, {-2, 3, 4});
  EXPECT_TRUE(nearly(transform_point(matrix, {1, 1, 1}), Vec3(1, 2, 3) + turn * Vec3(-2, 3, 4)));
  const Decomposed parts = decompose(matrix);
  EXPECT_TRUE(nearly(parts.scale, Vec3(-2, 3, 4)));
  EXPECT_TRUE(nearly(parts.rotation, turn));
}

TEST(Rotations, NlerpTakesTheShortWayAndKeepsItsLength) {
  const Quat from = rotation_z(0.5f), to = rotation_z(2.5f);
  EXPECT_TRUE(nearly(nlerp(from, to, 0), from));
  EXPECT_TRUE(nearly(nlerp(from, to, 1), to));
  EXPECT_TRUE(nearly(nlerp(from, to, 0.5f), rotation_z(1.5f)));
  EXPECT_NEAR(length(nlerp(from, to, 0.3f)), 1, 1e-6);
  EXPECT_TRUE(nearly(nlerp(rotation_z(3), rotation_z(-3), 0.5f) * Vec3(1, 0, 0), Vec3(-1, 0, 0)));
}

TEST(Projections, MapTheViewVolumeToTheUnitCube) {
  const Mat4 camera = perspective(pi / 2, 2, 1, 9) * look_at({0, 0, 5}, {0, 0, 0});
  EXPECT_TRUE(nearly(transform_point(camera, {2, 1, 4}), Vec3(1, 1, -1)));
  EXPECT_TRUE(nearly(transform_point(orthographic(0, 4, 0, 2, 0, 1), {4, 0, -1}), Vec3(1, -1, 1)));
}

TEST(Colors, ParseAndBlend) {
  EXPECT_EQ(Color("#f80"), Color(255, 136, 0));
  EXPECT_EQ(Color::parse("#0A0b0c80"), Color(10, 11, 12, 128));
  EXPECT_EQ(lerp(Color("#000"), Color("#fff"), 0.5f), Color(128, 128, 128));
  EXPECT_EQ(Color("#fff").faded(2).a, 255);
  EXPECT_ERROR(Color::parse("red"), "Write it as #rgb");
}

TEST(Colors, BecomeTextAndShares) {
  const Color color(10, 51, 255, 128);
  EXPECT_EQ(color.hex(), "#0a33ff80");
  EXPECT_EQ(color.shares().y, 0.2f);
  EXPECT_EQ(Color::from_shares(color.shares()), color);
  EXPECT_EQ(Color::from_shares({-1, 2, 0.5f, 1}), Color(0, 255, 128));
}

TEST(RandomStream, StaysInRangeAndCoversIt) {
  Random random(3);
  std::array<int, 6> faces{};
  double sum = 0, squares = 0;
  for (int draw = 0; draw < 60'000; ++draw) {
    ++faces.at(random.whole(1, 6) - 1);
    const float unit = random.next();
    ASSERT_TRUE(unit >= 0 && unit < 1);
    const double normal = random.normal(10, 2);
    sum += normal;
    squares += (normal - 10) * (normal - 10);
  }
  for (const int count : faces) EXPECT_NEAR(count, 10'000, 400);
  EXPECT_NEAR(sum / 60'000, 10, 0.05);
  EXPECT_NEAR(squares / 60'000, 4, 0.1);
  EXPECT_FALSE(random.chance(0));
  EXPECT_TRUE(random.chance(1));
  EXPECT_NE(random.whole(INT_MIN, INT_MAX), random.whole(INT_MIN, INT_MAX));
  EXPECT_ERROR(random.below(0), "count of 1 or more");
  EXPECT_ERROR(random.pick(std::vector<int>()), "empty list");
}

TEST(RandomStream, GivesEitherSignEquallyWhateverCameBefore) {
  Random random(7);
  std::map<std::array<int, 2>, int> pairs;
  for (int draw = 0; draw < 4000; ++draw) ++pairs[{random.sign(), random.sign()}];
  for (const int first : {-1, 1}) {
    for (const int second : {-1, 1}) EXPECT_NEAR((pairs[{first, second}]), 1000, 120);
  }
  EXPECT_EQ(pairs.size(), 4U);
}

TEST(RandomStream, ShufflesIntoEveryOrderEqually) {
  Random random(4);
  std::map<std::array<int, 3>, int> orders;
  for (int draw = 0; draw < 6000; ++draw) {
    std::array items{1, 2, 3};
    random.shuffle(items);
    ++orders[items];
  }
  ASSERT_EQ(orders.size(), 6U);
  for (const auto& [order, count] : orders) EXPECT_NEAR(count, 1000, 120);
}

TEST(RandomStream, ForksTheSameHoweverMuchWasDrawn) {
  Random used(5);
  used.bits();
  EXPECT_EQ(used.fork("loot"), Random(5).fork("loot"));
  EXPECT_NE(used.fork("loot").bits(), used.fork("rain").bits());
}

TEST(Kernels, GiveTheSameResultsAtEveryWidth) {
  Random random(6);
  const std::vector<u32> mask(24, 0x7fffffff);
  for (std::size_t count = 1; count < 3000; count += 1 + count / 8) {
    std::vector<float> numbers(count, INFINITY);
    for (std::size_t at = 1; at < count; ++at) numbers[at] = random.normal();
    EXPECT_EQ(detail::kernels().hash(numbers.data(), 4 * count),
              detail::baseline_kernels.hash(numbers.data(), 4 * count));
    for (const detail::Kernels* kernels : {&detail::kernels(), &detail::baseline_kernels}) {
      std::vector<float> spoiled = numbers;
      EXPECT_FALSE(kernels->any_nan(spoiled.data(), count, mask.data(), mask.size()));
      spoiled[random.below(static_cast<int>(count))] = -NAN;
      EXPECT_TRUE(kernels->any_nan(spoiled.data(), count, mask.data(), mask.size()));
    }
  }
}

TEST(Transforms, TakePointsAndOffsetsInEitherDimension) {
  Transform placed = Transform::at(Vec3(1, 2, 3));
  placed.move(Vec3(0, 0, 4));
  placed.move({1, 1});
  EXPECT_TRUE(nearly(placed.matrix(), Transform::at(2, 3, 7).matrix()));
  EXPECT_FALSE(nearly(placed.matrix(), Transform::at({2, 3}).matrix()));
}

}  // namespace
}  // namespace reprise::test
