#pragma once

#include <reprise/content/assets.hpp>
#include <reprise/draw/recording.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d/canvas.hpp>
#include <reprise/render3d/module.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

/// A 3D game of 720 by 720 pixels. Its camera looks along -z from 5 metres off, so the origin has 72 pixels a metre.
struct Arena3D {
  template <class... Modules>
  explicit Arena3D(const Modules&... modules) {
    game.use(Render3D{}, modules...);
    renderer().set_size({720, 720});
    assets_of(game).on_warning([this](const std::string& warning) { warnings.push_back(warning); });
    game.system("rule", Stage::fixed, [this](World& own, const Time& time) {
      if (time.step == 1 && rule) rule(own);
    });
    camera = game.view().spawn(Transform::at(0, 0, 5), Camera3D{.fov = pi / 2});
    game.start();
  }

  Renderer2D& renderer() { return game.service<Renderer2D>(); }
  /// What the camera sees after some steps.
  const Scene3D& scene(int after = 1) {
    game.step(after);
    const std::vector<FrameView>& views = renderer().frame().views;
    return *std::ranges::find_if(views, [](const FrameView& view) { return view.scene != nullptr; })->scene;
  }
  /// What is drawn over that in one colour, whatever its alpha.
  std::vector<Drawing> over(Color color, int after = 1) {
    game.step(after);
    RecordingBackend backend;
    backend.draw(renderer().frame());
    std::vector<Drawing> found = backend.drawings();
    std::erase_if(found, [&](const Drawing& each) { return each.color.faded(0) != color.faded(0); });
    return found;
  }

  /// Runs in the first step.
  std::function<void(World&)> rule;
  std::vector<std::string> warnings;
  Game game{{.space = Space::world3d}};
  World& world = game.world();
  Entity camera;
};

inline constexpr Color pure_red{255, 0, 0};

}  // namespace reprise::test
