// What an editor shows of a level, and a game doesn't.

#include <algorithm>

#include "view/map_parts.hpp"

namespace reprise::tool {
namespace {

/// With more in view, they would hide the map.
constexpr std::size_t most_outlines = 5000;
constexpr std::size_t most_names = 200;

void mark_values(Easel& easel, const MapLayer& layer, const Affine& placed) {
  if (layer.values.bounds().empty() || !layer.cells.bounds().empty() || !layer.placed.empty()) return;
  const Canvas::Scope entered(easel.content, placed, layer.opacity);
  const CellRange near = layer.layout.cells_in(placed.inverse().bounds(easel.projection.visible()));
  const IVec2 first = max(near.min, layer.values.bounds().min), end = min(near.max, layer.values.bounds().max);
  const float cell_pixels = layer.layout.cell_size.y * placed.y.y * easel.zoom();
  // From afar, one cell stands for several.
  const int step = static_cast<int>(std::clamp(2 / cell_pixels, 1.f, float{TileGrid::furthest}));
  for (int y = first.y; y < end.y; y += step) {
    for (int x = first.x; x < end.x; x += step) {
      const u32 value = layer.values.at({x, y}).id();
      if (value == 0) continue;
      const auto meaning = std::ranges::find(layer.meanings, value, &MapLayer::Meaning::value);
      const Rect box = layer.layout.box(CellRange{{x, y}, min(IVec2(x, y) + step, end)});
      easel.content.tile(box, (meaning != layer.meanings.end() ? meaning->color : palette::faint).faded(0.75f));
      if (cell_pixels < 20) continue;
      easel.label(std::to_string(value), easel.projection.world_to_screen(placed.point(box.center())), cell_pixels,
                  {.size = 11, .color = palette::text, .outline = palette::ground, .outline_width = 1});
    }
  }
}

/// From the object's position, before it is turned.
std::vector<Vec2> outline_of(const MapObject& object) {
  using Form = MapObject::Form;
  std::vector<Vec2> points = object.points;
  const Rect box = Rect::at(-object.pivot * object.size, object.size);
  if (object.form == Form::ellipse || object.form == Form::capsule) {
    const Vec2 half = box.size() / 2.f, radii = object.form == Form::ellipse ? half : Vec2(std::min(half.x, half.y));
    constexpr int sides = 48;
    for (int side = 0; side < sides; ++side) {
      const Vec2 heading = from_angle((side + 0.5f) * tau / sides);
      points.push_back(box.center() + heading * radii + sign(heading) * (half - radii));
    }
  } else if (points.empty()) {
    points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
  }
  if (object.form != Form::polyline) points.push_back(points.front());
  return points;
}

/// `named` holds where names have been written, so that none covers another.
bool mark_object(Easel& easel, const MapObject& object, const Affine& placed, std::vector<Rect>& named) {
  const Affine to_screen = easel.projection.to_screen * placed * Affine::of(object.position, object.angle);
  std::vector<Vec2> points = outline_of(object);
  for (Vec2& point : points) point = to_screen.point(point);
  Rect box{points[0], points[0]};
  for (const Vec2 point : points) box = joined(box, {point, point});
  if (!box.grown(8).overlaps(easel.projection.viewport)) return false;

  const Color color = lerp(object.color, palette::text, 0.25f);
  if (box.size() == Vec2(0)) {
    easel.screen.circle(box.min, 4, {.fill = color, .stroke = palette::ground});
  } else if (object.tile) {
    easel.screen.polyline(points, 1, {.fill = color.faded(0.45f)});
  } else {
    easel.screen.polyline(points, 3, {.fill = palette::ground.faded(0.5f)});
    easel.screen.polyline(points, 1.5f, {.fill = color});
  }

  const std::string& name = object.name.empty() ? object.type : object.name;
  if (name.empty() || named.size() >= most_names) return true;
  const TextStyle style{.size = 11, .color = palette::text};
  const float width = std::min(easel.screen.measure(name.substr(0, 400), style).x, 160.f);
  const Vec2 top = object.points.empty() ? Vec2(box.center().x, box.min.y)
                                         : std::ranges::min(points, {}, [](Vec2 point) { return point.y; });
  const Rect tag = Rect::around(top - Vec2(0, 12), {width + 8, 15});
  if (std::ranges::any_of(named, [&](const Rect& other) { return other.overlaps(tag); })) return true;
  named.push_back(tag);
  easel.screen.rounded_rect(tag, 3, palette::ground.faded(0.8f));
  easel.label(name, tag.center(), width, style);
  return true;
}

}  // namespace

void mark_level(Easel& easel, const MapLevel& level) {
  std::vector<Rect> named;
  std::size_t outlines = 0;
  // Names on a level this small would be all that showed of it.
  const bool tiny = length(level.bounds.size()) * easel.zoom() < 250 && easel.zoom() < 1;
  if (tiny) named.resize(most_names);
  for (const MapLayer& layer : level.layers) {
    if (!layer.visible) continue;
    const Affine placed = Affine::of(level.place + layer.offset, 0, layer.scale);
    mark_values(easel, layer, placed);
    for (const MapObject& object : layer.objects) {
      if (object.visible && outlines < most_outlines && mark_object(easel, object, placed, named)) ++outlines;
    }
  }
}

}  // namespace reprise::tool
