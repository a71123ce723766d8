#include "rules/sight/targeting.hpp"

#include <utility>
#include <vector>

#include <reprise/melee/lock_on.hpp>

#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/hero/presses.hpp"
#include "rules/rules.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

/// One step of the commander's looking and locking on.
class Targeter {
 public:
  Targeter(World& world, Entity hero)
      : world_(world),
        requests_(world.resource<Requests>()),
        lock_(world.resource<LockOn>()),
        sight_(world.get<Sight>(hero)),
        hero_(hero),
        feet_(position_of(world, hero)) {
    // A new commander doesn't inherit the last one's lock.
    if (lock_.target != sight_.locked) lock_ = {.target = sight_.locked, .yaw = sight_.yaw};
  }

  void let_go(LockChanged::What why) {
    if (lock_.target) world_.emit(LockChanged{why, lock_.target});
    lock_ = {};
    sight_.locked = {};
    sight_.free_yaw = sight_.yaw;
  }

  /// So that direct control begins behind him, wherever his orders have taken him.
  void rest() {
    let_go(LockChanged::What::released);
    sight_.free_yaw = sight_.yaw = world_.get<Body>(hero_).yaw;
    sight_.pitch = 0;
  }

  void step() {
    if (lock_.target && !stands(lock_.target)) move_on();
    if (lock_.target && breaks_off()) let_go(LockChanged::What::released);
    if (requests_.lock.pressed) answer(world_, requests_.lock, toggle());
    if (requests_.cycle.pressed) answer(world_, requests_.cycle, take(next_to_right(candidates(), lock_.target)));
    if (lock_.target) {
      follow();
    } else {
      look_freely();
    }
  }

 private:
  [[nodiscard]] Vec3 offset_of(Entity other) const { return position_of(world_, other) - feet_; }

  [[nodiscard]] bool stands(Entity other) const {
    const auto* fighter = std::as_const(world_).find<Fighter>(other);
    return fighter != nullptr && fighter->alive();
  }

  [[nodiscard]] bool sees(Entity other) const {
    const Vec3 head{0, sight_tuning::head_height, 0};
    return field_of(world_).in_sight(feet_ + head, position_of(world_, other) + head);
  }

  [[nodiscard]] std::vector<LockCandidate> candidates() const {
    const Lens lens = lens_of(world_);
    const Quat rotation = lens.current.rotation();
    std::vector<LockCandidate> found;
    world_.each([&](Entity other, const Body& body, const Fighter& fighter) {
      if (body.team != Team::theirs || !fighter.alive()) return;
      const Vec3 offset = offset_of(other);
      if (other != lock_.target && !(within_lock_reach(offset, sight_.yaw, sight_tuning::lock) && sees(other))) return;
      const Vec3 chest = feet_ + offset + Vec3(0, sight_tuning::chest_height, 0);
      found.push_back({other, screen_place(lens.eye, rotation, chest)});
    });
    return found;
  }

  PressFate take(Entity target) {
    if (!target) world_.emit(LockChanged{LockChanged::What::refused});
    if (!target || target == lock_.target) return PressFate::refused;
    lock_ = {.target = target, .yaw = sight_.yaw};
    sight_.locked = target;
    world_.emit(LockChanged{LockChanged::What::locked, target});
    return PressFate::consumed;
  }

  void move_on() {
    if (const Entity next = nearest_to_middle(candidates())) {
      take(next);
    } else {
      let_go(LockChanged::What::lost);
    }
  }

  PressFate toggle() {
    if (!lock_.target) return take(nearest_to_middle(candidates()));
    const float free_yaw = sight_.free_yaw;
    let_go(LockChanged::What::released);
    // His free look is still there to go back to, unless the fight has turned him right away from it.
    if (abs(angle_delta(sight_.yaw, free_yaw)) <= sight_tuning::lock.half_angle) sight_.free_yaw = free_yaw;
    return PressFate::consumed;
  }

  [[nodiscard]] bool breaks_off() const {
    const bool back = requests_.move.y < -sight_tuning::backing, sprint = requests_.sprint.held;
    const float turned = abs(angle_delta(sight_.yaw, yaw_of(flat(offset_of(lock_.target)))));
    return (sprint && (back || turned > sight_tuning::running_away)) || (requests_.dodge.pressed && (back || sprint));
  }

  void tilt() {
    using sight_tuning::steepest_pitch;
    sight_.pitch = clamp(sight_.pitch + requests_.look.y, -steepest_pitch, steepest_pitch);
  }

  void follow() {
    // The lock alone aims a bow, so a tilt would show only afterwards.
    if (world_.resource<Lens>().framing != Framing::bow) tilt();
    const LockOn::Sighting sighting{offset_of(lock_.target), sees(lock_.target), requests_.look};
    const bool held = lock_.follow(sighting, step_seconds, sight_tuning::lock);
    sight_.yaw = lock_.yaw;
    if (!held) let_go(LockChanged::What::lost);
  }

  void look_freely() {
    tilt();
    // Once he steers, the view that he has is the one that he means.
    if (requests_.look != Vec2(0) || requests_.move != Vec2(0)) {
      sight_.free_yaw = sight_.yaw = wrap_angle(sight_.yaw + requests_.look.x);
    }
    const float rest = angle_delta(sight_.yaw, sight_.free_yaw), most = sight_tuning::lock.fastest_turn * step_seconds;
    const float turn = clamp(damp(0, rest, sight_tuning::free_look_return_rate, step_seconds), -most, most);
    sight_.yaw = abs(rest) < 2e-4f ? sight_.free_yaw : wrap_angle(sight_.yaw + turn);
  }

  World& world_;
  const Requests& requests_;
  LockOn& lock_;
  Sight& sight_;
  Entity hero_;
  Vec3 feet_;
};

void step_targeting(World& world, const Command& command, Reader<ControlReleased> releases) {
  if (!world.alive(command.hero)) return;
  Targeter targeter(world, command.hero);
  if (command.mode != Mode::direct) return targeter.rest();
  const bool dead = !world.get<Fighter>(command.hero).alive();
  if (dead || !releases.empty()) targeter.let_go(LockChanged::What::released);
  if (!dead) targeter.step();
}

void tally_locks(LockTally& tally, Reader<LockChanged> changes) {
  for (const LockChanged change : changes) ++tally.counts[static_cast<int>(change.what)];
}

}  // namespace

void add_targeting(Game& game) {
  game.system("targeting", Stage::fixed, step_targeting);
  game.system("targeting.tally", Stage::fixed, tally_locks);
}

}  // namespace commander
