#include <utility>

#include "look/feedback/parts.hpp"
#include "rules/combat/attacks.hpp"
#include "rules/mission/mission.hpp"

namespace commander::feedback {

/// A resource of the View.
struct Soundscape {
  int wave = 0;
  /// From 0 to 1.
  float din = 0;
  SoundHandle din_loop;
};

namespace {

float din_near(const World& world, Vec2 place) {
  float fighters = 0;
  world.each([&](const Body& body, const Act& act) {
    if (is_foe_cut(act.move)) fighters += smoothstep(din_reach, 0, distance(body.at, place));
  });
  return std::sqrt(clamp01(fighters / loudest_din_fighters));
}

void play_soundscape(const World& world, View& view, Sounds& sounds, const Time& time) {
  const Mission& mission = world.resource<Mission>();
  const Vec2 watched = flat(view.resource<Watched>().point);
  auto& scape = view.resource<Soundscape>();
  const bool battle = mission.phase == Phase::battle;
  if (std::exchange(scape.wave, mission.wave) < mission.wave && battle) sounds.play("horn");

  scape.din = damp(scape.din, battle && time.scale > 0 ? din_near(world, watched) : 0, 1.5f, time.real_dt);
  const float loudness = 2 * scape.din;
  if (sounds.is_open() && scape.din > 0.01f && !sounds.playing(scape.din_loop)) {
    scape.din_loop = sounds.play("din", {.bus = Bus::ambience, .volume = loudness, .loop = true});
  }
  sounds.set_volume(scape.din_loop, loudness);
  sounds.ambience("wind");

  const bool marching = mission.wave > 0 && mission.theirs > 0;
  const float heat = std::max((marching ? 0.35f : 0.1f) + scape.din, mission.taken > 0 ? 1.f : 0.f);
  constexpr const char* songs[] = {"ford_at_evening", "hold_the_ford", "standard_stands", "standard_falls"};
  sounds.music(songs[static_cast<int>(mission.phase)],
               {.intensity = battle ? clamp01(heat) : 1, .volume = battle ? 0.9f : 1.8f});
}

}  // namespace

void add_soundscape(Game& game) { game.system("feedback.soundscape", Stage::update, play_soundscape); }

}  // namespace commander::feedback
