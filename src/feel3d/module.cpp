#include <deque>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d/module.hpp>

#include "feel3d/effects.hpp"

namespace reprise {
namespace {

class WorldEffects3D final : public detail::DeepEffects {
 public:
  explicit WorldEffects3D(detail::EffectScene& scene) : scene_(scene), particles_(scene.setting()) {}

  void start(const detail::BurstRequest& request) override { particles_.start(request); }
  void advance(float seconds) override {
    particles_.advance(seconds);
    trails_.advance(scene_.setting(), detail::deep_sighting, seconds);
  }
  void forget() override {
    particles_.forget();
    trails_.forget();
  }
  [[nodiscard]] int alive() const override { return particles_.alive(); }

  void draw(Canvas3D& canvas, Overlay& overlay, float glow) {
    draw_deep(trails_, canvas);
    particles_.draw(canvas, glow);
    draw_floating_texts(scene_, overlay);
    scene_.draw_flash(overlay);
  }

 private:
  const detail::EffectScene& scene_;
  detail::Particles3D particles_;
  detail::Trails trails_;
};

/// The module's service.
struct Effects3D {
  float glow = 1;
  std::deque<WorldEffects3D> worlds;
};

}  // namespace

void Feel3D::install(Game& game) const {
  if (!(glow >= 0 && glow <= 1000)) fail("Feel3D's glow is {}. Give from 0 to 1000; 1 adds none.", glow);
  if (!game.uses(Render3D::name)) fail("Feel3D draws through Render3D. Call game.use(Render3D{{}}, Feel3D{{}}).");
  if (!game.uses(Feel::name)) game.use(Feel{});
  game.provide<Effects3D>().glow = glow;
}

void Feel3D::world(World& each) {
  if (each.space() != Space::world3d) return;
  const Game& game = detail::game_of(each);
  detail::EffectScene& scene = game.service<detail::EffectScenes>().of(each);
  auto& all = game.service<Effects3D>();
  WorldEffects3D* effects = &all.worlds.emplace_back(scene);
  scene.deep = effects;
  const auto draw = [effects, glow = all.glow](Canvas3D& canvas, Overlay& overlay) {
    effects->draw(canvas, overlay, glow);
  };
  each.system("feel.draw", Stage::render, draw).after("render3d");
}

}  // namespace reprise
