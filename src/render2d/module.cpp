#include <reprise/content/assets.hpp>
#include <reprise/render2d/renderer.hpp>

#include "render2d/blending.hpp"
#include "render2d/clips.hpp"

namespace reprise {
namespace {

void require_render_stage(const SystemContext& context, std::string_view parameter) {
  if (context.stage() == Stage::render) return;
  fail("System '{}' takes {}, which can be drawn on only in Stage::render. Draw from a system in that stage.",
       context.name(), parameter);
}

}  // namespace

void Render2D::install(Game& game) const {
  game.provide<const Render2D>(*this);
  game.provide<const detail::TeleportDrawer>(detail::TeleportDrawer{detail::stop_blending});
  game.provide<Renderer2D>(*this, assets_of(game));
  game.system("render2d.close", Stage::input, [](Service<Renderer2D> renderer) { renderer->close(); }).first();
}

void Render2D::world(World& each) const {
  if (each.space() != Space::world3d) {
    each.system("render2d.clips", Stage::fixed, detail::play_clips);
    each.system("render2d.view_clips", Stage::update, detail::play_view_clips);
    each.system("render2d.frozen_poses", Stage::fixed, detail::record_frozen_poses).every_tick().last();
    each.system("render2d.poses", Stage::fixed, detail::record_poses).after("transforms").last();
  }
  const auto draw = [](Service<Renderer2D> renderer, const Game& game, const World& drawn) {
    renderer->draw(game, drawn);
  };
  each.system("render2d", Stage::render, draw).first();
}

void SystemParameter<Canvas>::declare(SystemContext& context) {
  require_render_stage(context, "Canvas&");
  if (context.world().space() == Space::world3d) {
    fail("World '{}' is 3D, so it has no Canvas. Take Overlay& to draw on the screen.", context.world().name());
  }
}

Canvas& SystemParameter<Canvas>::fetch(SystemContext& context) {
  return context.service<Renderer2D>().canvas_of(context.world());
}

void SystemParameter<Overlay>::declare(SystemContext& context) { require_render_stage(context, "Overlay&"); }

Overlay& SystemParameter<Overlay>::fetch(SystemContext& context) { return context.service<Renderer2D>().overlay(); }

}  // namespace reprise
