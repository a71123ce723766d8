#include "feel/scene.hpp"

namespace reprise::detail {

std::vector<ParticlePreset> built_in_presets() {
  const ParticleSpec dust{.count = 12,
                          .seconds = {0.35f, 0.65f},
                          .speed = {0.8f, 3},
                          .size = {0.16f, 0.36f},
                          .end_size = 1.5f,
                          .colors = {"#e8dcc4b0", "#cdbd9fa0", "#b3a48a90"},
                          .fade = 0.8f,
                          .gravity = -0.4f,
                          .drag = 4.5f,
                          .spread = 3.2f,
                          .radius = 0.12f,
                          .softness = 0.2f};
  const ParticleSpec sparks{.count = 18,
                            .seconds = {0.22f, 0.55f},
                            .speed = {4, 12},
                            .size = {0.06f, 0.12f},
                            .end_size = 0.3f,
                            .colors = {"#fff8d8", "#ffe066", "#ffc23f"},
                            .end_color = "#ff5a1f",
                            .fade = 0.3f,
                            .gravity = 9,
                            .drag = 3.5f,
                            .radius = 0.08f,
                            .shape = ParticleShape::spark,
                            .blend = Blend::add,
                            .z = 3};
  const ParticleSpec smoke{.count = 10,
                           .seconds = {1, 1.8f},
                           .speed = {0.5f, 2},
                           .size = {0.25f, 0.45f},
                           .end_size = 3,
                           .colors = {"#c9cedb80", "#a4aabb80", "#858b9f80"},
                           .end_color = "#565b6ec0",
                           .fade = 0.9f,
                           .gravity = -1.5f,
                           .drag = 1.2f,
                           .spread = 1.8f,
                           .radius = 0.2f,
                           .softness = 0.45f};
  const ParticleSpec confetti{.count = 70,
                              .seconds = {1.5f, 2.5f},
                              .speed = {4, 14},
                              .size = {0.18f, 0.3f},
                              .end_size = 1,
                              .colors = {"#ff5d8f", "#ffd23f", "#4ee1ff", "#9cf27a", "#b28dff", "#ff9f43", "#fff4dc"},
                              .fade = 0.2f,
                              .gravity = 6,
                              .drag = 2.6f,
                              .spin = 9,
                              .spread = 1.5f,
                              .radius = 0.1f,
                              .shape = ParticleShape::paper,
                              .z = 1};

  const ParticleSpec soot{.count = 14,
                          .seconds = {0.7f, 1.3f},
                          .speed = {2, 6},
                          .size = {0.5f, 0.9f},
                          .end_size = 2,
                          .colors = {"#5c5460b0", "#48424fb0", "#6f6470a0"},
                          .fade = 0.85f,
                          .gravity = -2.5f,
                          .drag = 4.5f,
                          .radius = 0.25f,
                          .softness = 0.3f};
  const ParticleSpec fire{.count = 22,
                          .seconds = {0.3f, 0.6f},
                          .speed = {1.5f, 7.5f},
                          .size = {0.6f, 1.25f},
                          .end_size = 0.1f,
                          .colors = {"#ffb52e", "#ff8a24", "#ffd75e"},
                          .end_color = "#c4201a",
                          .fade = 0.25f,
                          .gravity = -2,
                          .drag = 6,
                          .radius = 0.2f,
                          .softness = 0.16f,
                          .z = 1};
  const ParticleSpec glare{.count = 1,
                           .seconds = {0.22f, 0.22f},
                           .speed = {},
                           .size = {2.4f, 2.4f},
                           .end_size = 0.7f,
                           .colors = {"#fff2c4"},
                           .end_color = "#ff9a3c",
                           .fade = 0.9f,
                           .softness = 0.9f,
                           .blend = Blend::add,
                           .z = 2};
  const ParticleSpec wave{.count = 1,
                          .seconds = {0.28f, 0.28f},
                          .speed = {},
                          .size = {1, 1},
                          .end_size = 5,
                          .colors = {"#ffe2b0c0"},
                          .fade = 1,
                          .shape = ParticleShape::ring,
                          .softness = 0.03f,
                          .blend = Blend::add,
                          .z = 2};
  ParticleSpec embers = sparks;
  embers.count = 22;
  embers.seconds = {0.35f, 0.8f};
  embers.speed = {6, 15};

  return {{"dust", {dust}},
          {"sparks", {sparks}},
          {"smoke", {smoke}},
          {"confetti", {confetti}},
          {"explosion", {soot, fire, glare, wave, embers}}};
}

}  // namespace reprise::detail
