// Points, places, stats, awards, and what the Platform is told.

#include <algorithm>

#include <reprise/net/platform.hpp>

#include "flow/director.hpp"

namespace reprise {
namespace flow {
namespace {

constexpr double most_points = 1e9;
constexpr std::string_view rewarded_key = "flow.rewarded";

int added(int score, double points) { return static_cast<int>(std::clamp(score + points, -most_points, most_points)); }

/// How many sides, which are teams or else seats, have a score that `counts`.
template <class Counts>
int count_sides(const Seats& seats, bool teams, Counts counts) {
  std::vector<int> sides;
  for (int at = 0; at < seats.size(); ++at) {
    const int side = teams ? seats[at].team : at;
    if (counts(at) && std::ranges::count(sides, side) == 0) sides.push_back(side);
  }
  return static_cast<int>(sides.size());
}

}  // namespace

std::vector<double> Director::round_scores() const {
  const Seats& seats = record_.seats;
  std::vector<double> own(seats.size()), sides(seats.size(), -std::numeric_limits<double>::infinity());
  for (int at = 0; at < seats.size(); ++at) {
    if (seats[at].in_round && flow_.round.score) own[at] = flow_.round.score(world_, seats[at]);
    if (std::isnan(own[at]))
      fail("The round's score for {} is a NaN. Look for a division by zero.", seats[at].id.view());
  }
  for (int at = 0; at < seats.size(); ++at) {
    for (int mate = 0; mate < seats.size(); ++mate) {
      if (!seats[mate].in_round || (flow_.roster.teams > 0 ? seats[mate].team != seats[at].team : mate != at)) continue;
      sides[at] = (std::isinf(sides[at]) ? 0 : sides[at]) + std::clamp(own[mate], -most_points, most_points);
    }
  }
  return sides;
}

bool Director::lead_is_shared() const {
  const std::vector<double> scores = round_scores();
  const double best = scores.empty() ? 0 : std::ranges::max(scores);
  return count_sides(record_.seats, flow_.roster.teams > 0, [&](int at) { return scores[at] == best; }) > 1;
}

void Director::award_points() {
  Seats& seats = record_.seats;
  const bool teams = flow_.roster.teams > 0;
  const std::vector<double> scores = round_scores();
  const std::vector<int>& places = flow_.scoring.places;
  for (int at = 0; at < seats.size(); ++at) {
    const int ahead = count_sides(seats, teams, [&](int other) { return scores[other] > scores[at]; });
    const int level = count_sides(seats, teams, [&](int other) { return scores[other] == scores[at]; });
    double points = std::round(scores[at]);
    if (flow_.scoring.target > 0) points = ahead == 0 && level == 1 ? 1 : 0;
    if (!places.empty()) points = ahead < std::ssize(places) ? places[ahead] : 0;
    seats[at].gained = std::isinf(scores[at]) ? 0 : added(0, points);
    seats[at].score = added(seats[at].score, seats[at].gained);
  }
  settle_places();
}

void Director::settle_places() {
  Seats& seats = record_.seats;
  for (Seat& seat : seats) {
    seat.place =
        1 + count_sides(seats, flow_.roster.teams > 0, [&](int other) { return seats[other].score > seat.score; });
  }
}

void Director::publish_results() {
  MatchResults& results = world_.set_resource(MatchResults{record_.match, record_.seats, {}, record_.verdict});
  std::ranges::sort(results.standings, {}, [](const Seat& seat) { return std::pair(-i64{seat.score}, seat.index); });
  for (const Award& award : flow_.awards) {
    const auto merit = [&](const Seat& seat) { return award.lowest ? -seat.stat(award.stat) : seat.stat(award.stat); };
    const Seat* best = std::ranges::max_element(results.standings, {}, merit);
    if (best == results.standings.end() || (!award.lowest && merit(*best) <= 0)) continue;
    results.awards.push_back({award.title, best->index, best->stat(award.stat)});
  }
  if (!net_.room.options.ranked) return;
  std::vector<Placing> people;
  for (const Seat& seat : results.standings) {
    if (!seat.is_bot() && people.size() < room_limits::players) people.push_back({seat.id, seat.place});
  }
  ask_room(world_, RoomRequest::rank(people));
}

void count_stat(World& world, int seat, const StatCounted& counted) {
  auto& record = world.resource<MatchRecord>();
  if (!record.seat(seat) || record.phase == FlowPhase::results) return;
  auto& stats = record.seats[seat].stats;
  Stat* stat = std::ranges::find(stats, counted.stat.name, &Stat::name);
  if (stat != stats.end()) return merge(*stat, counted);
  if (!stats.full()) stats.push_back(counted.stat);
}

void merge(Stat& stat, const StatCounted& counted) {
  const float value =
      counted.keeps_highest ? std::max(stat.value, counted.stat.value) : stat.value + counted.stat.value;
  stat.value = clamp(value, -most_points, most_points);
}

/// The room remembers for the player that it has been done, so a reload doesn't repeat it.
void reward(World& world) {
  const auto& net = world.resource<NetState>();
  const auto& results = world.resource<MatchResults>();
  const RoomPlayer* me = net.room.find(net.me);
  if (!me || std::exchange(world.resource<FlowMemory>().rewarded, results.match) == results.match) return;
  const Seat* seat = std::ranges::find(results.standings, net.me, &Seat::player);
  const RoomValue* done = find_value(net.values, ValueScope::own, net.me, rewarded_key);
  if (seat == results.standings.end() || (done && done->data.bytes == encode(results.match))) return;
  ask_room(world, RoomRequest::set(ValueScope::own, rewarded_key, encode(results.match)));
  for (const ProgressRule& rule : flow_of(world).progress) {
    world.post(Achieved{rule.amount ? rule.amount(*seat, results) : 1, rule.total, rule.board, rule.badge, rule.needs},
               Delivery::confirmed);
  }
}

}  // namespace flow

int one_for_a_win(const Seat& seat, const MatchResults& results) {
  return static_cast<int>(results.verdict == Verdict::none ? seat.place == 1 : results.verdict == Verdict::won);
}

}  // namespace reprise
