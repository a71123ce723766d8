// The module, and the one owner of a world's time scale.

#include <algorithm>

#include <reprise/action.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/input/input.hpp>

#include "action/steps.hpp"

namespace reprise {
namespace detail {

struct Slowing {
  float scale = 1;
  u32 ticks = 0;
};

struct Pace {
  bool paused = false;
  u32 stopped_ticks = 0;
  std::vector<Slowing> slowings;
  /// The game's own scale, and the one that was last set in its place.
  float own_scale = 1;
  float set_scale = 1;
};

void require_timing(const World& world, std::string_view call) {
  if (&subject_of(world) != &world) fail("{} is for a world, not its View. Call it from a fixed system.", call);
  if (!has_system(world, "action.pace")) fail("{} needs its module. Call game.use(Timing{{}}).", call);
}

}  // namespace detail

namespace {

using detail::Pace;
using detail::Slowing;

constexpr float highest_scale = 64;

u32 ticks_in(const World& world, std::string_view what, float seconds) {
  detail::require_timing(world, what);
  detail::check_seconds(what, seconds);
  return static_cast<u32>(std::min(detail::whole_steps(seconds, world.time().dt), 4e9));
}

void keep_pace(World& world, Pace& pace, Reader<SetPaused> commands) {
  for (const SetPaused command : commands) pace.paused = command.paused;
  const float scale = world.time().scale;
  if (scale != pace.set_scale) pace.own_scale = scale;

  float wanted = pace.own_scale;
  if (!pace.slowings.empty()) {
    wanted = std::min(highest_scale, wanted * std::ranges::min(pace.slowings, {}, &Slowing::scale).scale);
  }
  if (pace.paused || pace.stopped_ticks > 0) wanted = 0;
  // The clock rounds a scale, so compare what it makes of this one.
  world.set_time_scale(wanted);
  pace.set_scale = world.time().scale;
  if (pace.set_scale != scale) detail::change_pace(world, wanted);

  if (pace.paused) return;
  if (pace.stopped_ticks > 0) --pace.stopped_ticks;
  for (Slowing& each : pace.slowings) --each.ticks;
  std::erase_if(pace.slowings, [](const Slowing& each) { return each.ticks == 0; });
}

}  // namespace

void Timing::world(World& each) const {
  each.system("action.tweens", Stage::fixed, [](World& own) { detail::advance_tweens(own, 1, false); }).first();
  each.system("action.unscaled_tweens", Stage::fixed, [](World& own) { detail::advance_tweens(own, 1, true); })
      .every_tick()
      .first();
  if (!pause_action.empty()) {
    const auto toggle = [button = pause_action](Pace& pace, const Input& input) {
      bool pressed = false;
      for (int seat = 0; seat < input.seats(); ++seat) pressed = pressed || input.pressed(button, seat);
      pace.paused = pace.paused != pressed;
    };
    each.system("action.pause_button", Stage::fixed, toggle).every_tick().after("input");
  }
  each.system("action.pace", Stage::fixed, keep_pace).every_tick().last();
}

void hit_stop(World& world, float seconds) {
  const u32 ticks = ticks_in(world, "A hit-stop", seconds);
  u32& left = world.resource<Pace>().stopped_ticks;
  left = std::max(left, ticks);
}

void slow_motion(World& world, float scale, float seconds) {
  const u32 ticks = ticks_in(world, "Slow motion", seconds);
  if (!(scale >= 0 && scale <= highest_scale)) {
    fail("Slow motion can't have a scale of {}. Give one from 0 to {}, such as 0.3.", scale, highest_scale);
  }
  if (ticks == 0) return;
  std::vector<Slowing>& slowings = world.resource<Pace>().slowings;
  // One that is no slower and no longer would never hold, so asking in every step keeps only one.
  std::erase_if(slowings, [&](const Slowing& each) { return each.scale >= scale && each.ticks <= ticks; });
  slowings.push_back({scale, ticks});
}

void set_paused(World& world, bool paused) {
  detail::require_timing(world, "Pausing");
  world.resource<Pace>().paused = paused;
}

bool is_paused(const World& world) { return detail::subject_of(world).resource<Pace>().paused; }

}  // namespace reprise
