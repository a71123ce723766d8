#include <algorithm>
#include <utility>

#include "controllers/systems.hpp"

namespace reprise {
namespace {

constexpr auto top_down_figures = std::to_array<detail::Figure<TopDown>>({
    {"speed", &TopDown::speed, 6},
    {"acceleration", &TopDown::acceleration, 60},
    {"friction", &TopDown::friction, 50},
    {"dash_speed", &TopDown::dash_speed, 18},
    {"push_force", &TopDown::push_force, detail::usual_push_newtons},
});

/// Steers one axis to the middle of the cell that friction would stop it in. Returns how far to go in this step.
float settle_on_grid(const TopDown& hero, float from_origin, float& velocity, float dt) {
  const float braking = std::max(hero.friction, hero.speed);
  const float stop = from_origin + velocity * abs(velocity) / (2 * braking);
  const float away = (std::floor(stop / hero.grid) + 0.5f) * hero.grid - from_origin;
  const float wanted = std::copysign(std::min(hero.speed, std::sqrt(2 * braking * abs(away))), away);
  velocity = approach(velocity, wanted, 2 * braking * dt);
  if (velocity * away < 0 || abs(velocity * dt) < abs(away)) return velocity * dt;
  velocity = 0;
  return away;
}

Vec2 walk_step(TopDown& hero, Vec2 position, Vec2 stick, bool sprints, float dt) {
  Vec2 before = hero.velocity;
  const Vec2 wanted = stick * hero.speed * (sprints ? hero.sprint : 1);
  hero.velocity = approach(before, wanted, (stick == Vec2(0) ? hero.friction : hero.acceleration) * dt);
  Vec2 step = hero.velocity * dt;
  for (const int axis : {0, 1}) {
    if (hero.grid <= 0 || hero.speed <= 0 || stick[axis] != 0) continue;
    step[axis] = settle_on_grid(hero, position[axis] - hero.grid_origin[axis], before[axis], dt);
    hero.velocity[axis] = before[axis];
  }
  return step;
}

}  // namespace

void detail::move_as_intended(World& world, Entity entity, TopDown& hero, const Intent2D& intent) {
  fill_usual(world, hero, top_down_figures);
  const float dt = world.time().dt;
  const Vec2 stick = clamp_length(intent.move, 1);
  const bool pressed = !std::exchange(hero.dash_held, intent.dash) && intent.dash;
  if (hero.dashing == 0) {
    if (length(stick) > 0) hero.facing = direction(stick);
    if (pressed && hero.cooling == 0 && hero.dash_speed > 0) {
      hero.dashing = std::max(1, steps_in(hero.dash_seconds, dt));
      world.emit(Dashed2D{entity, hero.facing});
    }
    hero.cooling = std::max(0, hero.cooling - 1);
  }

  Vec2 step{};
  if (hero.dashing > 0) {
    hero.velocity = hero.facing * hero.dash_speed;
    step = hero.velocity * dt;
    if (--hero.dashing == 0) {
      hero.velocity = clamp_length(hero.velocity, hero.speed);
      hero.cooling = steps_in(hero.dash_cooldown_seconds, dt);
    }
  } else {
    step = walk_step(hero, world.get<const Transform>(entity).xy(), stick, intent.sprint, dt);
  }

  const CharacterMove2D move = move_character(world, entity, step, {.push_force = hero.push_force, .floating = true});
  for (const Hit2D& hit : move.hits) {
    if (!is_dynamic(world, hit.body)) hero.velocity -= hit.normal * std::min(0.f, dot(hero.velocity, hit.normal));
  }
}

void TopDown::on_add(World& world, Entity entity) { detail::add_kinematic_body(world, entity); }

void describe(Schema<TopDown>& schema) {
  schema.needs<Transform, Intent2D>();
  for (const auto& figure : top_down_figures) schema.field(figure.field).range(usual_figure, 1e6);
  for (const auto figure : {&TopDown::sprint, &TopDown::dash_seconds, &TopDown::dash_cooldown_seconds}) {
    schema.field(figure).range(0, 100);
  }
  schema.field(&TopDown::grid).range(0, 1e6);
  schema.field(&TopDown::velocity).range(-1e9, 1e9);
}

template const Type& type_of<TopDown>();

}  // namespace reprise
