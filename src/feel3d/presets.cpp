// The built-in presets, as they suit depth: a ball needs more to fill it than a disc, and hard edges look flat.

#include <algorithm>

#include <reprise/core/values.hpp>

#include "feel3d/effects.hpp"

namespace reprise::detail {
namespace {

std::vector<ParticleSpec> explosion_in_depth(ParticleSpec embers) {
  const ParticleSpec soot{.count = 26,
                          .seconds = {0.9f, 1.7f},
                          .speed = {2, 6.5f},
                          .size = {0.7f, 1.2f},
                          .end_size = 2.2f,
                          .colors = {"#4a4348d8", "#352f36d8", "#5e555ac8"},
                          .end_color = "#77727a",
                          .fade = 0.75f,
                          .gravity = -3,
                          .drag = 4.5f,
                          .radius = 0.25f,
                          .softness = 0.75f};
  const ParticleSpec fire{.count = 36,
                          .seconds = {0.35f, 0.7f},
                          .speed = {1.5f, 7.5f},
                          .size = {0.9f, 1.6f},
                          .end_size = 0.45f,
                          .colors = {"#ff9d1e", "#ff7417", "#ffc23f"},
                          .end_color = "#8c1c0c",
                          .fade = 0.45f,
                          .gravity = -3,
                          .drag = 6,
                          .radius = 0.2f,
                          .softness = 0.7f,
                          .z = 1};
  const ParticleSpec heart{.count = 10,
                           .seconds = {0.2f, 0.45f},
                           .speed = {1, 5},
                           .size = {1.2f, 2},
                           .end_size = 0.3f,
                           .colors = {"#ffc060b0", "#ff9a3cb0"},
                           .end_color = "#ff4a10",
                           .fade = 0.8f,
                           .gravity = -2,
                           .drag = 6,
                           .softness = 1,
                           .blend = Blend::add,
                           .z = 2};
  embers.count = 34;
  return {soot, fire, heart, embers};
}

void deepen(ParticlePreset& preset) {
  ParticleSpec& spec = preset.parts.back();
  if (preset.name == "explosion") {
    preset.parts = explosion_in_depth(spec);
  } else if (preset.name == "sparks") {
    spec.count = 26;
    spec.colors = {"#ffe9a8", "#ffc23f", "#ff9a24"};
    spec.end_size = 0.5f;
  } else if (preset.name == "dust") {
    spec.count = 16;
    spec.seconds = {0.45f, 0.85f};
    spec.speed = {1.2f, 3.6f};
    spec.size = {0.25f, 0.5f};
    spec.end_size = 2.2f;
    spec.softness = 0.8f;
  } else if (preset.name == "smoke") {
    spec.count = 14;
    spec.size = {0.4f, 0.7f};
    spec.softness = 0.85f;
  }
}

}  // namespace

std::vector<ParticlePreset> presets_in_depth(const Feel& feel) {
  std::vector<ParticlePreset> presets = feel.presets;
  for (const ParticlePreset& flat : built_in_presets()) {
    ParticlePreset& own = *std::ranges::find(presets, flat.name, &ParticlePreset::name);
    // One that the game has replaced stays as the game gave it.
    if (hash_of(own.parts) == hash_of(flat.parts)) deepen(own);
  }
  return presets;
}

}  // namespace reprise::detail
