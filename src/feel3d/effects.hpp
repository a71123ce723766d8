#pragma once

#include <map>
#include <span>
#include <vector>

#include <reprise/render3d/canvas.hpp>

#include "feel/scene.hpp"

namespace reprise::detail {

/// Whether an entity came from one drawn place to the next by a teleport, so that nothing should join them.
bool has_leapt(const World& holder, Entity entity, Vec3 from, Vec3 to);

/// Feel's presets, with the built-in ones tuned for 3D.
std::vector<ParticlePreset> presets_in_depth(const Feel& feel);

struct Mote {
  Vec3 position;
  Vec3 velocity;
  Vec3 gravity;
  /// From 0 to 1 over its life, and how much that grows a second.
  float age;
  float ageing;
  float radius;
  Color color;
  /// In radians, and radians over its life.
  float angle;
  float spin;
};

/// Particles that age and look alike.
struct MoteCloud {
  void step(float seconds);
  void draw(Canvas3D& canvas, Vec3 eye, float glow) const;

  PoolStyle style;
  std::vector<Mote> motes;
};

/// Bursts, emitters, and the clouds that they fill.
class Particles3D {
 public:
  explicit Particles3D(const EffectSetting& setting);

  void start(const BurstRequest& request);
  void advance(float seconds);
  void draw(Canvas3D& canvas, float glow) const;
  /// Emitters that are there at the next frame skip their bursts, which belong to an earlier moment.
  void forget();
  [[nodiscard]] int alive() const { return alive_; }

 private:
  struct Emitter {
    Vec3 at{};
    /// The part of a particle that is yet to be emitted.
    float owed = 0;
    bool seen = true;
  };

  /// Empty, with a warning, when there is no such preset.
  [[nodiscard]] std::span<const ParticleSpec> parts_named(std::string_view preset) const;
  void burst(std::span<const ParticleSpec> parts, Vec3 at, const BurstOptions& options);
  void run_emitter(const World& holder, Entity entity, const Particles& particles, float seconds);
  /// Spreads them along the way from one point to another.
  void emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options);
  /// Null when there are too many.
  MoteCloud* cloud_for(const ParticleSpec& spec, bool recolored);

  const EffectSetting& setting_;
  std::vector<ParticlePreset> presets_;
  Random random_;
  std::vector<MoteCloud> clouds_;
  std::map<u64, Emitter> emitters_;
  int alive_ = 0;
  bool skips_bursts_ = false;
};

class Trails3D {
 public:
  void advance(const EffectSetting& setting, float seconds);
  void draw(Canvas3D& canvas);
  void forget() { ribbons_.clear(); }

 private:
  struct Point {
    Vec3 at;
    float age;
  };
  struct Ribbon {
    Trail look;
    /// Oldest first. The last is where its entity is.
    std::vector<Point> points;
  };

  std::map<u64, Ribbon> ribbons_;
  std::vector<RibbonPoint> drawn_;
};

/// Over the picture, through each of the world's cameras for the screen.
void draw_floating_texts(const EffectScene& scene, Overlay& overlay);

}  // namespace reprise::detail
