#include <algorithm>

#include <reprise/render2d/offsets.hpp>

#include "render3d/staged.hpp"

namespace reprise::test {
namespace {

using Meshes = Staged3D;

struct Glide {
  float step = 1;
};

void glide(Query<Transform, const Glide> all) {
  all.each([](Transform& place, const Glide& own) { place.position.x += own.step; });
}

TEST_F(Meshes, EachShapeFillsItsSizeFacesOutwardAndHasItsVolume) {
  const std::pair<Mesh, float> shapes[]{{Mesh::box({1, 2, 3}), 6},
                                        {Mesh::sphere(2), 4 * pi / 3 * 8},
                                        {Mesh::cylinder(1, 3), 3 * pi},
                                        {Mesh::cone(1, 3), pi},
                                        {Mesh::capsule(1, 5), 3 * pi + 4 * pi / 3},
                                        {Mesh::torus(2, 0.5f), pi * pi},
                                        {Mesh::plane(3, 2), 0},
                                        {Mesh::quad(3, 2), 0}};
  const Entity entity = crate({});
  for (const auto& [mesh, volume] : shapes) {
    SCOPED_TRACE(static_cast<int>(mesh.kind));
    world().add(entity, mesh);
    const MeshDrawing drawn = seen().meshes.at(0);
    const Geometry& shape = *drawn.geometry;
    ASSERT_FALSE(flaw_of(shape));
    ASSERT_EQ(shape.uvs.size(), shape.positions.size());
    EXPECT_LE(shape.triangle_count(), 1300U);
    Bounds box;
    float sum = 0, agreement = 1;
    for (std::size_t first = 0; first < shape.indices.size(); first += 3) {
      const auto corner = [&](int place) { return shape.positions[shape.indices[first + place]]; };
      const Vec3 facing = cross(corner(1) - corner(0), corner(2) - corner(0));
      sum += dot(corner(0), facing) / 6 * determinant(drawn.matrix);
      for (const int place : {0, 1, 2}) {
        box.add(transform_point(drawn.matrix, corner(place)));
        agreement = std::min(agreement, dot(direction(facing), shape.normals[shape.indices[first + place]]));
      }
    }
    EXPECT_GT(agreement, 0.95f);
    EXPECT_NEAR(sum, volume, volume * 0.05f);
    const Vec3 sides(1, mesh.kind != Mesh::Kind::plane, mesh.kind != Mesh::Kind::quad);
    EXPECT_THAT(box.size(), is_near(mesh.size * sides));
  }
  EXPECT_THAT([] { sphere_geometry(1, 2); }, refuses_with("2 sides", "from 3 to 1024"));
}

TEST_F(Meshes, AThousandCratesOfAnySizeAndColourAreOneCallInEachPass) {
  world().spawn(Light3D::sun());
  for (int count = 0; count < 1000; ++count) {
    crate({count % 10, 0, -count % 7}, Mesh::box(Vec3(1 + count % 3)), Material::standard(Color(count % 256, 0, 0)));
  }
  const RecordedView view = seen();
  ASSERT_THAT(view.meshes, SizeIs(1000));
  EXPECT_EQ(view.meshes[77].tint, Color(77, 0, 0));
  EXPECT_EQ(view.draw_calls, 1);
  EXPECT_THAT(view.shadows.at(0).meshes, SizeIs(1000));
  EXPECT_EQ(view.shadows.at(0).draw_calls, 1);
  crate({}, Material::toon({}));
  crate({}, Mesh::sphere(1));
  crate({}, Mesh::box(Vec3(1), {.outline = true}));
  crate({}, Transform{.scale = {-1, 1, 1}});
  EXPECT_EQ(seen().draw_calls, 5);
  EXPECT_EQ(std::ranges::count(seen().meshes, true, &MeshDrawing::mirrored), 1);
}

TEST_F(Meshes, OnlyWhatTouchesTheViewIsDrawn) {
  for (const Vec3 at : {Vec3(20.4f, 0, 0), Vec3(24, 0, 0), Vec3(1, 13, 0), Vec3(2, 0, 12), Vec3(3, 0, -1200)})
    crate(at);
  crate({}, Transform{.position = {-30, 0, 0}, .scale = {22, 1, 1}});
  crate({4, 0, 0}, Mesh::box(Vec3(1), {.visible = false}));
  Geometry aside = quad_geometry(1, 1);
  for (Vec3& position : aside.positions) position.x -= 50;
  assets().provide("aside", aside);
  for (const float x : {5.f, 50.f}) crate({x, 0, 0}, Mesh::of("aside"));
  EXPECT_THAT(xs(seen()), UnorderedElementsAre(20.4f, -30, 50));
}

TEST_F(Meshes, TheWorldsAreBlendedBetweenStepsAndTheViewsAreNot) {
  game.system("glide", Stage::fixed, glide);
  const Entity parent = crate({}, Glide{});
  crate({5, 0, 0}, ChildOf{parent});
  crate({-9, 0, 0}, Glide{}, NoInterpolation{});
  const Entity carrier = game.view().spawn(Transform::at(10, 0));
  game.view().spawn(Transform::at(1, 0), Mesh::sphere(1), ChildOf{carrier});
  EXPECT_THAT(xs(seen(2.25)), UnorderedElementsAre(1.25f, 6.25f, -7, 11));
  game.view().get<Transform>(carrier).position.x = 12;
  EXPECT_THAT(xs(seen(0.5)), UnorderedElementsAre(1.75f, 6.75f, -7, 13));
  EXPECT_NEAR(drawn_transform(world(), parent).position.x, 1.75f, 1e-3f);
  teleport(world(), parent, Vec3(-5, 0, 0));
  EXPECT_THAT(xs(seen(0.5)), UnorderedElementsAre(-4, 1, -6, 13));
}

TEST_F(Meshes, AFrozenWorldShowsWhatIsMovedInIt) {
  const Entity entity = crate({});
  views(1.5);
  world().set_time_scale(0);
  world().get<Transform>(entity).position.x = 3;
  const Entity late = world().spawn(Transform::at(7, 0), Mesh::sphere(1));
  EXPECT_THAT(xs(seen()), UnorderedElementsAre(3, 7));
  world().get<Transform>(late).position.x = 8;
  EXPECT_THAT(xs(seen()), UnorderedElementsAre(3, 8));
}

TEST_F(Meshes, WhatIsKeptBetweenFramesFollowsEveryChangeAndRestore) {
  Random random(3);
  const auto pick = [&](std::size_t count) {
    return static_cast<int>(random.between(0, static_cast<float>(count) - 0.01f));
  };
  const auto anywhere = [&] {
    Vec3 point;
    for (const int axis : {0, 1, 2}) point[axis] = random.between(-3, 3);
    return point;
  };
  game.system("glide", Stage::fixed, glide);
  for (int count = 0; count < 100; ++count) crate(anywhere());
  Snapshot earlier = game.start().snapshot();
  for (int frame = 0; frame < 150; ++frame) {
    const std::vector<Entity> all = world().query<Transform>().entities();
    const Entity one = all[pick(all.size())];
    switch (pick(9)) {
      case 0:
        crate(anywhere());
        break;
      case 1:
        world().despawn(one);
        break;
      case 2:
        world().despawn(all.back());
        break;
      case 3:
        world().get<Transform>(one).rotation = rotation_about(direction(anywhere()), 4);
        break;
      case 4:
        world().get<Material>(one).color.g = static_cast<u8>(frame);
        break;
      case 5:
        world().get<Mesh>(one).size = abs(anywhere());
        break;
      case 6:
        world().add(one, Glide{0.01f});
        break;
      case 7:
        game.snapshot(earlier);
        break;
      default:
        game.restore(earlier);
    }
    const std::vector<MeshDrawing> drawn = seen(random.between(0, 1.5f)).meshes;
    std::size_t place = 0;
    world().each([&](Entity entity, const Mesh& mesh, const Material& material) {
      const Mat4 wanted = drawn_transform(world(), entity).matrix() * compose({}, no_rotation, mesh.size);
      const MeshDrawing& found = drawn.at(place++);
      EXPECT_TRUE(nearly(found.matrix * Vec4(1, 2, 3, 1), wanted * Vec4(1, 2, 3, 1), 1e-3f) &&
                  found.tint == material.color);
    });
    ASSERT_EQ(place, drawn.size());
    ASSERT_FALSE(HasFailure()) << frame;
  }
}

TEST_F(Meshes, DrawingChangesNoHashAndAForkPlaysOn) {
  game.system("glide", Stage::fixed, glide);
  const Entity entity = crate({}, Glide{});
  Game fork = game.start().fork();
  for (Game* each : {&game, &fork}) {
    teleport(each->world(), entity, Vec3(1));
    each->step(3);
  }
  EXPECT_EQ(game.hash(), fork.hash());
  fork.step(2);
  game.decode(fork.encode());
  EXPECT_THAT(xs(seen(1.5)), ElementsAre(6.5f));
}

TEST_F(Meshes, AMaterialThatChangesInEveryFrameStaysRight) {
  const Entity pulsing = crate({});
  crate({1, 0, 0}, Material::toon({}));
  for (int frame = 0; frame < 300; ++frame) {
    world().get<Material>(pulsing).roughness = frame / 300.f;
    const RecordedView view = seen();
    ASSERT_EQ(view.meshes.at(0).finish->roughness, frame / 300.f);
    ASSERT_EQ(view.meshes.at(1).finish->shading, Shading::toon);
  }
}

TEST_F(Meshes, SeeThroughOnesComeLastFromTheBackToTheFront) {
  const Material glass = Material::standard("#ffffff40");
  crate({1, 0, 3}, glass);
  crate({2, 0, -5}, glass);
  crate({3, 0, 0}, Material{.blend = Blend::add});
  crate({4, 0, -4}, glass);
  crate({5, 0, 4});
  world().spawn(Light3D::sun());
  const RecordedView view = seen();
  EXPECT_THAT(xs(view), ElementsAre(5, 2, 4, 3, 1));
  EXPECT_EQ(view.draw_calls, 4);
  EXPECT_TRUE(view.meshes[3].finish->additive);
  EXPECT_THAT(xs(view.shadows.at(0)), ElementsAre(5));
}

TEST_F(Meshes, BillboardsTurnToTheCamera) {
  game.view().add(camera, looking_at({6, 8, 0}, Vec3(0)));
  world().spawn(Mesh::quad(2, 3, {.billboard = Billboard::upright}));
  world().spawn(Mesh::quad(2, 3, {.billboard = Billboard::full}));
  const RecordedView view = seen();
  EXPECT_THAT(view.meshes.at(0).matrix[1], is_near(Vec3(0, 3, 0)));
  EXPECT_THAT(view.meshes.at(0).matrix[2], is_near(Vec3(1, 0, 0)));
  EXPECT_THAT(view.meshes.at(1).matrix[0], is_near(Vec3(0, 0, -2)));
  EXPECT_THAT(view.meshes.at(1).matrix[2], is_near(Vec3(0.6f, 0.8f, 0)));
}

TEST_F(Meshes, ALodShowsOneChildAndItsFamily) {
  const Entity tree = world().spawn(Lod{{10, 30}});
  crate({0.5f, 0, 0}, ChildOf{crate({1, 0, 0}, ChildOf{tree})});
  crate({2, 0, 0}, ChildOf{tree});
  const auto from = [&](float z) {
    game.view().get<Transform>(camera).position.z = z;
    return xs(seen());
  };
  EXPECT_THAT(from(9), UnorderedElementsAre(1, 1.5f));
  EXPECT_THAT(from(11), ElementsAre(2));
  EXPECT_THAT(from(31), IsEmpty());
}

TEST_F(Meshes, CosmeticOffsetsReachAFamilyAndThenGo) {
  const Entity parent = crate({});
  crate({2, 0, 0}, Mesh::sphere(0.5f), ChildOf{parent});
  views();
  auto& cosmetics = game.view().resource<detail::Cosmetics>();
  cosmetics.offsets = {{parent.id, {.position = {1, 0}, .scale = {2, 3}, .opacity = 0.5f, .flash = "#ff0000"}}};
  const RecordedView view = seen();
  EXPECT_THAT(xs(view), UnorderedElementsAre(1, 5));
  for (const MeshDrawing& mesh : view.meshes) {
    EXPECT_THAT(transform_direction(mesh.matrix, Vec3(1)), is_near(Vec3(2, 3, 2)));
    EXPECT_EQ(mesh.flash, Color("#ff0000"));
    EXPECT_EQ(mesh.tint.a, 128);
    EXPECT_EQ(mesh.finish->alpha, AlphaMode::blend);
  }
  cosmetics.offsets.clear();
  EXPECT_THAT(xs(seen()), UnorderedElementsAre(0, 2));
  EXPECT_EQ(seen().meshes[0].flash, transparent);
  EXPECT_EQ(seen().meshes[0].finish->alpha, AlphaMode::opaque);
}

TEST_F(Meshes, GeometryAppearsOnceProvidedAndFollowsItsReplacement) {
  crate({}, Mesh::of("terrain"), Label{"hill"});
  crate({}, Mesh::of("terrain"), Label{"hill"});
  EXPECT_THAT(seen().meshes, IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(mentions("Mesh of entity 'hill'", "assets.provide(name, Geometry")));
  assets().provide("terrain", plane_geometry(4, 4, 2));
  EXPECT_EQ(seen().meshes.at(0).geometry->triangle_count(), 8U);
  assets().provide("terrain", plane_geometry(4, 4, 3));
  EXPECT_EQ(seen().meshes.at(0).geometry->triangle_count(), 18U);
}

TEST_F(Meshes, FlawedGeometryIsAWarningByName) {
  const std::vector three(3, Vec3(1));
  const std::pair<Geometry, const char*> cases[]{
      {{three, {0, 1, 3}}, "indices[2] is 3, but it has 3 positions"},
      {{three, {0, 1}}, "2 indices. Give 3 for each triangle"},
      {{three, {}, {Vec3(1)}}, "3 positions but 1 normals"},
      {{std::vector(3, Vec3(std::nanf("")))}, "positions[0] isn't a finite number"}};
  crate({}, Mesh::of("rock"));
  for (const auto& [geometry, words] : cases) {
    assets().provide("rock", geometry);
    EXPECT_THAT(seen().meshes, IsEmpty());
    EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(mentions("geometry 'rock'", words)));
  }
}

TEST_F(Meshes, AMapIsAChequerUntilItIsAddedAndHidesItsMeshWhileItLoads) {
  crate({}, Material{.map = "bark", .repeat = {2, 3}});
  EXPECT_EQ(seen().meshes.at(0).finish->color_map.image->at(0, 0), Color(255, 0, 255));
  EXPECT_THAT(warnings, ElementsAre(mentions("Material of entity", "an image that was never added", "assets.add")));
  std::function<void()> job;
  assets().set_worker([&](std::function<void()> given) { job = std::move(given); });
  assets().add_loader("image", [](Loading&) { return Image(5, 5); });
  assets().add("bark", {"image", "bark.png"});
  EXPECT_THAT(seen().meshes, IsEmpty());
  job();
  assets().take_in();
  const FinishMap map = seen().meshes.at(0).finish->color_map;
  EXPECT_EQ(map.image->width, 5);
  EXPECT_EQ(map.reading.scale, Vec2(2, 3));
}

struct Hologram {
  Color tint{255, 0, 0};
  float lines = 120;
  bool flickers = true;
  Vec2 drift{1, 2};
};

TEST_F(Meshes, ACustomMaterialIsInstancedWithEachEntitysOwnValues) {
  define_material<Hologram>(game, {.fragment = "return u.tint * menu.x; // not u.glow", .transparent = true});
  const Entity first = crate({1, 0, -1}, Hologram{});
  crate({2, 0, 0}, Hologram{.lines = 40, .flickers = false});
  views();
  world().get<Hologram>(first).lines = 7;
  const RecordedView view = seen();
  EXPECT_EQ(view.draw_calls, 1);
  EXPECT_THAT(view.meshes.at(0).values,
              ElementsAre(Vec4(1, 0, 0, 1), Vec4(7, 0, 0, 0), Vec4(1, 0, 0, 0), Vec4(1, 2, 0, 0)));
  EXPECT_EQ(view.meshes.at(1).values.at(1).x, 40);
  EXPECT_EQ(view.meshes.at(1).finish->alpha, AlphaMode::blend);
  EXPECT_THAT(view.meshes.at(1).finish->custom->origin, mentions("meshes_test.cpp:"));
  world().remove<Hologram>(first);
  EXPECT_FALSE(seen().meshes.at(0).finish->custom);
}

struct Counted {
  int count = 0;
};

TEST_F(Meshes, ACustomMaterialsMistakesAreRefusedWhereItIsDefined) {
  const auto defining = [&](const MaterialCode& code) {
    return [this, code] { define_material<Hologram>(game, code); };
  };
  EXPECT_THAT(defining({"float x = 1.0; /* return x; */"}),
              refuses_with("fragment of the material 'Hologram' returns nothing"));
  EXPECT_THAT(defining({"return at.color;", "return;"}), refuses_with("vertex", "returns nothing"));
  EXPECT_THAT(defining({"return vec4(u.glow);"}), refuses_with("u.glow", "tint, lines, flickers, drift", "float glow"));
  EXPECT_THAT([&] { define_material<Counted>(game, {"return at.color;"}); },
              refuses_with("'count'", "Make it a float"));
  Game plain;
  EXPECT_THAT([&] { define_material<Hologram>(plain, {"return at.color;"}); }, refuses_with("game.use(Render3D{})"));
}

}  // namespace
}  // namespace reprise::test
