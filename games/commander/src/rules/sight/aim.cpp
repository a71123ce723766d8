#include <algorithm>

#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {

Vec3 aim_of(const World& world, const Lens& lens) {
  using namespace sight_tuning;
  const Field& field = field_of(world);
  const Vec3 way = lens.current.rotation() * Vec3(0, 0, -1);
  // What lies between the eye and him is behind his bow.
  const Vec3 from = lens.eye + way * std::max(dot(lens.anchor + Vec3(0, pivot_height, 0) - lens.eye, way), 0.f);
  float reach = field.clear_distance(from, way, field.ground_distance(from, way, aim_reach));
  if (world.get<Fighter>(lens.subject).weapon != Weapon::bow) return from + way * reach;

  const float level = std::max(length_squared(flat(way)), 1e-6f);
  world.each([&](const Body& body, const Fighter& fighter) {
    if (body.team != Team::theirs || !fighter.alive()) return;
    const float along = dot(body.at - flat(from), flat(way)) / level;
    const Vec3 point = from + way * along;
    if (along <= 0 || along >= reach || distance(flat(point), body.at) > body.radius + aim_body_slack) return;
    const float height = point.y - field.ground_at(body.at) - body.lift;
    if (height >= 0 && height <= aim_body_height) reach = along;
  });
  return from + way * reach;
}

}  // namespace commander
