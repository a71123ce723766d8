#include "rules/content/section_draft.hpp"

namespace metroidvania::authoring {
namespace {

/// To the nearest lines and within the map, so that a box which is a little off still stands for its cells.
CellRange cells_under(const Rect& box, const ObjectReader& object, const SectionDef& section) {
  const Rect map = section.bounds();
  const Rect snapped{round(box.min / tile_size) * tile_size, round(box.max / tile_size) * tile_size};
  const Rect inside{clamp(snapped.min, map.min, map.max), clamp(snapped.max, map.min, map.max)};
  if (snapped != box) {
    object.report(Fault::off_grid,
                  fmt::format("It reaches from {}, {} to {}, {}.", box.min.x, box.min.y, box.max.x, box.max.y),
                  "Put each edge on a multiple of 16.");
  }
  if (inside != snapped && box.overlaps(map)) {
    object.report(Fault::outside_map, "Part of it is outside the map.", "End it at the map's edge.");
  }
  return {IVec2(inside.min / tile_size), IVec2(inside.max / tile_size)};
}

int firmness(TileShape shape) {
  if (shape == TileShape::empty) return 0;
  if (shape == TileShape::one_way) return 1;
  return shape == TileShape::solid ? 3 : 2;
}

/// Where objects overlap, the firmer has the cell, whatever their order.
template <class ShapeOf>
void cover(CellRange cells, const ObjectReader& object, SectionDraft& draft, ShapeOf shape_of) {
  for (int y = cells.min.y; y < cells.max.y; ++y) {
    for (int x = cells.min.x; x < cells.max.x; ++x) {
      const int index = y * draft.section.size.x + x;
      const TileShape shape = shape_of(IVec2(x, y) - cells.min);
      if (firmness(shape) <= firmness(draft.section.shapes[index])) continue;
      draft.section.shapes[index] = shape;
      draft.owners[index] = static_cast<int>(draft.colliders.size());
    }
  }
  draft.colliders.push_back(object.report.place);
}

Vec2 turned_by(Vec2 vector, float angle) {
  const Vec2 turn = from_angle(angle);
  return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

}  // namespace

void read_solid(ObjectReader& object, SectionDraft& draft) {
  const Rect box = object.rectangle();
  if (const float angle = object.object.angle; angle != 0) {
    // Tiled turns it about its first corner.
    const Vec2 middle = box.min + turned_by(box.size() / 2.f, angle);
    if (!draft.section.bounds().contains(middle)) {
      object.report(Fault::outside_map, "Its middle is outside the map.", "Move it inside.");
    }
    draft.section.turned.push_back({Rect::around(middle, box.size()), angle});
    return;
  }
  cover(cells_under(box, object, draft.section), object, draft, [](IVec2) { return TileShape::solid; });
}

void read_one_way(ObjectReader& object, SectionDraft& draft) {
  CellRange cells = cells_under(object.rectangle(), object, draft.section);
  if (cells.max.y > cells.min.y + 1) {
    object.report(Fault::thick_one_way, fmt::format("It is {} tiles high.", cells.max.y - cells.min.y),
                  "Make it one tile high.");
    cells.max.y = cells.min.y + 1;
  }
  cover(cells, object, draft, [](IVec2) { return TileShape::one_way; });
}

void read_slope(ObjectReader& object, SectionDraft& draft) {
  if (!object.has_form(MapObject::Form::polygon)) return;
  std::vector<Vec2> corners = object.object.points;
  Rect box{Vec2(HUGE_VALF), Vec2(-HUGE_VALF)};
  for (Vec2& corner : corners) {
    corner += object.object.position;
    box = {min(box.min, corner), max(box.max, corner)};
  }
  const auto has_corner = [&](float x, float y) { return std::ranges::count(corners, Vec2(x, y)) == 1; };
  const bool rises = has_corner(box.max.x, box.min.y);
  if (corners.size() != 3 || object.object.angle != 0 || box.size().x != box.size().y ||
      !has_corner(box.min.x, box.max.y) || !has_corner(box.max.x, box.max.y) ||
      !(rises || has_corner(box.min.x, box.min.y))) {
    return object.report(Fault::bad_slope, "It isn't a slope of 45 degrees that faces up.",
                         "Draw three corners, with a level base and an upright side as long, and don't rotate it.");
  }
  if (!box.overlaps(draft.section.bounds()))
    object.report(Fault::outside_map, "It is outside the map.", "Move it inside.");
  const CellRange cells = cells_under(box, object, draft.section);
  cover(cells, object, draft, [&](IVec2 cell) {
    const int surface = rises ? cells.max.x - cells.min.x - 1 - cell.x : cell.x;
    if (cell.y == surface) return rises ? TileShape::slope_up : TileShape::slope_down;
    return cell.y > surface ? TileShape::solid : TileShape::empty;
  });
}

bool is_in_turned_solid(const SectionDef& section, Vec2 point) {
  return std::ranges::any_of(section.turned, [&](const TurnedSolid& solid) {
    return solid.box.contains(solid.box.center() + turned_by(point - solid.box.center(), -solid.angle));
  });
}

}  // namespace metroidvania::authoring
