#include "rules/field/field.hpp"

#include <algorithm>
#include <utility>

namespace commander {
namespace {

constexpr float solid_cell_size = 4;
constexpr float steepest_walk = 1.1f;

/// Snapshots share the field, and only its plan is state.
struct LaidField {
  void hash(Hasher& hasher) const { hasher.add(field->digest()); }
  void encode(ByteWriter& writer) const { writer.block(reprise::encode(field->plan())); }
  void decode(ByteReader& reader) { field = std::make_shared<const Field>(reprise::decode<FieldPlan>(reader.block())); }
  void differences(const LaidField& other, std::vector<Difference>& found) const {
    if (field->digest() != other.field->digest()) found.push_back({.left = "one plan", .right = "another"});
  }

  std::shared_ptr<const Field> field = std::make_shared<const Field>();
};

/// A cliff ends at the edges of the ground's triangles, so a body slides along whichever of those takes it farthest.
template <class IsCliff>
Vec2 along_cliff(Vec2 from, Vec2 stride, IsCliff is_cliff) {
  constexpr float diagonal = 0.70710678f;
  Vec2 best{};
  for (const Vec2 edge : {Vec2(1, 0), Vec2(0, 1), Vec2(diagonal, diagonal)}) {
    const Vec2 slid = edge * dot(stride, edge);
    if (length_squared(slid) > length_squared(best) && !is_cliff(from + slid)) best = slid;
  }
  return best;
}

}  // namespace

PieceShape shape_of(Piece::Kind kind) {
  constexpr PieceShape shapes[] = {{{2.36f, 2.42f}, false, 4.2f, {4.3f, 4.4f}},
                                   {{7, 5}, false, 7, {8.6f, 6.6f}},
                                   {{2.8f, 2.8f}, true, 8, {4, 4}},
                                   {{2, 0.7f}, false, 3.4f, {2.6f, 1.8f}},
                                   {{2.6f, 2.8f}, false, 2.9f, {3.6f, 3.8f}},
                                   {{3, 2.2f}, false, 3.6f, {4, 3.2f}},
                                   {{1.3f, 2.2f}, false, 1.1f, {2.2f, 3}},
                                   {{2, 0.16f}, false, 1, {2.4f, 1.2f}},
                                   {{0.5f, 0.5f}, true, 6, {1.3f, 1.3f}},
                                   {{0.7f, 0.7f}, true, 4.5f, {1.5f, 1.5f}},
                                   {{1.4f, 1.4f}, true, 0.9f, {2.1f, 2.1f}},
                                   {{2.6f, 0.55f}, false, 0.55f, {3.2f, 1.3f}}};
  return shapes[static_cast<int>(kind)];
}

void lay_field(World& world, const FieldPlan& plan) {
  world.set_resource(LaidField{std::make_shared<const Field>(plan)});
}

const Field& field_of(const World& world) { return *world.resource<LaidField>().field; }

Field::Field(FieldPlan plan)
    : plan_(std::move(plan)),
      digest_(hash_of(plan_)),
      half_points_(ceil(plan_.size / (2 * height_spacing))),
      half_cells_(ceil(plan_.size / (2 * solid_cell_size))) {
  for (int z = -half_points_.y; z <= half_points_.y; ++z) {
    for (int x = -half_points_.x; x <= half_points_.x; ++x) {
      float& height = heights_.emplace_back();
      for (const Hill& hill : plan_.hills) {
        height += hill.height * smoothstep(hill.radius, hill.top, distance(Vec2(x, z) * height_spacing, hill.center));
      }
    }
  }
  cells_.resize(static_cast<std::size_t>(4) * half_cells_.x * half_cells_.y);
  for (const Piece& piece : plan_.pieces) {
    const PieceShape shape = shape_of(piece.kind);
    const Vec2 half = shape.body * piece.scale / 2.f;
    const Solid solid{piece.at, right_of(piece.yaw), shape.round ? Vec2(0) : half, shape.round ? half.x : 0,
                      ground_at(piece.at) + shape.height * piece.scale};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      const IVec2 place = IVec2(cell % (2 * half_cells_.x), cell / (2 * half_cells_.x)) - half_cells_;
      const float gap = outside_of(solid, (Vec2(place) + 0.5f) * solid_cell_size).distance;
      if (gap < most_clearance + 0.71f * solid_cell_size) cells_[cell].push_back(static_cast<u16>(solids_.size()));
    }
    solids_.push_back(solid);
  }
}

/// The height, and then how it grows with x and with z.
Vec3 Field::plane_at(Vec2 place) const {
  const Vec2 lattice = clamp(place / height_spacing + Vec2(half_points_), Vec2(0), Vec2(2 * half_points_));
  const IVec2 low = min(IVec2(lattice), 2 * half_points_ - 1);
  const Vec2 within = lattice - Vec2(low);
  const int row = 2 * half_points_.x + 1;
  const float* corner = &heights_[low.y * row + low.x];
  const Vec2 rise = within.x > within.y ? Vec2(corner[1] - corner[0], corner[row + 1] - corner[1])
                                        : Vec2(corner[row + 1] - corner[row], corner[row] - corner[0]);
  return {corner[0] + dot(rise, within), rise / height_spacing};
}

float Field::ground_at(Vec2 place) const { return plane_at(place).x; }

Vec2 Field::slope_at(Vec2 place) const {
  const Vec3 plane = plane_at(place);
  return {plane.y, plane.z};
}

std::span<const u16> Field::solids_near(Vec2 place) const {
  const IVec2 cell = clamp(place / solid_cell_size + Vec2(half_cells_), Vec2(0), Vec2(2 * half_cells_ - 1));
  return cells_[cell.y * 2 * half_cells_.x + cell.x];
}

Field::Clearance Field::outside_of(const Solid& solid, Vec2 place) {
  const Vec2 along = perpendicular(solid.across);
  const Vec2 local{dot(place - solid.at, solid.across), dot(place - solid.at, along)};
  const Vec2 past = abs(local) - solid.half, outside = max(past, 0.f);
  const float gap = length(outside);
  const Vec2 away = gap > 0 ? outside / gap : past.x > past.y ? Vec2(1, 0) : Vec2(0, 1);
  return {(gap > 0 ? gap : std::max(past.x, past.y)) - solid.rounding,
          solid.across * (local.x < 0 ? -away.x : away.x) + along * (local.y < 0 ? -away.y : away.y)};
}

Field::Clearance Field::clearance(Vec3 point) const {
  Clearance nearest{most_clearance};
  for (const u16 index : solids_near(flat(point))) {
    Clearance each = outside_of(solids_[index], flat(point));
    const float above = point.y - solids_[index].top;
    each.distance =
        above > 0 && each.distance > 0 ? length(Vec2(above, each.distance)) : std::max(above, each.distance);
    if (each.distance < nearest.distance) nearest = each;
  }
  return nearest;
}

bool Field::walkable(Vec2 place, float radius) const {
  const Vec2 room = plan_.size / 2.f - abs(place);
  const float least = radius - 1e-3f;
  const auto blocks = [&](u16 index) { return outside_of(solids_[index], place).distance < least; };
  return std::min(room.x, room.y) >= least && length(slope_at(place)) <= steepest_walk &&
         std::ranges::none_of(solids_near(place), blocks);
}

Vec2 Field::slide(Vec2 from, Vec2 offset, float radius) const {
  const int parts = 1 + static_cast<int>(length(offset) / (radius / 2));
  const Vec2 edge = plan_.size / 2.f - radius;
  const auto is_cliff = [&](Vec2 place) { return length_squared(slope_at(place)) > steepest_walk * steepest_walk; };
  for (int part = 0; part < parts; ++part) {
    Vec2 stride = offset / static_cast<float>(parts);
    if (is_cliff(from + stride) && !is_cliff(from)) stride = along_cliff(from, stride, is_cliff);
    Vec2 to = from + stride;
    bool pushed = true;
    for (int pass = 0; pass < 3 && std::exchange(pushed, false); ++pass) {
      for (const u16 index : solids_near(to)) {
        const Clearance gap = outside_of(solids_[index], to);
        if (gap.distance >= radius) continue;
        to += gap.away * (radius - gap.distance);
        pushed = true;
      }
    }
    to = clamp(to, -edge, edge);
    const bool doubtful = pushed || (to != from + stride && is_cliff(to));
    // One that was put somewhere it can't stand may move however it can, to get out.
    if (doubtful && !walkable(to, radius) && walkable(from, radius)) break;
    from = to;
  }
  return from;
}

float Field::clear_distance(Vec3 from, Vec3 direction, float reach, float radius) const {
  constexpr float touching = 1e-3f, shortest_stride = 0.01f;
  float clear = 0;
  for (float along = 0;;) {
    const float gap = clearance(from + direction * along).distance - radius;
    if (gap < touching) return gap < 0 ? clear : along;
    clear = along;
    if (along + gap >= reach) return reach;
    along = std::min(along + std::max(gap, shortest_stride), reach);
  }
}

float Field::ground_distance(Vec3 from, Vec3 direction, float reach) const {
  const auto height_at = [&](float along) {
    const Vec3 point = from + direction * along;
    return point.y - ground_at(flat(point));
  };
  float along = 0, height = height_at(0);
  while (height > 0 && along < reach) {
    const float next = std::min(along + std::max(height / 3, 0.25f), reach), next_height = height_at(next);
    if (next_height <= 0) return lerp(along, next, height / (height - next_height));
    along = next;
    height = next_height;
  }
  return along;
}

bool Field::in_sight(Vec3 from, Vec3 to) const {
  const float reach = distance(from, to);
  const Vec3 way = direction(to - from);
  return clear_distance(from, way, reach) >= reach && ground_distance(from, way, reach) >= reach;
}

bool Field::open_between(Vec2 from, Vec2 to) const {
  constexpr float knee_height = 0.45f;
  return in_sight(above_ground(from, knee_height), above_ground(to, knee_height));
}

}  // namespace commander
