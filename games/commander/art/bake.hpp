#pragma once

#include <functional>

#include <reprise/content/model.hpp>

#include "skeleton.hpp"

namespace commander::art {

struct Baking {
  /// What the model holds where a clip has no track.
  Frame rest;
  /// Radians by which a joint may stray between keys.
  float tolerance = 0.05f;
  /// A person's get keys of their own, as many as keep a planted foot in its place.
  bool has_feet = true;
};

/// Keeps as few keys as will do, and no track that only holds the rest pose.
ModelClip bake(const Baking& baking, std::string_view name, float seconds, const std::function<Frame(float)>& frame_at);

}  // namespace commander::art
