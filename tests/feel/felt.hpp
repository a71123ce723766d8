#pragma once

#include <reprise/content/preferences.hpp>
#include <reprise/feel.hpp>
#include <reprise/render2d.hpp>

#include "timed.hpp"

namespace reprise::test {

/// A game that draws 1000 by 1000 pixels, so that the default camera gives 100 pixels a metre.
struct Shown {
  explicit Shown(const GameOptions& options = {}, const Feel& feel = {}) : game(options) {
    game.use(Render2D{}, Timing{}, feel);
    renderer().set_size({1000, 1000});
    game.system("rule", Stage::fixed, [this](World& own, const Time& time) {
      if (time.step == 1 && rule) rule(own);
    });
    game.start();
  }

  Renderer2D& renderer() { return game.service<Renderer2D>(); }
  Preferences& preferences() { return preferences_of(game); }
  /// What is drawn after some steps.
  std::vector<Instance> drawn(int after = 1) {
    game.step(after);
    std::vector<Instance> all;
    for (const Batch& batch : renderer().frame().batches)
      all.insert(all.end(), batch.instances.begin(), batch.instances.end());
    return all;
  }

  /// Runs in the first step.
  std::function<void(World&)> rule;
  Game game;
  World& world = game.world();
};

struct Felt : testing::Test, Shown {};

}  // namespace reprise::test
