#include "look/feedback/feedback.hpp"

namespace metroidvania {
namespace {

constexpr float flourish_seconds = 0.45f;

struct Flourish {
  AssetId clip;
  Vec2 at{};
  Color color;
  float age = 0;
};

}  // namespace

Feel feel() {
  using enum ParticleShape;
  const ParticleSpec dust{.count = 7,
                          .seconds = {0.2f, 0.42f},
                          .speed = {1.5f, 5},
                          .size = {0.15f, 0.3f},
                          .end_size = 0.3f,
                          .colors = {palette::mist, "#7d80b8"},
                          .gravity = -2,
                          .drag = 6,
                          .spread = 2.9f,
                          .radius = 0.2f,
                          .shape = square};
  const ParticleSpec sparks{.count = 10,
                            .seconds = {0.12f, 0.34f},
                            .speed = {6, 20},
                            .size = {0.07f, 0.12f},
                            .colors = {palette::white, palette::gold, palette::amber},
                            .gravity = 22,
                            .drag = 4,
                            .spread = 1.9f,
                            .shape = spark};
  const ParticleSpec scrap{.count = 14,
                           .seconds = {0.5f, 0.9f},
                           .speed = {5, 15},
                           .size = {0.14f, 0.32f},
                           .end_size = 0.7f,
                           .colors = {"#6f7fa6", "#b1c2dd", "#414a70", palette::amber},
                           .fade = 0.2f,
                           .gravity = 40,
                           .spread = 3,
                           .radius = 0.4f,
                           .shape = square};
  const ParticleSpec motes{.count = 16,
                           .seconds = {0.4f, 0.8f},
                           .speed = {0.5f, 3},
                           .size = {0.1f, 0.2f},
                           .end_size = 0.4f,
                           .gravity = -7,
                           .drag = 2,
                           .radius = 0.9f,
                           .shape = square};
  const ParticleSpec wave{.count = 1,
                          .seconds = {0.22f, 0.22f},
                          .speed = {},
                          .size = {0.5f, 0.5f},
                          .end_size = 5,
                          .fade = 0.9f,
                          .shape = ring};
  ParticleSpec shower = sparks;
  shower.count = 18;
  shower.spread = tau;
  ParticleSpec rubble = scrap;
  rubble.colors = {"#3c3a5c", "#585a7c", "#262440"};
  return {.presets = {{"dust", {dust}},
                      {"sparks", {sparks}},
                      {"motes", {motes}},
                      {"wave", {wave}},
                      {"shock", {wave, shower}},
                      {"rubble", {rubble, dust}},
                      {"wreck", {scrap, shower}}},
          .layer = layer::effects,
          .pixels_per_metre = tile_size,
          .shake_reach = 0.035f,
          .trauma_lost_per_second = 2};
}

void flourish(View& view, AssetId clip, Vec2 at, Color color) { view.spawn(Flourish{clip, at, color}); }

void age_flourishes(View& view, const World& world) {
  view.each([&](Entity entity, Flourish& each) {
    each.age += world.time().frame_dt;
    if (each.age > (each.clip == "impact" ? 0.16f : flourish_seconds)) view.despawn(entity);
  });
}

void draw_flourishes(Canvas& canvas, const World& world, Service<Assets> assets) {
  canvas.set_order({.layer = layer::effects});
  world.view().each([&](const Flourish& each) {
    draw_cel(canvas, *assets, {"effects", each.clip, each.age}, each.at, {.tint = each.color});
    canvas.light(each.at, {.color = palette::gold, .radius = 90, .intensity = 1 - each.age / flourish_seconds});
  });
}

}  // namespace metroidvania
