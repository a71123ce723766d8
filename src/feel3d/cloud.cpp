#include <algorithm>

#include "feel3d/effects.hpp"

namespace reprise::detail {
namespace {

/// A spark is as long as the way it goes in twice this time.
constexpr float streak_seconds = 0.022f;

Speck::Shape speck_shape_of(ParticleShape shape) {
  if (shape == ParticleShape::ring) return Speck::Shape::ring;
  return shape == ParticleShape::square || shape == ParticleShape::paper ? Speck::Shape::square : Speck::Shape::circle;
}

}  // namespace

void MoteCloud::step(float seconds) {
  const float kept = exp(-style.drag * seconds);
  for (Mote& mote : motes) {
    mote.velocity = mote.velocity * kept + mote.gravity * seconds;
    mote.position += mote.velocity * seconds;
    mote.age += mote.ageing * seconds;
  }
  std::erase_if(motes, [](const Mote& mote) { return mote.age >= 1; });
}

void MoteCloud::draw(Canvas3D& canvas, Vec3 eye, float glow) const {
  const bool additive = style.blend == Blend::add;
  Speck speck{.glow = additive ? glow : 1,
              .shape = speck_shape_of(style.shape),
              .softness = static_cast<u8>(style.softness * 255),
              .additive = additive};
  const float fading = 1 / std::max(style.fade, 1e-4f), turning = style.end_color.a / 255.f;
  for (const Mote& mote : motes) {
    speck.at = mote.position;
    speck.radius = mote.radius * lerp(1, style.end_size, mote.age);
    if (style.z != 0) {
      // Sliding it along the line of sight puts a fire over its own smoke, and changes nothing else in the picture.
      const float slid = clamp(style.z * mote.radius / std::max(distance(eye, speck.at), 1e-3f), -0.25f, 0.25f);
      speck.at = lerp(speck.at, eye, slid);
      speck.radius *= 1 - slid;
    }
    speck.color = lerp(mote.color, style.end_color, mote.age * turning);
    speck.color.a = mote.color.faded((1 - mote.age) * fading).a;
    speck.angle = mote.angle + mote.spin * mote.age;
    if (style.shape == ParticleShape::spark) speck.streak = mote.velocity * streak_seconds;
    if (style.shape == ParticleShape::paper) speck.flatness = 0.12f + 0.55f * abs(sin(1.7f * speck.angle));
    canvas.speck(speck);
  }
}

}  // namespace reprise::detail
