#include <utility>

#include "look/feedback/parts.hpp"
#include "look/scenery/parts.hpp"
#include "rules/figure/gait.hpp"
#include "rules/hero/legs.hpp"

namespace commander::feedback {

/// A resource of the View.
struct Footfalls {
  bool on_left_foot = true;
  u64 crowd_beat = 0;
};

namespace {

enum class Underfoot : u8 { grass, earth, water };

Underfoot underfoot_at(const scenery::Site& site, Vec2 place) {
  if (!site.land) return Underfoot::grass;
  const scenery::Soil soil = site.land->sample(place);
  return soil.to_water < 0 ? Underfoot::water : soil.to_earth < 0 ? Underfoot::earth : Underfoot::grass;
}

void show_commander_footfalls(const World& world, View& view, Sounds& sounds, Service<scenery::Site> site,
                              Reader<Footwork> footwork) {
  const Entity hero = hero_of(world);
  if (!world.alive(hero)) return;
  const Body& body = world.get<Body>(hero);
  const Motor& motor = world.get<Motor>(hero);
  const Vec3 feet = position_of(world, hero) + Vec3(0, 0.08f, 0);
  const Underfoot underfoot = underfoot_at(*site, body.at);
  for (const Footwork work : footwork) {
    constexpr const char* names[] = {"roll", "leap", "land", "winded"};
    sounds.play(names[static_cast<int>(work.what)], {.volume = 0.7f});
    if (work.what == Footwork::What::too_tired) continue;
    burst(world, underfoot == Underfoot::water ? "splash" : "tumble", feet,
          {.count = work.what == Footwork::What::jumped ? 6 : 16});
  }

  const Gait& gait = world.get<Gait>(hero);
  const bool left = gait.phase < 0.5f;
  if (std::exchange(view.resource<Footfalls>().on_left_foot, left) == left) return;
  if (!gait.moving || motor.airborne || motor.roll_step >= 0) return;
  constexpr const char* steps[] = {"step_grass", "step_earth", "step_water"};
  sounds.play(steps[static_cast<int>(underfoot)],
              {.volume = motor.sprinting ? 1 : 0.65f, .at = feet, .range = own_sound_range});
  if (underfoot == Underfoot::water) {
    burst(world, "splash", feet);
  } else if (motor.sprinting || underfoot == Underfoot::earth) {
    burst(world, "footfall", feet);
  }
}

/// Those who march nearby take turns to raise dust or spray.
void show_crowd_footfalls(const World& world, View& view, const Time& time, Service<scenery::Site> site) {
  constexpr u64 steps_a_beat = 5, turns = 8;
  constexpr float reach = 30;
  const u64 beat = time.step / steps_a_beat;
  if (std::exchange(view.resource<Footfalls>().crowd_beat, beat) == beat) return;
  const Vec2 watched = flat(view.resource<Watched>().point);
  u64 turn = beat;
  world.each<Without<Motor>>([&](const Body& body, const Transform& place) {
    if (++turn % turns != 0 || length_squared(body.facts.velocity) < 1) return;
    if (distance_squared(body.at, watched) > reach * reach) return;
    const Underfoot underfoot = underfoot_at(*site, body.at);
    if (underfoot == Underfoot::grass) return;
    const bool wet = underfoot == Underfoot::water;
    burst(world, wet ? "splash" : "footfall", place.position + Vec3(0, 0.1f, 0),
          {.count = wet ? 5 : 1, .scale = wet ? 1 : 1.7f});
  });
}

}  // namespace

void add_footfalls(Game& game) {
  game.system("feedback.footfalls", Stage::update, show_commander_footfalls);
  game.system("feedback.crowd", Stage::update, show_crowd_footfalls);
}

}  // namespace commander::feedback
