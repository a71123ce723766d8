#pragma once

// What the panels share.

#include <imgui.h>

#include "lab/watch/viewing.hpp"

namespace reprise::lab::watch {

inline const ImVec4 plain_ink{0.92f, 0.93f, 0.96f, 1}, faint_ink{0.56f, 0.6f, 0.68f, 1};
inline const ImVec4 good_ink{0.55f, 0.92f, 0.5f, 1}, bad_ink{1, 0.48f, 0.48f, 1}, lit_ink{1, 0.82f, 0.3f, 1};

/// Wrapped, and never read as a format.
inline void say(const std::string& text, const ImVec4& ink = plain_ink) {
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

/// A name, and its value further along the line.
inline void say_pair(const std::string& name, const std::string& value, const ImVec4& ink = plain_ink) {
  say(name, ink);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() * 0.5f));
  say(value, ink);
}

inline std::string number_text(float value) { return std::isnan(value) ? "-" : fmt::format("{:.6g}", value); }

/// Runs `widget` on a copy of the value, and gives the result once the person lets go of it.
template <class Widget>
std::optional<double> committed(const char* label, double value, Widget widget) {
  // Only one widget is active at a time, so they can share one draft.
  static ImGuiID drafted = 0;
  static double draft = 0;
  const ImGuiID id = ImGui::GetID(label);
  double shown = drafted == id ? draft : value;
  const bool edited = widget(shown);
  if (ImGui::IsItemActive()) {
    drafted = id;
    draft = shown;
    return {};
  }
  const bool let_go = drafted == id;
  if (let_go) drafted = 0;
  return (edited || let_go) && shown != value ? std::optional(shown) : std::nullopt;
}

void readout_panel(Viewing& viewing);
void state_panel(Viewing& viewing);
void plots_panel(Viewing& viewing);
void tuning_panel(Viewing& viewing);

}  // namespace reprise::lab::watch
