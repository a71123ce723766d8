#include <algorithm>

#include <reprise/input.hpp>

#include "tanks.hpp"

namespace tanks {
namespace {

struct Settings {
  /// What the lobby offers first.
  int target = 5;
  /// How many people the bot waits for.
  int players = 1;
};

void define(Game& game) {
  game.use(Actions{{Action::axis("drive", {.keys = "Down Up S W"}), Action::axis("turn", {.keys = "Left Right A D"}),
                    Action::axis2d("steer", {.pad = "left dpad", .touch = OnTouch::analog_stick}),
                    Action::button("fire", {.keys = "Space", .pad = "A RT", .touch = OnTouch::big_button}),
                    Action::button("pause", {.keys = "Escape P", .pad = "START"}), Flow::proceed_action()}});
  add_rules(game, game.settings<Settings>().target);
  present(game);
}

/// Plays a person's seat as the seat bots do, but through the controls.
struct PlayerBot {
  void operator()(const World& world, Controls& controls, Random& random) {
    const FlowPhase phase = world.resource<FlowState>().phase;
    const auto here = std::ranges::count(world.resource<NetState>().room.players, true, &RoomPlayer::entered);
    if (phase == FlowPhase::title || (phase == FlowPhase::lobby && here >= world.resource<Settings>().players))
      controls.tap("proceed");
    const Entity tank = body_of(world, my_seat(world));
    if (!tank || !is_live(world)) return;
    brain.thinks = random.chance(0.1f);
    const Order order = bot_order(world, tank, brain, plan);
    controls.set_value("drive", order.drive);
    controls.set_value("turn", -order.turn / turn_speed);
    controls.hold("fire", order.fire);
  }

  BotBrain brain{.profile = {.aim_error = 0.03f, .mistake_chance = 0.02f}};
  Plan plan;
};

Outcome outcome(const World& world) {
  if (world.resource<FlowState>().phase != FlowPhase::results) return Outcome::none;
  return my_seat(world).place == 1 ? Outcome::won : Outcome::lost;
}

}  // namespace

Program program() {
  return {.name = "tanks",
          .title = "Ricochet",
          .define = define,
          .bot = PlayerBot{},
          .outcome = outcome,
          .posters = {{.name = "cover", .seed = 10, .stage = stage_cover}}};
}

}  // namespace tanks
