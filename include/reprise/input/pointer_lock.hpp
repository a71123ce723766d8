#pragma once

#include <functional>
#include <string>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// What to tell the player: that Escape frees the mouse, or that a click takes it.
enum class LockHint : u8 { none, escape, click };

enum class LockRefusal : u8 {
  /// The next click asks again.
  denied,
  /// Browsers refuse for a moment after Escape. It asks again by itself.
  too_soon,
  /// It never asks again, and the player drags to look.
  unsupported,
};

/// When the mouse is locked, for a pointer whose binding has `lock`. A click in the world takes it while play is on.
class PointerLock {
 public:
  /// Frees the mouse until the last open panel closes. Opening a panel twice is the same as once.
  void open_panel(std::string_view name);
  void close_panel(std::string_view name);
  /// Called when the player frees the mouse, by Escape or by leaving the window, and not when the game does.
  /// With a callback, that Escape works no action.
  void on_lost(std::function<void()> callback) { on_lost_.push_back(std::move(callback)); }

  [[nodiscard]] bool locked() const { return locked_; }
  [[nodiscard]] bool unsupported() const { return unsupported_; }
  [[nodiscard]] LockHint hint() const;

  // ---- For hosts, which lock and free the mouse to match `wanted`, and report what came of it.

  [[nodiscard]] bool wanted() const { return asking_ && available() && wait_seconds_ <= 0; }
  void report(bool locked);
  void report_refused(LockRefusal why);
  /// Only a host that reports `too_soon` needs to call this.
  void pass_time(float seconds) { wait_seconds_ -= seconds; }

 private:
  friend class Devices;

  [[nodiscard]] bool available() const { return allowed_ && !unsupported_ && panels_.empty(); }
  void click();

  std::vector<std::string> panels_;
  std::vector<std::function<void()>> on_lost_;
  /// Play is on, a pointer that locks is active, and the player isn't using touch.
  bool allowed_ = false;
  bool ever_clicked_ = false;
  bool asking_ = false;
  bool locked_ = false;
  bool unsupported_ = false;
  float wait_seconds_ = 0;
};

}  // namespace reprise
