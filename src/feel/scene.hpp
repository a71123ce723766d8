#pragma once

#include <deque>
#include <map>

#include <reprise/render2d/module.hpp>

#include "feel/emitters.hpp"
#include "feel/pool.hpp"
#include "feel/trails.hpp"

namespace reprise::detail {

std::vector<ParticlePreset> built_in_presets();

/// The pools that a 2D world's bursts and emitters fill.
class Particles2D final : public Emitters {
 public:
  explicit Particles2D(const EffectSetting& setting) : Emitters(setting, flat_sighting, setting.feel.presets) {}

  void advance(float seconds);
  void draw(Canvas& canvas) const;
  void forget();
  [[nodiscard]] int alive() const { return alive_; }

 private:
  void emit(const ParticleSpec& spec, int count, Vec3 from, Vec3 to, const BurstOptions& options) override;

  /// By layer, then z.
  std::vector<ParticlePool> pools_;
  int alive_ = 0;
};

/// What changes how entities and cameras are drawn.
class OffsetEffects {
 public:
  void start(const EffectSetting& setting, const ShakeRequest& request);
  void start(const EffectSetting& setting, const PoseRequest& request);
  /// Also writes the View's Cosmetics.
  void advance(const EffectSetting& setting, const Time& time);
  /// Keeps only the endless tweens that had begun by `tick`.
  void forget(u64 tick);

 private:
  struct Trauma {
    float moving = 0;
    float turning = 0;
    float seconds = 0;
  };
  struct Playing {
    PoseRequest request;
    u64 first_tick = 0;
    double steps = 0;
  };

  std::map<u64, Trauma> traumas_;
  std::map<std::pair<u64, PoseEffect>, Playing> playing_;
};

/// Feel3D's particles and trails, which take the place of the flat ones.
class DeepEffects {
 public:
  virtual ~DeepEffects() = default;

  virtual void start(const BurstRequest& request) = 0;
  virtual void advance(float seconds) = 0;
  virtual void forget() = 0;
  [[nodiscard]] virtual int alive() const = 0;
};

struct FloatingText {
  TextRequest request;
  float age = 0;
};

/// All the effects of one world.
class EffectScene {
 public:
  static constexpr std::size_t text_limit = 512;

  explicit EffectScene(const EffectSetting& setting);

  [[nodiscard]] const World& world() const { return setting_.world; }
  [[nodiscard]] const EffectSetting& setting() const { return setting_; }
  [[nodiscard]] int particle_count() const { return deep != nullptr ? deep->alive() : particles_.alive(); }
  [[nodiscard]] const std::deque<FloatingText>& texts() const { return texts_; }

  void start(const ShakeRequest& request) { offsets_.start(setting_, request); }
  void start(const PoseRequest& request) { offsets_.start(setting_, request); }
  void start(const BurstRequest& request) { deep != nullptr ? deep->start(request) : particles_.start(request); }
  void start(const ScreenFlashRequest& request);
  void start(const TextRequest& request);

  /// Drops what is playing if the game has gone back, or far ahead, since the last frame.
  void follow_jumps();
  void advance();
  void draw(Canvas& canvas, Overlay& overlay);
  /// It rises from `at`. A metre is `unit` of the canvas, whose y runs down the screen if `down` is 1.
  void draw_text(const FloatingText& text, Canvas& canvas, Vec2 at, float unit, float down) const;
  void draw_flash(Overlay& overlay) const;

  /// Feel3D's, for a 3D world.
  DeepEffects* deep = nullptr;

 private:
  EffectSetting setting_;
  u64 tick_ = 0;
  OffsetEffects offsets_;
  Particles2D particles_{setting_};
  Trails trails_;
  std::deque<FloatingText> texts_;
  ScreenFlashRequest flash_;
  float flash_age_ = 0;
};

/// The module's service.
class EffectScenes {
 public:
  EffectScenes(Feel feel, Game& game);
  /// Up to date with any jump in time.
  EffectScene& of(const World& world);

 private:
  Feel feel_;
  const Preferences& preferences_;
  Assets& assets_;
  std::deque<EffectScene> scenes_;
};

}  // namespace reprise::detail
