#include "rules/party/party.hpp"

#include "rules/edges/edges.hpp"
#include "rules/room/walls.hpp"

namespace dungeon {
namespace {

void revive(World& world, Entity hero, int points) {
  world.remove<Fallen>(hero);
  world.get<Health>(hero).points = points;
  world.get<Hero>(hero).invulnerable = world.resource<const HeroTuning>().invulnerability;
  world.emit(HeroRevived{hero});
}

void bring_partner(World& world, const Run& run, Entity leader) {
  const Vec2 at = place_of(world, leader);
  const Vec2 aside = direction(room_inside.center() + Vec2(1, 0) - at) * (2 * party_spread);
  const Vec2 place = slide(world.resource<const Floor>().here(), at, world.get<Body>(leader).width, aside);
  const Relics relics = world.get<Relics>(leader);
  const int most = world.get<Health>(leader).most;
  const Health health{std::max(most - run.partner_wounds, 0), most};

  const Entity partner = spawn_hero(world, partner_seat, place);
  world.add(partner, relics, health);
  if (health.points == 0) world.add(partner, Fallen{});
  world.emit(PartnerJoined{partner});
}

void dismiss_partner(World& world, Run& run, Entity leader, Entity partner) {
  Health health = world.get<Health>(partner);
  // The last one standing hands over what life is left, so that leaving never ends a run.
  if (world.has<Fallen>(leader) && health.points > 0) revive(world, leader, std::exchange(health.points, 0));
  run.partner_wounds = health.most - health.points;
  world.emit(PartnerLeft{place_of(world, partner)});
  world.despawn(partner);
}

}  // namespace

void seat_partner(World& world, Run& run, const Input& input) {
  // The devices act on this button, by changing seats.
  answer_taps(world, input, "join", false);
  if (run.phase != Phase::playing) return;
  Entity leader, partner;
  world.each([&](Entity entity, const Hero& hero) { (hero.seat == partner_seat ? partner : leader) = entity; });
  if (!leader) return;
  if (input.joined(partner_seat) && !partner) bring_partner(world, run, leader);
  if (!input.joined(partner_seat) && partner) dismiss_partner(world, run, leader, partner);
}

void revive_heroes(World& world, const Run& run, const Floor& floor) {
  if (run.phase != Phase::playing || !floor.here().cleared || !anyone_stands(world)) return;
  world.each<With<Fallen>>([&](Entity hero, const Health& health) { revive(world, hero, health.most / 2); });
}

}  // namespace dungeon
