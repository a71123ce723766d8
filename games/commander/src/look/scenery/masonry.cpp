#include "look/scenery/models.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

/// Damp and green near the ground.
Color weathered(Sculptor& sculptor, float height) {
  const Color dry = lerp(dark_stone, stone, sculptor.between(0.35f, 1.1f));
  return lerp(dry, moss, sculptor.between(0, 0.55f) * smoothstep(1.3f, 0, height));
}

}  // namespace

void sculpt_tower(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  constexpr int sides = 12;
  const float shaft = size.x - 0.14f, gallery = size.y - 3.3f;
  std::vector<Hoop> hoops{{-footing_depth, size.x, dark_stone}, {0.35f, size.x, lerp(dark_stone, moss, 0.3f)}};
  for (float y = 0.75f; y < gallery - 0.4f; y += 0.4f) hoops.push_back({y, shaft, weathered(sculptor, y)});
  hoops.insert(hoops.end(), {{gallery - 0.3f, shaft, dark_stone},
                             {gallery, size.x, stone},
                             {gallery + 0.55f, size.x, dark_stone},
                             {gallery + 0.55f, size.x - 0.3f, gloom},
                             {gallery + 1.2f, size.x - 0.3f, timber},
                             {gallery + 1.15f, size.x, river_blue},
                             {gallery + 1.6f, size.x * 0.66f, shaded(river_blue, 1.12f)},
                             {gallery + 2.2f, size.x * 0.33f, river_blue},
                             {size.y - 0.3f, 0.06f, river_gold},
                             {size.y - 0.22f, 0.11f, river_gold},
                             {size.y, 0, river_gold}});
  sculptor.lathe({}, sides, hoops);
  const float facet = cos(pi / sides);
  for (int side = 0; side < sides; ++side) {
    sculptor.frame({}, tau * (side + 0.5f) / sides);
    const float z = shaft * facet + 0.015f;
    sculptor.box({-0.2f, gallery + 0.55f, size.x * facet - 0.22f}, {0.2f, gallery + 1.15f, size.x * facet - 0.02f},
                 stone);
    if (side % 3 == 0) sculptor.panel({-0.06f, 2.6f}, {0.06f, 3.4f}, z, gloom);
    if (side % 6 != 5) continue;
    sculptor.face({{-0.3f, 4.3f, z}, {-0.3f, 2.5f, z}, {0, 2.15f, z}, {0.3f, 2.5f, z}, {0.3f, 4.3f, z}}, river_blue);
    sculptor.face({{0, 3, z + 0.015f}, {0.2f, 3.35f, z + 0.015f}, {0, 3.7f, z + 0.015f}, {-0.2f, 3.35f, z + 0.015f}},
                  river_gold);
  }
}

void sculpt_wall(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  constexpr int courses = 7;
  const float top = size.y - 0.6f, face = size.z - 0.04f, course = (top - 0.15f) / courses;
  sculptor.box({-size.x, -footing_depth, 0.015f - face}, {size.x, top, face - 0.015f}, shaded(dark_stone, 0.8f));
  sculptor.box({-size.x, top - 0.15f, -size.z}, {size.x, top + 0.02f, size.z}, stone);
  for (const float x : {-size.x / 2, size.x / 2}) {
    sculptor.box({x - 0.3f, top, -face}, {x + 0.3f, size.y, face}, weathered(sculptor, top));
  }
  for (const float yaw : {0.f, pi}) {
    sculptor.frame({}, yaw);
    for (int row = -1; row < courses; ++row) {
      const float y = row * course;
      for (float x = -size.x; x < size.x;) {
        float next = x + sculptor.between(0.4f, 0.85f);
        if (next > size.x - 0.25f) next = size.x;
        sculptor.panel({x + 0.012f, y + 0.012f}, {next - 0.012f, y + course - 0.012f}, face, weathered(sculptor, y));
        x = next;
      }
    }
  }
}

/// The stump of a keep, broken down toward one corner and full of rubble.
void sculpt_ruins(Sculptor& sculptor, Vec3 size, int variant) {
  constexpr int across = 5, along = 4, courses = 8;
  const Vec3 block{2 * size.x / across, size.y / courses, 2 * size.z / along};
  sculptor.box({-size.x, -footing_depth, -size.z}, {size.x, 0.1f, size.z}, dark_stone);
  sculptor.box({0.3f - size.x, 0, 0.3f - size.z}, {size.x - 0.3f, size.y * 0.52f, size.z - 0.3f}, gloom);
  for (int row = 0; row < along; ++row) {
    for (int column = 0; column < across; ++column) {
      const Vec3 corner{column * block.x - size.x, 0, row * block.z - size.z};
      if (row % (along - 1) != 0 && column % (across - 1) != 0) {
        sculptor.lump(corner + Vec3(block.x / 2, size.y * 0.55f, block.z / 2), Vec3(0.5f), dark_stone, moss, 5);
        continue;
      }
      const int fallen = std::min((row + column + 1) / 2 + (row * column + variant * (row + column)) % 2, 4);
      for (int course = 0; course < courses - fallen; ++course) {
        if (column == 2 && course < 3) continue;
        const float gap = sculptor.between(0.004f, 0.035f), y = course * block.y;
        const Color color = course == courses - fallen - 1 ? lerp(stone, moss, sculptor.between(0, 0.9f))
                                                           : weathered(sculptor, y * 0.6f);
        sculptor.box(corner + Vec3(gap, y, gap), corner + block + Vec3(-gap, y, -gap), color);
      }
    }
  }
}

}  // namespace commander::scenery
