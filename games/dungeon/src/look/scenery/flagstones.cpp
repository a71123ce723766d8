#include "look/scenery/scenery.hpp"

namespace dungeon {
namespace {

constexpr IVec2 floor_tiles{room_tiles.x - 2, room_tiles.y - 2};

/// Slabs of one, two or four tiles, and now and then four cobbles in one.
List<Rect, 256> lay_slabs(Random random) {
  List<Rect, 256> slabs;
  std::array<std::array<bool, floor_tiles.x>, floor_tiles.y> laid{};
  for (int row = 0; row < floor_tiles.y; ++row) {
    for (int column = 0; column < floor_tiles.x; ++column) {
      if (laid[row][column]) continue;
      const bool wide = column + 1 < floor_tiles.x && !laid[row][column + 1] && random.chance(0.3f);
      const bool tall = row + 1 < floor_tiles.y && random.chance(0.2f);
      const IVec2 span{wide ? 2 : 1, tall ? 2 : 1};
      for (int cell = 0; cell < span.x * span.y; ++cell) laid[row + cell / span.x][column + cell % span.x] = true;

      const Vec2 corner = room_inside.min + Vec2(column, row) * tile_size;
      const int cuts = !wide && !tall && slabs.size() < 128 && random.chance(0.14f) ? 2 : 1;
      const Vec2 size = Vec2(span) * (tile_size / cuts);
      for (int piece = 0; piece < cuts * cuts; ++piece) {
        slabs.push_back(Rect::at(corner + Vec2(IVec2(piece % cuts, piece / cuts)) * size, size));
      }
    }
  }
  return slabs;
}

/// In the boss's lair fire shows through it, too dull to be taken for an ember.
void draw_crack(Canvas& canvas, const Decor& room, Random& random) {
  const float bearing = random.between(0, tau);
  const Vec2 center = room_inside.center() + from_angle(bearing) * room_inside.size() * random.between(0.3f, 0.4f);
  const auto placed = canvas.scope({.at = center, .angle = random.between(0, tau)});
  const bool molten = room.kind == RoomKind::boss;
  const float heat = 0.5f + 0.5f * sin(room.clock * 2 + bearing * 5);
  if (molten) draw_glow(canvas, {}, 30, room.theme.fire.faded(0.08f + 0.08f * heat));

  const Color depth = molten ? lerp("#8f2f3c", "#d9603c", heat) : shade(room.theme.floor, -0.48f);
  for (int arm = 0; arm < 3; ++arm) {
    const auto turned = canvas.scope({.angle = arm * tau / 3 + random.between(-0.5f, 0.5f)});
    const float reach = random.between(12, 28);
    const float width = molten ? 2 : 1.3f;
    const Vec2 kink{reach * 0.45f, random.between(-5, 5)};
    canvas.polygon({{0, -width}, kink - Vec2(0, width * 0.7f), {reach, 0}, kink + Vec2(0, width * 0.7f), {0, width}},
                   depth);
  }
}

/// It creeps out from the damp foot of a wall.
void draw_moss(Canvas& canvas, const Decor& room, Random& random) {
  const Side side = random.pick(sides);
  const Placement wall = along_wall(side);
  const float along = random.between(door_width / 2 + 34, wall_half_length(side) - 36);
  const Vec2 root = wall.at + rotated({along * random.sign(), 0}, wall.angle);

  std::array<Vec3, 11> cushions{};
  for (Vec3& cushion : cushions) {
    const float spread = random.between(-1, 1);
    const float radius = random.between(3, 8 - 4 * std::abs(spread));
    const float out = radius + random.between(1, 26) * (1 - std::abs(spread));
    cushion = {root + rotated({spread * 30, out}, wall.angle), radius};
  }
  const Color green = lerp(palette::moss, room.theme.floor, 0.2f);
  for (const Vec3 cushion : cushions) canvas.circle(Vec2(cushion) + Vec2(0, 1), cushion.z + 1.4f, shade(green, -0.55f));
  for (const Vec3 cushion : cushions) canvas.circle(cushion, cushion.z, shade(green, -0.12f));
  for (const Vec3 cushion : cushions) {
    canvas.circle(Vec2(cushion) - Vec2(0.2f, 0.35f) * cushion.z, cushion.z * 0.45f, shade(green, 0.1f));
  }

  const Vec2 tuft = root - heading_of(side) * 20.f;
  const float sway = 1.5f * sin(room.clock * 2 + tuft.x);
  for (const float lean : {-1.f, 1.f, 0.f}) {
    const Vec2 foot = tuft + Vec2(lean * 3, 0);
    canvas.triangle(foot - Vec2(2.4f, 0), foot + Vec2(2.4f, 0), foot + Vec2(lean * 6 + sway, 3 * lean * lean - 14),
                    {.fill = shade(palette::moss, 0.2f), .stroke = shade(green, -0.55f), .stroke_width = 1.2f});
  }
}

}  // namespace

void draw_flagstones(Canvas& canvas, const Decor& room) {
  Random random = room.random.fork("tints");
  const Color joint = shade(room.theme.floor, -0.52f);
  // The joints lie beside the slabs and the vignette is mixed into their colours, so the floor is one cheap pass.
  for (const Rect& slab : lay_slabs(room.random.fork("slabs"))) {
    const float outward = length((slab.center() - room_inside.center()) / room_inside.size());
    const Color mineral = lerp(room.theme.floor, room.theme.wall, random.between(0, 0.3f));
    const Color stone = shade(mineral, random.between(-0.05f, 0.05f) + 0.12f - outward * outward * 0.95f);
    const Rect face{slab.min + 2.f, slab.max};
    canvas.tile({slab.min, {slab.max.x, face.min.y}}, joint);
    canvas.tile({slab.min, {face.min.x, slab.max.y}}, joint);
    canvas.tile(face, stone);
    canvas.tile({face.min, {face.max.x, face.min.y + 2}}, shade(stone, 0.15f));
    canvas.tile({{face.min.x, face.max.y - 3}, face.max}, shade(stone, -0.17f));
    const int corner = random.below(4);
    const Vec2 chipped = face.min + (face.size() - 3.f) * Vec2(IVec2(corner % 2, corner / 2));
    canvas.tile(Rect::at(chipped, {3, 3}), joint);
    for (int pit = 0; pit < 2; ++pit) {
      const float x = random.between(face.min.x + 5, face.max.x - 5);
      const float y = random.between(face.min.y + 6, face.max.y - 6);
      canvas.tile(Rect::around({x, y}, {random.between(2, 7), 2}), shade(stone, pit == 0 ? -0.12f : 0.08f));
    }
  }
  for (int crack = 0; crack < room.theme.cracks; ++crack) draw_crack(canvas, room, random);
  for (int patch = 0; patch < room.theme.moss; ++patch) draw_moss(canvas, room, random);
}

}  // namespace dungeon
