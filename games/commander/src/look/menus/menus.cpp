#include "look/menus/menus.hpp"

#include "look/look.hpp"
#include "look/menus/bulletins.hpp"
#include "look/menus/profile.hpp"
#include "look/overhead/overhead.hpp"
#include "look/touch/discs.hpp"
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

bool is_at_title(const World& world) { return world.resource<Mission>().phase == Phase::title; }
bool has_objective(const World& world) { return battle_is_on(world) && world.resource<Mission>().waves > 0; }

void show_standing(Ui& ui) {
  ui.column({.gap = 5, .align = Across::start}, [&] {
    if (has_objective(ui.world())) show_objective(ui);
    if (is_direct(ui.world())) show_vitals(ui);
  });
}

/// It waits for the last line, and so that a press meant for the fight doesn't start another.
bool ending_is_due(const World& world) {
  const auto& mission = world.resource<Mission>();
  return mission.phase >= Phase::won && world.time().step >= mission.phase_step + steps_in(2.5f);
}

}  // namespace

void add_menus(Game& game) {
  Views& views = views_of(game);
  views.theme() = river_towns_theme();
  add_pause(game);
  add_profile(game);
  add_sights(game);

  // By touch the bottom corners are the thumbs', the top right has the pause button, and discs stand in for keys.
  const auto when = [&devices = game.service<Devices>()](bool (*holds)(const World&), bool by_touch) {
    return [&devices, holds, by_touch](const World& world) {
      return holds(world) && (devices.last_used_by_anyone() == DeviceKind::touch) == by_touch;
    };
  };
  views.add("objective", show_objective, {.anchor = Align::top_left, .when = when(has_objective, false)});
  views.add("standing", show_standing, {.anchor = Align::top_left, .when = when(battle_is_on, true)});
  views.add("armies", show_army_counts, {.anchor = Align::top_right, .when = when(has_objective, false)});
  views.add("armies.aside", show_army_counts,
            {.anchor = Align::top_right, .offset = {-76, 0}, .when = when(has_objective, true)});
  views.add("orders", show_orders_bar, {.anchor = Align::bottom_left, .when = is_overhead});
  views.add("map", show_minimap, {.anchor = Align::bottom_right, .when = is_overhead});
  views.add("vitals", show_vitals, {.anchor = Align::bottom_left, .when = when(is_direct, false)});
  views.add("abilities", show_ability_bar, {.anchor = Align::bottom_right, .when = when(is_direct, false)});
  views.add("prompts", show_direct_prompts,
            {.anchor = Align::top_right, .offset = {0, 58}, .when = when(is_direct, false)});
  views.add("discs", show_discs, {.anchor = Align::top_right, .offset = {0, 58}, .when = when(battle_is_on, true)});
  add_bulletins(game);
  views.add("title", show_title, {.fill = true, .modal = true, .when = is_at_title, .transition = Transition::fade});
  views.add(
      "ending", show_ending,
      {.anchor = Align::left, .offset = {24, 0}, .modal = true, .when = ending_is_due, .transition = Transition::zoom});
}

}  // namespace commander
