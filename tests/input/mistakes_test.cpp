#include "input/played.hpp"

namespace reprise::test {
namespace {

struct Mistakes : testing::Test, Played {};

std::function<void()> using_actions(const Actions& actions) {
  return [actions] { Game().use(actions); };
}

TEST_F(Mistakes, InABindingNameTheActionAndTheChoices) {
  const std::initializer_list<std::pair<Action, const char*>> cases{
      {Action::button("it", {.keys = "Spacebar"}), "'spacebar' isn't a key. Use a letter"},
      {Action::button("it", {.mouse = "centre"}), "isn't a mouse button. Choose from: left middle"},
      {Action::button("it", {.pad = "cross"}), "isn't a pad button. Choose from: A B X Y"},
      {Action::axis("it", {.keys = "A D W"}), "in pairs"},
      {Action::axis("it", {.keys = "arrows"}), "use Action::axis2d"},
      {Action::axis("it", {.pad = "left"}), "isn't a pad axis. Choose from: left_x"},
      {Action::axis("it", {.mouse = "wheel_up"}), "Use Action::pointer"},
      {Action::axis2d("it", {.keys = "A D"}), "in fours: up, left, down, right"},
      {Action::axis2d("it", {.pad = "left_x"}), "isn't a stick. Choose from: left right dpad"},
      {Action::axis2d("it", {.dead_zone = 1}), "less than 1"},
  };
  for (const auto& [action, fix] : cases) EXPECT_THAT(using_actions({{action}}), refuses_with("action 'it'", fix));
}

TEST_F(Mistakes, InTheMapAreRefused) {
  EXPECT_THAT(using_actions({{Action::button("a", {}), Action::axis("a", {})}}), refuses_with("Two actions", "'a'"));
  for (const int seats : {0, 9}) EXPECT_THAT(using_actions({.seats = seats}), refuses_with("1 to 8 seats"));
}

TEST_F(Mistakes, InACallSayWhatToCall) {
  EXPECT_THAT([&] { controls().press("jmup"); }, refuses_with("no action 'jmup'", "jump, fire, zoom"));
  EXPECT_THAT([&] { controls().press("move"); }, refuses_with("is a 2D axis, not a button", "axis()"));
  EXPECT_THAT([&] { controls().set_axis("throttle", {}); }, refuses_with("is an axis, not a 2D axis", "value()"));
  EXPECT_THAT([&] { controls().set_value("aim", 0); }, refuses_with("pointer()"));
  EXPECT_THAT([&] { controls().set_pointer("jump", {}); }, refuses_with("held() or pressed()"));
  EXPECT_THAT([&] { controls().press("jump", 1); }, refuses_with("no seat 1", "Actions::seats"));
  EXPECT_THAT([&] { return devices().last_used(-1); }, refuses_with("no seat -1"));
  EXPECT_THAT([&] { controls().set_axis("move", {NAN, 0}); }, refuses_with("NaN", "direction()"));
}

TEST_F(Mistakes, PresentationSeesWhatIsHeldButNotPresses) {
  bool held = false;
  game.system("glow", Stage::update, [&](const Input& input) { held = input.held("jump"); });
  key("Space");
  game.step();
  EXPECT_TRUE(held);
  game.system("click", Stage::update, [&](const Input& input) { held = input.pressed("jump"); });
  EXPECT_THAT([&] { game.step(); }, refuses_with("'click'", "Only fixed systems", "Emit an event"));
}

TEST_F(Mistakes, RulesCannotReachTheDevicesOrTheControls) {
  EXPECT_THAT([&] { game.system("cheat", Stage::fixed, [](Service<Controls>) {}); }, refuses_with("'cheat'"));
  game.system("peek", Stage::fixed, [](Service<const Devices>) {});
  EXPECT_THAT([&] { game.step(); }, refuses_with("'peek'", "no rule may read it"));
}

TEST_F(Mistakes, InputWithoutItsModuleSaysSo) {
  Game bare;
  bare.system("walk", Stage::fixed, [](const Input&) {});
  EXPECT_THAT([&] { bare.step(); }, refuses_with("'walk'", "game.use(Actions"));
  Game early;
  early.scene([](const Input&) {});
  early.use(Actions{});
  EXPECT_THAT([&] { early.start(); }, refuses_with("before adding this scene"));
}

}  // namespace
}  // namespace reprise::test
