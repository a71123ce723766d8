#pragma once

// Moves fields over time. In a world, tweens are part of the simulation and count whole steps. With the module Feel,
// the same calls work on a View, frame by frame.

#include <span>

#include <reprise/action/field.hpp>
#include <reprise/core/easing.hpp>
#include <reprise/core/world.hpp>

namespace reprise {

/// An easing of your own, kept as evenly spaced points so that a snapshot can hold it.
struct Curve {
  /// Samples a function from 0 to 1.
  template <class Function>
  static Curve of(Function function) {
    Curve curve;
    while (!curve.points.full()) curve.points.push_back(function(static_cast<float>(curve.points.size()) / 32));
    return curve;
  }

  List<float, 33> points;
};

struct TweenOptions {
  static constexpr int forever = -1;

  float seconds = 0.25f;
  Ease ease = Ease::quad_out;
  /// Unless it is empty, in place of `ease`.
  Curve curve;
  float delay_seconds = 0;
  /// How many more times it plays, or `forever`.
  int repeat = 0;
  /// Each play goes there and back, and so takes twice as long.
  bool yoyo = false;
  /// The target is added to the value that the field starts from.
  bool relative = false;
  /// Goes on at full speed through slow motion, hit-stop and pause.
  bool unscaled = false;
  /// Unless it is empty, the name of a Cue to emit at the end.
  String<31> done;
};

/// The event of a tween, a delay or a sequence's step that has run to its end.
struct Cue {
  String<31> name;
  Entity entity;
};

/// A tween, delay or sequence. Its id is never given out again, so it is safe to keep in a component.
struct Tween {
  u64 id = 0;
};

/// One part of a sequence.
struct TweenStep {
  /// Takes what `tween` does.
  template <class Member>
  static TweenStep to(Entity entity, Member member, typename detail::TypesOf<Member>::Goal target,
                      const TweenOptions& options = {}) {
    if (!entity) fail("A tween's entity is nobody. Give one, or leave it out to tween a resource.");
    using Whole = typename detail::TypesOf<Member>::Whole;
    return {entity, detail::place_in(type_of<Whole>(), detail::as_path(member).offset), target, options};
  }
  template <class Member>
  static TweenStep to(Member member, typename detail::TypesOf<Member>::Goal target, const TweenOptions& options = {}) {
    using Whole = typename detail::TypesOf<Member>::Whole;
    // Naming its number lists the resource, so that a world that has yet to use it can make it.
    static_cast<void>(detail::resource_index<Whole>);
    return {{}, detail::place_in(type_of<Whole>(), detail::as_path(member).offset), target, options};
  }
  static TweenStep wait(float seconds) { return {.options = {.seconds = seconds}}; }
  static TweenStep cue(std::string_view name, Entity entity = {}) {
    return {.entity = entity, .options = {.seconds = 0, .done = name}};
  }

  Entity entity;
  detail::FieldPlace place;
  detail::Goal goal;
  TweenOptions options;
};

/// Runs each step after the one before. It ends, with no more cues, on reaching an entity or a component that is gone,
/// or when a newer tween takes over the field that it is moving.
Tween sequence(World& world, std::span<const TweenStep> steps);
inline Tween sequence(World& world, std::initializer_list<TweenStep> steps) {
  return sequence(world, std::span(steps));
}

/// Moves a component's field, named as `&Transform::scale` or by `path`. A number for a vector sets every part, and
/// for a rotation it is an angle about z, reached the short way round.
template <class Member>
Tween tween(World& world, Entity entity, Member member, typename detail::TypesOf<Member>::Goal target,
            const TweenOptions& options = {}) {
  if (!world.alive(entity)) return {};
  static_cast<void>(std::as_const(world).get<typename detail::TypesOf<Member>::Whole>(entity));
  return sequence(world, {TweenStep::to(entity, member, target, options)});
}
/// Moves a resource's field.
template <class Member>
Tween tween(World& world, Member member, typename detail::TypesOf<Member>::Goal target,
            const TweenOptions& options = {}) {
  return sequence(world, {TweenStep::to(member, target, options)});
}

/// Emits a Cue later, unless it is for an entity that has gone by then.
Tween delay(World& world, float seconds, std::string_view cue, Entity entity = {});

[[nodiscard]] bool is_running(const World& world, Tween tween);
/// Leaves the field where it is, and emits no Cue.
void cancel(World& world, Tween tween);
/// Cancels everything that has a step left for this entity.
void cancel_tweens(World& world, Entity entity);

namespace detail {

/// Throws for options that no tween can have.
void check_options(const TweenOptions& options);

/// Where a tween stands after some steps.
struct TweenProgress {
  bool begun = false;
  bool done = false;
  /// From 0 at the start value to 1 at the target, eased.
  float share = 0;
  /// Steps beyond its end.
  double spare = 0;
};
TweenProgress progress_of(const TweenOptions& options, double steps, float dt);

/// Moves on the tweens that are `unscaled`, or the others.
void advance_tweens(World& world, double steps, bool unscaled);

}  // namespace detail

extern template const Type& type_of<Cue>();
extern template const Type& type_of<TweenOptions>();

}  // namespace reprise
