#include "look/menus/slots.hpp"

#include <ctime>

namespace metroidvania {
namespace {

std::string slot_time(const SlotInfo& slot) {
  const auto seconds = static_cast<std::time_t>(slot.saved_at_milliseconds / 1000);
  const std::tm* local = seconds > 0 ? std::localtime(&seconds) : nullptr;
  std::array<char, 32> text{};
  if (local == nullptr || std::strftime(text.data(), text.size(), "%d %b %Y, %H:%M", local) == 0) return {};
  return text.data();
}

bool show_slot(Ui& ui, std::string_view name, bool needs_contents) {
  const SlotInfo* slot = slot_named(ui, name);
  const bool empty = slot == nullptr, damaged = !empty && !slot->loadable;
  const Color color = empty               ? palette::muted
                      : damaged           ? palette::crimson
                      : name == auto_slot ? palette::violet
                                          : palette::cyan;
  return show_entry(ui, {.key = name, .accent = color, .disabled = empty && needs_contents}, [&] {
    show_icon(ui, damaged ? Icon::warning : Icon::slot, color, 24);
    ui.column({.gap = 1, .w = Length::fill}, [&] {
      ui.row({.justify = Justify::between}, [&] {
        show_words(ui, slot_title(name), {.size = 17, .color = empty ? palette::muted : palette::white, .bold = true});
        if (!empty && !damaged) show_words(ui, slot_time(*slot), {.size = 13, .color = palette::muted, .lines = 1});
      });
      const std::string key = fmt::format("{}.summary", name);
      const std::string summary = empty ? "Empty" : damaged ? "Damaged, or from a newer game" : slot->summary;
      show_words(ui, summary, {.key = key, .size = 14, .color = empty ? color : palette::mist, .lines = 1});
    });
  });
}

}  // namespace

void serve_slots(const World& world, Saves saves, Service<SlotDesk> desk) {
  const Screen screen = screen_of(world);
  if (screen == Screen::title || screen == Screen::terminal || screen == Screen::ending) desk->listed = saves.slots();
  if (!desk->to_load.empty()) saves.load(std::exchange(desk->to_load, {}));
}

const SlotInfo* slot_named(Ui& ui, std::string_view name) {
  const std::vector<SlotInfo>& listed = ui.service<SlotDesk>().listed;
  const auto found = std::ranges::find(listed, name, &SlotInfo::name);
  return found == listed.end() ? nullptr : &*found;
}

std::string slot_title(std::string_view name) {
  const auto index = std::ranges::find(manual_slots, name) - manual_slots.begin();
  return index < std::ssize(manual_slots) ? fmt::format("Slot {}", index + 1) : "Autosave";
}

void show_slots_to_save(Ui& ui) {
  for (int index = 0; index < std::ssize(manual_slots); ++index) {
    const std::string_view name = manual_slots[index];
    if (!show_slot(ui, name, false)) continue;
    const auto save = [index](Ui& asking) { tap_choice(asking, "save", index); };
    if (slot_named(ui, name) == nullptr) {
      save(ui);
    } else {
      confirm(ui, fmt::format("Replace what is in {}?", slot_title(name)), "Replace", save);
    }
  }
}

void show_slots_to_load(Ui& ui, bool in_run) {
  for (const std::string_view name : {auto_slot, manual_slots[0], manual_slots[1], manual_slots[2]}) {
    if (!show_slot(ui, name, true)) continue;
    const auto load = [name](Ui& asking) { asking.service<SlotDesk>().to_load = name; };
    const SlotInfo *chosen = slot_named(ui, name), *autosave = slot_named(ui, auto_slot);
    if (in_run) {
      confirm(ui, fmt::format("Leave this run, and load {}?", slot_title(name)), "Load", load);
    } else if (chosen != nullptr && chosen->loadable && autosave != nullptr && autosave->summary != chosen->summary &&
               autosave->saved_at_milliseconds > chosen->saved_at_milliseconds) {
      confirm(ui, "The autosave is newer, and playing on from this slot will replace it.", "Load", load);
    } else {
      load(ui);
    }
  }
}

}  // namespace metroidvania
