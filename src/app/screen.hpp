#pragma once

#include <reprise/input/devices.hpp>
#include <reprise/render2d/renderer.hpp>

namespace reprise::detail {

/// The game's renderer, or a blank picture for a game that has none.
class Screen {
 public:
  explicit Screen(Game& game) : renderer_(game.provides<Renderer2D>() ? &game.service<Renderer2D>() : nullptr) {
    if (!renderer_ || !game.provides<Devices>()) return;
    game.service<Devices>().set_screen_to_world(
        [renderer = renderer_, &world = game.world()](Vec2 pixel) { return renderer->screen_to_world(world, pixel); });
  }

  void set_size(IVec2 size) { renderer_ ? renderer_->set_size(size) : blank_.reset(size); }
  const Frame& frame() { return renderer_ ? renderer_->frame() : blank_; }

 private:
  Renderer2D* renderer_;
  Frame blank_;
};

}  // namespace reprise::detail
