#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

using Lettering = Rendered;

TEST_F(Lettering, EdgesStayAPixelWideAtEveryScale) {
  for (const float size : {16.f, 48.f, 200.f, 700.f}) {
    canvas.push({.at = {400, 400}, .scale = size});
    canvas.text("O", {}, {.size = 1, .weight = Weight::bold});
    const Image image = render({800, 800});
    int edges = 0, grey = 0;
    for (int x = 1; x < 800; ++x) {
      const int value = image.at(x, 400).r;
      edges += (value >= 128) != (image.at(x - 1, 400).r >= 128) ? 1 : 0;
      grey += value > 8 && value < 247 ? 1 : 0;
    }
    EXPECT_EQ(edges, 4) << size;
    EXPECT_GE(grey, 1) << size;
    EXPECT_LE(grey, 6) << size;
  }
}

TEST_F(Lettering, SmallTextKeepsItsWeight) {
  const auto ink_per_em = [&](float size, Weight weight) {
    canvas.text("Sphinx of quartz", {500, 100}, {.size = size, .weight = weight});
    return ink(render({1000, 200})) / (size * size);
  };
  const float large = ink_per_em(100, Weight::regular);
  EXPECT_NEAR(ink_per_em(11, Weight::regular), large, large * 0.06f);
  EXPECT_GT(ink_per_em(100, Weight::bold), large * 1.3f);
}

TEST_F(Lettering, CapitalsAreCentredOnTheirPosition) {
  canvas.text("H", {50, 50}, {.size = 80});
  const Image image = render();
  Rect inked{{100, 100}, {0, 0}};
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 100; ++x) {
      if (image.at(x, y).r > 128) inked = {min(inked.min, Vec2(x, y)), max(inked.max, Vec2(x + 1, y + 1))};
    }
  }
  EXPECT_TRUE(nearly(inked.center(), Vec2(50), 1));
  EXPECT_NEAR(inked.size().y, 80 * 0.73f, 1.5f);
}

TEST_F(Lettering, OutlinesSurroundLettersAndNeverCoverThem) {
  canvas.text("WAVE", {100, 50}, {.size = 50, .color = red, .spacing = -0.05f});
  const Image plain = render({200, 100});
  canvas.text("WAVE", {100, 50}, {.size = 50, .color = red, .outline = blue, .outline_width = 6, .spacing = -0.05f});
  const Image outlined = render({200, 100});
  for (int y = 4; y < 96; ++y) {
    for (int x = 0; x < 200; ++x) {
      ASSERT_NEAR(outlined.at(x, y).r, plain.at(x, y).r, 2);
      if (plain.at(x, y).r < 255) continue;
      for (const int step : {-4, -1, 1, 4}) ASSERT_GE(outlined.at(x, y + step).r + outlined.at(x, y + step).b, 250);
    }
  }
  EXPECT_GT(ink(plain), 500);
}

}  // namespace
}  // namespace reprise::test
