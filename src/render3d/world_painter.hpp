#pragma once

#include <reprise/render3d/renderer.hpp>

#include "render3d/cameras.hpp"
#include "render3d/flats.hpp"
#include "render3d/lights.hpp"

namespace reprise::render3d {

/// The stores of a world and of its View, as a system's parameter.
struct Stores {
  std::array<detail::Store*, 2> both;
};

/// What every world's cameras have in common.
struct Studio {
  Wardrobe wardrobe;
  std::vector<RenderPass3D> passes;
  std::vector<PostPass> post_passes;
  std::vector<const Texture*> targets;
  QualityTier tier;
  /// See `Scene3D::resolution`.
  float screen_resolution = 1;
};

/// What one camera drew.
struct Take {
  Scene3D scene;
  const Texture* target = nullptr;
  int order = 0;
  /// The first is the camera's own, and the rest its shadows'.
  std::deque<Batcher> batchers;
  Batcher backdrop;
};

/// Turns one world into a scene for each of its cameras.
class WorldPainter {
 public:
  explicit WorldPainter(const World& drawn) : world(&drawn) {}

  /// Adds to the frame's takes. They last until it paints again, or the wardrobe is refreshed.
  void paint(const Stores& stores, Studio& studio, std::vector<const Take*>& takes);

  const World* world;
  Sketch sketch;
  /// Whether systems may draw on the sketch.
  bool open = false;

 private:
  [[nodiscard]] std::array<const World*, 2> holders() const { return {world, &world->view()}; }
  void set_atmosphere(const Shot& shot, Scene3D& scene) const;
  void run_passes(const Shot& shot, const Studio& studio);
  void list_backdrop(const Shot& shot, Studio& studio, const Viewer& viewer, Take& take);
  void shoot(const Shot& shot, Studio& studio, Take& take);

  std::array<Roster, 2> rosters_;
  std::vector<Troop*> troops_;
  std::vector<Shot> shots_;
  std::deque<Take> takes_;
  /// What passes draw before the meshes, and after them.
  Sketch backdrop_sketch_;
  Sketch pass_sketch_;
  std::vector<Troop*> backdrop_troops_;
  Poser poser_;
  Lighting lighting_;
  Flats flats_;
};

}  // namespace reprise::render3d
