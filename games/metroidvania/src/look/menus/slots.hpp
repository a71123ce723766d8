#pragma once

#include <reprise/save.hpp>

#include "look/menus/parts.hpp"

namespace metroidvania {

/// Between the views and Saves, which only a system can have.
struct SlotDesk {
  /// The newest first.
  std::vector<SlotInfo> listed;
  std::string to_load;
};

void serve_slots(const World& world, Saves saves, Service<SlotDesk> desk);

/// Null for an empty slot.
const SlotInfo* slot_named(Ui& ui, std::string_view name);
std::string slot_title(std::string_view name);

void show_slots_to_save(Ui& ui);
/// `in_run`: there is a run that loading would end, so it asks first.
void show_slots_to_load(Ui& ui, bool in_run);

}  // namespace metroidvania
