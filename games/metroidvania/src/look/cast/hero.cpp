#include "look/cast/cast.hpp"
#include "look/cast/hero_clips.hpp"

namespace metroidvania {
namespace {

constexpr float after_image_seconds = 0.22f;

struct AfterImage {
  AssetId clip;
  Vec2 feet{};
  int facing = 1;
  float born = 0;
};

/// Sparks that close in on a point as a windup fills a ring round it.
void draw_gathering(Canvas& canvas, Vec2 at, float progress, Color color) {
  for (int mote = 0; mote < 7; ++mote) {
    const Vec2 way = from_angle(tau * white_noise(mote, 3));
    const float away = 26 * (1 - repeat(progress * 2 + white_noise(mote, 5), 1));
    canvas.line(at + way * away, at + way * (away * 1.2f + 1), 1, color.faded(1 - away / 30));
  }
  canvas.arc(at, 9, -pi / 2, tau * progress - pi / 2, 1, color);
  canvas.light(at, {.color = color, .radius = 40 + 40 * progress, .intensity = progress, .glow = 0.25f});
}

void light_ability(Canvas& canvas, const World& world, Entity hero, Vec2 feet) {
  const Abilities& abilities = world.get<Abilities>(hero);
  const AbilityLane& lane = abilities.lane;
  const int facing = world.get<Combatant>(hero).facing;
  const Vec2 origin = tether_origin(world, feet, world.get<Motor>(hero).stance);
  if (lane.phase == AbilityPhase::windup && abilities.is(Ability::rail)) {
    draw_gathering(canvas, origin + abilities.aim * 22.f, lane.progress(), palette::pink);
  } else if (lane.phase == AbilityPhase::windup && abilities.is(Ability::heal)) {
    draw_gathering(canvas, feet + Vec2(9 * facing, -14), lane.progress(), palette::lime);
  } else if (lane.active() && !swing_name(abilities.ability).empty()) {
    const Rect box = placed(tuning_of(world, abilities.ability).box, feet, facing);
    canvas.light(box.center(), {.color = abilities.is(Ability::slash3) ? palette::pink : palette::cyan,
                                .radius = 80,
                                .intensity = 0.9f,
                                .glow = 0.12f});
  }
}

}  // namespace

void leave_after_images(View& view, const World& world) {
  constexpr float spacing = 14;
  const float clock = smooth_now(world.time());
  world.each([&](Entity hero, const Motor& motor, const Combatant& body) {
    const Vec2 feet = drawn_pose(world, hero).at;
    bool due = motor.move == Move::dash || motor.move == Move::reel;
    view.each([&](Entity entity, const AfterImage& image) {
      due = due && distance(image.feet, feet) >= spacing;
      if (abs(clock - image.born) > after_image_seconds) view.despawn(entity);
    });
    if (due) view.spawn(AfterImage{hero_clip(world).name, feet, body.facing, clock});
  });
}

void draw_hero(Canvas& canvas, const World& world, Service<Assets> assets) {
  const float clock = smooth_now(world.time());
  canvas.set_order({.layer = layer::hero});
  world.view().each([&](const AfterImage& image) {
    const float age = clamp01((clock - image.born) / after_image_seconds);
    draw_cel(canvas, *assets, {"hero", image.clip}, image.feet,
             {.facing = image.facing,
              .tint = palette::white.faded(0.55f * (1 - age)),
              .flash = lerp(palette::cyan, palette::pink, age * 1.3f)});
  });
  world.each([&](Entity hero, const Motor& motor, const Combatant& body) {
    const Placement pose = drawn_pose(world, hero);
    const HeroClip clip = hero_clip(world);
    const bool blinks = body.invulnerable % 8 >= 4 && motor.move != Move::hurt && motor.move != Move::dead;
    canvas.light(pose.at - Vec2(0, 20), {.color = "#c9d4ff", .radius = 90, .intensity = 0.25f});
    light_ability(canvas, world, hero, pose.at);
    const auto posed = canvas.scope(pose);
    draw_cel(canvas, *assets, clip.cel(), {},
             {.facing = clip.turned ? -body.facing : body.facing,
              .tint = Color().faded(blinks ? 0.45f : 1),
              .flash = drawn_flash(world, hero)});
  });
}

}  // namespace metroidvania
