#pragma once

#include <array>
#include <memory>
#include <optional>

#include <reprise/animation/machine.hpp>
#include <reprise/core/world.hpp>

namespace reprise {

namespace detail {

/// A state that is playing, or fading out.
struct StatePlay {
  float phase = 0;
  /// What the last step added to `phase`.
  float advance = 0;
  /// Its blend's parameters, smoothed. They hold still once it fades out.
  Vec2 point{0};
  /// Its weight in proportion to the others that are fading out of its layer.
  u16 share = 0;
  u8 state = 0;
  bool ended = false;
};

/// Each `last_` is as it was a step ago, for drawing between steps.
struct LayerPlay {
  /// The weight of the layer's own state. Those that are fading out have the rest.
  float fade = 1;
  float last_fade = 1;
  float fade_rate = 0;
  float weight = 1;
  float last_weight = 1;
  Vec2 last_point{0};
  /// A bit for each of the state's events that is past, in this loop.
  u32 fired = 0;
};

struct MachineRun {
  /// From 1. It is 0 until the machine has started.
  u32 machine = 0;
  u32 triggers = 0;
  std::array<float, AnimatorMachine::most_parameters> parameters{};
  /// Each layer's state, and then those that are fading out.
  List<StatePlay, 8> plays;
  std::array<LayerPlay, AnimatorMachine::most_layers> layers{};
};

}  // namespace detail

struct ClipOptions {
  /// Needed only for Sockets, and to read its nodes.
  AssetId model;
  /// Below 0 it plays backwards.
  float speed = 1;
  /// Seconds into the clip.
  float start = 0;
};

/// Poses its entity's Model. In a world it is part of the simulation and moves on with each step, and in the View with
/// each frame. To play another clip or machine, add a new one.
struct Animator {
  enum class Kind : u8 { clip, machine };

  /// Loops one clip. No rule depends on its length, so any model will do.
  static Animator clip(std::string_view name, const ClipOptions& options = {});
  /// Runs one of `Animation::machines`, from this phase of its first state. `animator_of` controls it.
  static Animator machine(std::string_view name, float phase = 0);

  static void on_add(World& world, Entity entity);

  /// Of the clip, or the machine.
  String<47> name;
  AssetId model;
  /// How long the clip has played for, and how much of that the last step added.
  i64 nanoseconds = 0;
  float last_seconds = 0;
  /// Multiplies time, for fades too. A machine's can't be below 0.
  float speed = 1;
  Kind kind = Kind::clip;
  detail::MachineRun run;
};

/// A fixed-stage event: the state that a layer is in has passed one of its clips' marks.
struct ClipEvent {
  Entity entity;
  AssetId name;
  AssetId state;
};

/// A fixed-stage event: a state that doesn't loop has reached its end.
struct StateEnded {
  Entity entity;
  AssetId state;
};

/// The same two for entities of the View, for presentation systems to read.
struct ViewClipEvent {
  Entity entity;
  AssetId name;
  AssetId state;
};
struct ViewStateEnded {
  Entity entity;
  AssetId state;
};

/// Reads an Animator that runs a machine. It is good for as long as a reference to the component. A `layer` with no
/// name is the base.
class AnimatorReader {
 public:
  AnimatorReader(const World& holder, Entity entity);

  /// The state that is playing or fading in.
  [[nodiscard]] std::string_view state(std::string_view layer = {}) const;
  /// Whether that is its layer's state. Unlike a comparison with `state()`, it throws for a name that isn't one.
  [[nodiscard]] bool in(Name state) const;
  [[nodiscard]] float phase(std::string_view layer = {}) const;
  /// Whether the layer's state has reached its end, or looped.
  [[nodiscard]] bool ended(std::string_view layer = {}) const;
  /// How much of its layer's pose a state makes up, from 0 to 1.
  [[nodiscard]] float weight(Name state) const;
  [[nodiscard]] float parameter(Name name) const;

 protected:
  AnimatorReader(const detail::PreparedMachine& machine, const detail::MachineRun& run)
      : machine_(&machine), run_(&run) {}

  const detail::PreparedMachine* machine_;

 private:
  const detail::MachineRun* run_;
  /// Stands in for a machine that hasn't started.
  std::shared_ptr<const detail::MachineRun> fresh_;
};

struct PlayStateOptions {
  /// Seconds of crossfade.
  float fade = 0.15f;
  /// With one, it starts there, even if it is playing.
  std::optional<float> phase;
};

/// Also changes it. Transitions answer when the system "animation" next runs.
class AnimatorControl : public AnimatorReader {
 public:
  AnimatorControl(const detail::PreparedMachine& machine, detail::MachineRun& run)
      : AnimatorReader(machine, run), changed_(&run) {}

  AnimatorControl& set(Name parameter, float value);
  /// It stays set until a transition takes it, or it is cancelled.
  AnimatorControl& trigger(Name name);
  AnimatorControl& cancel(Name trigger);
  /// Goes to a state of any layer at once, unless it is playing.
  AnimatorControl& play(Name state, const PlayStateOptions& options = {});

 private:
  detail::MachineRun* changed_;
};

AnimatorControl animator_of(World& holder, Entity entity);
inline AnimatorReader animator_of(const World& holder, Entity entity) { return {holder, entity}; }

extern template const Type& type_of<Animator>();

}  // namespace reprise
