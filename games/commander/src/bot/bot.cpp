#include "bot/bot.hpp"

#include <utility>

#include "rules/combat/arms.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/tuning.hpp"
#include "rules/mission/ford.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

constexpr Vec2 gate_outside{0, 20}, gate_inside{0, 28}, shelter{0, 60};
constexpr float fastest_turn = to_radians(6);

struct NearestFoe {
  Vec2 at{};
  float distance = 1e9f;
  int within_reach = 0;
};

NearestFoe nearest_foe(const World& world, Vec2 from) {
  NearestFoe nearest;
  world.each([&](const Fighter& fighter, const Body& body) {
    if (body.team != Team::theirs || !fighter.alive()) return;
    const float gap = distance(body.at, from);
    nearest.within_reach += gap < 2.4f ? 1 : 0;
    if (gap < nearest.distance) nearest = {body.at, gap, nearest.within_reach};
  });
  return nearest;
}

/// The way to walk: through the gate where the wall is between, and round whatever else is.
Vec2 way_toward(const Field& field, Vec2 from, Vec2 to) {
  const float wall = (gate_outside.y + gate_inside.y) / 2;
  if ((from.y < wall) != (to.y < wall) && abs(from.x) < 26) {
    to = (from.y < wall) == (abs(from.x) > 3) ? gate_outside : gate_inside;
  }
  const Vec2 way = direction(to - from);
  for (const float swerve : {0.f, 0.5f, 1.f, 1.5f, -0.5f, -1.f, -1.5f}) {
    if (field.walkable(from + rotated(way, swerve) * 1.2f, 0.4f)) return rotated(way, swerve);
  }
  return way;
}

class Captain {
 public:
  void operator()(const World& world, Controls& controls, Random&) {
    const Mission& mission = world.resource<Mission>();
    const bool beat = ++ticks_ % 12 == 0;
    if (mission.phase == Phase::title && ticks_ == 60) controls.tap("onward");
    if (mission.phase != Phase::battle) return;
    if (world.resource<Command>().mode == Mode::overhead) {
      if (beat) controls.tap("mode");
      return;
    }
    const NearestFoe foe = nearest_foe(world, world.get<Body>(hero_of(world)).at);
    lead(world, controls, foe);
    fight(world, controls, foe, beat);
  }

 private:
  void lead(const World& world, Controls& controls, const NearestFoe& foe) {
    const Entity hero = hero_of(world);
    const Mission& mission = world.resource<Mission>();
    const Fighter& fighter = world.get<Fighter>(hero);
    const Vec2 at = world.get<Body>(hero).at;
    resting_ = fighter.health < fighter.most_health * (resting_ ? 0.7f : 0.35f);
    const bool at_the_ford = mission.wave <= 1 && mission.theirs > 3;
    const Vec2 post = resting_ ? shelter : at_the_ford ? Vec2(0, 9) : standard_place;
    const bool hunts = !resting_ && foe.distance < (at_the_ford ? 14.f : 24.f) && distance(foe.at, post) < 32;
    const Vec2 goal = hunts ? foe.at : post;
    const bool walks = distance(at, goal) > (hunts ? 1.7f : 2);
    const Vec2 way = walks ? way_toward(field_of(world), at, goal) : Vec2(0);

    const Entity threat = world.get<Arms>(hero).threat.attacker;
    const Vec2 watched = world.alive(threat) && !resting_ ? world.get<Body>(threat).at - at
                         : hunts || !walks                ? foe.at - at
                                                          : way;
    const float yaw = world.get<Sight>(hero).yaw;
    const float turn = clamp(angle_delta(yaw, yaw_of(watched)) * 0.3f, -fastest_turn, fastest_turn);
    controls.move_pointer("look", {-turn / input_tuning::per_pixel.x, 0});
    controls.set_axis("move", {dot(way, right_of(yaw)), dot(way, forward_of(yaw))});
    controls.hold("sprint", walks && (resting_ || distance(at, goal) > 8) && world.get<Stamina>(hero).left > 50);

    const bool gathers = distance(at, standard_place) < 4 && mission.ours > rallied_count_;
    const bool charges = foe.distance < 6 && ticks_ > rallied_tick_ + steps_in(20);
    if (!at_the_ford && (gathers || charges)) {
      rallied_tick_ = ticks_;
      rallied_count_ = mission.ours;
      controls.tap("rally");
    }
  }

  void fight(const World& world, Controls& controls, const NearestFoe& foe, bool beat) {
    const Entity hero = hero_of(world);
    const Arms& arms = world.get<Arms>(hero);
    const float stamina = world.get<Stamina>(hero).left;
    const Act& act = world.get<Act>(hero);
    const bool threatened = arms.threat.attacker && arms.threat.steps < 7 && !resting_;
    // Each guard holds off his stamina's return, so while he is fresh he takes the blow.
    const bool wary = world.get<Fighter>(hero).health < world.get<Fighter>(hero).most_health * 0.55f;
    controls.hold("guard", threatened && wary && !arms.threat.unblockable);
    if (!std::exchange(was_threatened_, threatened) && threatened && arms.threat.unblockable) controls.tap("dodge");
    if (!beat || (threatened && wary) || (act.busy() && act.phase < spec_of(act.move).chain - 0.15f)) return;
    if (stamina < 25 && arms.cooldown(Ability::second_wind) == 0) return controls.tap("second_wind");
    winded_ = stamina < (winded_ ? 60.f : 20.f);
    if (resting_ || winded_ || foe.distance > 2.6f) return;
    controls.tap(foe.within_reach > 2 && stamina > 80 && arms.cooldown(Ability::bash) == 0 ? "bash" : "attack");
  }

  int ticks_ = 0;
  int rallied_tick_ = 0;
  int rallied_count_ = 0;
  bool resting_ = false;
  bool winded_ = false;
  bool was_threatened_ = false;
};

}  // namespace

Bot mission_bot() { return Captain(); }

}  // namespace commander
