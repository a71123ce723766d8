#pragma once

#include <bit>
#include <initializer_list>
#include <span>
#include <string_view>

#include <reprise/draw/atlas.hpp>
#include <reprise/draw/camera.hpp>
#include <reprise/draw/detail/draw_list.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// Immediate-mode drawing: say what to draw, every frame. A shape takes a colour, or a Paint for more.
///
///     canvas.circle(at, 12, "#ffd23f");
///     canvas.circle(at, 12, {.fill = "#ffd23f", .stroke = "#1b1024", .stroke_width = 2});
///     canvas.text("Coin", at + Vec2(0, 24), {.size = 14, .weight = Weight::bold});
///
/// Angles are radians from +x toward +y. A shape with no size draws nothing.
class Canvas {
 public:
  static constexpr int most_polygon_points = 4096;
  static constexpr int deepest_push = 256;

  Canvas(Atlas& atlas, YAxis y_axis) : atlas_(&atlas), y_axis_(y_axis) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  void rect(const Rect& box, const Paint& paint) { rounded_rect(box, 0, paint); }
  void rounded_rect(const Rect& box, float radius, const Paint& paint);
  void circle(Vec2 center, float radius, const Paint& paint);
  void ellipse(Vec2 center, Vec2 radii, const Paint& paint);
  /// Lines and arcs have round ends, and are filled like any other shape.
  void line(Vec2 from, Vec2 to, float width, const Paint& paint);
  /// Lines from each point to the next. Dashes carry on round its corners.
  void polyline(std::span<const Vec2> points, float width, const Paint& paint);
  void arc(Vec2 center, float radius, float from_angle, float to_angle, float width, const Paint& paint);
  void ring(Vec2 center, float radius, float width, const Paint& paint) { arc(center, radius, 0, tau, width, paint); }
  void pie(Vec2 center, float radius, float from_angle, float to_angle, const Paint& paint);
  void triangle(Vec2 a, Vec2 b, Vec2 c, const Paint& paint) { polygon({a, b, c}, paint); }
  /// Convex or not, wound either way.
  void polygon(std::span<const Vec2> points, const Paint& paint);
  void polygon(std::initializer_list<Vec2> points, const Paint& paint) { polygon(std::span(points), paint); }
  /// A rect with hard edges: neighbours meet without a seam at any zoom, and it is the cheapest way to fill an area.
  void tile(const Rect& box, Color color);

  void image(AssetId name, Vec2 at, const ImageStyle& style = {});
  /// A panel that stretches to fill the box, but for its corners.
  void nine_slice(AssetId name, const Rect& box, const NineSliceStyle& style) {
    nine_slice(atlas_->find(name), box, style);
  }
  void nine_slice(const Region& picture, const Rect& box, const NineSliceStyle& style);
  /// `placement` takes the cutout's pixels to the canvas. The style gives the tint, filter, blend and treatment.
  void cutout(const Cutout& piece, const Affine& placement, const ImageStyle& style);
  /// Brightens what cameras see of the canvas, over their `ambient`.
  void light(Vec2 at, const LightStyle& style = {});
  /// UTF-8, with '\n' between lines. What the typeface lacks, and bytes that aren't UTF-8, draw as a box.
  void text(std::string_view utf8, Vec2 at, const TextStyle& style = {});
  /// The width of the longest line, and the height of all lines.
  [[nodiscard]] Vec2 measure(std::string_view utf8, const TextStyle& style = {}) const;

  /// Moves, turns, scales and fades all that is drawn until the matching `pop`.
  void push(const Placement& placement = {});
  void pop();
  class Scope;
  /// A `push` that pops when the result goes out of scope: `const auto turned = canvas.scope({.at = p, .angle = a});`
  [[nodiscard]] Scope scope(const Placement& placement = {});
  /// Holds until it is set again, or until the `pop` of an earlier `push`.
  void set_order(const DrawOrder& order);

  /// Hides all that follows outside the box, and outside any earlier one, until the `pop` of an earlier `push`. It cuts
  /// on whole pixels, and a turned box counts as the upright one around it.
  void clip(const Rect& box);

  /// What follows shows only this share of each camera's movement from the origin: 0.5 seems far away, and 0 stays
  /// still on the screen. It holds as the order does.
  void set_parallax(Vec2 share);

  /// What can be seen, before any `push`: skip what lies outside it, or place things at its edges.
  [[nodiscard]] const Rect& visible() const { return state_.visible; }
  /// The same, apart for each camera that shows the present layer.
  template <class Visit>
  void each_visible(Visit visit) const {
    if (sights_.empty()) visit(visible());
    for (const Sight& sight : sights_) {
      if ((sight.layers >> state_.layer & 1) != 0) visit(sight.projection.with_parallax(state_.parallax).visible());
    }
  }
  [[nodiscard]] YAxis y_axis() const { return y_axis_; }

  void rect(const Rect& box, Color color) { rect(box, {.fill = color}); }
  void rounded_rect(const Rect& box, float radius, Color color) { rounded_rect(box, radius, {.fill = color}); }
  void circle(Vec2 center, float radius, Color color) { circle(center, radius, {.fill = color}); }
  void ellipse(Vec2 center, Vec2 radii, Color color) { ellipse(center, radii, {.fill = color}); }
  void line(Vec2 from, Vec2 to, float width, Color color) { line(from, to, width, {.fill = color}); }
  void arc(Vec2 center, float radius, float from_angle, float to_angle, float width, Color color) {
    arc(center, radius, from_angle, to_angle, width, {.fill = color});
  }
  void ring(Vec2 center, float radius, float width, Color color) { ring(center, radius, width, {.fill = color}); }
  void pie(Vec2 center, float radius, float from_angle, float to_angle, Color color) {
    pie(center, radius, from_angle, to_angle, {.fill = color});
  }
  void triangle(Vec2 a, Vec2 b, Vec2 c, Color color) { triangle(a, b, c, {.fill = color}); }
  void polygon(std::span<const Vec2> points, Color color) { polygon(points, {.fill = color}); }
  void polygon(std::initializer_list<Vec2> points, Color color) { polygon(points, {.fill = color}); }

  /// Starts a new frame: forgets what was drawn and pushed. Whoever owns the canvas calls it.
  void reset(const Rect& visible = {});
  /// After `reset`: says that a camera will show these layers.
  void add_sight(const Projection& projection, u32 layers = all_layers);
  /// Forgets every push and the order, and keeps what was drawn.
  void reset_state();
  detail::DrawList& list() { return list_; }
  detail::DrawList& lights() { return lights_; }
  /// Sorts as a DrawOrder does within its layer.
  [[nodiscard]] u64 rank_of(float z, std::optional<float> sort_y) const {
    return u64{ordered_bits(z)} << 32 | (sort_y ? ordered_bits(*sort_y * down()) : 0);
  }
  /// +1 where +y is down the screen, otherwise -1.
  [[nodiscard]] float down() const { return y_axis_ == YAxis::down ? 1.f : -1.f; }
  [[nodiscard]] Atlas& atlas() const { return *atlas_; }

 private:
  struct State {
    Affine transform;
    float opacity = 1;
    int layer = 0;
    u64 rank = u64{1} << 63;
    Vec2 parallax{1, 1};
    Rect visible;
    std::optional<Rect> clip;
  };
  struct Sight {
    Projection projection;
    u32 layers;
  };

  /// Bits that compare as the numbers do.
  static u32 ordered_bits(float value) {
    const u32 bits = std::bit_cast<u32>(value + 0.f);  // Adding zero turns -0 into 0.
    return bits ^ (-(bits >> 31) | 0x80000000);
  }
  void push_transform(const Affine& transform, float opacity);
  /// Where the canvas's own units put a shadow.
  [[nodiscard]] Vec2 shadow_offset(const Shadow& shadow) const;
  /// A part of a circle, to lay dashes along.
  struct Bend {
    Vec2 center;
    float radius;
    float from_angle;
    float to_angle;
  };
  /// Adds a paint's shadow and dashes. `draw(paint)` draws the shape plainly, and `path()` gives its edge, or, when
  /// `width` is above 0, the middle of a line that wide.
  template <class Draw, class Path>
  void decorate(const Paint& paint, float width, Draw draw, Path path);
  void dashes(std::span<const Vec2> path, float width, const Dash& dash, const Paint& paint);
  void dashes(const Bend& bend, float width, const Dash& dash, const Paint& paint);
  void plain_polygon(std::span<const Vec2> points, const Paint& paint);
  /// `local` must turn or mirror, never scale.
  [[nodiscard]] Instance painted(Instance::Kind kind, const Affine& local, Vec3 shape, const Paint& paint) const;
  void add(const Instance& instance, const Texture* texture = nullptr, BatchStyle material = {});
  void add_letters(std::string_view utf8, Vec2 at, const TextStyle& style, Instance letter);

  Atlas* atlas_;
  YAxis y_axis_;
  Rect visible_;
  State state_;
  std::vector<State> pushed_;
  std::vector<Sight> sights_;
  detail::DrawList list_;
  detail::DrawList lights_;
};

class Canvas::Scope {
 public:
  Scope(Canvas& canvas, const Placement& placement) : canvas_(canvas), depth_(canvas.pushed_.size()) {
    canvas.push(placement);
  }
  Scope(Canvas& canvas, const Affine& transform, float opacity) : canvas_(canvas), depth_(canvas.pushed_.size()) {
    canvas.push_transform(transform, opacity);
  }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() {
    while (canvas_.pushed_.size() > depth_) canvas_.pop();
  }

 private:
  Canvas& canvas_;
  std::size_t depth_;
};

inline Canvas::Scope Canvas::scope(const Placement& placement) { return {*this, placement}; }

}  // namespace reprise
