#pragma once

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/tilemap.hpp>

#include "render2d/gallery.hpp"

namespace reprise::detail {

/// Draws what cameras can see of a map. Its cost follows the view, and not the map's size.
class MapPainter {
 public:
  explicit MapPainter(Gallery& gallery) : gallery_(gallery) {}

  /// `parallax` is the canvas's present one.
  void paint(const Tilemap& look, const Affine& pose, float units_per_pixel, Vec2 parallax, Canvas& canvas);

 private:
  /// One layer being drawn. The canvas has been pushed into its pixels.
  struct Job {
    const Tilemap& look;
    const TileMap& map;
    const MapLayer& layer;
    Canvas& canvas;
    Affine to_world;
    ImageStyle style;
    /// What each camera sees, and the box around all that.
    std::span<const Rect> areas;
    Rect seen;
  };

  void paint_level(const Tilemap& look, const TileMap& map, const MapLevel& level, const Affine& to_world,
                   Vec2 parallax, Canvas& canvas);
  void paint_cells(const Job& job);
  void paint_placed(const Job& job);
  void paint_tile(const Job& job, Cell cell, Vec2 bottom_left, const ImageStyle& style);
  void paint_objects(const Job& job);
  void paint_object(const Job& job, const MapObject& object);
  void paint_image(const Job& job, const Rect& level_bounds);
  static void sort_at(const Job& job, Vec2 foot);
  /// Adds to `ranges_`, joining any that overlap, so that nothing is drawn twice.
  void join_range(CellRange added);
  /// How far the map's tiles can reach beyond the corner that they are drawn from.
  float overhang_of(const Job& job);

  Gallery& gallery_;
  std::vector<Rect> areas_;
  std::vector<CellRange> ranges_;
  std::vector<std::pair<float, const MapObject*>> objects_;
  std::unordered_map<const TileMap*, float> overhangs_;
  u64 assets_revision_ = 0;
};

}  // namespace reprise::detail
