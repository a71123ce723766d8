#pragma once

#include <reprise/draw/affine.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// How much of the plane is shown, and where in the picture.
struct Camera2D {
  /// How many units fit from the top of the viewport to the bottom.
  float height = 10;
  /// In a narrow window the camera zooms out until this width fits too.
  float least_width = 0;
  /// Fills the viewport first. A transparent one leaves the background, and what earlier cameras drew.
  Color clear = transparent;
  /// Cameras draw from the lowest order up.
  int order = 0;
  /// Bit n shows layer n.
  u32 layers = all_layers;
  /// Its part of the picture, from {0, 0} at the top left to {1, 1}.
  Rect viewport{{0, 0}, {1, 1}};
  bool active = true;
};

/// Maps a canvas to the screen, which is measured in pixels of the picture from its top left.
struct Projection {
  /// One unit a pixel, y down, over the whole picture.
  static Projection pixels(IVec2 picture_size) { return {{}, {{0, 0}, Vec2(picture_size)}}; }
  /// What `camera` sees when `pose` carries it. A pose scaled by 2 sees twice as far. Throws for a camera with no size.
  static Projection of(const Camera2D& camera, IVec2 picture_size, YAxis y_axis, const Affine& pose = {});

  [[nodiscard]] Vec2 world_to_screen(Vec2 point) const { return to_screen.point(point); }
  [[nodiscard]] Vec2 screen_to_world(Vec2 pixel) const { return to_screen.inverse().point(pixel); }
  /// The smallest upright box of the world that holds all that is shown.
  [[nodiscard]] Rect visible() const { return to_screen.inverse().bounds(viewport); }

  Affine to_screen;
  Rect viewport;
};

}  // namespace reprise
