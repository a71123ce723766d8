// A player who answers what is on the screen, and sees no further ahead.

#include "duel.hpp"
#include "rules/combat/shots.hpp"
#include "rules/enemies/perils.hpp"

namespace metroidvania {
namespace {

Vec2 her_feet(const Play& play) { return place_of(play.world(), play.named("hero")); }
Vec2 its_middle(const Play& play) { return middle_of(play.world(), play.named("foe")); }

template <class Visit>
void each_peril(const Play& play, PerilKind kind, Visit visit) {
  play.world().each([&](const Transform& transform, const Peril& peril) {
    if (peril.kind == kind) visit(transform.xy(), peril, std::max(peril.warning - peril.age, 0) * step_seconds);
  });
}

bool is_threatened_by(const Play& play, PerilKind kind) {
  bool found = false;
  each_peril(play, kind, [&](Vec2, const Peril&, float) { found = true; });
  return found;
}

bool is_marked(const Play& play, float x) {
  bool marked = false;
  for (const PerilKind kind : {PerilKind::blast, PerilKind::bucket, PerilKind::geyser}) {
    each_peril(play, kind,
               [&](Vec2 at, const Peril& peril, float) { marked = marked || abs(at.x - x) < peril.size.x / 2 + 18; });
  }
  play.world().each([&](const Transform& transform, const Shot& shot) {
    if (shot.team == Team::hero || shot.gravity > 0 || shot.velocity.y < 1.2f * abs(shot.velocity.x)) return;
    const float seconds = (start.y - 22 - transform.position.y) / shot.velocity.y;
    marked = marked || abs(transform.position.x + shot.velocity.x * seconds - x) < 30;
  });
  const Boss& boss = play.get<Boss>("foe");
  const bool slams = boss.state == BossState::attacking && boss.attack == BossAttack::slam;
  return marked || (slams && abs(its_middle(play).x - x) < 60) || !boss.room.grown(-8).contains({x, start.y - 20});
}

/// Leaves marked ground by the shortest way, and doesn't walk on to any.
void mind_the_marks(Pad& pad) {
  const float x = her_feet(pad.play).x;
  if (!is_marked(pad.play, x)) {
    if (is_marked(pad.play, x + 12 * pad.stick.x)) pad.stick.x = 0;
    return;
  }
  for (float step = 2; step < 200; step += 2) {
    for (const float side : {-1.f, 1.f}) {
      if (is_marked(pad.play, x + side * step)) continue;
      pad.stick.x = side;
      return;
    }
  }
}

/// Stands, and hops so as to be at the top as a wave passes. True while one is coming.
bool jump_waves(Pad& pad, PerilKind kind) {
  const bool tall = kind == PerilKind::surge;
  bool coming = false;
  each_peril(pad.play, kind, [&](Vec2 at, const Peril& peril, float wait) {
    const float seconds = wait + (her_feet(pad.play).x - at.x) / peril.velocity.x;
    if (seconds < wait - 0.1f) return;
    coming = true;
    if (seconds < (tall ? 0.66f : 0.32f) && pad.play.grounded()) pad.hop(tall);
  });
  if (coming) pad.stick.x = 0;
  return coming;
}

/// Faces the nearest shot or sweep that is about to arrive, and guards. True if there is one.
bool guard_if_need_be(Pad& pad) {
  const Play& play = pad.play;
  const Vec2 middle = her_feet(play) - Vec2(0, 22);
  float soonest = 0.6f;
  int side = 0;
  play.world().each([&](const Transform& transform, const Shot& shot) {
    const Vec2 way = middle - transform.xy();
    const float seconds = dot(way, shot.velocity) / length_squared(shot.velocity);
    if (shot.team == Team::hero || seconds < -0.1f || seconds > soonest) return;
    if (distance(way, shot.velocity * seconds) > 40) return;
    soonest = seconds;
    side = -side_of(shot.velocity.x, 1);
  });
  const Boss& boss = play.get<Boss>("foe");
  const bool volleys = boss.attack == BossAttack::volley && play.get<Enemy>("foe").lane.active();
  const bool sweeps = boss.state == BossState::attacking && boss.attack == BossAttack::sweep;
  if (volleys || (sweeps && play.get<Enemy>("foe").lane.phase != AbilityPhase::recovery))
    side = -play.get<Combatant>("foe").facing;
  if (side == 0) return false;
  pad.stick = side == play.facing() ? neutral : Vec2(side, 0);
  if (side == play.facing()) pad.hold("guard");
  return true;
}

/// Up one wall by wall jumps, each followed by a second jump back to it.
void climb(Pad& pad, int wall, float height) {
  const Play& play = pad.play;
  const Rect& room = play.get<Boss>("foe").room;
  const bool grips = play.motor().move == Move::wall_slide;
  const bool at_the_foot = play.grounded() && abs(her_feet(play).x - (wall < 0 ? room.min.x : room.max.x)) < 60;
  pad.stick.x = static_cast<float>(wall);
  if (grips && pad.hopped() > 4 && play.motor().velocity.y > 0) pad.land();
  if (at_the_foot || (grips && play.height() < height)) pad.hop(grips);
}

}  // namespace

bool sling_drone(Pad& pad) {
  const Play& play = pad.play;
  const World& world = play.world();
  const Tether& tether = play.tether();
  if (tether.phase == TetherPhase::connected) {
    pad.stick = direction(its_middle(play) - middle_of(world, tether.target));
    pad.mash("melee");
  }
  if (tether.attached()) return true;
  bool aiming = false;
  world.each<With<Minion>>([&](Entity drone, const Pressure& pressure) {
    const Vec2 way = middle_of(world, drone) - (her_feet(play) - Vec2(0, 28));
    if (aiming || length(way) > 150 || pressure.in_episode || !admits_latch(world, drone)) return;
    aiming = true;
    pad.stick = direction(way);
    pad.mash("grapple", tether.preview == drone);
  });
  return aiming;
}

void reel_in_and_strike(Pad& pad) {
  const Play& play = pad.play;
  const Vec2 way = its_middle(play) - (her_feet(play) - Vec2(0, 28));
  if (play.tether().attached()) return;
  if (play.get<Boss>("foe").exposed) {
    pad.close_on(way.x, 50);
    return pad.mash("melee", abs(way.x) < 62 && way.y > -40);
  }
  if (play.get<GrappleTarget>("foe").enabled && length(way) < 150) {
    pad.stick = direction(way);
    return pad.mash("grapple", play.tether().preview == play.named("foe"));
  }
  if (play.get<GrappleTarget>("foe").enabled) pad.close_on(way.x, 100);
  mind_the_marks(pad);
}

void fight_warden(Pad& pad) {
  const Play& play = pad.play;
  if (play.tether().attached()) {
    sling_drone(pad);
  } else if (is_marked(play, her_feet(play).x)) {
    mind_the_marks(pad);
  } else {
    const bool hopping = jump_waves(pad, PerilKind::shockwave) && pad.hopped() >= 0;
    if (!hopping && !guard_if_need_be(pad) && !sling_drone(pad)) reel_in_and_strike(pad);
  }
}

void fight_dredger(Pad& pad) {
  const Play& play = pad.play;
  const float way = its_middle(play).x - her_feet(play).x;
  const Boss& boss = play.get<Boss>("foe");
  if (boss.exposed) pad.close_on(way, 40);
  if (jump_waves(pad, PerilKind::surge)) return;
  if (boss.exposed && boss.steps < steps_in(3.2f) && abs(way) < 80 && play.grounded()) pad.hop(true);
  pad.mash("melee", boss.exposed && play.height() > 80 && pad.hopped() > 24);
  mind_the_marks(pad);
}

void fight_herald(Pad& pad) {
  const Play& play = pad.play;
  const Boss& boss = play.get<Boss>("foe");
  const int wall = side_of(her_feet(play).x - boss.room.center().x, -1);
  const bool shot_at = static_cast<bool>(play.world().query<const Shot>().first());
  if (boss.exposed && boss.steps < steps_in(4.8f) && !(shot_at && play.grounded())) {
    climb(pad, wall, 260);
    pad.mash("melee", play.height() > 170 && play.facing() != wall);
  } else if (is_threatened_by(play, PerilKind::live_floor)) {
    climb(pad, wall, 110);
  } else {
    pad.close_on(boss.room.center().x + 60 * wall - her_feet(play).x, 8);
    if (abs(boss.room.center().x + 60 * wall - her_feet(play).x) < 12) pad.stick.x = 0;
    each_peril(play, PerilKind::beam, [&](Vec2 at, const Peril&, float wait) {
      if (at.y > start.y - 56 && wait < 0.2f && play.grounded()) pad.hop(false);
    });
    mind_the_marks(pad);
  }
}

}  // namespace metroidvania
