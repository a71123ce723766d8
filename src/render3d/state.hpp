#pragma once

#include "render3d/world_painter.hpp"

namespace reprise {

struct Renderer3D::State {
  State(const Render3D& chosen, Game& game)
      : options(chosen), preferences(preferences_of(game)), studio{render3d::Wardrobe(assets_of(game))} {}

  /// Ends the time in which systems may draw.
  void close();
  /// Opens the world's canvas.
  void begin(const Game& game, const World& world);
  void paint(const World& world, const render3d::Stores& stores);
  void add_views(Frame& frame, bool into_targets) const;
  render3d::WorldPainter& painter_of(const World& world);
  [[nodiscard]] Quality quality() const { return options.quality.value_or(preferences.quality); }

  Render3D options;
  const Preferences& preferences;
  render3d::Studio studio;
  std::deque<render3d::WorldPainter> painters;
  /// Of the last render stage, from the lowest order up.
  std::vector<const render3d::Take*> takes;
  bool open = false;
};

}  // namespace reprise
