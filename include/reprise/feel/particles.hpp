#pragma once

#include <reprise/feel/effects.hpp>

namespace reprise {

enum class ParticleShape : u8 {
  circle,
  square,
  spark,  ///< Drawn out along its path, the more the faster it goes
  paper,  ///< A strip that flutters as it spins
  ring,
};

/// Each particle draws its own value from between the two.
struct Between {
  float low = 0;
  float high = 0;
};

/// One kind of particle. Lengths are in metres, and up is up the screen, so one spec suits any world.
struct ParticleSpec {
  int count = 12;
  Between seconds{0.3f, 0.6f};
  Between speed{1, 4};
  /// How wide it starts, and what share of that it ends with.
  Between size{0.12f, 0.22f};
  float end_size = 0;
  /// Each takes one of these. With none it is white.
  List<Color, 8> colors;
  /// It turns this colour as it ages, as strongly as its alpha says.
  Color end_color = transparent;
  /// The last share of its life, over which it fades out.
  float fade = 0.4f;
  /// Downward, in metres a second each second. Less than 0 lifts.
  float gravity = 0;
  /// How quickly it loses speed: 3 leaves a twentieth after a second.
  float drag = 0;
  /// The fastest that it turns, either way, in radians a second.
  float spin = 0;
  /// The whole width of the fan, about straight up. In 3D it is a cone, and `tau` is every way.
  float spread = tau;
  /// How far from the spot it may start.
  float radius = 0;
  ParticleShape shape = ParticleShape::circle;
  /// Blurs its edge, by up to its radius at 1.
  float softness = 0;
  Blend blend = Blend::normal;
  float z = 0;
};

struct BurstOptions {
  /// In place of the spec's, when above 0. A preset's parts share it.
  int count = 0;
  /// Multiplies every length.
  float scale = 1;
  /// In place of the spec's colours, unless it is transparent.
  Color color = transparent;
  int layer = feel_layer;
  /// The middle of the fan, in the world's own axes. Zero is up the screen, or in 3D, against gravity.
  AnyVec direction;
  /// In place of the spec's, when 0 or more.
  float spread = -1;
};

/// The presets are dust, sparks, smoke, confetti, explosion, and those given to Feel. An unknown one warns, once.
void burst(const World& world, std::string_view preset, const Spot& at, const BurstOptions& options = {});
void burst(const World& world, const ParticleSpec& spec, const Spot& at, const BurstOptions& options = {});

/// How many are alive. Not for rules.
[[nodiscard]] int particle_count(const World& world);

/// A look component: emits from wherever its entity is drawn.
struct Particles {
  String<31> preset = "smoke";
  /// Particles a second.
  float rate = 20;
  /// This many at once, when it first appears.
  int burst = 0;
  /// In a View: despawns its entity once the burst is out.
  bool despawn = false;
  bool active = true;
  /// The `direction` turns with the entity, and `count` is unused.
  BurstOptions options;

  static constexpr auto on_add = Interpolated::on_add;
};

void describe(Schema<Between>& schema);
void describe(Schema<ParticleSpec>& schema);
void describe(Schema<BurstOptions>& schema);
void describe(Schema<Particles>& schema);
extern template const Type& type_of<Particles>();

}  // namespace reprise
