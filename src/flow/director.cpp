// The phases of a match, on the host.

#include "flow/director.hpp"

#include <algorithm>

namespace reprise::flow {
namespace {

/// How much longer than its banner a round waits for the players' bodies.
constexpr double body_patience_seconds = 3;

}  // namespace

Director::Director(World& world)
    : world_(world),
      flow_(flow_of(world)),
      net_(world.resource<NetState>()),
      record_(world.resource<MatchRecord>()),
      memory_(world.resource<FlowMemory>()) {}

void Director::step() {
  if (net_.room.match.phase == MatchPhase::lobby) {
    hold_lobby();
  } else if (record_.match != net_.room.match.id) {
    begin_match();
  }
  if (!record_.demo) seat_players(false);
  if (record_.phase == FlowPhase::lobby) return;
  if (flow_.admit == Admit::at_once || (record_.phase >= FlowPhase::round_end && flow_.admit == Admit::next_round)) {
    admit_spectators();
  }
  const double now = clock_of(world_);
  if (record_.phase == FlowPhase::playing) return play();
  const bool waits =
      record_.phase == FlowPhase::banner && now < record_.until + body_patience_seconds && !bodies_have_come();
  if (now >= record_.until && !waits) next_phase();
}

void Director::hold_lobby() {
  const bool has_scene = flow_.lobby.setup || flow_.lobby.spawn;
  const bool demo = flow_.attract && (!has_scene || std::ranges::none_of(net_.room.players, &RoomPlayer::entered));
  if (record_.match == 0 && record_.demo == demo && record_.seed != 0) return;
  record_ = {.demo = demo};
  if (!demo) return begin_scene(FlowPhase::lobby, 0);
  seat_bots(std::max(flow_.roster.fill, 2));
  begin_round();
}

void Director::begin_match() {
  record_ = {.match = net_.room.match.id, .bots_stay = memory_.bots >= 0};
  seat_players(true);
  if (flow_.roster.fill > 0) seat_bots(memory_.bots >= 0 ? memory_.bots : flow_.roster.fill - record_.seats.size());
  begin_round();
}

void Director::begin_scene(FlowPhase phase, float seconds) {
  new_epoch(world_);
  Hasher seed;
  seed.add(record_.match != 0 ? net_.room.match.seed : world_.random("flow.lobby").bits());
  seed.add(record_.match != 0 ? record_.seed : static_cast<u64>(net_.seconds * 1000));
  record_.seed = seed.value() | 1;
  record_.epoch = net_.epoch;
  enter(phase, seconds);
  build_scene(world_);
  world_.resource<FlowState>().resumed = false;
}

void Director::begin_round() {
  if (record_.verdict != Verdict::lost) {
    ++record_.round;
    record_.checkpoint = 0;
  }
  record_.verdict = Verdict::none;
  record_.settles_at = 0;
  record_.overtime = false;
  if (!record_.demo) seat_players(true);
  for (Seat& seat : record_.seats) seat.in_round = seat.is_bot() || net_.room.find(seat.player);
  const bool has_banner = !record_.demo && flow_.shape != FlowShape::drop_in && flow_.shape != FlowShape::none;
  begin_scene(FlowPhase::banner, has_banner ? flow_.timing.banner : 0);
  for (const Seat& seat : record_.seats) {
    if (seat.is_bot()) spawn_body(world_, seat);
  }
  if (flow_.round.populate) flow_.round.populate(world_);
}

/// During the countdown the match's clock is negative, and a phase is timed from its end.
void Director::enter(FlowPhase phase, float seconds) {
  record_.phase = phase;
  const bool endless = seconds <= 0 && (phase == FlowPhase::playing || phase == FlowPhase::lobby);
  record_.until = endless ? 0 : std::max(0.0, clock_of(world_)) + seconds;
}

bool Director::bodies_have_come() const {
  std::vector<u16> come;
  std::as_const(world_).each<With<SeatTaken>>([&](const Networked& mark) { come.push_back(mark.owner); });
  return std::ranges::all_of(record_.seats, [&](const Seat& seat) {
    return seat.is_bot() || !seat.in_round || !seat.present || std::ranges::count(come, seat.player) > 0;
  });
}

void Director::next_phase() {
  switch (record_.phase) {
    case FlowPhase::banner:
      enter(FlowPhase::playing, setting_or(world_, "seconds", flow_.round.seconds));
      if (flow_.shape != FlowShape::turns) return;
      // Each round, the next seat begins.
      record_.turn = (record_.round - 1) % std::max(1, record_.seats.size()) - 1;
      return pass_turn();
    case FlowPhase::round_end:
      if (record_.demo) return begin_round();
      if (match_is_over()) return finish_match();
      if (flow_.shape == FlowShape::coop) return begin_round();
      return enter(FlowPhase::scoreboard, flow_.timing.scoreboard);
    case FlowPhase::scoreboard:
      return begin_round();
    case FlowPhase::results:
      record_.until = std::min(record_.until, clock_of(world_));
      if (is_waiting(memory_.ended_at, net_, 2)) return;
      return ask_room(world_, {.ask = Ask::end});
    default:
      return;
  }
}

void Director::play() {
  const double now = clock_of(world_);
  if (!flow_.round.is_over || !flow_.round.is_over(world_)) {
    record_.settles_at = 0;
  } else if (record_.settles_at == 0) {
    record_.settles_at = now + flow_.round.settle_seconds;
  }
  if (record_.settles_at > 0) return now >= record_.settles_at ? finish_round(false) : void();
  const bool time_is_up = record_.until > 0 && now >= record_.until;
  if (time_is_up && !record_.overtime && flow_.round.overtime_seconds > 0 && lead_is_shared()) {
    record_.overtime = true;
    record_.until = now + flow_.round.overtime_seconds;
  } else if (time_is_up || (record_.overtime && !lead_is_shared())) {
    finish_round(true);
  } else if (flow_.shape == FlowShape::turns) {
    run_turn();
  }
}

void Director::finish_round(bool timed_out) {
  if (record_.phase != FlowPhase::playing) return;
  if (flow_.shape == FlowShape::coop) {
    const bool won = flow_.round.is_won ? flow_.round.is_won(world_) : !timed_out;
    record_.verdict = won ? Verdict::won : Verdict::lost;
    record_.failures += static_cast<int>(!won);
  }
  award_points();
  record_.turn = -1;
  enter(FlowPhase::round_end, flow_.shape == FlowShape::none ? 0 : flow_.timing.round_end);
  if (flow_.round.end) flow_.round.end(world_);
}

bool Director::match_is_over() const {
  if (record_.verdict == Verdict::lost) return flow_.on_fail == OnFail::end;
  const int target = target_score(world_);
  if (target == 0) return record_.round >= rounds_to_play(world_);
  return std::ranges::any_of(record_.seats, [&](const Seat& seat) { return seat.score >= target; });
}

void Director::finish_match() {
  if (record_.match == 0 || record_.phase == FlowPhase::results) return;
  finish_round(false);
  publish_results();
  enter(FlowPhase::results, flow_.timing.results);
}

}  // namespace reprise::flow
