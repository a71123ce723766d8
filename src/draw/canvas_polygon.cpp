// A polygon is drawn from its distance to its edges, like every other shape, so it needs no triangles and has no seams.
// To keep that cheap it is cut into parallel bands, each of which lists only the edges near it.

#include <algorithm>
#include <limits>

#include <reprise/draw/canvas.hpp>

namespace reprise {
namespace {

constexpr int most_bands = 32;
/// How far past a band an edge can matter to anti-aliasing, as a share of the polygon's extent.
constexpr float band_overlap = 1.f / 48;

struct PolygonSurvey {
  Rect bounds;
  /// The distance that the outline covers along each axis.
  Vec2 travel{};
  /// About the mean width, which lets a sliver fade as it gets thinner than a pixel.
  float thickness = 0;
};

PolygonSurvey survey_polygon(std::span<const Vec2> points) {
  PolygonSurvey survey{{points[0], points[0]}};
  float double_area = 0, perimeter = 0;
  Vec2 from = points.back();
  for (const Vec2 to : points) {
    survey.bounds = {min(survey.bounds.min, to), max(survey.bounds.max, to)};
    survey.travel += abs(to - from);
    double_area += std::abs(cross(from - points[0], to - points[0]));
    perimeter += distance(from, to);
    from = to;
  }
  survey.thickness = double_area / perimeter;
  return survey;
}

/// Appends the edges that come between two heights, and returns the x range of those parts of them.
Vec2 append_edges(std::span<const Vec2> points, const Affine& to_local, float low, float high, std::vector<Vec4>& out) {
  Vec2 range{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
  Vec2 from = to_local.point(points.back());
  for (const Vec2 point : points) {
    const Vec2 to = to_local.point(point);
    if (from != to && std::max(from.y, to.y) >= low && std::min(from.y, to.y) <= high) {
      out.emplace_back(from, to);
      for (const Vec2 end : {from, to}) {
        const float y = clamp(end.y, low, high);
        const float x = y == end.y ? end.x : remap(y, from.y, to.y, from.x, to.x);
        range = {std::min(range.x, x), std::max(range.y, x)};
      }
    }
    from = to;
  }
  return range;
}

}  // namespace

void Canvas::plain_polygon(std::span<const Vec2> points, const Paint& paint) {
  if (points.size() > most_polygon_points) {
    fail("A polygon has {} points, and the most is {}. Draw it in parts.", points.size(), most_polygon_points);
  }
  if (points.size() < 3) return;
  const PolygonSurvey survey = survey_polygon(points);
  const Vec2 size = survey.bounds.size();
  if (!(size.x > 0 && size.y > 0 && std::isfinite(survey.thickness))) return;

  // Bands are stacked along local y. Choose the axis on which the outline doubles back least.
  const bool swap_axes = survey.travel.x / size.x < survey.travel.y / size.y;
  const Vec2 center = survey.bounds.center();
  const Affine local = swap_axes ? Affine{{0, 1}, {1, 0}, center} : Affine{.origin = center};
  const Affine to_local = local.inverse();
  const Vec2 half = local.vector(size) / 2.f;
  Instance instance = painted(Instance::Kind::polygon, local, {half, 0}, paint);
  const u8 flags = instance.flags;
  const float reach = instance.stroke_reach + instance.softness + 2 * half.y * band_overlap;
  const float thickness = survey.thickness * (instance.softness > 0 ? 2.f : 1.f);

  std::vector<Vec4>& bands = list_.bands;
  const int count = std::min(static_cast<int>(points.size() - 1) / 2, most_bands);
  const auto boundary = [&](int index) { return lerp(-half.y, half.y, static_cast<float>(index) / count); };
  std::size_t previous = 0;
  for (int index = 0; index < count; ++index) {
    const std::size_t start = bands.size();
    const float low = boundary(index), high = boundary(index + 1);
    bands.resize(start + 2);
    const Vec2 range = append_edges(points, to_local, low - reach, high + reach, bands);
    bands[start] = {range, range};
    bands[start + 1] = {low, high, bands.size() - start - 2, thickness};
    if (index > 0) {
      // Neighbours share both corners exactly, so no pixel between them is missed or drawn twice.
      bands[start].x = bands[previous].z = std::min(range.x, bands[previous].z);
      bands[start].y = bands[previous].w = std::max(range.y, bands[previous].w);
    }
    previous = start;
    instance.shape.z = static_cast<float>(start);
    instance.flags = flags | (index == 0 ? Instance::first_band : 0) | (index == count - 1 ? Instance::last_band : 0);
    add(instance);
  }
}

}  // namespace reprise
