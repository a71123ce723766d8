#include <reprise/gl.hpp>

#include "draw/drawn.hpp"
#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

using Frames = Rendered;
constexpr Rect everything{{-1000, -1000}, {1000, 1000}};

TEST_F(Frames, BlendNormallyOrAdd) {
  canvas.rect(everything, {100, 100, 0});
  canvas.rect({{0, 0}, {50, 100}}, blue.faded(0.5f));
  canvas.rect({{50, 0}, {100, 100}}, {.fill = Color(200, 0, 200).faded(0.5f), .blend = Blend::add});
  const Image image = render();
  EXPECT_TRUE(looks_like(image.at(25, 50), {50, 50, 128}));
  EXPECT_TRUE(looks_like(image.at(75, 50), {200, 100, 100}));
}

TEST_F(Frames, ViewsKeepToTheirViewportsAndLayers) {
  canvas.set_order({.layer = 5});
  canvas.circle({}, 1, red);
  canvas.set_order({.layer = 2});
  canvas.rect({{-1000, -2}, {1000, 2}}, green);
  frame.reset({200, 100});
  frame.add_view(canvas, Projection::of({.viewport = {{0, 0}, {0.5f, 0.5f}}}, frame.size, YAxis::down), blue);
  frame.add_view(canvas, Projection::of({.viewport = {{0.5f, 0.5f}, {1, 1}}}, frame.size, YAxis::down), white, 1 << 2);
  const Image image = offscreen.render(frame);
  EXPECT_EQ(image.at(50, 25), red);
  EXPECT_EQ(image.at(99, 25), green);
  EXPECT_EQ(image.at(100, 25), black);
  EXPECT_EQ(image.at(0, 0), blue);
  EXPECT_EQ(image.at(150, 75), green);
  EXPECT_EQ(image.at(199, 99), white);
}

TEST_F(Frames, ATransparentGroundReadsBackWithStraightAlpha) {
  frame.background = transparent;
  canvas.rect({{0, 0}, {50, 50}}, {200, 100, 0, 128});
  const Image image = render();
  EXPECT_TRUE(looks_like(image.at(10, 10), {200, 100, 0, 128}));
  EXPECT_EQ(image.at(90, 90), transparent);
}

TEST_F(Frames, InterleavedShapesTextAndSpritesTakeOneDrawCall) {
  atlas.put("a", Image(8, 8, red));
  atlas.put("b", Image(8, 8, blue));
  for (int index = 0; index < 200; ++index) {
    const Vec2 at{index % 100, index * 7 % 100};
    canvas.circle(at, 5, {.fill = green, .blend = Blend::add});
    canvas.image("a", at);
    canvas.text("7", at);
    canvas.triangle(at, at + Vec2(5, 0), at + Vec2(0, 5), white);
    canvas.image("b", at, {.filter = Filter::nearest});
  }
  EXPECT_GT(ink(render()), 100);
  EXPECT_EQ(offscreen.last_cost().draw_calls, 1);
}

// On a software rasteriser, a long run of one kind gets a shader of its own, while a single small shape doesn't.
TEST_F(Frames, EveryShaderVariantDrawsTheSame) {
  const auto scene = [&](int copies) {
    const auto draw = [&](int column, const auto& shape) {
      for (int copy = 0; copy < copies; ++copy) {
        const auto placed = canvas.scope({.at = {20 + 30 * column, 20 + 100 * copy}, .angle = 0.3f});
        shape();
      }
    };
    draw(0, [&] { canvas.rect(Rect::around({}, {18, 12}), red); });
    draw(1, [&] { canvas.circle({}, 9, green); });
    draw(2, [&] { canvas.circle({}, 9, {.fill = blue, .stroke = white, .softness = 2}); });
    draw(3, [&] { canvas.pie({}, 9, 0, 2, white); });
    draw(4, [&] { canvas.triangle({-9, 0}, {9, 9}, {5, -9}, white); });
    draw(5, [&] { canvas.text("g", {}, {.size = 24}); });
    return render({200, 40});
  };
  const Image general = scene(1);
  EXPECT_GT(ink(general), 400);
  EXPECT_LE(greatest_difference(general, scene(100)), 1);
}

TEST_F(Frames, ImpossibleSizesAreRefusedAndTheNextFrameDraws) {
  EXPECT_THAT([&] { render({0, 10}); }, refuses_with("Make each side 1 to"));
  EXPECT_THAT([&] { render({10, 1'000'000}); }, refuses_with("Make each side 1 to"));
  canvas.rect(everything, red);
  EXPECT_EQ(render({3, 1}).pixels, std::vector(3, red));
}

TEST(GlContext, ItIsOfTheKindThatWasAskedFor) {
  EXPECT_THAT(Offscreen().device().version,
              mentions(std::getenv("REPRISE_GL") != nullptr ? "Core Profile" : "OpenGL ES"));
}

TEST(GlContext, ADriverThatLacksAFunctionIsRefused) {
  const GlLoader old_driver = [](const char*) -> void* { return nullptr; };
  EXPECT_THAT([&] { make_gl_backend(GlTarget::offscreen, old_driver); }, refuses_with("driver has no gl"));
}

}  // namespace
}  // namespace reprise::test
