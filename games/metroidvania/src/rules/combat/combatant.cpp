#include "rules/combat/combatant.hpp"

#include "rules/combat/defence.hpp"
#include "rules/combat/pressure.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

Verdict deliver(World& world, const Blow& blow, Entity victim) {
  Combatant& body = world.get<Combatant>(victim);
  const Vec2 feet = place_of(world, victim);
  Verdict verdict = Verdict::ignored;
  for (int index = 0; index < body.parts.size() && body.health > 0 && body.invulnerable == 0; ++index) {
    const Part part = body.parts[index];
    const Rect box = placed(part.box, feet, body.facing);
    if (!box.overlaps(blow.area)) continue;
    const Vec2 at = Rect{max(box.min, blow.area.min), min(box.max, blow.area.max)}.center();
    const bool sheltered =
        blow.origin && solid_between(world, *blow.origin, at) && solid_between(world, *blow.origin, box.center());
    if (sheltered || !body.receipts.accept({blow.attack, blow.pulse, index})) continue;
    if (body.team == Team::hero) {
      with_hero(world, [&](Hero& hero) { verdict = receive(hero, blow, at); });
    } else {
      verdict = press(world, victim, blow, part.multiplier, at) ? Verdict::hit : Verdict::guarded;
    }
    if (blow.single) break;
  }
  return verdict;
}

Verdict deliver(World& world, const Blow& blow) {
  Verdict verdict = Verdict::ignored;
  world.each([&](Entity victim, const Combatant& body) {
    if (body.team != blow.team) verdict = std::max(verdict, deliver(world, blow, victim));
    return !blow.single || verdict == Verdict::ignored;
  });
  return verdict;
}

Verdict deliver_directly(World& world, Blow blow, Entity victim) {
  const Combatant& body = world.get<const Combatant>(victim);
  if (body.receipts.kept.contains({blow.attack, blow.pulse, 0})) return Verdict::ignored;
  blow.area = placed(body.parts[0].box, place_of(world, victim), body.facing);
  blow.single = true;
  blow.origin.reset();
  return deliver(world, blow, victim);
}

}  // namespace metroidvania
