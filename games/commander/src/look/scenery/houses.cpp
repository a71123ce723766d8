#include "look/scenery/models.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

/// Each layer of what is drawn on a wall stands this far out from the last.
constexpr float layer = 0.012f;

void add_window(Sculptor& sculptor, Vec2 middle, Vec2 half, float z, Color shutters) {
  const Vec2 shutter{half.x * 0.8f, 0};
  sculptor.panel(middle - half - shutter, middle + half + shutter, z + 2 * layer, shutters);
  sculptor.panel(middle - half - 0.03f, middle + half + 0.03f, z + 3 * layer, timber);
  for (const float side : {-1.f, 1.f}) {
    const float x = middle.x + side * half.x / 2, pane = half.x / 2 - 0.018f;
    sculptor.panel({x - pane, middle.y - half.y}, {x + pane, middle.y + half.y}, z + 4 * layer, lamplight);
  }
}

void add_door(Sculptor& sculptor, float half_width, float height, float z) {
  sculptor.panel({-half_width - 0.08f, 0}, {half_width + 0.08f, height + 0.08f}, z + layer, timber);
  for (int board = -2; board < 2; ++board) {
    sculptor.panel({half_width * board / 2 + 0.008f, 0}, {half_width * (board + 1) / 2 - 0.008f, height}, z + 2 * layer,
                   plank);
  }
  for (const float share : {0.25f, 0.75f}) {
    sculptor.batten({-half_width, height * share}, {half_width, height * share}, 0.05f, z + 3 * layer, ashen_iron);
  }
}

/// Posts and rails over plaster, with a brace in each end bay.
void add_timbers(Sculptor& sculptor, float half_width, float low, float high, float z, int bays) {
  const float reach = half_width - 0.06f, bay = 2 * reach / bays;
  for (int post = 0; post <= bays; ++post) {
    sculptor.batten({post * bay - reach, low}, {post * bay - reach, high}, 0.13f, z + layer, timber);
  }
  for (const float y : {low + 0.05f, high - 0.05f}) sculptor.batten({-reach, y}, {reach, y}, 0.12f, z + layer, timber);
  for (const float side : {-1.f, 1.f}) {
    sculptor.batten({side * reach, low}, {side * (reach - bay), high}, 0.09f, z + layer, timber);
  }
}

/// Half of a roof whose ridge runs along x, in overlapping courses, falling toward +z.
void add_roof_slope(Sculptor& sculptor, Vec3 size, float eaves, Color color, int courses, int tiles) {
  constexpr float lip = 0.06f;
  const auto point = [&](float x, float down, float lift) {
    return Vec3(x, lerp(size.y - 0.12f, eaves, down) + lift, size.z * down);
  };
  for (int course = 0; course < courses; ++course) {
    const float top = 1.f * course / courses, foot = (course + 1.f) / courses;
    for (int tile = 0; tile < tiles; ++tile) {
      const float left = size.x * (2.f * tile / tiles - 1), right = left + 2 * size.x / tiles;
      sculptor.face({point(left, foot, lip), point(right, foot, lip), point(right, top, 0), point(left, top, 0)},
                    shaded(color, sculptor.between(0.93f, 1.05f)));
    }
    sculptor.face(
        {point(-size.x, foot, 0), point(size.x, foot, 0), point(size.x, foot, lip), point(-size.x, foot, lip)},
        shaded(color, 0.55f));
  }
  sculptor.face({point(-size.x, 0, 0), point(size.x, 0, 0), point(size.x, 1, 0), point(-size.x, 1, 0)}, timber);
  for (const float end : {0.06f - size.x, size.x - 0.06f}) {
    sculptor.beam(point(end, 0, 0), point(end, 0.95f, 0), 0.12f, timber);
  }
}

struct Dwelling {
  Vec3 size{};
  /// How far the walls stand in from the eaves.
  float inset = 0;
  float plinth = 0, floor = 0, eaves = 0;
  /// Along x, and along z.
  int bays = 3, end_bays = 3;
  int courses = 5;
  Color walls, roof, shutters;
};

void add_dwelling(Sculptor& sculptor, const Dwelling& plan, Vec3 chimney) {
  const Vec3 size = plan.size;
  const Vec2 half = Vec2(size.x, size.z) - plan.inset;
  const float wall_top = lerp(plan.eaves, size.y - 0.12f, plan.inset / size.z) - 0.02f;
  sculptor.box({0.04f - size.x, -footing_depth, 0.04f - size.z}, {size.x - 0.04f, plan.plinth, size.z - 0.04f},
               dark_stone);
  for (int side = 0; side < 4; ++side) {
    sculptor.frame({}, side * pi / 2);
    const bool gable = side % 2 == 1;
    const float width = gable ? half.y : half.x, z = gable ? half.x : half.y;
    const int bays = gable ? plan.end_bays : plan.bays;
    sculptor.panel({-width, plan.plinth}, {width, wall_top}, z, plan.walls);
    add_timbers(sculptor, width, plan.plinth, plan.floor, z, bays);
    add_timbers(sculptor, width, plan.floor, wall_top, z, bays);

    const float edge = width + plan.inset - 0.04f, face = z + plan.inset - 0.04f;
    for (float y = -0.3f; y + 0.2f < plan.plinth; y += 0.25f) {
      for (float x = -edge; x < edge - 0.1f;) {
        const float next = std::min(x + sculptor.between(0.35f, 0.7f), edge);
        sculptor.panel({x + 0.015f, y}, {next - 0.015f, y + 0.22f}, face + 0.008f, stone);
        x = next;
      }
    }
    for (int bay = 1; bay + 1 < bays; ++bay) {
      const float x = (width - 0.06f) * ((2 * bay + 1.f) / bays - 1);
      if (side != 2 || 2 * bay + 1 != bays) {
        add_window(sculptor, {x, lerp(plan.plinth, plan.floor, 0.55f)}, {0.2f, 0.26f}, z, plan.shutters);
      }
      if (wall_top - plan.floor > 1) {
        add_window(sculptor, {x, (plan.floor + wall_top) / 2}, {0.2f, 0.28f}, z, plan.shutters);
      }
    }
    if (side == 2) {
      const float door = bays > 3 ? 0.62f : 0.32f, top = plan.floor - 0.16f;
      sculptor.box({-door - 0.08f, plan.plinth, z}, {door + 0.08f, top + 0.08f, face}, timber);
      add_door(sculptor, door, top, face);
    }
    if (gable) {
      const float peak = size.y - 0.14f, collar = lerp(wall_top, peak, 0.55f);
      sculptor.face({{-width, wall_top, z}, {width, wall_top, z}, {0, peak, z}}, plan.walls);
      sculptor.batten({-width * 0.45f, collar}, {width * 0.45f, collar}, 0.1f, z + layer, timber);
      sculptor.batten({0, collar}, {0, peak}, 0.1f, z + layer, timber);
      add_window(sculptor, {0, lerp(wall_top, peak, 0.26f)}, {0.16f, 0.2f}, z, plan.shutters);
    } else {
      add_roof_slope(sculptor, size, plan.eaves, plan.roof, plan.courses, plan.courses);
    }
  }
  sculptor.frame();
  sculptor.box({-size.x, size.y - 0.2f, -0.09f}, {size.x, size.y - 0.05f, 0.09f}, shaded(plan.roof, 0.7f));
  sculptor.box(chimney - Vec3(0.17f, 1.4f, 0.17f), chimney + Vec3(0.17f, -0.1f, 0.17f), stone);
  sculptor.box(chimney - Vec3(0.21f, 0.12f, 0.21f), chimney + Vec3(0.21f, -0.02f, 0.21f), dark_stone);
  sculptor.box(chimney - Vec3(0.12f, 0.05f, 0.12f), chimney + Vec3(0.12f, 0, 0.12f), gloom);
}

}  // namespace

Vec3 chimney_of(Piece::Kind kind) {
  const PieceShape shape = shape_of(kind);
  return {shape.body.x * 0.26f, shape.height, shape.body.y * 0.19f};
}

void sculpt_house(Sculptor& sculptor, Vec3 size, int variant) {
  constexpr Color walls[] = {plaster, "#efe4cf", "#e3c592"}, roofs[] = {"#c39a4c", "#b0553a", "#8a6248"};
  constexpr Color shutters[] = {river_blue, "#4f7a5a", river_blue};
  add_dwelling(sculptor,
               {.size = size,
                .inset = 0.15f,
                .plinth = 0.45f,
                .floor = 1.8f,
                .eaves = 2.25f,
                .walls = walls[variant],
                .roof = roofs[variant],
                .shutters = shutters[variant]},
               chimney_of(Piece::Kind::house));
}

void sculpt_hall(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  add_dwelling(sculptor,
               {.size = size,
                .inset = 0.22f,
                .plinth = 0.95f,
                .floor = 2.6f,
                .eaves = 4,
                .bays = 7,
                .end_bays = 5,
                .courses = 8,
                .walls = plaster,
                .roof = "#4d6690",
                .shutters = river_blue},
               chimney_of(Piece::Kind::hall));
  sculptor.frame({}, pi);
  const float z = size.z - 0.02f, back = z - 2.1f;
  sculptor.face({{-1.3f, 4, z - 0.03f}, {1.3f, 4, z - 0.03f}, {0, 5.7f, z - 0.03f}}, plaster);
  sculptor.face({{0, 4.2f, z}, {0.4f, 4.65f, z}, {0, 5.1f, z}, {-0.4f, 4.65f, z}}, river_gold);
  sculptor.face({{1.45f, 3.95f, z}, {1.45f, 3.95f, back}, {0, 5.85f, back}, {0, 5.85f, z}}, "#46608a");
  sculptor.face({{-1.45f, 3.95f, back}, {-1.45f, 3.95f, z}, {0, 5.85f, z}, {0, 5.85f, back}}, "#46608a");
  for (const float side : {-1.f, 1.f}) {
    sculptor.beam({side * 1.4f, 3.95f, z - 0.07f}, {0, 5.78f, z - 0.07f}, 0.16f, timber);
    const float x = side * 1.4f, cloth = z - 0.1f;
    sculptor.face({{x - 0.3f, 3.9f, cloth},
                   {x - 0.3f, 2.1f, cloth},
                   {x, 1.75f, cloth},
                   {x + 0.3f, 2.1f, cloth},
                   {x + 0.3f, 3.9f, cloth}},
                  river_blue);
    sculptor.batten({x, 2.2f}, {x, 3.9f}, 0.14f, cloth + layer, river_gold);
  }
}

}  // namespace commander::scenery
