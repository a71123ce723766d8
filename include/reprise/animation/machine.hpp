#pragma once

// A state machine's definition. A state's phase goes from 0 at its start to 1 at its end, whatever its length.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <reprise/core/name.hpp>

namespace reprise {

namespace detail {
struct PreparedMachine;
}

/// What a transition's `when` is given: `values["speed"]`.
class AnimatorValues {
 public:
  AnimatorValues(const detail::PreparedMachine& machine, std::span<const u64> keys, const float* values)
      : machine_(&machine), keys_(keys), values_(values) {}

  float operator[](Name parameter) const {
    for (std::size_t at = 0; at < keys_.size(); ++at) {
      if (keys_[at] == parameter.key) return values_[at];
    }
    refuse(parameter.text);
  }

 private:
  [[noreturn]] void refuse(std::string_view parameter) const;

  const detail::PreparedMachine* machine_;
  std::span<const u64> keys_;
  const float* values_;
};

struct AnimatorParameter {
  std::string name;
  float initial = 0;
};

/// A clip, and the values of the blend's parameters at which it plays alone.
struct BlendedClip {
  std::string clip;
  float x = 0;
  float y = 0;
};

/// Clips mixed by one parameter or two. They keep to one phase, so that feet stay in step.
struct ClipBlend {
  std::string x;
  std::string y;
  std::vector<BlendedClip> clips;
  /// About how many seconds the mix lags behind its parameters, so that a jump in one doesn't show.
  float smoothing = 0.08f;
};

/// It has a clip or a blend. With neither, it leaves the pose as the layers beneath made it.
struct AnimatorState {
  std::string name;
  std::string clip;
  ClipBlend blend;
  /// Above 0, its clips are stretched to this length, and rules needn't read the model to time it.
  float seconds = 0;
  /// Below 0 it plays backwards, from its end.
  float speed = 1;
  /// A parameter that multiplies `speed`. Below 0, it counts as 0.
  std::string speed_by;
  /// False plays it once, and holds its last pose.
  bool loop = true;
  /// With one, it plays once and then fades to that state.
  std::string next;
  float next_fade = 0.15f;
  /// True keeps transitions from any state from leaving it.
  bool locked = false;
};

/// It is taken once each of `when`, `trigger` and `after` that it has is met. The first such in the list wins.
struct AnimatorTransition {
  /// Empty means any state of its layer. Only a trigger takes that kind from `to` itself, which starts it again.
  std::string from;
  std::string to;
  /// It may read only its parameters and constants, since no snapshot holds anything else.
  std::function<bool(const AnimatorValues&)> when;
  /// Taking the transition clears it.
  std::string trigger;
  /// The phase that the state it leaves must have reached.
  float after = 0;
  /// Seconds of crossfade.
  float fade = 0.15f;
};

/// States that play over the layers before it, on the nodes that their clips move. It begins in the first.
struct AnimatorLayer {
  std::string name;
  /// It poses these nodes and those below them; with none, every node.
  std::vector<std::string> mask;
  /// But not these, nor those below them.
  std::vector<std::string> except;
  /// From 0 to 1.
  float weight = 1;
  /// A parameter, kept within 0 to 1, that multiplies `weight`.
  std::string weight_by;
  std::vector<AnimatorState> states;
  std::vector<AnimatorTransition> transitions;
};

/// A moment of a clip, which becomes a ClipEvent.
struct ClipMark {
  std::string clip;
  std::string name;
  /// From 0 at the clip's start to 1 at its end.
  float at = 0;
};

struct AnimatorMachine {
  static constexpr int most_parameters = 12;
  static constexpr int most_triggers = 32;
  /// With the base.
  static constexpr int most_layers = 4;
  static constexpr int most_states = 255;
  static constexpr int most_blended_clips = 16;
  static constexpr int most_events_a_state = 32;

  std::string name;
  /// The ModelData asset whose clips time the states, and whose nodes rules read. In a world, it must be `for_rules`,
  /// unless every state with a clip has `seconds` and no rule reads a node.
  std::string model;
  std::vector<AnimatorParameter> parameters;
  std::vector<std::string> triggers;
  /// The base layer, which begins in the first state. No two states of a machine share a name.
  std::vector<AnimatorState> states;
  std::vector<AnimatorTransition> transitions;
  std::vector<AnimatorLayer> layers;
  std::vector<ClipMark> events;
};

}  // namespace reprise
