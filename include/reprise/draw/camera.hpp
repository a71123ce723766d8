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
  /// Replaces what is in the viewport, alpha and all. A transparent one leaves the background, and what earlier cameras
  /// drew.
  Color clear = transparent;
  /// Cameras draw from the lowest order up.
  int order = 0;
  /// Bit n shows layer n.
  u32 layers = all_layers;
  /// Its part of the picture, from {0, 0} at the top left to {1, 1}.
  Rect viewport{{0, 0}, {1, 1}};
  bool active = true;
  /// Room for a HUD, in the overlay's units. `height` and `least_width` fit inside it, and the camera is centred there.
  Margins margins;
  /// The name of a RenderTarget to draw into, in place of the screen.
  AssetId target;
  /// The light where no lamp reaches.
  Color ambient;
  /// This layer and those over it take no notice of lights.
  int first_unlit_layer = layer_count;
};

/// On an entity, which needs `render2d`, it is centred on it, turns with it, and zooms out as its scale grows.
void describe(Schema<Camera2D>& schema);

/// What a camera is fitted to, beside the size of its picture.
struct Fitting {
  /// Pixels for each unit of the margins.
  float margin_scale = 1;
  /// Above 0, each of this many texels a unit covers whole pixels, and pictures are drawn on whole pixels, unblurred.
  float texels_per_unit = 0;
};

/// Maps a canvas to the screen, which is measured in pixels of the picture from its top left.
struct Projection {
  /// One unit a pixel, y down, over the whole picture.
  static Projection pixels(IVec2 picture_size) { return {{}, {{0, 0}, Vec2(picture_size)}}; }
  /// What `camera` sees when `pose` carries it. A pose scaled by 2 sees twice as far. Throws for a camera with no size.
  static Projection of(const Camera2D& camera, IVec2 picture_size, YAxis y_axis, const Affine& pose = {},
                       Fitting fitting = {});

  [[nodiscard]] Vec2 world_to_screen(Vec2 point) const { return to_screen.point(point); }
  [[nodiscard]] Vec2 screen_to_world(Vec2 pixel) const { return to_screen.inverse().point(pixel); }
  /// The smallest upright box of the world that holds all that is shown.
  [[nodiscard]] Rect visible() const { return to_screen.inverse().bounds(viewport); }
  /// For things that show only this share of the camera's movement from the origin.
  [[nodiscard]] Projection with_parallax(Vec2 share) const;

  Affine to_screen;
  Rect viewport;
  bool pixel_perfect = false;
  /// From the middle of the viewport to where the camera itself is.
  Vec2 off_center{};
};

}  // namespace reprise
