#pragma once

#include <vector>

#include <reprise/render3d/canvas.hpp>

#include "feel/scene.hpp"

namespace reprise::detail {

/// The Sight of a 3D world.
Sighting deep_sighting(const World& holder, Entity entity, Vec3 direction);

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

/// The clouds that a 3D world's bursts and emitters fill.
class Particles3D final : public Emitters {
 public:
  explicit Particles3D(const EffectSetting& setting)
      : Emitters(setting, deep_sighting, presets_in_depth(setting.feel)) {}

  void advance(float seconds);
  void draw(Canvas3D& canvas, float glow) const;
  void forget();
  [[nodiscard]] int alive() const { return alive_; }

 private:
  void emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options) override;
  /// Null when there are too many.
  MoteCloud* cloud_for(const ParticleSpec& spec, bool recolored);

  std::vector<MoteCloud> clouds_;
  int alive_ = 0;
};

void draw_deep(const Trails& trails, Canvas3D& canvas);

/// Over the picture, through each of the world's cameras for the screen.
void draw_floating_texts(const EffectScene& scene, Overlay& overlay);

}  // namespace reprise::detail
