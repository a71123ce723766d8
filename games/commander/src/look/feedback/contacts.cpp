#include "look/feedback/parts.hpp"
#include "rules/combat/arms.hpp"

namespace commander::feedback {

/// A resource of the View, which thins out the blows between others.
struct FarBlows {
  int count = 0;
  u64 sound_tick = 0;
};

namespace {

struct ContactLook {
  std::string_view particles, sound;
  Color flash;
};

ContactLook look_of(const Struck& struck, bool at_commander) {
  switch (struck.contact) {
    case Contact::blocked:
      return {"block", "block", "#ffffff18"};
    case Contact::perfect:
      return {"parry", "parry", "#bfe4ff60"};
    case Contact::dodged:
      return {"miss", "miss", transparent};
    case Contact::guard_broken:
      return {"break", "guard_break", "#ff8a4070"};
    case Contact::damaging:
      break;
  }
  if (at_commander) return {"cut", "wound", "#ff201060"};
  return {"cut", struck.blow.by_arrow ? "arrow_hit" : "cut", "#fff0dc70"};
}

void show_own_blow(const World& world, Sounds& sounds, const Struck& struck, bool at_commander) {
  const Blow& blow = struck.blow;
  const ContactLook look = look_of(struck, at_commander);
  const bool heavy = struck.killed || spec_of(blow.move).damage > 1.3f;
  // What is cut flies on with the blow, and what is stopped flies back.
  const Vec2 way = struck.contact == Contact::damaging ? blow.way : -blow.way;
  burst(world, look.particles, blow.point, {.scale = heavy ? 1.35f : 1, .direction = raised(way, 0.7f)});
  // His own arrow's hit is heard however far it flew.
  const float range = (blow.by_arrow && !at_commander ? 4 : 1) * own_sound_range;
  sounds.play(look.sound, {.pitch = heavy ? 0.82f : 1, .at = blow.point, .range = range});
  if (!world.alive(blow.victim)) return;
  if (look.flash != transparent) flash_figure(world, blow.victim, look.flash, 0.14f);
  if (!struck.killed) return;
  burst(world, "tumble", position_of(world, blow.victim));
  sounds.play("fall", {.at = blow.point, .range = own_sound_range, .delay_seconds = 0.55f});
}

void show_far_blow(const World& world, View& view, Sounds& sounds, const Struck& struck) {
  const Blow& blow = struck.blow;
  const float away = distance(blow.point, view.resource<Watched>().point);
  auto& blows = view.resource<FarBlows>();
  if (away > some_blows_within || (++blows.count % 3 != 0 && away > all_blows_within)) return;
  const float scale = clamp(distance(blow.point, view.resource<Watched>().eye) / 16, 0.8f, 2.5f);
  burst(world, "far_cut", blow.point, {.scale = scale, .direction = raised(blow.way, 0.8f)});
  if (struck.killed && world.alive(blow.victim)) {
    burst(world, "footfall", position_of(world, blow.victim), {.count = 4, .scale = 2});
  }
  if (world.time().tick < blows.sound_tick + steps_between_far_sounds) return;
  blows.sound_tick = world.time().tick;
  const bool dull = blow.by_arrow || struck.killed || blows.count % 4 == 1;
  sounds.play(dull ? "far_thud" : "far_clash", {.at = blow.point, .range = far_sound_range});
}

void show_contacts(const World& world, View& view, Sounds& sounds, Reader<Struck> blows, Reader<PostureBroken> breaks) {
  const Entity hero = hero_of(world);
  for (const Struck struck : blows) {
    if (world.alive(hero) && (struck.blow.victim == hero || struck.blow.attacker == hero)) {
      show_own_blow(world, sounds, struck, struck.blow.victim == hero);
    } else {
      show_far_blow(world, view, sounds, struck);
    }
  }
  for (const PostureBroken broken : breaks) {
    if (!world.alive(broken.figure) || !world.alive(hero)) continue;
    if (broken.figure != hero && world.get<Arms>(hero).punished != broken.figure) continue;
    const Vec3 head = position_of(world, broken.figure) + Vec3(0, 1.6f, 0);
    burst(world, "break", head, {.scale = 0.7f});
    sounds.play("posture_break", {.at = head, .range = own_sound_range});
  }
}

}  // namespace

void add_contacts(Game& game) { game.system("feedback.contacts", Stage::update, show_contacts); }

}  // namespace commander::feedback
