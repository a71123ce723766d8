#include "gl3d/filmed.hpp"

namespace reprise::test {
namespace {

struct Haze {
  Color color;
};

using FilmedCameras = Filmed;

Material shining(float light, Color color = white) { return {.color = black, .emissive = color, .glow = light}; }

TEST_F(FilmedCameras, ToneMapsKeepApartWhatIsBrighterThanWhite) {
  world().spawn(Transform{}, Light3D::sun({0, 0, 1}, 0));
  world().spawn(Transform::at(-2, 0), Mesh::quad(2, 2), shining(1));
  world().spawn(Transform::at(2, 0), Mesh::quad(2, 2), shining(3));
  struct Case {
    ToneMap map;
    int one, three;
  };
  for (const Case each : {Case{ToneMap::none, 255, 255},
                          {ToneMap::reinhard, 188, 225},
                          {ToneMap::neutral, 240, 252},
                          {ToneMap::aces, 226, 248}}) {
    post().tone_map = each.map;
    shoot();
    EXPECT_NEAR(at(-2, 0).g, each.one, 2);
    EXPECT_NEAR(at(2, 0).g, each.three, 2);
  }
  post().tone_map = ToneMap::none;
  post().exposure = 1.f / 6;
  shoot();
  EXPECT_NEAR(at(2, 0).g, 188, 2);
}

TEST_F(FilmedCameras, GradingTintsDrainsSpreadsAndDarkensTheCornersAndBandsAreDithered) {
  world().get<Camera3D>(camera).clear = {160, 96, 96};
  const auto graded = [&](PostFx with) {
    with.tone_map = ToneMap::none;
    with.fxaa = false;
    post() = with;
    return shoot().at(48, 48);
  };
  EXPECT_TRUE(looks_like(graded({.tint = red}), {160, 0, 0}));
  EXPECT_TRUE(looks_like(graded({.saturation = 0}), {110, 110, 110}));
  EXPECT_TRUE(looks_like(graded({.contrast = 2}), {192, 64, 64}));
  EXPECT_TRUE(looks_like(graded({.vignette = 0.5f}), {160, 96, 96}));
  EXPECT_NEAR(image.at(0, 0).r, 83, 4);
  graded({.exposure = 1.007f});
  EXPECT_NEAR(count([](Color pixel) { return pixel.r == 161; }), 0.5f * side * side, 0.25f * side * side);
}

TEST_F(FilmedCameras, OnlyWhatIsOverTheThresholdBloomsAndNothingDoesOnTheLowTier) {
  world().spawn(Transform{}, Light3D::sun({0, 0, 1}, 0));
  world().spawn(Transform::at(-2, 2), Mesh::quad(1, 1), shining(6, red));
  world().spawn(Transform::at(2, -2), Mesh::quad(1, 1), shining(0.95f, green));
  post().bloom = 0.4f;
  shoot();
  EXPECT_GT(at(-1.2f, 2).r, 100);
  EXPECT_LT(at(0, 2).r, at(-1.2f, 2).r / 2);
  EXPECT_EQ(at(1.2f, -2).g, 0);
  choose(Quality::low);
  shoot();
  EXPECT_EQ(at(-1.2f, 2), black);
}

TEST_F(FilmedCameras, AGlowingMaterialShowsInTheDarkAndBloomsOnceItPassesTheThreshold) {
  world().spawn(Transform{}, Light3D::sun({0, 0, 1}, 0));
  world().spawn(Transform::at(-2, 2), Mesh::quad(1, 1), Material::glowing(red));
  world().spawn(Transform::at(2, -2), Mesh::quad(1, 1), Material::glowing(green, 0.9f));
  post().bloom = 0.4f;
  const auto halos = [&](float threshold) {
    post().bloom_threshold = threshold;
    shoot();
    return std::array{at(-1.2f, 2).r > 20, at(1.2f, -2).g > 20};
  };
  EXPECT_EQ(halos(0.2f), (std::array{true, true}));
  EXPECT_EQ(halos(1), (std::array{true, false}));
  EXPECT_EQ(halos(4), (std::array{false, false}));
  EXPECT_EQ(at(-2, 2), red);
  EXPECT_TRUE(looks_like(at(2, -2), {0, 243, 0}));
}

TEST_F(FilmedCameras, ThePolishedLookBloomsAndDarkensTheCorners) {
  world().get<Camera3D>(camera).clear = {90, 90, 90};
  world().spawn(Transform::at(-1, 1), Mesh::quad(1, 1), Material::glowing(red));
  post() = PostFx::polished();
  const Color corner = shoot().at(side - 1, side - 1), halo = at(-0.2f, 1), plain = at(1.5f, -1.5f);
  EXPECT_GT(halo.r, halo.g + 20);
  EXPECT_NEAR(corner.g, 0.75f * plain.g, 4);
}

TEST_F(FilmedCameras, TheCartoonLookOutlinesMarkedMeshesAndDeepensColours) {
  world().get<Camera3D>(camera).clear = white;
  world().spawn(Transform::at(-2, 0), Mesh::quad(2, 2, {.outline = true}), Material::unlit({200, 120, 120}));
  post() = {.tone_map = ToneMap::neutral, .fxaa = false};
  shoot();
  const Color plain = at(-2, 0);
  EXPECT_EQ(count(post().outline_color), 0);
  post() = PostFx::cartoon();
  post().fxaa = false;
  shoot();
  EXPECT_GE(count(post().outline_color), 4 * 2 * metre);
  EXPECT_NEAR(at(-2, 0).r - at(-2, 0).g, 1.15f * (plain.r - plain.g), 3);
}

TEST_F(FilmedCameras, FxaaSoftensASlantedEdgeAndKeepsItsArea) {
  world().spawn(Transform{.rotation = rotation_z(0.2f)}, Mesh::quad(4, 4), Material::unlit());
  const float area = ink(shoot());
  EXPECT_EQ(count(white) + count(black), side * side);
  post().fxaa = true;
  EXPECT_NEAR(ink(shoot()), area, 10);
  EXPECT_LT(count(white) + count(black), side * side - 100);
  EXPECT_EQ(at(0, 0), white);
}

TEST_F(FilmedCameras, OutlinesRingMarkedMeshesEvenOverEachOtherButNotThroughWalls) {
  post().outline = 15;
  post().outline_color = red;
  world().spawn(Transform::at(-2, 2), Mesh::quad(2, 2), Material::unlit());
  world().spawn(Transform{{2, 2, 0}, rotation_about({0, 1, 0}, pi / 3)}, Mesh::quad(4, 2, {.outline = true}),
                Material::unlit());
  shoot();
  EXPECT_NEAR(count(red), 28 * 28 - 24 * 24, 16);
  EXPECT_EQ(at(3.1f, 2), red);
  world().spawn(Transform::at(2, 2, 4), Mesh::quad(1, 1, {.outline = true}), Material::unlit());
  shoot();
  EXPECT_EQ(at(2.6f, 2), red);
  world().spawn(Transform::at(2, 2, 6), Mesh::quad(3, 3), Material::unlit(blue));
  shoot();
  EXPECT_EQ(count(red), 0);
}

TEST_F(FilmedCameras, PassesRunInOrderOnThePictureAndItsDepthAndABrokenOneIsLeftOut) {
  auto& renderer = game.service<Renderer3D>();
  renderer.add_pass("haze", {.fragment = "return at.color + u.color * step(metres_to(at.uv), 9.0);"}, Haze{blue});
  renderer.add_pass("top", {.fragment = "return picture(vec2(at.uv.x, 24.0 / at.size.y)) * step(0.5, at.uv.y);"});
  renderer.add_pass("broken", {.fragment = "\nreturn sparkle;"});
  world().spawn(Transform::at(-2, 2, 0), Mesh::quad(1, 1), Material::unlit(red));
  world().spawn(Transform::at(2, 2, 2), Mesh::quad(1, 1), Material::unlit(red));
  post().passes = {"haze", "broken", "top"};
  testing::internal::CaptureStderr();
  shoot();
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::ContainsRegex("pass 'broken'.*\n.*line 2 of"));
  EXPECT_EQ(at(-2, -3), red);
  EXPECT_EQ(at(2, -3), Color(255, 0, 255));
  EXPECT_EQ(at(2, 2), black);
}

TEST_F(FilmedCameras, EachPartOfASplitScreenHasItsOwnViewAndItsOwnEffects) {
  world().get<Camera3D>(camera) = {.height = 8, .viewport = {{0, 0}, {1, 0.5f}}, .clear = blue};
  world().spawn(looking_at({0, 0, -10}, {}), Camera3D{.viewport = {{0.5f, 0.5f}, {1, 1}}, .clear = white},
                PostFx{.tone_map = ToneMap::reinhard});
  world().spawn(Transform::at(3, 2), Mesh::box(Vec3(2)), Material::unlit(red));
  shoot();
  EXPECT_EQ(image.at(66, 12), red);
  EXPECT_EQ(image.at(0, 47), blue);
  EXPECT_TRUE(looks_like(image.at(59, 63), {188, 0, 0}));
  EXPECT_TRUE(looks_like(image.at(48, 48), {188, 188, 188}));
  EXPECT_EQ(image.at(47, 48), game.service<Renderer2D>().frame().background);
}

TEST_F(FilmedCameras, AMonitorShowsWhatAnotherCameraSeesWithItsEffects) {
  assets().provide("quarters", quartered());
  world().spawn(RenderTarget{"monitor", {32, 32}});
  world().spawn(Transform::at(50, 0), Mesh::quad(2, 2),
                Material{.shading = Shading::unlit, .filter = Filter::nearest, .map = "quarters"});
  const Entity watcher = world().spawn(Transform::at(50, 0, 5), Camera3D{.height = 2, .target = "monitor"}, exact);
  world().spawn(Transform{}, Mesh::quad(4, 4), Material{.shading = Shading::unlit, .map = "monitor"});
  shoot();
  EXPECT_EQ((std::array{at(-1, 1), at(1, 1), at(-1, -1), at(1, -1)}), (std::array{red, green, blue, white}));
  world().get<PostFx>(watcher) = {.tone_map = ToneMap::reinhard};
  shoot();
  EXPECT_TRUE(looks_like(at(-1, 1), {188, 0, 0}));
}

TEST_F(FilmedCameras, TargetsCarryPicturesBothWaysBetween2DAnd3D) {
  World& flat = game.add_world("flat", {.space = Space::world2d});
  flat.spawn(RenderTarget{"from_2d", {32, 32}});
  flat.spawn(Transform::at(100, 0), Camera2D{.height = 2, .clear = {40, 90, 140}, .target = "from_2d"});
  flat.spawn(Transform::at(100, 0.5f), Shape::rect({2, 1}, red));
  world().spawn(Transform::at(-2, 0), Mesh::quad(4, 4), Material{.shading = Shading::unlit, .map = "from_2d"});

  world().spawn(RenderTarget{"from_3d", {32, 32}});
  world().spawn(Transform::at(50, 0, 5), Camera3D{.height = 2, .target = "from_3d", .clear = blue}, exact);
  world().spawn(Transform::at(50, 0.5f), Mesh::quad(2, 1), Material::unlit(green));
  flat.spawn(Transform{}, Camera2D{.height = 8, .clear = transparent});
  flat.spawn(Transform::at(2, 0), Sprite{.image = "from_3d", .size = {4, 4}});
  shoot();
  EXPECT_EQ(at(-2, 1), red);
  EXPECT_TRUE(looks_like(at(-2, -1), {40, 90, 140}, 1));
  EXPECT_EQ(at(2, 1), green);
  EXPECT_EQ(at(2, -1), blue);
}

TEST_F(FilmedCameras, EachWorldHasItsOwnThingsLightsAndDepth) {
  world().spawn(Transform::at(0, 0, 5), Mesh::quad(4, 4), Material::standard(white, 1));
  world().spawn(Transform{}, Light3D::sun({0, 0, -1}, 1, red).shadowed(false));
  World& other = game.add_world("other", {.space = Space::world3d});
  other.spawn(Transform::at(0, 0, 10), Camera3D{.height = 8, .order = 1, .clear = transparent}, exact);
  other.spawn(Transform::at(2, 0), Mesh::quad(2, 2), Material::standard(white, 1));
  other.spawn(Transform{}, Light3D::sun({0, 0, -1}, 1, green).shadowed(false));
  shoot();
  EXPECT_EQ(at(0, 0), red);
  EXPECT_EQ(at(1.5f, 0), green);
  EXPECT_EQ(at(-3, 0), black);
}

TEST_F(FilmedCameras, APassBeforeTheMeshesLiesOverTheSkyAndBehindThemHoweverNearItIs) {
  world().spawn(Sky{.zenith = blue, .horizon = blue, .ground = blue, .sun = transparent});
  world().spawn(Transform::at(0, 0, -5), Mesh::quad(2, 2), Material::unlit(red));
  const auto middle_with = [&](RenderPass3D::When when) {
    game.service<Renderer3D>().add_pass({"cloth", when, [](Canvas3D& canvas, auto&&...) {
                                           canvas.mesh(Transform::at(0, 0, 5), Mesh::quad(4, 4),
                                                       Material::unlit(green));
                                           canvas.speck({.at = {3, 0, 5}, .radius = 0.5f, .color = white});
                                         }});
    shoot();
    EXPECT_TRUE(looks_like(at(1.5f, 0), green));
    EXPECT_TRUE(looks_like(at(3, 0), white));
    EXPECT_TRUE(looks_like(at(-3, 0), blue));
    return at(0, 0);
  };
  EXPECT_TRUE(looks_like(middle_with(RenderPass3D::When::before), red));
  EXPECT_TRUE(looks_like(middle_with(RenderPass3D::When::after), green));
}

}  // namespace
}  // namespace reprise::test
