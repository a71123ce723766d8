#include "look/menus/menus.hpp"

#include <algorithm>

#include <reprise/action/timing.hpp>

#include "look/look.hpp"
#include "look/menus/bulletins.hpp"
#include "look/menus/profile.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

UiTheme river_towns_theme() {
  return {.colors = {.text = heraldry::cream,
                     .dim = heraldry::mist,
                     .panel = heraldry::navy,
                     .raised = "#28487c",
                     .well = "#0f1a2e",
                     .edge = heraldry::ink,
                     .accent = heraldry::gold,
                     .on_accent = heraldry::ink,
                     .danger = "#b8352f",
                     .good = heraldry::green,
                     .focus = heraldry::cream,
                     .backdrop = heraldry::ink.faded(0.6f)},
          .text_size = 19,
          .radius = 4,
          .border = 2,
          .shadow = ShadowKind::soft};
}

bool battle_is_on(const World& world) { return world.resource<Mission>().phase == Phase::battle; }
bool is_at_title(const World& world) { return world.resource<Mission>().phase == Phase::title; }
bool has_objective(const World& world) { return battle_is_on(world) && world.resource<Mission>().waves > 0; }

/// It waits for the last line, and so that a press meant for the fight doesn't start another.
bool ending_is_due(const World& world) {
  const auto& mission = world.resource<Mission>();
  return mission.phase >= Phase::won && world.time().step >= mission.phase_step + steps_in(2.5f);
}

void show_way_to_resume(Ui& ui) {
  const std::string key = key_for(ui, "pause");
  if (key.empty()) return;
  ui.label(fmt::format("Press {} to resume", key), {.key = "pause.key", .color = Role::dim, .align = Across::center});
}

/// Screens leaves Space, Enter and the arrows to its menu even when one of them pauses. Each has a twin that works it.
void let_any_pause_key_resume(Game& game) {
  Devices& devices = game.service<Devices>();
  devices.intercept(
      [&devices, &views = views_of(game), &controls = game.service<Controls>()](const DeviceEvent& event) {
        const std::optional<PhysicalInput> input = PhysicalInput::pressed_by(event);
        if (!input || !std::holds_alternative<KeyEvent>(event) || input == PhysicalInput::key("Escape")) return false;
        if (!views.shown("pause") || !views.scene().empty()) return false;
        if (std::ranges::count(devices.bindings().inputs({"pause"}), *input) == 0) return false;
        controls.tap("pause");
        return true;
      });
}

}  // namespace

void add_menus(Game& game) {
  Views& views = views_of(game);
  views.theme() = river_towns_theme();
  // A fourth button would push the pause menu off the smallest screens.
  const auto has_room = [&devices = game.service<Devices>()](const World&) {
    return devices.screen().size.y >= 420 * devices.screen().density;
  };
  game.use(Screens{.can_pause = battle_is_on,
                   .items = {{.label = "How to play", .choose = open_how_to_play, .resumes = false, .when = has_room},
                             {"Restart", taps("retry"), "Start the battle again?"}},
                   .summary = show_way_to_resume,
                   .tabs = {{"Commander", show_profile_rows}}});
  let_any_pause_key_resume(game);
  add_profile(game);
  add_sights(game);

  views.add("objective", show_objective, {.anchor = Align::top_left, .when = has_objective});
  views.add("armies", show_army_counts, {.anchor = Align::top_right, .when = has_objective});
  views.add("orders", show_orders_bar, {.anchor = Align::bottom_left, .when = is_overhead});
  views.add("map", show_minimap, {.anchor = Align::bottom_right, .when = is_overhead});
  views.add("vitals", show_vitals, {.anchor = Align::bottom_left, .when = is_direct});
  views.add("abilities", show_ability_bar, {.anchor = Align::bottom_right, .when = is_direct});
  views.add("prompts", show_direct_prompts, {.anchor = Align::top_right, .offset = {0, 58}, .when = is_direct});
  add_bulletins(game);
  views.add("title", show_title, {.fill = true, .modal = true, .when = is_at_title, .transition = Transition::fade});
  views.add(
      "ending", show_ending,
      {.anchor = Align::left, .offset = {24, 0}, .modal = true, .when = ending_is_due, .transition = Transition::zoom});
}

}  // namespace commander
