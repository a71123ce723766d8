#pragma once

#include <reprise/core/schema.hpp>

namespace reprise {

enum class ToneMap : u8 { aces, neutral, reinhard, none };

/// A look component for a Camera3D: what happens between its linear light and the screen. One without it gets these
/// defaults.
struct PostFx {
  static PostFx polished() { return {.bloom = 0.35f, .contrast = 1.05f, .saturation = 1.1f, .vignette = 0.25f}; }
  static PostFx cartoon() { return {.tone_map = ToneMap::neutral, .saturation = 1.15f, .outline = 2}; }

  ToneMap tone_map = ToneMap::aces;
  float exposure = 1;
  /// How strongly what is brighter than the threshold glows.
  float bloom = 0;
  float bloom_threshold = 1;
  float contrast = 1;
  float saturation = 1;
  Color tint;
  float vignette = 0;
  bool fxaa = true;
  /// The width of the line around meshes marked `outline`, in pixels of a picture 720 high.
  float outline = 0;
  Color outline_color{16, 14, 26};
  /// Post passes, by the names that `Renderer3D::add_pass` was given, in order.
  List<String<31>, 4> passes;
};

void describe(Schema<PostFx>& schema);
extern template const Type& type_of<PostFx>();

}  // namespace reprise
