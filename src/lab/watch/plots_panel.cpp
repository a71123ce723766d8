#include <algorithm>

#include "lab/watch/widgets.hpp"

namespace reprise::lab::watch {
namespace {

/// How much a plot shows at once.
constexpr double plotted_seconds = 10;

/// Gives the step that was clicked, if one was.
std::optional<u64> draw_plot(const Plot& plot, u64 position, u64 span) {
  const u64 end = std::min<u64>(plot.values.size(), std::max(position + span / 2, span));
  const u64 first = end - std::min(end, span);
  const auto values = std::span(plot.values).subspan(first, end - first);
  float low = INFINITY, high = -INFINITY;
  for (const float value : values) {
    if (!std::isfinite(value)) continue;
    low = std::min(low, value);
    high = std::max(high, value);
  }

  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(1.f, ImGui::GetContentRegionAvail().x), ImGui::GetFontSize() * 3.5f};
  const bool clicked = ImGui::InvisibleButton("plot", size);
  const float stride = size.x / static_cast<float>(std::max<std::size_t>(values.size(), 2) - 1);
  const auto point = [&](std::size_t at) {
    const float share = high > low ? (values[at] - low) / (high - low) : 0.5f;
    return ImVec2(corner.x + stride * at, corner.y + 3 + (size.y - 6) * (1 - share));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, IM_COL32(34, 39, 52, 255));
  for (std::size_t at = 1; at < values.size(); ++at) {
    if (std::isfinite(values[at - 1] + values[at])) list.AddLine(point(at - 1), point(at), IM_COL32(78, 225, 255, 255));
  }
  const float now = corner.x + stride * static_cast<float>(position - first);
  list.AddLine({now, corner.y}, {now, corner.y + size.y}, ImGui::GetColorU32(lit_ink));
  if (high > low) {
    const ImU32 ink = ImGui::GetColorU32(faint_ink);
    list.AddText({corner.x + 2, corner.y}, ink, number_text(high).c_str());
    list.AddText({corner.x + 2, corner.y + size.y - ImGui::GetFontSize()}, ink, number_text(low).c_str());
  }
  if (!clicked) return {};
  return first + static_cast<u64>(std::max(0.f, std::round((ImGui::GetMousePos().x - corner.x) / stride)));
}

}  // namespace

void plots_panel(Viewing& viewing) {
  say("Click a plot to go to that step.", faint_ink);
  const auto span = static_cast<u64>(plotted_seconds * viewing.game().options().steps_per_second);
  std::optional<u64> chosen;
  std::optional<Probe> closed;
  for (const Plot& plot : viewing.plots().all()) {
    ImGui::PushID(plot.probe.name.c_str());
    if (ImGui::SmallButton("x")) closed = plot.probe;
    ImGui::SameLine();
    say_pair(plot.probe.name, number_text(read_probe(plot.probe, viewing.game().world())));
    if (const auto step = draw_plot(plot, viewing.timeline().position(), span)) chosen = step;
    ImGui::PopID();
  }
  if (closed) viewing.toggle_plot(*closed);
  if (chosen) viewing.seek(*chosen);
}

}  // namespace reprise::lab::watch
