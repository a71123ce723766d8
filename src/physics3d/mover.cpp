// A move: get clear, go, find the ground, and ride it. It reads nothing but the components and the colliders.

#include <algorithm>

#include "physics3d/character.hpp"
#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

constexpr int most_slides = 6;
constexpr float least_move = 1e-5f;

class Mover {
 public:
  Mover(World& world, Entity entity, const MoveOptions3D& options)
      : world_(world),
        entity_(entity),
        options_(options),
        self_(world, entity, options, "move_character"),
        up_(self_.up) {}

  CharacterMove3D run(Vec3 desired) {
    desired_ = desired;
    const Vec3 start = self_.position;
    result_.stuck = !self_.get_clear();
    result_.carried = self_.position - start;
    const bool rises = dot(desired, up_) > 1e-4f;
    if (!rises && !options_.floating) footing_ = self_.find_footing();
    footing_ ? walk(self_.level(desired)) : fly(desired, !rises && !options_.floating);
    footing_ = rises ? std::nullopt : self_.find_footing();
    if (footing_) stand(*footing_);

    result_.movement = self_.position - start;
    if (result_.movement != Vec3(0)) world_.get<Transform>(entity_).position = self_.position;
    for (const Hit3D& hit : result_.hits) world_.emit(Bumped3D{entity_, hit});
    return result_;
  }

 private:
  /// Keeps its length and its heading, but lies in the ground's plane.
  [[nodiscard]] Vec3 along(Vec3 move, Vec3 ground) const {
    const Vec3 flat = self_.level(move);
    return direction(flat - up_ * (dot(flat, ground) / dot(up_, ground))) * length(move);
  }

  void walk(Vec3 wanted) {
    if (length(wanted) < least_move) return;
    Vec3 ground = footing_->normal, rest = along(wanted, ground), last_wall{};
    for (int slide = 0; slide < most_slides && length(rest) >= least_move; ++slide) {
      const std::optional<Hit3D> hit = self_.advance(rest);
      if (!hit) break;
      rest -= direction(rest) * hit->distance;
      if (self_.is_walkable(hit->normal)) {
        ground = hit->normal;
        rest = along(rest, ground);
        continue;
      }
      if (step_up(self_.level(rest))) break;
      meet_wall(*hit);
      const Vec3 crease = direction(cross(ground, hit->normal));
      rest = crease * dot(rest, crease);
      if (dot(rest, wanted) <= 0 || dot(rest, last_wall) < -least_move) break;
      last_wall = hit->normal;
    }
    snap_down(length(wanted));
  }

  bool step_up(Vec3 onward) {
    if (options_.step_height == 0 || length(onward) < least_move) return false;
    const Vec3 start = self_.position;
    const float floor = std::max(dot(footing_->point, up_), dot(self_.feet(), up_) - skin);
    self_.advance(up_ * options_.step_height);
    const Vec3 raised = self_.position;
    // A flat foot must get past its skin, or it would come down in front of the step.
    self_.advance(direction(onward) * std::max(length(onward), 2 * skin));
    if (distance(self_.position, raised) > std::min(length(onward), skin) / 2) {
      const std::optional<Hit3D> below = self_.advance(-up_ * (dot(raised - start, up_) + skin));
      const std::optional<Footing> footing = below ? self_.footing_on(*below) : std::nullopt;
      if (footing && dot(footing->point, up_) - floor <= options_.step_height + skin / 2) {
        footing_ = footing;
        return true;
      }
    }
    self_.position = start;
    return false;
  }

  void snap_down(float walked) {
    const Vec3 start = self_.position;
    // Past a crest it is above the ground by as much as it would have climbed.
    const float climbed = walked * length(self_.level(footing_->normal));
    const std::optional<Hit3D> below = self_.advance(-up_ * (options_.snap + climbed + skin));
    const std::optional<Footing> footing = below ? self_.find_footing() : std::nullopt;
    // A round foot would follow the edge of a cliff some way down.
    const bool is_brink = footing && footing->is_edge && !self_.has_ground_under(footing->point, options_.snap);
    if (!footing || is_brink) self_.position = start;
  }

  void fly(Vec3 wanted, bool lands) {
    Vec3 rest = wanted, last_normal{};
    for (int slide = 0; slide < most_slides && length(rest) >= least_move; ++slide) {
      const std::optional<Hit3D> hit = self_.advance(rest);
      if (!hit) return;
      rest -= direction(rest) * hit->distance;
      if (lands) footing_ = self_.footing_on(*hit);
      if (footing_) {
        note(*hit);
        return walk(self_.level(rest));
      }
      if (self_.is_walkable(-hit->normal)) {
        result_.ceiling = true;
        note(*hit);
      } else {
        self_.is_walkable(hit->normal) ? note(*hit) : meet_wall(*hit);
      }
      rest = deflected(rest, hit->normal);
      if (dot(rest, last_normal) < -least_move) {
        const Vec3 crease = direction(cross(last_normal, hit->normal));
        rest = crease * dot(rest, crease);
      }
      if (dot(rest, wanted) <= 0) return;
      last_normal = hit->normal;
    }
  }

  /// Pressing into a steep slope doesn't lift it, or hold it up.
  [[nodiscard]] Vec3 deflected(Vec3 move, Vec3 normal) const {
    if (!options_.floating && dot(normal, up_) > 0 && !self_.is_walkable(normal)) {
      const Vec3 outward = direction(self_.level(normal));
      const Vec3 slid = move - normal * dot(move, normal);
      if (dot(slid, up_) > dot(move, up_)) move -= outward * std::min(0.f, dot(move, outward));
    }
    return move - normal * std::min(0.f, dot(move, normal));
  }

  [[nodiscard]] bool is_noted(Entity Hit3D::* which, const Hit3D& hit) const {
    return std::ranges::any_of(result_.hits, [&](const Hit3D& each) { return each.*which == hit.*which; });
  }

  void note(const Hit3D& hit) {
    if (!result_.hits.full() && !is_noted(&Hit3D::entity, hit)) result_.hits.push_back(hit);
  }

  void meet_wall(const Hit3D& hit) {
    if (!result_.wall) result_.wall_normal = hit.normal;
    result_.wall = true;
    if (!is_noted(&Hit3D::body, hit)) push(hit);
    note(hit);
  }

  void push(const Hit3D& hit) {
    const float mass = mass_of(world_, hit.body), dt = world_.time().dt;
    if (mass == 0) return;
    const Vec3 way = direction(self_.level(-hit.normal));
    const float shortfall = dot(desired_ / dt - world_.get<const Body3D>(hit.body).velocity, way);
    if (shortfall > 0) apply_impulse(world_, hit.body, way * std::min(mass * shortfall, options_.push_force * dt));
  }

  void stand(const Footing& footing) {
    result_.grounded = true;
    result_.ground = footing.entity;
    result_.ground_normal = footing.normal;
    const auto* body = world_.find<const Body3D>(footing.body);
    const float dt = world_.time().dt;
    if (body == nullptr || body->motion == Motion::fixed) return;
    if (body->motion == Motion::dynamic) {
      result_.ground_velocity = velocity_at(world_, footing.body, footing.point);
      result_.ground_spin = body->spin;
    } else {
      follow_kinematic(footing.body, *body, dt);
    }
    if (!(length(result_.ground_velocity) <= speed_limit) || !is_within(result_.ground_spin, 1e9f)) {
      result_.ground_velocity = result_.ground_spin = {};
    }
    if (options_.ride) ride(footing.body, result_.ground_velocity * dt);
  }

  /// From where the ground will be after this step, so that the character is never a step behind it.
  void follow_kinematic(Entity ground, const Body3D& body, float dt) {
    const auto& state = world_.resource<const State>();
    const Body& known = state.ledger.bodies[state.slot_of(ground)];
    const auto& transform = world_.get<const Transform>(ground);
    const Stance from = known.stance, to = destination_of(transform, body, dt);
    result_.ground_velocity = (to.position - from.position) / dt;
    if (transform.rotation == known.given_rotation && body.spin == Vec3(0)) return;
    const Quat turn = to.rotation * inverted(from.rotation);
    const Vec3 arm = self_.feet() - from.position, axis = Vec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.f : 1.f);
    result_.ground_velocity += (turn * arm - arm) / dt;
    result_.ground_spin = direction(axis) * (2 * atan2(length(axis), abs(turn.w)) / dt);
  }

  void ride(Entity ground, Vec3 rest) {
    const Vec3 start = self_.position;
    self_.ignored = ground;
    for (int slide = 0; slide < 3; ++slide) {
      const std::optional<Hit3D> hit = self_.advance(rest);
      if (!hit) break;
      rest -= direction(rest) * hit->distance;
      rest -= hit->normal * dot(rest, hit->normal);
    }
    result_.carried += self_.position - start;
  }

  World& world_;
  Entity entity_;
  const MoveOptions3D& options_;
  Character self_;
  Vec3 up_;
  Vec3 desired_{};
  std::optional<Footing> footing_;
  CharacterMove3D result_;
};

void check_move(const World& world, Entity character, std::string_view call, Vec3 move) {
  if (!is_within(move, largest))
    fail("{}: {} needs a move that is numbers, of 100,000 at most.", name_of(world, character), call);
}

}  // namespace
}  // namespace physics3d

CharacterMove3D move_character(World& world, Entity character, Vec3 desired, const MoveOptions3D& options) {
  physics3d::check_move(world, character, "move_character", desired);
  return physics3d::Mover(world, character, options).run(desired);
}

std::optional<Hit3D> probe_character(const World& world, Entity character, Vec3 offset, const MoveOptions3D& options) {
  physics3d::check_move(world, character, "probe_character", offset);
  return physics3d::Character(world, character, options, "probe_character").sweep(offset);
}

}  // namespace reprise
