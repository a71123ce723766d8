// Turns bursts and emitters into particles.

#include <algorithm>

#include "feel/scene.hpp"

namespace reprise::detail {

float density(const EffectSetting& setting) {
  const Quality quality = setting.preferences.quality;
  return (quality == Quality::low ? 0.4f : quality == Quality::medium ? 0.7f : 1) * (setting.gentle() ? 0.5f : 1);
}

float total_of(std::span<const ParticleSpec> parts) {
  float total = 0;
  for (const ParticleSpec& spec : parts) total += static_cast<float>(spec.count);
  return std::max(total, 1.f);
}

std::span<const ParticleSpec> parts_of(const EffectSetting& setting, std::string_view preset) {
  const std::vector<ParticlePreset>& presets = setting.feel.presets;
  const auto found = std::ranges::find(presets, preset, &ParticlePreset::name);
  if (found != presets.end()) return found->parts;
  setting.assets.warn(fmt::format("There is no particle preset '{}'. Add it to Feel's presets, or use one of: {}.",
                                  preset.substr(0, 60), listed(presets, &ParticlePreset::name)));
  return {};
}

void ParticleEffects::start(const EffectSetting& setting, const BurstRequest& request) {
  const std::span own(request.spec.begin(), request.spec.end());
  burst(setting, own.empty() ? parts_of(setting, request.preset) : own, request.at, request.options);
}

void ParticleEffects::burst(const EffectSetting& setting, std::span<const ParticleSpec> parts, Vec2 at,
                            const BurstOptions& options) {
  const float share = density(setting) * (options.count > 0 ? static_cast<float>(options.count) / total_of(parts) : 1);
  for (const ParticleSpec& spec : parts) {
    const float count = clamp(std::round(static_cast<float>(spec.count) * share), 1, limit);
    if (spec.count > 0) emit(setting, spec, static_cast<int>(count), at, at, options);
  }
}

void ParticleEffects::emit(const EffectSetting& setting, const ParticleSpec& spec, int count, Vec2 from, Vec2 to,
                           const BurstOptions& options) {
  if (count > 0) count = std::min(count, limit - alive());
  if (count <= 0) return;
  const float unit = setting.unit * options.scale, vigour = setting.gentle() ? 0.5f : 1;
  const bool recolored = options.color.a > 0;
  const PoolStyle style{.layer = setting.layer(options.layer),
                        .z = spec.z,
                        .shape = spec.shape,
                        .blend = spec.blend,
                        .end_color = recolored ? transparent : spec.end_color,
                        .end_size = spec.end_size,
                        .fade = spec.fade,
                        .softness = spec.softness,
                        .drag = spec.drag,
                        .gravity = spec.gravity * unit * vigour * setting.down};
  auto pool = std::ranges::find(pools_, style, &ParticlePool::style);
  if (pool == pools_.end() && pools_.size() == pool_limit) return;
  if (pool == pools_.end()) {
    const auto order_of = [](const ParticlePool& each) { return std::pair(each.style().layer, each.style().z); };
    pool = pools_.emplace(std::ranges::upper_bound(pools_, std::pair(style.layer, style.z), {}, order_of), style);
  }

  const Vec2 way(options.direction.x, options.direction.y);
  const float middle = angle_of(way == Vec2(0) ? Vec2(0, -setting.down) : way);
  const float spread = options.spread >= 0 ? options.spread : spec.spread;
  const auto draw = [&](Between range) { return random.between(range.low, range.high); };
  for (int made = 0; made < count; ++made) {
    // Each has its own slice of the fan, so that a few don't clump on one side.
    const float slice = (static_cast<float>(made) + random.next()) / static_cast<float>(count);
    const Vec2 heading = from_angle(middle + (slice - 0.5f) * spread);
    const Vec2 start = lerp(from, to, random.next());
    const float seconds = std::max(draw(spec.seconds), 1e-3f);
    const Color picked = spec.colors.empty() ? Color() : random.pick(spec.colors);
    pool->add({.position = start + heading * (draw({0, spec.radius}) * unit),
               .velocity = heading * (draw(spec.speed) * unit * vigour),
               .seconds = seconds,
               .radius = draw(spec.size) * unit / 2,
               .color = recolored ? options.color.faded(picked.a / 255.f) : picked,
               .turn = spec.spin > 0 ? random.next() : 0,
               .spin = draw({-spec.spin, spec.spin}) * seconds / tau * (setting.gentle() ? 0.2f : 1)});
  }
}

void ParticleEffects::run_emitter(const EffectSetting& setting, const World& holder, Entity entity,
                                  const Particles& particles, float seconds) {
  if (const auto problem = validate(particles)) return setting.warn_of(*problem);
  const Placement pose = drawn_pose(holder, entity);
  const auto [known, is_new] = emitters_.try_emplace(cosmetic_key(holder, entity), Emitter{pose.at});
  Emitter& emitter = known->second;
  emitter.seen = true;
  Vec2 from = std::exchange(emitter.at, pose.at);
  if (has_leapt(setting, holder, entity, from, pose.at)) from = pose.at;
  if (!particles.active) return;

  const std::span<const ParticleSpec> parts = parts_of(setting, particles.preset);
  BurstOptions options = particles.options;
  options.direction = rotated(Vec2(options.direction.x, options.direction.y) * glm::sign(pose.stretch), pose.angle);
  options.count = particles.burst;
  if (is_new && particles.burst > 0 && !skips_bursts_) burst(setting, parts, pose.at, options);
  if (particles.despawn && &holder != &setting.world) {
    setting.world.view().despawn(entity);
    return;
  }
  emitter.owed += particles.rate * density(setting) * seconds;
  const float due = std::floor(emitter.owed);
  emitter.owed -= due;
  for (const ParticleSpec& spec : due > 0 ? parts : parts.first(0)) {
    const float share = due * static_cast<float>(spec.count) / total_of(parts);
    emit(setting, spec, static_cast<int>(parts.size() == 1 ? due : share + random.next()), from, pose.at, options);
  }
}

void ParticleEffects::advance(const EffectSetting& setting, float seconds) {
  setting.each_holder([&](const World& holder) {
    holder.each<With<Transform>>(
        [&](Entity entity, const Particles& particles) { run_emitter(setting, holder, entity, particles, seconds); });
  });
  std::erase_if(emitters_, [](const auto& each) { return !each.second.seen; });
  for (auto& [key, emitter] : emitters_) emitter.seen = false;
  skips_bursts_ = false;
  if (seconds > 0) {
    for (ParticlePool& pool : pools_) pool.step(seconds);
  }
  std::erase_if(pools_, [](const ParticlePool& pool) { return pool.alive() == 0; });
}

void ParticleEffects::draw(Canvas& canvas) const {
  for (const ParticlePool& pool : pools_) pool.draw(canvas);
}

void ParticleEffects::forget() {
  pools_.clear();
  emitters_.clear();
  skips_bursts_ = true;
}

int ParticleEffects::alive() const {
  int count = 0;
  for (const ParticlePool& pool : pools_) count += pool.alive();
  return count;
}

}  // namespace reprise::detail
