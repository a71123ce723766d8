#include <reprise/bots/brain.hpp>

#include "flow/director.hpp"

namespace reprise::flow {

void build_scene(World& world) {
  const auto& record = world.resource<MatchRecord>();
  const auto& net = world.resource<NetState>();
  auto& built = world.resource<FlowMemory>().built;
  if (!net.synced) built.clear();
  if (!net.synced || record.seed == 0 || built.contains(record.epoch)) return;
  built = {record.epoch};
  world.resource<FlowState>().resumed = record.phase > FlowPhase::banner;
  world.each<Without<Lasting>, Without<Networked>, Without<Parent>>([&](Entity entity) { world.despawn(entity); });
  world.reseed(record.seed);
  const Flow& flow = flow_of(world);
  if (const WorldHook& setup = record.phase == FlowPhase::lobby ? flow.lobby.setup : flow.round.setup) setup(world);
}

void spawn_body(World& world, const Seat& seat) {
  const Flow& flow = flow_of(world);
  const SpawnBody& spawn =
      world.resource<MatchRecord>().phase == FlowPhase::lobby ? flow.lobby.spawn : flow.round.spawn;
  if (!seat.is_bot()) world.spawn(Networked{seat.player}, SeatTaken{});
  const Entity body = spawn ? spawn(world, seat) : Entity();
  if (!body) return;
  world.add(body, Networked{seat.player}, Seated{seat.index, true});
  if (!seat.is_bot() || world.has<BotBrain>(body)) return;
  // From the match's seed, so that a bot keeps its character from round to round.
  Random seeds = Random(world.resource<NetState>().room.match.seed).fork(seat.id.view());
  BotBrain brain = BotBrain::with_skill(flow.roster.skill, seeds);
  brain.random = Random(world.random("flow.bots").bits());
  world.add(body, brain);
}

}  // namespace reprise::flow
