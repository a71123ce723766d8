#include <reprise/content.hpp>

#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

struct Effects : Rendered {
  /// What becomes of one colour, on black.
  Color treated(Color color, const Treatment& treatment, Color tint = {}) {
    atlas.put("dot", Image(1, 1, color));
    canvas.image("dot", {50, 50}, {.size = {100, 100}, .tint = tint, .treatment = treatment});
    const Color large = render().at(50, 50);
    // A small one gets another variant of the shader.
    canvas.image("dot", {50, 50}, {.size = {2, 2}, .tint = tint, .treatment = treatment});
    EXPECT_TRUE(looks_like(render().at(50, 50), large));
    return large;
  }
};

TEST_F(Effects, ShapesPicturesAndTextMultiplyOrScreen) {
  atlas.put("dot", Image(1, 1, {128, 128, 128}));
  canvas.tile({{0, 0}, {100, 100}}, {200, 100, 0});
  canvas.rect({{0, 0}, {20, 20}}, {.fill = {128, 128, 128}, .blend = Blend::multiply});
  canvas.image("dot", {30, 10}, {.size = {20, 20}, .blend = Blend::screen});
  canvas.rect({{40, 0}, {60, 20}}, {.fill = black.faded(0.5f), .blend = Blend::multiply});
  canvas.text("I", {50, 60}, {.size = 60, .color = green, .weight = Weight::bold, .blend = Blend::multiply});
  canvas.rect({{60, 0}, {80, 20}}, blue);
  const Image image = render();
  EXPECT_TRUE(looks_like(image.at(10, 10), {100, 50, 0}));
  EXPECT_TRUE(looks_like(image.at(30, 10), {228, 178, 128}));
  EXPECT_TRUE(looks_like(image.at(50, 10), {100, 50, 0}));
  EXPECT_TRUE(looks_like(image.at(50, 60), {0, 100, 0}));
  EXPECT_EQ(image.at(70, 10), blue);
}

TEST_F(Effects, AFlashCoversThePictureAndKeepsItsOutline) {
  EXPECT_TRUE(looks_like(treated(blue, {.flash = white}, red), white));
  EXPECT_TRUE(looks_like(treated(blue, {.flash = red.faded(0.5f)}), {128, 0, 127}));
  EXPECT_EQ(treated(transparent, {.flash = white}), black);
  EXPECT_TRUE(looks_like(treated(blue, {.flash = white}, white.faded(0.5f)), {128, 128, 128}));
}

TEST_F(Effects, ColorizeKeepsLightAndDarkAndContrastSpreadsThem) {
  EXPECT_TRUE(looks_like(treated({64, 64, 64}, {.colorize = red}), {128, 0, 0}));
  EXPECT_TRUE(looks_like(treated({191, 191, 191}, {.colorize = red}), {255, 127, 127}));
  EXPECT_TRUE(looks_like(treated({96, 160, 255}, {.contrast = 2}), {64, 192, 255}));
  EXPECT_TRUE(looks_like(treated(blue, {.contrast = 0}), {128, 128, 128}));
}

TEST_F(Effects, AShaderReadsThePictureItsParametersAndTheTime) {
  assets.provide("swap", std::string("vec4 shade(vec2 uv) { return vec4(picture(uv).b, parameters.x, time, 1.0); }"));
  frame.seconds = 0.25f;
  EXPECT_TRUE(looks_like(treated(blue, {.shader = "swap", .parameters = {0.5f, 0, 0, 0}}), {255, 128, 64}));
  for (const float each : {0.f, 1.f}) {
    canvas.image("dot", {10 + 20 * each, 10},
                 {.size = {9, 9}, .treatment = {.shader = "swap", .parameters = Vec4(each)}});
  }
  canvas.image("dot", {50, 10}, {.size = {9, 9}});
  const Image image = render();
  EXPECT_EQ((std::array{image.at(10, 10).g, image.at(30, 10).g, image.at(50, 10).r}), (std::array<u8, 3>{0, 255, 0}));
}

TEST_F(Effects, AShaderThatStopsCompilingIsToldOnceAndTheLastGoodOneStays) {
  const auto with = [&](const char* source) {
    assets.provide("mine", std::string(source));
    return treated(blue, {.shader = "mine"});
  };
  testing::internal::CaptureStderr();
  EXPECT_EQ(with("nonsense"), blue);
  EXPECT_EQ(with("vec4 shade(vec2 uv) { return vec4(1, 0, 0, 1); }"), red);
  testing::internal::GetCapturedStderr();
  testing::internal::CaptureStderr();
  EXPECT_EQ(with("vec4 shade(vec2 uv) {\n\n  return gren;\n}"), red);
  const std::string told = testing::internal::GetCapturedStderr();
  EXPECT_THAT(told, testing::AllOf(testing::StartsWith("The shader 'mine'"), testing::HasSubstr("0:3(")));
  EXPECT_EQ(told.rfind("The shader"), 0U);
}

TEST_F(Effects, DashesHaveTheirLengthAndGapAndTurnCorners) {
  const std::array<Vec2, 3> path{{{0, 10}, {50, 10}, {50, 90}}};
  canvas.polyline(path, 2, {.fill = white, .dash = {20, 20}});
  const Image image = render();
  for (const IVec2 inked : {IVec2(2, 10), IVec2(17, 10), IVec2(42, 10), IVec2(50, 17), IVec2(50, 42)}) {
    EXPECT_EQ(image.at(inked.x, inked.y), white) << inked.x << ", " << inked.y;
  }
  for (const IVec2 bare : {IVec2(21, 10), IVec2(38, 10), IVec2(50, 21), IVec2(50, 38), IVec2(50, 70)}) {
    EXPECT_EQ(image.at(bare.x, bare.y), black) << bare.x << ", " << bare.y;
  }
}

TEST_F(Effects, EveryShapeTakesADashedOutlineAndAShadow) {
  const std::vector<std::function<void(const Paint&)>> shapes{
      [&](const Paint& paint) { canvas.rect({{10, 10}, {40, 40}}, paint); },
      [&](const Paint& paint) { canvas.rounded_rect({{10, 10}, {40, 40}}, 8, paint); },
      [&](const Paint& paint) { canvas.circle({25, 25}, 15, paint); },
      [&](const Paint& paint) { canvas.ellipse({25, 25}, {20, 10}, paint); },
      [&](const Paint& paint) { canvas.pie({25, 25}, 20, -2, 2, paint); },
      [&](const Paint& paint) { canvas.triangle({5, 5}, {45, 25}, {5, 45}, paint); }};
  for (const auto& shape : shapes) {
    shape({.fill = blue, .stroke = white, .stroke_width = 2});
    const float whole = ink(render());
    shape({.fill = blue, .stroke = white, .stroke_width = 2, .dash = {6, 6}});
    const Image dashed = render();
    EXPECT_NEAR(ink(dashed) / whole, 0.47, 0.07);
    EXPECT_EQ(dashed.at(30, 25), blue);
    shape({.fill = blue, .shadow = {red, {50, 50}, 2}});
    const Image shadowed = render();
    EXPECT_EQ(shadowed.at(30, 25), blue);
    EXPECT_EQ(shadowed.at(80, 75), red);
  }
}

TEST_F(Effects, AShadowFallsTheSameWayHoweverItsShapeIsTurnedAndWithYUp) {
  Canvas upward(atlas, YAxis::up);
  upward.push({.angle = 2, .scale = 2});
  upward.circle({}, 0.5f, {.fill = blue, .shadow = {red, {1, 1}}});
  frame.reset({100, 100});
  frame.add_view(upward, Projection::of({}, frame.size, YAxis::up));
  EXPECT_EQ(offscreen.render(frame).at(70, 70), red);
}

TEST_F(Effects, ALongSoftEllipseFadesOutBeforeItsQuadEnds) {
  canvas.ellipse({50, 50}, {20, 4}, {.fill = white, .softness = 20});
  const Image image = render();
  for (int y = 0; y < 100; ++y) EXPECT_LE(image.at(89, y).r, 1) << y;
}

TEST_F(Effects, ADashedRingIsEvenAndAnOutlineDoesNotCutAJoint) {
  canvas.ring({50, 50}, 40, 6, {.fill = white.faded(0.5f), .dash = {40, 10}});
  const Image ring = render();
  EXPECT_EQ(std::ranges::max(ring.pixels, {}, &Color::r).r, 128);
  EXPECT_NEAR(ink(ring), 0.5 * 5 * (34.2 * 6 + pi * 9), 10);
  const std::array<Vec2, 3> path{{{10, 50}, {50, 50}, {50, 90}}};
  canvas.polyline(path, 20, {.fill = blue, .stroke = red, .stroke_width = 4});
  const Image bent = render();
  EXPECT_EQ(bent.at(40, 50), blue);
  EXPECT_EQ(bent.at(30, 40), red);
}

TEST_F(Effects, DashesTooManyToSeeBecomeALine) {
  canvas.line({-1e8f, 5}, {1e8f, 5}, 2, {.fill = white, .dash = {1, 1}});
  frame.add_view(canvas, {});
  EXPECT_EQ(frame.instance_count(), 1U);
}

}  // namespace
}  // namespace reprise::test
