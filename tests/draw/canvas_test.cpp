#include <limits>
#include <set>

#include "draw/drawn.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

struct CanvasList : Drawn {
  /// Draws a dot whose x tells it from the others.
  void mark(int number, const DrawOrder& order) {
    canvas.set_order(order);
    canvas.circle({number, 0}, 1, white);
  }
  std::vector<int> marks(u32 layers = all_layers) {
    std::vector<int> numbers;
    for (const Instance& each : instances(layers)) numbers.push_back(static_cast<int>(each.transform.origin.x));
    return numbers;
  }
};

TEST_F(CanvasList, OrdersByLayerThenZThenYThenCall) {
  mark(7, {.layer = 31, .z = -9});
  mark(6, {.z = 0.5f});
  mark(5, {.sort_y = 3});
  mark(4, {.sort_y = -3});
  mark(2, {});
  mark(1, {.z = -2});
  mark(3, {.z = -0.f});
  EXPECT_THAT(marks(), ElementsAre(1, 2, 3, 4, 5, 6, 7));
  EXPECT_THAT(marks(1u << 31), ElementsAre(7));
}

TEST_F(CanvasList, SortsLowerOnScreenInFrontWhenYIsUp) {
  Canvas upward(atlas, YAxis::up);
  for (const float y : {-1.f, 2.f}) {
    upward.set_order({.sort_y = y});
    upward.circle({0, y}, 1, white);
  }
  frame.add_view(upward, {});
  EXPECT_EQ(frame.batches.at(0).instances.back().transform.origin.y, -1);
}

TEST_F(CanvasList, SortsManyRanksStably) {
  const auto z_of = [](int number) { return static_cast<float>(number * 7919 % 101) / 7 - 5; };
  std::vector<int> expected;
  for (int number = 0; number < 3000; ++number) {
    mark(number, {.z = z_of(number)});
    expected.push_back(number);
  }
  std::sort(expected.begin(), expected.end(),
            [&](int a, int b) { return std::pair(z_of(a), a) < std::pair(z_of(b), b); });
  EXPECT_EQ(marks(), expected);
}

TEST_F(CanvasList, ScopesNestAndRestoreTransformOpacityAndOrder) {
  {
    const auto outer = canvas.scope({.at = {10, 0}, .angle = pi / 2, .opacity = 0.5f});
    const auto inner = canvas.scope({.scale = 2, .stretch = {3, 1}, .opacity = 0.5f});
    canvas.set_order({.layer = 1});
    canvas.circle({1, 1}, 1, white);
  }
  canvas.circle({1, 1}, 1, white);
  const auto all = instances();
  ASSERT_EQ(all.size(), 2u);
  EXPECT_EQ(all[0].transform, Affine::of({1, 1}));
  EXPECT_EQ(all[0].fill.a, 255);
  EXPECT_TRUE(nearly(all[1].transform.origin, Vec2(8, 6)));
  EXPECT_EQ(all[1].fill.a, 64);
}

TEST_F(CanvasList, LeavesOutWhatCannotShow) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  canvas.rect({{5, 5}, {1, 9}}, white);
  canvas.circle({}, nan, white);
  canvas.circle({}, 1, transparent);
  canvas.line({}, {1, 1}, 0, white);
  canvas.pie({}, 1, 2, 2, white);
  canvas.polygon({{0, 0}, {1, 1}}, white);
  canvas.triangle({0, 0}, {nan, 1}, {4, 4}, white);
  canvas.text("a", {}, {.size = 0});
  canvas.push({.scale = 0});
  canvas.rect(unit, white);
  EXPECT_TRUE(instances().empty());
}

TEST_F(CanvasList, MistakesSayTheFix) {
  EXPECT_THAT([&] { canvas.pop(); }, refuses_with("Canvas::scope"));
  EXPECT_THAT([&] { canvas.set_order({.layer = 32}); }, refuses_with("0 to 31"));
  EXPECT_THAT([&] { canvas.polygon(std::vector<Vec2>(4097), white); }, refuses_with("4096"));
  for (int depth = 0; depth < Canvas::deepest_push; ++depth) canvas.push();
  EXPECT_THAT([&] { canvas.push(); }, refuses_with("Match each push with a pop"));
}

TEST_F(CanvasList, AHundredThousandInterleavedSpritesMakeOneBatchALayer) {
  const std::array<AssetId, 4> names{"a", "b", "c", "d"};
  for (const AssetId name : names) atlas.put(name, Image(1100, 1100));
  for (int sprite = 0; sprite < 100'000; ++sprite) {
    canvas.set_order({.layer = sprite % 3});
    canvas.image(names[sprite % 4], {});
  }
  EXPECT_EQ(instances().size(), 100'000u);
  EXPECT_EQ(frame.batches.size(), 3u);
}

TEST_F(CanvasList, OnlyAPictureLargerThanAPageSplitsABatch) {
  atlas.put("wide", Image(Atlas::page_size + 1, 1));
  canvas.rect(unit, white);
  canvas.image("wide", {});
  canvas.rect(unit, white);
  canvas.text("a", {});
  EXPECT_EQ(instances().size(), 4u);
  ASSERT_EQ(frame.batches.size(), 2u);
  EXPECT_EQ(frame.batches[0].instances.size(), 3u);
}

TEST_F(CanvasList, ReusesItsMemoryEachFrame) {
  std::set<const void*> places;
  for (int pass = 0; pass < 4; ++pass) {
    canvas.reset();
    for (int number = 0; number < 100; ++number) mark(number, {.z = static_cast<float>(-number)});
    canvas.triangle({0, 0}, {1, 0}, {0, 1}, white);
    EXPECT_EQ(instances().size(), 101u);
    places.insert({frame.batches.data(), frame.batches[0].instances.data(), frame.views[0].bands.data()});
  }
  EXPECT_EQ(places.size(), 3u);
}

}  // namespace
}  // namespace reprise::test
