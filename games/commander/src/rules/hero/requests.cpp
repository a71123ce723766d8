// The mode, and what the player asks of the commander in this step.

#include <utility>

#include "rules/hero/actions.hpp"
#include "rules/hero/hands.hpp"
#include "rules/hero/input_settings.hpp"
#include "rules/hero/presses.hpp"
#include "rules/hero/tuning.hpp"
#include "rules/mission/mission.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

/// The step's view of a button. Its edges are then gone from the hands, and its press waits for an answer.
Press take_from_hands(World& world, Button button) {
  Press& kept = world.resource<Hands>().of(button);
  Press press = kept;
  press.button = button;
  press.held = press.held || press.pressed;
  kept = {.held = kept.held, .held_steps = kept.held ? kept.held_steps + 1 : 0};
  world.resource<Edges>().open[static_cast<int>(button)] = press.pressed;
  return press;
}

void settle_mode(World& world, Hands& hands, const Command& command) {
  const bool alive = world.alive(command.hero) && world.get<Fighter>(command.hero).alive();
  const bool available = alive && world.resource<Mission>().phase == Phase::battle;
  if (const Press key = take_from_hands(world, Button::mode); key.pressed && available) {
    answer(world, key, PressFate::consumed);
    change_mode(world, command.mode == Mode::direct ? Mode::overhead : Mode::direct);
  }
  const bool direct = command.mode == Mode::direct;
  if (std::exchange(hands.in_control, direct && available) && !hands.in_control) {
    release_control(world, alive ? ControlReleased::Why::left_mode : ControlReleased::Why::died);
  }
  hands.lingered_steps = direct && !available ? hands.lingered_steps + 1 : 0;
  if (hands.lingered_steps > input_tuning::lingering_steps) change_mode(world, Mode::overhead);
}

Vec2 look_asked(Vec2 mouse, Vec2 stick, const InputSettings& settings) {
  const Vec2 turn =
      -mouse * input_tuning::per_pixel + Vec2(-stick.x, stick.y) * input_tuning::per_second * step_seconds;
  return turn * Vec2(settings.sensitivity_x, settings.invert_y ? -settings.sensitivity_y : settings.sensitivity_y);
}

void make_requests(World& world, const Input& input, Hands& hands, const Command& command, Requests& requests,
                   const InputSettings& settings) {
  settle_mode(world, hands, command);
  requests = {.move = input.axis("move"),
              .look = look_asked(std::exchange(hands.mouse, {}), input.axis("turn"), settings)};
  for (Press* press : {&requests.attack, &requests.heavy, &requests.guard, &requests.dodge, &requests.jump,
                       &requests.sprint, &requests.lock, &requests.cycle, &requests.stance, &requests.bash,
                       &requests.rush, &requests.second_wind, &requests.close_view}) {
    *press = take_from_hands(world, press->button);
  }
  if (hands.in_control) return;
  requests = {};
  hands.buttons = {};
}

}  // namespace

void add_requests(Game& game) {
  add_actions(game);
  add_hands(game);
  game.system("requests", Stage::fixed, make_requests);
}

}  // namespace commander
