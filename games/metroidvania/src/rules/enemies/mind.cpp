#include "rules/enemies/mind.hpp"

#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

Vec2 hero_middle(const World& world) {
  const Entity hero = hero_of(world);
  return place_of(world, hero) + world.get<Combatant>(hero).parts[0].box.center();
}

std::optional<Vec2> quarry_of(const Mind& mind) {
  const Entity hero = hero_of(mind.world);
  if (mind.enemy.temper != Temper::fights || !hero || mind.world.get<const Combatant>(hero).health <= 0) return {};
  const Vec2 middle = hero_middle(mind.world);
  if (mind.has_arena() && mind.enemy.arena.grown(2 * tile_size).contains(middle)) return middle;
  const bool seen = distance(middle, mind.eye()) <= mind.tuning.sight && has_clear_line(mind, middle);
  return seen ? std::optional(middle) : std::nullopt;
}

bool has_clear_line(const Mind& mind, Vec2 quarry) {
  const float band = std::max(mind.tuning.size.y, mind.tuning.sight_height);
  const bool level = mind.tuning.shot_speed > 0 || abs(quarry.y - mind.eye().y) < band;
  return level && !solid_between(mind.world, mind.eye(), quarry);
}

bool has_way_ahead(const Mind& mind) {
  const int facing = mind.body.facing;
  const Rect& arena = mind.enemy.arena;
  const float room = facing > 0 ? arena.max.x - mind.feet.x : mind.feet.x - arena.min.x;
  if (mind.last_move.wall == facing || (mind.has_arena() && room < tile_size / 2 - 1)) return false;
  const Vec2 toe = mind.feet + Vec2((mind.tuning.size.x / 2 + 2) * facing, -tile_size);
  return mind.tuning.hovers || ground_under(mind.world, toe, 2.5f * tile_size);
}

std::optional<Vec2> ground_under(const World& world, Vec2 point, float depth) {
  const std::optional<Hit2D> hit = raycast(world, point, {0, 1}, depth, {.mask = layers(Layer::solid, Layer::one_way)});
  return hit ? std::optional(hit->point) : std::nullopt;
}

void swing(const Mind& mind) {
  const AbilityTuning& tuning = mind.tuning.attack;
  deliver(mind.world, {.team = Team::enemy,
                       .attack = mind.enemy.lane.attack,
                       .pulse = mind.enemy.lane.pulse(),
                       .striker = mind.entity,
                       .area = placed(tuning.box, mind.feet, mind.body.facing),
                       .heading = Vec2(mind.body.facing, 0),
                       .force = tuning.force,
                       .origin = mind.eye()});
}

}  // namespace metroidvania
