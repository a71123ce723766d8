#include "field.hpp"

#include <queue>

#include "rules/hero/hero.hpp"
#include "rules/world/director.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

constexpr int rise_lift = 3, jump_lift = 17, double_jump_lift = 9, reel_lift = 9;
constexpr float steps_a_cell = 5.3f;

}  // namespace

template <class Visit>
void Field::each_cell(const Rect& area, Visit visit) {
  metroidvania::each_cell(area.grown(-1), [&](IVec2 at) {
    if (inside(at)) visit(cells_[index(at)], at);
  });
}

Field::Field(const World& world, const Rect& goal) {
  const SectionDef& section = *section_of(world);
  const Progression& progression = progression_of(world);
  size_ = section.size;
  double_jumps_ = progression.allows(Skill::double_jump);
  most_ = full_ = jump_lift + (double_jumps_ ? double_jump_lift : 0);
  cells_.resize(static_cast<std::size_t>(size_.x) * size_.y);
  reels_.resize(cells_.size());
  read_terrain(section);
  read_mechanisms(world, section);
  each_cell(section.bounds(), [&](Cell& cell, IVec2 at) {
    const auto is_solid = [&](IVec2 other) { return inside(other) && cells_[index(other)].solid; };
    const auto is_wall = [&](int side) { return is_solid(at + IVec2(side, -1)); };
    const bool grips = progression.allows(Skill::wall_grip) && (is_wall(-1) || is_wall(1));
    if (is_solid(at + IVec2(0, 1)) || grips) cell.lift = std::max(cell.lift, full_);
  });
  if (progression.allows(Skill::grapple)) read_anchors(world, section);
  flood(goal);
}

void Field::read_terrain(const SectionDef& section) {
  each_cell(section.bounds(), [&](Cell& cell, IVec2 at) {
    const TileShape shape = section.shape_at(at);
    cell.solid = shape == TileShape::solid;
    const bool on_slope = shape == TileShape::slope_up || shape == TileShape::slope_down;
    if (on_slope || section.shape_at(at + IVec2(0, 1)) != TileShape::empty) cell.lift = full_;
  });
}

void Field::read_mechanisms(const World& world, const SectionDef& section) {
  const auto give_lift = [&](const Rect& area, int lift) {
    most_ = std::max(most_, lift);
    each_cell(area, [&](Cell& cell, IVec2) { cell.lift = std::max(cell.lift, lift); });
  };
  const auto top_of = [](const Rect& area) { return Rect{area.min - Vec2(0, tile_size), {area.max.x, area.min.y}}; };
  for (const TurnedSolid& each : section.turned) give_lift(each.box.grown(tile_size), full_);
  for (const MechanismDef& def : section.mechanisms) {
    if (def.kind != MechanismKind::platform) continue;
    for (float share = 0; share <= 1; share += 1.f / 64) {
      give_lift(top_of({def.area.min + def.vector * share, def.area.max + def.vector * share}), full_);
    }
  }
  world.each([&](const Mechanism& mechanism) {
    using enum MechanismKind;
    const MechanismDef& def = mechanism.def;
    const float thrown = def.vector.y * def.vector.y / (2 * world.resource<MovementTuning>().fall.gravity * tile_size);
    if (def.kind == flicker) give_lift(top_of(def.area), full_);
    if (def.kind == current && def.vector.y < -world.resource<MovementTuning>().fall.top_speed)
      give_lift(def.area, full_);
    if (def.kind == spring) give_lift(def.area.grown(2), static_cast<int>(thrown) * rise_lift + full_ - jump_lift + 6);
    each_cell(def.area, [&](Cell& cell, IVec2) {
      cell.solid = cell.solid || (mechanism.on && (def.kind == gate || def.kind == shutter));
      cell.hazard = cell.hazard || def.kind == hazard;
      cell.breakable = cell.breakable || (mechanism.on && def.kind == breakable);
    });
  });
}

void Field::read_anchors(const World& world, const SectionDef& section) {
  const GrappleTuning& tuning = world.resource<GrappleTuning>();
  const Vec2 hand{0, -tuning.origin_height};
  for (const AnchorDef& anchor : section.anchors) {
    const IVec2 end = cell_of(anchor.at - hand);
    if (!fits(end)) continue;
    // A reel ends with speed, and with the air moves back.
    Cell& cell = cells_[index(end)];
    cell.lift = std::max(cell.lift, reel_lift + (double_jumps_ ? double_jump_lift : 0));
    each_cell(Rect::around(anchor.at, Vec2(2 * tuning.reach + 4 * tile_size)), [&](Cell&, IVec2 at) {
      const Vec2 origin = (Vec2(at) + Vec2(0.5f, 1)) * tile_size + hand;
      if (fits(at) && distance(origin, anchor.at) < tuning.reach - 4 && !solid_between(world, origin, anchor.at)) {
        reels_[index(end)].push_back(index(at));
      }
    });
  }
}

// Backward from the goal. A state is a cell and the lift that is left on coming into it.
void Field::flood(const Rect& goal) {
  const int levels = most_ + 1;
  costs_.assign(cells_.size() * levels, unreachable);
  std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
  // More lift never hurts, so a cost holds for every level above its own too.
  const auto reach = [&](IVec2 at, int lift, float cost) {
    if (!fits(at) || lift > most_) return;
    const Cell& cell = cells_[index(at)];
    const int least = lift <= cell.lift ? 0 : lift;
    // Ground gives a fresh start, and no more.
    if (least > 0 && cell.lift >= full_) return;
    float* const own = &costs_[static_cast<std::size_t>(index(at)) * levels];
    cost += (cell.breakable ? 20.f : 0) + (is_clear(at - IVec2(0, 2)) ? 0 : 6.f);
    if (cost >= own[least]) return;
    for (int level = least; level < levels && cost < own[level]; ++level) own[level] = cost;
    open.emplace(cost, index(at) * levels + least);
  };
  each_cell({goal.min, goal.max + Vec2(0, tile_size)}, [&](Cell&, IVec2 at) { reach(at, 0, 0); });
  while (!open.empty()) {
    const auto [cost, state] = open.top();
    open.pop();
    if (cost > costs_[state]) continue;
    const int place = state / levels, lift = state % levels;
    const IVec2 at{place % size_.x, place / size_.x};
    for (const int side : {-1, 1}) reach(at + IVec2(side, 0), lift + 1, cost + steps_a_cell);
    reach(at + IVec2(0, 1), lift + rise_lift, cost + 4);
    // A fall gives a cell of drift for a cell of height, and never a rise.
    reach(at - IVec2(0, 1), lift > 1 ? lift : 0, cost + 2.5f);
    if (lift > 0) continue;
    for (const int from : reels_[place]) {
      const IVec2 begin{from % size_.x, from / size_.x};
      reach(begin, 0, cost + 4 + 2 * distance(Vec2(begin), Vec2(at)));
    }
  }
}

float Field::cost_of(IVec2 at, int lift) const {
  return inside(at) ? costs_[static_cast<std::size_t>(index(at)) * (most_ + 1) + std::min(lift, most_)] : unreachable;
}

float Field::cost(const World& world) const {
  const Entity hero = hero_of(world);
  const Motor& motor = world.get<Motor>(hero);
  const Vec2 feet = place_of(world, hero);
  int lift = full_;
  if (!world.get<CommandedMotion>(hero).result.grounded) {
    const float rising = std::max(0.f, -motor.velocity.y);
    const float rise =
        rising * (rising / (2 * world.resource<MovementTuning>().fall.gravity) + motor.sustain * step_seconds);
    lift = static_cast<int>(rise / tile_size * rise_lift) + (motor.air_dash_spent ? 2 : 5) +
           (double_jumps_ && !motor.air_jump_spent ? double_jump_lift : 0);
  }
  // The foot is 12 pixels wide, so it may be on either of two cells.
  float best = unreachable;
  for (const float side : {0.f, -5.f, 5.f}) {
    const IVec2 at = cell_of(feet + Vec2(side, 0));
    best = std::min({best, cost_of(at, lift), cost_of(at, most_) + 150});
  }
  return best;
}

}  // namespace metroidvania
