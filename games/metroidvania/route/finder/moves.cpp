#include "moves.hpp"

#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

struct Stretch {
  int ticks;
  IVec2 way;
  int buttons = 0;
};

class Moves {
 public:
  Moves(const World& world, const Grip& last)
      : world_(world),
        hero_(hero_of(world)),
        motor_(world.get<Motor>(hero_)),
        last_(last),
        kept_(motor_.velocity.y < 0 ? last.buttons & Grip::jump : 0) {}

  void add(std::initializer_list<Stretch> parts) {
    Route& move = all.emplace_back();
    for (const Stretch& part : parts) move.insert(move.end(), part.ticks, {part.way, part.buttons});
  }
  /// With a rising jump still held.
  void steer(int side, int ticks = 6) { add({{ticks, {side, 0}, kept_}}); }
  void press(int button, IVec2 way, int ticks, int after_side) {
    add({{1, way, button | kept_}, {ticks, {after_side, 0}, kept_}});
  }
  void jump(int side) {
    if (!grounded() && motor_.coyote == 0 && motor_.grip == 0 && !can_double_jump()) return;
    const int fresh = (last_.buttons & Grip::jump) != 0 ? 1 : 0;
    if (motor_.move != Move::wall_slide) return add({{fresh, {side, 0}}, {7, {side, 0}, Grip::jump}});
    const IVec2 wall{world_.get<Requests>(hero_).intent.x, 0};
    add({{fresh, wall}, {1, wall, Grip::jump}, {11, {side, 0}, Grip::jump}});
  }
  void dash(int side) {
    if (motor_.air_dash_spent || motor_.dash_cooldown > 0) return;
    if (grounded() || can_double_jump()) add({{4, {side, 0}, Grip::dash}, {8, {side, 0}, Grip::jump}});
    add({{9, {side, 0}, Grip::dash}});
  }
  void drop() {
    const auto* ground = world_.find<Collider2D>(world_.get<CommandedMotion>(hero_).result.ground);
    if (ground != nullptr && ground->surface.layer == layers(Layer::one_way))
      add({{2, {0, 1}}, {1, {0, 1}, Grip::jump}, {7, {}}});
  }
  /// Calls `with(aim, target)` for each way that would latch on to something.
  template <class With>
  void each_latch(With with) const {
    if (!world_.get<Tether>(hero_).ready) return;
    const Vec2 origin = tether_origin(world_, place_of(world_, hero_), motor_.stance);
    List<Entity, 8> seen;
    for (const IVec2 aim :
         {IVec2(1, -1), IVec2(-1, -1), IVec2(0, -1), IVec2(1, 0), IVec2(-1, 0), IVec2(1, 1), IVec2(-1, 1)}) {
      const Entity target = best_target(world_, origin, direction(Vec2(aim)));
      if (!target || seen.contains(target)) continue;
      seen.push_back(target);
      with(aim, target);
    }
  }
  void reel(IVec2 aim, Entity target) {
    const float gap =
        distance(grapple_point(world_, target), tether_origin(world_, place_of(world_, hero_), motor_.stance));
    add({{1, aim, Grip::grapple}, {static_cast<int>(gap / 10), {aim.x, 0}}});
  }
  [[nodiscard]] bool grounded() const { return world_.get<CommandedMotion>(hero_).result.grounded; }

  std::vector<Route> all;

 private:
  [[nodiscard]] bool can_double_jump() const {
    return !motor_.air_jump_spent && progression_of(world_).allows(Skill::double_jump);
  }

  const World& world_;
  Entity hero_;
  const Motor& motor_;
  Grip last_;
  int kept_;
};

}  // namespace

std::vector<Route> travel_moves(const World& world, int toward, const Grip& last) {
  Moves moves(world, last);
  const Vec2 feet = place_of(world, hero_of(world));
  const Rect near = box_on(feet, standing_size).grown(30);
  // She fights what stands in her way, as a player would.
  world.each([&](Entity enemy, const Enemy&, const GrappleTarget& target) {
    const Rect box = box_of(world, enemy);
    if (!target.enabled || !box.overlaps(near) || box.max.y < feet.y - 44 || box.min.y > feet.y) return;
    moves.press(Grip::melee, {side_of(box.center().x - feet.x, 1), 0}, 13, 0);
  });
  moves.steer(toward);
  moves.each_latch([&](IVec2 aim, Entity target) {
    if (world.has<Anchor>(target)) moves.reel(aim, target);
  });
  moves.jump(toward);
  moves.steer(0);
  moves.drop();
  world.each([&](const Mechanism& mechanism) {
    if (mechanism.def.kind != MechanismKind::breakable || !mechanism.on || !mechanism.def.area.overlaps(near.grown(40)))
      return;
    for (const IVec2 way : {IVec2(toward, 0), IVec2(0, -1), IVec2(0, 1)})
      moves.press(way.y < 0 ? Grip::ranged : Grip::melee, way, 17, 0);
  });
  if (moves.grounded()) moves.add({{12, {toward, 1}}});
  moves.jump(0);
  moves.steer(-toward);
  moves.jump(-toward);
  moves.dash(toward);
  moves.add({{2, {toward, 0}}, {4, {}}});
  if (moves.grounded()) moves.steer(0, 24);
  moves.dash(-toward);
  return moves.all;
}

std::vector<Route> fight_moves(const World& world, Vec2 target, const Grip& last) {
  Moves moves(world, last);
  const Entity hero = hero_of(world);
  const Vec2 way = target - (place_of(world, hero) - Vec2(0, standing_size.y / 2));
  const int toward = side_of(way.x, 1);
  const Combatant& body = world.get<Combatant>(hero);
  if (body.health < body.most_health - 35 && world.get<Energy>(hero).free >= 40 && moves.grounded())
    moves.add({{46, {}, Grip::heal}});
  if (length(way) < 64) {
    for (const int side : {toward, -toward}) moves.press(Grip::melee, {side, 0}, 11, 0);
    if (const IVec2 wall{world.get<Requests>(hero).intent.x, 0}; world.get<Motor>(hero).move == Move::wall_slide) {
      moves.add(
          {{1, wall}, {1, wall, Grip::jump}, {1, {}, Grip::melee}, {9, wall}, {1, -wall, Grip::melee}, {10, wall}});
    }
    moves.press(Grip::melee, {0, moves.grounded() ? -1 : 1}, 13, 0);
  }
  moves.each_latch([&](IVec2 aim, Entity latched) {
    if (!world.has<Enemy>(latched) || heft_of(world, latched) >= Heft::heavy) return moves.reel(aim, latched);
    const Vec2 from = middle_of(world, latched);
    world.each<With<Enemy>>([&](Entity other) {
      const Vec2 heading = direction(middle_of(world, other) - from) * 1.3f;
      if (other != latched)
        moves.add(
            {{1, aim, Grip::grapple}, {7, {}}, {1, IVec2(round(clamp(heading, -1.f, 1.f))), Grip::melee}, {24, {}}});
    });
    moves.add({{1, aim, Grip::grapple}, {7, {}}, {1, {}, Grip::melee}, {14, {}}, {1, {0, 1}, Grip::melee}, {24, {}}});
  });
  if (way.y < -90 && moves.grounded()) {
    // Both jumps to their tops, and two aerials there.
    const IVec2 drift{abs(way.x) > 90 ? toward : 0, 0};
    moves.add({{1, {}},
               {21, drift, Grip::jump},
               {1, drift},
               {7, {toward, 0}, Grip::jump},
               {1, {}, Grip::jump | Grip::melee},
               {9, {}, Grip::jump},
               {1, {}, Grip::melee},
               {14, {}}});
  }
  if (way.y < -30) moves.jump(toward);
  moves.steer(toward);
  moves.steer(0);
  moves.press(Grip::ranged, {toward, way.y < -40 ? -1 : 0}, 13, 0);
  if (way.y >= -30) moves.jump(toward);
  moves.jump(0);
  moves.steer(-toward);
  moves.jump(-toward);
  moves.add({{1, {toward, 0}, Grip::guard}, {9, {}, Grip::guard}, {8, {}}});
  moves.dash(toward);
  moves.dash(-toward);
  moves.drop();
  return moves.all;
}

}  // namespace metroidvania
