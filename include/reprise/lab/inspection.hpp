#pragma once

#include <reprise/lab/trace.hpp>
#include <reprise/render2d/module.hpp>

namespace reprise {

/// A resource that the game fills with `Game::tuning`, and the file that holds its JSON.
struct TuningFile {
  /// From the lab's folder.
  std::string path;
  const Type* type = nullptr;
  void* (*resource)(World&) = nullptr;
};

/// `tuning_file<HeroTuning>("tuning/hero.json")`
template <class Resource>
TuningFile tuning_file(std::string path) {
  return {std::move(path), &type_of<Resource>(), [](World& world) -> void* { return &world.resource<Resource>(); }};
}

/// What `watch` needs to know about a game.
struct Inspection {
  /// Draws hit boxes and the like over the main world. For a 3D one the canvas is the screen, in the pixels that
  /// `projection_of(world).world_to_screen` gives.
  std::function<void(Canvas&, const World&)> debug_shapes;
  std::vector<TuningFile> tuning;
  /// Which entities leave a ghost of their old path when a tuning value changes. Without it, all that move do.
  std::function<bool(const World&, Entity)> leaves_ghost;
};

}  // namespace reprise
