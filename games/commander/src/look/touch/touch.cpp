// Fingers that are on none of the engine's controls. They are answered as they come, so in the very next tick.

#include <algorithm>
#include <utility>

#include "look/look.hpp"
#include "look/overhead/desk.hpp"
#include "look/touch/discs.hpp"
#include "look/touch/gestures.hpp"
#include "rules/hero/hero.hpp"

namespace commander {
namespace {

class FingerListener {
 public:
  explicit FingerListener(Game& game)
      : world_(&game.world()),
        overhead_(&game.service<Overhead>()),
        devices_(&game.service<Devices>()),
        controls_(&game.service<Controls>()),
        views_(&views_of(game)) {}

  bool operator()(const DeviceEvent& event) {
    const auto* touch = std::get_if<TouchEvent>(&event);
    if (ends_sprint(event) && std::exchange(sprinting_, false)) controls_->release("sprint");
    const bool playing = overhead_->context && battle_is_on(*world_) && player_has_the_field(*world_, *views_);
    if (!playing || !is_overhead(*world_) || std::holds_alternative<FocusLostEvent>(event)) gestures_.forget();
    if (touch == nullptr || !playing) return false;

    if (touch->phase == TouchPhase::began) {
      if (const std::string_view action = disc_at(*views_, touch->position); !action.empty()) {
        press_disc(action);
        return true;
      }
      const TouchLayout& thumbs = devices_->touch();
      const auto takes_it = [&](const TouchStick& each) { return !each.held && each.zone.contains(touch->position); };
      if (std::ranges::any_of(thumbs.sticks, takes_it)) stick_finger_ = touch->finger;
      // A near miss of the pause button still presses it.
      const auto covers_it = [&](const Rect& box) { return box.grown(box.size().x / 6).contains(touch->position); };
      if (std::ranges::any_of(thumbs.reserved, covers_it)) return false;
    }
    if (is_overhead(*world_) && gestures_.follow(*touch, *world_, *overhead_)) desk_at(touch->position).tap();
    return false;
  }

 private:
  [[nodiscard]] OrderDesk desk_at(Vec2 pixel) const { return {overhead_->context.value(), pixel, overhead_->adding}; }

  /// No finger is free to hold its disc, so a sprint lasts until the thumb leaves the stick.
  bool ends_sprint(const DeviceEvent& event) {
    const auto* touch = std::get_if<TouchEvent>(&event);
    if (touch == nullptr) return PhysicalInput::pressed_by(event).has_value();
    if (touch->phase < TouchPhase::ended || touch->finger != stick_finger_) return false;
    stick_finger_.reset();
    return true;
  }

  void press_disc(std::string_view action) {
    if (action == "sprint") {
      // After a pause it counts only if it is pressed anew.
      controls_->release("sprint");
      sprinting_ = !world_->resource<Requests>().sprint.held;
      controls_->hold("sprint", sprinting_);
    } else if (action == "select_more") {
      overhead_->adding = !overhead_->adding;
    } else if (action == "attack_move") {
      overhead_->advancing = !overhead_->advancing && !overhead_->selection.empty();
    } else if (action == "select_all") {
      desk_at({}).select_army();
    } else if (action == "hold") {
      desk_at({}).give(Order::Kind::hold);
    } else {
      controls_->tap(action);
    }
  }

  const World* world_;
  Overhead* overhead_;
  Devices* devices_;
  Controls* controls_;
  Views* views_;
  Gestures gestures_;
  std::optional<int> stick_finger_;
  bool sprinting_ = false;
};

}  // namespace

void add_touch(Game& game) {
  auto& devices = game.service<Devices>();
  devices.set_touch_label("heavy", "Heavy");
  devices.intercept(FingerListener(game));
}

}  // namespace commander
