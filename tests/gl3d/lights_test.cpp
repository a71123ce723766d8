#include <set>

#include "gl3d/filmed.hpp"

namespace reprise::test {
namespace {

/// A white matt floor, from straight above.
struct FilmedLights : Filmed {
  FilmedLights() {
    floor = world().spawn(Transform{}, Mesh::plane(40, 40), Material::standard(white, 1));
    lamp = world().spawn(Transform{}, Light3D::sun({0, -1, 0}, 0));
    look_from({0, 10, 0}, {}, {0, 0, -1});
  }

  void light(const Light3D& with, const Transform& from = {}) {
    world().get<Light3D>(lamp) = with;
    world().get<Transform>(lamp) = from;
    teleport(world(), lamp);
    shoot();
  }
  int shade(float x, float z) { return at({x, 0, z}).r; }
  int dark() {
    return count([](Color pixel) { return pixel.r < 100; });
  }

  Entity floor, lamp;
};

TEST_F(FilmedLights, EachKindOfLightFallsOffAsItSays) {
  light(Light3D::sun({sin(pi / 3), -0.5f, 0}, 1, white).shadowed(false));
  EXPECT_NEAR(shade(0, 0), 188, 3);
  light(Light3D::point(white, 2, 100), Transform::at(0, 2, 0));
  EXPECT_NEAR(shade(0, 0), 188, 3);
  EXPECT_NEAR(shade(2, 0), 117, 4);
  light(Light3D::point(white, 20, 3), Transform::at(0, 2, 0));
  EXPECT_EQ(shade(2.4f, 0), 0);
  light(Light3D::spot(white, 2, 100, pi / 4), looking_at({0, 2, 0}, {}, {0, 0, 1}));
  EXPECT_NEAR(shade(0, 0), 188, 3);
  EXPECT_GT(shade(1.3f, 0), 130);
  EXPECT_THAT(shade(1.75f, 0), testing::AllOf(testing::Gt(20), testing::Lt(100)));
  EXPECT_EQ(shade(2.2f, 0), 0);

  light(Light3D::hemisphere(red, blue, 1));
  EXPECT_TRUE(looks_like(at(0, 0), red, 12));
  world().get<Transform>(floor).rotation = rotation_z(pi);
  look_from({0, -10, 0}, {}, {0, 0, 1});
  shoot();
  EXPECT_TRUE(looks_like(at(0, 0), blue, 12));
}

TEST_F(FilmedLights, ToonShadingHasItsStepsAndANormalMapTiltsTheLight) {
  world().get<Mesh>(floor) = Mesh::sphere(3.5f);
  for (const int steps : {2, 4}) {
    world().get<Material>(floor) = Material::toon(white, steps);
    light(Light3D::sun({-1, -1, 0}, 1, white).shadowed(false));
    int bands = 0;
    for (int level = 0; level < steps; ++level) {
      const int expected = static_cast<int>(269 * pow(level / (steps - 1.f), 1 / 2.4f)) - 14;
      const int area = count([&](Color pixel) { return std::abs(pixel.r - std::max(expected, 0)) <= 2; });
      EXPECT_GT(area, 400);
      bands += area;
    }
    EXPECT_GT(bands, side * side - 300);
  }
  assets().provide("tilt", Image(1, 1, {218, 128, 218}));
  world().get<Mesh>(floor) = Mesh::plane(8, 8);
  world().get<Material>(floor) = {.roughness = 1, .normal_map = "tilt"};
  shoot();
  EXPECT_GT(shade(0, 0), 250);
}

TEST_F(FilmedLights, MetalMirrorsTheSkyAndRoughnessBlursIt) {
  world().spawn(Sky{.zenith = blue, .horizon = blue, .ground = red});
  world().get<Mesh>(floor) = Mesh::sphere(3);
  look_from({0, 0, 10});
  const auto step_across_horizon = [&](const Material& material) {
    world().get<Material>(floor) = material;
    shoot();
    EXPECT_GT(at(0, 2.5f).b, at(0, 2.5f).r);
    EXPECT_GT(at(0, -2.5f).r, at(0, -2.5f).b);
    return at(0, 0.3f).b - at(0, -0.3f).b;
  };
  EXPECT_GT(step_across_horizon(Material::standard(white, 0, 1)), 200);
  EXPECT_LT(step_across_horizon(Material::standard(white, 0.8f, 1)), 50);
  EXPECT_LT(step_across_horizon(Material::standard(white, 0, 0)), 50);

  // A highlight takes a metal's colour, and leaves anything else's.
  for (const float metalness : {0.f, 1.f}) {
    world().get<Material>(floor) = Material::standard(red, 0.3f, metalness);
    light(Light3D::sun({0, 0, -1}, 1, white).shadowed(false));
    EXPECT_NEAR(at(0, 0).g, metalness > 0 ? 0 : 255, 30);
  }
}

TEST_F(FilmedLights, EachKindOfShadowStartsAtItsCastersFootAndNothingShadowsItself) {
  world().spawn(Transform::at(0, 0.5f, 0), Mesh::box(Vec3(1)), Material::unlit());
  for (const Quality quality : {Quality::low, Quality::medium}) {
    choose(quality);
    for (Light3D each : {Light3D::sun({1, -0.4f, 0}), Light3D::point(white, 40), Light3D::spot(white, 40, 20, 1)}) {
      SCOPED_TRACE(fmt::format("quality {}, light {}", static_cast<int>(quality), static_cast<int>(each.kind)));
      const Transform from = each.kind == Light3D::Kind::sun ? Transform{} : looking_at({-3, 2, 0}, {});
      each.shadow_range = 10;
      light(each.shadowed(false), from);
      const Image plain = image;
      light(each.shadowed(), from);
      EXPECT_LT(shade(0.54f, 0), 30);
      EXPECT_LT(shade(2.5f, 0), 30);
      int speckles = 0;
      for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
          const bool behind = x > side / 2 - metre && std::abs(y - side / 2) < 2 * metre;
          speckles += !behind && std::abs(image.at(x, y).r - plain.at(x, y).r) > 2;
        }
      }
      EXPECT_EQ(speckles, 0);
      EXPECT_GT(plain.at(side / 2 + 30, side / 2).r, 100);
    }
  }
}

TEST_F(FilmedLights, APointLightsShadowsFallEveryWay) {
  const std::array<Vec3, 4> ways{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
  for (const Vec3 way : ways) world().spawn(Transform{1.5f * way + Vec3(0, 0.5f, 0)}, Mesh::sphere(0.25f));
  world().spawn(Transform::at(0, 0.5f, 0), Mesh::sphere(0.2f));
  light(Light3D::point(white, 30).shadowed(), Transform::at(0, 1, 0));
  for (const Vec3 way : ways) {
    EXPECT_EQ(at(3.f * way).r, 0);
    EXPECT_EQ(at(0.3f * way).r, 0);
    EXPECT_GT(at(2.f * (way + Vec3(way.z, 0, -way.x))).r, 200);
  }
}

TEST_F(FilmedLights, ASunsShadowDoesNotCrawlAsTheCameraMoves) {
  choose(Quality::low);
  world().spawn(Transform{{0, 3, 0}, rotation_about({0, 1, 0}, 0.4f)}, Mesh::plane(3, 3), Material::unlit());
  // Its texels are three pixels wide, and the camera moves by whole pixels.
  Light3D sun = Light3D::sun({0.6f, -1, 0.3f});
  sun.shadow_range = 128;
  light(sun);
  const Image first = image;
  EXPECT_THAT(dark(), testing::AllOf(testing::Gt(4 * metre * metre), testing::Lt(9 * metre * metre)));
  for (const int pixels : {1, 2, 7}) {
    const float x = static_cast<float>(pixels) / metre;
    look_from({x, 10, 0}, {x, 0, 0}, {0, 0, -1});
    shoot();
    int changed = 0;
    for (int y = 0; y < side; ++y) {
      for (int column = pixels; column < side; ++column) {
        changed += std::abs(image.at(column - pixels, y).r - first.at(column, y).r) > 8;
      }
    }
    EXPECT_LE(changed, 3);
  }
}

TEST_F(FilmedLights, ShadowsHaveTheHolesOfAMaskAndCanBeRefused) {
  auto leaf = std::make_shared<Image>(2, 1, white);
  leaf->at(0, 0) = transparent;
  assets().provide(
      "leaf",
      ModelData{.nodes = {{.mesh = 0}},
                .meshes = {{.primitives = {{plane_geometry(2, 2), 0}}}},
                .materials = {{.alpha = AlphaMode::mask, .unlit = true, .color_map = {.picture = 0, .nearest = true}}},
                .pictures = {{"leaf", leaf}}});
  const Entity caster = world().spawn(Transform::at(-2, 3, 0), Model{"leaf", red});
  light(Light3D::sun({1, -1, 0}));
  EXPECT_EQ(count(red), 2 * metre * metre);
  EXPECT_NEAR(dark(), 2 * metre * metre, 70);
  EXPECT_EQ(shade(1.5f, 0), 0);
  world().get<Model>(caster).options.casts_shadow = false;
  shoot();
  EXPECT_EQ(dark(), 0);
  world().get<Model>(caster).options.casts_shadow = true;
  world().get<Mesh>(floor).options.receives_shadow = false;
  shoot();
  EXPECT_EQ(dark(), 0);
}

TEST_F(FilmedLights, HigherTiersDrawMoreLightsAndFilterTheirShadows) {
  const auto place_of = [](int index) { return Vec3(index % 6 - 2.5f, 0, std::floor(index / 6.f) - 2); };
  for (int index = 0; index < 30; ++index) {
    world().spawn(Transform{place_of(index) + Vec3(0, 0.2f, 0)}, Light3D::point(white, 1, 0.5f));
  }
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    choose(quality);
    shoot();
    int lit = 0;
    for (int index = 0; index < 30; ++index) lit += at(place_of(index)).r > 200;
    EXPECT_EQ(lit, tier_of(quality).lights);
  }
  world().each([](Light3D& each) { each.intensity = 0; });
  world().spawn(Transform::at(-2, 3, 0), Mesh::sphere(1), Material::unlit());
  for (const Quality quality : {Quality::low, Quality::medium}) {
    choose(quality);
    light(Light3D::sun({1, -1, 0}, 2, white));
    const int penumbra = count([](Color pixel) { return pixel.r > 5 && pixel.r < 250; });
    EXPECT_EQ(penumbra > 20, quality == Quality::medium) << penumbra;
  }
}

TEST_F(FilmedLights, TheSixSkiesDifferAndHaveTheirSunCloudsAndStars) {
  world().get<Camera3D>(camera) = {};
  look_from({0, 1, 0}, {0, 5, -10});
  const Entity above = world().spawn(Sky{});
  const auto under = [&](const Sky& sky) {
    world().get<Sky>(above) = sky;
    return shoot();
  };
  std::set<std::array<int, 3>> skies, floors;
  for (const Sky& sky : {Sky::day(), Sky::dusk(), Sky::sunset(), Sky::night(), Sky::overcast(), Sky::space()}) {
    const Color high = under(sky).at(48, 60), low = image.at(48, 95);
    skies.insert({high.r / 8, high.g / 8, high.b / 8});
    floors.insert({low.r / 8, low.g / 8, low.b / 8});
  }
  EXPECT_EQ(skies.size(), 6u);
  EXPECT_EQ(floors.size(), 6u);

  const Image clear = under({});
  EXPECT_GT(clear.at(48, 75).r, clear.at(48, 0).r + 60);
  EXPECT_GT(greatest_difference(under({.clouds = 0.5f}), clear), 100);
  Sky dark{black, black, black, white, 0, 1};
  under(dark);
  EXPECT_GT(count([](Color pixel) { return pixel.g > 90; }), 10);
  dark.stars = 0;
  EXPECT_EQ(ink(under(dark)), 0);
  light(Light3D::sun({-3, -4, 10}).shadowed(false));
  EXPECT_EQ(at({30, 41, -100}), white);
  EXPECT_LT(at({-30, 41, -100}).r, 10);
}

TEST_F(FilmedLights, FogHidesByDistance) {
  world().get<Material>(floor) = Material::unlit(red);
  const Entity air = world().spawn(Fog::linear(5, 15, blue));
  shoot();
  EXPECT_TRUE(looks_like(at(0, 0), {188, 0, 188}));
  world().get<Fog>(air) = Fog::exponential(log(4.f) / 10, green);
  shoot();
  EXPECT_TRUE(looks_like(at(0, 0), {137, 225, 0}));
}

}  // namespace
}  // namespace reprise::test
