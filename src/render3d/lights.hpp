#pragma once

#include <reprise/render3d/quality.hpp>

#include "render3d/batcher.hpp"

namespace reprise::render3d {

/// Chooses one camera's lights.
class Lighting {
 public:
  /// Starts on a scene, whose sky is set.
  void begin(Scene3D& scene);
  void add_entities(const World& holder, const Marks& hidden, float alpha);
  void add_models(const Cast& cast);
  /// Gives the scene its lights, and its shadows' views, whose batches are still to be listed.
  void finish(const Cast& cast, const QualityTier& tier);

 private:
  struct Lamp {
    SceneLight light;
    bool shadows = false;
    float shadow_range = 0;
  };

  void add(const Light3D& light, const Decomposed& pose);

  Scene3D* scene_ = nullptr;
  bool any_ = false;
  std::vector<Lamp> lamps_;
  std::vector<std::pair<float, std::size_t>> ranks_;
};

/// One view for a sun or a spot, and six for a point light.
int shadow_view_count(const SceneLight& light);
void aim_shadows(const SceneLight& light, float sun_range, const Cast& cast, const QualityTier& tier,
                 std::span<ShadowView> views);

}  // namespace reprise::render3d
