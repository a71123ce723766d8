#include "physics3d/character.hpp"

#include <algorithm>

namespace reprise::physics3d {
namespace {

Fault move_options_fault(const MoveOptions3D& options) {
  if (!is_within(options.up, 1e9f) || length(options.up) < 1e-9f) return "up must be numbers, and have a length.";
  if (!(options.steepest >= 0 && options.steepest < pi / 2)) {
    return "steepest is in radians, from 0 to under a quarter turn. Write to_radians(50).";
  }
  const auto is_length = [](float value) { return value >= 0 && value <= largest; };
  if (!is_length(options.step_height)) return "step_height must be from 0 to 100,000.";
  if (!is_length(options.snap)) return "snap must be from 0 to 100,000.";
  return options.push_force >= 0 && options.push_force <= 1e9f ? Fault() : "push_force must be from 0 to a billion.";
}

Fault character_fault(const World& world, Entity entity) {
  if (world.space() != Space::world3d) return "Its world isn't 3D. Give the game's options `.space = Space::world3d`.";
  const auto* body = world.find<Body3D>(entity);
  const auto* collider = world.find<Collider3D>(entity);
  if (body == nullptr || body->motion != Motion::kinematic || collider == nullptr || world.parent(entity)) {
    return "A character has no parent, a Body3D{.motion = Motion::kinematic}, and a Collider3D such as a capsule.";
  }
  if (is_hollow(*collider)) return "A character can't be a mesh or a heightfield. Use Collider3D::capsule.";
  if (Fault fault = shape_fault(world.resource<State>().ledger, *collider)) return fault;
  return transform_fault(world.get<Transform>(entity));
}

}  // namespace

Character::Character(const World& world, Entity entity, const MoveOptions3D& options, std::string_view call)
    : state_(world.resource<State>()), entity_(entity), options_(options) {
  if (const Fault fault = character_fault(world, entity))
    fail("{} can't use {}. {}", call, name_of(world, entity), *fault);
  if (const Fault fault = move_options_fault(options)) fail("{} has a bad option. MoveOptions3D.{}", call, *fault);
  const Stance stance = Stance::of(world.get<Transform>(entity));
  position = stance.position;
  rotation_ = stance.rotation;
  up = direction(options.up);
  collider_ = world.get<Collider3D>(entity);
  height_ = reach_along(state_.ledger, collider_, inverted(rotation_) * -up);
  least_upness_ = std::max(cos(options.steepest) - 1e-3f, 0.01f);
}

Sieve Character::sieve() const {
  return [this](const Setup& setup, const Part& part) {
    const Surface3D& surface = part.collider.surface;
    return setup.entity != entity_ && setup.entity != ignored && !surface.sensor &&
           can_meet(collider_.surface, surface) && (surface.layer & options_.mask) != 0;
  };
}

std::vector<Separation3D> Character::near(float margin) const {
  if (state_.ledger.bodies.empty()) return {};
  return find_separations(state_.scene(), {collider_, {position, rotation_}}, margin, sieve());
}

std::optional<Hit3D> Character::sweep(Vec3 offset) const {
  const float reach = length(offset);
  if (reach < 1e-6f || state_.ledger.bodies.empty()) return {};
  const Vec3 heading = offset / reach;
  std::optional<Hit3D> first;
  for (Hit3D hit : cast_shape(state_.scene(), {collider_, {position, rotation_}}, heading, reach + 4 * skin, sieve())) {
    hit.distance = std::max(0.f, hit.distance - skin / std::max(-dot(hit.normal, heading), 0.25f));
    if (hit.distance < (first ? first->distance : reach)) first = hit;
  }
  return first;
}

std::optional<Hit3D> Character::advance(Vec3 offset) {
  const std::optional<Hit3D> hit = sweep(offset);
  position += hit ? direction(offset) * hit->distance : offset;
  return hit;
}

std::optional<Footing> Character::footing_on(const Hit3D& touch) const {
  const Footing plain{touch.entity, touch.body, touch.point, touch.normal};
  const float upness = dot(touch.normal, up);
  if (upness > 0.9999f) return plain;
  if (upness < 0.02f) return {};
  // A round foot meets an edge at a slant, so the face that it stands on is found just past the point of contact.
  const Vec3 above = touch.point - direction(level(touch.normal)) * skin + up * (3 * skin);
  const auto faces = cast_ray(state_.scene(), above, -up, 6 * skin,
                              [&](const Setup&, const Part& part) { return part.entity == touch.entity; });
  const bool is_edge =
      !faces.empty() && dot(faces[0].normal, up) > upness && dot(faces[0].normal, touch.normal) < 0.999f;
  if (!is_edge) return is_walkable(touch.normal) ? std::optional(plain) : std::nullopt;
  const bool is_low = dot(touch.point - feet(), up) <= options_.step_height + skin;
  if (!is_walkable(faces[0].normal) || !(is_low || is_walkable(touch.normal))) return {};
  return Footing{touch.entity, touch.body, touch.point, faces[0].normal, true};
}

std::optional<Footing> Character::find_footing() const {
  const std::vector<Separation3D> touches = near(2 * skin);
  std::optional<Footing> best;
  for (const Separation3D& touch : touches) {
    const std::optional<Footing> footing = footing_on({touch.entity, touch.body, touch.point, touch.normal});
    if (footing && (!best || (best->is_edge && !footing->is_edge))) best = footing;
  }
  if (best) return best;
  const auto under = std::ranges::find_if(touches, [&](const Separation3D& it) { return dot(it.normal, up) >= 0.02f; });
  if (under == touches.end() || can_slide_down(touches)) return {};
  // Wedged between things too steep to stand on, which hold it up as well as a floor does.
  return Footing{under->entity, under->body, under->point, up};
}

bool Character::can_slide_down(std::span<const Separation3D> touches) const {
  touches = touches.first(std::min<std::size_t>(touches.size(), 12));
  const auto is_way_down = [&](Vec3 way) {
    const Vec3 heading = direction(dot(way, up) > 0 ? -way : way);
    return heading != Vec3(0) && length(level(heading)) < least_upness_ &&
           std::ranges::all_of(touches, [&](const Separation3D& it) { return dot(heading, it.normal) > -0.02f; });
  };
  for (std::size_t first = 0; first < touches.size(); ++first) {
    const Vec3 normal = touches[first].normal;
    if (is_way_down(normal * dot(up, normal) - up)) return true;
    for (const Separation3D& second : touches.first(first)) {
      if (is_way_down(cross(normal, second.normal))) return true;
    }
  }
  return false;
}

bool Character::has_ground_under(Vec3 point, float depth) const {
  const Vec3 origin = feet() + up * skin;
  const float reach = dot(origin - point, up) + depth + 2 * skin;
  return reach > 0 && !cast_ray(state_.scene(), origin, -up, reach, sieve()).empty();
}

bool Character::get_clear() {
  const Vec3 start = position;
  float worst = 0;
  for (int round = 0; round < 12; ++round) {
    const std::vector<Separation3D> touches = near(skin / 2);
    // The solver moves a dynamic body out of a character, unless that stands on it.
    const auto deepest = std::ranges::find_if(touches, [&](const Separation3D& touch) {
      return is_walkable(touch.normal) || state_.ledger.motion(state_.slot_of(touch.body)) != Motion::dynamic;
    });
    if (deepest == touches.end()) return true;
    worst = deepest->distance;
    const float needed = skin - worst;
    // Straight up from the ground, so as not to creep down a slope.
    const bool lifts = is_walkable(deepest->normal) && round < 4;
    position += lifts ? up * (needed / dot(deepest->normal, up)) : deepest->normal * needed;
  }
  // Between two things, with no room for its skin.
  position = start;
  return worst > -2 * skin;
}

}  // namespace reprise::physics3d
