#pragma once

#include <deque>

#include <reprise/draw/panel_mesh.hpp>
#include <reprise/input/device_events.hpp>

namespace reprise::lab::watch {

/// Dear ImGui, fed with the engine's events and drawn as a PanelMesh. Have one at a time.
class Gui {
 public:
  /// `scale` is in pixels to one of the desktop's units.
  explicit Gui(float scale);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void handle(const DeviceEvent& event) { waiting_.push_back(event); }
  void begin(IVec2 size, double seconds);
  const PanelMesh& end();

  /// A text field has the keyboard.
  [[nodiscard]] bool typing() const { return typing_; }

 private:
  bool feed(const DeviceEvent& event) const;

  std::deque<DeviceEvent> waiting_;
  PanelMesh mesh_;
  bool typing_ = false;
};

}  // namespace reprise::lab::watch
