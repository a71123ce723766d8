// How a component gets from one update to the next: at once, between samples, or by correcting a prediction.

#include <algorithm>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

constexpr std::size_t most_samples = 64;
constexpr int correction_ticks = 6;
/// A prediction that is this close is simply replaced.
constexpr double close_enough = 1e-3;

}  // namespace

void Replicator::show_jump(Entity entity) {
  world_.emit(Teleported{entity});
  detail::draw_teleport(world_, entity);
}

/// `again` writes it even though it hasn't changed.
void Replicator::follow(Replica& copy, std::size_t kind, CellSpan cells, bool at_once, bool again, double at_ms) {
  const StateKind& state = rules_.states[kind];
  auto track = std::ranges::find(copy.tracks, kind, &Track::kind);
  if (track == copy.tracks.end()) track = copy.tracks.insert(track, {static_cast<u16>(kind)});
  std::vector<Sample>& samples = track->samples;
  at_once |= samples.empty();
  const bool changed = at_once || !std::ranges::equal(samples.back().cells, cells);
  if (!changed && (!again || samples.size() > 1)) return;

  const bool mine = owner_in(copy.id) == net_.me;
  if (mine && state.options.predict && !at_once) return correct(copy, *track, cells);
  at_once = at_once || !changed || mine || !state.options.interpolate || samples.back().cells.size() != cells.size();
  if (!at_once && state.options.snap > 0 &&
      widest_change(state.format, samples.back().cells, cells) > state.options.snap) {
    at_once = true;
    if (kind == 0) show_jump(copy.entity);
  }
  if (at_once) {
    samples.resize(1);
    if (changed) samples[0].at_ms = at_ms;
    samples[0].cells.assign(cells.begin(), cells.end());
    track->nudges = 0;
    return write(copy.id, copy.entity, kind, cells);
  }
  // Nothing is sent at rest, so after a long gap it set off one update ago.
  const double interval_ms = 1000 / state.rate;
  if (at_ms - samples.back().at_ms > std::max<double>(2 * interval_ms, 1000 * rules_.options.delay_seconds)) {
    samples.back().at_ms = at_ms - interval_ms;
  }
  if (samples.size() == most_samples) samples.erase(samples.begin());
  samples.push_back({at_ms, {cells.begin(), cells.end()}});
}

void Replicator::correct(Replica& copy, Track& track, CellSpan cells) {
  const StateKind& state = rules_.states[track.kind];
  Cells predicted;
  flatten(state.format, state.access.find(world_, copy.entity), *this, predicted);
  const double error = widest_change(state.format, predicted, cells);
  track.samples = {{0, {cells.begin(), cells.end()}}};
  track.nudges = 0;
  if (error < close_enough || std::isinf(error) || (state.options.snap > 0 && error > state.options.snap)) {
    return write(copy.id, copy.entity, track.kind, cells);
  }
  track.samples.insert(track.samples.begin(), {0, std::move(predicted)});
  track.nudges = correction_ticks;
}

void Replicator::glide() {
  const double shown_ms = memory_.now_ms - 1000 * rules_.options.delay_seconds;
  for (Replica& copy : seat_.replicas) {
    for (Track& track : copy.tracks) {
      if (track.samples.size() > 1 && world_.alive(copy.entity)) glide(copy, track, shown_ms);
    }
  }
}

void Replicator::glide(Replica& copy, Track& track, double shown_ms) {
  std::vector<Sample>& samples = track.samples;
  while (track.nudges == 0 && samples.size() > 2 && samples[1].at_ms <= shown_ms) samples.erase(samples.begin());
  const Sample &from = samples[0], &to = samples[1];
  if (track.nudges > 0) {
    write(copy.id, copy.entity, track.kind, to.cells, {from.cells, to.cells, 1.f / correction_ticks, true});
    if (--track.nudges == 0) samples.erase(samples.begin());
  } else if (shown_ms >= to.at_ms + 1000 * rules_.options.extrapolate_seconds) {
    write(copy.id, copy.entity, track.kind, to.cells);
    samples.erase(samples.begin());
  } else {
    const double share = std::max(0.0, shown_ms - from.at_ms) / std::max(1.0, to.at_ms - from.at_ms);
    write(copy.id, copy.entity, track.kind, samples.back().cells, {from.cells, to.cells, static_cast<float>(share)});
  }
}

}  // namespace reprise::net
