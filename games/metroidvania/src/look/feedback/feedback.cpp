#include "look/feedback/feedback.hpp"

#include "look/cast/hero_clips.hpp"
#include "rules/enemies/enemies.hpp"

namespace metroidvania {
namespace {

struct Response {
  std::string_view sound;
  std::string_view particles;
  Color color = transparent;
  /// Shakes the picture and the pad.
  float trauma = 0;
  float pitch = 1;
};

Response response_to_ability(const World& world, const Happened& event) {
  const bool begins = event.deed == Deed::began;
  if (const Enemy* enemy = world.find<Enemy>(event.who)) {
    const bool heavy = enemy->kind == EnemyKind::loader;
    if (begins) return {.sound = "warning", .pitch = heavy ? 0.6f : 1};
    if (tuning_of(world, enemy->kind).shot_speed > 0) return {};
    return heavy ? Response{.sound = "slam", .trauma = 0.55f} : Response{.sound = "swing", .pitch = 0.6f};
  }
  const Abilities* abilities = world.find<Abilities>(event.who);
  if (abilities == nullptr) return {};
  const Ability ability = abilities->ability;
  if (ability == Ability::rail && begins) return {"charge"};
  if (ability == Ability::heal && begins) return {.sound = "charge", .pitch = 0.65f};
  if (begins) return {};
  if (ability == Ability::guard) return {"shield"};
  if (ability == Ability::discharge) return {"discharge"};
  if (ability == Ability::siphon) return {"siphon"};
  if (swing_name(ability).empty() && ability != Ability::catch_strike) return {};
  const bool heavy = tuning_of(world, ability).force.stop == Stop::heavy;
  return {.sound = "swing",
          .pitch = heavy                                                    ? 0.78f
                   : ability == Ability::slash2 || ability == Ability::air2 ? 1.14f
                                                                            : 1};
}

Response response_to(const World& world, const Happened& event) {
  using namespace palette;
  const Abilities* abilities = world.find<Abilities>(event.who);
  const bool is_hero = abilities != nullptr;
  switch (event.deed) {
    case Deed::jumped:
      return {"leap", "dust"};
    case Deed::double_jumped:
      return {"thrust", "wave", cyan};
    case Deed::wall_jumped:
      return {.sound = "leap", .particles = "dust", .pitch = 1.2f};
    case Deed::dropped:
      return {.sound = "footstep", .pitch = 0.7f};
    case Deed::landed:
      return event.amount < 120 ? Response{"footstep"} : Response{"touch_down", "dust"};
    case Deed::slid:
      return {"scrape", "dust"};
    case Deed::dashed:
      return {"dash", "dust", cyan, 0.12f};
    case Deed::dash_cancelled:
      return {.sound = "dash", .pitch = 1.8f};
    case Deed::bounced:
      return {"thrust", "wave", white, 0, 1.3f};
    case Deed::crushed:
      return {"slam", "shock", crimson, 0.8f};
    case Deed::died:
      return {"flatline", "shock", crimson, 0.7f};
    case Deed::arrived:
      return {"materialise", "motes", cyan};
    case Deed::rested:
      return {"uplink", "motes", lime};
    case Deed::began:
    case Deed::struck:
      return response_to_ability(world, event);
    case Deed::refused:
      return is_hero && abilities->last_refusal <= Refusal::energy ? Response{"denied"} : Response{};
    case Deed::fired:
      if (!is_hero) return {.sound = "sidearm", .pitch = 0.55f};
      return abilities->ability == Ability::rail ? Response{.sound = "rail", .trauma = 0.45f}
                                                 : Response{.sound = "sidearm", .trauma = 0.08f};
    case Deed::spent:
      return {"ricochet", "sparks"};
    case Deed::healed:
      return {"mend", "motes", lime};
    case Deed::hit:
      if (is_hero) return {"wound", "shock", crimson, 0.6f};
      return {"strike", "sparks", transparent, clamp(0.14f + event.amount / 70, 0, 0.5f),
              clamp(1.3f - event.amount / 40, 0.7f, 1.3f)};
    case Deed::guarded:
      return {"block", "sparks", cyan, 0.28f};
    case Deed::parried:
      return {"parry", "shock", gold, 0.45f};
    case Deed::reflected:
      return {"ricochet", "sparks", gold, 0, 1.4f};
    case Deed::shrugged:
      return {"block", "wave", gold, 0, 0.6f};
    case Deed::launched:
      return {"thrust", "wave", white, 0.15f, 0.7f};
    case Deed::wall_impact:
      return {"slam", "wreck", transparent, 0.45f};
    case Deed::enemy_impact:
      return {"slam", "shock", transparent, 0.45f, 1.3f};
    case Deed::posture_broken:
      return {"shatter", "shock", amber, 0.45f};
    case Deed::recovered:
      return event.amount > 0 ? Response{"shield", "wave", gold, 0, 0.6f} : Response{};
    case Deed::defeated:
      return {"blast", "wreck", transparent, 0.4f};
    case Deed::spawned:
      return {"materialise", "motes", violet, 0, 0.7f};
    case Deed::hook_missed:
      return {.sound = "cast", .pitch = 0.75f};
    case Deed::hook_cast:
      return {"cast"};
    case Deed::connected:
      return {"latch", "wave", cyan, 0.15f};
    case Deed::catapulted:
      return {"thrust", "shock", cyan, 0.2f, 0.85f};
    case Deed::caught:
      return {"latch", "sparks", cyan, 0.2f, 0.7f};
    case Deed::thrown:
      return {"dash", "sparks", cyan, 0.3f, 0.65f};
    case Deed::released:
      return {"unlatch"};
  }
  return {};
}

Vec2 particle_way(const Happened& event) {
  switch (event.deed) {
    case Deed::jumped:
    case Deed::landed:
    case Deed::defeated:
      return {};
    case Deed::slid:
    case Deed::dashed:
    case Deed::guarded:
      return Vec2(-event.direction.x, -0.5f);
    default:
      return event.direction;
  }
}

void embellish(const World& world, const Happened& event) {
  const auto shout = [&](std::string_view text, Color color, float size) {
    float_text(
        world, text, event.at - Vec2(0, 18),
        {.color = color, .outline = palette::ink, .size = size, .rise = 1.2f, .seconds = 0.6f, .layer = layer::marks});
  };
  const bool is_hero = event.who == hero_of(world);
  if (event.deed == Deed::hit) flourish(world.view(), "impact", event.at, is_hero ? Color("#ff6a9a") : Color());
  if (event.deed == Deed::defeated) flourish(world.view(), "blast", event.at, {});
  if (event.deed == Deed::parried) shout("PARRY", palette::gold, 0.65f);
  if (event.deed == Deed::posture_broken) shout("BREAK", palette::amber, 0.65f);
  if (event.deed == Deed::healed) shout(fmt::format("+{:.0f}", event.amount), palette::lime, 0.6f);
  if (event.deed == Deed::arrived) flash_screen(world, palette::ink, 0.4f);
  if (event.deed == Deed::hit && is_hero) flash_screen(world, palette::crimson.faded(0.2f));
  if (event.deed == Deed::jumped && is_hero) stretch(world, event.who, {.amount = 0.14f, .seconds = 0.2f});
  if (event.deed == Deed::landed && is_hero && event.amount > 300)
    squash(world, event.who, {.amount = 0.14f, .seconds = 0.2f});
}

struct Footing {
  int footfalls = 0;
  u64 scraped = 0;
};

}  // namespace

void answer_deeds(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Happened> events) {
  for (const Happened& event : events) {
    const Response response = response_to(world, event);
    if (!response.sound.empty()) sounds.play(response.sound, {.pitch = response.pitch, .at = event.at});
    if (!response.particles.empty())
      burst(world, response.particles, event.at, {.color = response.color, .direction = particle_way(event)});
    if (response.trauma > 0) {
      shake(world, response.trauma);
      devices->rumble({response.trauma, std::min(1.5f * response.trauma, 1.f), 0.05f + response.trauma / 4});
    }
    embellish(world, event);
  }
}

void feel_footing(View& view, const World& world, Sounds& sounds) {
  auto& footing = view.resource<Footing>();
  const int footfalls = static_cast<int>(2 * view.resource<HeroMemory>().strides);
  const bool stepped = std::exchange(footing.footfalls, footfalls) != footfalls;
  const u64 beat = world.time().step / 3;
  const bool scrapes = std::exchange(footing.scraped, beat) != beat;
  world.each([&](const Transform& transform, const Motor& motor, const Combatant& body) {
    const Vec2 ahead(body.facing, 0);
    if (stepped) sounds.play("footstep", {.volume = motor.move == Move::run ? 0.8f : 0.4f});
    if (stepped && motor.move == Move::run) burst(world, "dust", transform.xy(), {.count = 2, .scale = 0.7f});
    if (scrapes && (motor.move == Move::slide || motor.move == Move::wall_slide)) {
      burst(world, "sparks", transform.xy() + ahead * 6.f,
            {.count = 2, .scale = 0.6f, .direction = Vec2(0, -1) - ahead});
    }
  });
}

}  // namespace metroidvania
