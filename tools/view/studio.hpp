#pragma once

#include <reprise/animation/pose.hpp>
#include <reprise/core/game.hpp>
#include <reprise/draw/frame.hpp>

namespace reprise::tool {

/// Where the camera is, about the middle of a model.
struct Orbit {
  float yaw = 0;
  /// Above the horizon.
  float pitch = 0;
  /// At 1, the model fits.
  float zoom = 1;
  /// Of the point that it looks at.
  Vec3 shift{0};
};

/// A small game that draws one model on a floor, under a sky and a sun.
class Studio {
 public:
  Studio();

  /// Returns the share that its own lights were dimmed to, so that they don't wash it out.
  float load(ModelData model);
  /// Makes room for the model all through a clip, or at rest for -1.
  void fit(int clip);
  /// From a little above and to one side, unless the model is flat.
  [[nodiscard]] Orbit home() const;
  /// How far the point that it looks at goes, when the picture is dragged by a share of its height.
  [[nodiscard]] Vec3 slide(const Orbit& orbit, Vec2 share) const;

  /// It draws in `stage`, a part of the picture in pixels.
  const Frame& frame(IVec2 size, const Rect& stage, const Orbit& orbit, std::span<const ClipSample> samples,
                     bool floor);

 private:
  [[nodiscard]] float radius() const { return length(bounds_.size()) / 2; }

  Game game_{{.space = Space::world3d}};
  Entity model_, floor_, camera_, sun_;
  Bounds bounds_;
  /// The camera's distance at which the model fitted the last frame.
  float fitting_ = 1;
};

/// Around what a model draws all through a clip, or at rest for -1.
Bounds bounds_through(const ModelData& model, int clip);

}  // namespace reprise::tool
