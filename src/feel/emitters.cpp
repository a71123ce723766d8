#include "feel/emitters.hpp"

#include <algorithm>
#include <utility>

#include <reprise/core/detail/world_access.hpp>

namespace reprise::detail {
namespace {

/// How many particles they make together, and at least 1.
float total_of(std::span<const ParticleSpec> parts) {
  float total = 0;
  for (const ParticleSpec& spec : parts) total += static_cast<float>(spec.count);
  return std::max(total, 1.f);
}

}  // namespace

Emitters::Emitters(const EffectSetting& setting, Sight sight, std::vector<ParticlePreset> presets)
    : setting_(setting),
      random_(Random(game_of(setting.world).options().seed).fork("feel").fork(setting.world.name())),
      sight_(sight),
      presets_(std::move(presets)) {}

float Emitters::density() const {
  const Quality quality = setting_.preferences.quality;
  return (quality == Quality::low ? 0.4f : quality == Quality::medium ? 0.7f : 1) * (setting_.gentle() ? 0.5f : 1);
}

std::span<const ParticleSpec> Emitters::parts_of(std::string_view preset) const {
  const auto found = std::ranges::find(presets_, preset, &ParticlePreset::name);
  if (found != presets_.end()) return found->parts;
  setting_.assets.warn(fmt::format("There is no particle preset '{}'. Add it to Feel's presets, or use one of: {}.",
                                   preset.substr(0, 60), listed(presets_, &ParticlePreset::name)));
  return {};
}

void Emitters::start(const BurstRequest& request) {
  const std::span own(request.spec.begin(), request.spec.end());
  burst(own.empty() ? parts_of(request.preset) : own, request.at, request.options);
}

void Emitters::burst(std::span<const ParticleSpec> parts, Vec3 at, const BurstOptions& options) {
  const float share = density() * (options.count > 0 ? static_cast<float>(options.count) / total_of(parts) : 1);
  for (const ParticleSpec& spec : parts) {
    const float count = clamp(std::round(static_cast<float>(spec.count) * share), 1, particle_limit);
    if (spec.count > 0) emit(spec, static_cast<int>(count), at, at, options);
  }
}

void Emitters::run_emitter(const World& holder, Entity entity, const Particles& particles, float seconds) {
  if (const auto problem = validate(particles)) return setting_.warn_of(*problem);
  const Sighting now = sight_(holder, entity, particles.options.direction);
  const auto [known, is_new] = emitters_.try_emplace(cosmetic_key(holder, entity), Emitter{now.at});
  Emitter& emitter = known->second;
  emitter.seen = true;
  Vec3 from = std::exchange(emitter.at, now.at);
  if (setting_.has_leapt(from, now)) from = now.at;
  if (!particles.active) return;

  const std::span<const ParticleSpec> parts = parts_of(particles.preset);
  BurstOptions options = particles.options;
  options.direction = now.direction;
  options.count = particles.burst;
  if (is_new && particles.burst > 0 && !skips_bursts_) burst(parts, now.at, options);
  if (particles.despawn && &holder != &setting_.world) {
    setting_.world.view().despawn(entity);
    return;
  }
  emitter.owed += particles.rate * density() * seconds;
  const float due = std::floor(emitter.owed);
  emitter.owed -= due;
  for (const ParticleSpec& spec : due > 0 ? parts : parts.first(0)) {
    const float share = due * static_cast<float>(spec.count) / total_of(parts);
    emit(spec, static_cast<int>(parts.size() == 1 ? due : share + random_.next()), from, now.at, options);
  }
}

void Emitters::run_emitters(float seconds) {
  setting_.each_holder([&](const World& holder) {
    holder.each<With<Transform>>(
        [&](Entity entity, const Particles& particles) { run_emitter(holder, entity, particles, seconds); });
  });
  std::erase_if(emitters_, [](const auto& each) { return !each.second.seen; });
  for (auto& [key, emitter] : emitters_) emitter.seen = false;
  skips_bursts_ = false;
}

void Emitters::forget_emitters() {
  emitters_.clear();
  skips_bursts_ = true;
}

}  // namespace reprise::detail
