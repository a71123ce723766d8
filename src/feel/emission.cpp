// Makes the particles of a 2D world.

#include <algorithm>

#include "feel/scene.hpp"

namespace reprise::detail {

void Particles2D::emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options) {
  count = std::min(count, particle_limit - alive_);
  if (count <= 0) return;
  const float unit = setting_.unit * options.scale, vigour = setting_.gentle() ? 0.5f : 1;
  const bool recolored = options.color.a > 0;
  const PoolStyle style{.layer = setting_.layer(options.layer),
                        .z = spec.z,
                        .shape = spec.shape,
                        .blend = spec.blend,
                        .end_color = recolored ? transparent : spec.end_color,
                        .end_size = spec.end_size,
                        .fade = spec.fade,
                        .softness = spec.softness,
                        .drag = spec.drag,
                        .gravity = spec.gravity * unit * vigour * setting_.down};
  auto pool = std::ranges::find(pools_, style, &ParticlePool::style);
  if (pool == pools_.end() && pools_.size() == pool_limit) return;
  if (pool == pools_.end()) {
    const auto order_of = [](const ParticlePool& each) { return std::pair(each.style().layer, each.style().z); };
    pool = pools_.emplace(std::ranges::upper_bound(pools_, std::pair(style.layer, style.z), {}, order_of), style);
  }
  alive_ += count;

  const Vec2 way(options.direction.x, options.direction.y);
  const float middle = angle_of(way == Vec2(0) ? Vec2(0, -setting_.down) : way);
  const float spread = options.spread >= 0 ? options.spread : spec.spread;
  const auto draw = [&](Between range) { return random_.between(range.low, range.high); };
  for (int made = 0; made < count; ++made) {
    // Each has its own slice of the fan, so that a few don't clump on one side.
    const float slice = (static_cast<float>(made) + random_.next()) / static_cast<float>(count);
    const Vec2 heading = from_angle(middle + (slice - 0.5f) * spread);
    const Vec2 start = lerp(Vec2(from), Vec2(to), random_.next());
    const float seconds = std::max(draw(spec.seconds), 1e-3f);
    const Color picked = spec.colors.empty() ? Color() : random_.pick(spec.colors);
    pool->add({.position = start + heading * (draw({0, spec.radius}) * unit),
               .velocity = heading * (draw(spec.speed) * unit * vigour),
               .seconds = seconds,
               .radius = draw(spec.size) * unit / 2,
               .color = recolored ? options.color.faded(picked.a / 255.f) : picked,
               .turn = spec.spin > 0 ? random_.next() : 0,
               .spin = draw({-spec.spin, spec.spin}) * seconds / tau * (setting_.gentle() ? 0.2f : 1)});
  }
}

void Particles2D::advance(float seconds) {
  run_emitters(seconds);
  alive_ = 0;
  for (ParticlePool& pool : pools_) {
    if (seconds > 0) pool.step(seconds);
    alive_ += pool.alive();
  }
  std::erase_if(pools_, [](const ParticlePool& pool) { return pool.alive() == 0; });
}

void Particles2D::draw(Canvas& canvas) const {
  for (const ParticlePool& pool : pools_) pool.draw(canvas);
}

void Particles2D::forget() {
  forget_emitters();
  pools_.clear();
  alive_ = 0;
}

}  // namespace reprise::detail
