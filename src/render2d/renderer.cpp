#include <algorithm>
#include <deque>

#include <reprise/render2d/renderer.hpp>
#include <reprise/render2d/third_dimension.hpp>

#include "render2d/blending.hpp"
#include "render2d/cameras.hpp"
#include "render2d/entity_painter.hpp"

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
Projection choose_projection(const World& world, const detail::Screens& screens, std::vector<detail::Shot>& shots,
                             Shows shows) {
  shots.clear();
  detail::insert_shots(world, screens, shots);
  if (shots.empty()) return Projection::of({}, screens.size, detail::y_axis_of(world));
  const auto found = std::ranges::find_if(shots, shows, &detail::Shot::projection);
  return (found != shots.end() ? *found : shots.front()).projection;
}

}  // namespace

struct Renderer2D::State {
  State(const Render2D& chosen, Assets& assets) : options(chosen), atlas(&assets), painter(assets, atlas) {}

  [[nodiscard]] Projection overlay_projection(IVec2 picture_size) const {
    Projection projection = Projection::pixels(picture_size);
    if (options.overlay_height > 0) {
      const Camera2D camera{.height = options.overlay_height, .least_width = options.overlay_least_width};
      projection = Projection::of(camera, picture_size, YAxis::down);
      projection.to_screen.origin = {};
    }
    return projection;
  }

  [[nodiscard]] float pixels_per_unit(const World& world) const {
    return world.space() == Space::pixels2d ? 1 : options.pixels_per_metre;
  }

  [[nodiscard]] detail::Screens screens_of(const World& world) const {
    return {size, {overlay_projection(size).to_screen.x.x, options.pixel_perfect ? pixels_per_unit(world) : 0}};
  }

  void begin_frame(const Game& game) {
    drawn_size = size;
    third = game.provides<detail::ThirdDimension>() ? &game.service<const detail::ThirdDimension>() : nullptr;
    shots.clear();
    pass_canvases_used = 0;
    atlas.refresh();
    detail::list_targets(game, atlas, targets);
    atlas.keep_targets(targets);
    overlay.reset(overlay_projection(size).visible());
    frame.seconds = static_cast<float>(detail::drawn_seconds(game.world().time()));
  }

  /// Null when no pass draws then.
  Canvas* run_passes(const detail::Shot& shot, RenderPass::When when) {
    if (std::ranges::count(passes, when, &RenderPass::when) == 0) return nullptr;
    if (pass_canvases_used == pass_canvases.size()) pass_canvases.emplace_back();
    std::optional<Canvas>& canvas = pass_canvases[pass_canvases_used++];
    if (!canvas || canvas->y_axis() != detail::y_axis_of(*shot.world))
      canvas.emplace(atlas, detail::y_axis_of(*shot.world));
    canvas->reset();
    canvas->add_sight(shot.projection);
    for (const RenderPass& pass : passes) {
      canvas->reset_state();
      try {
        if (pass.when == when) pass.draw(*canvas, *shot.world, shot.camera);
      } catch (const Error& error) {
        fail("the pass '{}': {}", pass.name, error.what());
      }
    }
    return &*canvas;
  }

  WorldCanvas& canvas_of(const World& world) {
    const auto found = std::ranges::find(canvases, &world, &WorldCanvas::world);
    return found != canvases.end() ? *found : canvases.emplace_back(world, atlas);
  }

  Render2D options;
  IVec2 size{1280, 720};
  Atlas atlas;
  std::vector<const Texture*> targets;
  std::vector<RenderPass> passes;
  std::deque<std::optional<Canvas>> pass_canvases;
  std::size_t pass_canvases_used = 0;
  Overlay overlay{atlas};
  std::deque<WorldCanvas> canvases;
  bool open = false;
  /// The size and the cameras that the last render stage drew for.
  IVec2 drawn_size = size;
  std::vector<detail::Shot> shots;
  std::vector<detail::Shot> spare_shots;
  detail::EntityPainter painter;
  const detail::ThirdDimension* third = nullptr;
  Frame frame;
};

Renderer2D::Renderer2D(const Render2D& options, Assets& assets) : state_(std::make_unique<State>(options, assets)) {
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

Atlas& Renderer2D::atlas() { return state_->atlas; }

const Frame& Renderer2D::frame() {
  State& state = *state_;
  state.frame.reset(state.drawn_size);
  // One that no camera draws into is still wiped.
  for (const Texture* target : state.targets) state.frame.views.push_back({.target = target});
  // Targets come before the screen, and on each, 3D lies under 2D.
  const detail::ThirdDimension* third = state.third;
  if (third != nullptr) third->add_views(state.frame, true);
  for (const detail::Shot& shot : state.shots) {
    if (third != nullptr && shot.target == nullptr) std::exchange(third, nullptr)->add_views(state.frame, false);
    Camera2D camera = shot.camera;
    if (shot.before != nullptr) {
      state.frame.add_view(*shot.before, shot.projection, std::exchange(camera.clear, transparent), all_layers,
                           shot.target);
    }
    state.frame.add_lit_view(state.canvas_of(*shot.world).canvas, shot.projection, camera, shot.target);
    if (shot.after != nullptr) state.frame.add_view(*shot.after, shot.projection, transparent, all_layers, shot.target);
  }
  if (third != nullptr) third->add_views(state.frame, false);
  state.frame.add_view(state.overlay, state.overlay_projection(state.drawn_size));
  return state.frame;
}

void Renderer2D::add_pass(RenderPass pass) {
  std::erase_if(state_->passes, [&](const RenderPass& each) { return each.name == pass.name; });
  if (pass.draw) state_->passes.push_back(std::move(pass));
}

Vec2 Renderer2D::screen_to_world(const World& world, Vec2 pixel) const {
  if (const auto* third = detail::third_dimension_of(world)) return third->to_ground(world, pixel);
  const auto shows = [&](const Projection& projection) { return projection.viewport.contains(pixel); };
  return choose_projection(world, state_->screens_of(world), state_->spare_shots, shows).screen_to_world(pixel);
}

Vec2 Renderer2D::world_to_screen(const World& world, Vec2 point) const {
  const auto shows = [&](const Projection& each) { return each.viewport.contains(each.world_to_screen(point)); };
  return choose_projection(world, state_->screens_of(world), state_->spare_shots, shows).world_to_screen(point);
}

Vec2 Renderer2D::screen_to_overlay(Vec2 pixel) const {
  return state_->overlay_projection(size()).screen_to_world(pixel);
}

void Renderer2D::close() {
  state_->open = false;
  for (WorldCanvas& each : state_->canvases) each.open = false;
}

void Renderer2D::draw(const Game& game, const World& world) {
  State& state = *state_;
  if (!std::exchange(state.open, true)) state.begin_frame(game);
  if (world.space() == Space::world3d) return;

  WorldCanvas& own = state.canvas_of(world);
  own.open = true;
  own.canvas.reset();
  detail::Screens screens = state.screens_of(world);
  screens.targets = &state.targets;
  detail::insert_shots(world, screens, state.shots);
  bool seen = false;
  for (detail::Shot& shot : state.shots) {
    if (shot.world != &world) continue;
    seen = true;
    own.canvas.add_sight(shot.projection, shot.camera.layers);
    shot.before = state.run_passes(shot, RenderPass::When::before);
    shot.after = state.run_passes(shot, RenderPass::When::after);
  }
  if (seen) state.painter.paint(world, state.pixels_per_unit(world), own.canvas);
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
