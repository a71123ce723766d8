#include <utility>

#include "animation/fencer.hpp"

namespace reprise::test {
namespace {

Vec3 drawn_foot(const World& holder, Entity entity, const ModelData& model = fencer_model()) {
  Pose pose;
  EXPECT_TRUE(sample_drawn_pose(holder, entity, model, pose));
  return pose.nodes[4].position + Vec3(0, 1, 0);
}

/// Steers every machine by chance, so that fades, layers and events are always under way.
void jostle(World& world) {
  Random& random = world.random("jostle");
  world.each<With<Animator>>([&](Entity entity) {
    AnimatorControl animator = animator_of(world, entity);
    if (random.chance(0.2f)) animator.set("speed", random.between(-2.f, 6.f));
    if (random.chance(0.03f)) animator.trigger("attack");
    if (random.chance(0.03f)) animator.trigger("wave");
  });
}

void define_melee(Game& game) {
  define_fencing(game, fencer_machine());
  game.system("jostle", Stage::fixed, jostle).before("animation");
  game.scene([](World& world) {
    for (int at = 0; at < 4; ++at) {
      const Entity fencer = world.spawn(Transform::at(at, 0), Animator::machine("fencer", at / 4.f));
      world.spawn(Socket{"hand"}, ChildOf{fencer});
    }
  });
}

TEST(Clips, LoopOnAnyModelAndLeaveTheRulesTheSame) {
  std::vector<u64> hashes;
  for (const int supply : {0, 1, 2}) {
    Game game({.blends = false});
    game.use(Animation{});
    if (supply == 1) assets_of(game).provide("figure", fencer_model());
    if (supply == 2) assets_of(game).provide_for_rules("figure", fencer_model());
    const Entity mill = game.world().spawn(Animator::clip("Walk"));
    const Entity back = game.world().spawn(Animator::clip("Run", {.speed = -0.5f, .start = 0.1f}));
    game.step(75);
    EXPECT_THAT(drawn_foot(game.world(), mill), is_at(0.25, 0, 1));
    EXPECT_THAT(drawn_foot(game.world(), back), is_at(0.95, 0, 5));
    hashes.push_back(game.hash());
  }
  EXPECT_THAT(hashes, testing::Each(hashes[0]));
}

TEST(Clips, AreFoundByNameInTheDrawnModelOrWarnedOf) {
  Fencing bout;
  std::vector<std::string> warnings;
  assets_of(bout.game).on_warning([&](const std::string& warning) { warnings.push_back(warning); });
  ModelData other = fencer_model();
  std::swap(other.clips[0], other.clips[2]);
  bout.animator().play("slash", {.fade = 0});
  EXPECT_THAT(drawn_foot(bout.game.world(), bout.fencer, other), is_at(0, 0, 9));
  bout.animator().play("idle", {.fade = 0, .phase = 0.5f});
  EXPECT_THAT(drawn_foot(bout.game.world(), bout.fencer, other), is_at(0.5, 0, 0));
  const Entity lost = bout.game.world().spawn(Animator::clip("Spin", {.model = "figure"}));
  EXPECT_THAT(drawn_foot(bout.game.world(), lost), is_at(0, 0, 0));
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'Spin'", "Idle, Walk, Run")));
  EXPECT_THAT([&] { node_in_model(bout.game.world(), lost, "foot"); }, refuses_with("'Spin'", "Idle, Walk, Run"));
}

TEST(Clips, OfAMixAreDrawnAsGivenAndNothingElseIsPosed) {
  Game game;
  const Entity mixed = game.world().spawn(ClipMix{{{1, 0.5f}, {2, 0}}});
  EXPECT_THAT(drawn_foot(game.world(), mixed), is_at(0.25, 0, 3));
  Pose pose;
  EXPECT_FALSE(sample_drawn_pose(game.world(), game.world().spawn(Transform{}), fencer_model(), pose));
}

TEST(DrawnPoses, MoveEvenlyAt144HertzThroughLoopsFadesAndBlends) {
  AnimatorMachine machine = fencer_machine();
  machine.states[1].blend.smoothing = 0;
  machine.states[0].seconds = machine.states[1].seconds = 0.25f;
  machine.transitions[1].fade = 0.5f;
  Game game;
  define_fencing(game, machine);
  const Entity mill = game.world().spawn(Animator::clip("Run", {.speed = 2}));
  const Entity fader = game.world().spawn(Animator::machine("fencer"));
  const Entity runner = game.world().spawn(Animator::machine("fencer"));
  animator_of(game.world(), fader).set("speed", 5);
  animator_of(game.world(), runner).set("speed", 1).play("move", {.fade = 0});
  game.system("hurry", Stage::fixed,
              [=](World& world, const Time& time) {
                animator_of(world, runner).set("speed", 1 + 2 * static_cast<float>(time.now));
              })
      .before("animation");
  game.frame(0.02);
  std::array<Vec3, 3> last{};
  for (int frame = 0; frame < 66; ++frame) {
    game.frame(1. / 144);
    const World& world = game.world();
    const std::array<Vec3, 3> now{drawn_foot(world, mill), drawn_foot(world, fader), drawn_foot(world, runner)};
    for (std::size_t at = 0; at < 3 && frame > 0; ++at) {
      EXPECT_NEAR(repeat(now[at].x - last[at].x, 1), 4. / 144, 1e-3) << at << " at " << frame;
      EXPECT_NEAR(now[at].z - last[at].z, (std::array{0., 10., 2.}[at] / 144), 1e-3) << at << " at " << frame;
    }
    last = now;
  }
}

TEST(Nodes, AreReadInTheModelAndThroughEveryAncestor) {
  Fencing bout;
  World& world = bout.game.world();
  bout.animator().trigger("attack");
  bout.game.step(30);
  const Entity cart = world.spawn(Transform{.position = {10, 0, 0}, .rotation = rotation_about({0, 1, 0}, pi / 2)});
  world.add(bout.fencer, Transform{.position = {0, 1, 0}, .scale = Vec3(2)}, ChildOf{cart});
  EXPECT_THAT(bout.node("hand"), is_at(0, 1.5, -1));
  const Transform hand = node_in_world(world, bout.fencer, "hand");
  EXPECT_THAT(hand.position, is_at(8, 4, 0));
  EXPECT_TRUE(nearly(hand.rotation, rotation_about({0, 1, 0}, pi), 1e-4f));
  Pose pose;
  std::vector<Mat4> matrices;
  place_nodes(sample_stepped_pose(world, bout.fencer, pose), pose, matrices);
  EXPECT_EQ(Vec3(matrices[3][3]), bout.node("hand"));
}

TEST(Nodes, OfAnAnimatorThatWasAssignedAreReadBeforeItSteps) {
  Fencing bout;
  bout.game.step(10);
  bout.game.world().get<Animator>(bout.fencer) = Animator::machine("fencer", 0.5f);
  EXPECT_EQ(animator_of(std::as_const(bout.game).world(), bout.fencer).parameter("arms"), 1);
  EXPECT_THAT(bout.foot(), is_at(0.5, 0, 0));
  bout.game.step(12);
  EXPECT_THAT(bout.foot(), is_at(0.6, 0, 0));
}

TEST(Sockets, FollowTheirNodeInTheSameStepUntilDetached) {
  Game game;
  define_fencing(game, fencer_machine());
  game.start();
  World& world = game.world();
  const Entity fencer = world.spawn(Transform::at(5, 0), Animator::machine("fencer"));
  const Entity tip = world.spawn(Socket{"hand", Transform::at(1, 0)}, ChildOf{fencer});
  EXPECT_THAT(world.get<Transform>(tip).position, is_at(2, 1.5, 0));
  std::vector<Vec3> seen;
  game.system("watch", Stage::fixed, [&](const World& own) { seen.push_back(own.get<Transform>(tip).position); });
  animator_of(world, fencer).play("slash", {.fade = 0});
  game.step(15);
  EXPECT_THAT(seen.back(), is_at(1.4142, 1.5, -1.4142));
  EXPECT_THAT(world.get<GlobalTransform>(tip).position(), is_at(6.4142, 1.5, -1.4142));
  world.set_parent(tip, {});
  game.step();
  EXPECT_EQ(seen[14], seen[15]);
  world.set_parent(tip, world.spawn(Transform{}));
  EXPECT_THAT([&] { game.step(); }, refuses_with("'hand'", "its parent has no Animator"));
}

TEST(AnimatorMistakes, LeaveTheOtherAnimatorsAndSocketsMoving) {
  Fencing bout;
  World& world = bout.game.world();
  const Entity sound = world.spawn(Transform{}, Animator::machine("fencer"));
  const Entity astray = world.spawn(Socket{"foot"}, ChildOf{bout.fencer});
  const Entity shoe = world.spawn(Socket{"foot"}, ChildOf{sound});
  world.get<Socket>(astray).node = "tail";
  EXPECT_THAT([&] { bout.game.step(); }, refuses_with("no node 'tail'"));
  EXPECT_THAT(world.get<Transform>(shoe).position, is_at(1 / 120.0, 0, 0));
  world.get<Animator>(bout.fencer).speed = -1;
  EXPECT_THAT([&] { bout.game.step(); }, refuses_with("speed of -1"));
  EXPECT_THAT(world.get<Transform>(shoe).position, is_at(2 / 120.0, 0, 0));
}

TEST(RuleModels, AreNeededOnlyWhereRulesDependOnThem) {
  Fencing untimed(fencer_machine(), false);
  EXPECT_THAT([&] { untimed.game.step(); }, refuses_with("'figure'", "'fencer'", ".seconds", ".for_rules = true"));

  AnimatorMachine machine = fencer_machine();
  for (AnimatorState& state : machine.states) state.seconds = 1;
  machine.layers[0].states[1].seconds = 1;
  Fencing timed(machine, false);
  World& world = timed.game.world();
  timed.animator().trigger("attack");
  timed.game.step(40);
  EXPECT_THAT(timed.steps_of("hit"), testing::ElementsAre(30));
  EXPECT_NEAR(drawn_node(world, timed.fencer, "foot")->position.z, 9, 1e-4);
  EXPECT_THAT([&] { timed.foot(); }, refuses_with("the nodes of the model 'figure'", ".for_rules = true"));
  const Entity mill = world.spawn(Animator::clip("Run"));
  EXPECT_THAT([&] { node_in_world(world, mill, "foot"); }, refuses_with("Animator::clip(\"Run\", {.model"));
  timed.game.system("peek", Stage::fixed, [&](const World& own) { drawn_node(own, timed.fencer, "foot"); });
  EXPECT_THAT([&] { timed.game.step(); }, refuses_with("node_in_model"));
}

TEST(ViewAnimators, WaitForAnyModelThenMoveWithEachFrame) {
  Game game;
  game.use(Animation{{fencer_machine()}});
  std::vector<AssetId> heard;
  game.system("listen", Stage::late, [&](Reader<ViewClipEvent> events, Reader<ViewStateEnded> ends) {
    for (const ViewClipEvent event : events) heard.push_back(event.name);
    for (const ViewStateEnded end : ends) heard.push_back(end.state);
  });
  View& view = game.start().view();
  const Entity ghost = view.spawn(Transform{}, Animator::machine("fencer"));
  const Entity boot = view.spawn(Socket{"foot"}, ChildOf{ghost});
  animator_of(view, ghost).play("slash", {.fade = 0});
  game.frame(0.1);
  EXPECT_EQ(animator_of(view, ghost).phase(), 0);
  EXPECT_FALSE(drawn_node(view, ghost, "foot"));
  EXPECT_THAT([&] { node_in_model(view, ghost, "foot"); }, refuses_with("hasn't loaded"));
  assets_of(game).provide("figure", fencer_model());
  game.frame(0.005);
  EXPECT_THAT(drawn_foot(view, ghost), is_at(0.01, 0, 9));
  EXPECT_THAT(view.get<GlobalTransform>(boot).position(), is_at(0.01, 0, 9));
  game.run(0.6);
  EXPECT_THAT(heard, testing::ElementsAre(AssetId("hit"), AssetId("slash")));
}

TEST(AnimatorState, IsHashedAndSurvivesRestoringForkingAndEncoding) {
  Game game, other;
  define_melee(game);
  define_melee(other);
  other.start();
  game.step(50);
  const Snapshot earlier = game.snapshot();
  Game fork = game.fork();
  other.decode(game.encode());
  for (Game* each : {&game, &fork, &other}) each->step(100);
  const u64 hash = game.hash();
  EXPECT_GT(game.world().resource<Hearing>().events.size(), 10U);
  EXPECT_EQ(fork.hash(), hash);
  EXPECT_EQ(other.hash(), hash);
  game.restore(earlier);
  while (game.ticks() < 150) game.frame(1. / 144);
  EXPECT_EQ(game.hash(), hash);
  animator_of(game.world(), game.world().query<With<Animator>>().first()).set("side", 1);
  EXPECT_NE(game.hash(), hash);
}

}  // namespace
}  // namespace reprise::test
