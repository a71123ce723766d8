#pragma once

#include <utility>

#include <reprise/desktop/window.hpp>
#include <reprise/input/devices.hpp>

namespace reprise::detail {

/// What a host's own panels need of the window, whatever the game asks.
struct HostNeeds {
  bool typing = false;
  bool free_pointer = false;
};

/// Joins a window to a game's Devices and Preferences. It keeps no game, as the lab builds a new one at each restart.
class WindowDevices {
 public:
  explicit WindowDevices(Window& window) : window_(window) {}

  /// Before a frame. The events of a window that only shows a bot or a replay are dropped.
  void pass_events(const Game& game, bool played_by_person) {
    const std::span<const DeviceEvent> events = window_.poll();
    set_screen(game, window_.pixel_size());
    if (!played_by_person || !game.provides<Devices>()) return;
    for (const DeviceEvent& event : events) game.service<Devices>().handle(event);
  }

  void set_screen(const Game& game, IVec2 size) const {
    if (game.provides<Devices>()) game.service<Devices>().set_screen({Vec2(size), {}, window_.pixel_density()});
  }

  /// After a frame.
  void apply_requests(Game& game, HostNeeds host = {}) {
    match_fullscreen(preferences_of(game).fullscreen);
    Devices* devices = game.provides<Devices>() ? &game.service<Devices>() : nullptr;
    window_.set_typing(host.typing || (devices && devices->typing()));
    if (!devices) return;
    for (const PadRumble& rumble : devices->take_rumbles()) window_.rumble(rumble);
    match_lock(devices->lock(), host.free_pointer);
  }

  [[nodiscard]] bool pointer_locked() const { return locked_; }

 private:
  /// Whichever of the two has changed leads. For a new game, either may ask for fullscreen.
  void match_fullscreen(bool& preferred) {
    if (std::exchange(preference_, &preferred) != &preferred) preferred |= fullscreen_;
    if (preferred != fullscreen_) window_.set_fullscreen(preferred);
    fullscreen_ = preferred = window_.fullscreen();
  }

  void match_lock(PointerLock& lock, bool keep_free) {
    keep_free ? lock.open_panel("host") : lock.close_panel("host");
    const bool worked = lock.wanted() == locked_ || window_.lock_pointer(lock.wanted());
    locked_ = lock.wanted() && worked;
    if (lock.wanted() && !worked) return lock.report_refused(LockRefusal::unsupported);
    lock.report(locked_);
  }

  Window& window_;
  /// Only compared, to tell a new game from the last.
  const bool* preference_ = nullptr;
  bool fullscreen_ = false;
  bool locked_ = false;
};

}  // namespace reprise::detail
