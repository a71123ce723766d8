#include "physics2d/geometry/terrain.hpp"

#include <algorithm>
#include <bit>

namespace reprise::physics {
namespace {

/// Round a cell from its top left. Side k runs from corner k to the next.
constexpr IVec2 cell_corners[4]{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
constexpr IVec2 octants[8]{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

bool has_corner(TileShape shape, int corner) {
  if (shape < TileShape::slope_up) return shape == TileShape::solid;
  // The slopes are listed by the corner that each lacks.
  return (corner & 3) != static_cast<int>(shape) - static_cast<int>(TileShape::slope_up);
}

bool has_side(TileShape shape, int side) { return has_corner(shape, side) && has_corner(shape, side + 1); }

/// How far a point, measured in cells, must go along an axis to leave the tiles. It looks no further than `most`.
float depth_in(const Terrain& terrain, Vec2 point, int axis, int way, float most) {
  IVec2 cell(floor(point));
  for (float depth = 0; depth < most; cell[axis] += way) {
    const TileShape shape = terrain.at(cell);
    if (shape == TileShape::empty || shape == TileShape::one_way) return depth;
    const Vec2 within = point - Vec2(cell);
    const float sign = static_cast<float>(way);
    if (shape != TileShape::solid) {
      const Vec2 open = Vec2(cell_corners[static_cast<int>(shape) - static_cast<int>(TileShape::slope_up)]) - within;
      const float width = 1 - abs(open[1 - axis]), ahead = open[axis] * sign;
      if (ahead + width > depth) return std::max(depth, ahead - width);
    }
    depth = way > 0 ? 1 - within[axis] : within[axis];
  }
  return most;
}

class PieceFinder {
 public:
  PieceFinder(const Terrain& terrain, const TerrainSearch& search, std::vector<Piece>& found)
      : terrain_(terrain), search_(search), origin_(search.pose.to_local(search.origin)), found_(found) {
    const Vec2 facing = search.pose.facing;
    region_ = {origin_ + unturned(search.region.center, facing), turned_extent(search.region.half, facing),
               unturned(search.region.shift, facing)};
    bounds_ = region_.bounds();
  }

  void find_segments(std::size_t node) {
    const Rect& box = terrain_.boxes[node];
    if (!meet(box, bounds_) || !region_.crosses(box)) return;
    const std::size_t leaves = terrain_.boxes.size() / 2;
    if (node < leaves) return find_segments(2 * node), find_segments(2 * node + 1);

    const std::span<const Vec2> points = terrain_.points.items();
    const std::size_t at = node - leaves, last = points.size() - 1;
    if (at >= last) return;
    const bool loops = points[0] == points[last];
    Piece& piece = found_.emplace_back(Piece{Convex::segment(seen(points[at]), seen(points[at + 1]))});
    piece.index = static_cast<u32>(at);
    piece.is_edge = true;
    if (at > 0 || loops) piece.onward[0] = heading(points[at > 0 ? at - 1 : last - 1] - points[at]);
    if (at + 1 < last || loops) piece.onward[1] = heading(points[at + 1 < last ? at + 2 : 1] - points[at + 1]);
  }

  void find_cells() {
    const Vec2 center = region_.center / search_.cell, shift = region_.shift / search_.cell;
    const Vec2 half = region_.half / abs(search_.cell) + 1e-3f;
    const IVec2 rows = covered(center.y, center.y + shift.y, half.y, 1);
    for (int row = rows[0]; row < rows[1]; ++row) {
      // The shares of the path between which it is level with this row.
      Vec2 shares{0, 1};
      if (abs(shift.y) > 1) shares = clamp((Vec2(row - half.y, row + 1 + half.y) - center.y) / shift.y, 0.f, 1.f);
      const IVec2 columns = covered(center.x + shift.x * shares[0], center.x + shift.x * shares[1], half.x, 0);
      for (int column = columns[0]; column < columns[1]; ++column) add_cell({column, row});
    }
  }

  /// False when the point isn't inside the tiles. Up wins a tie, and is the way out from deeper than it looks.
  bool find_exit(Vec2 middle) {
    constexpr float deepest_cells = 64, surface_cells = 1e-3f;
    const Vec2 point = (origin_ + unturned(middle, search_.pose.facing)) / search_.cell;
    if (!Rect{Vec2(terrain_.first), Vec2(terrain_.first + terrain_.count)}.contains(point)) return false;
    Vec2 exit{};
    for (const IVec2 way : {IVec2(0, -1), IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1)}) {
      const int axis = way.x != 0 ? 0 : 1;
      const float depth = depth_in(terrain_, point, axis, way[axis], deepest_cells);
      if (depth < surface_cells) return false;
      const Vec2 offset = Vec2(way) * search_.cell * depth;
      if (exit == Vec2(0) || length(offset) < length(exit) * 0.99f) exit = offset;
    }
    const Vec2 surface = middle + turned(exit, search_.pose.facing), along = perpendicular(heading(exit));
    found_.push_back({.shape = Convex::segment(surface - along, surface + along), .is_edge = true, .is_exit = true});
    return true;
  }

 private:
  [[nodiscard]] Vec2 seen(Vec2 point) const { return turned(point - origin_, search_.pose.facing); }
  [[nodiscard]] Vec2 heading(Vec2 offset) const { return turned(direction(offset), search_.pose.facing); }
  [[nodiscard]] Vec2 lattice(IVec2 point) const { return seen(Vec2(point) * search_.cell); }

  [[nodiscard]] IVec2 covered(float from, float to, float half, int axis) const {
    const auto kept = [&](float place) {
      return static_cast<int>(
          clamp(std::floor(place), terrain_.first[axis], terrain_.first[axis] + terrain_.count[axis]));
    };
    return {kept(std::min(from, to) - half), kept(std::max(from, to) + half + 1)};
  }

  /// Whether the eighth of a turn that begins at an octant is filled, around a point of the lattice.
  [[nodiscard]] bool is_filled(IVec2 point, int octant) const {
    const int corner = (octant & 7) / 2;
    return has_side(terrain_.at(point - cell_corners[corner]), corner - (octant & 1));
  }

  void add_cell(IVec2 cell) {
    const TileShape shape = terrain_.at(cell);
    if (shape == TileShape::empty) return;
    if (shape == TileShape::one_way) return add_platform(cell);
    if (search_.tiles == Tiles::whole) {
      Collider2D::Points corners;
      for (int corner = 0; corner < 4; ++corner) {
        if (has_corner(shape, corner)) corners.push_back(lattice(cell + cell_corners[corner]));
      }
      found_.push_back({Convex::polygon(corners), 4 * terrain_.index_of(cell)});
      return;
    }
    for (int corner = 0; corner < 4; ++corner) {
      if (!has_corner(shape, corner)) continue;
      const int octant = 2 * corner + (has_corner(shape, corner + 1) ? 0 : 1);
      const IVec2 from = cell + cell_corners[corner], to = from + octants[octant];
      if (is_filled(from, octant - 1)) continue;
      // The outline goes on wherever the open air at each end stops.
      int before = octant - 1, after = octant + 5;
      while (!is_filled(from, before - 1)) --before;
      while (!is_filled(to, after)) ++after;
      add_edge(4 * terrain_.index_of(cell) + corner, from, to, octants[before & 7], octants[after & 7]);
    }
  }

  void add_platform(IVec2 cell) {
    const auto onward = [&](int side) {
      const TileShape beside = terrain_.at(cell + IVec2(side, 0));
      return IVec2(beside == TileShape::one_way || has_side(beside, 0) ? side : 0, 0);
    };
    add_edge(4 * terrain_.index_of(cell), cell, cell + IVec2(1, 0), onward(-1), onward(1));
    found_.back().one_way = true;
  }

  void add_edge(u32 index, IVec2 from, IVec2 to, IVec2 before, IVec2 after) {
    if (search_.cell.y < 0) {
      std::swap(from, to);
      std::swap(before, after);
    }
    Piece& piece = found_.emplace_back(Piece{Convex::segment(lattice(from), lattice(to)), index, true, true});
    piece.onward[0] = heading(Vec2(before) * search_.cell);
    piece.onward[1] = heading(Vec2(after) * search_.cell);
  }

  const Terrain& terrain_;
  const TerrainSearch& search_;
  Vec2 origin_;
  Region region_;
  Rect bounds_;
  std::vector<Piece>& found_;
};

}  // namespace

Terrain Terrain::polyline(const std::vector<Vec2>& corners) {
  Terrain made;
  made.points.edit() = corners;
  const std::size_t leaves = std::bit_ceil(corners.size() - 1);
  std::vector<Rect>& tree = made.boxes.edit();
  tree.assign(2 * leaves, no_bounds);
  for (std::size_t at = 0; at + 1 < corners.size(); ++at) {
    tree[leaves + at] = {min(corners[at], corners[at + 1]), max(corners[at], corners[at + 1])};
  }
  for (std::size_t node = leaves - 1; node > 0; --node) tree[node] = joined(tree[2 * node], tree[2 * node + 1]);
  return made;
}

Rect Terrain::bounds(Vec2 cell) const {
  if (points.size() > 0) return boxes[1];
  const Vec2 from = Vec2(first) * cell, to = Vec2(first + count) * cell;
  return {min(from, to), max(from, to)};
}

bool Terrain::is_whole() const {
  if (points.size() > 0) return points.size() > 1 && boxes.size() == 2 * std::bit_ceil(points.size() - 1);
  const auto is_near = [](int place) { return std::abs(i64{place}) <= static_cast<i64>(most_parts); };
  return is_near(first.x) && is_near(first.y) && std::min(count.x, count.y) >= 0 && is_near(count.x) &&
         is_near(count.y) && cells.size() == static_cast<u64>(count.x) * count.y;
}

void find_pieces(const Terrain& terrain, const TerrainSearch& search, std::vector<Piece>& found) {
  PieceFinder finder(terrain, search, found);
  if (terrain.points.size() > 0) {
    finder.find_segments(1);
  } else if (!search.middle || !finder.find_exit(*search.middle)) {
    finder.find_cells();
  }
}

}  // namespace reprise::physics
