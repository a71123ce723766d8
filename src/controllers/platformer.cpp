#include <algorithm>
#include <utility>

#include "controllers/systems.hpp"

namespace reprise {
namespace {

/// Long enough for its feet to get well into a one-way platform.
constexpr float drop_seconds = 0.12f;

constexpr auto platformer_figures = std::to_array<detail::Figure<Platformer2D>>({
    {"speed", &Platformer2D::speed, 7},
    {"jump_height", &Platformer2D::jump_height, 2.6f},
    {"top_fall_speed", &Platformer2D::top_fall_speed, 20},
    {"wall_slide_speed", &Platformer2D::wall_slide_speed, 3},
    {"wall_jump_speed", &Platformer2D::wall_jump_speed, 8},
    {"wall_reach", &Platformer2D::wall_reach, 0.12f},
    {"step_height", &Platformer2D::step_height, detail::usual_step_metres},
    {"snap", &Platformer2D::snap, detail::usual_snap_metres},
    {"corner_correction", &Platformer2D::corner_correction, 0.2f},
    {"push_force", &Platformer2D::push_force, detail::usual_push_newtons},
});

/// One step of one platformer. `rise` is its speed up the screen.
struct PlatformerStep {
  World& world;
  Entity entity;
  Platformer2D& hero;
  const Intent2D& intent;
  float dt = world.time().dt;
  float up = detail::up_of(world);
  float rise = hero.velocity.y * up;
  float stick = clamp(intent.move.x, -1, 1);
  MoveOptions2D options{.steepest = hero.steepest,
                        .step_height = hero.step_height,
                        .snap = hero.snap,
                        .corner_correction = hero.corner_correction,
                        .push_force = hero.push_force};

  [[nodiscard]] bool is_sheer(const Hit2D& hit) const {
    return abs(hit.normal.y) < 0.26f && !detail::is_dynamic(world, hit.body) && !world.has<Intent2D>(hit.body);
  }

  [[nodiscard]] int wall_in_reach() const {
    for (const int side : {hero.facing, -hero.facing}) {
      const auto hit = probe_character(world, entity, {static_cast<float>(side) * hero.wall_reach, 0}, options);
      if (hit && is_sheer(*hit)) return side;
    }
    return 0;
  }

  void steer() {
    if (hero.memory.steering_lock > 0) {
      --hero.memory.steering_lock;
      return;
    }
    if (stick != 0) hero.facing = stick < 0 ? -1 : 1;
    const float wanted = stick * hero.speed * (intent.sprint ? hero.sprint : 1);
    const float seconds =
        std::max(dt, stick * hero.velocity.x < 0 || stick == 0 ? hero.stop_seconds : hero.start_seconds);
    const float grip = hero.speed / seconds * (hero.grounded ? 1 : hero.air_control);
    hero.velocity.x = approach(hero.velocity.x, wanted, grip * dt);
  }

  void leave_ground() {
    hero.grounded = false;
    hero.drift = hero.ground_velocity.x;
    rise += std::max(0.f, hero.ground_velocity.y * up);
  }

  void take_off(Jumped2D::From from) {
    rise = 2 * hero.jump_height / hero.rise_seconds;
    if (hero.grounded) leave_ground();
    hero.jumping = true;
    hero.memory.buffer = hero.memory.coyote = 0;
    world.emit(Jumped2D{entity, from});
  }

  void jump() {
    Platformer2D::Memory& memory = hero.memory;
    const bool pressed = !std::exchange(memory.jump_held, intent.jump) && intent.jump;
    memory.buffer = pressed ? 1 + detail::steps_in(hero.buffer_seconds, dt) : std::max(0, memory.buffer - 1);
    if (memory.buffer == 0 || hero.jump_height == 0) return;
    if (hero.grounded || memory.coyote > 0) {
      take_off(Jumped2D::From::ground);
    } else if (const int wall = hero.wall_jump ? wall_in_reach() : 0; wall != 0) {
      hero.facing = -wall;
      hero.velocity.x = static_cast<float>(-wall) * hero.wall_jump_speed;
      hero.drift = 0;
      memory.steering_lock = detail::steps_in(hero.wall_jump_seconds, dt);
      take_off(Jumped2D::From::wall);
    } else if (pressed && hero.air_jumps_used < hero.air_jumps) {
      ++hero.air_jumps_used;
      take_off(Jumped2D::From::air);
    }
  }

  /// Returns how far it goes up. The mean of the speeds before and after is exact, at any step rate.
  float fall() {
    // One that can't jump still falls, as though it could by a metre.
    const float height = hero.jump_height > 0 ? hero.jump_height : world.resource<PhysicsSettings2D>().units_per_metre;
    const float gravity = 2 * height / (hero.rise_seconds * hero.rise_seconds);
    const float falling = gravity * hero.fall_gravity;
    const float rising = hero.jumping && !intent.jump ? gravity / hero.short_hop : gravity;
    const float before = rise, rising_seconds = clamp(before / rising, 0, dt);
    const float turned = rising_seconds < dt ? std::min(before, 0.f) : before - rising * dt;
    const float fastest = hero.sliding != 0 ? hero.wall_slide_speed : hero.top_fall_speed;
    rise = turned - falling * (dt - rising_seconds);
    if (rise < -fastest) rise = approach(turned, -fastest, 3 * falling * dt);
    hero.jumping = hero.jumping && rise > 0;
    return (before + turned) / 2 * rising_seconds + (turned + rise) / 2 * (dt - rising_seconds);
  }

  void meet_walls(const CharacterMove2D& move) {
    hero.sliding = 0;
    if (move.wall == 0) return;
    const auto side = static_cast<float>(move.wall);
    for (const Hit2D& hit : move.hits) {
      if (hit.normal.x * side >= 0 || detail::is_dynamic(world, hit.body)) continue;
      if (hero.velocity.x * side > 0) hero.velocity.x = 0;
      if (hero.drift * side > 0) hero.drift = 0;
      if (hero.wall_slide && !move.grounded && rise < 0 && stick * side > 0 && is_sheer(hit)) hero.sliding = move.wall;
    }
  }

  void meet_ground(const CharacterMove2D& move) {
    if (move.grounded) {
      if (!hero.grounded) world.emit(Landed2D{entity, move.ground, std::max(0.f, move.ground_velocity.y * up - rise)});
      rise = hero.drift = 0;
      hero.air_jumps_used = hero.memory.steering_lock = 0;
    } else if (hero.grounded) {
      leave_ground();
      hero.memory.coyote = options.drop ? 0 : detail::steps_in(hero.coyote_seconds, dt);
    } else {
      hero.memory.coyote = std::max(0, hero.memory.coyote - 1);
    }
    hero.grounded = move.grounded;
    hero.ground = move.ground;
    hero.ground_normal = move.ground_normal;
    hero.ground_velocity = move.ground_velocity;
  }

  void run() {
    if (hero.velocity.y != hero.memory.own_speed) hero.jumping = false;
    // Something else has thrown it upward.
    if (rise > 0 && !hero.jumping && hero.grounded) {
      leave_ground();
      hero.memory.coyote = 0;
    }
    steer();
    jump();
    int& drop = hero.memory.drop;
    drop = intent.drop && hero.grounded ? detail::steps_in(drop_seconds, dt) : std::max(0, drop - 1);
    options.drop = intent.drop || drop > 0;

    const float climb = fall();
    const CharacterMove2D move =
        move_character(world, entity, {(hero.velocity.x + hero.drift) * dt, climb * up}, options);
    if (move.ceiling) rise = std::min(rise, 0.f);
    if (move.stuck) rise = 0;
    meet_walls(move);
    meet_ground(move);
    hero.velocity.y = hero.memory.own_speed = rise * up + 0;
  }
};

}  // namespace

void detail::move_as_intended(World& world, Entity entity, Platformer2D& hero, const Intent2D& intent) {
  fill_usual(world, hero, platformer_figures);
  PlatformerStep{world, entity, hero, intent}.run();
}

void Platformer2D::on_add(World& world, Entity entity) { detail::add_kinematic_body(world, entity); }

void describe(Schema<Platformer2D>& schema) {
  using P = Platformer2D;
  schema.needs<Transform, Intent2D>();
  for (const auto& figure : platformer_figures) schema.field(figure.field).range(usual_figure, 1e6);
  for (const auto figure : {&P::sprint, &P::start_seconds, &P::stop_seconds, &P::air_control, &P::coyote_seconds,
                            &P::buffer_seconds, &P::wall_jump_seconds}) {
    schema.field(figure).range(0, 100);
  }
  schema.field(&P::rise_seconds).range(0.0078125, 100);
  schema.field(&P::fall_gravity).range(0, 100);
  schema.field(&P::short_hop).range(0.0078125, 1);
  schema.field(&P::air_jumps).range(0, 1e6);
  schema.field(&P::steepest).range(0, 1.5);
  schema.field(&P::velocity).range(-1e9, 1e9);
}

template const Type& type_of<Platformer2D>();

}  // namespace reprise
