#include "figure.hpp"

#include <algorithm>
#include <array>

namespace metroidvania::art {
namespace {

const std::array<IVec2, 4> four_sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool reads_earlier(IVec2 one, IVec2 other) { return one.y != other.y ? one.y < other.y : one.x < other.x; }

}  // namespace

void Figure::place(Vec2 pivot, float degrees, Vec2 shift) {
  pivot_ = pivot;
  turn_ = heading(degrees);
  shift_ = shift;
}

Vec2 Figure::to_picture(Vec2 point) const {
  const Vec2 arm = point - pivot_;
  return arm * turn_.x + perpendicular(arm) * turn_.y + pivot_ + shift_ + Vec2(origin_);
}

Vec2 Figure::from_picture(IVec2 pixel) const {
  const Vec2 arm = Vec2(pixel - origin_) + 0.5f - shift_ - pivot_;
  return arm * turn_.x - perpendicular(arm) * turn_.y + pivot_;
}

std::vector<IVec2> Figure::pixels_of(const Area& area) const {
  const auto [low, high] = area.bounds;
  Rect reach{to_picture(low), to_picture(low)};
  for (const Vec2 corner : {high, Vec2(low.x, high.y), Vec2(high.x, low.y)}) {
    reach = {min(reach.min, to_picture(corner)), max(reach.max, to_picture(corner))};
  }
  const IVec2 first(floor(reach.min)), last(floor(reach.max));
  std::vector<IVec2> pixels;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (area.holds(from_picture({x, y}))) pixels.emplace_back(x, y);
    }
  }
  return pixels;
}

bool Figure::inside(IVec2 pixel) const {
  return pixel.x >= 0 && pixel.y >= 0 && pixel.x < image_.width && pixel.y < image_.height;
}

bool Figure::filled(IVec2 pixel) const { return inside(pixel) && image_.at(pixel.x, pixel.y).a != 0; }

void Figure::put(IVec2 pixel, Color color) {
  if (inside(pixel)) image_.at(pixel.x, pixel.y) = color;
}

void Figure::put(const Shaded& shaded, const Ramp& ramp) {
  put(shaded.pixel, std::array{ramp.shade, ramp.base, ramp.light}[static_cast<int>(shaded.tone)]);
}

void Figure::part(const Area& area, const Ramp& ramp) {
  const std::vector<IVec2> pixels = pixels_of(area);
  const auto holds = [&](IVec2 pixel) { return std::ranges::binary_search(pixels, pixel, reads_earlier); };
  std::vector<IVec2> contour;
  last_part_.clear();
  for (const IVec2 pixel : pixels) {
    const auto open = [&](int x, int y) { return !holds(pixel + IVec2(x, y)); };
    const bool wide = !open(3, -2);
    Tone tone = Tone::base;
    if (open(0, 1) || open(-1, 0) || (wide && (open(-2, 0) || open(0, 2)))) tone = Tone::shade;
    if (open(0, -1) || (open(1, 0) && open(1, -1) && !open(0, 1))) tone = open(0, 1) ? Tone::base : Tone::light;
    last_part_.push_back({pixel, tone});
    for (const IVec2 side : four_sides) {
      if (open(side.x, side.y) && filled(pixel + side)) contour.push_back(pixel + side);
    }
  }
  std::ranges::sort(contour, reads_earlier);
  contour.erase(std::unique(contour.begin(), contour.end()), contour.end());
  for (const IVec2 pixel : contour) put(pixel, lerp(image_.at(pixel.x, pixel.y), "#1d0b2e", 0.6f));
  for (const Shaded& shaded : last_part_) put(shaded, ramp);
}

void Figure::trim(const Area& area, const Ramp& ramp) {
  for (const Shaded& shaded : last_part_) {
    if (area.holds(from_picture(shaded.pixel))) put(shaded, ramp);
  }
}

void Figure::paint(const Area& area, Color color) {
  for (const IVec2 pixel : pixels_of(area)) put(pixel, color);
}

void Figure::dot(Vec2 at, Color color) { put(IVec2(floor(to_picture(at + 0.01f))), color); }

void Figure::stamp(const Stamp& sprite, Vec2 center, int quarter_turns) {
  const IVec2 size(sprite.rows[0].size(), sprite.rows.size()), middle(floor(to_picture(center)));
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::size_t letter = sprite.letters.find(sprite.rows[y][x]);
      if (letter == std::string_view::npos) continue;
      IVec2 offset = IVec2(x, y) - size / 2;
      for (int turn = 0; turn < (quarter_turns & 3); ++turn) offset = {-offset.y, offset.x};
      put(middle + offset, sprite.colors[letter]);
    }
  }
}

void Figure::finish() {
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      const bool back_edge = filled({x, y}) && !filled({x - 1, y}) && !filled({x - 2, y}) && filled({x + 2, y});
      if (back_edge) image_.at(x, y) = lerp(image_.at(x, y), "#e070ff", 0.3f);
    }
  }
  surround(ink);
}

void Figure::surround(Color color) {
  std::vector<IVec2> edge;
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      if (image_.at(x, y).a == 0) continue;
      for (const IVec2 side : four_sides) {
        if (!filled(IVec2(x, y) + side)) edge.push_back(IVec2(x, y) + side);
      }
    }
  }
  for (const IVec2 pixel : edge) put(pixel, color);
}

}  // namespace metroidvania::art
