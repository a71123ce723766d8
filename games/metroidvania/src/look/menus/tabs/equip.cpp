#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

bool show_module(Ui& ui, const Module& module, int spare) {
  const bool fitted = has(ui.world().resource<Run>().core.equipped_modules, module.id);
  const bool fits = fitted || module.size <= spare;
  const Color color = fitted ? palette::lime : fits ? palette::violet : palette::muted;
  return show_entry(ui, {.key = module.id, .accent = color}, [&] {
    show_icon(ui, Icon::module, color, 26);
    show_named(ui, module.name, module.text);
    ui.column({.gap = 3, .align = Across::end, .w = 130}, [&] {
      show_pips(ui, module.size, module.size, color);
      const std::string key = fmt::format("{}.fit", module.id.view());
      const std::string fit = fitted ? "Fitted" : fits ? "Fits" : fmt::format("Needs {} more", module.size - spare);
      show_words(ui, fit, {.key = key, .size = 13, .color = fits ? color : palette::crimson, .bold = true});
    });
  });
}

}  // namespace

void show_equip_tab(Ui& ui) {
  const Run& run = ui.world().resource<Run>();
  const std::vector<Module>& modules = content_of(ui.world()).catalogue.modules;
  const int used = capacity_used(ui.world()), capacity = run.core.equip_capacity;
  const auto list = [&] {
    if (run.modules.empty()) {
      show_words(ui, "No modules yet. Terminals sell some, and others lie hidden.", {.color = palette::mist});
    }
    for (int index = 0; index < std::ssize(run.modules); ++index) {
      const Module* module = find_id(modules, run.modules[index]);
      if (module != nullptr && show_module(ui, *module, capacity - used)) tap_choice(ui, "equip", index);
    }
  };
  show_list_and_aside(ui, palette::violet, list, [&] {
    show_caption(ui, "Capacity", palette::violet);
    show_words(ui, fmt::format("{} / {}", used, capacity), {.key = "capacity", .size = 36, .bold = true});
    show_pips(ui, used, capacity, palette::lime);
    show_words(ui, "A module works while it is fitted, and takes up its size.", {.size = 14, .color = palette::mist});
    for (const Id& id : run.core.equipped_modules) {
      const Module* module = find_id(modules, id);
      if (module != nullptr && !is_cramped(ui)) show_figure(ui, module->name, std::to_string(module->size));
    }
  });
}

}  // namespace metroidvania
