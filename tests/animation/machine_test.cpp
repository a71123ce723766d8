#include <cmath>
#include <utility>

#include "animation/fencer.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

AnimatorMachine machine_with(const std::vector<AnimatorState>& states,
                             const std::vector<AnimatorTransition>& transitions = {},
                             const std::vector<ClipMark>& events = {}) {
  AnimatorMachine machine = fencer_machine();
  machine.states = states;
  machine.transitions = transitions;
  machine.events = events;
  return machine;
}

TEST(Machines, FollowTheirParametersAndComeBackFromAnAttack) {
  Fencing bout;
  EXPECT_EQ(bout.animator().state(), "idle");
  bout.animator().set("speed", 3);
  bout.game.step(30);
  EXPECT_TRUE(bout.animator().in("move"));
  bout.animator().trigger("attack");
  bout.game.step(30);
  EXPECT_EQ(bout.animator().state(), "slash");
  EXPECT_THAT(bout.steps_of("slash", &Hearing::ends), ElementsAre(60));
  bout.game.step();
  EXPECT_EQ(bout.animator().state(), "idle");
  bout.game.step(30);
  EXPECT_EQ(bout.animator().state(), "move");
  EXPECT_THAT(bout.steps_of("hit"), ElementsAre(45));
}

TEST(Machines, KeepATriggerUntilATransitionTakesIt) {
  Fencing bout(machine_with({{.name = "slash", .clip = "Slash", .loop = false, .locked = true}, {.name = "again"}},
                            {{.to = "again", .trigger = "wave"},
                             {.from = "slash", .to = "again", .trigger = "attack", .after = 0.5f},
                             {.from = "again", .to = "slash", .after = 0.5f}}));
  bout.animator().trigger("attack").trigger("wave");
  bout.game.step(15);
  EXPECT_EQ(bout.animator().state(), "slash");
  EXPECT_EQ(bout.animator().state("upper"), "waving");
  bout.game.step();
  EXPECT_EQ(bout.animator().state(), "again");
  bout.animator().play("slash").trigger("attack").cancel("attack");
  bout.game.step(60);
  EXPECT_TRUE(bout.animator().in("slash") && bout.animator().ended());
  EXPECT_THAT(bout.foot(), is_at(1, 0, 9));
  EXPECT_THAT(bout.steps_of("slash", &Hearing::ends), ElementsAre(46));
}

TEST(Machines, StartAStateAgainForATriggerButNotForACondition) {
  Fencing bout(
      machine_with({{.name = "idle", .clip = "Idle"}, {.name = "walk", .clip = "Walk"}},
                   {{.to = "walk", .when = [](const auto&) { return true; }}, {.to = "walk", .trigger = "attack"}}));
  bout.game.step(30);
  bout.animator().play("walk");
  EXPECT_NEAR(bout.animator().phase(), 0.5, 1e-4);
  bout.animator().trigger("attack");
  bout.game.step(6);
  EXPECT_NEAR(bout.animator().phase(), 0.1, 1e-4);
  bout.animator().play("walk", {.fade = 0, .phase = 0.75f});
  EXPECT_THAT(bout.foot(), is_at(0.75, 0, 1));
}

TEST(Machines, TimeAStateByItsSpeedsAndLength) {
  const auto foot_after_15 = [](const AnimatorState& state, float speed = 1) {
    Fencing bout(machine_with({state}));
    bout.animator().set("speed", 3);
    bout.game.world().get<Animator>(bout.fencer).speed = speed;
    bout.game.step(15);
    return bout.foot().x;
  };
  EXPECT_NEAR(foot_after_15({.name = "a", .clip = "Walk"}), 0.25, 1e-4);
  EXPECT_NEAR(foot_after_15({.name = "a", .clip = "Walk", .speed = 5}), 0.25, 1e-4);
  EXPECT_NEAR(foot_after_15({.name = "a", .clip = "Walk", .speed = -1}), 0.75, 1e-4);
  EXPECT_NEAR(foot_after_15({.name = "a", .clip = "Walk", .seconds = 2.5f}), 0.1, 1e-4);
  EXPECT_NEAR(foot_after_15({.name = "a", .clip = "Walk", .speed_by = "speed"}, 0.5f), 0.375, 1e-4);
}

TEST(Machines, BlendByOneParameterInOnePhase) {
  Fencing bout;
  bout.animator().set("speed", 2).play("move", {.fade = 0});
  bout.game.step(21);
  // A cycle of three parts Walk and one part Run takes 0.875 s.
  EXPECT_THAT(bout.foot(), is_at(0.4, 0, 2));
  bout.animator().set("speed", 50);
  bout.game.step();
  EXPECT_THAT(bout.foot().z, testing::AllOf(testing::Gt(2.1), testing::Lt(2.8)));
  bout.game.step(70);
  EXPECT_EQ(bout.foot().z, 5);
}

TEST(Machines, BlendByTwoParameters) {
  const std::vector<BlendedClip> clips{{"Idle", 0, 0}, {"Run", 4, 0}, {"Side", 0, 1}, {"Wave", 0, -1}, {"Walk", -2, 0}};
  Fencing bout(machine_with({{.name = "a", .blend = {.x = "speed", .y = "side", .clips = clips, .smoothing = 0}}}));
  const auto z_at = [&](float speed, float side) {
    bout.animator().set("speed", speed).set("side", side);
    bout.game.step();
    EXPECT_NEAR(bout.foot().x, bout.animator().phase(), 1e-5);
    return bout.foot().z;
  };
  for (const Vec3 each :
       {Vec3(0, 0, 0), {4, 0, 5}, {0, 1, 3}, {0, -9, -7}, {-2, 0, 1}, {2, 0, 2.5f}, {0, 0.25f, 0.75f}}) {
    EXPECT_NEAR(z_at(each.x, each.y), each.z, 1e-4) << each.x << ", " << each.y;
  }
  EXPECT_THAT(z_at(2, 0.5f), testing::AllOf(testing::Gt(2.5), testing::Lt(4)));
  float last = z_at(2, 0);
  for (int at = 1; at <= 100; ++at) {
    const Vec2 point = from_angle(tau * static_cast<float>(at) / 100);
    const float z = z_at(2 * point.x, point.y);
    EXPECT_NEAR(z, std::exchange(last, z), 0.9);
  }
}

TEST(Machines, CrossfadeEvenlyWhileTheOldStatePlaysOn) {
  Fencing bout(machine_with({{.name = "walk", .clip = "Walk"}, {.name = "side", .clip = "Side"}}));
  bout.game.step(12);
  bout.animator().play("side", {.fade = 0.4f});
  bout.game.step(6);
  EXPECT_NEAR(bout.animator().weight("side"), 0.25, 1e-4);
  EXPECT_THAT(bout.foot(), is_at(0.75 * 0.3 + 0.25 * 0.1, 0, 1.5));
  bout.game.step(18);
  EXPECT_EQ(bout.animator().weight("walk"), 0);
}

TEST(Machines, DoNotPopHoweverFadesInterruptEachOther) {
  std::vector<AnimatorState> states;
  for (const char* clip : {"Idle", "Walk", "Run", "Slash", "Wave", "Side"}) {
    states.push_back({.name = clip, .clip = clip, .loop = states.size() < 2});
  }
  for (const int gap : {1, 2, 4, 9}) {
    Fencing bout(machine_with(states));
    Random random(gap);
    float last = bout.foot().z, widest = 0;
    for (int step = 0; step < 200; ++step) {
      if (step % gap == 0) bout.animator().play(states[random.below(6)].name, {.fade = 0.25f});
      bout.game.step();
      const float z = bout.foot().z;
      widest = std::max(widest, std::abs(z - std::exchange(last, z)));
    }
    // The farthest clips are 16 apart, and a fade takes 15 steps.
    EXPECT_LT(widest, 1.5 * 16 / 15) << gap;
    EXPECT_GT(widest, 0.5);
  }
}

TEST(Machines, TakeUpALoopThatIsStillFadingOut) {
  Fencing bout(machine_with({{.name = "walk", .clip = "Walk"}, {.name = "side", .clip = "Side"}}, {},
                            {{"Walk", "step", 0.1f}, {"Walk", "step", 0.25f}, {"Walk", "step", 0.5f}}));
  bout.game.step(12);
  bout.animator().play("side", {.fade = 0.4f});
  bout.game.step(6);
  bout.animator().play("walk");
  EXPECT_NEAR(bout.animator().phase(), 0.3, 1e-4);
  EXPECT_NEAR(bout.animator().weight("walk"), 0.75, 1e-4);
  bout.game.step(20);
  EXPECT_THAT(bout.steps_of("step"), ElementsAre(6, 30));
}

TEST(AnimatorLayers, PoseOnlyTheirMaskByTheirWeight) {
  Fencing bout;
  bout.animator().trigger("wave");
  bout.game.step(3);
  EXPECT_THAT(bout.node("hand"), is_at(1, 2.5, 0));
  bout.game.step(27);
  EXPECT_THAT(bout.node("hand"), is_at(1, 3.5, 0));
  EXPECT_THAT(bout.foot(), is_at(0.25, 0, 0));
  bout.animator().set("arms", 0.25f);
  bout.game.step();
  EXPECT_THAT(bout.node("hand"), is_at(1, 2, 0));
  bout.game.step(40);
  EXPECT_EQ(bout.animator().state("upper"), "free");
  EXPECT_THAT(bout.node("hand"), is_at(1, 1.5, 0));
}

TEST(AnimatorLayers, LeaveWhatTheirClipsDoNotMoveAndWhatTheyExcept) {
  AnimatorMachine machine = fencer_machine();
  machine.layers[0].mask = {};
  machine.layers[0].except = {"hand"};
  Fencing bout(machine);
  bout.animator().trigger("wave").trigger("attack");
  bout.game.step(30);
  EXPECT_THAT(bout.node("hand"), is_at(0, 1.5, -1));
  EXPECT_THAT(bout.foot(), is_at(0.5, 0, -7));
}

TEST(ClipEvents, ComeOnceALoopEvenWhenAStepHoldsSeveral) {
  const std::vector<ClipMark> marks{{"Walk", "last", 1}, {"Walk", "first", 0}, {"Walk", "quarter", 0.25f}};
  Fencing slow(machine_with({{.name = "a", .clip = "Walk"}}, {}, marks));
  slow.game.step(130);
  EXPECT_THAT(slow.steps_of("first"), ElementsAre(1, 60, 120));
  EXPECT_THAT(slow.steps_of("quarter"), ElementsAre(15, 75));
  EXPECT_THAT(slow.steps_of("last"), ElementsAre(60, 120));
  EXPECT_THAT(slow.steps_of("a", &Hearing::ends), IsEmpty());
  Fencing quick(machine_with({{.name = "a", .clip = "Walk", .speed = 150}}, {}, marks));
  quick.game.step(2);
  EXPECT_THAT(quick.steps_of("quarter"), ElementsAre(1, 1, 1, 2, 2));
  Fencing backwards(machine_with({{.name = "a", .clip = "Walk", .speed = -1}}, {}, marks));
  backwards.game.step(60);
  EXPECT_THAT(backwards.steps_of("quarter"), ElementsAre(45));
}

TEST(ClipEvents, ComeOnceInABlendHoweverItsWeightsSwing) {
  AnimatorMachine machine = fencer_machine();
  machine.states[1].blend.smoothing = 0;
  Fencing bout(machine);
  bout.animator().set("speed", 1).play("move");
  Random random(3);
  for (int loops = 0; loops < 12;) {
    const float phase = bout.animator().set("speed", random.between(1.f, 5.f)).phase();
    if (phase > 0.9f) bout.animator().set("speed", 1);
    bout.game.step();
    loops += static_cast<int>(bout.animator().phase() < phase);
  }
  EXPECT_EQ(bout.steps_of("step").size(), 24U);
}

TEST(ClipEvents, OfOneClipInABlendNeedHalfOfTheWeight) {
  for (const float speed : {2.9f, 3.1f}) {
    Fencing bout;
    bout.animator().set("speed", speed);
    bout.game.step(100);
    EXPECT_EQ(bout.steps_of("pant").size(), speed > 3 ? 2U : 0U);
  }
}

TEST(ClipEvents, NeverComeFromAnInterruptedStateASkippedStartOrAnUnseenLayer) {
  AnimatorMachine machine = fencer_machine();
  machine.events.push_back({"Wave", "hello", 0.5f});
  Fencing bout(machine);
  bout.animator().trigger("attack").trigger("wave").set("arms", 0);
  bout.game.step(14);
  bout.animator().play("idle", {.fade = 1});
  bout.game.step(30);
  bout.animator().play("slash", {.phase = 0.6f});
  bout.game.step(30);
  EXPECT_THAT(bout.game.world().resource<Hearing>().events, IsEmpty());
  EXPECT_THAT(bout.steps_of("slash", &Hearing::ends), ElementsAre(56));
}

TEST(MachineMistakes, InADefinitionAreRefusedAtOnce) {
  const auto defining = [](void (*spoil)(AnimatorMachine&)) {
    return [spoil] {
      AnimatorMachine machine = fencer_machine();
      spoil(machine);
      Game game;
      define_fencing(game, machine);
      game.start();
    };
  };
  const auto unknown = [](const AnimatorValues& now) { return now["sped"] > 0; };
  const std::vector<std::pair<std::function<void()>, const char*>> cases{
      {defining([](auto& m) { m.transitions[0].to = "zzz"; }), "no state 'zzz'. Its states: idle, move, slash, free"},
      {defining([](auto& m) { m.transitions[1].from = "zzz"; }), "no state 'zzz'"},
      {defining([](auto& m) { m.states[2].next = "free"; }), "'free', which is in another layer. Its own: idle, move"},
      {defining([](auto& m) { m.transitions[0].trigger = "hit"; }), "no trigger 'hit'. Its triggers: attack, wave"},
      {defining([](auto& m) { m.transitions[0].trigger = ""; }), "has no .when, .trigger or .after"},
      {defining([](auto& m) { m.transitions[1].to = "idle"; }), "again in every step"},
      {defining([](auto& m) { m.transitions[0].fade = NAN; }), "transition to 'slash' has .fade = nan"},
      {defining([](auto& m) { m.states[1].blend.x = "sped"; }), "no parameter 'sped'. Its parameters: speed, side"},
      {defining([](auto& m) { m.states[1].blend.x = ""; }), "has no parameter. Name one"},
      {defining([](auto& m) { m.states[1].blend.clips = {}; }), "has 0 clips"},
      {defining([](auto& m) { m.states[1].blend.clips[1].x = 5; }), "'Walk' where another clip is"},
      {defining([](auto& m) { m.states[1].blend.clips[1].y = 1; }), "Name the other: .y"},
      {defining([](auto& m) { m.states[1].clip = "Run"; }), "both a clip and a blend"},
      {defining([](auto& m) { m.states[0].name = "waving"; }), "two states named 'waving'"},
      {defining([](auto& m) { m.states[0].name = ""; }), "a state with no name"},
      {defining([](auto& m) { m.states = {}; }), "'base' has no states"},
      {defining([](auto& m) { m.states[0].clip = "idle"; }),
       "clip 'idle', which its model doesn't have. Its clips: Idle"},
      {defining([](auto& m) { m.layers[0].mask = {"arm"}; }),
       "node 'arm', which its model doesn't have. Its nodes: root"},
      {defining([](auto& m) { m.layers[0].weight = 2; }), "from 0 to 1"},
      {defining([](auto& m) { m.events[0].clip = "Side"; }), "which no state plays. They play: Idle, Run, Walk"},
      {defining([](auto& m) { m.events[0].at = 1.5f; }), "event 'step' has .at = 1.5"},
      {defining([](auto& m) { m.events.assign(33, {"Idle", "tick"}); }), "over 32 events"},
      {defining([](auto& m) { m.model = ""; }), "no model to time its states by"},
      {defining([](auto& m) { m.name = ""; }), "Give it a name"},
      {defining([](auto& m) {
         for (int at = 0; at < 10; ++at) m.parameters.push_back({std::to_string(at)});
       }),
       "over 12 parameters"},
      {[&] { Fencing(machine_with({{"a"}, {"b"}}, {{.to = "b", .when = unknown}})); }, "no parameter 'sped'"},
      {[] { Game().use(Animation{{fencer_machine(), fencer_machine()}}); }, "Two animators are named 'fencer'"}};
  for (const auto& [act, message] : cases) EXPECT_THAT(act, refuses_with(message));
}

TEST(MachineMistakes, InUseListTheKnownNames) {
  Fencing bout;
  World& world = bout.game.world();
  EXPECT_THAT([&] { bout.animator().play("zzz"); }, refuses_with("'fencer' has no state 'zzz'", "idle, move, slash"));
  EXPECT_THAT([&] { return bout.animator().in("zzz"); }, refuses_with("no state 'zzz'"));
  EXPECT_THAT([&] { return bout.animator().state("legs"); }, refuses_with("no layer 'legs'", "upper"));
  EXPECT_THAT([&] { bout.animator().set("sped", 1); }, refuses_with("no parameter 'sped'", "speed, side, arms"));
  EXPECT_THAT([&] { bout.animator().set("speed", NAN); }, refuses_with("nan", "'speed'"));
  EXPECT_THAT([&] { bout.animator().trigger("speed"); }, refuses_with("no trigger 'speed'", "attack, wave"));
  EXPECT_THAT([&] { bout.animator().play("move", {.fade = -1}); }, refuses_with("-1 seconds"));
  EXPECT_THAT([&] { Animator::machine("fencer", 2); }, refuses_with("phase 2"));
  EXPECT_THAT([&] { Animator::clip(std::string(48, 'x')); }, refuses_with("up to 47 bytes"));
  EXPECT_THAT([&] { bout.node("sword"); }, refuses_with("no node 'sword'", "root, hips, spine"));
  EXPECT_THAT([&] { animator_of(world, world.spawn(Animator::clip("Run"))); }, refuses_with("Animator::machine"));
  EXPECT_THAT([] { Game().world().spawn(Animator::clip("Run")); }, refuses_with("game.use(Animation{})"));
  world.get<Animator>(bout.fencer).speed = -1;
  EXPECT_THAT([&] { bout.game.step(); }, refuses_with("speed of -1"));
  world.get<Animator>(bout.fencer).run.plays[0].state = 99;
  EXPECT_THAT([&] { bout.foot(); }, refuses_with("Leave that member alone"));
  EXPECT_THAT([&] { world.spawn(Animator::machine("knight")); }, refuses_with("no animator 'knight'", ": fencer."));
}

}  // namespace
}  // namespace reprise::test
