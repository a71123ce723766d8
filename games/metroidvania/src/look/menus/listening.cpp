#include "look/menus/listening.hpp"

#include <reprise/content/storage.hpp>

#include "look/menus/map/chart.hpp"
#include "look/menus/map/steering.hpp"
#include "look/menus/menus.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

bool is_bound_to(const Devices& devices, PhysicalInput input, std::string_view action) {
  const Bindings& bindings = devices.bindings();
  return std::ranges::any_of(bindings.slots(action, input.family()), [&](const BindingSlot& slot) {
    return std::ranges::count(bindings.inputs(slot), input) > 0;
  });
}

/// What a menu can't do without, whatever the player has bound to it.
bool steers_menus(const DeviceEvent& event) {
  if (const auto* pad = std::get_if<PadButtonEvent>(&event)) {
    return pad->button <= PadButton::b || pad->button == PadButton::lb || pad->button == PadButton::rb ||
           pad->button >= PadButton::up;
  }
  const auto* key = std::get_if<KeyEvent>(&event);
  constexpr std::array<std::string_view, 7> needed{"Enter", "Space", "Escape", "Up", "Down", "Left", "Right"};
  return key == nullptr || std::ranges::count(needed, key->key, key_named) > 0;
}

class Listener {
 public:
  explicit Listener(Game& game)
      : views_(&views_of(game)),
        devices_(&game.service<Devices>()),
        controls_(&game.service<Controls>()),
        place_(&save_place_of(game)),
        audience_(&game.service<Audience>()),
        menu_(&game.service<PauseMenu>()),
        map_(&game.service<MapSteering>()),
        dialogue_(&game.service<DialogueBox>()) {}

  bool operator()(const DeviceEvent& event) const {
    const std::optional<PhysicalInput> input = PhysicalInput::pressed_by(event);
    // Only a bot or a replay borrows the player's settings.
    if (input) audience_->plays = !place_->borrowed && !place_->replaying;
    mind_absence(event);
    const std::optional<Widget> focused = views_->focused();
    const bool in_menu = focused && focused->view == "pause_menu";
    const bool on_map = in_menu && focused->key == chart_key;
    if (on_map) map_->middle = focused->rect.center();
    if (map_->hear(event, on_map, devices_->bindings())) return true;
    if (!input || !focused) return false;
    if (in_menu) return hear_in_menu(event, *input);
    if (focused->view != "dialogue" || steers_menus(event) || !is_bound_to(*devices_, *input, "melee")) return false;
    dialogue_->urged = true;
    return true;
  }

 private:
  void mind_absence(const DeviceEvent& event) const {
    const auto* plug = std::get_if<PadConnectionEvent>(&event);
    const bool gone = std::holds_alternative<FocusLostEvent>(event) || (plug != nullptr && !plug->connected);
    // Both may come in one frame, and a second tap would resume.
    if (gone && audience_->plays && std::exchange(audience_->in_play, false)) controls_->tap("pause");
  }

  [[nodiscard]] bool hear_in_menu(const DeviceEvent& event, PhysicalInput input) const {
    menu_->by_bumper = input == PhysicalInput::pad("LB") || input == PhysicalInput::pad("RB") ||
                       input == PhysicalInput::key("PageUp") || input == PhysicalInput::key("PageDown") ||
                       std::holds_alternative<MouseButtonEvent>(event);
    if (steers_menus(event)) return false;
    if (is_bound_to(*devices_, input, "pause")) {
      controls_->tap("close");
    } else if (is_bound_to(*devices_, input, "map")) {
      menu_->toggles_map = true;
    } else if (input == PhysicalInput::key("Q") || input == PhysicalInput::key("E")) {
      menu_->turns += input == PhysicalInput::key("Q") ? -1 : 1;
    } else {
      return false;
    }
    return true;
  }

  Views* views_;
  Devices* devices_;
  Controls* controls_;
  const SavePlace* place_;
  Audience* audience_;
  PauseMenu* menu_;
  MapSteering* map_;
  DialogueBox* dialogue_;
};

void follow_screen(const World& world, Service<Audience> audience, Service<PauseMenu> menu,
                   Service<DialogueBox> dialogue, Service<Chart> chart) {
  const Screen screen = screen_of(world);
  audience->in_play = screen == Screen::play;
  if (screen != menu->screen) *menu = {.screen = screen};
  if (screen != Screen::dialogue) *dialogue = {};
  if (screen == Screen::title) chart->pin.reset();
}

}  // namespace

void add_listening(Game& game) {
  game.provide<Audience>();
  game.provide<PauseMenu>();
  game.provide<MapSteering>();
  game.provide<DialogueBox>();
  game.service<Devices>().intercept(Listener(game));
  game.system("follow_screen", Stage::update, follow_screen);
}

}  // namespace metroidvania
