#pragma once

#include <reprise/draw/backend.hpp>

namespace reprise {

/// One quad of a frame. A letter is one, and a polygon may be several.
struct Drawing {
  Instance::Kind kind = Instance::Kind::tile;
  /// In pixels of the picture that it is drawn into: its middle, and the upright box around it, without any outline.
  Vec2 center{};
  Rect box{};
  /// The fill, or a picture's tint.
  Color color;
  /// A picture's name, or none for a placeholder, and the part of it that shows, in its own pixels.
  AssetId picture;
  Rect source{};
  /// The render target that it is drawn into, if any.
  AssetId target;
};

/// A backend for tests: it needs no graphics driver, and keeps a list of what it was asked to draw.
class RecordingBackend final : public Backend {
 public:
  /// Its cost is what a graphics device would take.
  DrawCost draw(const Frame& frame) override;
  /// Throws: it has no pixels.
  Image read_pixels() override;

  /// Of the last frame, from the back to the front, without what lies outside its viewport or its clip.
  [[nodiscard]] const std::vector<Drawing>& drawings() const { return drawings_; }

 private:
  std::vector<Drawing> drawings_;
};

}  // namespace reprise
