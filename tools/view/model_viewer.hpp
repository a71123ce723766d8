#pragma once

#include <bitset>

#include "view/sidebar.hpp"
#include "view/studio.hpp"

namespace reprise::tool {

/// As a Viewer is, for a model.
class ModelViewer : Listing {
 public:
  /// Shows the Document asset named "file", `seconds` into one of its clips, or at rest for -1.
  ModelViewer(Assets& assets, std::string title, int clip, double seconds);

  void handle(const DeviceEvent& event);
  const Frame& frame(IVec2 size, double elapsed);
  [[nodiscard]] bool done() const { return done_; }
  /// Shown until the file is next loaded.
  void warn(std::string warning) { warning_ = std::move(warning); }

 private:
  [[nodiscard]] std::string summary() const override;
  /// One for each clip, and then one for the model at rest.
  [[nodiscard]] const std::vector<Row>& rows() const override { return rows_; }

  void follow_file();
  void choose(int row);
  void press(Key key);
  void turn(Vec2 radians);
  void zoom(float factor) { orbit_.zoom = clamp(orbit_.zoom * factor, 0.05f, 200); }
  [[nodiscard]] const ModelData& model() const { return std::get<ModelData>(document_->content); }
  [[nodiscard]] bool held(std::string_view name) const { return held_[static_cast<u8>(key_named(name))]; }
  [[nodiscard]] bool shifted() const { return held("LeftShift") || held("RightShift"); }
  [[nodiscard]] bool has_sidebar() const { return wants_sidebar_ && Sidebar::fits(size_); }

  Easel easel_;
  Studio studio_;
  Sidebar sidebar_;
  std::string title_;
  std::shared_ptr<const Document> document_;
  std::string warning_;
  std::vector<Row> rows_;

  IVec2 size_{1};
  Orbit orbit_;
  int clip_ = -1;
  double played_ = 0;
  Vec2 pointer_{};
  std::bitset<256> held_;
  std::optional<MouseButton> dragging_;
  bool paused_ = false;
  bool floor_ = true;
  bool wants_sidebar_ = true;
  bool done_ = false;
};

}  // namespace reprise::tool
