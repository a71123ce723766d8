#include "rules/combat/reach.hpp"

#include "rules/combat/fighter.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/field/field.hpp"

namespace commander {

HurtCapsule hurt_capsule_of(const World& world, Entity figure) {
  HurtCapsule capsule{position_of(world, figure), world.get<Body>(figure).radius};
  if (world.get<Fighter>(figure).kind == Kind::sheep) capsule.high = 0.6f;
  return capsule;
}

Vec3 chest_of(const World& world, Entity figure) {
  return position_of(world, figure) + Vec3(0, blow_tuning::chest_height, 0);
}

bool in_arms_way(const World& world, Entity figure, Entity other) {
  return field_of(world).in_sight(chest_of(world, figure), chest_of(world, other));
}

}  // namespace commander
