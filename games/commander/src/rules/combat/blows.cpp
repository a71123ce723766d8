#include "rules/combat/blows.hpp"

#include <algorithm>
#include <utility>

#include "rules/combat/attacks.hpp"
#include "rules/combat/tuning.hpp"

namespace commander {
namespace {

void stagger_for(Act& act, float seconds) { act.begin(Move::stagger, spec_of(Move::stagger).seconds / seconds); }

void open_to_punishment(Arms& arms, Entity enemy) {
  arms.punished = enemy;
  arms.punish_steps = blow_tuning::punish_steps;
}

Contact weigh_defence(const World& world, const Blow& blow, const Arms& arms) {
  using namespace guard_tuning;
  if (world.get<Motor>(blow.victim).invulnerable) return Contact::dodged;
  const GuardWindow window = arms.guard.window;
  const bool guarded = window == GuardWindow::perfect || window == GuardWindow::held;
  if (!guarded || blow.move == Move::foe_heavy) return Contact::damaging;

  const Vec2 ahead = forward_of(world.get<Body>(blow.victim).yaw);
  const Vec3 point = blow.point - position_of(world, blow.victim);
  const bool covered = -dot(blow.way, ahead) >= arc_dot && point.y >= lowest && point.y <= highest &&
                       dot(flat(point), ahead) >= -furthest_back;
  if (!covered) return Contact::damaging;
  if (window == GuardWindow::perfect && distance(point, raised(ahead * plate_ahead, plate_height)) <= plate_radius) {
    return Contact::perfect;
  }
  const float posture = world.get<Fighter>(blow.victim).posture + spec_of(blow.move).guard_pressure;
  const bool spent = world.get<Stamina>(blow.victim).left <= 0;
  return posture >= blow_tuning::most_posture || spent ? Contact::guard_broken : Contact::blocked;
}

void turn_blow_aside(World& world, const Blow& blow) {
  auto& fighter = world.get<Fighter>(blow.victim);
  fighter.posture = std::max(fighter.posture - guard_tuning::perfect_posture_back, 0.f);
  world.get<Act>(blow.victim).begin(Move::parry);
  auto* attacker = world.find<Fighter>(blow.attacker);
  if (blow.by_arrow || !attacker || !attacker->alive()) return;
  attacker->recoil_way = -blow.way;
  stagger_for(world.get<Act>(blow.attacker), guard_tuning::perfect_stagger_seconds);
  open_to_punishment(world.get<Arms>(blow.victim), blow.attacker);
}

/// Whether a plain blow gets a flinch of its own, or only tilts what the victim is doing.
bool can_flinch(const World& world, const Blow& blow, const Act& act, bool by_commander) {
  if (const auto* motor = world.find<Motor>(blow.victim)) return !act.busy() && !motor->moving;
  if (!is_armed_move(act.move)) return !is_reeling(act.move);
  return by_commander && act.move != Move::foe_heavy &&
         act.phase < spec_of(act.move).live_from * blow_tuning::interrupted_share;
}

void react_to_blow(World& world, const Blow& blow, Arms* attacker) {
  auto& fighter = world.get<Fighter>(blow.victim);
  auto& act = world.get<Act>(blow.victim);
  const auto* motor = world.find<Motor>(blow.victim);
  float stagger = blow.move == Move::foe_heavy ? blow_tuning::heavy_stagger_seconds : blow.stagger_seconds;
  fighter.posture += spec_of(blow.move).posture;
  if (fighter.posture >= blow_tuning::most_posture) {
    fighter.posture = 0;
    stagger = spec_of(Move::stagger).seconds;
    if (attacker) open_to_punishment(*attacker, blow.victim);
    world.emit(PostureBroken{blow.victim});
  }
  const bool off_its_feet = act.move == Move::launched || act.move == Move::roll || (motor && motor->airborne);
  const bool can_reel = fighter.weapon != Weapon::none && !off_its_feet && act.move != Move::guard_break;
  if (can_reel && (blow.move == Move::sword_launcher || blow.move == Move::spear_launcher)) {
    act.begin(Move::launched);
  } else if (can_reel && stagger > 0) {
    stagger_for(act, stagger);
  } else if (can_flinch(world, blow, act, attacker != nullptr)) {
    act.begin(Move::hit);
  } else {
    fighter.recoil = blow_tuning::recoil_radians;
  }
}

void count_commander_hit(World& world, Blow& blow, Arms& arms) {
  ++arms.hits_landed;
  if (arms.punish_steps > 0 && arms.punished == blow.victim && blow.damage > 0) {
    blow.damage *= blow_tuning::punish_damage;
    arms.punish_steps = 0;
  }
  world.get<Fighter>(blow.victim).hit_pause = blow_tuning::enemy_pause_steps;
  if (blow.by_arrow) return;
  world.get<Fighter>(blow.attacker).hit_pause = blow_tuning::commander_pause_steps;
  const u32 serial = world.get<Act>(blow.attacker).serial;
  if (std::exchange(arms.counted_serial, serial) != serial) arms.action_contacts = 0;
  if (++arms.action_contacts > spec_of(blow.move).targets) ++arms.excess_contacts;
}

}  // namespace

Contact strike(World& world, const Blow& blow) {
  auto* victim = world.find<Fighter>(blow.victim);
  if (!victim || !victim->alive()) return Contact::dodged;
  auto* defender = world.find<Arms>(blow.victim);
  auto* attacker = world.find<Arms>(blow.attacker);
  auto& act = world.get<Act>(blow.victim);
  Struck struck{blow, defender ? weigh_defence(world, blow, *defender) : Contact::damaging};
  if (attacker) count_commander_hit(world, struck.blow, *attacker);

  float& damage = struck.blow.damage;
  if (struck.contact != Contact::damaging) {
    damage *= struck.contact == Contact::guard_broken ? guard_tuning::broken_damage : 0;
  }
  victim->health = std::max(victim->health - damage, 0.f);
  struck.killed = !victim->alive();
  if (struck.contact != Contact::dodged) victim->recoil_way = blow.way;
  if (defender) {
    ++defender->contacts_taken[static_cast<int>(struck.contact)];
    if (struck.contact != Contact::dodged) defender->untouched_steps = 0;
    if (damage > 0) defender->unhurt_steps = 0;
  }

  if (struck.killed) {
    act.begin(Move::death);
    world.get<Body>(blow.victim).solid = false;
  } else if (struck.contact == Contact::damaging) {
    react_to_blow(world, blow, attacker);
  } else if (struck.contact == Contact::blocked) {
    victim->posture += spec_of(blow.move).guard_pressure;
    act.begin(Move::block);
  } else if (struck.contact == Contact::perfect) {
    turn_blow_aside(world, blow);
  } else if (struck.contact == Contact::guard_broken) {
    victim->posture = 0;
    defender->guard = {GuardWindow::broken};
    act.begin(Move::guard_break);
  }
  world.emit(struck);
  return struck.contact;
}

}  // namespace commander
