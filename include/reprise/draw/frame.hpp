#pragma once

#include <deque>
#include <span>
#include <vector>

#include <reprise/draw/camera.hpp>
#include <reprise/draw/instance.hpp>

namespace reprise {

class Canvas;
class ScenePainter;
struct PanelMesh;
struct Scene3D;

/// One canvas through one camera.
struct FrameView {
  /// The pixels that one of its batches may touch.
  [[nodiscard]] Rect reach_of(const Batch& batch) const;

  Projection projection;
  /// Replaces what is in the viewport, unless it is fully transparent.
  Color clear = transparent;
  std::size_t first_batch = 0;
  std::size_t batch_count = 0;
  /// The outlines of polygons. A band is its x range at each end, then {first y, last y, edge count, the polygon's
  /// thickness}, then its edges as {from, to}.
  std::span<const Vec4> bands;
  /// What it draws into, in place of the frame. Each frame, that starts out transparent.
  const Texture* target = nullptr;
  /// A 3D camera's picture, in place of any batches. It fills the projection's viewport.
  const Scene3D* scene = nullptr;
};

/// All that a backend needs to draw one picture. It points into its canvases, so finish drawing on a canvas before
/// adding it, and show the frame before drawing on that canvas again.
struct Frame {
  /// Empties the frame, and keeps its memory.
  void reset(IVec2 picture_size);
  /// Shows `canvas` over the earlier views.
  void add_view(Canvas& canvas, const Projection& projection, Color clear = transparent, u32 layers = all_layers,
                const Texture* target = nullptr);
  /// Shows it with the camera's `clear` and `layers`, under its `ambient` and the canvas's lights.
  void add_lit_view(Canvas& canvas, const Projection& projection, const Camera2D& camera,
                    const Texture* target = nullptr);

  [[nodiscard]] std::span<const Batch> batches_of(const FrameView& view) const {
    return std::span(batches).subspan(view.first_batch, view.batch_count);
  }
  [[nodiscard]] std::size_t instance_count() const;

  /// In pixels.
  IVec2 size{};
  /// What shows where no view draws.
  Color background{0, 0, 0};
  std::vector<FrameView> views;
  std::vector<Batch> batches;
  /// Drawn over the views, if there is one.
  const PanelMesh* mesh = nullptr;
  /// What a backend calls when it first meets a view with a scene.
  std::unique_ptr<ScenePainter> (*make_scene_painter)() = nullptr;
  /// What shaders read as `time`.
  float seconds = 0;

  /// The light that falls on one view, and the instance that lays it over that view.
  struct LightMap {
    std::shared_ptr<Texture> texture;
    Instance cover;
  };
  /// Kept from frame to frame. The first `lit_views` are in use.
  std::deque<LightMap> light_maps;
  std::size_t lit_views = 0;
};

}  // namespace reprise
