#pragma once

#include <optional>

#include <reprise/core/world.hpp>

namespace reprise {

enum class Bus : u8 { music, ambience, effects, ui };

/// Where a sound is: nowhere, at a point, or at an entity.
struct SoundPlace {
  SoundPlace() = default;
  SoundPlace(float x, float y, float z = 0) : point(Vec3(x, y, z)) {}
  SoundPlace(Vec2 place) : point(Vec3(place, 0)) {}
  SoundPlace(Vec3 place) : point(place) {}
  /// Of the world that `play_sound` is given. For `Sounds::play`, of the main world.
  SoundPlace(Entity thing) : entity(thing) {}
  /// Of another world, or of a View.
  SoundPlace(const World& holder, Entity thing) : entity(thing), world(&holder) {}

  std::optional<Vec3> point;
  Entity entity;
  const World* world = nullptr;
};

struct SoundOptions {
  Bus bus = Bus::effects;
  /// Multiplies the samples, by up to 4.
  float volume = 1;
  /// From 1/8 to 4. At 2 it is an octave higher and twice as quick.
  float pitch = 1;
  /// The share by which the pitch may differ, either way. Unset, it is the recipe's, and 0 for a file.
  std::optional<float> pitch_variation;
  /// From -1 (left) to 1 (right). It adds to what `at` gives.
  float pan = 0;
  SoundPlace at;
  /// Moves with the entity. A loop ends when the entity does.
  bool follow = false;
  /// How far it carries. At 0, that is one and a half widths of the camera's view, or 40 in 3D.
  float range = 0;
  bool loop = false;
  float delay_seconds = 0;
  /// Whether the music dips for it. Unset, it is the recipe's choice, and false for a file.
  std::optional<bool> duck;
};

/// For music and for ambience.
struct MusicOptions {
  /// From 0 to 1: see `Track::least_intensity`. Unset, it stays as it is, which at first is 1.
  std::optional<float> intensity;
  float volume = 1;
  /// How long the old one takes to give way to the new.
  float fade_seconds = 1;
  bool loop = true;
};

struct DuckOptions {
  /// The share of its volume that the bus keeps.
  float to = 0.3f;
  float attack_seconds = 0.05f;
  float hold_seconds = 0.5f;
  float release_seconds = 0.8f;
};

/// An ear in 3D. It faces along its own -z, with +x to its right.
struct Listener {
  Vec3 position{0};
  Quat rotation = no_rotation;
};

}  // namespace reprise
