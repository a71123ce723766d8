#include "controllers/character.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <reprise/physics2d.hpp>

namespace reprise::detail {
namespace {

/// In gaps: how far away a piece still counts as touched.
constexpr float touching_gaps = 2.5f;

const Collider2D& movable_shape(const World& world, Entity entity) {
  if (const char* fix = movement_fault(world, entity)) {
    fail("{} can't be moved as a character. {}.", character_name(world, entity), fix);
  }
  return world.get<Collider2D>(entity);
}

Vec2 extent_of(const Collider2D& shape) {
  Vec2 size = max(shape.size, Vec2(2 * shape.radius));
  for (const Vec2 point : shape.points) size = max(size, abs(point - shape.points[0]));
  return size;
}

}  // namespace

const char* movement_fault(const World& world, Entity entity) {
  const auto* shape = world.find<Collider2D>(entity);
  const auto* body = world.find<Body2D>(entity);
  if (!world.alive(entity)) return "It is gone: check World::alive first";
  if (shape == nullptr || shape->kind > Collider2D::Kind::convex) {
    return "Give it a box, circle, capsule or convex Collider2D, with a size above 0";
  }
  if (body == nullptr || body->motion != Motion::kinematic) return "Give it Body2D{.motion = Motion::kinematic}";
  return world.parent(entity) ? "It has a parent: detach it with set_parent(entity, {})" : nullptr;
}

std::string character_name(const World& world, Entity entity) {
  const auto* label = world.find<Label>(entity);
  return label != nullptr ? fmt::format("Entity '{}'", label->text.view()) : fmt::format("Entity {}", entity.id);
}

bool is_dynamic(const World& world, Entity body) {
  const auto* found = world.find<Body2D>(body);
  return found != nullptr && found->motion == Motion::dynamic;
}

Character::Character(const World& world, Entity entity, const Manner& manner)
    : up(0, up_of(world)),
      metre(world.resource<PhysicsSettings2D>().units_per_metre),
      gap(0.01f * metre),
      world_(world),
      entity_(entity),
      shape_(movable_shape(world, entity)),
      manner_(manner) {}

Vec2 Character::extent() const { return extent_of(shape_); }

/// Standing on what it has just kicked would carry it faster, to kick harder. So it leaves small loose things to
/// physics, which pushes them aside.
bool Character::is_debris(const Collider2D& collider, Entity body) const {
  const Vec2 size = extent_of(collider);
  if (std::max(size.x, size.y) > extent().x / 2 || !is_dynamic(world_, body)) return false;
  bool is_loose =
      std::ranges::none_of(world_.children(body), [&](Entity child) { return world_.has<Collider2D>(child); });
  world_.each([&](const Joint2D& joint) { is_loose = is_loose && joint.a != body && joint.b != body; });
  return is_loose;
}

bool Character::meets(Entity collider, Entity body) const {
  const auto* other = world_.find<Collider2D>(collider);
  return other != nullptr && (other->surface.mask & shape_.surface.layer) != 0 && !is_debris(*other, body);
}

Sweep Character::sweep(Vec2 from, Vec2 offset, Entity passed) const {
  const float reach = length(offset);
  if (reach < gap * 1e-4f) return {from, {}};
  const Vec2 heading = offset / reach;
  Sweep result{from + offset, {}};
  float travel = reach;
  for (const Hit2D& hit : shapecast_all(world_, shape_, from, heading, reach + 2 * gap, filter())) {
    const float closing = -dot(heading, hit.normal);
    if (closing < 1e-3f || hit.body == passed || !meets(hit.entity, hit.body)) continue;
    if (hit.one_way && (manner_.ignores_one_way || hit.distance <= 0 || !walkable(hit.normal))) continue;
    const float room = std::max(0.f, hit.distance - gap / closing);
    if (room >= travel) continue;
    travel = room;
    // Less than this is rounding, which would make a character at rest creep.
    result = {room < gap * 0.02f ? from : from + heading * room, hit};
  }
  return result;
}

/// A platform holds what was on top of it before its own last move.
bool Character::one_way_holds(const Separation2D& piece) const {
  if (manner_.ignores_one_way || !walkable(piece.normal)) return false;
  const float lift = std::max(0.f, dot(velocity_at(world_, piece.body, piece.point), piece.normal) * world_.time().dt);
  return (lift > 0 || !manner_.rising) && piece.distance > -(lift + 2 * gap);
}

std::vector<Separation2D> Character::near(Vec2 position) const {
  std::vector<Separation2D> pieces = separations(world_, shape_, position, touching_gaps * gap, filter());
  std::erase_if(pieces, [&](const Separation2D& piece) {
    return !meets(piece.entity, piece.body) || (piece.one_way && !one_way_holds(piece));
  });
  return pieces;
}

/// A round foot meets a ledge's corner at any angle, so the ledge's top is what counts.
std::optional<Vec2> Character::ledge_under(const Separation2D& corner) const {
  if (!manner_.perches || shape_.radius <= 0 || height_of(corner.normal) < 0.2f) return {};
  const Vec2 above = corner.point + Vec2(corner.normal.x > 0 ? -gap : gap, 0) + up * (2 * gap);
  const std::optional<Hit2D> top = raycast(world_, above, -up, 4 * gap, filter());
  if (!top || top->entity != corner.entity || !walkable(top->normal)) return {};
  return top->normal;
}

std::optional<Footing> Character::footing(Vec2 position) const {
  if (manner_.floating) return {};
  const std::vector<Separation2D> pieces = near(position);
  std::optional<Footing> best;
  float nearest = 0;
  for (const Separation2D& piece : pieces) {
    const std::optional<Vec2> normal = walkable(piece.normal) ? piece.normal : ledge_under(piece);
    // Of two that are as near, the flatter.
    const float rank = piece.distance - gap * height_of(piece.normal);
    if (!normal || (best && rank >= nearest)) continue;
    best = Footing{piece.entity, piece.body, piece.point, *normal};
    nearest = rank;
  }
  if (best) return best;
  // Two steep sides hold up what is wedged between them.
  for (const Separation2D& left : pieces) {
    for (const Separation2D& right : pieces) {
      if (left.normal.x > 0 && right.normal.x < 0 && height_of(left.normal + right.normal) > 0.02f) {
        const Separation2D& flatter = height_of(left.normal) > height_of(right.normal) ? left : right;
        return Footing{flatter.entity, flatter.body, flatter.point, up};
      }
    }
  }
  return {};
}

bool Character::slips_away(const Footing& ledge, const Footing& ground) const {
  return is_dynamic(world_, ledge.body) &&
         distance(velocity_at(world_, ledge.body, ledge.point), velocity_at(world_, ground.body, ground.point)) > metre;
}

/// Ground pushes straight up, so that nothing creeps down a slope. A tight place gets a smaller gap.
std::optional<Vec2> Character::push_from(const std::vector<Separation2D>& pieces) const {
  for (const float wanted : {gap, gap / 4}) {
    Vec2 push{};
    const auto lack = [&](const Separation2D& piece) { return wanted - piece.distance - dot(push, piece.normal); };
    for (int pass = 0; pass < 32; ++pass) {
      float worst = 0;
      for (const Separation2D& piece : pieces) {
        const float more = lack(piece);
        if (more <= 0) continue;
        push += walkable(piece.normal) ? up * (more / height_of(piece.normal)) : piece.normal * more;
        worst = std::max(worst, more);
      }
      if (worst < gap / 100) break;
    }
    if (std::ranges::all_of(pieces, [&](const Separation2D& piece) { return lack(piece) < wanted / 2; })) return push;
  }
  return {};
}

float Character::room_to_leave(Vec2 from, Vec2 heading, float reach) const {
  for (const Hit2D& hit : shapecast_all(world_, shape_, from, heading, reach, filter())) {
    if (hit.distance > 0 && !hit.one_way && meets(hit.entity, hit.body) && !is_dynamic(world_, hit.body))
      return hit.distance;
  }
  return reach;
}

Entity Character::give_way(Vec2& position) const {
  constexpr int rounds = 4;
  for (int round = 0;; ++round) {
    std::vector<Separation2D> pieces = near(position);
    // Physics moves a dynamic body out of the character, unless it is underfoot.
    std::erase_if(pieces,
                  [&](const Separation2D& each) { return !walkable(each.normal) && is_dynamic(world_, each.body); });
    const float least = round == 0 ? gap / 2 : 0;
    if (std::ranges::none_of(pieces, [&](const Separation2D& each) { return each.distance < least; })) return {};
    std::optional<Vec2> push = push_from(pieces);
    if (!push) {
      std::erase_if(pieces, [&](const Separation2D& each) { return each.one_way || is_dynamic(world_, each.body); });
      push = push_from(pieces);
    }
    if (!push || round == rounds) {
      const auto deepest = std::ranges::min_element(pieces, {}, &Separation2D::distance);
      return deepest != pieces.end() && deepest->distance < -gap ? deepest->entity : Entity{};
    }
    const float size = length(*push);
    if (size == 0) return {};
    position += *push * (room_to_leave(position, *push / size, size) / size);
  }
}

bool Character::has_room(Vec2 position) const {
  return std::ranges::none_of(near(position), [&](const Separation2D& piece) {
    return piece.distance < 0 && !piece.one_way && !is_dynamic(world_, piece.body);
  });
}

std::optional<Vec2> Character::way_out(Vec2 position) const {
  constexpr int rings = 12;
  const Vec2 size = extent(), side{1, 0};
  for (int ring = 1; ring <= rings; ++ring) {
    const float reach = 1.5f * std::max(size.x, size.y) * static_cast<float>(ring) / rings;
    for (const Vec2 way : {up, side, -side, up + side, up - side, -up, side - up, -side - up}) {
      const Vec2 heading = normalize(way), place = position + heading * reach;
      if (has_room(place) && room_to_leave(position, heading, reach) == reach) {
        return sweep(place, -heading * reach).end;
      }
    }
  }
  return {};
}

}  // namespace reprise::detail
