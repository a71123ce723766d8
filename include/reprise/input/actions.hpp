#pragma once

#include <optional>
#include <string>
#include <vector>

#include <reprise/core/game.hpp>

namespace reprise {

/// How a finger works an action.
enum class OnTouch : u8 {
  /// No control of its own. A pointer follows any finger that no control has.
  none,
  /// For buttons: four at most, of which one may be big, and a small one in the top right corner.
  button,
  big_button,
  corner_button,
  /// For axes: a stick that appears under the thumb, in the left half of the screen. It has eight directions.
  stick,
  analog_stick,
  /// An analog stick in the right half.
  second_stick,
  /// For pointers: only fingers that land in this half.
  left_half,
  right_half,
};

/// `hold` and `toggle` are defaults that a settings screen offers to change. A toggle is held from one press to the
/// next.
enum class Holding : u8 { plain, hold, toggle };

/// What works an action, and how it is shown. Each of the first three texts is a list of names with spaces between, in
/// any case.
struct Binding {
  /// For a button, keys: "Space E Shift". For an axis, pairs that go negative then positive: "A D Left Right". For a
  /// 2D axis, "wasd", "arrows" or "ijkl", or four keys in the order up, left, down, right.
  std::string keys;
  /// left, middle, right, back, forward, wheel_up, wheel_down.
  std::string mouse;
  /// For a button: A B X Y LB RB LT RT BACK START L3 R3 UP DOWN LEFT RIGHT, or a stick's direction such as right_up.
  /// For an axis: left_x, left_y, right_x, right_y or triggers. For a 2D axis: left, right or dpad.
  std::string pad;
  /// How far a stick moves before it counts, from 0 to 1. The rest of its travel is stretched to fill 0 to 1.
  float dead_zone = 0.2f;
  OnTouch touch = OnTouch::none;
  /// For a pointer: a click in the world locks the mouse while play is on. See PointerLock.
  bool lock = false;
  Holding holding = Holding::plain;
  /// One of `Actions::groups`, or "game", which lies under them all.
  std::string group = "game";
  /// What players read. Without one, "open_map" is shown as "Open map".
  std::string label;
  /// Stands in for the keys in the controls list, as "Hold {}" might. The braces become the prompt.
  std::string hint;
  bool in_controls_list = true;
  bool remappable = true;
};

enum class ActionKind : u8 { button, axis, axis2d, pointer };

/// One thing that a player can do, on every device.
struct Action {
  static Action button(std::string name, Binding binding) {
    return {std::move(name), ActionKind::button, std::move(binding)};
  }
  static Action axis(std::string name, Binding binding) {
    return {std::move(name), ActionKind::axis, std::move(binding)};
  }
  static Action axis2d(std::string name, Binding binding) {
    return {std::move(name), ActionKind::axis2d, std::move(binding)};
  }
  /// The mouse's place in the world and its motion. It is also a button.
  static Action pointer(std::string name, Binding binding = {.mouse = "left"}) {
    return {std::move(name), ActionKind::pointer, std::move(binding)};
  }

  /// The binding's, or else the name in words.
  [[nodiscard]] std::string label() const;

  std::string name;
  ActionKind kind;
  Binding binding;
};

/// Actions that are switched on and off together, by `Devices::set_group`. While on, a group takes the keys, buttons
/// and sticks that it uses from the groups under it.
struct ActionGroup {
  std::string name;
  bool on = false;
  /// Leaves the groups under it nothing at all.
  bool takes_all = false;
};

/// The input module. Rules read it through `const Input&`; it provides Controls, Devices and a constant ActionMap.
struct Actions {
  static constexpr auto name = "input";
  static constexpr int seat_limit = 8;

  std::vector<Action> map;
  /// With one seat, every device plays it. With more, a device takes the first free seat when a button is pressed.
  int seats = 1;
  /// A button that makes joining deliberate. Every device then plays the first seat, which is always taken, until it
  /// presses this to take a seat of its own. Pressing it again gives that seat up.
  std::string join_button;
  /// From the lowest to the highest.
  std::vector<ActionGroup> groups;

  void install(Game& game) const;
  static void world(World& world);
};

/// Where each seat's actions lie among a record's channels.
class ActionMap {
 public:
  /// An axis is recorded in steps of 1/127, and a pointer in steps of 1/1024 of a unit.
  static constexpr int axis_scale = 127;
  static constexpr int pointer_scale = 1024;
  /// A button is recorded as 1 or 0, and as this in the tick that cancels its hold.
  static constexpr int cancelled_button = -1;

  ActionMap(const Actions& actions, Game& game);

  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  /// The action's place in `actions`. Throws unless there is one.
  [[nodiscard]] std::size_t index_of(Name action) const;
  /// From the lowest, which is "game", to the highest.
  [[nodiscard]] const std::vector<ActionGroup>& groups() const { return groups_; }
  [[nodiscard]] std::size_t group_index(std::string_view group) const;
  [[nodiscard]] int seats() const { return seats_; }
  /// Its place in `actions`, if the game has one.
  [[nodiscard]] std::optional<std::size_t> join_button() const { return join_button_; }
  /// Whether the seat is always taken, and played by every device that has no other.
  [[nodiscard]] bool is_shared(int seat) const { return seat == 0 && (seats_ == 1 || join_button_); }
  /// Throws unless there is such a seat.
  void require_seat(int seat) const;
  /// Whether axes point down, as they do in a game whose main world is in pixels.
  [[nodiscard]] bool y_down() const { return y_down_; }

  /// The action's first channel, counted from the map's first. A pointer's are its button, x, y, dx, dy, type and lock.
  /// Throws unless there is such a seat, and such an action of that kind.
  [[nodiscard]] u32 channel(Name action, ActionKind kind, int seat) const;
  /// The channel that says whether someone has the seat.
  [[nodiscard]] u32 seat_channel(int seat) const;
  [[nodiscard]] u32 first_channel() const { return first_channel_; }
  [[nodiscard]] u32 channel_count() const { return channels_per_seat_ * seats_; }
  /// The key of the name that replays store the channel by.
  [[nodiscard]] u64 channel_key(u32 channel) const { return channel_keys_[channel]; }
  /// Whether the channel is an amount for its tick, which adds up, and not a state.
  [[nodiscard]] bool is_motion(u32 channel) const { return use_of(channel) == Use::motion; }
  [[nodiscard]] bool is_button(u32 channel) const { return use_of(channel) == Use::button; }

 private:
  enum class Use : u8 { level, button, motion };

  [[nodiscard]] Use use_of(u32 channel) const { return uses_[channel % channels_per_seat_]; }

  std::vector<Action> actions_;
  std::vector<ActionGroup> groups_{{.name = "game", .on = true}};
  std::vector<u64> keys_;
  std::vector<u32> offsets_;
  std::vector<u64> channel_keys_;
  std::vector<Use> uses_;
  u32 first_channel_;
  u32 channels_per_seat_ = 0;
  int seats_;
  std::optional<std::size_t> join_button_;
  bool y_down_;
};

}  // namespace reprise
