#include <utility>

#include "rules/hero/hero.hpp"
#include "rules/hero/takeoff.hpp"

namespace metroidvania {
namespace {

bool is_timed(Move move) {
  return move == Move::slide || move == Move::dash || move == Move::hurt || move == Move::dead;
}

void end_dash(Hero& hero, float speed) {
  hero.motor.move = Move::fall;
  hero.motor.velocity.x = clamp(hero.motor.velocity.x, -speed, speed);
  hero.motor.dash_cooldown = steps_in(hero.tuning.dash.cooldown);
}

/// Takes in what the last move ran into.
void absorb_contacts(Hero& hero) {
  Motor& motor = hero.motor;
  const Contacts& contacts = hero.contacts;
  if (motor.move == Move::reel) return;
  if (contacts.blocked != 0) motor.drift = 0;
  if (motor.velocity.x * static_cast<float>(contacts.blocked) > 0) {
    motor.velocity.x = 0;
    if (motor.move == Move::dash || motor.move == Move::slide) motor.left = 0;
  }
  if (contacts.ceiling && motor.velocity.y < 0 && hero.world.get<const CommandedMotion>(hero.entity).result.ceiling) {
    motor.velocity.y = 0;
    motor.sustain = 0;
  }
  if (contacts.grounded) {
    if (!motor.was_grounded) {
      hero.announce(Deed::landed, motor.velocity.y);
      // At once, or a buffered jump would carry a dash's speed for ever.
      const float top_speed = hero.tuning.run.speed;
      if (!is_timed(motor.move)) motor.velocity.x = clamp(motor.velocity.x, -top_speed, top_speed);
    }
    motor.velocity.y = motor.drift = 0;
    motor.sustain = 0;
    motor.coyote = steps_in(hero.tuning.jump.coyote) + 1;
    motor.air_jump_spent = motor.air_dash_spent = false;
  }
}

void run_timers(Hero& hero) {
  Motor& motor = hero.motor;
  for (int* timer : {&motor.left, &motor.dash_cooldown, &motor.steering_lock, &motor.dropping, &motor.sustain}) {
    count_down(*timer);
  }
  if (!hero.contacts.grounded) count_down(motor.coyote);
  if (hero.requests.intent.y <= 0) motor.slide_spent = false;

  const bool slid_off = motor.move == Move::slide && !hero.contacts.grounded;
  if (motor.move == Move::dash && motor.left == 0) end_dash(hero, hero.tuning.run.speed);
  if (motor.move == Move::slide && (motor.left == 0 || slid_off)) motor.move = Move::crouch;
  if (motor.move == Move::hurt && motor.left == 0) motor.move = Move::fall;

  const bool gripping = !hero.contacts.grounded && !is_timed(motor.move) && motor.move != Move::reel &&
                        hero.contacts.wall_on(hero.requests.intent.x) && hero.knows(Skill::wall_grip);
  motor.grip = gripping ? std::min(motor.grip + 1, steps_per_second) : 0;
}

bool try_dash(Hero& hero) {
  Motor& motor = hero.motor;
  if (!hero.requests.dash.pressed) return false;
  const bool admitted = !is_protected(hero) && motor.move != Move::dash && motor.move != Move::reel &&
                        !hold_of(hero).committed && motor.dash_cooldown == 0 && motor.steering_lock == 0 &&
                        !motor.air_dash_spent;
  answer(hero.world, "dash", admitted);
  if (!admitted) return false;
  interrupt(hero);
  hero.body.facing = side_of(hero.requests.intent.x, hero.body.facing);
  motor.move = Move::dash;
  motor.left = steps_in(hero.tuning.dash.seconds);
  motor.velocity = {hero.tuning.dash.speed * hero.body.facing, 0};
  motor.drift = 0;
  motor.sustain = motor.grip = 0;
  motor.air_dash_spent = !hero.contacts.grounded;
  hero.announce(Deed::dashed);
  return true;
}

bool try_down(Hero& hero) {
  Motor& motor = hero.motor;
  const bool upright = motor.move != Move::crouch && !is_timed(motor.move) && motor.move != Move::reel;
  if (hero.requests.intent.y <= 0 || !hero.contacts.grounded || !upright || hold_of(hero).committed) return false;
  const bool slides = !std::exchange(motor.slide_spent, true) && abs(motor.velocity.x) >= hero.tuning.slide.least_speed;
  set_stance(hero, Stance::low);
  motor.move = slides ? Move::slide : Move::crouch;
  if (!slides) return true;
  hero.body.facing = side_of(motor.velocity.x, hero.body.facing);
  motor.left = steps_in(hero.tuning.slide.seconds);
  hero.announce(Deed::slid);
  return true;
}

void steer(Hero& hero, float top_speed) {
  Motor& motor = hero.motor;
  if (motor.steering_lock > 0) return;
  const float share = hold_of(hero).steering, way = hero.requests.intent.x;
  const bool carries_speed = !hero.contacts.grounded && share == 1 && motor.velocity.x * way > top_speed;
  if (carries_speed) return;
  const float grip = hero.tuning.run.acceleration * (hero.contacts.grounded ? 1 : hero.tuning.run.air_control);
  motor.velocity.x = approach(motor.velocity.x, way * top_speed * share, grip * step_seconds);
}

void apply_gravity(Hero& hero) {
  Motor& motor = hero.motor;
  const bool holding = hero.requests.jump.held && !is_timed(motor.move);
  if (!holding) motor.sustain = 0;
  if (motor.sustain > 0) {
    motor.velocity.y = -motor.sustained_speed;
    return;
  }
  const MovementTuning::Fall& fall = hero.tuning.fall;
  const float gravity = fall.gravity * (holding && abs(motor.velocity.y) < fall.apex_speed ? 0.5f : 1);
  const float top_speed = has_grip(hero) ? hero.tuning.wall.slide_speed : fall.top_speed;
  motor.velocity.y = std::min(motor.velocity.y + gravity * step_seconds, top_speed);
}

/// Everything that isn't a slide, a dash, a reel, a hurt or a death.
void move_freely(Hero& hero) {
  Motor& motor = hero.motor;
  const bool grounded = hero.contacts.grounded;
  if (motor.steering_lock == 0 && !hold_of(hero).pins_facing) {
    hero.body.facing = side_of(hero.requests.intent.x, hero.body.facing);
  }
  steer(hero, grounded && motor.stance == Stance::low ? hero.tuning.run.crouch_speed : hero.tuning.run.speed);
  const bool stays_down = grounded && hero.requests.intent.y > 0;
  if (motor.stance == Stance::low && !stays_down && has_headroom(hero)) set_stance(hero, Stance::standing);
  if (grounded) {
    motor.move = motor.stance == Stance::low ? Move::crouch : (motor.velocity.x != 0 ? Move::run : Move::stand);
    return;
  }
  apply_gravity(hero);
  motor.move = has_grip(hero) ? Move::wall_slide : (motor.velocity.y < 0 ? Move::rise : Move::fall);
  if (has_grip(hero)) motor.air_jump_spent = motor.air_dash_spent = false;
}

void find_velocity(Hero& hero) {
  Motor& motor = hero.motor;
  const MovementTuning& tuning = hero.tuning;
  switch (motor.move) {
    case Move::dash:
      return;
    case Move::slide: {
      const float fresh =
          static_cast<float>(motor.left) / static_cast<float>(std::max(1, steps_in(tuning.slide.seconds)));
      motor.velocity.x = lerp(tuning.run.crouch_speed, tuning.slide.speed, std::sqrt(fresh)) *
                         side_of(motor.velocity.x, hero.body.facing);
      return;
    }
    case Move::reel: {
      const float speed = hero.world.resource<const GrappleTuning>().reel.speed;
      motor.velocity = clamp_length((motor.reel_to - hero.origin()) / step_seconds, speed);
      return;
    }
    case Move::hurt:
    case Move::dead:
      if (!hero.contacts.grounded) return apply_gravity(hero);
      motor.velocity.x = approach(motor.velocity.x, 0, tuning.run.acceleration * step_seconds);
      return;
    default:
      move_freely(hero);
  }
}

}  // namespace

void drive_motor(Hero& hero) {
  Motor& motor = hero.motor;
  absorb_contacts(hero);
  run_timers(hero);
  // By priority: a hurt, which each of these gives way to, then dash, down, and the jumps. The rest is dropped.
  const bool outranked = try_dash(hero) || try_down(hero);
  settle_jump(hero, outranked);
  find_velocity(hero);
  motor.was_grounded = hero.contacts.grounded && motor.move != Move::reel;

  auto& motion = hero.world.get<CommandedMotion>(hero.entity);
  motion.corner_correction = hero.tuning.ground.corner_correction;
  motion.snap = hero.tuning.ground.snap;
  motion.step_height = hero.tuning.ground.step_height;
  const MotionCommand own{.value = motor.velocity + Vec2(motor.drift, 0) + hero.contacts.current,
                          .drop = motor.dropping > 0};
  command_motion(hero.world, hero.entity, "motor",
                 motor.move == Move::reel ? MotionCommand::glide(motor.velocity) : own);
}

bool is_protected(const Hero& hero) {
  const Motor& motor = hero.motor;
  const int dashed_for = steps_in(hero.tuning.dash.seconds) - motor.left;
  return motor.move == Move::hurt || motor.move == Move::dead ||
         (motor.move == Move::dash && dashed_for < steps_in(hero.tuning.dash.startup));
}

void cancel_dash(Hero& hero) {
  if (hero.motor.move != Move::dash) return;
  end_dash(hero, hero.tuning.dash.speed * hero.tuning.dash.cancel_share);
  hero.announce(Deed::dash_cancelled);
}

void fling(Hero& hero, Vec2 velocity) {
  Motor& motor = hero.motor;
  motor.move = Move::fall;
  motor.velocity = velocity;
  motor.drift = 0;
  motor.sustain = motor.coyote = motor.steering_lock = motor.grip = 0;
  motor.air_jump_spent = motor.air_dash_spent = false;
}

void knock_back(Hero& hero, Vec2 velocity) {
  fling(hero, velocity);
  hero.motor.move = Move::hurt;
  hero.motor.left = steps_in(hero.tuning.hurt_seconds) + 1;
}

}  // namespace metroidvania
