#include "look/cast/hero_clips.hpp"

#include "rules/grapple/targets.hpp"
#include "rules/grapple/tuning.hpp"

namespace metroidvania {
namespace {

struct HeroFacts {
  [[nodiscard]] bool low() const { return motor.stance == Stance::low; }
  [[nodiscard]] bool airborne() const {
    return motor.move == Move::rise || motor.move == Move::fall || motor.move == Move::wall_slide ||
           motor.move == Move::reel;
  }
  [[nodiscard]] HeroClip looping(std::string name) const { return {std::move(name), clock}; }
  [[nodiscard]] HeroClip striding(std::string name) const { return {std::move(name), 0, repeat(memory.strides, 1)}; }

  const World& world;
  Entity entity;
  const Motor& motor;
  const Abilities& abilities;
  const Tether& tether;
  const HeroMemory& memory;
  float clock;
};

HeroClip part_way(std::string name, float share) { return {std::move(name), 0, share}; }

std::string slope_name(Vec2 aim) {
  const float rise = -direction(aim).y;
  if (abs(rise) < 0.38f) return "level";
  return rise > 0.92f ? "up" : rise > 0 ? "rising" : "falling";
}

std::string aim_name(const HeroFacts& hero, Vec2 aim) {
  if (hero.low()) return "low";
  if (!hero.airborne()) return slope_name(aim);
  return direction(aim).y > 0.92f ? "air_down" : "air_" + slope_name(aim);
}

/// From 0 as the active phase begins to 1 as the recovery ends.
float follow_through(const AbilityLane& lane) {
  const int active = lane.lengths[static_cast<int>(AbilityPhase::active)];
  const int recovery = lane.lengths[static_cast<int>(AbilityPhase::recovery)];
  return inverse_lerp(0, active + recovery, lane.step + (lane.active() ? 0 : active));
}

HeroClip gun_clip(const HeroFacts& hero) {
  const AbilityLane& lane = hero.abilities.lane;
  const std::string aim = aim_name(hero, hero.abilities.aim);
  const bool winding = lane.phase == AbilityPhase::windup;
  if (hero.abilities.ability == Ability::rail) {
    return winding ? hero.looping("rail_charge_" + aim) : part_way("rail_fire_" + aim, follow_through(lane));
  }
  const bool walking = hero.motor.move == Move::run && !hero.low() && aim != "falling";
  return part_way((walking ? "shot_walk_" : "shot_") + aim, winding ? 1 : follow_through(lane) * 0.8f);
}

HeroClip technique_clip(const HeroFacts& hero) {
  const AbilityLane& lane = hero.abilities.lane;
  const bool winding = lane.phase == AbilityPhase::windup;
  if (hero.low()) return part_way("hook_low", winding ? 0 : 0.34f + follow_through(lane));
  switch (hero.abilities.ability) {
    case Ability::catch_strike:
      return part_way("catch_strike", winding ? 0 : lerp(0.25f, 1, follow_through(lane)));
    case Ability::discharge:
      return part_way("discharge", winding ? 0 : lerp(0.2f, 1, follow_through(lane)));
    case Ability::siphon:
      return hero.looping("siphon");
    case Ability::interact:
      return hero.looping("interact");
    default:
      return winding ? part_way("throw_windup", lane.progress()) : part_way("throw_release", follow_through(lane));
  }
}

HeroClip ability_clip(const HeroFacts& hero) {
  const AbilityLane& lane = hero.abilities.lane;
  const Ability ability = hero.abilities.ability;
  if (const std::string_view swing = swing_name(ability); !swing.empty()) {
    constexpr std::array<std::string_view, 4> phases{"", "windup", "active", "recovery"};
    return part_way(fmt::format("{}_{}", swing, phases[static_cast<int>(lane.phase)]), lane.progress());
  }
  if (ability == Ability::shot || ability == Ability::rail) return gun_clip(hero);
  if (ability == Ability::guard) return hero.looping(hero.low() ? "low_guard" : "guard");
  return ability == Ability::heal ? hero.looping("heal") : technique_clip(hero);
}

HeroClip tether_clip(const HeroFacts& hero) {
  const Tether& tether = hero.tether;
  const Vec2 origin = tether_origin(hero.world, place_of(hero.world, hero.entity), hero.motor.stance);
  const Vec2 way = grapple_point(hero.world, tether.target) - origin;
  if (tether.phase == TetherPhase::reel) return hero.looping(hero.low() ? "low_dash" : "reel_" + slope_name(way));
  if (tether.phase == TetherPhase::hook_flight)
    return part_way("hook_" + aim_name(hero, way), tether.age < 2 ? 0 : 0.5f);
  if (hero.low() || hero.airborne()) return part_way("hook_" + aim_name(hero, way), 1);
  if (tether.phase == TetherPhase::pull) return part_way("pull", clamp(1 - length(way) / 110, 0.25f, 1));
  if (hero.motor.move == Move::run) return hero.striding("carry_walk");
  if (tether.phase == TetherPhase::caught) return hero.looping("carry");
  HeroClip holding = slope_name(way) == "level" ? hero.looping("tether") : part_way("hook_" + slope_name(way), 1);
  holding.turned = way.x * hero.world.get<Combatant>(hero.entity).facing < 0;
  return holding;
}

HeroClip air_clip(const HeroFacts& hero) {
  constexpr float flip_seconds = 0.27f, kick_seconds = 0.2f, apex_speed = 130;
  if (const float age = hero.memory.since(Deed::double_jumped, hero.clock); age < flip_seconds)
    return {"double_jump", age};
  if (hero.low()) return hero.looping("crouch");
  if (const float age = hero.memory.since(Deed::wall_jumped, hero.clock); age < kick_seconds) return {"wall_jump", age};
  const float fall = hero.motor.velocity.y;
  if (abs(fall) < apex_speed) return part_way("apex", inverse_lerp(-apex_speed, apex_speed, fall));
  return hero.looping(fall < 0 ? "rise" : "fall");
}

HeroClip ground_clip(const HeroFacts& hero) {
  constexpr float landing_seconds = 0.14f, skid_speed = 40;
  const float speed = hero.motor.velocity.x, landed = hero.memory.since(Deed::landed, hero.clock);
  if (hero.low()) return speed != 0 ? hero.striding("crouch_walk") : hero.looping("crouch");
  const int intent = hero.world.get<Requests>(hero.entity).intent.x;
  if (intent == 0 && landed < landing_seconds) return {"land", landed};
  if (intent * speed <= 0 && abs(speed) > skid_speed) {
    return {"skid", hero.clock, {}, speed * hero.world.get<Combatant>(hero.entity).facing < 0};
  }
  const bool stopped_by_wall = intent != 0 && hero.world.get<Contacts>(hero.entity).blocked == intent;
  return speed != 0 && !stopped_by_wall ? hero.striding("run") : hero.looping("idle");
}

}  // namespace

std::string_view swing_name(Ability ability) {
  constexpr std::array<std::string_view, 8> names{"slash1", "slash2",   "slash3",      "air1",
                                                  "air2",   "launcher", "down_strike", "slide_strike"};
  if (ability == Ability::riposte) return "parry";
  return ability <= Ability::slide_strike ? names[static_cast<int>(ability)] : "";
}

void remember_hero(View& view, const World& world, Reader<Happened> events) {
  auto& memory = view.resource<HeroMemory>();
  for (const Happened& event : events) {
    using enum Deed;
    for (const Deed deed :
         {jumped, double_jumped, wall_jumped, landed, dashed, bounced, arrived, hook_missed, hook_cast}) {
      if (event.deed == deed) memory = {deed, static_cast<float>(world.time().now), event.direction, memory.strides};
    }
  }
  world.each([&](const Motor& motor) {
    const float cycle_length = motor.stance == Stance::low ? 36 : 92;
    const bool walking = motor.move == Move::run || motor.move == Move::crouch;
    if (walking) memory.strides += abs(motor.velocity.x) * world.time().frame_dt / cycle_length;
  });
}

HeroClip hero_clip(const World& world) {
  const Entity entity = hero_of(world);
  const HeroFacts hero{world,
                       entity,
                       world.get<Motor>(entity),
                       world.get<Abilities>(entity),
                       world.get<Tether>(entity),
                       world.view().resource<HeroMemory>(),
                       smooth_now(world.time())};
  const MovementTuning& tuning = world.resource<MovementTuning>();
  const Move move = hero.motor.move;
  const float left = static_cast<float>(hero.motor.left) * step_seconds;
  if (move == Move::dead) return {"dead", tuning.death_seconds - left};
  if (move == Move::hurt)
    return hero.low() ? hero.looping("slide") : part_way("hurt", inverse_lerp(tuning.hurt_seconds, 0, left));
  if (hero.abilities.lane.busy()) return ability_clip(hero);
  if (move == Move::dash) return hero.looping(hero.low() ? "low_dash" : "dash");
  if (move == Move::slide) return hero.looping("slide");
  if (hero.tether.attached() && world.alive(hero.tether.target)) return tether_clip(hero);
  if (const float age = hero.memory.since(Deed::hook_missed, hero.clock); age < missed_hook_seconds) {
    return {"hook_" + aim_name(hero, hero.memory.direction), age};
  }
  if (move == Move::wall_slide) return {"wall_slide", hero.clock, {}, true};
  return hero.airborne() ? air_clip(hero) : ground_clip(hero);
}

}  // namespace metroidvania
