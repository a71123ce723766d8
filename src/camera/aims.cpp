#include "camera/aims.hpp"

#include <algorithm>
#include <utility>

#include <reprise/render2d/pose.hpp>

namespace reprise {

Vec2 isometric_point(const World& world, Vec2 ground, Vec2 diamond) {
  const float down = world.space() == Space::pixels2d ? 1 : -1;
  return Vec2(ground.x - ground.y, (ground.x + ground.y) * down) * diamond / 2.f;
}

namespace detail {
namespace {

/// How long the look-ahead takes to swing round.
constexpr float trail_seconds = 0.4f;
constexpr float furthest_look_ahead = 1.f / 3;

/// Where an entity, or what it is attached to, is drawn, without the cosmetic offsets.
Vec2 steady_position(const World& holder, Entity entity) {
  Vec3 position{};
  for (Entity above = entity; holder.has<Transform>(above); above = holder.parent(above)) {
    if (const auto* poses = holder.find<Interpolated>(above); poses != nullptr && poses->placed) {
      return lerp(poses->previous.point(position), poses->current.point(position), holder.time().alpha);
    }
    position = transform_point(holder.get<Transform>(above).matrix(), position);
  }
  return position;
}

/// The box around what the rig watches.
std::optional<Rect> watched(const World& world, const CameraRig& rig) {
  std::optional<Rect> box;
  const auto include = [&](const World& holder, Entity entity, float radius) {
    const Vec2 at = steady_position(holder, entity);
    if (!std::isfinite(at.x + at.y + radius)) return;
    const Rect own = Rect{at, at}.grown(radius);
    box = box ? Rect{min(box->min, own.min), max(box->max, own.max)} : own;
  };
  if (world.has<Transform>(rig.target)) include(world, rig.target, 0);
  if (rig.target && rig.kind != CameraRig::Kind::fit_all) return box;
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each([&](Entity entity, const CameraTarget& target) { include(*holder, entity, target.radius); });
  }
  return box;
}

Aim follow_subject(const RigFrame& frame, Vec2 subject) {
  const CameraRig& rig = frame.rig;
  RigMemory& memory = frame.memory;
  const Vec2 seen = frame.lens.sight(frame.lens.scale_within(1 / rig.zoom, rig.bounds.size())).size();
  // A leap, such as a teleport, is no speed to look ahead of.
  const bool leapt = distance(subject, memory.subject) > std::max(seen.x, seen.y) / 4;
  if (frame.cutting || !memory.aiming || leapt) memory.subject = memory.anchor = memory.trail = subject;
  memory.trail = chase(memory.trail, std::exchange(memory.subject, subject), subject, trail_seconds, frame.seconds);

  const Vec2 slack = seen * rig.dead_zone / 2.f, reach = seen * furthest_look_ahead;
  memory.anchor = clamp(memory.anchor, subject - slack, subject + slack);
  // A shuffle inside the dead zone is no reason to look ahead.
  const Vec2 gap = subject - memory.trail, velocity = (gap - clamp(gap, -slack, slack)) / trail_seconds;
  return {memory.anchor + clamp(velocity * rig.look_ahead_seconds, -reach, reach), 1 / rig.zoom};
}

int pick_point(const RigPoints& points, int current, Vec2 subject) {
  // Keeping the present one lets areas overlap, so that a target on a border doesn't flick between two.
  if (current >= 0 && current < points.size() && points[current].area.contains(subject)) return current;
  const auto rank = [&](const RigPoint& point) {
    return point.area.contains(subject) ? -1 : distance_squared(point.position, subject);
  };
  return static_cast<int>(std::ranges::min_element(points, {}, rank) - points.begin());
}

Aim stand_at_point(const RigFrame& frame, const std::optional<Rect>& box) {
  const RigPoints& points = frame.rig.points;
  int& chosen = frame.progress.point;
  const int picked =
      box ? pick_point(points, frame.cutting ? -1 : chosen, box->center()) : std::clamp(chosen, 0, points.size() - 1);
  if (std::exchange(chosen, picked) != picked) frame.memory.aiming = false;
  return {points[chosen].position, 1 / (points[chosen].zoom * frame.rig.zoom)};
}

}  // namespace

std::optional<Aim> aim_of(const RigFrame& frame) {
  using Kind = CameraRig::Kind;
  const CameraRig& rig = frame.rig;
  if (rig.kind == Kind::path) return fly_path(frame);
  const std::optional<Rect> box = watched(frame.world, rig);
  if (rig.kind == Kind::fixed) return stand_at_point(frame, box);
  if (!box) return {};
  const Vec2 middle = box->center();
  if (rig.kind == Kind::director) return direct(frame, middle);
  if (rig.kind == Kind::fit_all) {
    return Aim{middle, std::max(frame.lens.scale_to_show(box->size() / (1 - 2 * rig.padding)), 1 / rig.zoom)};
  }
  return follow_subject(frame,
                        rig.kind == Kind::isometric ? isometric_point(frame.world, middle, rig.diamond) : middle);
}

}  // namespace detail
}  // namespace reprise
