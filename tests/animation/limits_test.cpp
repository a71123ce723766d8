#include "animation/fencer.hpp"

namespace reprise::test {
namespace {

/// As much of everything as a machine can have.
AnimatorMachine fullest_machine() {
  AnimatorMachine machine{.name = std::string(47, 'm'), .model = "figure"};
  const auto named = [](char kind, int at) { return fmt::format("{}{}", kind, at); };
  machine.parameters.resize(12);
  machine.triggers.resize(32);
  machine.states.resize(252);
  machine.layers.resize(3);
  for (int at = 0; at < 12; ++at) machine.parameters[at] = {named('p', at)};
  for (int at = 0; at < 32; ++at) machine.triggers[at] = named('t', at);
  for (int at = 0; at < 252; ++at) machine.states[at] = {.name = named('s', at), .clip = "Walk"};
  for (int at = 0; at < 3; ++at) machine.layers[at] = {.name = named('l', at), .states = {{named('r', at)}}};
  machine.states[251] = {.name = "blend", .blend = {.x = "p11", .clips = std::vector<BlendedClip>(16), .smoothing = 0}};
  for (int at = 0; at < 16; ++at) machine.states[251].blend.clips[at] = {at == 15 ? "Run" : "Idle", 1.f * at};
  machine.transitions = {{.to = "blend", .trigger = "t31", .fade = 0}};
  machine.events.assign(32, {"Walk", "tick", 0});
  return machine;
}

TEST(Limits, TheFullestMachineRunsToItsLastStateTriggerAndClip) {
  Fencing bout(fullest_machine());
  bout.game.step();
  EXPECT_EQ(bout.steps_of("tick").size(), 32);
  bout.animator().set("p11", 15).trigger("t31");
  bout.game.step(2);
  EXPECT_EQ(bout.animator().state(), "blend");
  EXPECT_EQ(bout.animator().state("l2"), "r2");
  EXPECT_NEAR(bout.foot().z, 5, 1e-3);
}

TEST(Limits, OneMoreOfAnythingInAMachineIsRefused) {
  const std::vector<std::pair<void (*)(AnimatorMachine&), const char*>> cases{
      {[](AnimatorMachine& m) { m.parameters.push_back({"more"}); }, "over 12 parameters"},
      {[](AnimatorMachine& m) { m.triggers.emplace_back("more"); }, "over 32 triggers"},
      {[](AnimatorMachine& m) { m.states.push_back({"more"}); }, "over 255 states"},
      {[](AnimatorMachine& m) { m.layers.push_back({"more"}); }, "over 3 layers"},
      {[](AnimatorMachine& m) { m.states[251].blend.clips.push_back({"Run", 99}); }, "from 1 to 16"},
      {[](AnimatorMachine& m) { m.events.push_back({"Walk", "more"}); }, "over 32 events"},
      {[](AnimatorMachine& m) { m.name += 'm'; }, "1 to 47 bytes"}};
  for (const auto& [add_one, message] : cases) {
    AnimatorMachine machine = fullest_machine();
    add_one(machine);
    EXPECT_THAT([&] { Game().use(Animation{{machine}}); }, refuses_with("mmm", message));
  }
}

TEST(Limits, AStateLoops64TimesAStep) {
  for (const auto& [loops, heard] : {std::pair(63, 63), std::pair(65, 64)}) {
    Fencing bout({.name = "whirl",
                  .model = "figure",
                  .states = {{.name = "a", .clip = "Walk", .seconds = 1 / 60.f, .speed = 1.f * loops}},
                  .events = {{"Walk", "half", 0.5f}}});
    bout.game.step();
    EXPECT_EQ(bout.steps_of("half").size(), heard);
  }
}

TEST(Limits, EightStatesShowAtOnce) {
  // Three of the eight are the other layers'.
  Fencing bout(fullest_machine());
  for (int played = 1; played <= 6; ++played) {
    bout.animator().play(fmt::format("s{}", played), {.fade = 1});
    bout.game.step(5);
    int showing = 0;
    for (int at = 0; at <= played; ++at) showing += bout.animator().weight(fmt::format("s{}", at)) > 0 ? 1 : 0;
    EXPECT_EQ(showing, std::min(played + 1, 5));
  }
}

}  // namespace
}  // namespace reprise::test
