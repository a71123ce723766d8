#pragma once

#include <reprise/core.hpp>
#include <reprise/render2d.hpp>

#include "draw/drawn.hpp"

namespace reprise::test {

/// A game that draws 100 by 100 pixels, so that the default camera gives 10 pixels a metre.
struct Staged : testing::Test {
  static constexpr double step_seconds = 1.0 / 60;

  explicit Staged(Space space = Space::world2d, bool pixel_perfect = false) : game({.space = space}) {
    game.use(Render2D{.background = {0, 0, 0}, .pixel_perfect = pixel_perfect});
    assets().on_warning([this](const std::string& warning) { warnings.push_back(warning); });
    renderer().set_size({100, 100});
  }

  World& world() { return game.world(); }
  Assets& assets() { return assets_of(game); }
  Renderer2D& renderer() { return game.service<Renderer2D>(); }

  /// Runs a frame that lasts this many steps, and gives the x of each thing drawn, in drawing order.
  std::vector<float> drawn_after(double steps) {
    game.frame(steps * step_seconds);
    std::vector<float> places;
    for (const Batch& batch : renderer().frame().batches) {
      for (const Instance& each : batch.instances) places.push_back(std::round(each.transform.origin.x * 100) / 100);
    }
    return places;
  }

  std::vector<std::string> warnings;
  Game game;
};

}  // namespace reprise::test
