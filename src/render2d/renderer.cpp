#include <algorithm>
#include <deque>

#include <reprise/render2d/renderer.hpp>

#include "render2d/cameras.hpp"
#include "render2d/entity_painter.hpp"
#include "render2d/picture_source.hpp"

namespace reprise {
namespace {

struct WorldCanvas {
  WorldCanvas(const World& drawn, Atlas& atlas) : world(&drawn), canvas(atlas, detail::y_axis_of(drawn)) {}

  const World* world;
  Canvas canvas;
  bool open = false;
};

[[noreturn]] void fail_too_early(std::string_view parameter) {
  fail("{} can be drawn on only after the system \"render2d\". Order this system after it.", parameter);
}

/// The first of a world's projections that `shows` accepts, or else its first.
template <class Shows>
Projection choose_projection(const World& world, IVec2 size, std::vector<detail::Shot>& shots, Shows shows) {
  shots.clear();
  detail::insert_shots(world, size, shots);
  if (shots.empty()) return Projection::of({}, size, detail::y_axis_of(world));
  const auto found = std::ranges::find_if(shots, shows, &detail::Shot::projection);
  return (found != shots.end() ? *found : shots.front()).projection;
}

}  // namespace

struct Renderer2D::State {
  State(const Render2D& chosen, const Assets& assets) : options(chosen), pictures(assets) {}

  [[nodiscard]] Projection overlay_projection(IVec2 picture_size) const {
    Projection projection = Projection::pixels(picture_size);
    if (options.overlay_height > 0) {
      const Camera2D camera{.height = options.overlay_height, .least_width = options.overlay_least_width};
      projection = Projection::of(camera, picture_size, YAxis::down);
      projection.to_screen.origin = {};
    }
    return projection;
  }

  WorldCanvas& canvas_of(const World& world) {
    const auto found = std::ranges::find(canvases, &world, &WorldCanvas::world);
    return found != canvases.end() ? *found : canvases.emplace_back(world, atlas);
  }

  Render2D options;
  IVec2 size{1280, 720};
  detail::PictureSource pictures;
  Atlas atlas{[this](AssetId name) { return pictures.fetch(name); }};
  Overlay overlay{atlas};
  std::deque<WorldCanvas> canvases;
  bool open = false;
  /// The size and the cameras that the last render stage drew for.
  IVec2 drawn_size = size;
  std::vector<detail::Shot> shots;
  std::vector<detail::Shot> spare_shots;
  detail::EntityPainter painter;
  Frame frame;
};

Renderer2D::Renderer2D(const Render2D& options, const Assets& assets)
    : state_(std::make_unique<State>(options, assets)) {
  if (!(options.pixels_per_metre > 0)) {
    fail("Render2D's pixels_per_metre is {}. Set it above 0, such as to a tile's width.", options.pixels_per_metre);
  }
  state_->frame.background = options.background;
}

Renderer2D::~Renderer2D() = default;

void Renderer2D::set_size(IVec2 size) {
  if (size.x < 1 || size.y < 1) fail("A picture can't be {} by {} pixels. Make each side at least 1.", size.x, size.y);
  state_->size = size;
}

IVec2 Renderer2D::size() const { return state_->size; }

const Frame& Renderer2D::frame() {
  State& state = *state_;
  state.frame.reset(state.drawn_size);
  for (const detail::Shot& shot : state.shots) {
    state.frame.add_view(state.canvas_of(*shot.world).canvas, shot.projection, shot.camera.clear, shot.camera.layers);
  }
  state.frame.add_view(state.overlay, state.overlay_projection(state.drawn_size));
  return state.frame;
}

Vec2 Renderer2D::screen_to_world(const World& world, Vec2 pixel) const {
  const auto shows = [&](const Projection& projection) { return projection.viewport.contains(pixel); };
  return choose_projection(world, size(), state_->spare_shots, shows).screen_to_world(pixel);
}

Vec2 Renderer2D::world_to_screen(const World& world, Vec2 point) const {
  const auto shows = [&](const Projection& each) { return each.viewport.contains(each.world_to_screen(point)); };
  return choose_projection(world, size(), state_->spare_shots, shows).world_to_screen(point);
}

Vec2 Renderer2D::screen_to_overlay(Vec2 pixel) const {
  return state_->overlay_projection(size()).screen_to_world(pixel);
}

void Renderer2D::close() {
  state_->open = false;
  for (WorldCanvas& each : state_->canvases) each.open = false;
}

void Renderer2D::draw(const World& world) {
  State& state = *state_;
  if (!state.open) {
    state.open = true;
    state.drawn_size = state.size;
    state.shots.clear();
    state.pictures.refresh(state.atlas);
    state.overlay.reset(state.overlay_projection(state.size).visible());
  }
  if (world.space() == Space::world3d) return;

  WorldCanvas& own = state.canvas_of(world);
  own.open = true;
  own.canvas.reset();
  detail::insert_shots(world, state.size, state.shots);
  std::optional<Rect> seen;
  for (const detail::Shot& shot : state.shots) {
    if (shot.world != &world) continue;
    const Rect part = shot.projection.visible();
    seen = seen ? Rect{min(seen->min, part.min), max(seen->max, part.max)} : part;
  }
  if (!seen) return;

  own.canvas.reset(*seen);
  const float alpha = world.time().alpha;
  const float pixels_per_unit = world.space() == Space::pixels2d ? 1 : state.options.pixels_per_metre;
  state.painter.paint(world, alpha, pixels_per_unit, own.canvas);
  state.painter.paint(world.view(), alpha, pixels_per_unit, own.canvas);
}

Canvas& Renderer2D::canvas_of(const World& world) {
  WorldCanvas& own = state_->canvas_of(world);
  if (!own.open) fail_too_early("A Canvas");
  own.canvas.reset_state();
  return own.canvas;
}

Overlay& Renderer2D::overlay() {
  if (!state_->open) fail_too_early("The Overlay");
  state_->overlay.reset_state();
  return state_->overlay;
}

}  // namespace reprise
