#include <reprise/input/prompts.hpp>

#include "look/menus/figures.hpp"
#include "look/menus/tabs/tabs.hpp"
#include "look/sprites.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

void show_courier(Ui& ui) {
  const World& world = ui.world();
  ui.row({.gap = 14}, [&] {
    ui.custom({.w = 60, .h = 60}, [assets = &ui.service<Assets>()](Canvas& canvas, const Rect& box) {
      canvas.rect(box, {.fill = "#2b1f5c", .stroke = palette::pink, .stroke_width = 2});
      const auto placed = canvas.scope({.at = box.center(), .scale = box.size().y / 27});
      draw_cel(canvas, *assets, {"devices", "portrait"}, {1, 0}, {.crop = Rect::around({-1, 0}, Vec2(26))});
    });
    show_named(ui, "Wren", "Courier");
  });
  const Entity hero = hero_of(world);
  if (!hero) return;
  const Combatant& body = world.get<Combatant>(hero);
  const Count health{static_cast<int>(std::ceil(body.health)), static_cast<int>(std::ceil(body.most_health))};
  const Count energy{world.get<Energy>(hero).free, world.get<Energy>(hero).most};
  show_figure(ui, "Health", health.text());
  show_meter(ui, health.share(), palette::crimson);
  show_figure(ui, "Energy", energy.text());
  show_meter(ui, energy.share(), palette::cyan);
}

void show_full_length(Ui& ui) {
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : ui.time();
  ui.custom({.h = Length::fill}, [assets = &ui.service<Assets>(), clock](Canvas& canvas, const Rect& box) {
    const Vec2 feet{box.center().x, box.max.y - 10};
    canvas.ellipse(feet, {52, 6}, {.fill = palette::pink.faded(0.4f), .softness = 6});
    const auto placed = canvas.scope({.at = feet, .scale = clamp((box.size().y - 12) / 52, 0, 3)});
    draw_cel(canvas, *assets, {"hero", "idle", clock}, {});
  });
}

void show_gear(Ui& ui) {
  show_caption(ui, "Gear", palette::gold);
  for (const Gear& gear : all_gear) {
    const bool had = progression_of(ui.world()).allows(gear.skill);
    ui.row({.gap = 14, .min_h = is_cramped(ui) ? 40.f : 62.f}, [&] {
      show_icon(ui, had ? gear.icon : Icon::lock, had ? palette::gold : palette::slate, 30);
      ui.column({.gap = 3, .w = Length::fill}, [&] {
        show_words(ui, had ? gear.name : "Not found yet",
                   {.size = 17, .color = had ? palette::white : palette::muted, .bold = had});
        if (had) show_hint(ui, prompt_for(ui.service<Devices>(), gear.action).text, gear.deed);
      });
    });
  }
}

void show_progress(Ui& ui) {
  const World& world = ui.world();
  const QuestState* main_quest = find_id(world.resource<Run>().quests, "main");
  const Quest::Objective* objective = main_quest != nullptr ? objective_of(world, *main_quest) : nullptr;
  if (objective != nullptr) {
    show_caption(ui, "Objective", palette::amber);
    show_words(ui, objective->text, {.key = "objective", .bold = true});
  }
  ui.spacer(6);
  show_caption(ui, "Surveyed");
  show_survey(ui);
  ui.spacer(6);
  show_caption(ui, "Record");
  show_run_figures(ui);
}

void show_ways_out(Ui& ui, bool in_gym) {
  if (show_command(ui, "Resume")) ui.tap("close");
  if (!in_gym && show_command(ui, "Return to title", {.accent = palette::crimson})) confirm_title(ui);
  if (in_gym && can_quit(ui) && show_command(ui, "Quit", {.accent = palette::crimson})) quit_game(ui);
}

}  // namespace

void show_survey(Ui& ui) {
  for (const AreaName& area : area_names) {
    const Count cells = surveyed_in(ui.world(), area.area);
    ui.column({.gap = 3}, [&] {
      show_figure(ui, area.name, cells.percent());
      show_meter(ui, cells.share(), area.color);
    });
  }
}

void show_run_figures(Ui& ui) {
  const World& world = ui.world();
  const Run& run = world.resource<Run>();
  const Count modules{static_cast<int>(run.modules.size()),
                      static_cast<int>(content_of(world).catalogue.modules.size())};
  show_figure(ui, "Finds", collectibles_found(world).text());
  show_figure(ui, "Secrets", secrets_found(world).text());
  show_figure(ui, "Modules", modules.text());
  show_figure(ui, "Side quests", side_quests_done(world).text());
  show_figure(ui, "Scrip", std::to_string(run.core.currency));
}

void show_state_tab(Ui& ui) {
  const bool in_gym = section_of(ui.world()) == nullptr, cramped = is_cramped(ui);
  ui.row({.gap = cramped ? 8.f : 16.f, .align = Across::stretch, .h = Length::fill}, [&] {
    ui.column({.gap = 8, .w = cramped ? 200.f : 270.f}, [&] {
      if (!cramped)
        show_plate(ui, {.gap = 8, .grow = 1}, palette::pink, [&] {
          show_courier(ui);
          show_full_length(ui);
        });
      show_ways_out(ui, in_gym);
    });
    show_plate(ui, {.pad = 8, .w = Length::fill}, palette::gold, [&] {
      ui.scroll({.key = "gear", .gap = 8, .h = Length::fill}, [&] {
        if (cramped) show_courier(ui);
        show_gear(ui);
      });
    });
    if (in_gym) return;
    show_plate(ui, {.pad = 8, .w = cramped ? 240.f : 340.f}, palette::cyan,
               [&] { ui.scroll({.key = "progress", .gap = 7, .h = Length::fill}, [&] { show_progress(ui); }); });
  });
}

}  // namespace metroidvania
