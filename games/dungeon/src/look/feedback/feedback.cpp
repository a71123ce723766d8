#include "look/feedback/feedback.hpp"

namespace dungeon {
namespace {

void rumble_all(Devices& devices, float strength, float seconds) {
  for (const int seat : {0, partner_seat}) devices.rumble({strength / 2, strength, seconds, seat});
}

/// Over the head of whoever stands there.
void float_words(const World& world, std::string_view words, Vec2 at, Color color, float size = 0.6f) {
  float_text(world, words, at - Vec2(0, 34), {.color = color, .outline = palette::ink, .size = size});
}

}  // namespace

Feel feel() {
  const ParticleSpec streaks{.count = 9,
                             .seconds = {0.15f, 0.32f},
                             .speed = {4, 10},
                             .size = {0.09f, 0.15f},
                             .colors = {palette::gold, palette::paper},
                             .drag = 6,
                             .shape = ParticleShape::spark};
  const ParticleSpec puffs{.count = 12,
                           .seconds = {0.35f, 0.6f},
                           .speed = {1.5f, 4},
                           .size = {0.4f, 0.7f},
                           .colors = {"#ffe0b8", "#d9b5a0", palette::muted},
                           .fade = 0.2f,
                           .gravity = -2,
                           .drag = 5,
                           .radius = 0.3f};
  const ParticleSpec rubble{.count = 8,
                            .speed = {3, 7},
                            .size = {0.14f, 0.26f},
                            .end_size = 0.6f,
                            .colors = {palette::wood, palette::iron, palette::flame},
                            .gravity = 16,
                            .spin = 9,
                            .spread = 2.6f,
                            .shape = ParticleShape::square};
  const ParticleSpec motes{.count = 22,
                           .seconds = {0.5f, 1},
                           .speed = {1, 4.5f},
                           .colors = {palette::gold, palette::paper},
                           .gravity = -3,
                           .drag = 3,
                           .radius = 0.5f,
                           .blend = Blend::add};
  return {.presets = {{"sparks", {streaks}}, {"rubble", {puffs, rubble}}, {"motes", {motes}}},
          .layer = layer::particles};
}

void feel_blows(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Attacked> attacks,
                Reader<EnemyHurt> hits, Reader<BlowGlanced> glances, Reader<EnemyDied> deaths,
                Reader<ShotHitWall> misses) {
  for (const Attacked attack : attacks) sounds.play(attack.weapon == Weapon::pistol ? "shot" : "whoosh");
  for (const EnemyHurt hit : hits) {
    const auto damage = static_cast<float>(hit.blow.damage);
    sounds.play("hit", {.pitch = 1.3f - 0.2f * damage, .at = hit.at});
    shake(world, 0.1f + 0.08f * damage);
    flash(world, hit.enemy);
    squash(world, hit.enemy, {.amount = 0.22f});
    burst(world, "sparks", hit.at - hit.blow.heading * 12.f, {.direction = hit.blow.heading, .spread = 2.4f});
    float_words(world, std::to_string(hit.blow.damage), hit.at, palette::gold, 0.45f + 0.15f * damage);
    devices->rumble({0.1f * damage, 0.25f * damage, 0.06f, hit.blow.seat});
  }
  for (const BlowGlanced glance : glances) {
    sounds.play("clang", {.at = glance.at});
    burst(world, "sparks", glance.at - glance.heading * 44.f,
          {.count = 6, .color = palette::sky, .direction = -glance.heading, .spread = 2});
  }
  for (const EnemyDied death : deaths) {
    const bool king = death.kind == EnemyKind::boss;
    sounds.play(king ? "explosion" : (death.kind == EnemyKind::fast ? "screech" : "crumble"), {.at = death.at});
    shake(world, king ? 1 : 0.25f);
    burst(world, "rubble", death.at, {.count = king ? 60 : 0, .scale = king ? 2.2f : 1});
    if (!king) continue;
    flash_screen(world, palette::paper.faded(0.6f));
    rumble_all(*devices, 1, boss_death_seconds);
  }
  for (const ShotHitWall miss : misses) {
    sounds.play("tick", {.volume = 0.5f, .at = miss.at});
    burst(world, "sparks", miss.at, {.count = 5, .scale = 0.7f, .color = palette::sky});
  }
}

void feel_heroes(const World& world, Sounds& sounds, Service<Devices> devices, Reader<WeaponSwapped> swaps,
                 Reader<HeroHurt> wounds, Reader<HeroFell> falls, Reader<HeroRevived> revivals,
                 Reader<PartnerJoined> arrivals, Reader<PartnerLeft> departures) {
  const auto greet = [&](Entity hero) {
    const Hero* found = world.find<Hero>(hero);
    if (found == nullptr) return;
    sounds.play("pickup");
    pop(world, hero);
    burst(world, "motes", hero, {.color = liveries[found->seat].cloak});
    devices->rumble({.seat = found->seat});
  };
  for (const WeaponSwapped swap : swaps) sounds.play("click", {.pitch = swap.weapon == Weapon::knife ? 1.3f : 0.8f});
  for (const HeroHurt wound : wounds) {
    sounds.play("wound", {.at = wound.at});
    shake(world, 0.55f);
    flash(world, wound.hero);
    flash_screen(world, palette::blood.faded(0.22f));
    squash(world, wound.hero);
    burst(world, "sparks", wound.at, {.count = 16, .scale = 1.3f, .color = palette::blood});
    float_words(world, fmt::format("-{}", wound.damage), wound.at, palette::blood, 0.8f);
    if (const Hero* hero = world.find<Hero>(wound.hero)) devices->rumble({0.9f, 0.5f, 0.25f, hero->seat});
  }
  for (const HeroFell fall : falls) sounds.play("land", {.pitch = 0.6f, .at = fall.at, .delay_seconds = 0.4f});
  for (const HeroRevived revival : revivals) greet(revival.hero);
  for (const PartnerJoined arrival : arrivals) greet(arrival.hero);
  for (const PartnerLeft departure : departures) {
    sounds.play("pop");
    burst(world, "motes", departure.at, {.color = liveries[partner_seat].cloak});
  }
}

void feel_keep(const World& world, Sounds& sounds, Service<Devices> devices, Reader<PhaseChanged> phases,
               Reader<RoomEntered> entries, Reader<DoorsShut> shuttings, Reader<DoorsOpened> openings,
               Reader<TreasureTaken> finds, Reader<BossWoundUp> wind_ups, Reader<BossStruck> blows) {
  for (const PhaseChanged change : phases) {
    if (change.phase == Phase::playing) sounds.play("toll");
    if (change.phase == Phase::won) sounds.play("fanfare", {.delay_seconds = boss_death_seconds + 0.6f});
    if (change.phase == Phase::lost) sounds.play("lose", {.delay_seconds = 0.5f});
  }
  if (!entries.empty()) sounds.play("whoosh", {.volume = 0.6f, .pitch = 0.5f});
  // The gates fall once the camera has arrived.
  if (!shuttings.empty()) sounds.play("impact", {.pitch = 0.7f, .delay_seconds = 0.4f});
  if (!openings.empty()) sounds.play("winch");
  if (!finds.empty()) {
    sounds.play("powerup");
    burst(world, "motes", room_inside.center(), {.count = 40, .scale = 1.4f});
    rumble_all(*devices, 0.4f, 0.2f);
  }
  // Each attack has a pitch of its own, so that it can be told by ear.
  for (const BossWoundUp wind_up : wind_ups) {
    sounds.play("roar", {.pitch = 0.8f + 0.25f * static_cast<float>(wind_up.attack)});
  }
  for (const BossStruck blow : blows) {
    const bool heavy = blow.attack != BossAttack::burst;
    sounds.play(heavy ? "impact" : "flare", {.at = blow.at});
    shake(world, heavy ? 0.6f : 0.2f);
    burst(world, heavy ? "rubble" : "motes", blow.at, {.scale = 1.4f});
    rumble_all(*devices, heavy ? 0.7f : 0.25f, 0.18f);
  }
}

}  // namespace dungeon
