#include "lab/watch/panels.hpp"

#include "lab/watch/keys.hpp"
#include "lab/watch/widgets.hpp"

namespace reprise::lab::watch {
namespace {

void begin_panel(const char* name, Vec2 corner, Vec2 size) {
  ImGui::SetNextWindowPos({corner.x, corner.y});
  ImGui::SetNextWindowSize({size.x, size.y});
  ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

void transport_bar(Viewing& viewing) {
  for (const Hotkey& hotkey : hotkeys) {
    if (ImGui::Button(fmt::format("{} {}", hotkey.key, hotkey.label).c_str())) hotkey.act(viewing);
    ImGui::SameLine();
  }
  ImGui::SetNextItemWidth(-1);
  ImGui::SliderFloat("##speed", &viewing.speed, 0.1f, 4, "speed %.2f",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  int step = static_cast<int>(viewing.timeline().position());
  const int length = static_cast<int>(viewing.timeline().length());
  const std::string label =
      fmt::format("step %d of {}, {:.2f} s", length, step / viewing.game().options().steps_per_second);
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderInt("##step", &step, 0, length, label.c_str(), ImGuiSliderFlags_AlwaysClamp)) viewing.seek(step);
}

void times_panel(Viewing& viewing) {
  say_pair("ms a run", "   mean    worst", faint_ink);
  const std::vector<SystemTime> times = viewing.times().sorted();
  for (const bool rules : {true, false}) {
    ImGui::Separator();
    say(rules ? "Rules, each step" : "Presentation, each frame", lit_ink);
    for (const SystemTime& time : times) {
      if ((time.stage == Stage::fixed) != rules) continue;
      say_pair(time.name, fmt::format("{:7.4f} {:8.4f}", time.mean_ms, time.worst_ms));
    }
  }
}

void tabs(Viewing& viewing) {
  if (!ImGui::BeginTabBar("tabs")) return;
  const std::initializer_list<std::pair<const char*, void (*)(Viewing&)>> panels{{"Readout", readout_panel},
                                                                                 {"State", state_panel},
                                                                                 {"Plots", plots_panel},
                                                                                 {"Tuning", tuning_panel},
                                                                                 {"Time", times_panel}};
  for (const auto& [name, panel] : panels) {
    if (!ImGui::BeginTabItem(name)) continue;
    ImGui::BeginChild("contents");
    panel(viewing);
    ImGui::EndChild();
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

}  // namespace

void show_panels(Viewing& viewing, IVec2 picture_size, IVec2 window_size) {
  const Vec2 picture(picture_size), window(window_size);
  begin_panel("transport", {0, picture.y}, {window.x, window.y - picture.y});
  transport_bar(viewing);
  ImGui::End();
  begin_panel("inspector", {picture.x, 0}, {window.x - picture.x, picture.y});
  tabs(viewing);
  ImGui::End();
}

}  // namespace reprise::lab::watch
