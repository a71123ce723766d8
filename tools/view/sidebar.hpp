#pragma once

#include "view/subject.hpp"

namespace reprise::tool {

/// The file's name, the subject's list, and the keys, down the left of the picture.
class Sidebar {
 public:
  static constexpr float width = 260;

  struct Words {
    std::string_view title;
    std::vector<KeyHelp> keys;
    /// At the two ends of the line under the stage.
    std::string_view warning;
    std::string status;
  };

  static bool fits(IVec2 picture) { return picture.x >= 2 * width && picture.y >= 300; }
  /// The part of the picture that it leaves.
  static Rect stage_in(IVec2 picture) { return {{width, 0}, Vec2(picture) - Vec2(0, 24)}; }

  void draw(Easel& easel, Listing& subject, const Words& words);
  /// As it was last drawn.
  [[nodiscard]] std::optional<int> row_at(Vec2 pixel) const;
  void scroll(int rows) { first_ += rows; }

 private:
  void draw_rows(Easel& easel, const std::vector<Row>& rows, const Rect& room);

  Rect list_;
  int first_ = 0;
  int chosen_ = -1;
};

}  // namespace reprise::tool
