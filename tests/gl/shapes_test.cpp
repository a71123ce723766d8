#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

using Shapes = Rendered;

std::vector<Vec2> star_around(Vec2 center, int tips, float inner, float outer) {
  std::vector<Vec2> points(2 * tips);
  for (int index = 0; index < 2 * tips; ++index) {
    points[index] = center + from_angle(index * pi / tips) * (index % 2 == 0 ? outer : inner);
  }
  return points;
}

TEST_F(Shapes, EachCoversItsTrueAreaAtAnyZoom) {
  for (const float zoom : {0.001f, 1.f, 1000.f}) {
    const auto expect_area = [&](const char* what, float area, const auto& draw) {
      canvas.push({.at = {50.3f, 49.6f}, .angle = 0.4f, .scale = zoom});
      draw(1 / zoom);
      EXPECT_NEAR(ink(render()), area, area * 0.01f) << what << " at zoom " << zoom;
    };
    expect_area("rect", 1500, [&](float u) { canvas.rect(Rect::around({}, Vec2(50, 30) * u), white); });
    expect_area("rounded rect", 1500 - (4 - pi) * 100,
                [&](float u) { canvas.rounded_rect(Rect::around({}, Vec2(50, 30) * u), 10 * u, white); });
    expect_area("circle", pi * 900, [&](float u) { canvas.circle({}, 30 * u, white); });
    expect_area("ellipse", pi * 400, [&](float u) { canvas.ellipse({}, Vec2(40, 10) * u, white); });
    expect_area("line", 500 + pi * 25,
                [&](float u) { canvas.line(Vec2(-15, -20) * u, Vec2(15, 20) * u, 10 * u, white); });
    expect_area("ring", tau * 180, [&](float u) { canvas.ring({}, 30 * u, 6 * u, white); });
    expect_area("arc", 4 * 180 + pi * 9, [&](float u) { canvas.arc({}, 30 * u, 1, 5, 6 * u, white); });
    expect_area("narrow pie", 800, [&](float u) { canvas.pie({}, 40 * u, 2, 1, white); });
    expect_area("wide pie", 4000, [&](float u) { canvas.pie({}, 40 * u, 0, 5, white); });
    expect_area("triangle", 600, [&](float u) { canvas.triangle({}, {40 * u, 0}, {0, 30 * u}, white); });
    expect_area("star", 5 * 800 * sin(pi / 5),
                [&](float u) { canvas.polygon(star_around({}, 5, 20 * u, 40 * u), white); });
  }
}

TEST_F(Shapes, ArcsAndPiesLieBetweenTheirAngles) {
  canvas.pie({50, 50}, 30, 0, pi / 2, red);
  canvas.arc({50, 50}, 42, pi, 1.5f * pi, 6, green);
  const Image image = render();
  EXPECT_EQ(image.at(60, 60), red);
  EXPECT_EQ(image.at(60, 40), black);
  EXPECT_EQ(image.at(20, 20), green);
  EXPECT_EQ(image.at(20, 80), black);
}

TEST_F(Shapes, EdgesAreOnePixelWideEvenWhenStretched) {
  canvas.rect({{10.25f, 2}, {20, 8}}, white);
  canvas.push({.at = {50, 50}, .stretch = {40, 4}});
  canvas.rounded_rect(Rect::around({}, {2.025f, 10.25f}), 0.1f, white);
  const Image image = render();
  EXPECT_THAT((std::array{image.at(9, 5).r, image.at(10, 5).r, image.at(19, 5).r, image.at(20, 5).r}),
              testing::ElementsAre(0, 191, 255, 0));
  for (const IVec2 step : {IVec2(1, 0), IVec2(0, 1)}) {
    const IVec2 edge = IVec2(50) + step * IVec2(40, 20);
    EXPECT_EQ(image.at(edge.x - step.x, edge.y - step.y), white);
    EXPECT_TRUE(looks_like(image.at(edge.x, edge.y), {128, 128, 128}));
    EXPECT_EQ(image.at(edge.x + step.x, edge.y + step.y), black);
  }
}

TEST_F(Shapes, LinesThinnerThanAPixelFadeWithoutGaps) {
  for (const float width : {0.1f, 0.5f, 1.f}) {
    canvas.line({0, 40}, {100, 47}, width, white);
    const Image image = render();
    for (int x = 5; x < 95; ++x) {
      int column = 0;
      for (int y = 0; y < 100; ++y) column += image.at(x, y).r;
      ASSERT_NEAR(column, 255 * width, 4) << "column " << x;
    }
  }
}

TEST_F(Shapes, TranslucentConcavePolygonsHaveNoSeams) {
  for (const float angle : {0.f, 0.3f, 2.f}) {
    canvas.push({.at = {200, 200}, .angle = angle});
    canvas.polygon(star_around({}, 23, 120, 190), white.faded(0.5f));
    const Image image = render({400, 400});
    for (int y = 0; y < 400; ++y) {
      for (int x = 0; x < 400; ++x) {
        ASSERT_LE(image.at(x, y).r, 129);
        ASSERT_TRUE(distance(Vec2(x, y), Vec2(200)) > 117 || image.at(x, y).r >= 127) << x << ", " << y;
      }
    }
    const float area = 23 * 120 * 190 * sin(pi / 23);
    EXPECT_NEAR(ink(image), area / 2, area * 0.005f);
  }
}

TEST_F(Shapes, ManyPolygonsShareAFrame) {
  for (int index = 0; index < 400; ++index) {
    const int column = index % 20, row = index / 20;
    const Vec2 corner = Vec2(column, row) * 10.f;
    canvas.triangle(corner, corner + Vec2(9, 0), corner + Vec2(0, 9), white);
  }
  EXPECT_NEAR(ink(render({200, 200})), 400 * 40.5f, 400);
}

TEST_F(Shapes, TilesMeetWithoutSeamsAtAnyZoom) {
  canvas.push({.at = {-3.3f, -2.7f}, .scale = 7.37f});
  for (int y = 0; y < 15; ++y) {
    for (int x = 0; x < 15; ++x) canvas.tile(Rect::at({x, y}, {1, 1}), white.faded(0.5f));
  }
  for (const Color pixel : render().pixels) ASSERT_TRUE(looks_like(pixel, {128, 128, 128}));
}

TEST_F(Shapes, StrokesAreCentredOnTheEdge) {
  canvas.rect({{10, 10}, {40, 40}}, {.fill = blue, .stroke = red, .stroke_width = 4});
  canvas.polygon({{60, 10}, {90, 10}, {90, 40}, {60, 40}}, {.stroke = green, .stroke_width = 4});
  const Image image = render();
  EXPECT_EQ(image.at(7, 20), black);
  EXPECT_EQ(image.at(8, 8), red);
  EXPECT_EQ(image.at(11, 20), red);
  EXPECT_EQ(image.at(12, 20), blue);
  EXPECT_EQ(image.at(75, 8), green);
  EXPECT_EQ(image.at(75, 12), black);
}

TEST_F(Shapes, SoftnessFadesSmoothlyToEachSideOfTheEdge) {
  canvas.circle({50.5f, 50.5f}, 25, {.fill = white, .softness = 15});
  const Image image = render();
  EXPECT_EQ(image.at(60, 50), white);
  EXPECT_NEAR(image.at(75, 50).r, 128, 2);
  EXPECT_EQ(image.at(90, 50), black);
  for (int x = 61; x < 89; ++x) EXPECT_GT(image.at(x, 50).r, image.at(x + 1, 50).r);
}

TEST_F(Shapes, GradientsRunAlongAHeadingOrOutward) {
  canvas.line({10, 90}, {10, 10}, 20, {.fill = red, .gradient = Gradient::along({0, 1}, blue)});
  canvas.circle({60.5f, 50.5f}, 30, {.fill = green, .gradient = Gradient::radial(transparent)});
  const Image image = render();
  EXPECT_TRUE(looks_like(image.at(10, 25), {190, 0, 65}));
  EXPECT_TRUE(looks_like(image.at(10, 75), {62, 0, 193}));
  EXPECT_TRUE(looks_like(image.at(60, 50), green));
  EXPECT_TRUE(looks_like(image.at(75, 50), {0, 128, 0}));
}

}  // namespace
}  // namespace reprise::test
