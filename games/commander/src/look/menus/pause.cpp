#include <algorithm>

#include <reprise/action/timing.hpp>

#include "look/menus/menus.hpp"
#include "look/menus/profile.hpp"
#include "look/overhead/overhead.hpp"

namespace commander {
namespace {

bool works_pause(const Devices& devices, PhysicalInput input) {
  return std::ranges::count(devices.bindings().inputs({"pause", input.family()}), input) > 0;
}

void show_way_to_resume(Ui& ui) {
  const std::string key = key_for(ui, "pause");
  if (key.empty() || ui.touch()) return;
  const auto& devices = ui.service<Devices>();
  const bool lacks_a = devices.last_used() == DeviceKind::pad && works_pause(devices, PhysicalInput::pad("A"));
  ui.label(fmt::format("Press {} to resume{}", key, lacks_a ? ", X to choose" : ""),
           {.key = "pause.key", .color = Role::dim, .align = Across::center});
}

/// Screens leaves Space, Enter, the arrows, A and the D-pad to its menu even when one of them pauses. Each has a twin
/// that works the menu, but for A, which is given X.
class AnyPauseKeyResumes {
 public:
  explicit AnyPauseKeyResumes(Game& game)
      : world_(&game.world()),
        devices_(&game.service<Devices>()),
        controls_(&game.service<Controls>()),
        views_(&views_of(game)) {}

  bool operator()(const DeviceEvent& event) {
    const auto* pad = std::get_if<PadButtonEvent>(&event);
    const std::optional<PhysicalInput> input = PhysicalInput::pressed_by(event);
    if (!input || standing_in_ || input == PhysicalInput::key("Escape")) return false;
    if ((pad == nullptr && !std::holds_alternative<KeyEvent>(event)) || !menu_is_on_top()) return false;
    if (works_pause(*devices_, *input)) {
      controls_->tap("pause");
      return true;
    }
    if (pad == nullptr || pad->button != PadButton::x || !works_pause(*devices_, PhysicalInput::pad("A"))) return false;
    stand_in_for_a(*pad);
    return true;
  }

 private:
  [[nodiscard]] bool menu_is_on_top() const {
    const std::optional<Widget> focused = views_->focused();
    return is_paused(*world_) && views_->shown("pause") && views_->scene().empty() &&
           (!focused || focused->view == "pause");
  }

  void stand_in_for_a(PadButtonEvent event) {
    event.button = PadButton::a;
    standing_in_ = true;
    for (const bool down : {true, false}) {
      event.down = down;
      devices_->handle(event);
    }
    standing_in_ = false;
  }

  const World* world_;
  Devices* devices_;
  Controls* controls_;
  Views* views_;
  bool standing_in_ = false;
};

}  // namespace

void add_pause(Game& game) {
  // A fourth button would push the pause menu off the smallest screens.
  const auto has_room = [&devices = game.service<Devices>()](const World&) {
    return devices.screen().size.y >= 420 * devices.screen().density;
  };
  game.use(Screens{.can_pause = battle_is_on,
                   .items = {{.label = "How to play", .choose = open_how_to_play, .resumes = false, .when = has_room},
                             {"Restart", taps("retry"), "Start the battle again?"}},
                   .summary = show_way_to_resume,
                   .tabs = {{"Commander", show_profile_rows}}});
  game.service<Devices>().intercept(AnyPauseKeyResumes(game));
}

}  // namespace commander
