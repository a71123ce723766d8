#include <reprise/bots/brain.hpp>
#include <reprise/net/detail/reseed.hpp>

#include "flow/director.hpp"

namespace reprise::flow {

u64 scene_of(const World& world) {
  const auto& record = world.resource<MatchRecord>();
  if (!world.resource<NetState>().synced || record.seed == 0) return 0;
  return u64{record.epoch} << 2 | (record.phase == FlowPhase::lobby ? 1 : 2);
}

void build_scene(World& world) {
  const auto& record = world.resource<MatchRecord>();
  const u64 scene = scene_of(world);
  if (std::exchange(world.resource<FlowMemory>().built, scene) == scene || scene == 0) return;
  world.resource<FlowState>().resumed = record.phase > FlowPhase::banner;
  world.each<Without<Lasting>, Without<Networked>, Without<Parent>>([&](Entity entity) { world.despawn(entity); });
  detail::reseed_worlds(world, record.seed);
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
