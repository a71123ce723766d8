#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

constexpr MoveOptions2D against_solids{.mask = layers(Layer::solid)};

/// A crest lifts a running body by its speed times the slope, which is no take-off. A double jump always is.
float leaving_speed(const Hero& hero) {
  const float by_crest = abs(hero.motor.velocity.x) * tan(against_solids.steepest);
  return std::min(std::max(by_crest, hero.tuning.ground.leaving_speed), hero.tuning.jump.air_speed - 1);
}

}  // namespace

void classify_contacts(Hero& hero) {
  const CharacterMove2D& move = hero.world.get<const CommandedMotion>(hero.entity).result;
  const auto surface_toward = [&](Vec2 offset) {
    const std::optional<Hit2D> hit = probe_character(hero.world, hero.entity, offset, against_solids);
    return hit && dot(hit->normal, direction(offset)) < -0.9f;
  };
  const float reach = hero.tuning.wall.reach;
  hero.contacts = {.ceiling = move.ceiling || surface_toward({0, -0.5f}),
                   .wall_left = surface_toward({-reach, 0}),
                   .wall_right = surface_toward({reach, 0}),
                   .blocked = move.wall};
  // The motor's velocity is already relative to what it stands on.
  if (!move.grounded || -hero.motor.velocity.y > leaving_speed(hero)) return;
  hero.contacts.grounded = true;
  hero.contacts.ground = move.ground;
  hero.contacts.ground_normal = move.ground_normal;
  hero.contacts.ground_velocity = move.ground_velocity;
}

}  // namespace metroidvania
