#include <algorithm>

#include "lab/watch/widgets.hpp"

namespace reprise::lab::watch {
namespace {

/// The field's new value as text, once the person has finished changing it.
std::optional<std::string> edit_field(const Field& field, AnyValue value) {
  const char* label = field.name.c_str();
  if (field.type->kind == Kind::boolean) {
    bool on = number_in(value) != 0;
    return ImGui::Checkbox(label, &on) ? std::optional(to_json(on)) : std::nullopt;
  }
  std::string text = to_json(*value.type, value.data, Fields::all);
  const bool whole = field.type->kind == Kind::whole;
  if (whole || field.type->kind == Kind::real) {
    const double number = std::strtod(text.c_str(), nullptr);
    const auto stride = static_cast<float>(std::max(std::abs(number) / 100, whole ? 0.1 : 0.01));
    const auto drag = [&](double& shown) {
      return ImGui::DragScalar(label, ImGuiDataType_Double, &shown, stride, nullptr, nullptr, whole ? "%.0f" : "%.3f");
    };
    const std::optional<double> edited = committed(label, number, drag);
    return edited ? std::optional(fmt::format("{}", *edited)) : std::nullopt;
  }
  text.resize(text.size() + 256);
  if (!ImGui::InputText(label, text.data(), text.size(), ImGuiInputTextFlags_EnterReturnsTrue)) return {};
  text.resize(text.find('\0'));
  // A text field takes its value without the quotes.
  if (field.type->kind == Kind::text && text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
    return text.substr(1, text.size() - 2);
  }
  return text;
}

/// Whether the values changed.
bool edit_resource(Tuned& tuned) {
  bool changed = false;
  const Type& type = *tuned.file().type;
  const auto parts = parts_of(tuned.values());
  for (std::size_t at = 0; at < type.fields.size(); ++at) {
    ImGui::SetNextItemWidth(ImGui::GetWindowWidth() * 0.5f);
    if (const auto text = edit_field(type.fields[at], parts[at].second))
      changed |= tuned.set(type.fields[at].name, *text);
  }
  if (ImGui::Button("Save")) tuned.save();
  ImGui::SameLine();
  if (ImGui::Button("Revert")) changed |= tuned.revert();
  ImGui::SameLine();
  say(tuned.file().path + (tuned.unsaved() ? ", unsaved" : ""), tuned.unsaved() ? lit_ink : faint_ink);
  if (!tuned.problem().empty()) say(tuned.problem(), bad_ink);
  return changed;
}

}  // namespace

void tuning_panel(Viewing& viewing) {
  say(viewing.tuning().empty() ? "This game names no tuning. Add a tuning_file to its Inspection."
                               : "Drag a number, or click it and type.",
      faint_ink);
  for (Tuned& tuned : viewing.tuning()) {
    const char* name = tuned.file().type->name.c_str();
    if (!ImGui::CollapsingHeader(name, ImGuiTreeNodeFlags_DefaultOpen)) continue;
    ImGui::PushID(name);
    if (edit_resource(tuned)) viewing.retune(tuned);
    ImGui::PopID();
  }
}

}  // namespace reprise::lab::watch
