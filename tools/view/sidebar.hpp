#pragma once

#include "view/subject.hpp"

namespace reprise::tool {

/// The file's name, the subject's list, and the keys, down the left of the picture.
class Sidebar {
 public:
  static constexpr float width = 260;

  void draw(Easel& easel, Subject& subject, std::string_view title, std::string_view warning);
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
