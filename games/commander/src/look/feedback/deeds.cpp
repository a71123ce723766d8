// What the commander, and those who fight him, have done or been refused.

#include <utility>

#include "look/feedback/parts.hpp"
#include "rules/combat/arms.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/targeting.hpp"

namespace commander::feedback {

/// A resource of the View: what was true at the last frame.
struct ArmsHeard {
  bool guarding = false;
  bool drawing = false;
  bool fully_drawn = false;
};

namespace {

void sound_weapons(const World& world, View& view, Sounds& sounds, Reader<Swung> swings, Reader<ArrowLoosed> shots,
                   Reader<StanceChanged> stances) {
  const Entity hero = hero_of(world);
  for (const Swung swing : swings) {
    const float pitch = clamp(0.75f / spec_of(swing.move).seconds, 0.7f, 1.25f) * (swing.tired ? 0.75f : 1);
    sounds.play(
        "swing",
        {.volume = swing.figure == hero ? 1 : 0.7f, .pitch = pitch, .at = swing.figure, .range = own_sound_range});
  }
  bool volley_heard = false;
  for (const ArrowLoosed shot : shots) {
    if (shot.archer == hero) {
      sounds.play("bow");
    } else if (!std::exchange(volley_heard, true) && world.alive(shot.archer)) {
      sounds.play("far_bow", {.at = shot.archer, .range = far_sound_range});
    }
  }
  if (!stances.empty()) sounds.play("stance");

  if (!world.alive(hero)) return;
  const Arms& arms = world.get<Arms>(hero);
  const ArmsHeard now{arms.guard.up(), world.get<Act>(hero).move == Move::bow_draw, arms.aiming && arms.draw >= 1};
  const ArmsHeard before = std::exchange(view.resource<ArmsHeard>(), now);
  if (now.guarding && !before.guarding) sounds.play("guard");
  if (now.drawing && !before.drawing) sounds.play("bow_draw");
  if (now.fully_drawn && !before.fully_drawn) sounds.play("tick", {.volume = 0.5f});
}

void show_abilities(const World& world, Sounds& sounds, Reader<AbilityUsed> uses, Reader<ArmsRefused> refusals) {
  const Entity hero = hero_of(world);
  if (!world.alive(hero)) return;
  const Vec3 feet = position_of(world, hero), ahead = raised(forward_of(world.get<Body>(hero).yaw), 0), up{0, 1, 0};
  for (const AbilityUsed use : uses) {
    sounds.play(spec_of(spec_of(use.ability).move).name);
    if (use.ability == Ability::bash) burst(world, "bash", feet + ahead + up * 1.1f);
    if (use.ability == Ability::rush) burst(world, "tumble", feet, {.scale = 1.4f, .direction = up * 0.4f - ahead});
    if (use.ability != Ability::second_wind) continue;
    burst(world, "second_wind", feet + up * 0.7f);
    flash_figure(world, hero, friendly_gold.faded(0.4f), 0.6f);
  }
  for (const ArmsRefused refusal : refusals) {
    if (refusal.why == ArmsRefused::Why::stamina) sounds.play("winded");
    if (refusal.why == ArmsRefused::Why::cooldown) sounds.play("refused", {.bus = Bus::ui});
  }
}

void sound_views(Sounds& sounds, Reader<LockChanged> locks, Reader<ModeChanged> modes, Reader<CloseViewToggled> views) {
  for (const LockChanged lock : locks) {
    using enum LockChanged::What;
    sounds.play(lock.what == locked ? "lock" : lock.what == refused ? "refused" : "unlock", {.bus = Bus::ui});
  }
  for (const ModeChanged change : modes)
    sounds.play(change.mode == Mode::direct ? "descend" : "ascend", {.bus = Bus::ui});
  for (const CloseViewToggled toggle : views)
    sounds.play("click", {.bus = Bus::ui, .pitch = toggle.close ? 1.2f : 0.9f});
}

}  // namespace

void add_deeds(Game& game) {
  game.system("feedback.weapons", Stage::update, sound_weapons);
  game.system("feedback.abilities", Stage::update, show_abilities);
  game.system("feedback.views", Stage::update, sound_views);
}

}  // namespace commander::feedback
