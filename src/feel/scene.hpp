#pragma once

#include <deque>
#include <map>

#include <reprise/content/assets.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/feel/module.hpp>
#include <reprise/render2d/module.hpp>

#include "feel/pool.hpp"
#include "feel/requests.hpp"

namespace reprise::detail {

std::vector<ParticlePreset> built_in_presets();

/// What a world's effects are made with.
struct EffectSetting {
  /// Its presets end with the built-in ones.
  const Feel& feel;
  const Preferences& preferences;
  Assets& assets;
  const World& world;
  /// The world's units in a metre, and which way its y runs down the screen.
  float unit;
  float down;

  [[nodiscard]] int layer(int asked) const { return asked == feel_layer ? feel.layer : asked; }
  [[nodiscard]] bool gentle() const { return preferences.reduced_motion; }
  /// Passes on what `validate` said, but for the value, so that one that keeps changing warns once.
  void warn_of(std::string problem) const;
  /// Visits the world, and then its view.
  template <class Visit>
  void each_holder(Visit visit) const {
    visit(world);
    visit(static_cast<const World&>(world.view()));
  }
};

/// The share of the particles asked for that are made.
float density(const EffectSetting& setting);
/// How many particles they make together, and at least 1.
float total_of(std::span<const ParticleSpec> parts);
/// Empty, with a warning, when there is no such preset.
std::span<const ParticleSpec> parts_of(const EffectSetting& setting, std::string_view preset);

/// Whether an entity came from one drawn place to the next by a teleport, so that nothing should join them.
bool has_leapt(const EffectSetting& setting, const World& holder, Entity entity, Vec2 from, Vec2 to);

/// Bursts, emitters, and the pools that they fill.
class ParticleEffects {
 public:
  static constexpr int limit = 250'000;
  static constexpr std::size_t pool_limit = 1024;

  void start(const EffectSetting& setting, const BurstRequest& request);
  void advance(const EffectSetting& setting, float seconds);
  void draw(Canvas& canvas) const;
  /// Emitters that are there at the next frame skip their bursts, which belong to an earlier moment.
  void forget();
  [[nodiscard]] int alive() const;

  Random random;

 private:
  struct Emitter {
    Vec2 at{};
    /// The part of a particle that is yet to be emitted.
    float owed = 0;
    bool seen = true;
  };

  void burst(const EffectSetting& setting, std::span<const ParticleSpec> parts, Vec2 at, const BurstOptions& options);
  void run_emitter(const EffectSetting& setting, const World& holder, Entity entity, const Particles& particles,
                   float seconds);
  /// Spreads them along the way from one point to another.
  void emit(const EffectSetting& setting, const ParticleSpec& spec, int count, Vec2 from, Vec2 to,
            const BurstOptions& options);

  /// By layer, then z.
  std::vector<ParticlePool> pools_;
  std::map<u64, Emitter> emitters_;
  bool skips_bursts_ = false;
};

class TrailEffects {
 public:
  void advance(const EffectSetting& setting, float seconds);
  void draw(const EffectSetting& setting, Canvas& canvas);
  void forget() { ribbons_.clear(); }
  [[nodiscard]] bool empty() const { return ribbons_.empty(); }

 private:
  struct Point {
    Vec2 at;
    float age;
  };
  struct Ribbon {
    Trail look;
    /// Oldest first. The last is where its entity is.
    std::vector<Point> points;
  };

  std::map<u64, Ribbon> ribbons_;
  std::vector<Vec2> outline_;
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
  void start(const BurstRequest& request) {
    deep != nullptr ? deep->start(request) : particles_.start(setting_, request);
  }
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
  ParticleEffects particles_;
  TrailEffects trails_;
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
