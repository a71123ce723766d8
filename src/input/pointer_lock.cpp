#include <algorithm>
#include <utility>

#include <reprise/input/pointer_lock.hpp>

namespace reprise {

void PointerLock::open_panel(std::string_view name) {
  if (std::ranges::count(panels_, name) == 0) panels_.emplace_back(name);
}

void PointerLock::close_panel(std::string_view name) {
  if (std::erase(panels_, name) > 0 && panels_.empty()) asking_ = ever_clicked_;
}

LockHint PointerLock::hint() const {
  if (!available()) return LockHint::none;
  if (locked_) return LockHint::escape;
  return asking_ ? LockHint::none : LockHint::click;
}

void PointerLock::click() {
  if (available()) asking_ = ever_clicked_ = true;
}

void PointerLock::report(bool locked) {
  if (!std::exchange(locked_, locked) || locked || !wanted()) return;
  asking_ = false;
  for (const auto& callback : std::vector(on_lost_)) callback();
}

void PointerLock::report_refused(LockRefusal why) {
  constexpr float browser_wait_seconds = 1.3f;
  locked_ = false;
  unsupported_ |= why == LockRefusal::unsupported;
  if (why == LockRefusal::too_soon) {
    wait_seconds_ = browser_wait_seconds;
  } else {
    asking_ = false;
  }
}

}  // namespace reprise
