#include "look/feedback/parts.hpp"

namespace commander::feedback {
namespace {

ParticleSpec sparks(int count, float speed, Color first, Color second) {
  return {.count = count,
          .seconds = {0.16f, 0.42f},
          .speed = {speed / 3, speed},
          .size = {0.03f, 0.06f},
          .colors = {first, second},
          .gravity = 9,
          .drag = 3,
          .spread = 2.6f,
          .shape = ParticleShape::spark,
          .blend = Blend::add,
          .z = 0.3f};
}

/// It is drawn nearer than it is, or the body that was struck would hide it.
ParticleSpec glint(float size, Color color) {
  return {.count = 2,
          .seconds = {0.09f, 0.12f},
          .speed = {0, 0},
          .size = {size * 0.7f, size},
          .end_size = 0.4f,
          .colors = {color},
          .fade = 0.8f,
          .softness = 1,
          .blend = Blend::add,
          .z = 0.5f};
}

ParticleSpec shockwave(float size, float seconds, Color color) {
  return {.count = 1,
          .seconds = {seconds, seconds},
          .speed = {0, 0},
          .size = {size / 4, size / 4},
          .end_size = 4,
          .colors = {color},
          .fade = 0.9f,
          .shape = ParticleShape::ring,
          .blend = Blend::add,
          .z = 0.5f};
}

ParticleSpec chips(int count, float speed, Color first, Color second) {
  return {.count = count,
          .seconds = {0.3f, 0.6f},
          .speed = {speed / 3, speed},
          .size = {0.05f, 0.11f},
          .end_size = 0.5f,
          .colors = {first, second},
          .gravity = 11,
          .drag = 1.5f,
          .spin = 12,
          .spread = 1.9f,
          .shape = ParticleShape::square,
          .z = 0.2f};
}

ParticleSpec puffs(int count, float speed, float size) {
  return {.count = count,
          .seconds = {0.45f, 0.85f},
          .speed = {speed / 3, speed},
          .size = {size * 0.6f, size},
          .end_size = 2.4f,
          .colors = {"#d9c49a70", "#c2a87c70"},
          .fade = 0.85f,
          .gravity = -0.5f,
          .drag = 4,
          .spread = 3,
          .radius = size / 2,
          .softness = 0.75f};
}

}  // namespace

std::vector<ParticlePreset> particle_presets() {
  const ParticleSpec motes{.count = 60,
                           .seconds = {0.6f, 1.2f},
                           .speed = {0.2f, 1.2f},
                           .size = {0.08f, 0.16f},
                           .colors = {"#ffe08a", "#9dffb0"},
                           .gravity = -2.5f,
                           .drag = 1.5f,
                           .radius = 0.9f,
                           .blend = Blend::add};
  return {
      {"cut", {glint(0.8f, "#ffd9a0"), sparks(16, 8, "#ffd27a", "#ff8a3c"), chips(12, 4.5f, "#b3201a", "#7c1512")}},
      {"far_cut", {sparks(4, 4.5f, "#ffd27a", "#ffffff"), chips(2, 3, "#b3201a", "#7c1512")}},
      {"block", {glint(0.8f, "#fff0c0"), sparks(18, 7, "#ffe9a0", "#ffb347"), chips(4, 3.5f, "#c9a56b", "#8a6238")}},
      {"parry", {glint(1, "#d8f0ff"), shockwave(1.7f, 0.24f, "#9fd4ffc0"), sparks(30, 10, "#ffffff", "#8fd0ff")}},
      {"break", {glint(0.9f, "#ff9a5a"), shockwave(1.9f, 0.3f, "#ff7a30c0"), chips(20, 6, "#c9a56b", "#9a9ca6")}},
      {"miss", {sparks(8, 3, "#cfe8ff80", "#ffffff80")}},
      {"bash", {shockwave(2, 0.22f, "#ffe08a90")}},
      {"second_wind", {motes, shockwave(2.6f, 0.45f, "#ffe08a80")}},

      {"footfall", {puffs(2, 0.7f, 0.2f)}},
      {"tumble", {puffs(10, 2.6f, 0.36f), chips(5, 2.5f, "#74953e", "#8a7048")}},
      {"splash", {chips(8, 2.8f, "#f2fbffd0", "#b5e0e6d0")}}};
}

}  // namespace commander::feedback
