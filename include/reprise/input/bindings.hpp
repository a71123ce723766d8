#pragma once

#include <functional>

#include <reprise/input/actions.hpp>
#include <reprise/input/physical_input.hpp>

namespace reprise {

/// A button or a pointer has a `button`; an axis has `negative` and `positive`; a 2D axis has four directions. On a
/// pad, both kinds of axis also have a `stick`.
enum class ActionPart : u8 { button, up, left, down, right, negative, positive, stick };

/// One row of a remapping screen. It holds any number of inputs up to `Bindings::input_limit`.
struct BindingSlot {
  std::string action;
  DeviceFamily family = DeviceFamily::keyboard;
  ActionPart part = ActionPart::button;

  bool operator==(const BindingSlot&) const = default;
};

/// What to do when another slot has the input.
enum class OnConflict : u8 {
  /// The other gets the input that this slot gives up.
  swap,
  /// The other loses it.
  replace,
  refuse,
};

struct Rebinding {
  bool done = false;
  /// The slots that had the input.
  std::vector<BindingSlot> conflicts;
};

/// Which physical inputs work each action, as the game has them and as the player has changed them. All seats share
/// them. Calls throw for an action or a slot that doesn't exist.
class Bindings {
 public:
  static constexpr std::size_t input_limit = 32;

  /// Throws, naming the action, for a binding that it doesn't know.
  explicit Bindings(const ActionMap& map);

  [[nodiscard]] const ActionMap& map() const { return *map_; }
  /// Those of every remappable action, in the map's order.
  [[nodiscard]] std::vector<BindingSlot> slots(DeviceFamily family) const;
  [[nodiscard]] std::vector<BindingSlot> slots(Name action, DeviceFamily family) const;
  /// "Jump", or "Move up".
  [[nodiscard]] std::string label(const BindingSlot& slot) const;
  /// What `Devices::set_touch_label` gave, or else the action's label.
  [[nodiscard]] const std::string& touch_label(Name action) const { return touch_labels_[map_->index_of(action)]; }
  /// The first is the one that prompts name.
  [[nodiscard]] const std::vector<PhysicalInput>& inputs(const BindingSlot& slot) const;
  [[nodiscard]] const std::vector<PhysicalInput>& defaults(const BindingSlot& slot) const;

  /// What the event would bind the slot to, if anything. For a `stick`, a push any way gives the whole axis or stick.
  [[nodiscard]] std::optional<PhysicalInput> capture(const BindingSlot& slot, const DeviceEvent& event) const;
  /// The other slots of its group that use the input. Two slots that share an input by default never conflict.
  [[nodiscard]] std::vector<BindingSlot> conflicts(const BindingSlot& slot, PhysicalInput input) const;
  /// Puts the input in place of the slot's at `place`, or after its last. Refused when the input doesn't suit the slot,
  /// when an action that isn't remappable would change, or when a swap has nothing suitable to give.
  Rebinding rebind(const BindingSlot& slot, PhysicalInput input, OnConflict rule = OnConflict::swap,
                   std::size_t place = 0);
  /// With no regard to conflicts. An empty list unbinds. Throws where `rebind` would refuse.
  void set(const BindingSlot& slot, std::vector<PhysicalInput> inputs);

  /// Whether one press holds the button and the next lets go.
  [[nodiscard]] bool toggles(Name button) const;
  void set_toggles(Name button, bool toggles);

  void reset();
  void reset(Name action);
  /// Leaves the toggles as they are.
  void reset(DeviceFamily family);

 private:
  friend class Devices;

  struct Entry {
    BindingSlot slot;
    std::size_t action;
    std::vector<PhysicalInput> defaults;
    std::vector<PhysicalInput> inputs;
  };

  [[nodiscard]] std::size_t index_of(const BindingSlot& slot) const;
  [[nodiscard]] const Action& action_of(const Entry& entry) const { return map_->actions()[entry.action]; }
  [[nodiscard]] bool suits(const Entry& entry, PhysicalInput input) const;
  void restore(std::size_t action);

  const ActionMap* map_;
  std::vector<Entry> entries_;
  std::vector<bool> toggles_;
  std::vector<std::string> touch_labels_;
  std::function<void()> changed_ = [] {};
};

}  // namespace reprise
