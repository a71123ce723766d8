#include "lab/explore/coverage.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace reprise::lab::explore {
namespace {

constexpr std::size_t square_bytes = 48;
constexpr double longest_side = 960;
constexpr double widest_square = 24;
constexpr int picture_margin = 20;
constexpr int ring_radius = 12;

IVec2 square_at(u64 key) { return {static_cast<i32>(key >> 32), static_cast<i32>(key)}; }

Color heat(float share) {
  constexpr Color rare = "#27477d", usual = "#3aa6b9", trodden = "#fdf3b0";
  return share < 0.5f ? lerp(rare, usual, share * 2) : lerp(usual, trodden, share * 2 - 1);
}

void draw_ring(Image& image, IVec2 center, Color color) {
  for (int y = -ring_radius; y <= ring_radius; ++y) {
    for (int x = -ring_radius; x <= ring_radius; ++x) {
      const float inside = ring_radius - length(Vec2(x, y));
      if (inside >= 0 && inside < 4) image.at(center.x + x, center.y + y) = color;
    }
  }
}

}  // namespace

Coverage::Coverage(std::size_t memory) : most_squares_(memory / square_bytes) {}

void Coverage::visit(IVec2 square, u64 times) {
  const u64 key = u64{static_cast<u32>(square.x)} << 32 | static_cast<u32>(square.y);
  if (visits_.size() < most_squares_ || visits_.contains(key)) visits_[key] += times;
}

Image Coverage::picture(std::span<const Mark> marks, bool y_down) const {
  std::vector<std::pair<u64, u64>> by_visits;
  by_visits.reserve(visits_.size());
  for (const auto& [key, visits] : visits_) by_visits.emplace_back(visits, key);
  std::ranges::sort(by_visits);

  IVec2 low = by_visits.empty() ? IVec2(0) : square_at(by_visits[0].second), high = low;
  const auto include = [&](IVec2 square) {
    low = glm::min(low, square);
    high = glm::max(high, square);
  };
  for (const auto& each : by_visits) include(square_at(each.second));
  for (const Mark& mark : marks) include(mark.square);

  const double columns = 1.0 + high.x - low.x, rows = 1.0 + high.y - low.y;
  double scale = std::min(longest_side / std::max(columns, rows), widest_square);
  if (scale > 1) scale = std::floor(scale);
  const int side = std::max(static_cast<int>(scale), 1);
  const auto corner_of = [&](IVec2 square) {
    const double row = y_down ? 0.0 + square.y - low.y : 0.0 + high.y - square.y;
    return IVec2((0.0 + square.x - low.x) * scale, row * scale) + picture_margin;
  };

  const IVec2 size = IVec2(columns * scale, rows * scale) + 2 * picture_margin;
  Image image(size.x, size.y, "#10131a");
  for (const auto& [visits, key] : by_visits) {
    const Color color = heat(static_cast<float>(std::bit_width(visits)) / std::bit_width(by_visits.back().first));
    const IVec2 corner = corner_of(square_at(key));
    for (int y = 0; y < side; ++y) std::fill_n(&image.at(corner.x, corner.y + y), side, color);
  }
  for (const Mark& mark : marks) draw_ring(image, corner_of(mark.square) + side / 2, mark.color);
  return image;
}

}  // namespace reprise::lab::explore
