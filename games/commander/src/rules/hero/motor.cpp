#include <algorithm>
#include <utility>

#include "rules/field/field.hpp"
#include "rules/hero/hands.hpp"
#include "rules/hero/legs.hpp"
#include "rules/hero/motor_log.hpp"
#include "rules/hero/presses.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

/// On the commander: how things stood as the motor left them.
struct BeforeMove {
  Vec2 at{};
  int steps_flown = 0;
};

void recover_stamina(Stamina& stamina) {
  if (stamina.rest_steps > 0) {
    --stamina.rest_steps;
  } else {
    stamina.left = approach(stamina.left, stamina.most, motor_tuning::stamina_recovery * step_seconds);
  }
}

void face_view(const Mover& mover) {
  if (mover.motor.roll_step >= 0) return;
  constexpr float most = motor_tuning::body_turn * step_seconds;
  float& yaw = mover.body.yaw;
  yaw = wrap_angle(yaw + clamp(angle_delta(yaw, mover.sight.yaw), -most, most) * mover.footing.redirect);
}

void run_motor(World& world, const Command& command, const Requests& requests, const Hands& hands,
               Reader<ControlReleased> releases) {
  const Entity hero = command.hero;
  if (!world.alive(hero)) return;
  const Mover mover{world,
                    requests,
                    world.get<Footing>(hero),
                    world.get<Sight>(hero),
                    world.get<Body>(hero),
                    world.get<Act>(hero),
                    world.get<Motor>(hero),
                    world.get<Legs>(hero),
                    world.get<Stamina>(hero)};
  if (!releases.empty()) end_leaps(mover);
  if (requests.sprint.pressed) answer(world, requests.sprint, PressFate::consumed);
  recover_stamina(mover.stamina);
  take_leaps(mover);
  walk(mover);
  const int steps_in_air = mover.legs.air_steps + 1;
  const bool was_airborne = mover.motor.airborne;
  carry_leaps(mover);
  if (hands.in_control) face_view(mover);
  // Overhead he only comes to rest, and is then the army's to order about.
  if (command.mode == Mode::direct || mover.motor.velocity != Vec2()) {
    mover.body.steering = Steering::direct_control;
    mover.body.wanted = mover.motor.velocity;
  }
  world.get<BeforeMove>(hero) = {mover.body.at, was_airborne && !mover.motor.airborne ? steps_in_air : 0};
}

/// He keeps only the velocity that he really made, so none is stored up against a wall.
void accept_move(World& world, const Command& command) {
  if (!world.alive(command.hero)) return;
  const auto& body = world.get<Body>(command.hero);
  const auto& before = world.get<BeforeMove>(command.hero);
  const Body::Facts& facts = body.facts;
  world.get<Motor>(command.hero).velocity = facts.velocity;
  const Vec2 expected = before.at + (facts.velocity + facts.carried) * step_seconds + facts.push;
  world.get<MotorLog>(command.hero)
      .note({.facts = facts,
             .direct = command.mode == Mode::direct,
             .walkable = field_of(world).walkable(body.at, body.radius),
             .unexplained = distance(body.at, expected),
             .seconds_flown = static_cast<float>(before.steps_flown) * step_seconds});
}

}  // namespace

Entity spawn_commander(World& world, Vec2 at, float yaw, Mode mode) {
  const Entity hero = spawn_fighter(world, {.kind = Kind::commander, .team = Team::ours, .at = at, .yaw = yaw});
  world.add(hero, Stamina{}, Footing{}, Motor{}, Legs{}, BeforeMove{at}, MotorLog{},
            Sight{.free_yaw = yaw, .yaw = yaw});
  auto& command = world.resource<Command>();
  // The first commander sets the mode, and is no change of it.
  if (std::exchange(command.hero, hero) == Entity()) command.mode = mode;
  change_mode(world, mode);
  world.set_resource(Requests{});
  return hero;
}

void add_motor(Game& game) {
  game.system("motor", Stage::fixed, run_motor);
  game.system("motor.accept", Stage::fixed, accept_move).after("bodies");
}

}  // namespace commander
