// Characters move against the world as the last step left it. Once physics has moved the rest, they catch up with it
// in the same step, so that a rider and its platform are blended between the same two moments.

#include <algorithm>

#include <reprise/physics2d.hpp>

#include "controllers/character.hpp"

namespace reprise::detail {
namespace {

struct CharacterRide {
  Entity entity;
  Manner manner;
  Footing footing;
  /// Where its last move or ride left it.
  Vec2 position{};
  bool is_due = false;
};

/// In the order of their entities.
struct CharacterRides {
  std::vector<CharacterRide> booked;
};

/// How far this step has moved a point on an entity. Its GlobalTransform is still the last step's.
Vec2 shift_of(const World& world, Entity entity, Vec2 point) {
  const auto* transform = world.find<Transform>(entity);
  if (transform == nullptr) return {};
  Mat4 now = transform->matrix();
  for (Entity above = world.parent(entity); world.has<Transform>(above); above = world.parent(above)) {
    now = world.get<Transform>(above).matrix() * now;
  }
  const Mat4& before = world.get<GlobalTransform>(entity).matrix;
  const Vec2 from = direction(Vec2(before[0])), to = direction(Vec2(now[0]));
  const Vec2 slide = Vec2(now[3]) - Vec2(before[3]);
  // A flip is a change of facing, which colliders ignore.
  if (from == to || dot(from, to) <= 0) return slide;
  const Vec2 arm = point - Vec2(before[3]);
  return slide + arm * (dot(from, to) - 1) + perpendicular(arm) * cross(from, to);
}

/// Physics knows only a speed, which is a little off on a curve. But a new entity, or one that was teleported, has a
/// shift that is no journey, and there the speed is right.
Vec2 carriage_of(const World& world, const Footing& ground, float gap) {
  if (!world.alive(ground.body)) return {};
  const Vec2 by_speed = velocity_at(world, ground.body, ground.point) * world.time().dt;
  const Vec2 shift = shift_of(world, ground.body, ground.point);
  return distance(shift, by_speed) < std::min(gap, length(by_speed)) ? shift : by_speed;
}

Vec2 carried(const Character& character, Vec2 position, Vec2 rest, Entity platform) {
  for (int turn = 0; turn < 3; ++turn) {
    const Sweep sweep = character.sweep(position, rest, platform);
    if (!sweep.hit) return sweep.end;
    rest -= sweep.end - position;
    rest -= sweep.hit->normal * dot(rest, sweep.hit->normal);
    position = sweep.end;
  }
  return position;
}

auto booking_place(std::vector<CharacterRide>& booked, Entity entity) {
  return std::ranges::lower_bound(booked, entity.id, {}, [](const CharacterRide& each) { return each.entity.id; });
}

}  // namespace

void notice_teleport(World& world, Entity entity) {
  auto& booked = world.resource<CharacterRides>().booked;
  const auto place = booking_place(booked, entity);
  const Vec2 position = world.get<const Transform>(entity).xy();
  if (place == booked.end() || place->entity != entity || place->position != position) {
    place_body(world, entity, position);
  }
}

void book_ride(World& world, Entity entity, const Manner& manner, const std::optional<Footing>& footing) {
  auto& booked = world.resource<CharacterRides>().booked;
  auto place = booking_place(booked, entity);
  if (place == booked.end() || place->entity != entity) place = booked.insert(place, CharacterRide{});
  *place = {entity, manner, footing.value_or(Footing{}), world.get<const Transform>(entity).xy(), true};
}

void ride(World& world) {
  auto& booked = world.resource<CharacterRides>().booked;
  std::erase_if(
      booked, [&](const CharacterRide& each) { return !each.is_due || movement_fault(world, each.entity) != nullptr; });
  for (CharacterRide& each : booked) {
    each.is_due = false;
    const Character character(world, each.entity, each.manner);
    const Vec2 start = world.get<const Transform>(each.entity).xy();
    const Footing& ground = each.footing;
    each.position = carried(character, start, carriage_of(world, ground, character.gap), ground.body);
    if (const Entity by = character.give_way(each.position)) world.emit(Crushed{each.entity, by});
    if (each.position != start) world.get<Transform>(each.entity).set_xy(each.position);
  }
}

}  // namespace reprise::detail
