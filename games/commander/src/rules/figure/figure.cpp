#include "rules/figure/figure.hpp"

#include <reprise/render3d/pose.hpp>

namespace commander {

std::string_view model_of(Kind kind, Weapon weapon) {
  constexpr std::string_view names[] = {"commander_sword", "swordsman", "spearman", "archer", "worker", "sheep"};
  if (kind == Kind::commander && weapon == Weapon::spear) return "commander_spear";
  if (kind == Kind::commander && weapon == Weapon::bow) return "commander_bow";
  return names[static_cast<int>(kind)];
}

Blade blade_of(const World& world, Entity figure, Move move, float phase) {
  const MoveSpec& spec = spec_of(move);
  const float through = clamp01(inverse_lerp(spec.live_from, spec.live_to, phase));
  const Vec3 way = raised(forward_of(world.get<Body>(figure).yaw + lerp(-1.f, 1.f, through)), 0);
  const Vec3 chest = world.get<Transform>(figure).position + Vec3(0, 1.2f, 0);
  return {chest + way * 0.4f, chest + way * clamp(spec.reach - spec.radius - 0.34f, 0.8f, 2.4f)};
}

void dress(World& world, Entity figure) { world.add(figure, Interpolated3D{}); }

}  // namespace commander
