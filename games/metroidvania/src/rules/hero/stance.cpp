#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

void set_stance(Hero& hero, Stance stance) {
  hero.motor.stance = stance;
  hero.world.get<Collider2D>(hero.entity) = body_collider(size_of(stance), body_corner_radius);
  hero.body.parts = {{.box = box_on({}, size_of(stance))}};
}

bool has_headroom(const Hero& hero) {
  // Inset, or a wall that the body rests against would count. It reaches into the low box to allow for settling.
  constexpr float inset = 1, overlap_with_low_box = 2;
  const float half_width = standing_size.x / 2 - inset;
  Rect above{hero.feet + Vec2(-half_width, -standing_size.y),
             hero.feet + Vec2(half_width, overlap_with_low_box - low_size.y)};
  const float travel = hero.motor.velocity.x * step_seconds;
  const std::optional<Hit2D> stop =
      probe_character(hero.world, hero.entity, {travel, 0}, {.mask = layers(Layer::solid)});
  // A wall in the way ends the travel, so it isn't overhead.
  if (!stop || abs(stop->normal.x) < 0.9f) {
    (travel < 0 ? above.min.x : above.max.x) += travel + inset * side_of(travel, 0);
  }
  return !solid_in(hero.world, above);
}

}  // namespace metroidvania
