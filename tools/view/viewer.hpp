#pragma once

#include <bitset>

#include "view/sidebar.hpp"

namespace reprise::tool {

/// Takes a user's keys and pointer, and gives frames. It has no window or clock of its own.
class Viewer {
 public:
  /// Shows the Document asset named "file", which must be a map or an atlas, and follows it when it is reloaded.
  Viewer(Assets& assets, std::string title, bool tiles_only);

  void handle(const DeviceEvent& event);
  const Frame& frame(IVec2 size, double elapsed);
  [[nodiscard]] bool done() const { return done_; }
  /// Shown until the file is next loaded.
  void warn(std::string warning) { warning_ = std::move(warning); }

 private:
  void follow_file();
  void press(Key key);
  void fit();
  void zoom_about(Vec2 pixel, float factor);
  [[nodiscard]] bool held(std::string_view name) const { return held_[static_cast<u8>(key_named(name))]; }
  /// The part of the picture that the sidebar leaves.
  [[nodiscard]] Rect stage() const;
  [[nodiscard]] bool has_sidebar() const { return wants_sidebar_ && Sidebar::fits(size_); }

  Easel easel_;
  std::string title_;
  bool tiles_only_;
  std::shared_ptr<const Document> document_;
  std::unique_ptr<Subject> subject_;
  Sidebar sidebar_;
  std::string warning_;

  IVec2 size_{};
  double seconds_ = 0;
  /// The point of the content that is in the middle of the stage.
  Vec2 center_{};
  float zoom_ = 1;
  /// Until the user pans or zooms, the content stays fitted.
  bool fitted_ = true;
  Vec2 pointer_{};
  std::bitset<256> held_;
  bool dragging_ = false;
  bool wants_sidebar_ = true;
  bool done_ = false;
};

}  // namespace reprise::tool
