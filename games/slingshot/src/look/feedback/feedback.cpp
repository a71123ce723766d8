#include "look/feedback/feedback.hpp"

#include "look/feedback/debris.hpp"

namespace slingshot {
namespace {

void float_score(const World& world, int score, Vec2 at, Color color, float size) {
  float_text(world, std::to_string(score), at,
             {.color = color, .outline = palette::ink, .size = size, .rise = 1.6f, .seconds = 1.2f});
}

Name knock_sound(Stuff stuff) {
  return stuff == Stuff::glass ? Name("tink") : (stuff == Stuff::stone ? Name("clack") : Name("knock"));
}
Name break_sound(Stuff stuff) {
  return stuff == Stuff::glass ? Name("smash") : (stuff == Stuff::stone ? Name("crumble") : Name("snap"));
}
/// The smaller, the shriller.
float voice_of(float radius) { return 0.6f / radius; }

}  // namespace

Feel feel() {
  const ParticleSpec puffs{.count = 7,
                           .seconds = {0.35f, 0.7f},
                           .speed = {1, 3.5f},
                           .size = {0.45f, 0.9f},
                           .colors = {palette::white, palette::paper, "#e6dcd2"},
                           .fade = 0.2f,
                           .gravity = -2,
                           .drag = 4,
                           .radius = 0.3f};
  const ParticleSpec drops{.count = 22,
                           .seconds = {0.5f, 0.9f},
                           .speed = {3, 8},
                           .size = {0.18f, 0.45f},
                           .end_size = 0.3f,
                           .colors = {palette::foam, palette::glass},
                           .gravity = 16,
                           .spread = 0.9f,
                           .radius = 0.4f};
  const ParticleSpec ring{.count = 1,
                          .seconds = {0.3f, 0.3f},
                          .speed = {},
                          .size = {0.8f, 0.8f},
                          .end_size = 4,
                          .fade = 0.8f,
                          .shape = ParticleShape::ring};
  const ParticleSpec streaks{.count = 9,
                             .seconds = {0.15f, 0.35f},
                             .speed = {6, 13},
                             .colors = {palette::gold, palette::paper},
                             .drag = 6,
                             .shape = ParticleShape::spark};
  const ParticleSpec fire{.count = 26,
                          .seconds = {0.4f, 0.9f},
                          .speed = {3, 15},
                          .size = {1.2f, 2.5f},
                          .colors = {palette::paper, palette::gold, palette::orange, palette::coral},
                          .end_color = "#e8504a",
                          .fade = 0.15f,
                          .gravity = -5,
                          .drag = 5};
  return {.presets = {{"dust", {puffs}}, {"splash", {drops}}, {"pow", {ring, streaks}}, {"fire", {fire}}},
          .layer = layer::particles,
          .shake_reach = 0.03f};
}

void feel_flights(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Launched> launches,
                  Reader<TrickUsed> tricks) {
  View& view = world.view();
  for (const Launched launch : launches) {
    clear_trail(view);
    shed_feathers(view, launch.kind, launch.at, 3);
    sounds.play("twang");
    sounds.play("squawk", {.pitch = voice_of(tuning_of(launch.kind).radius), .delay_seconds = 0.08f});
    devices->rumble({0.2f, 0.5f, 0.08f});
  }
  for (const TrickUsed trick : tricks) {
    shed_feathers(view, trick.kind, trick.at, 6);
    burst(world, "dust", trick.at);
    burst(world, "pow", trick.at, {.color = palette::white});
    sounds.play(trick.kind == BirdKind::tern ? "pop" : "whoosh", {.pitch = voice_of(tuning_of(trick.kind).radius)});
  }
}

void feel_knocks(const World& world, Sounds& sounds, Reader<Knocked> knocks, Reader<Hurt> hurts) {
  for (const Knocked knock : knocks) {
    const float force = clamp01(knock.speed / 16);
    if (force > 0.2f)
      burst(world, "dust", knock.at, {.count = 2 + static_cast<int>(5 * force), .scale = 0.4f + 0.5f * force});
    for (const Entity entity : {knock.a, knock.b}) {
      if (const Block* block = world.find<Block>(entity))
        sounds.play(knock_sound(block->stuff), {.volume = force + 0.1f, .at = knock.at});
      const Bird* bird = world.find<Bird>(entity);
      if (!bird) continue;
      squash(world, entity, {.amount = 0.45f * force});
      shed_feathers(world.view(), bird->kind, knock.at, static_cast<int>(6 * force));
      sounds.play("thump", {.volume = force, .at = knock.at});
      if (force < 0.6f) continue;
      shake(world, 0.3f * force);
      burst(world, "pow", knock.at);
    }
  }
  for (const Hurt hurt : hurts) {
    const Crab* crab = world.find<Crab>(hurt.victim);
    if (!crab || hurt.damage < 1) continue;
    squash(world, hurt.victim);
    sounds.play("yelp", {.pitch = voice_of(tuning_of(crab->kind).radius), .at = hurt.at});
  }
}

void feel_wreckage(const World& world, Sounds& sounds, Service<Devices> devices, Reader<BlockBroke> breaks,
                   Reader<CrabBeaten> defeats, Reader<Blasted> blasts, Reader<Splashed> splashes) {
  for (const BlockBroke broke : breaks) {
    if (broke.at.y < sea_level) continue;
    shatter(world.view(), broke.block, broke.at, broke.angle);
    burst(world, "dust", broke.at);
    sounds.play(break_sound(broke.block.stuff), {.at = broke.at});
    shake(world, 0.12f);
  }
  for (const CrabBeaten beaten : defeats) {
    float_score(world, tuning_of(beaten.kind).score, beaten.at + Vec2(0, 1.8f), palette::gold, 0.9f);
    sounds.play("yelp", {.pitch = 0.8f * voice_of(tuning_of(beaten.kind).radius), .at = beaten.at});
    sounds.play("coin", {.volume = 0.6f, .delay_seconds = 0.12f});
    devices->rumble({0.4f, 0.6f, 0.12f});
    if (beaten.at.y < sea_level) continue;
    toss_crab(world.view(), beaten.kind, beaten.at);
    burst(world, "dust", beaten.at, {.count = 10, .scale = 1.2f});
    shake(world, 0.2f);
  }
  for (const Blasted blast : blasts) {
    burst(world, "fire", blast.at);
    burst(world, "pow", blast.at, {.scale = blast_radius / 1.6f});
    flash_screen(world, palette::paper.faded(0.3f));
    shake(world, 0.7f);
    sounds.play("explosion", {.at = blast.at});
    devices->rumble({1, 0.7f, 0.3f});
  }
  for (const Splashed splash : splashes) {
    burst(world, "splash", splash.at);
    sounds.play("splash", {.at = splash.at});
  }
}

void feel_round(const World& world, Sounds& sounds, Service<Views> views, Reader<PhaseChanged> phases,
                Reader<BonusGiven> bonuses) {
  for (const PhaseChanged change : phases) {
    clear_trail(world.view());
    if (change.phase == Phase::lost) sounds.play("lose");
    if (change.phase == Phase::cheering || change.phase == Phase::ending) sounds.play("fanfare");
    if (change.phase == Phase::ending) views->confetti();
    if (change.phase != Phase::won) continue;
    for (int star = 0; star < world.resource<Round>().stars; ++star) {
      sounds.play("chime", {.pitch = 1 + 0.25f * static_cast<float>(star),
                            .delay_seconds = 0.35f * static_cast<float>(star + 1)});
    }
  }
  for (const BonusGiven bonus : bonuses) {
    float_score(world, spare_bird_score, bonus.at + Vec2(0, 1.2f), palette::glass, 0.9f);
    burst(world, "confetti", bonus.at);
    sounds.play("pickup");
  }
}

}  // namespace slingshot
