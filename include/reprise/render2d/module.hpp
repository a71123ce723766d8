#pragma once

#include <reprise/core/system.hpp>
#include <reprise/draw/canvas.hpp>

namespace reprise {

/// Adds the service Renderer2D and, to each world, the fixed systems "render2d.clips", "render2d.poses" and
/// "render2d.frozen_poses", the update system "render2d.view_clips" and the render system "render2d".
struct Render2D {
  static constexpr auto name = "render2d";

  /// What shows where nothing is drawn.
  Color background{16, 19, 28};
  /// Sizes maps, and a Sprite that gives no size, in worlds measured in metres.
  float pixels_per_metre = 32;
  /// The overlay is this many units high in any window, so a HUD keeps its proportions. 0 makes a unit a pixel.
  float overlay_height = 720;
  /// In a narrow window the overlay shrinks until this width fits too.
  float overlay_least_width = 0;
  /// Cameras zoom out until each of a picture's pixels covers whole pixels of the screen, and nothing blurs it.
  bool pixel_perfect = false;

  void install(Game& game) const;
  void world(World& each) const;
};

/// The canvas over all cameras, with its origin at the top left and y down. `visible()` is the whole screen.
class Overlay : public Canvas {
 public:
  explicit Overlay(Atlas& shared) : Canvas(shared, YAxis::down) {}
};

/// A render system that takes `Canvas&` draws in its world's units, through that world's cameras.
template <>
struct SystemParameter<Canvas> {
  static void declare(SystemContext& context);
  static Canvas& fetch(SystemContext& context);
};

template <>
struct SystemParameter<Overlay> {
  static void declare(SystemContext& context);
  static Overlay& fetch(SystemContext& context);
};

}  // namespace reprise
