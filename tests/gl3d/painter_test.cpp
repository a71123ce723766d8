// The painter alone, on scenes made by hand.

#include <reprise/draw3d/scene.hpp>

#include "gl/functions.hpp"
#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

using testing::HasSubstr;

/// A square that fills a picture of 32 by 32 pixels, which spans -1 to 1, under a sun from straight ahead.
struct Painted : Rendered {
  Painted() {
    scene.projection.lens = orthographic(-1, 1, -1, 1, -10, 10);
    scene.clear = black;
    scene.post = {.tone_map = ToneMap::none, .fxaa = false};
    scene.lights = {{.direction = {0, 0, -1}}};
    frame.make_scene_painter = make_scene_painter;
  }

  Image paint() {
    std::vector<MeshBatch>& list = finish.alpha == AlphaMode::blend ? scene.blended : scene.solid;
    list = {{std::make_shared<Geometry>(square), &finish, instances, !square.skinning.empty(), mirrored}};
    scene.numbers = numbers;
    frame.reset({32, 32});
    frame.views.push_back({.projection = Projection::pixels(frame.size), .scene = &scene});
    frame.add_view(canvas, Projection::pixels(frame.size));
    Image image = offscreen.render(frame);
    list.clear();
    return image;
  }
  Color middle() { return paint().at(16, 16); }

  static FinishMap map_of(std::vector<Color> texels, int width = 1) {
    auto image = std::make_shared<Image>(width, static_cast<int>(texels.size()) / width);
    image->pixels = std::move(texels);
    return {.image = image, .reading = {.nearest = true}};
  }

  Scene3D scene;
  Finish finish;
  Geometry square{.positions = {{-1, 1, 0}, {-1, -1, 0}, {1, -1, 0}, {1, 1, 0}},
                  .indices = {0, 1, 2, 0, 2, 3},
                  .uvs = {{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  std::vector<MeshInstance> instances{{.rows = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}};
  std::vector<Vec4> numbers;
  bool mirrored = false;
};

TEST_F(Painted, AMapIsScaledTurnedOffsetWrappedAndAveragedAsLight) {
  finish.shading = Shading::unlit;
  finish.color_map = map_of({red, green, blue, {90, 140, 200}}, 2);
  ModelTexture& reading = finish.color_map.reading;
  EXPECT_EQ(paint().at(24, 8), green);
  EXPECT_TRUE(looks_like(paint().at(24, 24), {90, 140, 200}, 1));
  reading.offset = {0.5f, 0};
  EXPECT_EQ(paint().at(24, 8), red);
  for (const Wrap wrap : {Wrap::clamp, Wrap::mirror}) {
    reading = {.wrap_u = wrap, .nearest = true, .offset = {1, 0}};
    EXPECT_EQ(paint().at(24, 8), wrap == Wrap::clamp ? green : red);
  }
  // A quarter turn takes (u, v) to (v, -u).
  reading = {.nearest = true, .angle = pi / 2};
  EXPECT_EQ(paint().at(8, 8), blue);
  square.second_uvs.assign(4, {0.75f, 0.25f});
  reading = {.nearest = true, .second_uvs = true};
  EXPECT_EQ(paint().at(8, 24), green);

  finish.color_map = map_of({white, black, black, white}, 2);
  finish.color_map.reading = {.scale = Vec2(100)};
  EXPECT_TRUE(looks_like(middle(), {188, 188, 188}));
  paint();
  EXPECT_EQ(offscreen.last_cost().uploaded_texels, 0u);
}

TEST_F(Painted, ANormalMapsGreenPointsUpThePictureAndItsRedToTheRight) {
  const auto lit_from = [&](Vec3 side) {
    scene.lights[0].direction = -normalize(side + Vec3(0, 0, 1));
    return middle().r;
  };
  finish.normal_map = map_of({{128, 218, 218}});
  EXPECT_GT(lit_from({0, 1, 0}), 250);
  EXPECT_LT(lit_from({0, -1, 0}), 30);
  finish.normal_map = map_of({{218, 128, 218}});
  EXPECT_GT(lit_from({1, 0, 0}), 250);
  instances[0].rows[0].x = -1;
  mirrored = true;
  EXPECT_GT(lit_from({-1, 0, 0}), 250);
  finish.normal_strength = 0;
  EXPECT_NEAR(lit_from({-1, 0, 0}), 220, 4);
}

TEST_F(Painted, MapsSayWhatIsMetalWhatIsHiddenFromTheSkyAndWhatGlows) {
  finish = {.color = {0.5f, 0.5f, 0.5f, 1}, .metalness = 1, .emissive = {0, 0, 1}};
  finish.metal_rough_map = map_of({{0, 255, 0}, {0, 40, 255}}, 2);
  finish.occlusion_map = map_of({white, black});
  finish.emissive_map = map_of({black, {128, 128, 128}});
  scene.lights[0].direction = normalize(Vec3(1, 0, -1));
  Image image = paint();
  EXPECT_NEAR(image.at(8, 8).r, 162, 4);
  EXPECT_LT(image.at(24, 8).r, 20);
  EXPECT_EQ(image.at(8, 24).r, image.at(8, 8).r);
  scene.lights[0].color = Vec3(0);
  scene.light_above = scene.light_below = Vec3(1);
  image = paint();
  EXPECT_NEAR(image.at(8, 8).r, 188, 4);
  EXPECT_TRUE(looks_like(image.at(8, 24), {0, 0, 128}));
}

TEST_F(Painted, VertexColoursTintsAndFlashesMixAndBacksShowOnlyIfAsked) {
  square.normals.assign(4, {0, 0, 1});
  square.colors.assign(4, {128, 255, 255});
  instances[0].tint = {255, 255, 128};
  EXPECT_TRUE(looks_like(middle(), {128, 255, 128}, 4));
  instances[0].rows[0].x = instances[0].rows[2].z = -1;
  EXPECT_EQ(middle(), black);
  finish.double_sided = true;
  EXPECT_TRUE(looks_like(middle(), {128, 255, 128}, 4));
  instances[0].flash = red;
  EXPECT_EQ(middle(), red);
}

TEST_F(Painted, EachInstanceHasItsOwnMorphWeightsAndJoints) {
  finish.shading = Shading::unlit;
  for (Vec3& position : square.positions) position *= 0.125f;
  square.morphs.resize(5);
  square.morphs[4].positions.assign(4, {0, 1, 0});
  square.skinning.assign(4, {{7, 1, 9, 0}, {0, 0.75f, 0, 0.25f}});
  instances.push_back(instances[0]);
  // Past the end of the first row of the texture that holds them.
  numbers.resize(2040);
  for (int index = 0; index < 2; ++index) {
    const float way = index == 0 ? 1 : -1;
    instances[index].first_joint = static_cast<u32>(numbers.size());
    for (const float x : {-way, way}) numbers.insert(numbers.end(), {{1, 0, 0, x}, {0, 1, 0, 0}, {0, 0, 1, 0}});
    instances[index].first_value = static_cast<u32>(numbers.size());
    numbers.insert(numbers.end(), {Vec4(0), Vec4(0.5f * way, 0, 0, 0)});
  }
  const Image image = paint();
  EXPECT_EQ(image.at(24, 8), white);
  EXPECT_EQ(image.at(8, 24), white);
  EXPECT_NEAR(ink(image), 32, 0.5f);
}

TEST_F(Painted, LinesAndPointsWithNoNormalsAreUnlit) {
  scene.lights.clear();
  square = {.positions = {{-0.47f, 0.03f, 0}, {0.53f, 0.03f, 0}}, .topology = Topology::lines};
  EXPECT_NEAR(ink(paint()), 16, 1);
  square.topology = Topology::points;
  EXPECT_NEAR(ink(paint()), 2, 0.1f);
}

TEST_F(Painted, SpecksHaveShapesAndStreaksAndHideBehindSolids) {
  instances[0].rows[2].w = -1;
  instances[0].tint = black;
  finish.shading = Shading::unlit;
  const auto area_of = [&](const Speck& speck) {
    scene.specks = {speck};
    return static_cast<int>(std::ranges::count_if(paint().pixels, [](Color pixel) { return pixel.r > 127; }));
  };
  EXPECT_NEAR(area_of({.radius = 0.5f}), 195, 15);
  EXPECT_NEAR(area_of({.radius = 0.5f, .shape = Speck::Shape::square}), 256, 4);
  EXPECT_NEAR(area_of({.radius = 0.5f, .flatness = 0.5f, .shape = Speck::Shape::square}), 128, 4);
  EXPECT_NEAR(area_of({.radius = 0.5f, .shape = Speck::Shape::ring}), 76, 15);
  EXPECT_NEAR(area_of({.radius = 0.25f, .streak = {0, 0.5f, 3}, .shape = Speck::Shape::square}), 8 * 24, 4);
  EXPECT_NEAR(area_of({.radius = 0.5f, .softness = 255}), 95, 15);
  EXPECT_EQ(area_of({.at = {0, 0, -2}, .radius = 0.5f}), 0);
}

TEST_F(Painted, ATransparentClearKeepsWhatWasUnderItAndALowResolutionIsStretched) {
  frame.background = blue;
  scene.clear = transparent;
  scene.resolution = 0.5f;
  finish = {.shading = Shading::unlit, .color = {1, 0, 0, 0.5f}, .alpha = AlphaMode::blend};
  instances[0].rows[0].w = 1;
  const Image image = paint();
  EXPECT_EQ(image.at(8, 16), blue);
  EXPECT_TRUE(looks_like(image.at(30, 30), {128, 0, 127}));
  EXPECT_NEAR(image.at(16, 16).r, 96, 4);
}

TEST_F(Painted, WithNoFloatBuffersLightStillGoesAboveWhite) {
  static decltype(glTexImage2D) real = nullptr;
  real = glTexImage2D;
  glTexImage2D = [](GLenum kind, GLint level, GLint format, GLsizei width, GLsizei height, GLint border, GLenum layout,
                    GLenum type, const void* pixels) {
    if (format != GL_RGBA16F) real(kind, level, format, width, height, border, layout, type, pixels);
  };
  finish = {.color = {0, 0, 0, 1}, .emissive = {3, 1, 100}};
  scene.post.exposure = 1.f / 6;
  EXPECT_TRUE(looks_like(middle(), {188, 114, 213}));
  glTexImage2D = real;
}

TEST_F(Painted, ADeviceThatCannotDraw3DSaysSoOnceAndStillDraws2D) {
  const auto real = glCheckFramebufferStatus;
  render({32, 32});
  glCheckFramebufferStatus = [](GLenum) -> GLenum { return GL_FRAMEBUFFER_UNSUPPORTED; };
  canvas.tile({{0, 0}, {8, 8}}, green);
  testing::internal::CaptureStderr();
  EXPECT_EQ(paint().at(4, 4), green);
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("3D drawing isn't available on this device"));
  testing::internal::CaptureStderr();
  EXPECT_EQ(middle(), black);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  glCheckFramebufferStatus = real;
}

}  // namespace
}  // namespace reprise::test
