#include <reprise/content/assets.hpp>
#include <reprise/content/model.hpp>

#include "lot.hpp"
#include "physics3d/state.hpp"
#include "support/rewind.hpp"

namespace reprise::test {
namespace {

/// The corners of a cube, and the two triangles of its lid.
ModelData lidded_cube(float half) {
  ModelData model{.nodes = {{.mesh = 0}}};
  model.meshes.push_back({"cube", {{{corners_of_cube(half), {2, 6, 7, 2, 7, 3}}}}});
  return model;
}

/// The file of "rock" holds its half size.
struct ModelColliders : testing::Test {
  ModelColliders() {
    game.use(Physics3D{});
    assets.set_reader([this](const std::string&) { return Bytes{half}; });
    assets.add_loader("cube", [](Loading& file) { return lidded_cube(file.read(file.path())[0]); });
    assets.add("rock", {.type = "cube", .path = "rock", .for_rules = true});
    assets.provide("cloud", lidded_cube(1));
    game.start();
  }

  void reload(u8 new_half) {
    half = new_half;
    assets.reload("rock");
    assets.take_in();
    Record made;
    assets.record_reloads(game, made);
    game.frame(1 / 60., {.before_tick = [&](Record& record) {
                 record = made;
                 return true;
               }});
  }
  [[nodiscard]] float top_at(float x) const {
    const std::optional<Hit3D> hit = raycast(world, Vec3(x, 50, 0.1f), Vec3(0, -1, 0), 99);
    return hit ? hit->point.y : -99;
  }
  [[nodiscard]] std::size_t geometries() const {
    return world.resource<const physics3d::State>().ledger.geometries.size();
  }

  u8 half = 1;
  Game game{{.space = Space::world3d}};
  World& world = game.world();
  Assets& assets = assets_of(game);
};

TEST_F(ModelColliders, HaveTheirModelsShapeAtTheScaleThatItIsDrawn) {
  const Entity cliff = world.spawn(Transform{.scale = Vec3(2)});
  world.spawn(ModelCollider::mesh("rock"), Transform{.scale = {1, 1.5f, 1}}, ChildOf{cliff});
  const Entity boulder = world.spawn(Transform::at(0, 5), Body3D{}, ModelCollider::convex("rock", {.density = 2}));
  EXPECT_NEAR(mass_of(world, boulder), 16, 1e-3);
  game.step(60);
  EXPECT_NEAR(world.get<Transform>(boulder).position.y, 4, 0.02);
  EXPECT_NEAR(top_at(1.8f), 3, 1e-3);
}

TEST_F(ModelColliders, ShareOneGeometryUntilTheLastHasGone) {
  for (int round = 0; round < 2; ++round) {
    for (int at = 0; at < 20; ++at, game.step()) world.spawn(Transform::at(3.f * at, 0), ModelCollider{"rock"});
    EXPECT_EQ(geometries(), 1);
    EXPECT_NEAR(top_at(57), 1, 1e-3);
    world.each<With<ModelCollider>>([&](Entity rock) { world.despawn(rock); });
    game.step();
    EXPECT_EQ(geometries(), 0);
  }
}

TEST_F(ModelColliders, FollowAReloadUnlessItIsOfNoUseAndRewindAcrossIt) {
  world.spawn(ModelCollider::mesh("rock"));
  world.spawn(Transform::at(20, 0), ModelCollider::convex("rock"));
  game.step();
  const Snapshot before = game.snapshot();
  reload(3);
  EXPECT_NEAR(top_at(0), 3, 1e-3);
  EXPECT_NEAR(top_at(20), 3, 1e-3);
  EXPECT_EQ(geometries(), 2);
  EXPECT_THAT([&] { reload(0); }, refuses_with("ModelCollider", "keeps its shape"));
  EXPECT_NEAR(top_at(0), 3, 1e-3);
  reload(2);
  EXPECT_NEAR(top_at(0), 2, 1e-3);
  game.restore(before);
  world.spawn(Transform::at(40, 0), ModelCollider::mesh("rock"));
  game.step();
  EXPECT_NEAR(top_at(0), 1, 1e-3);
  EXPECT_NEAR(top_at(40), 1, 1e-3);
}

TEST_F(ModelColliders, RunOnAlikeWhenRestoredOrDecoded) {
  world.spawn(ModelCollider::mesh("rock"));
  game.system("drop", Stage::fixed, [](World& own, const Time& time) {
    if (time.step % 3 == 0) own.spawn(Transform::at(0, 2.f * time.step + 2), Body3D{}, ModelCollider::convex("rock"));
  });
  Past past(game, 8);
  EXPECT_GE(world.query<With<Body3D>>().count(), 2);
  past.expect_repeats_from_anywhere(4);
  past.expect_decoded_copies_to_repeat(4);
}

TEST_F(ModelColliders, NeedAModelThatRulesMayReadAndAScaleOverZero) {
  const Entity bad = world.spawn(Transform{.scale = {-1, 1, 1}}, Label{"bad"});
  EXPECT_THAT([&] { world.add(bad, ModelCollider{"rock"}); }, refuses_with("'bad'", "mirrored"));
  EXPECT_THAT([&] { world.add(bad, Transform{}, ModelCollider{"cloud"}); }, refuses_with("'bad'", ".for_rules = true"));
  EXPECT_FALSE(world.has<ModelCollider>(bad) || world.has<Collider3D>(bad));
  Lot bare;
  EXPECT_THAT([&] { bare.world.spawn(ModelCollider{"rock"}); }, refuses_with(".for_rules = true"));
}

}  // namespace
}  // namespace reprise::test
