#pragma once

#include <reprise/input/actions.hpp>

namespace reprise {

namespace detail {
struct InputChannel;
}

enum class PointerType : u8 { mouse, touch };

struct Pointer {
  /// In the main world's units.
  Vec2 position{0};
  /// In pixels, with y down, since the last step.
  Vec2 motion{0};
  PointerType type = PointerType::mouse;
  bool locked = false;
};

/// What became of a press or a release.
enum class PressFate : u8 { consumed, refused, dropped };

/// An effect that a rule can post for each press that it deals with, so that scenarios can show that none goes astray.
/// It costs nothing while nobody listens.
struct PressHandled {
  String<31> action;
  PressFate fate = PressFate::consumed;
  int seat = 0;
  /// For a rule that buffers presses: how many steps ago it saw this one.
  int steps_ago = 0;
};

/// The same, for a release.
struct ReleaseHandled {
  String<31> action;
  PressFate fate = PressFate::consumed;
  int seat = 0;
  int steps_ago = 0;
};

/// What the players are doing, as a system sees it: take `const Input&`. Seats count from 0.
///
/// A press shows in exactly one step. One made while the world is frozen waits for its next step.
class Input {
 public:
  explicit Input(const SystemContext& context);

  /// True for at least one step, however short the tap.
  [[nodiscard]] bool held(Name button, int seat = 0) const;
  /// Only fixed systems can ask for presses and releases: a frame may hold any number of steps.
  [[nodiscard]] bool pressed(Name button, int seat = 0) const { return presses(button, seat) > 0; }
  /// The player let go.
  [[nodiscard]] bool released(Name button, int seat = 0) const { return releases(button, seat) > 0; }
  /// The hold ended though the player didn't let go: a menu opened, the window lost the focus, a pad was unplugged.
  [[nodiscard]] bool cancelled(Name button, int seat = 0) const;
  /// More than 1 only when a slowed or frozen world has let several gather.
  [[nodiscard]] int presses(Name button, int seat = 0) const;
  [[nodiscard]] int releases(Name button, int seat = 0) const;

  /// A 2D axis, of length 1 at most. Its y points the way the main world's does.
  [[nodiscard]] Vec2 axis(Name axis2d, int seat = 0) const;
  /// An axis, from -1 to 1.
  [[nodiscard]] float value(Name axis, int seat = 0) const;
  [[nodiscard]] Pointer pointer(Name pointer, int seat = 0) const;

  [[nodiscard]] int seats() const { return map_->seats(); }
  [[nodiscard]] bool joined(int seat) const;
  [[nodiscard]] bool just_joined(int seat) const;
  [[nodiscard]] bool just_left(int seat) const;

 private:
  [[nodiscard]] int rises(u32 channel) const;
  [[nodiscard]] int falls(u32 channel) const;
  void require_fixed() const;

  const ActionMap* map_;
  const detail::InputChannel* channels_;
  bool simulates_;
  bool every_tick_;
};

template <>
struct SystemParameter<const Input> {
  static Input fetch(SystemContext& context) { return Input(context); }
};

}  // namespace reprise
