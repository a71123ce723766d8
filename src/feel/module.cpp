#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

#include "feel/scene.hpp"

namespace reprise {

using detail::EffectScenes;

void Feel::install(Game& game) const {
  if (layer < 0 || layer >= layer_count) fail("Feel's layer is {}. Use 0 to {}.", layer, layer_count - 1);
  if (!(pixels_per_metre > 0 && trauma_lost_per_second > 0)) {
    fail("Feel's pixels_per_metre is {} and its trauma_lost_per_second is {}. Set both above 0.", pixels_per_metre,
         trauma_lost_per_second);
  }
  for (const ParticlePreset& preset : presets) {
    if (std::ranges::count(presets, preset.name, &ParticlePreset::name) > 1) {
      fail("Two particle presets are named '{}'. Give each a name of its own, or list both parts in one.", preset.name);
    }
    for (const ParticleSpec& spec : preset.parts) {
      if (const auto problem = validate(spec)) fail("In the particle preset '{}': {}", preset.name, *problem);
    }
  }
  game.provide<EffectScenes>(*this, game);
  detail::listen_for_requests(game);
}

void Feel::world(World& each) {
  const auto tweens = [](View& view, const Time& time) {
    detail::advance_tweens(view, time.frame_dt / time.dt, false);
    detail::advance_tweens(view, time.real_dt / time.dt, true);
  };
  each.system("feel.tweens", Stage::update, tweens).first();
  const auto advance = [](Service<EffectScenes> scenes, const World& own) { scenes->of(own).advance(); };
  each.system("feel", Stage::late, advance).last();
  if (each.space() == Space::world3d) return;
  const auto draw = [](Service<EffectScenes> scenes, const World& own, Canvas& canvas, Overlay& overlay) {
    scenes->of(own).draw(canvas, overlay);
  };
  each.system("feel.draw", Stage::render, draw).after("render2d");
}

void Feel::start(Game& game) {
  if (!game.uses(Render2D::name)) fail("Feel draws through Render2D. Call game.use(Render2D{{}}, Feel{{}}).");
}

namespace {

constexpr double largest = 1e6;

}  // namespace

void describe(Schema<Between>& schema) {
  for (const auto end : {&Between::low, &Between::high}) schema.field(end).range(0, largest);
}

void describe(Schema<ParticleSpec>& schema) {
  schema.field(&ParticleSpec::count).range(0, largest);
  for (const auto amount : {&ParticleSpec::end_size, &ParticleSpec::drag, &ParticleSpec::spin, &ParticleSpec::spread,
                            &ParticleSpec::radius}) {
    schema.field(amount).range(0, largest);
  }
  schema.field(&ParticleSpec::gravity).range(-largest, largest);
  schema.field(&ParticleSpec::fade).range(0, 1);
  schema.field(&ParticleSpec::softness).range(0, 1);
}

void describe(Schema<BurstOptions>& schema) {
  schema.field(&BurstOptions::count).range(0, largest);
  schema.field(&BurstOptions::scale).range(0, largest);
  schema.field(&BurstOptions::layer).range(feel_layer, layer_count - 1);
  schema.field(&BurstOptions::spread).range(-1, largest);
}

void describe(Schema<Particles>& schema) {
  schema.look().needs<Interpolated>();
  schema.field(&Particles::rate).range(0, largest);
  schema.field(&Particles::burst).range(0, largest);
}

void describe(Schema<FloatTextOptions>& schema) {
  schema.field(&FloatTextOptions::size).range(0, largest);
  schema.field(&FloatTextOptions::seconds).range(0.001, largest);
  schema.field(&FloatTextOptions::layer).range(feel_layer, layer_count - 1);
}

void describe(Schema<Trail>& schema) {
  schema.look().needs<Interpolated>();
  schema.field(&Trail::width).range(0, largest);
  schema.field(&Trail::seconds).range(0.001, largest);
  schema.field(&Trail::layer).range(feel_layer, layer_count - 1);
}

template const Type& type_of<Particles>();
template const Type& type_of<Trail>();

}  // namespace reprise
