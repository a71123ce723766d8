// Each peer's part: following the record, and telling the room what its player does.

#include <algorithm>

#include <reprise/bots/brain.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/input/input.hpp>
#include <reprise/net.hpp>
#include <reprise/net/detail/reseed.hpp>
#include <reprise/save/saves.hpp>

#include "flow/director.hpp"

namespace reprise {
namespace flow {
namespace {

constexpr std::string_view proceed_name = "proceed";

/// Again, if the room never heard, or has given the player a new seat.
void enter_room(World& world) {
  const auto& net = world.resource<NetState>();
  auto& memory = world.resource<FlowMemory>();
  const RoomPlayer* me = net.room.find(net.me);
  if (!memory.entered || !me || me->entered || is_waiting(memory.entered_at, net, 1)) return;
  ask_room(world, {.ask = Ask::enter});
}

void proceed(World& world) {
  const Flow& flow = flow_of(world);
  const auto& net = world.resource<NetState>();
  auto& state = world.resource<FlowState>();
  auto& memory = world.resource<FlowMemory>();
  const bool from_title = !std::exchange(memory.entered, true), from_results = std::exchange(state.results_open, false);
  memory.dismissed = world.resource<MatchResults>().match;
  if (net.link >= LinkState::turned_away && !from_title) return ask_room(world, {.ask = Ask::join});
  enter_room(world);

  const RoomPlayer* me = net.room.find(net.me);
  if (!me || flow.shape == FlowShape::drop_in) return;
  if (net.room.host != net.me || net.room.options.kind == RoomKind::open) {
    if (!from_title && !me->ready && (from_results || state.phase == FlowPhase::lobby))
      ask_room(world, {.ask = Ask::ready});
    return;
  }
  // Alone, with nothing to pick and nobody to wait for, the lobby is only in the way.
  const bool alone = net.room.options.kind == RoomKind::solo;
  const bool skips_lobby = alone && (from_results || (from_title && flow.settings.empty() && !flow.lobby.spawn));
  if (skips_lobby && net.room.match.phase != MatchPhase::lobby) ask_room(world, {.ask = Ask::end});
  if (skips_lobby || (!from_results && state.phase == FlowPhase::lobby && net.room.can_start()))
    ask_room(world, {.ask = Ask::start});
}

/// Only a player whom others could be waiting for becomes idle.
void watch_idling(World& world, const Record& input, bool commanded) {
  const Flow& flow = flow_of(world);
  const auto& net = world.resource<NetState>();
  const auto& state = world.resource<FlowState>();
  auto& memory = world.resource<FlowMemory>();
  const RoomPlayer* me = net.room.find(net.me);
  if (!me || flow.timing.idle <= 0 || net.room.options.kind == RoomKind::solo) return;
  const u64 hash = hash_of(input.values);
  const bool awaited = state.phase == FlowPhase::lobby ? net.room.waits_for(*me)
                       : flow.shape == FlowShape::turns
                           ? has_turn(world, my_seat(world))
                           : state.phase == FlowPhase::playing && state.live && !state.spectating;
  const bool acted = (std::exchange(memory.last_input, hash) != hash && world.time().step > 1) || commanded;
  memory.idle_seconds = acted ? 0 : memory.idle_seconds + (awaited ? world.time().dt : 0);
  const bool idle = memory.idle_seconds >= flow.timing.idle;
  if (idle == me->idle || is_waiting(memory.reported_idle_at, net, 1)) return;
  ask_room(world, {.ask = idle ? Ask::idle : Ask::active});
}

FlowPhase phase_for(const NetState& net, const MatchRecord& record, bool entered) {
  if (!entered) return FlowPhase::title;
  if (net.room.match.phase == MatchPhase::lobby || !net.synced) return FlowPhase::lobby;
  if (net.match_seconds < 0) return FlowPhase::countdown;
  return record.match == net.room.match.id ? std::max(record.phase, FlowPhase::banner) : FlowPhase::banner;
}

void fill_state(World& world) {
  const Flow& flow = flow_of(world);
  const auto& net = world.resource<NetState>();
  const auto& record = world.resource<MatchRecord>();
  const auto& results = world.resource<MatchResults>();
  auto& state = world.resource<FlowState>();
  auto& memory = world.resource<FlowMemory>();
  const RoomPlayer* me = net.room.find(net.me);
  memory.entered |= flow.title.empty() || (me && me->entered);
  const FlowPhase phase = phase_for(net, record, memory.entered);
  if (std::exchange(state.phase, phase) != phase) world.emit(PhaseChanged{phase});

  const bool in_lobby = net.room.match.phase == MatchPhase::lobby;
  const bool is_current = scene_of(world) != 0 && record.match == (in_lobby ? 0 : net.room.match.id);
  const bool is_open = record.phase == FlowPhase::playing || (record.phase == FlowPhase::lobby && flow.lobby.spawn);
  state.live = is_current && is_open && net.link == LinkState::joined && !net.paused();
  state.me = my_seat(world).index;
  state.spectating = is_current && !in_lobby && phase != FlowPhase::title && !my_seat(world).in_round;

  const bool is_turn = phase == FlowPhase::playing && record.turn >= 0 && flow.turn.seconds > 0;
  const double until = phase == FlowPhase::countdown ? 0
                       : is_turn                     ? record.turn_began + flow.turn.seconds
                                                     : record.until;
  const bool is_timed = phase == FlowPhase::countdown || (phase > FlowPhase::countdown && is_current && until > 0);
  state.seconds_left = is_timed ? static_cast<float>(std::max(0.0, until - net.match_seconds)) : -1;

  const bool saw_them = phase == FlowPhase::results || state.results_open;
  state.results_open = saw_them && results.match == net.room.match.id && memory.dismissed != results.match;
}

void spawn_own_body(World& world) {
  const auto& net = world.resource<NetState>();
  const auto& record = world.resource<MatchRecord>();
  const Seat& seat = my_seat(world);
  if (scene_of(world) == 0 || !seat.in_round || record.phase > FlowPhase::playing || net.link != LinkState::joined)
    return;
  bool taken = false;
  world.each<With<SeatTaken>>([&](const Networked& mark) { taken |= mark.owner == net.me; });
  if (!taken) spawn_body(world, seat);
}

void hear_players(World& world, Reader<Call<StatsCounted>> stats, Reader<Call<TurnEnded>> turns) {
  const auto& record = world.resource<MatchRecord>();
  for (const auto [from, counted] : stats) {
    for (const StatCounted& each : counted.stats) count_stat(world, record.seat_of_player(from).index, each);
  }
  for (const auto [from, ended] : turns) {
    if (ended.turn == record.turns && has_turn(world, record.seat_of_player(from))) end_turn(world);
  }
}

void step(World& world, const Record& input, Reader<Proceed> proceeds, Reader<SeatBots> bots, Saves saves) {
  auto& memory = world.resource<FlowMemory>();
  if (!std::exchange(memory.started, true)) {
    world.each<Without<Networked>>([&](Entity entity) { world.add(entity, Lasting{}); });
  }
  for (const SeatBots wish : bots) memory.bots = wish.count;
  build_scene(world);
  const auto& net = world.resource<NetState>();
  // The scene's streams have only been drawn from by the last host, and would give the same again.
  if (net.hosting && std::exchange(memory.hosted_term, net.room.term) != net.room.term)
    detail::reseed_worlds(world, secret_random(world).bits());
  if (net.hosting) Director(world).step();
  if (!memory.unsent.stats.empty() && !is_waiting(memory.sent_stats_at, net, 0.1))
    call(world, std::exchange(memory.unsent, {}));
  fill_state(world);
  if (!proceeds.empty()) proceed(world);
  enter_room(world);
  spawn_own_body(world);
  watch_idling(world, input,
               std::ranges::any_of(input.commands, [](const Command& each) { return !detail::is_packet(each); }));
  reward(world);
  const int checkpoint = world.resource<MatchRecord>().checkpoint;
  const bool has_saves = detail::has_system(world, "save changes");
  if (std::exchange(memory.checkpoint, checkpoint) < checkpoint && has_saves) saves.flush();
}

void check(const Flow& flow) {
  for (const FlowSetting& setting : flow.settings) {
    if (setting.options.empty()) fail("The setting '{}' has no options. Give it some.", setting.id);
    std::ignore = RoomKey(setting.id);
  }
  if (flow.roster.fill > Seat::limit || flow.roster.teams > Seat::limit)
    fail("A match has {} seats at most. Lower roster.fill, or roster.teams.", Seat::limit);
  if (flow.attract && flow.roster.fill == 0)
    fail("Bots can't play behind the title of a game that has none. Set roster.fill.");
  if (std::ssize(flow.awards) > decltype(MatchResults::awards)::capacity()) fail("A match has 8 awards at most.");
  for (const Award& award : flow.awards) std::ignore = AwardWon{award.title}, std::ignore = Stat{award.stat};
  for (const ProgressRule& rule : flow.progress) std::ignore = Achieved{1, rule.total, rule.board, rule.badge};
}

}  // namespace
}  // namespace flow

Action Flow::proceed_action() {
  return Action::button(std::string(flow::proceed_name), {.in_controls_list = false, .remappable = false});
}

void Flow::install(Game& game) const {
  flow::check(*this);
  if (!game.uses(Net::name)) game.use(Net{});
  if (!game.uses(Bots::name)) game.use(Bots{});
  Flow own = *this;
  own.room.has_title = !title.empty();
  own.room.drop_in = shape == FlowShape::drop_in;
  if (shape == FlowShape::drop_in) own.admit = Admit::at_once;
  detail::set_joining(game, own.room, auto_join);
  game.provide<const Flow>(std::move(own));

  replicate_resource<MatchRecord>(game, {.priority = 100});
  replicate_resource<MatchResults>(game, {.priority = 100});
  replicate<Seated, flow::SeatTaken>(game);
  replicate<BotBrain>(game, {.host_only = true});
  add_call<flow::StatsCounted>(game);
  add_call<flow::TurnEnded>(game);

  const bool has_action = game.provides<ActionMap>() && std::ranges::count(game.service<const ActionMap>().actions(),
                                                                           flow::proceed_name, &Action::name) > 0;
  if (has_action) {
    game.system("flow.proceed", Stage::fixed,
                [](const Input& input, Writer<Proceed> proceeds) {
                  if (input.pressed(flow::proceed_name)) proceeds.emit();
                })
        .first();
  }
  game.system("flow.calls", Stage::fixed, flow::hear_players).first();
  game.system("flow", Stage::fixed, flow::step).first();
}

}  // namespace reprise
