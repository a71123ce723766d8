#include "rules/field/bodies.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "rules/field/crowd.hpp"
#include "rules/field/field.hpp"
#include "rules/field/tuning.hpp"
#include "rules/hero/hero.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

/// Another body, which this one touches or could within the step.
struct BodyTouch {
  enum class Who : u8 { comrade, enemy, own_commander };

  Vec2 away;
  Vec2 its_stride;
  /// Below 0 in an overlap.
  float gap;
  Who who;
};
using BodyTouches = std::span<const BodyTouch>;
using BodyTouchStore = std::array<BodyTouch, 24>;

BodyTouches find_touches(const Crowd& crowd, Entity self, const Body& body, Entity hero, BodyTouchStore& store) {
  using Who = BodyTouch::Who;
  const float range = (length(body.wanted) + length(body.carried)) * step_seconds + contact_tuning::longest_push;
  std::size_t count = 0;
  const auto note = [&](const Standing& other, float squared) {
    if (other.entity == self || count == store.size()) return;
    const bool enemy = are_enemies(body.team, other.team);
    const float apart = std::sqrt(squared);
    const float gap = apart - body.radius - other.radius - (enemy ? contact_tuning::enemy_margin : 0);
    if (gap > range) return;
    const Vec2 away = apart > 0 ? (body.at - other.at) / apart : Vec2(self < other.entity ? 1 : -1, 0);
    store[count++] = {away, other.stride, gap,
                      enemy                  ? Who::enemy
                      : other.entity == hero ? Who::own_commander
                                             : Who::comrade};
  };
  crowd.each_near(body.at, body.radius + crowd.widest_radius + contact_tuning::enemy_margin + range, note);
  return {store.data(), count};
}

/// Across `way`, on the side that `away` leans to.
Vec2 aside_of(Vec2 way, Vec2 away) {
  const Vec2 side = perpendicular(direction(way));
  return dot(side, away) < 0 ? -side : side;
}

/// A soldier slows behind a comrade, and walks round the commander.
Vec2 given_way(Vec2 stride, BodyTouches touches) {
  for (const BodyTouch& touch : touches) {
    const float toward = -dot(stride, touch.away);
    if (touch.who == BodyTouch::Who::enemy || toward <= std::max(touch.gap, 0.f)) continue;
    const float too_far = toward - std::max(touch.gap, 0.f);
    const float drawing_off = std::max(-dot(touch.its_stride, touch.away), 0.f);
    const float lost = touch.who == BodyTouch::Who::own_commander
                           ? too_far
                           : std::max(too_far - drawing_off, 0.f) * contact_tuning::courtesy;
    stride = clamp_length(stride + (touch.away + aside_of(touch.away, stride) / 2.f) * lost, length(stride));
  }
  return stride;
}

/// What is left of a stride that may not enter an enemy, after `made` in the same step.
Vec2 held_by_enemies(Vec2 stride, Vec2 made, BodyTouches touches) {
  for (int pass = 0; pass < 3; ++pass) {
    bool held = false;
    for (const BodyTouch& touch : touches) {
      if (touch.who != BodyTouch::Who::enemy) continue;
      const float too_far = -dot(stride, touch.away) - std::max(touch.gap + dot(made, touch.away), 0.f);
      if (too_far < 1e-5f) continue;
      stride += touch.away * too_far;
      held = true;
    }
    if (!held) return stride;
  }
  // It is wedged between two.
  return {};
}

Vec2 push_from(BodyTouches touches, bool is_commander) {
  Vec2 push{};
  for (const BodyTouch& touch : touches) {
    const float overlap = -touch.gap - contact_tuning::slack;
    if (overlap <= 0) continue;
    if (touch.who == BodyTouch::Who::enemy) {
      push += touch.away * (overlap / 2);
    } else if (is_commander) {
      push += touch.away * (overlap * contact_tuning::commander_share);
    } else {
      // Pushed straight ahead, it would be swept along.
      const bool in_the_way = dot(touch.its_stride, touch.away) > 0;
      const Vec2 aside = in_the_way ? aside_of(touch.its_stride, touch.away) * contact_tuning::sidestep : Vec2();
      push += direction(touch.away + aside) * (touch.who == BodyTouch::Who::comrade ? overlap / 2 : overlap);
    }
  }
  // Or it would dwindle for ever.
  if (length_squared(push) < 1e-7f) return {};
  return clamp_length(push * contact_tuning::firmness, contact_tuning::longest_push);
}

void move_body(Body& body, const Field& field, BodyTouches touches, bool is_commander) {
  const Vec2 start = body.at;
  const auto go = [&](Vec2 stride) {
    if (stride != Vec2() && !touches.empty()) stride = held_by_enemies(stride, body.at - start, touches);
    if (stride == Vec2()) return stride;
    const Vec2 from = std::exchange(body.at, field.slide(body.at, stride, body.radius));
    // Far from the origin, a difference of places would round an unhindered stride.
    return distance_squared(body.at - from, stride) < 1e-9f ? stride : body.at - from;
  };
  Body::Facts& facts = body.facts = {.steering = body.steering, .wanted = body.wanted};
  const Vec2 asked = body.wanted * step_seconds, asked_carry = body.carried * step_seconds;
  const Vec2 walked = go(is_commander ? asked : given_way(asked, touches)), carried = go(asked_carry);
  facts.velocity = walked == asked ? body.wanted : walked / step_seconds;
  facts.carried = carried == asked_carry ? body.carried : carried / step_seconds;
  if (walked != asked || carried != asked_carry) {
    facts.blocked = length(walked + carried) < contact_tuning::blocked_share * length(asked + asked_carry);
    facts.sliding = !facts.blocked;
  }
  if (!touches.empty()) {
    facts.push = go(push_from(touches, is_commander));
    facts.neighbours = static_cast<u8>(touches.size());
    for (const BodyTouch& touch : touches) facts.overlaps += touch.gap < -contact_tuning::slack ? 1 : 0;
  }
  body.steering = Steering::none;
  body.wanted = body.carried = {};
}

void stand_on_field(Transform& transform, const Body& body, const Field& field) {
  transform.position = field.above_ground(body.at, body.lift);
  transform.rotation = Quat(cos(body.yaw / 2), 0, sin(body.yaw / 2), 0);
}

void move_bodies(World& world) {
  const Field& field = field_of(world);
  const Entity hero = hero_of(world);
  auto& crowd = world.resource<Crowd>();
  std::vector<Standing> solid;
  solid.reserve(crowd.standing.size() + crowd.placed.size());
  world.each([&](Entity entity, const Body& body) {
    if (body.solid)
      solid.push_back({body.at, (body.wanted + body.carried) * step_seconds, body.radius, entity, body.team});
  });
  crowd.sort_in(solid);

  BodyTouchStore store{};
  world.each([&](Entity entity, Body& body, Transform& transform) {
    move_body(body, field, body.solid ? find_touches(crowd, entity, body, hero, store) : BodyTouches(), entity == hero);
    stand_on_field(transform, body, field);
  });
}

}  // namespace

Vec3 position_of(const World& world, Entity body) {
  const auto& found = world.get<Body>(body);
  return field_of(world).above_ground(found.at, found.lift);
}

void place(World& world, Entity body, Vec2 at, float yaw) {
  auto& found = world.get<Body>(body);
  found.at = at;
  found.yaw = yaw;
  stand_on_field(world.get<Transform>(body), found, field_of(world));
  world.resource<Crowd>().placed.push_back(body);
}

void bodies_near(const World& world, Vec2 place, float radius, std::vector<Entity>& found) {
  found.clear();
  const auto& crowd = world.resource<Crowd>();
  const auto is_there = [&](Entity entity) {
    const Body* body = world.find<Body>(entity);
    return body && body->solid && distance_squared(body->at, place) <= radius * radius;
  };
  crowd.each_near(place, radius + crowd.longest_stride + 2 * contact_tuning::longest_push,
                  [&](const Standing& each, float) {
                    if (is_there(each.entity)) found.push_back(each.entity);
                  });
  for (const Entity entity : crowd.placed) {
    if (is_there(entity) && std::ranges::find(found, entity) == found.end()) found.push_back(entity);
  }
}

void add_bodies(Game& game) { game.system("bodies", Stage::fixed, move_bodies); }

}  // namespace commander
