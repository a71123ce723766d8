#include "look/sound/sound.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"

namespace metroidvania {
namespace {

/// It stays as it is while the hero is in no region that names another.
struct Soundscape {
  Id music = "transit";
  Id ambience = "rain";
};

void follow_regions(Soundscape& soundscape, const SectionDef& section, Vec2 listener) {
  for (const AudioRegionDef& region : section.audio_regions) {
    if (!region.area.contains(listener)) continue;
    if (!region.music.empty()) soundscape.music = region.music;
    if (!region.ambience.empty()) soundscape.ambience = region.ambience;
  }
}

}  // namespace

void keep_sounding(View& view, const World& world, Sounds& sounds) {
  constexpr float earshot = 260;
  auto& soundscape = view.resource<Soundscape>();
  bool fighting = false, boss_alive = false;
  world.each([&](const Transform& hero, const Abilities& abilities) {
    if (const SectionDef* section = section_of(world))
      follow_regions(soundscape, *section, hero.xy() - Vec2(0, low_size.y / 2));
    world.each([&](const Transform& transform, const Enemy& enemy) {
      using enum EnemyKind;
      fighting = fighting || (enemy.temper == Temper::fights && distance(hero.xy(), transform.xy()) < earshot);
      boss_alive = boss_alive || enemy.kind == warden || enemy.kind == dredger || enemy.kind == herald;
    });
    if (!abilities.is(Ability::rail) && !abilities.is(Ability::heal)) sounds.stop("charge", 0.05f);
  });
  const Screen screen = world.resource<Flow>().screen;
  const bool framed = screen == Screen::title || screen == Screen::ending;
  const std::string_view song = framed ? "title" : boss_alive ? "boss" : soundscape.music.view();
  sounds.music(
      song, {.intensity = fighting ? 1 : 0.3f, .volume = framed ? 1 : 0.7f, .fade_seconds = boss_alive ? 0.5f : 1.5f});
  sounds.ambience(soundscape.ambience.view(), {.volume = 0.5f});
}

}  // namespace metroidvania
