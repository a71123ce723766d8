#pragma once

// What each call asks for. From a rule, these are the letters that go through the outbox.

#include <reprise/feel/particles.hpp>

namespace reprise::detail {

struct ShakeRequest {
  u64 camera = 0;
  float trauma = 0;
  bool rotate = false;
};

struct ScreenFlashRequest {
  Color color;
  float seconds = 0;
};

/// An entity has one of each at most.
enum class PoseEffect : u8 { tween, spring, flash };

struct PoseRequest {
  u64 key = 0;
  PoseEffect effect = PoseEffect::tween;
  PoseOffset from;
  PoseOffset to;
  TweenOptions options;
};

struct TextRequest {
  static constexpr u32 most_bytes = 255;

  String<most_bytes> text;
  Vec3 at{};
  FloatTextOptions options;
};

struct BurstRequest {
  /// One or the other.
  std::string preset;
  List<ParticleSpec, 1> spec;
  Vec3 at{};
  BurstOptions options;
};

template <class Request>
struct ForWorld {
  std::string world;
  Request request;
};

/// Sends each kind of letter to its world's effects.
void listen_for_requests(Game& game);

}  // namespace reprise::detail
