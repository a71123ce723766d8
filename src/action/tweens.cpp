// The tweens that a world is running.

#include <algorithm>

#include <reprise/action/tween.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/values.hpp>

#include "action/entity_index.hpp"
#include "action/fields.hpp"
#include "action/steps.hpp"

namespace reprise {
namespace detail {

struct RunningStep {
  /// A sequence's steps lie together and share this. Only the first that isn't over moves.
  u64 id = 0;
  bool over = false;
  bool begun = false;
  /// A bit for each part of the field that no newer tween has taken.
  u8 parts = 0;
  TweenStep step;
  double steps = 0;
  std::array<double, 4> from{};
};

struct TweenList {
  u64 last_id = 0;
  std::vector<RunningStep> steps;
};

/// When a tween of a look component ends is a rule, but the values that it passes through are not.
class Tweens : public TweenList {
 public:
  void hash(Hasher& hasher) const { hasher.add(hash_of(without_looks())); }
  void encode(ByteWriter& writer) const {
    encode_exactly(type_of<TweenList>(), static_cast<const TweenList*>(this), writer);
  }
  void decode(ByteReader& reader) {
    index_.clear();
    decode_exactly(type_of<TweenList>(), static_cast<TweenList*>(this), reader);
  }
  void differences(const Tweens& other, std::vector<Difference>& found) const {
    for (Difference& each : reprise::differences(without_looks(), other.without_looks()))
      found.push_back(std::move(each));
  }

  /// Calls `visit` with the place of each step that is for this entity.
  template <class Visit>
  void each_step_for(Entity entity, Visit visit) {
    index_.each(entity, steps.size(), [&](std::size_t at) { return steps[at].step.entity; }, visit);
  }
  void drop_steps_that_are_over() {
    if (std::erase_if(steps, [](const RunningStep& each) { return each.over; }) > 0) index_.clear();
  }

 private:
  [[nodiscard]] TweenList without_looks() const {
    TweenList list = *this;
    for (RunningStep& each : list.steps) {
      if (!each.step.place.look) continue;
      each.from = each.step.goal.parts = {};
      each.step.place = {};
    }
    return list;
  }

  EntityIndex index_;
};

namespace {

constexpr std::size_t step_limit = 100'000;

Quat rotation_of(const std::array<double, 4>& parts) {
  Quat rotation = no_rotation;
  for (int part = 0; part < 4; ++part) rotation[part] = static_cast<float>(parts[part]);
  return rotation;
}

void end_sequence(Tweens& tweens, std::size_t at) {
  for (const u64 id = tweens.steps[at].id; at < tweens.steps.size() && tweens.steps[at].id == id; ++at) {
    tweens.steps[at].over = true;
  }
}

void take_over(Tweens& tweens, const RunningStep& newer) {
  tweens.each_step_for(newer.step.entity, [&](std::size_t at) {
    RunningStep& older = tweens.steps[at];
    if (!older.begun || older.over || (older.parts & newer.parts) == 0 ||
        older.step.place.layout != newer.step.place.layout || older.step.place.fields != newer.step.place.fields) {
      return;
    }
    older.parts &= static_cast<u8>(~newer.parts);
    if (older.parts == 0) end_sequence(tweens, at);
  });
}

/// Notes where the field starts, and makes the goal absolute.
void begin_step(Tweens& tweens, RunningStep& running, const FoundField& field) {
  Goal& goal = running.step.goal;
  const bool relative = running.step.options.relative;
  running.parts = static_cast<u8>(((1U << goal.count) - 1) << running.step.place.first_part);
  take_over(tweens, running);
  running.begun = true;
  for (int part = 0; part < goal.count; ++part) running.from[part] = field.get(part);
  if (goal.blending == Blending::angle) {
    const float from = angle_z(rotation_of(running.from)), target = static_cast<float>(goal.parts[0]);
    running.from = {from};
    goal.parts[0] =
        relative ? from + target : target + tau * std::round((from + angle_delta(from, target) - target) / tau);
  } else if (relative && goal.blending == Blending::rotation) {
    goal = goal_of(rotation_of(goal.parts) * rotation_of(running.from), Blending::rotation);
  } else if (relative) {
    for (int part = 0; part < goal.count; ++part) goal.parts[part] += running.from[part];
  }
}

void write_step(const RunningStep& running, const FoundField& field, float share) {
  const Goal& goal = running.step.goal;
  std::array<double, 4> now = share == 0 ? running.from : goal.parts;
  const bool between = share != 0 && share != 1;
  if (between && goal.blending == Blending::rotation) {
    now = goal_of(slerp(rotation_of(running.from), rotation_of(goal.parts), share)).parts;
  } else if (between) {
    for (int part = 0; part < 4; ++part) now[part] = running.from[part] + (now[part] - running.from[part]) * share;
  }
  if (goal.blending == Blending::angle) now = goal_of(rotation_z(static_cast<float>(now[0]))).parts;
  for (int part = 0; part < goal.count; ++part) {
    if ((running.parts >> running.step.place.first_part >> part & 1) != 0) field.set(part, now[part]);
  }
}

/// Moves one step on. False when what it is for has gone.
bool move_step(World& world, Tweens& tweens, RunningStep& running, const TweenProgress& progress) {
  const TweenStep& step = running.step;
  if (step.entity && !world.alive(step.entity)) return false;
  if (step.place.layout == 0 || !progress.begun) return true;
  const FoundField field(world, step.entity, step.place, step.goal.count);
  if (!field) return false;
  if (!running.begun) begin_step(tweens, running, field);
  write_step(running, field, progress.share);
  return true;
}

/// Spends `steps` on the sequence whose next step is at `at`.
void advance_sequence(World& world, Tweens& tweens, std::size_t at, double steps, float dt) {
  const u64 id = tweens.steps[at].id;
  const bool unscaled = tweens.steps[at].step.options.unscaled;
  for (; at < tweens.steps.size() && tweens.steps[at].id == id; ++at) {
    RunningStep& running = tweens.steps[at];
    const TweenOptions& options = running.step.options;
    if (options.unscaled == unscaled) running.steps += steps;
    const TweenProgress progress = progress_of(options, running.steps, dt);
    if (!move_step(world, tweens, running, progress)) return end_sequence(tweens, at);
    if (!progress.done) return;
    running.over = true;
    steps = progress.spare;
    if (!options.done.empty()) world.emit(Cue{options.done, running.step.entity});
  }
}

}  // namespace

void advance_tweens(World& world, double steps, bool unscaled) {
  if (world.resource<const Tweens>().steps.empty()) return;
  auto& tweens = world.resource<Tweens>();
  const float dt = world.time().dt;
  u64 reached = 0;
  for (std::size_t at = 0; at < tweens.steps.size(); ++at) {
    const RunningStep& running = tweens.steps[at];
    if (running.over || running.id == reached) continue;
    reached = running.id;
    if (running.step.options.unscaled == unscaled) advance_sequence(world, tweens, at, steps, dt);
  }
  tweens.drop_steps_that_are_over();
}

}  // namespace detail

using detail::RunningStep;
using detail::Tweens;

Tween sequence(World& world, std::span<const TweenStep> steps) {
  if (&detail::subject_of(world) == &world) {
    detail::require_timing(world, "A tween");
  } else if (!detail::has_system(world, "feel.tweens")) {
    fail("A tween in a View needs its module. Call game.use(Feel{{}}).");
  }
  for (const TweenStep& step : steps) {
    detail::check_options(step.options);
    if (!std::ranges::all_of(step.goal.parts, [](double part) { return std::isfinite(part); })) {
      fail("A tween's target isn't a finite number. Look for a division by zero.");
    }
  }
  auto& tweens = world.resource<Tweens>();
  const std::size_t first = tweens.steps.size();
  if (first + steps.size() > detail::step_limit) {
    fail("World '{}' has {} tweens. Start each once, not in every step.", world.name(), detail::step_limit);
  }
  const u64 id = ++tweens.last_id;
  for (const TweenStep& step : steps) tweens.steps.push_back({.id = id, .step = step});
  if (!steps.empty()) detail::advance_sequence(world, tweens, first, 0, world.time().dt);
  return {id};
}

Tween delay(World& world, float seconds, std::string_view cue, Entity entity) {
  return sequence(world, {{.entity = entity, .options = {.seconds = seconds, .done = cue}}});
}

bool is_running(const World& world, Tween tween) {
  const auto own = std::ranges::equal_range(world.resource<Tweens>().steps, tween.id, {}, &RunningStep::id);
  return !own.empty() && !own.back().over;
}

void cancel(World& world, Tween tween) {
  for (RunningStep& each : std::ranges::equal_range(world.resource<Tweens>().steps, tween.id, {}, &RunningStep::id)) {
    each.over = true;
  }
}

void cancel_tweens(World& world, Entity entity) {
  if (!entity) return;
  auto& tweens = world.resource<Tweens>();
  tweens.each_step_for(entity, [&](std::size_t at) {
    if (!tweens.steps[at].over) cancel(world, {tweens.steps[at].id});
  });
}

}  // namespace reprise
