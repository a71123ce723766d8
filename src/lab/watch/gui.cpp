#include "lab/watch/gui.hpp"

#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace reprise::lab::watch {
namespace {

int code_of(std::string_view key) { return static_cast<int>(key_named(key)); }

void name_keys(ImGuiIO& io) {
  const std::initializer_list<std::pair<ImGuiKey, const char*>> names{
      {ImGuiKey_A, "A"},           {ImGuiKey_Backspace, "Backspace"},
      {ImGuiKey_C, "C"},           {ImGuiKey_Delete, "Delete"},
      {ImGuiKey_End, "End"},       {ImGuiKey_Enter, "Enter"},
      {ImGuiKey_Escape, "Escape"}, {ImGuiKey_KeyPadEnter, "NumpadEnter"},
      {ImGuiKey_Home, "Home"},     {ImGuiKey_LeftArrow, "Left"},
      {ImGuiKey_V, "V"},           {ImGuiKey_RightArrow, "Right"},
      {ImGuiKey_X, "X"},           {ImGuiKey_Z, "Z"}};
  for (const auto& [key, name] : names) io.KeyMap[key] = code_of(name);
}

std::shared_ptr<const Image> bake_font(ImGuiIO& io, float scale) {
  ImFontConfig font;
  font.SizePixels = 13 * scale;
  io.Fonts->AddFontDefault(&font);
  unsigned char* texels = nullptr;
  IVec2 size;
  io.Fonts->GetTexDataAsRGBA32(&texels, &size.x, &size.y);
  auto picture = std::make_shared<Image>(size.x, size.y);
  std::memcpy(static_cast<void*>(picture->pixels.data()), texels, picture->pixels.size() * sizeof(Color));
  return picture;
}

}  // namespace

Gui::Gui(float scale) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  name_keys(io);
  mesh_.picture = bake_font(io, scale);
  ImGuiStyle& style = ImGui::GetStyle();
  style.FrameRounding = style.GrabRounding = 3;
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_WindowBg] = {0.08f, 0.09f, 0.12f, 1};
  style.ScaleAllSizes(scale);
}

Gui::~Gui() { ImGui::DestroyContext(); }

/// True when ImGui must see a frame before the next event: it reads states, and would miss a press and its release.
bool Gui::feed(const DeviceEvent& event) const {
  ImGuiIO& io = ImGui::GetIO();
  if (const auto* move = std::get_if<MouseMoveEvent>(&event)) io.MousePos = {move->position.x, move->position.y};
  if (const auto* wheel = std::get_if<WheelEvent>(&event)) io.MouseWheel += static_cast<float>(wheel->notches);
  if (const auto* typed = std::get_if<TextEvent>(&event))
    io.AddInputCharactersUTF8(std::string(typed->text.view()).c_str());
  if (std::holds_alternative<FocusLostEvent>(event)) std::ranges::fill(io.KeysDown, false);
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    io.KeysDown[static_cast<int>(key->key)] = key->down;
    return typing_;
  }
  const auto* button = std::get_if<MouseButtonEvent>(&event);
  if (!button || button->button != MouseButton::left) return false;
  io.MouseDown[ImGuiMouseButton_Left] = button->down;
  return true;
}

void Gui::begin(IVec2 size, double seconds) {
  for (bool enough = false; !enough && !waiting_.empty(); waiting_.pop_front()) enough = feed(waiting_.front());
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = io.KeysDown[code_of("LeftCtrl")] || io.KeysDown[code_of("RightCtrl")];
  io.KeyShift = io.KeysDown[code_of("LeftShift")] || io.KeysDown[code_of("RightShift")];
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, 0.1));
  ImGui::NewFrame();
  typing_ = io.WantTextInput;
}

const PanelMesh& Gui::end() {
  ImGui::Render();
  mesh_.vertices.clear();
  mesh_.indices.clear();
  mesh_.parts.clear();
  const ImDrawData& drawn = *ImGui::GetDrawData();
  for (const ImDrawList* list : std::span(drawn.CmdLists, drawn.CmdListsCount)) {
    const auto base = static_cast<u32>(mesh_.vertices.size());
    for (const ImDrawVert& each : list->VtxBuffer) {
      mesh_.vertices.push_back({{each.pos.x, each.pos.y}, {each.uv.x, each.uv.y}, std::bit_cast<Color>(each.col)});
    }
    for (const ImDrawCmd& run : list->CmdBuffer) {
      const ImVec4 clip = run.ClipRect;
      mesh_.parts.push_back({{{clip.x, clip.y}, {clip.z, clip.w}}, mesh_.indices.size(), run.ElemCount});
      for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + run.IdxOffset, run.ElemCount)) {
        mesh_.indices.push_back(base + run.VtxOffset + index);
      }
    }
  }
  return mesh_;
}

}  // namespace reprise::lab::watch
