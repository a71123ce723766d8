// Long and repeated use of direct control, on the rules alone.

#include <gmock/gmock.h>

#include <map>

#include <reprise/action.hpp>
#include <reprise/input.hpp>

#include "program.hpp"
#include "rules/combat/arms.hpp"
#include "rules/hero/legs.hpp"
#include "scenarios/motor_audits.hpp"

namespace commander {
namespace {

class Soak : public testing::Test {
 public:
  static constexpr float endless_health = 1e6f;

  static Game make_duel() {
    Program rules = program();
    rules.asset_folder = COMMANDER_FOLDER "/assets";
    rules.define = [](Game& defined) {
      add_rules(defined);
      defined.scene([](World& world) {
        auto& fighter = world.get<Fighter>(spawn_commander(world, {}, 0));
        fighter.health = fighter.most_health = endless_health;
      });
    };
    return make_game(rules, {.settings = {{"mission", "false"}}});
  }

  template <class Component>
  Component& own() {
    return game.world().get<Component>(hero_of(game.world()));
  }
  const Edges& edges() { return game.world().resource<Edges>(); }

  void expect_nothing_running() {
    const auto& requests = game.world().resource<Requests>();
    EXPECT_FALSE(requests.attack.held || requests.heavy.held || requests.guard.held || requests.sprint.held);
    EXPECT_EQ(own<Act>().move, Move::none);
    EXPECT_FALSE(own<Arms>().guard.up() || own<Arms>().aiming);
    EXPECT_TRUE(own<Arms>().buffer.waiting.empty() && own<Legs>().buffer.waiting.empty());
    const Motor& motor = own<Motor>();
    EXPECT_FALSE(motor.sprinting || motor.moving || motor.airborne || motor.invulnerable || motor.roll_step >= 0);
    EXPECT_EQ(own<Body>().lift, 0);
    EXPECT_EQ(length(own<Body>().facts.velocity) + length(own<Body>().facts.carried), 0);
    EXPECT_EQ(own<Footing>().speed, 1);
  }

  void expect_audits_hold() {
    for (const Bound& bound : edge_bounds(edges(), 0)) EXPECT_LE(bound.value, bound.most) << bound.name;
    for (const Bound& bound : motor_bounds(own<MotorLog>())) EXPECT_LE(bound.value, bound.most) << bound.name;
  }

  void interrupt(ControlReleased::Why why) {
    if (why == ControlReleased::Why::left_mode) controls.tap("mode");
    if (why == ControlReleased::Why::lost_focus) game.service<Devices>().handle(FocusLostEvent{});
    if (why == ControlReleased::Why::paused) {
      game.send(SetPaused{true});
      game.step(3);
      game.send(SetPaused{false});
    }
    game.step(2);
  }

  /// The button stays down throughout, and another press is waiting.
  void interrupt_at_each_point(std::string_view button, int stride) {
    game.step(2);
    const Snapshot start = game.snapshot();
    using enum ControlReleased::Why;
    for (int point = 1; point <= 40; point += stride) {
      for (const auto why : {paused, lost_focus, left_mode}) {
        SCOPED_TRACE(fmt::format("{} at step {}, for reason {}", button, point, static_cast<int>(why)));
        game.restore(start);
        controls.press(button);
        game.step();
        ASSERT_TRUE(own<Act>().busy());
        if (button == "attack" && point > 1) controls.tap("jump");
        game.step(point - 1);
        interrupt(why);
        EXPECT_EQ(own<Act>().move, own<Motor>().airborne ? Move::jump : Move::none);
        game.run(2);
        expect_nothing_running();
        expect_audits_hold();
        EXPECT_EQ(game.world().query<With<Arrow>>().count(), 0);
        controls.release_all();
        game.step(2);
        ASSERT_FALSE(HasFailure());
      }
    }
    game.restore(start);
  }

  Game game = make_duel();
  Controls& controls = game.service<Controls>();
};

TEST_F(Soak, AHundredEntriesAndExitsLeaveNothingBehind) {
  int changes = 0;
  game.on([&](const ModeChanged&) { ++changes; });
  constexpr std::string_view buttons[] = {"attack", "guard", "dodge", "heavy", "jump", "sprint", "bash"};
  for (int visit = 0; visit < 100 && !HasFailure(); ++visit) {
    SCOPED_TRACE(visit);
    ASSERT_EQ(game.start().world().resource<Command>().mode, Mode::direct);
    controls.set_axis("move", from_angle(static_cast<float>(visit) * 2.4f));
    controls.press(buttons[visit % 7]);
    game.step(1 + visit % 17);
    controls.tap("mode");
    game.step(70);
    ASSERT_EQ(game.world().resource<Command>().mode, Mode::overhead);
    EXPECT_FALSE(game.service<Devices>().group_on("direct"));
    expect_nothing_running();
    controls.set_axis("move", {});
    controls.tap("mode");
    game.step(5);
    expect_nothing_running();
    controls.release_all();
    game.step();
  }
  EXPECT_EQ(changes, 200);
  EXPECT_EQ(edges().releases_of_control, 100);
  expect_audits_hold();
}

TEST_F(Soak, ATenMinuteDuelAccountsForEveryEdge) {
  const Entity enemy = spawn_fighter(game.start().world(), {.at = {0, -3}, .yaw = pi, .health = endless_health});
  std::map<std::string, int> made, presses, releases;
  game.on([&](const PressHandled& press) { ++presses[std::string(press.action.view())]; });
  game.on([&](const ReleaseHandled& release) { ++releases[std::string(release.action.view())]; });
  Random random(7);
  while (game.world().time().now < 600) {
    const Vec2 toward = direction(game.world().get<Body>(enemy).at - own<Body>().at);
    const float yaw = own<Sight>().yaw;
    controls.set_axis("move", {dot(toward, right_of(yaw)), dot(toward, forward_of(yaw))});
    controls.move_pointer("look", {-to_degrees(angle_delta(yaw, yaw_of(toward))) * 4, 0});
    const auto button = static_cast<Button>(random.chance(0.4f) ? 0 : random.whole(0, button_count - 2));
    ++made[std::string(name_of(button))];
    controls.press(name_of(button));
    game.step(random.whole(1, 12));
    controls.release(name_of(button));
    game.step(random.chance(0.1f) ? 150 : random.whole(3, 30));
  }
  game.run(1);
  EXPECT_EQ(presses, made);
  EXPECT_EQ(releases, made);
  expect_audits_hold();
  EXPECT_EQ(edges().total().dropped, 0);
  for (const InputBuffer& buffer : {own<Arms>().buffer, own<Legs>().buffer}) {
    EXPECT_EQ(buffer.counts.overflow, 0);
    EXPECT_GT(buffer.counts.accepted, 20);
    EXPECT_GT(buffer.counts.buffered, 0);
    EXPECT_TRUE(buffer.adds_up());
  }
  EXPECT_GT(own<Arms>().hits_landed, 20);
  EXPECT_GT(own<Arms>().taken(Contact::damaging), 20);
}

TEST_F(Soak, ASlashEndsCleanlyAtFortyPoints) { interrupt_at_each_point("attack", 1); }

TEST_F(Soak, SoDoesEveryOtherKindOfAction) {
  for (const char* button : {"heavy", "guard", "dodge", "jump", "rush"}) interrupt_at_each_point(button, 13);
  own<Fighter>().weapon = Weapon::bow;
  interrupt_at_each_point("attack", 13);
}

TEST_F(Soak, TheModeKeyNeedsABattleAndALivingCommander) {
  game.step();
  const auto& command = game.world().resource<Command>();
  controls.press("guard");
  game.step(5);
  own<Fighter>().health = 0;
  game.step();
  EXPECT_FALSE(game.world().resource<Requests>().guard.held);
  game.run(2);
  EXPECT_EQ(command.mode, Mode::overhead);
  controls.tap("mode");
  game.step(2);
  own<Fighter>().health = 1;
  for (const Phase phase : {Phase::title, Phase::won, Phase::lost}) {
    game.world().resource<Mission>().phase = phase;
    controls.tap("mode");
    game.step(2);
  }
  EXPECT_EQ(command.mode, Mode::overhead);
  EXPECT_EQ(edges().of(Button::mode).refused, 4);
}

}  // namespace
}  // namespace commander
