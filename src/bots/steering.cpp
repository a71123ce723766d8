#include <reprise/bots/steering.hpp>

namespace reprise {

Vec2 flee(Vec2 from, Vec2 threat, float radius) {
  return seek(threat, from) * clamp01(inverse_lerp(radius, 0, distance(from, threat)));
}

Vec2 arrive(Vec2 from, Vec2 target, float radius) {
  return radius > 0 ? clamp_length((target - from) / radius, 1) : seek(from, target);
}

Vec2 avoid(Vec2 from, std::span<const Vec2> things, float radius) {
  Vec2 sum{};
  for (const Vec2 thing : things) sum += flee(from, thing, radius);
  return clamp_length(sum, 1);
}

Vec2 wander(float& heading, float radians, Random& random) {
  heading = wrap_angle(heading + random.between(-radians, radians));
  return from_angle(heading);
}

}  // namespace reprise
