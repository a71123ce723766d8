#include "look/menus/figures.hpp"
#include "look/menus/hud/bulletins.hpp"
#include "look/menus/menus.hpp"
#include "look/menus/slots.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

/// The title's wave, alive from end to end.
void show_restored_banner(Ui& ui) {
  const float clock = ui.service<Preferences>().reduced_motion ? 0 : ui.time();
  ui.custom({.h = is_cramped(ui) ? 44.f : 104.f}, [clock](Canvas& canvas, const Rect& box) {
    constexpr int steps = 160;
    const float height = box.size().y;
    for (const AreaName& area : area_names) {
      const auto phase = static_cast<float>(area.area);
      std::array<Vec2, steps + 1> points{};
      for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        const float wave = sin(along * pi) * sin(along * (38 + 9 * phase) - clock * (2 + phase));
        points[step] = {lerp(box.min.x, box.max.x, along), box.min.y + height * (0.83f + 0.13f * wave)};
      }
      canvas.polyline(points, 2, {.fill = area.color});
    }
    TextStyle style{.size = 0.54f * height,
                    .color = palette::cyan.faded(0.6f),
                    .weight = Weight::bold,
                    .softness = 0.1f * height,
                    .spacing = 0.14f};
    const Vec2 middle{box.center().x, box.min.y + 0.32f * height};
    canvas.text("SIGNAL RESTORED", middle, style);
    style.softness = 0;
    style.color = palette::white;
    canvas.text("SIGNAL RESTORED", middle, style);
  });
}

void show_reclaimed(Ui& ui) {
  const World& world = ui.world();
  ui.row({.gap = 16, .align = Across::stretch, .h = Length::fill}, [&] {
    show_plate(ui, {.w = Length::fill}, palette::lime, [&] {
      ui.scroll({.gap = 10, .h = Length::fill}, [&] {
        show_caption(ui, "Back on the air", palette::lime);
        show_survey(ui);
        const std::vector<Id>& heard = world.resource<Run>().core.journal_messages;
        const Message* last = heard.empty() ? nullptr : find_id(content_of(world).catalogue.messages, heard.back());
        if (last == nullptr) return;
        ui.spacer(4);
        show_caption(ui, last->title, palette::gold);
        show_words(ui, last->text, {.key = "last_entry", .size = 15});
      });
    });
    show_plate(ui, {.w = 330}, palette::cyan, [&] {
      ui.scroll({.gap = 8, .h = Length::fill}, [&] {
        show_caption(ui, "This run");
        ui.row({.justify = Justify::around, .min_h = 44}, [&] {
          for (const Gear& gear : all_gear) {
            show_icon(ui, gear.icon, progression_of(world).allows(gear.skill) ? palette::gold : palette::slate, 30);
          }
        });
        show_run_figures(ui);
      });
    });
  });
}

}  // namespace

void show_ending(Ui& ui) {
  int& page = ui.service<PauseMenu>().ending_page;
  ui.backdrop(palette::ink.faded(0.86f));
  show_frame(ui, [&] {
    show_restored_banner(ui);
    if (ui.tabs(page, {"Reclaimed", "Journal", "Save"}, {.key = "pages"})) ui.views().focus("pages");
    if (page == 0) show_reclaimed(ui);
    if (page == 1) show_journal_tab(ui);
    if (page == 2) show_save_tab(ui);
    ui.row({.gap = 14}, [&] {
      if (ui.button("Play on", {.kind = ButtonKind::primary, .box = {.min_w = 170}})) ui.tap("onward");
      if (ui.button("Title", {.box = {.min_w = 130}})) confirm_title(ui);
      ui.spacer();
      if (!show_status(ui)) show_menu_hint(ui, "PgUp PgDn", "LB RB", "Page");
    });
  });
}

}  // namespace metroidvania
