// Checks a machine's definition, and turns its names into numbers.

#include "animation/prepared.hpp"

#include <algorithm>
#include <cmath>

#include <reprise/core/words.hpp>

namespace reprise::detail {
namespace {

class Preparation {
 public:
  Preparation(const AnimatorMachine& given, PreparedMachine& made) : given_(given), made_(made) {}

  void run() {
    for (const AnimatorParameter& parameter : given_.parameters) {
      made_.parameter_names.add(parameter.name, AnimatorMachine::most_parameters);
      require_within("parameter", parameter.name, "initial", parameter.initial, -largest, largest);
      made_.initial[made_.parameter_names.keys().size() - 1] = parameter.initial;
    }
    for (const std::string& trigger : given_.triggers) made_.trigger_names.add(trigger, AnimatorMachine::most_triggers);
    std::vector<AnimatorLayer> layers{{.name = "base", .states = given_.states, .transitions = given_.transitions}};
    for (const AnimatorLayer& layer : given_.layers) {
      made_.layer_names.add(layer.name, AnimatorMachine::most_layers - 1);
      layers.push_back(layer);
    }
    for (const AnimatorLayer& layer : layers) add_layer(layer);
    for (std::size_t at = 0; at < layers.size(); ++at) add_exits(layers[at], at);
    for (const ClipMark& mark : given_.events) check_mark(mark);
    for (PreparedState& state : made_.states) add_marks(state);
    if (made_.reads_lengths && made_.model.empty()) {
      refuse("it has no model to time its states by. Name the asset: .model = \"...\"");
    }
  }

 private:
  static constexpr float largest = 1e9f;

  template <class... Arguments>
  [[noreturn]] void refuse(fmt::format_string<Arguments...> why, Arguments&&... arguments) const {
    fail("The animator '{}' can't be defined: {}.", given_.name,
         fmt::vformat(why, fmt::make_format_args(arguments...)));
  }

  void require_within(const char* kind, const std::string& name, const char* field, float value, float low,
                      float high) const {
    if (value >= low && value <= high) return;
    refuse("the {} '{}' has .{} = {}. Give a number from {} to {}", kind, name, field, value, low, high);
  }

  void add_layer(const AnimatorLayer& layer) {
    if (layer.states.empty()) refuse("the layer '{}' has no states. Give it one or more", layer.name);
    require_within("layer", layer.name, "weight", layer.weight, 0, 1);
    made_.layers.push_back({static_cast<int>(made_.states.size()), layer.weight,
                            made_.parameter_names.number_if_named(layer.weight_by), layer.mask, layer.except});
    for (const AnimatorState& state : layer.states) add_state(state);
  }

  void add_state(const AnimatorState& state) {
    made_.state_names.add(state.name, AnimatorMachine::most_states);
    require_within("state", state.name, "seconds", state.seconds, 0, 3600);
    require_within("state", state.name, "speed", state.speed, -1000, 1000);
    require_within("state", state.name, "next_fade", state.next_fade, 0, 3600);
    PreparedState prepared{.name = state.name,
                           .layer = made_.layers.size() - 1,
                           .seconds = state.seconds,
                           .speed = std::abs(state.speed),
                           .speed_by = made_.parameter_names.number_if_named(state.speed_by),
                           .backwards = state.speed < 0,
                           .loops = state.loop && state.next.empty()};
    if (!state.blend.clips.empty() || !state.blend.x.empty() || !state.blend.y.empty()) {
      add_blend(state, prepared);
    } else if (!state.clip.empty()) {
      prepared.clips.push_back(clip_number(state.clip));
    }
    made_.reads_lengths |= state.seconds == 0 && !prepared.clips.empty();
    made_.states.push_back(std::move(prepared));
  }

  void add_blend(const AnimatorState& state, PreparedState& prepared) {
    const ClipBlend& blend = state.blend;
    if (!state.clip.empty()) refuse("the state '{}' has both a clip and a blend. Keep one", state.name);
    if (blend.x.empty()) refuse("the blend of '{}' has no parameter. Name one: .x = \"...\"", state.name);
    if (blend.clips.empty() || std::ssize(blend.clips) > AnimatorMachine::most_blended_clips) {
      refuse("the blend of '{}' has {} clips. Give it from 1 to {}", state.name, blend.clips.size(),
             AnimatorMachine::most_blended_clips);
    }
    require_within("blend of", state.name, "smoothing", blend.smoothing, 0, 3600);
    prepared.x = made_.parameter_names.number_of(blend.x);
    prepared.y = made_.parameter_names.number_if_named(blend.y);
    prepared.smoothing = blend.smoothing;
    std::vector<Vec2> points;
    for (const BlendedClip& clip : blend.clips) {
      require_within("blended clip", clip.clip, "x", clip.x, -largest, largest);
      require_within("blended clip", clip.clip, "y", clip.y, -largest, largest);
      if (blend.y.empty() && clip.y != 0) {
        refuse("the blend of '{}' gives '{}' a y, but has one parameter. Name the other: .y = \"...\"", state.name,
               clip.clip);
      }
      if (std::ranges::count(points, Vec2(clip.x, clip.y)) > 0) {
        refuse("the blend of '{}' has '{}' where another clip is. Give each a place of its own", state.name, clip.clip);
      }
      const auto place = std::ranges::count_if(points, [&](Vec2 point) { return point.x <= clip.x; });
      points.insert(points.begin() + place, {clip.x, clip.y});
      prepared.clips.insert(prepared.clips.begin() + place, clip_number(clip.clip));
    }
    prepared.space = BlendSpace(std::move(points), !blend.y.empty());
  }

  std::size_t clip_number(const std::string& clip) {
    if (std::ranges::count(made_.clips, clip) == 0) made_.clips.push_back(clip);
    return std::ranges::find(made_.clips, clip) - made_.clips.begin();
  }

  [[nodiscard]] int state_in(const AnimatorLayer& layer, std::size_t layer_number, const std::string& state) const {
    const int number = made_.state_names.number_of(state);
    if (made_.states[number].layer == layer_number) return number;
    refuse("the layer '{}' names the state '{}', which is in another layer. Its own: {}", layer.name, state,
           listed(layer.states, &AnimatorState::name));
  }

  void add_exits(const AnimatorLayer& layer, std::size_t layer_number) {
    const int first = made_.layers[layer_number].first_state;
    for (const AnimatorTransition& transition : layer.transitions) {
      const StateExit exit = exit_of(transition, state_in(layer, layer_number, transition.to));
      if (!transition.from.empty()) {
        made_.states[state_in(layer, layer_number, transition.from)].exits.push_back(exit);
        continue;
      }
      for (int at = 0; at < std::ssize(layer.states); ++at) {
        if (layer.states[at].locked || (first + at == exit.to && exit.trigger == 0)) continue;
        made_.states[first + at].exits.push_back(exit);
      }
    }
    for (int at = 0; at < std::ssize(layer.states); ++at) {
      const AnimatorState& state = layer.states[at];
      if (state.next.empty()) continue;
      made_.states[first + at].exits.push_back(
          {.to = state_in(layer, layer_number, state.next), .after = 1, .fade = state.next_fade});
    }
  }

  [[nodiscard]] StateExit exit_of(const AnimatorTransition& transition, int to) const {
    require_within("transition to", transition.to, "after", transition.after, 0, 1);
    require_within("transition to", transition.to, "fade", transition.fade, 0, 3600);
    if (transition.trigger.empty() && transition.after == 0) {
      if (!transition.when)
        refuse("the transition to '{}' has no .when, .trigger or .after. Give it one", transition.to);
      if (transition.from == transition.to) {
        refuse("the transition from '{}' to itself would start it again in every step. Give it a .trigger or .after",
               transition.to);
      }
    }
    // This finds most of the parameters that it misspells.
    if (transition.when) transition.when({made_, made_.parameter_names.keys(), made_.initial.data()});
    const int trigger = made_.trigger_names.number_if_named(transition.trigger);
    return {to, trigger < 0 ? 0 : 1U << trigger, transition.after, transition.fade, transition.when};
  }

  void check_mark(const ClipMark& mark) const {
    if (std::ranges::count(made_.clips, mark.clip) == 0) {
      refuse("the event '{}' is in the clip '{}', which no state plays. They play: {}", mark.name, mark.clip,
             listed(made_.clips));
    }
    if (mark.name.empty()) refuse("an event of the clip '{}' has no name. Give it one", mark.clip);
    require_within("event", mark.name, "at", mark.at, 0, 1);
  }

  void add_marks(PreparedState& state) const {
    std::vector<StateMark> marks;
    for (std::size_t clip = 0; clip < state.clips.size(); ++clip) {
      std::vector<std::pair<float, u64>> own;
      for (const ClipMark& mark : given_.events) {
        if (mark.clip != made_.clips[state.clips[clip]]) continue;
        own.emplace_back(state.backwards ? 1 - mark.at : mark.at, key_of(mark.name));
      }
      std::ranges::sort(own);
      for (const std::pair<float, u64>& each : own) {
        const auto is_free = [&](const StateMark& mark) {
          return mark.name.key == each.second && mark.phases[clip] < 0;
        };
        const auto found = std::ranges::find_if(marks, is_free);
        StateMark& mark = found != marks.end() ? *found : marks.emplace_back();
        mark.name.key = each.second;
        mark.phases.resize(state.clips.size(), -1);
        mark.phases[clip] = each.first;
        mark.earliest = std::min(mark.earliest, each.first);
        if (std::ssize(marks) > AnimatorMachine::most_events_a_state) {
          refuse("the clip '{}' brings its state over {} events. Split it into states", made_.clips[state.clips[clip]],
                 AnimatorMachine::most_events_a_state);
        }
      }
    }
    for (const StateMark& mark : marks) {
      state.marks.insert(std::ranges::upper_bound(state.marks, mark.earliest, {}, &StateMark::earliest), mark);
    }
  }

  const AnimatorMachine& given_;
  PreparedMachine& made_;
};

}  // namespace

PreparedMachine::PreparedMachine(const AnimatorMachine& machine, u32 own_number)
    : name(machine.name),
      model(machine.model),
      model_id(machine.model),
      number(own_number),
      parameter_names("parameter", name),
      trigger_names("trigger", name),
      state_names("state", name),
      layer_names("layer", name) {
  Preparation(machine, *this).run();
}

}  // namespace reprise::detail
