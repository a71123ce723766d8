#pragma once

#include <vector>

#include <reprise/draw/canvas.hpp>
#include <reprise/feel/particles.hpp>

namespace reprise::detail {

/// What the particles of one pool have in common.
struct PoolStyle {
  bool operator==(const PoolStyle&) const = default;

  int layer = 0;
  float z = 0;
  ParticleShape shape = ParticleShape::circle;
  Blend blend = Blend::normal;
  Color end_color = transparent;
  float end_size = 0;
  float fade = 0;
  float softness = 0;
  float drag = 0;
  /// Along the world's y.
  float gravity = 0;
};

struct NewParticle {
  Vec2 position;
  Vec2 velocity;
  float seconds;
  float radius;
  Color color;
  /// In whole turns, and whole turns over its life.
  float turn;
  float spin;
};

/// Particles that are stepped together and drawn as one run, oldest first. The dead keep their places until they are a
/// quarter of all, so that no loop branches on them.
class ParticlePool {
 public:
  explicit ParticlePool(const PoolStyle& style) : style_(style) {}

  [[nodiscard]] const PoolStyle& style() const { return style_; }
  [[nodiscard]] int alive() const { return alive_; }

  void add(const NewParticle& particle);
  void step(float seconds);
  void draw(Canvas& canvas) const;

 private:
  struct Looks;

  void drop_dead();
  void work_out(std::size_t first, std::size_t count, const Rect& visible, Looks& looks) const;

  PoolStyle style_;
  int alive_ = 0;
  std::vector<float> x_, y_, velocity_x_, velocity_y_;
  /// From 0 to 1 over its life, and how much that grows a second.
  std::vector<float> age_, ageing_;
  std::vector<float> radius_, turn_, spin_;
  std::vector<u32> color_;
};

}  // namespace reprise::detail
