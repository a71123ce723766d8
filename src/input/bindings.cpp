#include <algorithm>

#include "input/switches.hpp"

namespace reprise {
namespace {

std::vector<ActionPart> parts_of(ActionKind kind, DeviceFamily family) {
  if (kind == ActionKind::button || kind == ActionKind::pointer) return {ActionPart::button};
  std::vector parts{ActionPart::stick, ActionPart::up, ActionPart::left, ActionPart::down, ActionPart::right};
  if (kind == ActionKind::axis) parts = {ActionPart::stick, ActionPart::negative, ActionPart::positive};
  if (family == DeviceFamily::keyboard) parts.erase(parts.begin());
  return parts;
}

bool overlap(std::span<const PhysicalInput> left, std::span<const PhysicalInput> right) {
  return (detail::switches_of(left) & detail::switches_of(right)).any();
}

}  // namespace

Bindings::Bindings(const ActionMap& map)
    : map_(&map), toggles_(map.actions().size()), touch_labels_(map.actions().size()) {
  for (std::size_t index = 0; index < map.actions().size(); ++index) {
    const Action& action = map.actions()[index];
    const detail::DefaultInputs read = detail::read_binding(action, map);
    for (const DeviceFamily family : {DeviceFamily::keyboard, DeviceFamily::pad}) {
      for (const ActionPart part : parts_of(action.kind, family)) {
        entries_.push_back({{action.name, family, part}, index, read[static_cast<u8>(family)][static_cast<u8>(part)]});
      }
    }
    restore(index);
    touch_labels_[index] = action.label();
  }
}

std::size_t Bindings::index_of(const BindingSlot& slot) const {
  const auto found = std::ranges::find(entries_, slot, &Entry::slot);
  if (found != entries_.end()) return found - entries_.begin();
  fail("The action '{}' has no '{}' on this device. Take its slots from Bindings::slots.",
       map_->actions()[map_->index_of(slot.action)].name, detail::part_names[static_cast<u8>(slot.part)]);
}

bool Bindings::suits(const Entry& entry, PhysicalInput input) const {
  if (input.family() != entry.slot.family) return false;
  const bool analog = input.code() >= detail::axis_codes && input.code() < detail::modifier_codes;
  if (entry.slot.part != ActionPart::stick) return !analog;
  return analog && (input.code() >= detail::stick_codes) == (action_of(entry).kind == ActionKind::axis2d);
}

std::vector<BindingSlot> Bindings::slots(DeviceFamily family) const {
  std::vector<BindingSlot> found;
  for (const Entry& entry : entries_) {
    if (entry.slot.family == family && action_of(entry).binding.remappable) found.push_back(entry.slot);
  }
  return found;
}

std::vector<BindingSlot> Bindings::slots(Name action, DeviceFamily family) const {
  const Action& own = map_->actions()[map_->index_of(action)];
  std::vector<BindingSlot> found;
  for (const ActionPart part : parts_of(own.kind, family)) found.push_back({own.name, family, part});
  return found;
}

std::string Bindings::label(const BindingSlot& slot) const {
  std::string own = action_of(entries_[index_of(slot)]).label();
  if (slot.part == ActionPart::button || slot.part == ActionPart::stick) return own;
  if (slot.part >= ActionPart::negative) return own + (slot.part == ActionPart::negative ? " -" : " +");
  return fmt::format("{} {}", own, detail::part_names[static_cast<u8>(slot.part)]);
}

const std::vector<PhysicalInput>& Bindings::inputs(const BindingSlot& slot) const {
  return entries_[index_of(slot)].inputs;
}

const std::vector<PhysicalInput>& Bindings::defaults(const BindingSlot& slot) const {
  return entries_[index_of(slot)].defaults;
}

std::optional<PhysicalInput> Bindings::capture(const BindingSlot& slot, const DeviceEvent& event) const {
  const Entry& entry = entries_[index_of(slot)];
  const std::optional<PhysicalInput> pressed = PhysicalInput::pressed_by(event);
  if (!pressed || suits(entry, *pressed)) return pressed;
  for (const char* name : {"left_x", "left_y", "right_x", "right_y", "triggers", "left_stick", "right_stick"}) {
    const PhysicalInput whole = PhysicalInput::pad(name);
    if (suits(entry, whole) && detail::switches_of(whole)[pressed->code()]) return whole;
  }
  return std::nullopt;
}

std::vector<BindingSlot> Bindings::conflicts(const BindingSlot& slot, PhysicalInput input) const {
  const Entry& own = entries_[index_of(slot)];
  std::vector<BindingSlot> found;
  for (const Entry& other : entries_) {
    if (&other == &own || action_of(other).binding.group != action_of(own).binding.group) continue;
    if (overlap(other.inputs, {&input, 1}) && !overlap(other.defaults, own.defaults)) found.push_back(other.slot);
  }
  return found;
}

Rebinding Bindings::rebind(const BindingSlot& slot, PhysicalInput input, OnConflict rule, std::size_t place) {
  Entry& own = entries_[index_of(slot)];
  Rebinding result{.conflicts = conflicts(slot, input)};
  const bool adds = place >= own.inputs.size();
  if (!action_of(own).binding.remappable || !suits(own, input) || (adds && own.inputs.size() >= input_limit)) {
    return result;
  }
  const bool swaps = rule == OnConflict::swap && !adds && !overlap({&own.inputs[place], 1}, {&input, 1});
  for (const BindingSlot& each : result.conflicts) {
    const Entry& other = entries_[index_of(each)];
    if (rule == OnConflict::refuse || !action_of(other).binding.remappable) return result;
    if (swaps && !suits(other, own.inputs[place])) return result;
  }

  const auto is_taken = [&](PhysicalInput each) { return overlap({&each, 1}, {&input, 1}); };
  for (const BindingSlot& each : result.conflicts) {
    std::vector<PhysicalInput>& others = entries_[index_of(each)].inputs;
    if (swaps && std::ranges::count(others, own.inputs[place]) == 0) {
      *std::ranges::find_if(others, is_taken) = own.inputs[place];
    }
    std::erase_if(others, is_taken);
  }
  if (const auto had = std::ranges::find(own.inputs, input); had != own.inputs.end()) {
    if (!adds) std::swap(*had, own.inputs[place]);
  } else if (adds) {
    own.inputs.push_back(input);
  } else {
    own.inputs[place] = input;
  }
  changed_();
  result.done = true;
  return result;
}

void Bindings::set(const BindingSlot& slot, std::vector<PhysicalInput> inputs) {
  Entry& own = entries_[index_of(slot)];
  if (!action_of(own).binding.remappable) fail("'{}' can't be remapped.", label(slot));
  if (inputs.size() > input_limit) fail("'{}' can have {} inputs at most.", label(slot), input_limit);
  for (const PhysicalInput input : inputs) {
    if (!suits(own, input)) fail("'{}' can't be bound to {} there.", label(slot), input.label());
  }
  own.inputs = std::move(inputs);
  changed_();
}

bool Bindings::toggles(Name button) const { return toggles_[map_->index_of(button)]; }

void Bindings::set_toggles(Name button, bool toggles) {
  const std::size_t index = map_->index_of(button);
  if (map_->actions()[index].kind != ActionKind::button) fail("'{}' isn't a button, so it can't toggle.", button.text);
  toggles_[index] = toggles;
  changed_();
}

void Bindings::restore(std::size_t action) {
  toggles_[action] = map_->actions()[action].binding.holding == Holding::toggle;
  for (Entry& entry : entries_) {
    if (entry.action == action) entry.inputs = entry.defaults;
  }
}

void Bindings::reset() {
  for (std::size_t action = 0; action < toggles_.size(); ++action) restore(action);
  changed_();
}

void Bindings::reset(Name action) {
  restore(map_->index_of(action));
  changed_();
}

void Bindings::reset(DeviceFamily family) {
  for (Entry& entry : entries_) {
    if (entry.slot.family == family) entry.inputs = entry.defaults;
  }
  changed_();
}

}  // namespace reprise
