// Makes the particles of a 3D world.

#include <algorithm>
#include <cmath>

#include <reprise/content/surroundings.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/render3d/module.hpp>

#include "feel3d/effects.hpp"

namespace reprise::detail {
namespace {

/// Turning by this each time spreads any number of things evenly round a circle.
constexpr float golden_angle = 2.3999632f;

Vec3 up_for_particles(const World& world, Vec3 at) {
  const Game& game = game_of(world);
  if (!game.provides<Surroundings>() || !game.service<const Surroundings>().up_at) return {0, 1, 0};
  const Vec3 up = direction(game.service<const Surroundings>().up_at(world, at));
  return length(up) > 0.5f ? up : Vec3(0, 1, 0);
}

}  // namespace

Sighting deep_sighting(const World& holder, Entity entity, Vec3 direction) {
  const Transform pose = drawn_transform(holder, entity);
  const auto* poses = holder.find<Interpolated3D>(entity);
  return {pose.position,
          poses != nullptr && poses->placed ? distance(poses->previous.position, poses->current.position) : 0,
          pose.rotation * (glm::sign(pose.scale) * direction)};
}

MoteCloud* Particles3D::cloud_for(const ParticleSpec& spec, bool recolored) {
  const PoolStyle style{.z = spec.z,
                        .shape = spec.shape,
                        .blend = spec.blend,
                        .end_color = recolored ? transparent : spec.end_color,
                        .end_size = spec.end_size,
                        .fade = spec.fade,
                        .softness = spec.softness,
                        .drag = spec.drag};
  const auto found = std::ranges::find(clouds_, style, &MoteCloud::style);
  if (found != clouds_.end()) return &*found;
  return clouds_.size() < pool_limit ? &clouds_.emplace_back(MoteCloud{style, {}}) : nullptr;
}

void Particles3D::emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options) {
  count = std::min(count, particle_limit - alive_);
  const bool recolored = options.color.a > 0;
  MoteCloud* cloud = count > 0 && std::isfinite(distance(from, to)) ? cloud_for(spec, recolored) : nullptr;
  if (cloud == nullptr) return;
  alive_ += count;

  const float unit = options.scale, vigour = setting_.gentle() ? 0.5f : 1;
  const Vec3 up = up_for_particles(setting_.world, to), middle = options.direction;
  const Quat turn = rotation_between({0, 1, 0}, length(middle) > 0 ? middle : up);
  const float lowest = cos(std::min(options.spread >= 0 ? options.spread : spec.spread, tau) / 2);
  const auto draw = [&](Between range) { return random_.between(range.low, range.high); };
  float round = draw({0, tau});
  for (int made = 0; made < count; ++made) {
    // Each has its own band of the cone, so that a few don't clump on one side.
    const float height = lerp(1, lowest, (static_cast<float>(made) + random_.next()) / static_cast<float>(count));
    round = wrap_angle(round + golden_angle + draw({-0.4f, 0.4f}));
    const Vec2 across = from_angle(round) * std::sqrt(std::max(1 - height * height, 0.f));
    const Vec3 heading = turn * Vec3(across.x, height, across.y), start = lerp(from, to, random_.next());
    const float seconds = std::max(draw(spec.seconds), 1e-3f);
    const Color picked = spec.colors.empty() ? Color() : random_.pick(spec.colors);
    cloud->motes.push_back({.position = start + heading * (draw({0, spec.radius}) * unit),
                            .velocity = heading * (draw(spec.speed) * unit * vigour),
                            .gravity = up * (-spec.gravity * unit * vigour),
                            .age = 0,
                            .ageing = 1 / seconds,
                            .radius = draw(spec.size) * unit / 2,
                            .color = recolored ? options.color.faded(picked.a / 255.f) : picked,
                            .angle = spec.spin > 0 ? draw({0, tau}) : 0,
                            .spin = draw({-spec.spin, spec.spin}) * seconds * (setting_.gentle() ? 0.2f : 1)});
  }
}

void Particles3D::advance(float seconds) {
  run_emitters(seconds);
  alive_ = 0;
  for (MoteCloud& cloud : clouds_) {
    if (seconds > 0) cloud.step(seconds);
    alive_ += static_cast<int>(cloud.motes.size());
  }
  std::erase_if(clouds_, [](const MoteCloud& cloud) { return cloud.motes.empty(); });
}

void Particles3D::draw(Canvas3D& canvas, float glow) const {
  if (clouds_.empty()) return;
  const Vec3 eye = projection_of(setting_.world).eye;
  for (const MoteCloud& cloud : clouds_) cloud.draw(canvas, eye, glow);
}

void Particles3D::forget() {
  forget_emitters();
  clouds_.clear();
  alive_ = 0;
}

}  // namespace reprise::detail
