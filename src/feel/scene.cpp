#include "feel/scene.hpp"

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

namespace reprise::detail {

EffectScene::EffectScene(const EffectSetting& setting) : setting_(setting) {}

void EffectScene::start(const ScreenFlashRequest& request) {
  flash_ = request;
  flash_age_ = 0;
}

void EffectScene::start(const TextRequest& request) {
  if (texts_.size() == text_limit) texts_.pop_front();
  texts_.push_back({request});
}

// A restore that catches up within the frame, as rollback does, is no jump, and its effects play on.
void EffectScene::follow_jumps() {
  const Game& game = game_of(world());
  const u64 longest_frame_ticks = std::max(30, game.options().max_steps_per_frame);
  const bool went_back = game.ticks() < tick_;
  if (!went_back && game.ticks() <= tick_ + longest_frame_ticks) return;
  tick_ = game.ticks();
  offsets_.forget(tick_);
  particles_.forget();
  trails_.forget();
  if (deep != nullptr) deep->forget();
  texts_.clear();
  flash_ = {};
}

void EffectScene::advance() {
  const Time time = world().time();
  tick_ = time.tick;
  offsets_.advance(setting_, time);
  if (deep != nullptr) {
    deep->advance(time.frame_dt);
  } else {
    particles_.advance(time.frame_dt);
    trails_.advance(setting_, flat_sighting, time.frame_dt);
    if (world().space() == Space::world3d &&
        (particles_.alive() > 0 || !trails_.ribbons().empty() || !texts_.empty() || flash_.seconds > 0)) {
      setting_.assets.warn("An effect in a 3D world needs Feel3D. Call game.use(Feel3D{}).");
    }
  }
  for (FloatingText& text : texts_) text.age += time.frame_dt;
  std::erase_if(texts_, [](const FloatingText& text) { return text.age >= text.request.options.seconds; });
  flash_age_ = std::min(flash_age_ + time.real_dt, flash_.seconds);
}

void EffectScene::draw_text(const FloatingText& text, Canvas& canvas, Vec2 at, float unit, float down) const {
  const FloatTextOptions& options = text.request.options;
  const float life = text.age / options.seconds, size = options.size * unit;
  Placement placement{.at = at, .opacity = 1 - smoothstep(0.6f, 1, life)};
  if (!setting_.gentle()) {
    placement.at.y -= down * options.rise * unit * eased(Ease::cubic_out, life);
    placement.scale = lerp(0.6f, 1, eased(Ease::back_out, text.age / 0.15f));
  }
  const Canvas::Scope placed = canvas.scope(placement);
  canvas.text(text.request.text, {},
              {.size = size,
               .color = options.color,
               .weight = Weight::bold,
               .outline = options.outline,
               .outline_width = size / 8});
}

void EffectScene::draw(Canvas& canvas, Overlay& overlay) {
  draw_flat(trails_, setting_, canvas);
  particles_.draw(canvas);
  for (const FloatingText& text : texts_) {
    constexpr float over_particles = 100;
    canvas.set_order({.layer = setting_.layer(text.request.options.layer), .z = over_particles});
    draw_text(text, canvas, text.request.at, setting_.unit, setting_.down);
  }
  draw_flash(overlay);
}

void EffectScene::draw_flash(Overlay& overlay) const {
  if (flash_age_ < flash_.seconds && !setting_.gentle()) {
    overlay.set_order({.z = std::numeric_limits<float>::lowest()});
    overlay.tile(overlay.visible(), flash_.color.faded(1 - eased(Ease::quad_out, flash_age_ / flash_.seconds)));
  }
}

EffectScenes::EffectScenes(Feel feel, Game& game)
    : feel_(std::move(feel)), preferences_(preferences_of(game)), assets_(assets_of(game)) {
  for (ParticlePreset& preset : built_in_presets()) {
    if (std::ranges::count(feel_.presets, preset.name, &ParticlePreset::name) == 0)
      feel_.presets.push_back(std::move(preset));
  }
}

EffectScene& EffectScenes::of(const World& world) {
  const auto found = std::ranges::find_if(scenes_, [&](const EffectScene& each) { return &each.world() == &world; });
  const bool in_pixels = world.space() == Space::pixels2d;
  EffectScene& scene =
      found != scenes_.end()
          ? *found
          : scenes_.emplace_back(EffectSetting{feel_, preferences_, assets_, world,
                                               in_pixels ? feel_.pixels_per_metre : 1, in_pixels ? 1.f : -1.f});
  scene.follow_jumps();
  return scene;
}

}  // namespace reprise::detail
