// The tabs that only a terminal has.

#include "look/menus/figures.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/slots.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

bool show_offer(Ui& ui, const Reward& reward, int price) {
  const Run::Core& core = ui.world().resource<Run>().core;
  const bool sold = has(core.collected, reward.id);
  const Color color = sold ? palette::muted : palette::gold;
  const Module* module = find_id(content_of(ui.world()).catalogue.modules, reward.module);
  return show_entry(ui, {.key = reward.id, .accent = color}, [&] {
    show_icon(ui, icon_of(reward), color, 26);
    show_named(ui, reward.name, module != nullptr ? module->text : reward.text, sold ? palette::muted : palette::white);
    if (module != nullptr) show_pips(ui, module->size, module->size, sold ? palette::muted : palette::violet);
    ui.row({.justify = Justify::end, .w = 76}, [&] {
      if (sold) return show_words(ui, "Sold", {.color = palette::muted, .bold = true});
      show_scrip(ui, price, price <= core.currency ? palette::gold : palette::crimson);
    });
  });
}

void show_about(Ui& ui, std::string_view caption, std::string_view text) {
  show_caption(ui, caption);
  show_words(ui, text, {.size = 15, .color = palette::mist});
}

void show_whereabouts(Ui& ui, const Place& place) {
  ui.custom(underlay,
            [world = &ui.world(), chart = &ui.service<Chart>(), at = on_atlas(*place.section, place.checkpoint->feet),
             clock = ui.time()](Canvas& canvas, const Rect& box) {
              const Lens lens{.box = box.grown(-8), .centre = at, .zoom = 1.8f};
              chart->draw(canvas, *world, lens, clock);
              draw_brackets(canvas, lens.to_screen(at - Vec2(0, 1)), clock);
            });
}

}  // namespace

void show_shop_tab(Ui& ui) {
  const Shop* shop = shop_of(ui.world());
  if (shop == nullptr) return;
  const auto list = [&] {
    for (int index = 0; index < std::ssize(shop->offers); ++index) {
      const Reward* reward = find_id(content_of(ui.world()).catalogue.rewards, shop->offers[index].reward);
      if (reward != nullptr && show_offer(ui, *reward, shop->offers[index].price)) tap_choice(ui, "buy", index);
    }
  };
  show_list_and_aside(ui, palette::gold, list, [&] {
    show_words(ui, shop->name, {.size = 22, .bold = true});
    show_caption(ui, "Your scrip", palette::gold);
    ui.row({.gap = 10}, [&] {
      show_icon(ui, Icon::scrip, palette::gold, 30);
      show_words(ui, std::to_string(ui.world().resource<Run>().core.currency),
                 {.key = "scrip", .size = 36, .color = palette::gold, .bold = true});
    });
    show_words(ui, "A module does nothing until it is fitted, under Equip.", {.size = 14, .color = palette::mist});
  });
}

void show_save_tab(Ui& ui) {
  show_list_and_aside(
      ui, palette::cyan, [&] { show_slots_to_save(ui); },
      [&] { show_about(ui, "Save", "A slot keeps this run until you replace it. The autosave looks after itself."); });
}

void show_load_tab(Ui& ui) {
  show_list_and_aside(
      ui, palette::cyan, [&] { show_slots_to_load(ui, true); },
      [&] { show_about(ui, "Load", "A run goes on from its last checkpoint. Your settings stay as they are."); });
}

void show_travel_tab(Ui& ui) {
  const std::vector<Place> places = destinations(ui.world());
  const Id& here = ui.world().resource<Flow>().terminal;
  Place shown = find_checkpoint(content_of(ui.world()), here);
  ui.row({.gap = 10, .align = Across::stretch, .h = Length::fill}, [&] {
    ui.scroll({.gap = 8, .w = 370}, [&] {
      for (int index = 0; index < std::ssize(places); ++index) {
        const Place& place = places[index];
        const AreaName& area = name_of(place.section->area);
        const bool is_here = place.checkpoint->id == here;
        const bool pressed =
            show_entry(ui, {.key = place.checkpoint->id, .accent = area.color, .disabled = is_here}, [&] {
              show_icon(ui, Icon::terminal, is_here ? palette::muted : area.color, 24);
              show_named(ui, place.section->name, is_here ? "You are here" : area.name,
                         is_here ? palette::muted : palette::white);
            });
        if (pressed) tap_choice(ui, "travel", index);
        if (has_focus(ui, place.checkpoint->id)) shown = place;
      }
      if (places.size() < 2)
        show_words(ui, "Use another terminal, and you can travel between the two.", {.color = palette::mist});
    });
    show_plate(ui, {.w = Length::fill}, palette::lime, [&] {
      if (shown.checkpoint != nullptr) show_whereabouts(ui, shown);
    });
  });
}

}  // namespace metroidvania
