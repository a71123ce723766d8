#pragma once

#include <reprise/camera/director.hpp>
#include <reprise/render2d/pose.hpp>

namespace reprise {

/// A look component, in a world or its View. Rigs that name no target watch the middle of all of these, so rules can
/// steer a camera by adding and removing it.
struct CameraTarget {
  /// How much around the entity a `fit_all` rig keeps in view.
  float radius = 0;

  static constexpr auto on_add = Interpolated::on_add;
};

/// A place for a `fixed` rig to stand, or for a `path` to pass through.
struct RigPoint {
  Vec2 position{};
  /// 2 shows things twice as large.
  float zoom = 1;
  /// For `fixed`: the point is chosen while the target is in here. Outside every area, the nearest point is.
  Rect area{};
};

using RigPoints = List<RigPoint, 32>;

/// Moves and zooms a camera of the View each frame, through its Transform. Change a field, or add another rig, at any
/// time: the camera eases over. Lengths are in the world's units.
struct CameraRig {
  enum class Kind : u8 { follow, isometric, fit_all, fixed, path, director };

  static CameraRig follow(Entity target = {}) { return {.target = target}; }
  /// Follows, with a small dead zone, and looks ahead in any direction.
  static CameraRig top_down(Entity target = {}) {
    return {.target = target, .dead_zone = {0.08f, 0.08f}, .look_ahead_seconds = {0.4f, 0.4f}};
  }
  /// Follows, with a dead zone tall enough to jump in, and looks ahead to the sides.
  static CameraRig side_scroll(Entity target = {}) {
    return {.target = target, .dead_zone = {0.1f, 0.35f}, .look_ahead_seconds = {0.5f, 0}};
  }
  /// For a platformer: a window, a lead that grows with speed, and the height of the last landing. See DirectorRules.
  static CameraRig director(Entity target, const DirectorRules& rules = {}) {
    return {.kind = Kind::director, .target = target, .smoothing_seconds = 0.05f, .rules = rules};
  }
  /// Follows a target whose position counts cells of a diamond map, to where `isometric_point` puts it.
  static CameraRig isometric(Entity target, Vec2 diamond) {
    return {.kind = Kind::isometric, .target = target, .diamond = diamond};
  }
  /// Zooms out until every CameraTarget shows. The camera's own `height` and `least_width` are the least that it shows.
  static CameraRig fit_all() { return {.kind = Kind::fit_all}; }
  /// Stands at the point that the target's place picks. It cuts between them, unless it is `smoothed`.
  static CameraRig fixed(const RigPoints& points, Entity target = {}) {
    return {.kind = Kind::fixed, .target = target, .smoothing_seconds = 0, .points = points};
  }
  /// Flies through the points along a Catmull-Rom curve, at `speed` units a second.
  static CameraRig path(const RigPoints& points, float speed) {
    return {.kind = Kind::path, .smoothing_seconds = 0, .points = points, .speed = speed};
  }

  [[nodiscard]] CameraRig within(const Rect& area) const { return with(&CameraRig::bounds, area); }
  [[nodiscard]] CameraRig smoothed(float seconds) const { return with(&CameraRig::smoothing_seconds, seconds); }
  [[nodiscard]] CameraRig shifted(Vec2 by) const { return with(&CameraRig::offset, by); }
  [[nodiscard]] CameraRig zoomed(float times) const { return with(&CameraRig::zoom, times); }
  /// A copy with any one field changed: `rig.with(&CameraRig::loops, true)`.
  template <class Value>
  [[nodiscard]] CameraRig with(Value CameraRig::* field, const std::type_identity_t<Value>& value) const {
    CameraRig changed = *this;
    changed.*field = value;
    return changed;
  }

  Kind kind = Kind::follow;
  /// An entity of the world; with nobody, see CameraTarget. While there is none to watch, the rig keeps its last aim.
  Entity target;
  Vec2 offset{};
  /// 2 shows things twice as large. For `fit_all`, it is the closest that the camera comes.
  float zoom = 1;
  /// In this time the camera closes 63% of a gap. 0 holds it rigid.
  float smoothing_seconds = 0.15f;
  /// The view's edges stay inside. An axis on which it has no size is free.
  Rect bounds{};
  /// What a view too large for the bounds does: zoom in until it fits, or else sit in their middle.
  bool zooms_to_bounds = true;
  /// Goes on while the world is slowed or frozen.
  bool real_time = false;
  /// Jumps in the next frame, which clears this.
  bool cut = false;

  /// Follow and isometric: the box that the target moves in freely, as shares of the view's width and height.
  Vec2 dead_zone{};
  /// Follow and isometric: aims where the target will be in this long, up to a third of the view away.
  Vec2 look_ahead_seconds{};
  /// Isometric: the width and height of a cell as it is drawn.
  Vec2 diamond{2, 1};
  /// Fit-all: the share of the view to keep clear at each edge.
  float padding = 0.1f;
  /// Fixed and path.
  RigPoints points;
  /// Path.
  float speed = 1;
  bool loops = false;
  /// Director.
  DirectorRules rules;

  /// Adds a Camera2D if there is none, 10 metres or 720 pixels high. Throws outside a View.
  static void on_add(World& world, Entity entity);
};

/// How far a rig has got. It is on the same entity, and starts again when a rig is added.
struct RigProgress {
  /// The index of the point that a `fixed` rig stands at, or that a path last passed; -1 before that.
  int point = -1;
  /// Along a path.
  double distance = 0;
  /// A path that doesn't loop has reached its end.
  bool finished = false;
};

/// Where a place on a diamond map's ground, counted in cells, is drawn. The top corner of cell 0, 0 is at the origin;
/// x runs down to the right, and y down to the left.
Vec2 isometric_point(const World& world, Vec2 ground, Vec2 diamond);

void describe(Schema<CameraTarget>& schema);
void describe(Schema<RigPoint>& schema);
void describe(Schema<CameraRig>& schema);
extern template const Type& type_of<CameraTarget>();
extern template const Type& type_of<CameraRig>();
extern template const Type& type_of<RigProgress>();

}  // namespace reprise
