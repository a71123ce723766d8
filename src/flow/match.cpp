// What rules may ask of a match, and tell it.

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/net/calls.hpp>

#include "flow/director.hpp"

namespace reprise {
namespace {

const Seat nobody{.place = 0};

void count(World& world, const Seat& seat, const flow::StatCounted& counted) {
  if (is_host(world)) return flow::count_stat(world, seat.index, counted);
  if (!seat || seat.index != world.resource<FlowState>().me) return;
  auto& unsent = world.resource<flow::FlowMemory>().unsent.stats;
  auto* same = std::ranges::find(unsent, counted.stat.name, [](const auto& each) { return each.stat.name; });
  if (same != unsent.end()) return flow::merge(same->stat, counted);
  if (!unsent.full()) unsent.push_back(counted);
}

}  // namespace

float Seat::stat(std::string_view stat_name) const {
  const Stat* found = std::ranges::find_if(stats, [&](const Stat& each) { return each.name == stat_name; });
  return found == stats.end() ? 0 : found->value;
}

const Seat& MatchRecord::seat(int index) const { return index >= 0 && index < seats.size() ? seats[index] : nobody; }

const Seat& MatchRecord::seat_of_player(u16 number) const {
  const Seat* found = std::ranges::find(seats, number, &Seat::player);
  return number == 0 || found == seats.end() ? nobody : *found;
}

const Flow& flow_of(const World& world) { return detail::game_of(world).service<const Flow>(); }
bool is_live(const World& world) { return world.resource<FlowState>().live; }

const Seat& my_seat(const World& world) {
  return world.resource<MatchRecord>().seat_of_player(world.resource<NetState>().me);
}

const Seat& seat_of(const World& world, Entity entity) {
  const auto& record = world.resource<MatchRecord>();
  const auto* mark = world.find<Networked>(entity);
  if (mark && mark->owner != Networked::host) return record.seat_of_player(owner_of(world, entity));
  const auto* seated = world.find<Seated>(entity);
  return record.seat(seated ? seated->index : -1);
}

Entity body_of(const World& world, const Seat& seat) {
  Entity body;
  world.each([&](Entity entity, const Seated& seated) {
    if (seated.is_body && seat && seat_of(world, entity).index == seat.index) body = entity;
    return !body;
  });
  return body;
}

int match_setting(const World& world, std::string_view id) {
  const std::vector<FlowSetting>& settings = flow_of(world).settings;
  const auto setting = std::ranges::find(settings, id, &FlowSetting::id);
  if (setting == settings.end()) fail("There is no setting '{}'. List it among the Flow's settings.", id);
  const auto is_option = [&](int value) { return std::ranges::count(setting->options, value) > 0; };
  for (const RoomSetting& chosen : world.resource<NetState>().room.settings) {
    if (chosen.key == id && is_option(chosen.value)) return chosen.value;
  }
  return is_option(setting->initial) ? setting->initial : setting->options.front();
}

float flow::setting_or(const World& world, std::string_view id, float otherwise) {
  const bool is_setting = std::ranges::count(flow_of(world).settings, id, &FlowSetting::id) > 0;
  return is_setting ? static_cast<float>(match_setting(world, id)) : otherwise;
}

int target_score(const World& world) {
  return static_cast<int>(flow::setting_or(world, "target", static_cast<float>(flow_of(world).scoring.target)));
}

int rounds_to_play(const World& world) {
  const Flow& flow = flow_of(world);
  const int own = flow.rounds > 0 ? flow.rounds : flow.shape == FlowShape::rounds ? 3 : 1;
  return target_score(world) > 0 ? 0 : static_cast<int>(flow::setting_or(world, "rounds", static_cast<float>(own)));
}

double flow::clock_of(const World& world) {
  const auto& net = world.resource<NetState>();
  return world.resource<MatchRecord>().match == 0 ? net.seconds : net.match_seconds;
}

bool has_turn(const World& world, const Seat& seat) {
  const auto& record = world.resource<MatchRecord>();
  return seat && record.turn == seat.index && record.phase == FlowPhase::playing && record.settles_at == 0;
}

void add_stat(World& world, const Seat& seat, std::string_view name, float amount) {
  count(world, seat, {{name, amount}});
}
void raise_stat(World& world, const Seat& seat, std::string_view name, float value) {
  count(world, seat, {{name, value}, true});
}

void end_turn(World& world) {
  const auto& record = world.resource<MatchRecord>();
  if (!is_host(world)) return has_turn(world, my_seat(world)) ? call(world, flow::TurnEnded{record.turns}) : void();
  if (has_turn(world, record.seat(record.turn))) flow::Director(world).pass_turn();
}

void end_round(World& world) {
  if (is_host(world)) flow::Director(world).finish_round(false);
}

void end_match(World& world) {
  if (is_host(world)) flow::Director(world).finish_match();
}

void skip_phase(World& world) {
  if (is_host(world)) flow::Director(world).next_phase();
}

void reach_checkpoint(World& world) {
  if (!is_host(world)) return;
  ++world.resource<MatchRecord>().checkpoint;
  if (flow_of(world).admit != Admit::never) flow::Director(world).admit_spectators();
}

void describe(Schema<Stat>& schema) { schema.field(&Stat::value).range(-1e9, 1e9); }

void describe(Schema<Seat>& schema) {
  schema.field(&Seat::index).range(-1, Seat::limit - 1);
  schema.field(&Seat::team).range(0, Seat::limit - 1);
  schema.field(&Seat::place).range(1, Seat::limit);
}

void describe(Schema<MatchRecord>& schema) {
  schema.field(&MatchRecord::turn).range(-1, Seat::limit - 1);
  for (const auto count :
       {&MatchRecord::round, &MatchRecord::turns, &MatchRecord::checkpoint, &MatchRecord::failures}) {
    schema.field(count).range(0, 1e9);
  }
  for (const auto time : {&MatchRecord::until, &MatchRecord::settles_at, &MatchRecord::turn_began}) {
    schema.field(time).range(0, 1e9).step(0.001);
  }
}

void describe(Schema<SeatBots>& schema) { schema.field(&SeatBots::count).range(0, Seat::limit); }

template const Type& type_of<MatchRecord>();
template const Type& type_of<MatchResults>();
template const Type& type_of<FlowState>();

}  // namespace reprise
