#include "input/bindings_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "input/switches.hpp"

namespace reprise::detail {
namespace {

using Json = nlohmann::json;

constexpr int bindings_version = 1;
constexpr std::size_t bindings_byte_limit = 1 << 18;
constexpr std::size_t problem_limit = 20;

std::vector<BindingSlot> all_slots(const Bindings& bindings, Name action) {
  std::vector<BindingSlot> slots = bindings.slots(action, DeviceFamily::keyboard);
  for (BindingSlot& slot : bindings.slots(action, DeviceFamily::pad)) slots.push_back(std::move(slot));
  return slots;
}

/// "keyboard", "pad.up".
std::string slot_name(const BindingSlot& slot) {
  std::string family = slot.family == DeviceFamily::pad ? "pad" : "keyboard";
  return slot.part == ActionPart::button ? family
                                         : fmt::format("{}.{}", family, part_names[static_cast<u8>(slot.part)]);
}

void read_entry(const std::string& action, const std::string& name, const Json& value, Bindings& bindings) {
  if (name == "toggle") {
    if (!value.is_boolean()) fail("It must be true or false.");
    return bindings.set_toggles(action, value.get<bool>());
  }
  const std::vector<BindingSlot> slots = all_slots(bindings, action);
  const auto slot = std::ranges::find(slots, name, slot_name);
  if (slot == slots.end()) fail("The action has only: {}.", listed(slots, slot_name));
  if (!value.is_array() || value.size() > Bindings::input_limit ||
      !std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_string))) {
    fail("It must be a list of up to {} names.", Bindings::input_limit);
  }
  std::vector<PhysicalInput> inputs;
  for (const Json& each : value) {
    const std::string text = each.get<std::string>().substr(0, 40);
    inputs.push_back(slot->family == DeviceFamily::pad ? PhysicalInput::pad(text) : PhysicalInput::key(text));
  }
  bindings.set(*slot, std::move(inputs));
}

}  // namespace

std::string write_bindings(const Bindings& bindings) {
  Json actions;
  for (const Action& action : bindings.map().actions()) {
    for (const BindingSlot& slot : all_slots(bindings, action.name)) {
      if (bindings.inputs(slot) == bindings.defaults(slot)) continue;
      Json& names = actions[action.name][slot_name(slot)] = Json::array();
      for (const PhysicalInput input : bindings.inputs(slot)) names.push_back(input.name());
    }
    const bool toggles = bindings.toggles(action.name);
    if (toggles != (action.binding.holding == Holding::toggle)) actions[action.name]["toggle"] = toggles;
  }
  return actions.empty() ? "" : fmt::format(R"({{"version":{},"actions":{}}})", bindings_version, actions.dump());
}

bool read_bindings(std::string_view json, Bindings& bindings, std::vector<std::string>& problems) {
  if (json.empty()) return true;
  const auto unusable = [&](std::string_view why) {
    problems.push_back(fmt::format("The saved controls {}, so the game's own are in use.", why));
    return false;
  };
  if (json.size() > bindings_byte_limit) return unusable("are over 256 KiB");
  const Json root = Json::parse(json, nullptr, false);
  const auto version = root.find("version"), actions = root.find("actions");
  if (version == root.end() || !version->is_number_unsigned()) return unusable("are damaged");
  if (version->get<u64>() > bindings_version) return unusable("come from a newer version");
  if (actions == root.end() || !actions->is_object()) return unusable("are damaged");

  const auto report = [&](std::string_view place, std::string_view why) {
    if (problems.size() < problem_limit)
      problems.push_back(fmt::format("The saved control '{:.80}' was left out. {}", place, why));
  };
  for (const auto& action : actions->items()) {
    if (std::ranges::count(bindings.map().actions(), action.key(), &Action::name) == 0) {
      report(action.key(), "The game has no such action.");
    } else if (!action.value().is_object()) {
      report(action.key(), "It must be an object.");
    } else {
      for (const auto& entry : action.value().items()) {
        try {
          read_entry(action.key(), entry.key(), entry.value(), bindings);
        } catch (const Error& error) {
          report(action.key() + "." + entry.key(), error.what());
        }
      }
    }
  }
  return true;
}

}  // namespace reprise::detail
