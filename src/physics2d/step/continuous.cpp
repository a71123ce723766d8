// A body that would pass through something stops just short of it, with its velocity, and the next step's contact
// does the rest.

#include "physics2d/geometry/sweep.hpp"
#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

/// The earliest of the stops that a body meets. Of two at once the lower slot wins, whichever was found first.
struct Stop {
  float share = 1;
  u32 shape = no_slot;
};

Vec2 shift_of(const Step& step, u32 mover) { return {step.moves[mover][0], step.moves[mover][1]}; }

bool is_fast(const Step& step, u32 mover) {
  const MassProperties& mass = step.state.setups[step.scratch.movers[mover].body].mass;
  const float left = mass.thickness / 2 - abs(step.moves[mover][2]) * mass.reach;
  return left < 0 || length_squared(shift_of(step, mover)) > left * left;
}

void sweep_shape(Step& step, u32 mover, u32 slot, bool among_fixed, bool is_bullet, Stop& stop) {
  Cache& cache = step.cache;
  const Vec2 center{step.masses[mover][2], step.masses[mover][3]}, shift = shift_of(step, mover);
  const float radians = step.moves[mover][2];
  const float swing = std::min(abs(radians), 1.f) * step.state.setups[cache.proxies[slot].body].mass.reach;
  const Rect start = cache.proxies[slot].bounds.grown(swing);

  const auto meet_shape = [&](u32 other) {
    const Proxy& target = cache.proxies[other];
    if (target.sensor || !cache.may_meet(slot, other)) return;
    const Vec2 relative = shift - shift_of(step, target.mover);
    const Region path = Region::of(start, relative);
    if (!meet(path.bounds(), target.bounds) || !path.crosses(target.bounds)) return;
    const Convex shape = cache.convex_of(slot, center);
    for (const Piece& piece : cache.pieces_of(step.state, other, center, {path.center - center, path.half, relative})) {
      const float share = safe_share(piece, cache.top_of(other), shape, {relative, radians}, cache.tolerances);
      if (share < 1 && std::pair(share, other) < std::pair(stop.share, stop.shape)) stop = {share, other};
    }
  };
  // Only tight bounds may decide what is looked at.
  const Rect area = Region::of(start, shift).bounds();
  const auto meet_near = [&](u32 other) {
    if (meet(area, cache.proxies[other].bounds)) meet_shape(other);
  };
  if (among_fixed) return cache.tree(Motion::fixed).find(area, meet_near);
  cache.tree(Motion::kinematic).find(area, meet_near);
  if (!is_bullet) return;
  cache.tree(Motion::dynamic).find(area, meet_near);
  for (const u32 fast : step.scratch.fast) {
    for (u32 other = cache.first_shapes[step.scratch.movers[fast].body]; other != no_slot;
         other = cache.outlines[other].next) {
      meet_shape(other);
    }
  }
}

/// Fixed things come last, since keeping pace with a moving one may carry the body toward them.
void sweep_body(Step& step, u32 mover, bool is_bullet) {
  const Cache& cache = step.cache;
  for (const bool among_fixed : {false, true}) {
    Stop stop;
    for (u32 slot = cache.first_shapes[step.scratch.movers[mover].body]; slot != no_slot;
         slot = cache.outlines[slot].next) {
      const Proxy& proxy = cache.proxies[slot];
      if (!proxy.sensor && (among_fixed || !proxy.one_way))
        sweep_shape(step, mover, slot, among_fixed, is_bullet, stop);
    }
    if (stop.shape == no_slot) continue;
    const Vec2 carried = shift_of(step, cache.proxies[stop.shape].mover) * (1 - stop.share);
    step.moves[mover] = step.moves[mover] * stop.share + Quad{carried.x, carried.y, 0, 0};
  }
}

}  // namespace

void stop_fast_bodies(Step& step) {
  Scratch& scratch = step.scratch;
  scratch.fast.clear();
  scratch.bullets.clear();
  for (u32 at = 1; at < scratch.movers.size(); ++at) {
    if (!scratch.movers[at].is_dynamic) continue;
    const bool is_bullet = step.state.setups[scratch.movers[at].body].options.bullet;
    if (is_bullet) scratch.bullets.push_back(at);
    if (!is_fast(step, at)) continue;
    scratch.fast.push_back(at);
    if (!is_bullet) sweep_body(step, at, false);
  }
  for (const u32 at : scratch.bullets) sweep_body(step, at, true);
}

}  // namespace reprise::physics
