#include <algorithm>
#include <utility>

#include <reprise/melee/lock_on.hpp>

namespace reprise {
namespace {

float lock_bearing(Vec3 offset) { return atan2(-offset.x, -offset.z); }
float lock_distance(Vec3 offset) { return length(Vec2(offset.x, offset.z)); }

}  // namespace

bool within_lock_reach(Vec3 offset, float view_yaw, const LockRules& rules) {
  return lock_distance(offset) <= rules.range && abs(angle_delta(view_yaw, lock_bearing(offset))) <= rules.half_angle;
}

Vec2 screen_place(Vec3 eye, Quat rotation, Vec3 point) {
  constexpr float least_depth = 0.01f;
  const Vec3 seen = inverted(rotation) * (point - eye);
  return Vec2(seen) / std::max(-seen.z, least_depth);
}

Entity nearest_to_middle(std::span<const LockCandidate> candidates) {
  const auto nearest =
      std::ranges::min_element(candidates, {}, [](const LockCandidate& each) { return length_squared(each.screen); });
  return nearest == candidates.end() ? Entity() : nearest->entity;
}

Entity next_to_right(std::span<const LockCandidate> candidates, Entity current) {
  const auto held = std::ranges::find(candidates, current, &LockCandidate::entity);
  if (held == candidates.end()) return nearest_to_middle(candidates);
  const auto turn_of = [&](const LockCandidate& each) {
    const bool wraps = each.screen.x == held->screen.x ? &each <= &*held : each.screen.x < held->screen.x;
    return std::pair(wraps, each.screen.x);
  };
  return std::ranges::min_element(candidates, {}, turn_of)->entity;
}

bool LockOn::follow(const Sighting& sighting, float dt, const LockRules& rules) {
  const float gap = lock_distance(sighting.offset);
  yaw = wrap_angle(yaw + sighting.look.x);
  if (abs(sighting.look.x) > rules.slowest_manual_turn * dt) {
    manual_seconds = rules.manual_seconds;
  } else if (manual_seconds > dt / 2) {
    manual_seconds = std::max(manual_seconds - dt, 0.f);
  } else {
    manual_seconds = 0;
    const float authority = smoothstep(rules.no_authority_within, rules.full_authority_from, gap);
    const float spring = sighting.visible ? rules.spring : rules.hidden_spring;
    const float turn = damp(0, angle_delta(yaw, lock_bearing(sighting.offset)), spring, dt);
    yaw = wrap_angle(yaw + authority * clamp(turn, -rules.fastest_turn * dt, rules.fastest_turn * dt));
  }
  lost_seconds = gap > rules.leash ? lost_seconds + 2 * dt : sighting.visible ? 0 : lost_seconds + dt;
  return lost_seconds <= rules.lost_seconds;
}

}  // namespace reprise
