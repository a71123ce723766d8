#pragma once

#include <optional>
#include <string>

#include <reprise/input/device_events.hpp>

namespace reprise {

/// Every action has bindings for each of these. The mouse goes with the keyboard.
enum class DeviceFamily : u8 { keyboard, pad };

/// Something that an action can be bound to: a key, a mouse button, a way of the wheel, a pad button, one direction of
/// a stick, one of a pad's axes or a whole stick.
class PhysicalInput {
 public:
  /// In any case: a key's name, or "mouse_left" and the like. Throws for any other.
  static PhysicalInput key(std::string_view name);
  /// In any case: a pad button's or axis's name, "left_stick" or "right_stick". Throws for any other.
  static PhysicalInput pad(std::string_view name);
  /// What the event presses, or pushes well over. Releases and small movements give nothing.
  static std::optional<PhysicalInput> pressed_by(const DeviceEvent& event);

  [[nodiscard]] DeviceFamily family() const;
  /// As `key` or `pad` takes it.
  [[nodiscard]] std::string name() const;
  /// For players: "Left Shift", "Right click", "RB", "D-pad up", "Left stick".
  [[nodiscard]] std::string label() const;
  /// Its place among all physical inputs. Store its name, not this.
  [[nodiscard]] std::size_t code() const { return code_; }

  bool operator==(const PhysicalInput&) const = default;

 private:
  explicit PhysicalInput(std::size_t code) : code_(static_cast<u16>(code)) {}

  u16 code_;
};

}  // namespace reprise
