#include <cstring>

#include "felt.hpp"

namespace reprise::test {
namespace {

using Bursts = Felt;

constexpr ParticleSpec pellet{
    .count = 1, .seconds = {1, 1}, .speed = {2, 2}, .size = {0.5f, 0.5f}, .fade = 1, .spread = 0};

TEST_F(Bursts, EveryPresetShowsAndDiesAway) {
  for (const char* preset : {"dust", "sparks", "smoke", "confetti", "explosion"}) {
    burst(world, preset, {0, 0});
    const int count = particle_count(world);
    EXPECT_GE(count, 10) << preset;
    EXPECT_EQ(std::ssize(drawn(5)), count) << preset;
    EXPECT_TRUE(drawn(150).empty()) << preset;
    EXPECT_EQ(particle_count(world), 0) << preset;
  }
}

TEST_F(Bursts, AParticleMovesShrinksFadesAndChangesColour) {
  ParticleSpec spec = pellet;
  spec.colors = {"#ff0000"};
  spec.end_color = "#0000ff";
  spec.blend = Blend::add;
  burst(world, spec, {1, 0}, {.scale = 2, .direction = {1, 0}});
  const Instance half_way = drawn(30).at(0);
  EXPECT_TRUE(nearly(half_way.transform.origin, Vec2(3, 0), 1e-4f));
  EXPECT_NEAR(half_way.transform.x.x, 0.25f, 1e-4f);
  EXPECT_EQ(half_way.fill, Color(127, 0, 127, 127));
  EXPECT_EQ(half_way.flags, Instance::additive);
}

TEST(Spaces, ASpecLooksTheSameInMetresAndInPixels) {
  std::vector<Vec2> places;
  for (const Space space : {Space::world2d, Space::pixels2d}) {
    ParticleSpec thrown = pellet;
    thrown.gravity = 2;
    thrown.drag = 1;
    Shown shown({.space = space}, {.presets = {{"thrown", {thrown}}}, .pixels_per_metre = 100});
    burst(shown.world, "thrown", shown.renderer().screen_to_world(shown.world, {500, 500}));
    places.push_back(shown.renderer().world_to_screen(shown.world, shown.drawn(30).at(0).transform.origin));
  }
  // It has risen (2 + 2)(1 - e^-0.5) - 1 metres.
  EXPECT_TRUE(nearly(places[0], Vec2(500, 442.6f), 2));
  EXPECT_TRUE(nearly(places[0], places[1], 0.01f));
}

TEST(Seeds, TheSameSeedGivesTheSamePicture) {
  const auto picture = [](u64 seed) {
    Shown shown({.seed = seed});
    burst(shown.world, "confetti", {0, -3});
    const std::vector<Instance> all = shown.drawn(20);
    return std::string(reinterpret_cast<const char*>(all.data()), all.size() * sizeof(Instance));
  };
  EXPECT_TRUE(picture(1) == picture(1));
  EXPECT_FALSE(picture(1) == picture(2));
}

TEST_F(Bursts, CountsFollowQualityUpToALimit) {
  for (const auto& [quality, count] : {std::pair(Quality::low, 40), {Quality::medium, 110}, {Quality::high, 210}}) {
    preferences().quality = quality;
    burst(world, "dust", {0, 0}, {.count = 100});
    EXPECT_EQ(particle_count(world), count);
  }
  burst(world, "dust", {0, 0}, {.count = 1'000'000});
  EXPECT_EQ(particle_count(world), 250'000);
}

TEST_F(Bursts, ManyAreOneBatchOnTheirLayerWithoutTheDeadOrTheUnseen) {
  world.spawn(Shape::rect({1, 1}, "#00ff00").on_layer(3));
  burst(world, pellet, {0, 0}, {.count = 700, .layer = 2});
  burst(world, pellet, {50, 0}, {.count = 300, .layer = 2});
  game.step(30);
  burst(world, pellet, {0, 0}, {.count = 5000, .color = "#ff0000", .layer = 2});
  EXPECT_EQ(drawn().size(), 5701U);
  const std::vector<Instance> all = drawn(35);
  ASSERT_EQ(all.size(), 5001U);
  EXPECT_EQ(all.front().fill.g, 0);
  EXPECT_EQ(all.back().fill, Color("#00ff00"));
  EXPECT_EQ(renderer().frame().batches.size(), 2U);
}

TEST_F(Bursts, AnEmitterKeepsItsRateAtAnyFrameRateAndStopsWithItsWorld) {
  const Entity chimney = world.spawn(Transform::at(2, 0), Particles{.rate = 41});
  for (int frame = 0; frame < 72; ++frame) game.frame(1 / 144.0);
  EXPECT_EQ(particle_count(world), 20);
  set_paused(world, true);
  const Vec2 place = drawn().at(0).transform.origin;
  EXPECT_NEAR(place.x, 2, 1);
  EXPECT_EQ(drawn(30).at(0).transform.origin, place);
  set_paused(world, false);
  world.get<Particles>(chimney).active = false;
  EXPECT_TRUE(drawn(120).empty());
}

TEST_F(Bursts, AnEmitterInTheViewCanBurstOnceAndGo) {
  const Entity puff = game.view().spawn(Particles{.rate = 0, .burst = 7, .despawn = true});
  EXPECT_EQ(drawn(3).size(), 7U);
  EXPECT_FALSE(game.view().alive(puff));
}

TEST_F(Bursts, AnUnknownPresetWarnsOnce) {
  std::vector<std::string> warnings;
  assets_of(game).on_warning([&](const std::string& warning) { warnings.push_back(warning); });
  world.spawn(Particles{.preset = "smok"});
  game.step(3);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0], mentions("'smok'", "confetti"));
}

TEST_F(Bursts, AFieldThatStaysOutOfRangeWarnsOnceWhateverItsValue) {
  std::vector<std::string> warnings;
  assets_of(game).on_warning([&](const std::string& warning) { warnings.push_back(warning); });
  const Entity comet = world.spawn(Particles{}, Trail{});
  for (int frame = 1; frame < 5; ++frame) {
    world.get<Particles>(comet).rate = world.get<Trail>(comet).width = static_cast<float>(-frame);
    game.step();
  }
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("Particles.rate", "from 0 to"), mentions("Trail.width")));
}

TEST(Counting, WithoutTheModuleSaysWhatToType) {
  EXPECT_THAT([] { return particle_count(Game().world()); }, refuses_with("use(Feel{})"));
}

TEST_F(Bursts, PastTheMostPoolsOnlyThoseThatLookLikeOneOfThemAreMade) {
  const auto burst_at = [&](int z) { burst(world, ParticleSpec{.count = 1, .z = static_cast<float>(z)}, {0, 0}); };
  for (int z = 0; z < 1024; ++z) burst_at(z);
  EXPECT_EQ(particle_count(world), 1024);
  burst_at(1024);
  EXPECT_EQ(particle_count(world), 1024);
  burst_at(5);
  EXPECT_EQ(particle_count(world), 1025);
}

}  // namespace
}  // namespace reprise::test
