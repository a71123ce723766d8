#include <cmath>

#include "animation/fencer.hpp"

namespace reprise::test {
namespace {

using Interpolation = ClipTrack::Interpolation;
using Property = ClipTrack::Property;

/// One node with two morph targets, and a clip for each track.
ModelData lone_node(const std::vector<ClipTrack>& tracks) {
  ModelData model;
  model.nodes = {{.name = "only", .position = {0, 4, 0}, .weights = {0.5f, 0.25f}}};
  for (const ClipTrack& track : tracks) model.clips.push_back({"Clip", 3, {track}});
  return model;
}

Pose posed(const ModelData& model, const std::vector<ClipSample>& samples) {
  Pose pose;
  sample_pose(model, samples, pose);
  return pose;
}

ClipTrack turning(const std::vector<Quat>& keys) {
  ClipTrack track{.property = Property::rotation};
  for (const Quat key : keys) {
    track.times.push_back(static_cast<float>(track.times.size()));
    track.values.insert(track.values.end(), {key.x, key.y, key.z, key.w});
  }
  return track;
}

Quat any_rotation(Random& random, float widest) {
  Vec3 axis;
  for (int at = 0; at < 3; ++at) axis[at] = random.between(-1.f, 1.f);
  return rotation_about(axis, random.between(0.f, widest));
}

/// A tree of 40 nodes, and three clips that each move some of them in every way.
ModelData tangle() {
  Random random(5);
  ModelData model;
  model.clips = {{"A", 2}, {"B", 2}, {"C", 2}};
  for (int node = 0; node < 40; ++node) {
    model.nodes.push_back({.parent = node == 0 ? -1 : node / 2, .position = {0.1f, 0.2f, 0}});
    for (int clip = 0; clip < 3; ++clip) {
      if ((node + clip) % 4 == 0) continue;
      ClipTrack track{.node = node,
                      .property = static_cast<Property>((node + clip) % 3),
                      .interpolation = static_cast<Interpolation>(node / 3 % 3),
                      .times = {0, random.between(0.5f, 1.5f), 2}};
      for (int key = 0; key < (track.interpolation == Interpolation::cubic ? 9 : 3); ++key) {
        const Quat turn = any_rotation(random, tau);
        if (track.property == Property::rotation) track.values.push_back(turn.w * 2 - 1);
        track.values.insert(track.values.end(), {1 + turn.x / 4, 1 + turn.y / 4, 1 + turn.z / 4});
      }
      model.clips[clip].tracks.push_back(track);
    }
  }
  return model;
}

TEST(Poses, WithNoSamplesAreAtRest) {
  const Pose pose = posed(lone_node({}), {});
  EXPECT_THAT(pose.nodes[0].position, is_at(0, 4, 0));
  EXPECT_THAT(pose.weights, testing::ElementsAre(0.5f, 0.25f));
}

TEST(Poses, FindTheirKeysAndHoldStillBeyondThem) {
  ClipTrack line{.times = {0.5f, 0.6f, 1, 1, 2.5f, 2.75f, 3}};
  for (int key = 0; key < 7; ++key) line.values.insert(line.values.end(), {static_cast<float>(key), 0, 0});
  ClipTrack stairs = line;
  stairs.interpolation = Interpolation::step;
  const ModelData model = lone_node({line, stairs});
  for (const Vec2 each : {Vec2(-1, 0),
                          {0.5f, 0},
                          {0.55f, 0.5f},
                          {0.9f, 1.75f},
                          {1, 3},
                          {1.75f, 3.5f},
                          {2.8f, 5.2f},
                          {3, 6},
                          {99, 6},
                          {NAN, 0}}) {
    EXPECT_NEAR(posed(model, {{0, each.x}}).nodes[0].position.x, each.y, 1e-5) << each.x;
    EXPECT_EQ(posed(model, {{1, each.x}}).nodes[0].position.x, std::floor(each.y)) << each.x;
  }
}

TEST(Poses, FollowACubicsTangents) {
  // x is the cube of the time, and y its square. The tangents of 9 are never used.
  const ModelData model = lone_node({{.property = Property::scale,
                                      .interpolation = Interpolation::cubic,
                                      .times = {1, 3},
                                      .values = {9, 9, 9, 1, 1, 0, 3, 2, 0, 27, 6, 0, 27, 9, 0, 9, 9, 9}}});
  for (const float t : {1.f, 1.3f, 2.f, 2.9f, 3.f}) {
    EXPECT_THAT(posed(model, {{0, t}}).nodes[0].scale, is_at(t * t * t, t * t, 0));
  }
  EXPECT_THAT(posed(model, {{0, 7}}).nodes[0].scale, is_at(27, 9, 0));
}

TEST(Poses, TurnEvenlyByTheShortWay) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const Quat from = any_rotation(random, tau);
    const Quat to = from * any_rotation(random, trial % 2 == 0 ? 0.6f : tau);
    const float share = random.between(0.f, 1.f);
    const Quat got = posed(lone_node({turning({from, to})}), {{0, share}}).nodes[0].rotation;
    ASSERT_TRUE(nearly(got, slerp(from, to, share), 5e-5f)) << trial;
  }
}

TEST(Poses, BlendRotationsInOneHemisphere) {
  const Vec3 up{0, 1, 0};
  const Quat near = rotation_about(up, to_radians(170)), far = rotation_about(up, to_radians(190));
  for (const Quat second : {far, -far}) {
    const Pose pose = posed(lone_node({turning({near}), turning({second})}), {{0}, {1}});
    EXPECT_TRUE(nearly(pose.nodes[0].rotation, rotation_about(up, pi)));
  }
}

TEST(Poses, CountAClipThatLeavesANodeAloneAsHoldingItAtRest) {
  const ModelData model = lone_node({{.times = {0}, .values = {8, 0, 0}}, turning({-rotation_z(1)})});
  const Pose pose = posed(model, {{0, 0, 3}, {1, 0, 3}, {0, 0, -2}});
  EXPECT_THAT(pose.nodes[0].position, is_at(4, 2, 0));
  EXPECT_TRUE(nearly(pose.nodes[0].rotation, rotation_z(0.5f)));
  EXPECT_THAT(posed(model, {{0, 0, 1}, {1, 0, 3}}).nodes[0].position, is_at(2, 3, 0));
}

TEST(Poses, MixMorphWeightsNodeAfterNode) {
  ModelData model =
      lone_node({{.node = 1, .property = Property::weights, .times = {0, 2}, .values = {0, 1, 0, 1, 0, 0.5f}},
                 {.property = Property::weights,
                  .interpolation = Interpolation::cubic,
                  .times = {0, 2},
                  .values = {0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0}}});
  model.nodes.push_back({.weights = {0, 0, 1}});
  EXPECT_THAT(posed(model, {{0, 1}}).weights, testing::ElementsAre(0.5f, 0.25f, 0.5f, 0.5f, 0.25f));
  EXPECT_THAT(posed(model, {{0, 2}, {1, 1}}).weights, testing::ElementsAre(0.5f, 0.625f, 0.5f, 0, 0.75f));
}

TEST(Poses, PlaceOneNodeExactlyAsTheyPlaceAllAndTheSameInEveryBuild) {
  const ModelData model = tangle();
  const std::vector<ClipSample> samples{{0, 0.3f, 1}, {1, 1.2f, 2}, {2, 1.9f, 0.5f}};
  Pose pose = posed(fencer_model(), {{3, 0.2f}});
  sample_pose(model, samples, pose);
  std::vector<Mat4> matrices;
  place_nodes(model, pose, matrices);
  for (int node = 0; node < 40; ++node) {
    EXPECT_EQ(sample_node(model, samples, node), matrices[node]) << node;
    const Decomposed& own = pose.nodes[node];
    const Mat4 parent = node == 0 ? Mat4(1) : matrices[model.nodes[node].parent];
    const Mat4 plain = parent * compose(own.position, own.rotation, own.scale);
    for (int column = 0; column < 4; ++column) EXPECT_TRUE(nearly(plain[column], matrices[node][column], 1e-4f));
  }
  EXPECT_EQ(hash_of(matrices), 825097882048239094U);
}

TEST(Poses, RefuseWhatIsNotInTheModel) {
  const ModelData model = fencer_model();
  EXPECT_THAT([&] { posed(model, {{6}}); }, refuses_with("clip 6", "Idle, Walk", "find_clip"));
  EXPECT_THAT([&] { posed(model, {{-1}}); }, refuses_with("clip -1"));
  EXPECT_THAT([&] { posed(model, {{1, 0, INFINITY}}); }, refuses_with("'Walk'", "weight"));
  EXPECT_THAT([&] { sample_node(model, {}, -1); }, refuses_with("no node -1", "find_node"));
  EXPECT_THAT([&] { sample_node(model, {}, 5); }, refuses_with("no node 5"));
  std::vector<Mat4> matrices;
  EXPECT_THAT([&] { place_nodes(model, {}, matrices); }, refuses_with("0 nodes", "Sample it"));
}

TEST(Poses, RefuseAModelThatWasBuiltWrongly) {
  for (const ClipTrack& track : {ClipTrack{}, ClipTrack{.node = 1, .times = {0}, .values = {0, 0, 0}},
                                 ClipTrack{.property = Property::rotation, .times = {0}, .values = {0, 0, 0}},
                                 ClipTrack{.property = Property::weights, .times = {0}, .values = {0}}}) {
    EXPECT_THAT([&] { posed(lone_node({track}), {{0}}); }, refuses_with("Track 0 of clip 'Clip'"));
  }
  ModelData model = fencer_model();
  model.nodes[1].parent = 3;
  EXPECT_THAT([&] { sample_node(model, {}, 3); }, refuses_with("'hips'", "after its parent"));
}

}  // namespace
}  // namespace reprise::test
