#include "rules/sling/sling.hpp"

#include <reprise/action/timing.hpp>

namespace slingshot {
namespace {

void launch(World& world, Sling& sling) {
  set_flying(world, sling.bird, sling.aim * launch_speed);
  world.emit(Launched{world.get<Bird>(sling.bird).kind, sling.pouch()});
  sling.released_aim = std::exchange(sling.aim, {});
  sling.released_step = world.time().step;
  sling.bird = {};
}

/// True when the player lets go.
bool aim_by_drag(Sling& sling, const DragReach& reach, const Input& input) {
  sling.dragged_pixels += input.pointer("drag").motion;
  sling.aim = clamp_length(Vec2(-sling.dragged_pixels.x, sling.dragged_pixels.y) / reach.pixels, 1);
  sling.dragging = input.held("drag");
  if (input.cancelled("drag") || (!sling.dragging && !sling.drawn())) sling.aim = {};
  return !sling.dragging;
}

/// With the sling slack, the first press only draws it.
bool aim_by_keys(Sling& sling, const Input& input, float dt) {
  const Vec2 push = input.axis("aim");
  const bool fires = input.pressed("fire");
  if (fires && sling.drawn()) return true;
  if (!fires && push == Vec2(0)) return false;
  sling.key_radians =
      clamp(sling.key_radians + push.y * key_radians_per_second * dt, lowest_key_radians, highest_key_radians);
  sling.key_power = clamp(sling.key_power + push.x * key_power_per_second * dt, 1.5f * least_power, 1);
  sling.aim = from_angle(sling.key_radians) * sling.key_power;
  return false;
}

}  // namespace

Vec2 flight_at(const Sling& sling, float seconds) {
  // Each substep gains its speed before it moves, so the bird falls as if it had begun half a substep earlier.
  const float substep = 1.f / (steps_per_second * substeps);
  return sling.pouch() + sling.aim * launch_speed * seconds - Vec2(0, gravity * seconds * (seconds + substep) / 2);
}

Vec2 loose_pouch(const Sling& sling, float seconds) {
  return sling.rest - sling.released_aim * longest_stretch * cos(22 * seconds) * exp(-7 * seconds);
}

Sling& plant_sling(World& world) {
  const auto posts = world.query<const SlingPost>();
  if (posts.count() != 1) fail("This level has {} objects of class Sling. Give it one.", posts.count());
  return world.set_resource(Sling{.rest = place_of(world, posts.first()) + Vec2(0, sling_height)});
}

void load_sling(World& world, Sling& sling) {
  world.each([&](Entity entity, const Transform& transform, const Bird& bird) {
    if (bird.state != BirdState::waiting) return;
    if (sling.bird && distance(transform.xy(), sling.rest) >= distance(sling.hop_from, sling.rest)) return;
    sling.bird = entity;
    sling.hop_from = transform.xy();
  });
  sling.hop_steps = 0;
}

void work_sling(World& world, Sling& sling, const DragReach& reach, const Input& input) {
  if (!sling.bird) return;
  Transform& seat = world.get<Transform>(sling.bird);
  bool lets_go = false;
  if (sling.dragging) {
    lets_go = aim_by_drag(sling, reach, input);
  } else if (input.pressed("drag")) {
    sling.dragging = true;
    sling.dragged_pixels = {};
  } else {
    lets_go = aim_by_keys(sling, input, world.time().dt);
  }
  sling.hop_steps = std::min(sling.hop_steps + 1, steps_in(hop_seconds));
  const float hop = lets_go && sling.drawn() ? 1 : static_cast<float>(sling.hop_steps) / steps_in(hop_seconds);
  seat.set_xy(lerp(sling.hop_from, sling.pouch(), hop) + Vec2(0, 4 * hop * (1 - hop) * hop_height));
  if (lets_go && sling.drawn()) launch(world, sling);
}

void mind_the_hand(World& world, Reader<DragReach> reaches) {
  for (const DragReach reach : reaches) world.set_resource(DragReach{std::max(reach.pixels, 1.f)});
  Sling& sling = world.resource<Sling>();
  if (!sling.dragging || !is_paused(world)) return;
  sling.dragging = false;
  sling.aim = {};
}

}  // namespace slingshot
