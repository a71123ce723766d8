// The robots' sheets and sounds, and the answer to each of their feats.

#include "look/cast/foes.hpp"

#include "look/cast/cast.hpp"
#include "look/feedback/feedback.hpp"
#include "rules/enemies/perils.hpp"

namespace metroidvania {
namespace {

Tone growl(Wave wave, float from_hertz, float to_hertz, float seconds, float volume) {
  return {.wave = wave,
          .hertz = from_hertz,
          .end_hertz = to_hertz,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = seconds / 8,
          .release_seconds = seconds / 2,
          .cutoff_hertz = 2400,
          .vibrato = 0.12f,
          .vibrato_hertz = 27};
}

Tone torrent(float from_hertz, float to_hertz, float seconds, float volume) {
  return {.wave = Wave::noise,
          .seconds = seconds,
          .volume = volume,
          .attack_seconds = 0.03f,
          .decay_seconds = seconds / 2,
          .release_seconds = seconds / 3,
          .cutoff_hertz = from_hertz,
          .end_cutoff_hertz = to_hertz};
}

void provide_foe_sounds(Assets& assets) {
  using enum Wave;
  const auto add = [&](std::string_view name, std::vector<Tone> tones) {
    assets.provide(name, SoundRecipe{.tones = std::move(tones)});
  };
  add("roar", {growl(saw, 150, 70, 1.3f, 0.22f), growl(square, 226, 98, 1.2f, 0.1f), torrent(1800, 300, 1.3f, 0.2f)});
  add("gush", {torrent(900, 3200, 0.8f, 0.16f), growl(sine, 70, 110, 0.5f, 0.1f)});
  add("crackle",
      {growl(saw, 110, 96, 0.6f, 0.14f), growl(square, 1800, 700, 0.4f, 0.04f), torrent(9000, 3000, 0.6f, 0.14f)});
  add("topple", {torrent(3600, 90, 1.8f, 0.45f), growl(sine, 90, 26, 1.6f, 0.4f), growl(saw, 520, 40, 1.2f, 0.08f)});
}

void answer_eruption(const World& world, Sounds& sounds, const Peril& peril, Vec2 middle) {
  const Vec2 foot = middle + Vec2(0, peril.size.y / 2);
  if (peril.kind >= PerilKind::live_floor) {
    sounds.play("crackle", {.pitch = peril.kind == PerilKind::beam ? 1.5f : 1, .at = middle});
    shake(world, 0.25f);
  } else if (peril.kind == PerilKind::surge || peril.kind == PerilKind::geyser) {
    sounds.play("gush", {.pitch = peril.kind == PerilKind::geyser ? 1.4f : 1, .at = foot});
    burst(world, "dust", foot, {.color = palette::cyan});
  } else {
    const bool shell = peril.kind == PerilKind::blast;
    sounds.play(shell ? "blast" : "slam", {.volume = 0.6f, .at = foot});
    burst(world, "shock", foot, {.color = palette::amber});
    shake(world, shell ? 0.15f : 0.35f);
    if (shell) flourish(world.view(), "blast", middle, {});
  }
}

void answer_toppling(const World& world, Sounds& sounds, Vec2 at) {
  sounds.play("topple");
  shake(world, 1);
  flash_screen(world, palette::white, 0.7f);
  for (int piece = 0; piece < 7; ++piece) {
    const Vec2 spot = at + from_angle(2.4f * piece) * (7.f * piece);
    burst(world, "wreck", spot, {.scale = 1.7f});
    flourish(world.view(), "blast", spot, {});
  }
}

void answer_feats(const World& world, Sounds& sounds, Reader<Performed> feats) {
  for (const Performed& event : feats) {
    switch (event.feat) {
      case Feat::roared: {
        const Enemy* enemy = world.find<Enemy>(event.who);
        const bool deep = enemy != nullptr && enemy->kind == EnemyKind::dredger;
        sounds.play("roar", {.pitch = deep ? 0.7f : 1.25f});
        shake(world, 0.7f);
        break;
      }
      case Feat::turned_aside:
        sounds.play("block", {.pitch = 1.5f, .at = event.at});
        burst(world, "wave", event.at, {.color = palette::gold});
        break;
      case Feat::opened:
        sounds.play("shatter", {.pitch = 0.8f});
        burst(world, "shock", event.at, {.scale = 1.6f, .color = palette::cyan});
        shake(world, 0.4f);
        break;
      case Feat::closed:
        sounds.play("shield", {.pitch = 0.5f});
        break;
      case Feat::burst:
        sounds.play("blast", {.volume = 0.5f, .pitch = 1.3f, .at = event.at});
        burst(world, "wreck", event.at);
        flourish(world.view(), "blast", event.at, {});
        shake(world, 0.25f);
        break;
      case Feat::erupted:
        if (const Peril* peril = world.find<Peril>(event.who)) answer_eruption(world, sounds, *peril, event.at);
        break;
      case Feat::toppled:
        answer_toppling(world, sounds, event.at);
        break;
    }
  }
}

}  // namespace

void add_foe_look(Game& game) {
  assets_of(game).add_all({"crawler.json", "leaper.json", "lancer.json", "wisp.json", "mortar.json", "warden.json",
                           "dredger.json", "herald.json", "perils.json"},
                          {.type = "atlas"});
  provide_foe_sounds(assets_of(game));
  game.system("answer_feats", Stage::update, answer_feats);
  game.system("draw_bosses", Stage::render, draw_bosses).before("draw_enemies");
  game.system("draw_perils", Stage::render, draw_perils);
}

}  // namespace metroidvania
