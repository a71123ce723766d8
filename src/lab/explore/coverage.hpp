#pragma once

#include <span>
#include <unordered_map>

#include <reprise/content/image.hpp>
#include <reprise/core/game.hpp>

namespace reprise::lab::explore {

/// A ring on the picture.
struct Mark {
  IVec2 square{};
  Color color;
};

/// How often each square of a map has been stood on.
class Coverage {
 public:
  /// Once it has used this much, it only counts the squares that it already knows.
  explicit Coverage(std::size_t memory);

  void visit(IVec2 square, u64 times = 1);
  [[nodiscard]] bool empty() const { return visits_.empty(); }
  /// Blue for the rarest ground, through to pale yellow for the best trodden.
  [[nodiscard]] Image picture(std::span<const Mark> marks, bool y_down) const;

 private:
  std::size_t most_squares_;
  std::unordered_map<u64, u64> visits_;
};

}  // namespace reprise::lab::explore
