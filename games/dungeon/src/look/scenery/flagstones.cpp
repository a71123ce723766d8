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

Vec2 anywhere_on_floor(Random& random, float margin) {
  const float x = random.between(room_inside.min.x + margin, room_inside.max.x - margin);
  return {x, random.between(room_inside.min.y + margin, room_inside.max.y - margin)};
}

void draw_crack(Canvas& canvas, const Decor& room, Random& random) {
  Vec2 from = anywhere_on_floor(random, 50);
  const float heading = random.between(0, tau);
  const float heat = 0.6f + 0.25f * sin(room.clock * 2 + heading * 5);
  for (int piece = 0; piece < 4; ++piece) {
    const Vec2 turn = from_angle(heading + (piece % 2 == 0 ? 1 : -1) * random.between(0.2f, 0.8f));
    const Vec2 to = from + turn * random.between(6, 12);
    const float width = 2.2f - piece * 0.35f;
    if (room.kind == RoomKind::boss) {
      canvas.line(from, to, width + 1.6f, palette::ink.faded(0.7f));
      canvas.line(from, to, width, palette::flame.faded(heat));
    } else {
      canvas.line(from + Vec2(0, 1.2f), to + Vec2(0, 1.2f), width * 0.7f, shade(room.theme.floor, 0.14f));
      canvas.line(from, to, width, shade(room.theme.floor, -0.45f));
    }
    from = to;
  }
}

/// It creeps out from the damp foot of a wall.
void draw_moss(Canvas& canvas, const Decor& room, Random& random) {
  const Side side = random.pick(sides);
  const Placement wall = along_wall(side);
  const float along = random.between(door_width / 2 + 30, wall_half_length(side) - 34);
  const Vec2 root = wall.at + rotated({along * random.sign(), 0}, wall.angle);
  const Color dark = lerp(shade(palette::moss, -0.3f), room.theme.floor, 0.25f);
  for (const float light : {0.f, 0.45f}) {
    for (int clump = 0; clump < 9; ++clump) {
      const float radius = random.between(3, 9) * (1 - light);
      const float spread = random.between(-1, 1);
      const Vec2 offset{spread * 28, radius + random.between(0, 30) * (1 - std::abs(spread))};
      canvas.circle(root + rotated(offset, wall.angle), radius, lerp(dark, palette::moss, light));
    }
  }
  const Vec2 tuft = root - heading_of(side) * 24.f;
  for (const float lean : {-4.f, 0.f, 4.f}) {
    const float sway = sin(room.clock * 2 + tuft.x);
    canvas.line(tuft + Vec2(lean / 2, 0), tuft + Vec2(lean + sway, -9 + std::abs(lean) / 2), 1.8f,
                shade(palette::moss, 0.2f));
  }
}

}  // namespace

void draw_flagstones(Canvas& canvas, const Decor& room) {
  canvas.tile(room_inside, shade(room.theme.floor, -0.4f));
  Random random = room.random.fork("tints");
  for (const Rect& slab : lay_slabs(room.random.fork("slabs"))) {
    // The vignette is mixed into each stone, which costs no pass over the screen.
    const float outward = length((slab.center() - room_inside.center()) / room_inside.size());
    const Color stone = shade(room.theme.floor, random.between(-0.06f, 0.05f) + 0.06f - outward * outward * 0.6f);
    const Rect face = slab.grown(-1.1f);
    canvas.rect(face, stone);
    canvas.rect({face.min + Vec2(1, 0), {face.max.x - 1, face.min.y + 2}}, shade(stone, 0.13f));
    canvas.rect({{face.min.x, face.max.y - 2.5f}, face.max}, shade(stone, -0.13f));
    for (int pit = 0; pit < 2; ++pit) {
      const float x = random.between(face.min.x + 5, face.max.x - 5);
      const float y = random.between(face.min.y + 6, face.max.y - 6);
      canvas.rect(Rect::around({x, y}, {random.between(2, 6), 1.6f}), shade(stone, pit == 0 ? -0.12f : 0.08f));
    }
  }
  for (int crack = 0; crack < room.theme.cracks; ++crack) draw_crack(canvas, room, random);
  for (int patch = 0; patch < room.theme.moss; ++patch) draw_moss(canvas, room, random);
}

}  // namespace dungeon
