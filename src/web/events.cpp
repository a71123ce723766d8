#include <algorithm>

#include "web/page.hpp"
#include "web/script.hpp"

namespace reprise::web {
namespace {

/// An array: its kind, and then its values.
struct PageEvent {
  [[nodiscard]] int whole(int at) const { return values[at].as<int>(); }
  [[nodiscard]] bool truth(int at) const { return values[at].as<bool>(); }
  [[nodiscard]] Vec2 pair(int at) const { return {values[at].as<float>(), values[at + 1].as<float>()}; }

  [[nodiscard]] DeviceEvent of_device() const {
    if (kind == "key") return KeyEvent{static_cast<Key>(whole(1)), truth(2)};
    if (kind == "button") return MouseButtonEvent{static_cast<MouseButton>(whole(1)), truth(2)};
    if (kind == "move") return MouseMoveEvent{pair(1), pair(3)};
    if (kind == "wheel") return WheelEvent{whole(1)};
    if (kind == "touch") return TouchEvent{whole(1), static_cast<TouchPhase>(whole(2)), pair(3)};
    if (kind == "text") return TextEvent{values[1].as<std::string>()};
    if (kind == "pad") return PadConnectionEvent{whole(1), truth(2)};
    if (kind == "pad button") return PadButtonEvent{whole(1), static_cast<PadButton>(whole(2)), truth(3)};
    if (kind == "pad axis") return PadAxisEvent{whole(1), static_cast<PadAxis>(whole(2)), values[3].as<float>()};
    return FocusLostEvent{};
  }

  Script values;
  std::string kind = values[0].as<std::string>();
};

}  // namespace

TouchScreen page_screen() {
  const Script screen = page().call<Script>("measure");
  const auto number = [&](const char* name) { return screen[name].as<float>(); };
  return {{number("width"), number("height")},
          {number("left"), number("top"), number("right"), number("bottom")},
          number("density")};
}

bool prefers_reduced_motion() { return page()["reducedMotion"].as<bool>(); }

void pass_page_events(Devices* devices, Preferences& preferences, double seconds) {
  const Script events = page().call<Script>("takeEvents");
  for (int at = 0, count = events["length"].as<int>(); at < count; ++at) {
    const PageEvent event{events[at]};
    if (event.kind == "fullscreen") {
      preferences.fullscreen = event.truth(1);
    } else if (devices == nullptr) {
      continue;
    } else if (event.kind == "lock") {
      devices->lock().report(event.truth(1));
    } else if (event.kind == "lock refused") {
      devices->lock().report_refused(static_cast<LockRefusal>(event.whole(1)));
    } else {
      devices->handle(event.of_device());
    }
  }
  if (devices != nullptr) devices->lock().pass_time(static_cast<float>(seconds));
}

void apply_page_requests(Devices* devices, const Preferences& preferences) {
  const bool has_devices = devices != nullptr;
  page()["requests"].call<void>("match", preferences.fullscreen, has_devices && devices->typing(),
                                has_devices && devices->lock().wanted());
  if (!has_devices) return;
  for (const PadRumble& rumble : devices->take_rumbles()) {
    page()["gamepads"].call<void>("rumble", rumble.pad, rumble.low, rumble.high, rumble.seconds);
  }
}

}  // namespace reprise::web
