#include <gmock/gmock.h>

#include <array>

#include <reprise/draw/noise.hpp>

namespace reprise::test {
namespace {

TEST(WhiteNoise, IsEvenAlongEachOfItsNumbersAndNeighboursAreUnrelated) {
  constexpr int count = 10'000;
  for (int axis = 0; axis < 3; ++axis) {
    std::array<int, 10> tenths{};
    int rises = 0;
    float last = 0;
    for (int step = 0; step < count; ++step) {
      std::array<int, 3> at{3, -5, 8};
      at[axis] = step - count / 2;
      const float value = white_noise(at[0], at[1], at[2]);
      ASSERT_TRUE(value >= 0 && value < 1);
      ++tenths[static_cast<int>(value * 10)];
      rises += value > last ? 1 : 0;
      last = value;
    }
    EXPECT_THAT(tenths, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120)))) << axis;
    EXPECT_NEAR(rises, 5000, 150) << axis;
  }
}

}  // namespace
}  // namespace reprise::test
