#include "gl3d/filmed.hpp"

namespace reprise::test {
namespace {

struct Ripples {
  Color ink;
  float lift = 0;
  bool timed = false;
};

using FilmedMeshes = Filmed;
using testing::AllOf;
using testing::HasSubstr;

TEST_F(FilmedMeshes, EveryShapeHasItsOutlineFromTheFrontAndFromAbove) {
  assets().provide("wedge", Geometry{.positions = {{0, 0, 2}, {3, 0, 2}, {0, 3, -2}}});
  struct Case {
    Mesh mesh;
    float front, above;
  };
  const Entity shape = world().spawn(Transform{}, Mesh{}, Material::unlit());
  for (const Case& each : {Case{Mesh::box({2, 3, 4}), 6, 8},
                           {Mesh::sphere(2), 4 * pi, 4 * pi},
                           {Mesh::plane(3, 2), 0, 6},
                           {Mesh::quad(3, 2), 6, 0},
                           {Mesh::cylinder(1, 5), 10, pi},
                           {Mesh::cone(2, 3), 6, 4 * pi},
                           {Mesh::capsule(1, 5), 6 + pi, pi},
                           {Mesh::torus(2, 0.5f), 4 + pi / 4, 4 * pi},
                           {Mesh::of("wedge"), 4.5f, 6}}) {
    SCOPED_TRACE(static_cast<int>(each.mesh.kind));
    world().get<Mesh>(shape) = each.mesh;
    look_from({0, 0, 10});
    EXPECT_NEAR(ink(shoot()) / (metre * metre), each.front, 0.04f * each.front);
    look_from({0, 10, 0}, {}, {0, 0, -1});
    EXPECT_NEAR(ink(shoot()) / (metre * metre), each.above, 0.04f * each.above);
  }
}

TEST_F(FilmedMeshes, AThousandCratesAreOneDrawCallAndNearerOnesHideTheRest) {
  world().spawn(Transform::at(0, 0, 2), Mesh::box(Vec3(1)), Material::unlit(red));
  shoot();
  const int calls = offscreen.last_cost().draw_calls;
  for (int crate = 0; crate < 1000; ++crate) {
    const int column = crate % 40, row = crate / 40;
    world().spawn(Transform::at(column / 5.f - 4, row / 5.f - 2), Mesh::box(Vec3(0.25f)), Material::unlit(green));
  }
  shoot();
  EXPECT_EQ(offscreen.last_cost().draw_calls, calls);
  EXPECT_EQ(count(red), metre * metre);
  EXPECT_EQ(at(3, 2), green);
}

TEST_F(FilmedMeshes, WhatReachesIntoViewIsDrawnAndWhatDoesNotCostsNothing) {
  shoot();
  const int calls = offscreen.last_cost().draw_calls;
  world().spawn(Transform::at(20, 0), Mesh::sphere(1), Material::unlit());
  shoot();
  EXPECT_EQ(offscreen.last_cost().draw_calls, calls);
  world().spawn(Transform{.position = {20, 0, 0}, .scale = {-34, 1, 1}}, Mesh::quad(1, 1), Material::unlit());
  EXPECT_NEAR(ink(shoot()), metre * metre, 1);
}

TEST_F(FilmedMeshes, SpritesAreUprightAndSeeThroughAndColoursBlendOrAddAsLight) {
  Image sprite = quartered();
  sprite.at(1, 1) = {255, 0, 255, 0};
  assets().provide("sprite", sprite);
  world().spawn(Transform::at(0, 0, -1), Mesh::quad(8, 8), Material::unlit({0, 0, 188}));
  world().spawn(Transform::at(-2, 2), Mesh::quad(4, 4), Material::sprite("sprite"));
  world().spawn(Transform::at(2, 2, 1), Mesh::quad(2, 2), Material::unlit(red.faded(0.5f)));
  world().spawn(Transform::at(2, 2), Mesh::quad(2, 2), Material::unlit(green.faded(0.5f)));
  world().spawn(Transform::at(2, -2), Mesh::quad(2, 2),
                Material{.shading = Shading::unlit, .blend = Blend::add, .color = {255, 0, 188}});
  shoot();
  EXPECT_EQ(at(-3.5f, 3.5f), red);
  EXPECT_EQ(at(-0.5f, 3.5f), green);
  EXPECT_TRUE(looks_like(at(-0.5f, 0.5f), {0, 0, 188}));
  EXPECT_EQ(at(-0.5f, 2).r, 0) << "The colour of a clear texel has bled.";
  EXPECT_TRUE(looks_like(at(2, 2), {188, 137, 99}));
  EXPECT_TRUE(looks_like(at(2, -2), {255, 0, 255}));
}

TEST_F(FilmedMeshes, BillboardsFaceTheCameraWhollyOrOnlyAboutY) {
  world().spawn(Transform::at(0, 0, -2), Mesh::quad(2, 2, {.billboard = Billboard::full}), Material::unlit(red));
  world().spawn(Transform::at(0, 0, 2), Mesh::quad(2, 2, {.billboard = Billboard::upright}), Material::unlit(green));
  world().spawn(Transform{}, Mesh::quad(2, 2), Material::unlit(blue));
  look_from(100.f * Vec3(0.5f, sin(pi / 3), 0));
  shoot();
  EXPECT_NEAR(count(red), 4 * metre * metre, 30);
  EXPECT_NEAR(count(green), 2 * metre * metre, 30);
  EXPECT_EQ(count(blue), 0);
}

TEST_F(FilmedMeshes, TheLevelOfDetailFollowsTheCamerasDistance) {
  const Entity tree = world().spawn(Transform{}, Lod{{10, 30}});
  for (const Color color : {red, green}) {
    world().set_parent(world().spawn(Transform{}, Mesh::quad(2, 2), Material::unlit(color)), tree);
  }
  for (const auto& [metres, color] : {std::pair(5.f, red), {20.f, green}, {40.f, black}}) {
    look_from({0, 0, metres});
    shoot();
    EXPECT_EQ(at(0, 0), color);
  }
}

TEST_F(FilmedMeshes, SkinnedModelsShareADrawCallAndEachHasItsOwnPose) {
  Geometry post = quad_geometry(1, 2);
  for (const Vec3 corner : post.positions) post.skinning.push_back({{corner.y > 0 ? u16{1} : u16{0}}, {1, 0, 0, 0}});
  assets().provide("post",
                   ModelData{.nodes = {{.mesh = 0, .skin = 0}, {.name = "foot"}, {.name = "head"}},
                             .meshes = {{.primitives = {{post, 0}}}},
                             .materials = {{.unlit = true}},
                             .skins = {{{1, 2}, {Mat4(1), Mat4(1)}}},
                             .clips = {{"grow", 1, {{.node = 2, .times = {0, 1}, .values = {0, 0, 0, 0, 2, 0}}}}}});
  const auto plant = [&](float x, float seconds, Color tint) {
    world().spawn(Transform::at(x, 0), Model{"post", tint}, ClipMix{{ClipSample{0, seconds}}});
    shoot();
    return offscreen.last_cost().draw_calls;
  };
  const int calls = plant(-2, 0, red);
  plant(0, 0.5f, green);
  EXPECT_EQ(plant(2, 1, blue), calls);
  EXPECT_EQ((std::array{count(red), count(green), count(blue)}),
            (std::array{2 * metre * metre, 3 * metre * metre, 4 * metre * metre}));
}

TEST_F(FilmedMeshes, ParticlesTrailsAndTheOverlayDrawOverTheWorld) {
  world().spawn(Transform::at(-2, 0, 1), Mesh::quad(1, 8), Material::unlit(blue));
  game.system("draw", Stage::render, [](Canvas3D& canvas, Overlay& overlay) {
    canvas.speck({.at = {2, 2, 0}, .radius = 1, .color = red});
    canvas.speck({.at = {3, 2, 0.1f}, .radius = 1, .color = green, .additive = true});
    canvas.line({-4, -2, 0}, {4, -2, 0}, 1, green);
    const Rect all = overlay.visible();
    overlay.rect({all.min, all.min + all.size() * Vec2(0.5f, 0.25f)}, white);
  });
  shoot();
  EXPECT_EQ(at(1.5f, 2), red);
  EXPECT_EQ(at(2.5f, 2), Color(255, 255, 0));
  EXPECT_EQ(at(0, -2), green);
  EXPECT_EQ(at(-2, -2), blue);
  EXPECT_EQ(at(-2, 3), white);
}

TEST_F(FilmedMeshes, ACustomMaterialMovesAndColoursEachEntityByItsOwnValues) {
  define_material<Ripples>(game, {.fragment = "return u.timed ? vec4(time.dt * 30.0) : half_of(u.ink) * at.color;",
                                  .vertex = "return vec3(0.0, u.lift, 0.0);",
                                  .helpers = "vec4 half_of(vec4 ink) { return 0.5 * ink + fwidth(ink); }"});
  world().spawn(Transform::at(-2, 0), Mesh::quad(1, 1), Material::unlit({0, 255, 255}), Ripples{{255, 255, 0}, 2});
  world().spawn(Transform::at(2, 0), Mesh::quad(1, 1), Ripples{.timed = true});
  shoot();
  EXPECT_TRUE(looks_like(at(-2, 2), {0, 188, 0}));
  EXPECT_EQ(at(-2, 0), black);
  EXPECT_TRUE(looks_like(at(2, 0), {188, 188, 188}));

  world().spawn(Transform{}, Light3D::sun({0, 0, -1}, 0.5f, red).shadowed(false));
  define_material<Ripples>(game, {.fragment = "return vec4(lit(vec3(1.0), at.normal, 1.0, 0.0), 1.0);"});
  shoot();
  EXPECT_TRUE(looks_like(at(2, 0), {188, 0, 0}, 3));
}

TEST_F(FilmedMeshes, CodeThatDoesNotCompileIsToldOnceAtItsOwnLine) {
  world().spawn(Transform{}, Mesh::quad(1, 1), Ripples{});
  const auto told = [&](const MaterialCode& code) {
    define_material<Ripples>(game, code);
    testing::internal::CaptureStderr();
    shoot();
    EXPECT_EQ(at(0, 0), Color(255, 0, 255));
    shoot();
    std::string text = testing::internal::GetCapturedStderr();
    EXPECT_EQ(text.find("doesn't compile"), text.rfind("doesn't compile"));
    return text;
  };
  EXPECT_THAT(told({.fragment = "float a = 1.0;\n  float b = glimmer;\nreturn vec4(b);", .helpers = "\n\n"}),
              AllOf(HasSubstr("'Ripples'"), HasSubstr("meshes_test.cpp:"), HasSubstr("line 2 of its fragment body"),
                    HasSubstr("\n    float b = glimmer;\n")));
  EXPECT_THAT(told({.fragment = "return at.color;", .vertex = "return at.normal"}),
              HasSubstr("line 1 of its vertex body"));
  EXPECT_THAT(told({.fragment = "return at.color;", .helpers = "\n\nfloat f() { return g(); }"}),
              HasSubstr("line 3 of its helpers"));
}

}  // namespace
}  // namespace reprise::test
