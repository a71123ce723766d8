#include <cmath>

#include <reprise/content/preferences.hpp>
#include <reprise/content/surroundings.hpp>

#include "feel3d/arena.hpp"

namespace reprise::test {
namespace {

struct Felt3D : testing::Test, Arena3D {
  Felt3D() : Arena3D(Feel3D{}) {}
};

ParticleSpec even_spec() { return {.count = 200, .seconds = {2, 2}, .speed = {2, 2}, .end_size = 1}; }

TEST_F(Felt3D, ABurstFromARuleFillsABallAroundAVec3) {
  rule = [](World& own) { burst(own, even_spec(), Vec3(1, 0, -3)); };
  const std::vector<Speck> specks = scene(30).specks;
  ASSERT_EQ(specks.size(), 200u);
  Vec3 sum{}, squares{};
  for (const Speck& speck : specks) {
    const Vec3 out = speck.at - Vec3(1, 0, -3);
    EXPECT_NEAR(length(out), 1, 1e-3);
    sum += out;
    squares += out * out;
  }
  EXPECT_LT(length(sum) / 200, 0.08f);
  EXPECT_LT(distance(squares / 200.f, Vec3(1 / 3.f)), 0.08f);
  EXPECT_TRUE(scene(91).specks.empty());
}

TEST_F(Felt3D, ADirectionAimsACone) {
  burst(world, even_spec(), {0, 0, 0}, {.direction = Vec3(0, 3, -4), .spread = 0.6f});
  float widest = 0;
  for (const Speck& speck : scene(10).specks) widest = std::max(widest, angle_between(speck.at, {0, 3, -4}));
  EXPECT_NEAR(widest, 0.3f, 0.01f);
}

TEST_F(Felt3D, ParticlesFallAsTheSurroundingsSay) {
  ParticleSpec falling{.count = 1, .seconds = {2, 2}, .speed = {}, .gravity = 8};
  burst(world, falling, {0, 0, 0});
  EXPECT_TRUE(nearly(scene(30).specks.at(0).at, Vec3(0, -1, 0), 0.05f));
  Arena3D planet(Feel3D{});
  planet.game.provide<const Surroundings>(Surroundings{.up_at = [](const World&, Vec3) { return Vec3(1, 0, 0); }});
  burst(planet.world, falling, {0, 0, 0});
  EXPECT_TRUE(nearly(planet.scene(30).specks.at(0).at, Vec3(-1, 0, 0), 0.05f));
}

TEST_F(Felt3D, SparksStreakAndGlowAndEveryPresetShowsAndEnds) {
  burst(world, "sparks", {0, 0, 0});
  const Speck spark = scene().specks.at(0);
  EXPECT_GT(length(spark.streak), 0.05f);
  EXPECT_TRUE(spark.additive);
  EXPECT_EQ(spark.glow, Feel3D{}.glow);
  for (const char* preset : {"dust", "smoke", "confetti", "explosion"}) {
    const int before = particle_count(world);
    burst(world, preset, {0, 0, 0});
    EXPECT_GE(particle_count(world), before + 10) << preset;
  }
  game.run(2.6);
  EXPECT_EQ(particle_count(world), 0);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Felt3DPresets, FeelThatWasUsedFirstKeepsItsOwn) {
  Arena3D arena(Feel{.presets = {{"even", {even_spec()}}, {"dust", {even_spec()}}}}, Feel3D{});
  for (const char* preset : {"even", "dust", "dsut"}) burst(arena.world, preset, {0, 0, 0});
  EXPECT_EQ(arena.scene().specks.size(), 400u);
  EXPECT_THAT(arena.warnings, testing::ElementsAre(mentions("'dsut'", "even")));
}

TEST_F(Felt3D, AnEmitterKeepsItsRateAndTurnsWithItsEntity) {
  world.spawn(
      Transform{{0, 0, -4}, rotation_about({0, 1, 0}, pi / 2)},
      Particles{.preset = "confetti", .rate = 60, .burst = 5, .options = {.direction = {0, 0, -1}, .spread = 0}});
  const std::vector<Speck> specks = scene(20).specks;
  EXPECT_NEAR(specks.size(), 25, 1);
  for (const Speck& speck : specks) {
    EXPECT_LT(speck.at.x, 0);
    EXPECT_NEAR(speck.at.z, -4, 0.2f);
  }
}

TEST_F(Felt3D, ATrailFollowsItsEntityInDepthAndATeleportBreaksIt) {
  const Entity comet = world.spawn(Transform::at(1, 0, 0), Trail{.seconds = 1});
  for (int step = 0; step < 20; ++step) {
    world.get<Transform>(comet).position.z -= 0.2f;
    game.step();
  }
  const auto depth_of = [](const std::vector<FlatCorner>& corners) {
    if (corners.empty()) return 0.f;
    const auto [least, most] = std::ranges::minmax(corners, {}, [](const FlatCorner& corner) { return corner.at.z; });
    return most.at.z - least.at.z;
  };
  EXPECT_NEAR(depth_of(scene().triangles), 3.8f, 0.3f);
  teleport(world, comet, Vec3(1, 0, -30));
  EXPECT_LT(depth_of(scene(2).triangles), 0.3f);
}

TEST_F(Felt3D, InSlowFramesATeleportBreaksATrailAndSpeedDoesNot) {
  const Entity comet = world.spawn(Transform::at(1, 0, 0), Trail{.seconds = 1});
  Vec3 stride{0, 0, -3};
  game.system("fly", Stage::fixed, [&](World& own) { own.get<Transform>(comet).position += stride; });
  const auto nearest_after = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) game.frame(3.0 / 60);
    float nearest = -1000;
    for (const FlatCorner& corner : scene(0).triangles) nearest = std::max(nearest, corner.at.z);
    return nearest;
  };
  EXPECT_GT(nearest_after(5), -10);
  stride.z = -0.1f;
  teleport(world, comet, Vec3(1, 0, -90));
  EXPECT_NEAR(nearest_after(3), -90, 1);
}

TEST_F(Felt3D, TextShowsInAWorldWithNoCamera) {
  game.view().despawn(camera);
  float_text(world, "0", Vec3(0), {.color = pure_red});
  EXPECT_EQ(over(pure_red, 15).size(), 1u);
}

TEST_F(Felt3D, TextRisesFromItsPlaceShrinksWithDistanceAndHidesBehindTheCamera) {
  const Entity foe = world.spawn(Transform::at(4, 0, -5));
  float_text(world, "0", foe, {.color = pure_red});
  float_text(world, "0", {-2, 0, 0}, {.color = pure_red});
  float_text(world, "0", {0, 0, 9}, {.color = pure_red});
  const std::vector<Drawing> drawn = over(pure_red, 15);
  ASSERT_EQ(drawn.size(), 2u);
  EXPECT_NEAR(drawn[0].center.x, 360 + 4 * 36, 2) << "The further one is drawn first.";
  EXPECT_NEAR(drawn[1].center.x, 360 - 2 * 72, 2);
  EXPECT_LT(drawn[1].center.y, 330);
  EXPECT_NEAR(drawn[1].box.size().y / drawn[0].box.size().y, 2, 0.2);
  EXPECT_TRUE(over(pure_red, 45).empty());
}

TEST_F(Felt3D, ShakeMovesThePictureAndFlashAndSquashReachAMesh) {
  const Entity crate = world.spawn(Transform{}, Mesh::box(Vec3(1)), Material{});
  const Vec2 still = scene().projection.world_to_screen({}).value();
  shake(world, 1);
  flash(world, crate, pure_red);
  squash(world, crate);
  flash_screen(world, pure_red);
  const Scene3D& struck = scene();
  EXPECT_GT(distance(struck.projection.world_to_screen({}).value(), still), 2);
  const MeshInstance drawn = struck.solid.at(0).instances[0];
  EXPECT_EQ(drawn.flash, pure_red);
  EXPECT_NEAR(drawn.rows[0].x, 1.3f, 1e-3);
  EXPECT_NEAR(drawn.rows[1].y, 1 / 1.3f, 1e-3);
  EXPECT_NEAR(drawn.rows[2].z, 1.3f, 1e-3);
  EXPECT_EQ(over(pure_red).at(0).box.size(), Vec2(720));
  pop(world, crate);
  EXPECT_NEAR(scene().solid.at(0).instances[0].rows[1].y, 1.3f, 1e-3);
  EXPECT_EQ(scene(60).solid.at(0).instances[0].rows[1].y, 1);
  EXPECT_EQ(game.view().get<Transform>(camera).position, Vec3(0, 0, 5));
}

TEST_F(Felt3D, ReducedMotionHalvesParticlesAndDropsShakesAndFlashes) {
  preferences_of(game).reduced_motion = true;
  burst(world, even_spec(), {0, 0, 0});
  shake(world, 1);
  flash_screen(world, pure_red);
  EXPECT_TRUE(over(pure_red).empty());
  const Scene3D& calm = scene(14);
  EXPECT_EQ(calm.specks.size(), 100u);
  EXPECT_NEAR(length(calm.specks.at(0).at), 0.25f, 1e-3);
  EXPECT_TRUE(nearly(calm.projection.world_to_screen({}).value(), Vec2(360), 1e-2f));
}

TEST_F(Felt3D, GoingBackDropsWhatIsPlayingAndNoEffectChangesTheHash) {
  Arena3D plain;
  rule = plain.rule = [](World& own) {
    burst(own, even_spec(), own.spawn(Transform{}, Trail{}));
    float_text(own, "0", {0, 0, 0}, {.color = pure_red});
  };
  game.step(2);
  plain.game.step(2);
  EXPECT_EQ(game.hash(), plain.game.hash());
  const Snapshot earlier = game.snapshot();
  EXPECT_EQ(scene(10).specks.size(), 200u);
  game.restore(earlier);
  EXPECT_TRUE(scene().specks.empty());
  EXPECT_TRUE(over(pure_red).empty());
}

TEST_F(Felt3D, ParticlesStopAtTheirLimit) {
  burst(world, "dust", {0, 0, 0}, {.count = 1'000'000});
  burst(world, "sparks", {0, 0, 0});
  EXPECT_EQ(particle_count(world), 250'000);
}

TEST(Felt3DMistakes, SayWhatToAdd) {
  const std::function<void(World&)> effects[] = {
      [](World& own) { burst(own, "dust", {0, 0, 0}); }, [](World& own) { float_text(own, "0", {0, 0, 0}); },
      [](World& own) { flash_screen(own); }, [](World& own) { own.spawn(Transform{}, Trail{}); },
      [](World& own) { own.spawn(Transform{}, Particles{}); }};
  for (const auto& effect : effects) {
    Arena3D flat(Feel{});
    flat.rule = effect;
    flat.game.step(6);
    EXPECT_THAT(flat.warnings, testing::ElementsAre(mentions("game.use(Feel3D{})")));
  }
  Arena3D bare;
  bare.game.system("puff", Stage::update, [](const World& own) { burst(own, "dust", {0, 0, 0}); });
  EXPECT_THAT([&] { bare.game.step(); }, refuses_with("Feel3D{}"));
  EXPECT_THAT([] { Game().use(Feel3D{}); }, refuses_with("game.use(Render3D{}, Feel3D{})"));
  EXPECT_THAT([] { Arena3D(Feel3D{.glow = -1}); }, refuses_with("glow is -1"));
}

TEST_F(Felt3D, ATweenOfAPoseMovesInDepth) {
  const Entity crate = world.spawn(Mesh{});
  tween_pose(world, crate, {.position = {1, 2, -3}}, {});
  EXPECT_EQ(scene().solid.at(0).instances[0].rows[2].w, -3);
}

}  // namespace
}  // namespace reprise::test
