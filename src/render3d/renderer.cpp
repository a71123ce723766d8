#include <utility>

#include <reprise/input/devices.hpp>
#include <reprise/render2d/renderer.hpp>

#include "render3d/state.hpp"

namespace reprise {
namespace {

struct NoUniforms {};

}  // namespace

render3d::WorldPainter& Renderer3D::State::painter_of(const World& world) {
  const auto found = std::ranges::find(painters, &world, &render3d::WorldPainter::world);
  return found != painters.end() ? *found : painters.emplace_back(world);
}

void Renderer3D::State::close() {
  open = false;
  for (render3d::WorldPainter& painter : painters) painter.open = false;
}

void Renderer3D::State::begin(const Game& game, const World& world) {
  if (!std::exchange(open, true)) {
    takes.clear();
    detail::list_targets(game, game.service<Renderer2D>().atlas(), studio.targets);
    studio.wardrobe.refresh(studio.targets);
    studio.tier = tier_of(quality());
    const float density = game.provides<Devices>() ? game.service<Devices>().screen().density : 1;
    studio.screen_resolution = std::min(studio.tier.most_density / density, 1.f);
  }
  render3d::WorldPainter& painter = painter_of(world);
  painter.sketch.list.clear();
  painter.open = true;
}

void Renderer3D::State::paint(const World& world, const render3d::Stores& stores) {
  render3d::WorldPainter& painter = painter_of(world);
  if (std::exchange(painter.open, false)) painter.paint(stores, studio, takes);
}

void Renderer3D::State::add_views(Frame& frame, bool into_targets) const {
  frame.make_scene_painter = make_scene_painter;
  for (const render3d::Take* take : takes) {
    if ((take->target != nullptr) != into_targets) continue;
    frame.views.push_back(
        {.projection = {.viewport = take->scene.projection.viewport}, .target = take->target, .scene = &take->scene});
  }
}

Renderer3D::Renderer3D(const Render3D& options, Game& game) : state_(std::make_unique<State>(options, game)) {}

Renderer3D::~Renderer3D() = default;

std::optional<Vec2> Renderer3D::world_to_screen(const World& world, Vec3 point) const {
  return render3d::projection_showing(world, point).world_to_screen(point);
}

Ray Renderer3D::screen_to_ray(const World& world, Vec2 pixel) const {
  return render3d::projection_under(world, pixel).screen_to_ray(pixel);
}

Quality Renderer3D::quality() const { return state_->quality(); }

void Renderer3D::add_pass(RenderPass3D pass) {
  std::erase_if(state_->studio.passes, [&](const RenderPass3D& each) { return each.name == pass.name; });
  if (pass.draw) state_->studio.passes.push_back(std::move(pass));
}

void Renderer3D::add_pass(std::string_view name, const PostCode& code) {
  add_post_pass(name, code, type_of<NoUniforms>());
}

void Renderer3D::add_post_pass(std::string_view name, const PostCode& code, const Type& type) {
  render3d::PostPass pass{std::string(name), render3d::checked_shader(name, code, type), detail::Box(type)};
  std::erase_if(state_->studio.post_passes, [&](const render3d::PostPass& each) { return each.name == name; });
  state_->studio.post_passes.push_back(std::move(pass));
}

void* Renderer3D::uniforms_of(std::string_view pass, const Type& type) {
  const std::vector<render3d::PostPass>& passes = state_->studio.post_passes;
  const auto found = std::ranges::find(passes, pass, &render3d::PostPass::name);
  if (found == passes.end()) {
    fail("There is no post pass '{}'. Add it first, or name one of: {}.", pass,
         listed(passes, &render3d::PostPass::name));
  }
  if (&found->values.type() != &type) {
    fail("The pass '{}' has no uniforms of type {}. Ask for uniforms<{}>.", pass, type.name, found->values.type().name);
  }
  return found->values.get();
}

void detail::add_material(Game& game, const MaterialCode& code, const Type& type, u32 component) {
  if (!game.provides<Renderer3D>()) {
    fail("The material '{}' needs the 3D renderer. Call game.use(Render3D{{}}) before define_material.", type.name);
  }
  game.service<Renderer3D>().state_->studio.wardrobe.define(
      {component, &type, render3d::checked_shader(code, type), code.transparent});
}

}  // namespace reprise
