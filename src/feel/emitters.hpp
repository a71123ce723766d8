#pragma once

#include <map>
#include <span>

#include "feel/requests.hpp"
#include "feel/setting.hpp"

namespace reprise::detail {

/// Decides how many particles a world's bursts and emitters make, and where. Each dimension makes them its own way.
class Emitters {
 public:
  static constexpr int particle_limit = 250'000;
  static constexpr std::size_t pool_limit = 1024;

  Emitters(const EffectSetting& setting, Sight sight, std::vector<ParticlePreset> presets);
  Emitters(const Emitters&) = delete;
  Emitters& operator=(const Emitters&) = delete;
  virtual ~Emitters() = default;

  void start(const BurstRequest& request);

 protected:
  void run_emitters(float seconds);
  /// Those that are there at the next frame skip their bursts, which belong to an earlier moment.
  void forget_emitters();

  const EffectSetting& setting_;
  Random random_;

 private:
  struct Emitter {
    Vec3 at{};
    /// The part of a particle that is yet to be emitted.
    float owed = 0;
    bool seen = true;
  };

  /// Spreads them along the way from one point to another.
  virtual void emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options) = 0;
  /// The share of the particles asked for that are made.
  [[nodiscard]] float density() const;
  /// Empty, with a warning, when there is no such preset.
  [[nodiscard]] std::span<const ParticleSpec> parts_of(std::string_view preset) const;
  void burst(std::span<const ParticleSpec> parts, Vec3 at, const BurstOptions& options);
  void run_emitter(const World& holder, Entity entity, const Particles& particles, float seconds);

  Sight sight_;
  std::vector<ParticlePreset> presets_;
  std::map<u64, Emitter> emitters_;
  bool skips_bursts_ = false;
};

}  // namespace reprise::detail
