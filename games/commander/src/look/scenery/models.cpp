#include "look/scenery/models.hpp"

#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

constexpr Color needles[] = {"#2f5c3a", "#3a6a3c", "#2b5440"};
constexpr Color low_leaves[] = {"#35602c", "#4a6a28", "#8a5a22"}, high_leaves[] = {"#6c9c3c", "#93aa40", "#dca038"};

void sculpt_tent(Sculptor& sculptor, Vec3 size, int variant) {
  constexpr int stripes = 5;
  const Color cloth = variant == 0 ? plaster : ashen_red, trim = variant == 0 ? river_blue : ashen_iron;
  const float eaves = 1.5f, ridge = size.y - 0.25f, x = size.x, z = size.z - 0.03f;
  for (const float yaw : {0.f, pi}) {
    sculptor.frame({}, yaw);
    const float wall = x - 0.07f;
    for (int stripe = 0; stripe < stripes; ++stripe) {
      const float from = z * (1 - 2.f * stripe / stripes), to = from - 2 * z / stripes, sag = eaves + 0.42f;
      const Color color = stripe % 2 == 1 ? trim : cloth;
      sculptor.face({{x, -0.6f, from}, {x, -0.6f, to}, {wall, eaves, to}, {wall, eaves, from}}, shaded(cloth, 0.9f));
      sculptor.face({{x, eaves, from}, {x, eaves, to}, {x / 2, sag, to}, {x / 2, sag, from}}, color);
      sculptor.face({{x / 2, sag, from}, {x / 2, sag, to}, {0, ridge, to}, {0, ridge, from}}, color);
      sculptor.face({{x, eaves, from}, {x, eaves - 0.28f, (from + to) / 2}, {x, eaves, to}}, color);
    }
    sculptor.face({{-x, -0.6f, z}, {x, -0.6f, z}, {x, eaves, z}, {-x, eaves, z}}, cloth);
    sculptor.face({{-x, eaves, z}, {x, eaves, z}, {x / 2, eaves + 0.42f, z}, {-x / 2, eaves + 0.42f, z}}, cloth);
    sculptor.face({{-x / 2, eaves + 0.42f, z}, {x / 2, eaves + 0.42f, z}, {0, ridge, z}}, trim);
    sculptor.face({{-0.75f, -0.2f, z + 0.01f}, {0.75f, -0.2f, z + 0.01f}, {0, 1.95f, z + 0.01f}}, trim);
    sculptor.face({{-0.5f, -0.2f, z + 0.02f}, {0.5f, -0.2f, z + 0.02f}, {0, 1.8f, z + 0.02f}}, gloom);
    sculptor.beam({0, 0, z - 0.01f}, {0, size.y, z - 0.01f}, 0.07f, plank);
  }
}

void sculpt_cart(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  const float side = size.x - 0.13f, front = 0.5f - size.z;
  sculptor.box({-side, 0.4f, front}, {side, 0.48f, size.z}, timber);
  for (const float y : {0.5f, 0.68f}) sculptor.box({-side, y, front}, {side, y + 0.15f, size.z - 0.02f}, plank);
  for (const float z : {front + 0.42f, size.z - 0.45f}) {
    sculptor.lump({0, 0.8f, z}, {side * 0.92f, size.y - 0.8f, 0.42f}, shaded(straw, 0.8f), straw);
  }
  sculptor.lump({0, 0.8f, (front + size.z) / 2}, {side * 0.92f, size.y - 0.8f, 0.5f}, shaded(straw, 0.8f), straw);
  for (const float way : {-1.f, 1.f}) {
    sculptor.frame();
    sculptor.beam({way * 0.4f, 0.42f, 0}, {way * 0.4f, 0.06f, 0.02f - size.z}, 0.07f, plank);
    for (const float z : {front + 0.05f, size.z - 0.05f}) {
      sculptor.beam({way * side, 0.4f, z}, {way * side, 0.95f, z}, 0.08f, timber);
    }
    sculptor.frame({way * (side + 0.02f), 0.45f, 0.35f}, rotation_about({0, 0, 1}, -way * pi / 2));
    sculptor.lathe({}, 10,
                   {{0, 0.36f, timber},
                    {0, 0.45f, ashen_iron},
                    {0.09f, 0.45f, timber},
                    {0.09f, 0.36f, timber},
                    {0, 0.36f, timber}});
    for (int spoke = 0; spoke < 3; ++spoke) {
      const Vec2 reach = from_angle(spoke * pi / 3) * 0.38f;
      sculptor.beam(raised(-reach, 0.05f), raised(reach, 0.05f), 0.055f, cut_wood);
    }
  }
}

void sculpt_fence(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  for (const float x : {size.z - size.x, 0.f, size.x - size.z}) {
    const float half = x == 0 ? size.z * 0.7f : size.z;
    sculptor.box({x - half, -0.5f, -half}, {x + half, x == 0 ? size.y - 0.08f : size.y, half}, bark);
  }
  for (const float y : {0.25f, 0.52f, 0.8f}) {
    const float lean = sculptor.between(-0.04f, 0.04f);
    sculptor.beam({0.02f - size.x, y + lean, 0}, {size.x - 0.02f, y - lean, 0}, 0.085f, plank);
  }
}

void sculpt_pine(Sculptor& sculptor, Vec3 size, int variant) {
  constexpr int tiers = 4;
  sculptor.lathe({}, 8, {{-footing_depth, size.x, bark}, {0.3f, size.x, bark}, {size.y, size.x * 0.6f, bark}});
  for (int tier = 0; tier < tiers; ++tier) {
    const float y = canopy_height + 1.25f * tier, radius = 2.1f - 0.42f * tier;
    const Color color = shaded(needles[variant], 1 + 0.11f * tier);
    sculptor.frame({}, sculptor.between(0, tau));
    sculptor.lathe({}, 8, {{y + 0.4f, 0, shaded(color, 0.8f)}, {y, radius, color}, {y + 2.5f, 0, color}}, 0.25f);
  }
}

void sculpt_oak(Sculptor& sculptor, Vec3 size, int variant) {
  constexpr int boughs = 4;
  sculptor.lathe({}, 8,
                 {{-footing_depth, size.x, bark},
                  {0.2f, size.x, bark},
                  {1.2f, size.x * 0.82f, bark},
                  {canopy_height, size.x * 0.8f, bark},
                  {size.y + 0.5f, size.x * 0.4f, bark}},
                 0.08f);
  for (int bough = 0; bough < boughs; ++bough) {
    const float radius = sculptor.between(1.35f, 1.8f), rise = sculptor.between(1.5f, 2.1f);
    const Vec3 end = raised(from_angle(tau * bough / boughs + variant) * 1.5f, canopy_height + rise);
    sculptor.beam({0, canopy_height + 0.15f, 0}, end, 0.24f, bark);
    sculptor.lump(end, {radius, 1.25f, radius}, low_leaves[variant], high_leaves[variant]);
  }
  sculptor.lump({0, canopy_height + 3, 0}, {1.9f, 1.5f, 1.9f}, low_leaves[variant], high_leaves[variant], 7);
}

void sculpt_boulder(Sculptor& sculptor, Vec3 size, int variant) {
  const Color cap = lerp(stone, moss, 0.3f * variant);
  sculptor.lathe({}, 8,
                 {{-0.6f, size.x * 0.8f, dark_stone},
                  {size.y * 0.25f, size.x, cliff_rock},
                  {size.y * 0.68f, size.x * 0.86f, stone},
                  {size.y * 0.94f, size.x * 0.48f, cap},
                  {size.y, 0, cap}},
                 0.13f);
}

void sculpt_log(Sculptor& sculptor, Vec3 size, int /*variant*/) {
  sculptor.frame({0, size.y / 2, 0}, rotation_about({0, 0, 1}, pi / 2));
  const float radius = size.z;
  sculptor.lathe({}, 8,
                 {{-size.x, 0, plank},
                  {-size.x, radius * 0.4f, cut_wood},
                  {-size.x, radius * 0.84f, bark},
                  {0.04f - size.x, radius, bark},
                  {-0.3f, radius * 0.94f, lerp(bark, moss, 0.5f)},
                  {0.4f, radius, bark},
                  {size.x - 0.04f, radius * 0.92f, bark},
                  {size.x, radius * 0.78f, cut_wood},
                  {size.x, radius * 0.4f, plank},
                  {size.x, 0, plank}},
                 0.06f);
}

}  // namespace

Geometry piece_model(Piece::Kind kind, int variant) {
  constexpr void (*sculpt[piece_kind_count])(Sculptor&, Vec3, int) = {
      sculpt_house, sculpt_hall,  sculpt_tower, sculpt_wall, sculpt_tent,    sculpt_ruins,
      sculpt_cart,  sculpt_fence, sculpt_pine,  sculpt_oak,  sculpt_boulder, sculpt_log};
  const PieceShape shape = shape_of(kind);
  Sculptor sculptor(variant + 1);
  sculpt[static_cast<int>(kind)](sculptor, raised(shape.body / 2.f, shape.height), variant);
  return sculptor.finish();
}

Geometry far_tree_model(int variant) {
  Sculptor sculptor(variant + 1);
  if (variant == 3) {
    sculptor.lump({0, 0.35f, 0}, {1.1f, 0.7f, 0.9f}, low_leaves[0], shaded(high_leaves[0], 0.88f), 5);
    return sculptor.finish();
  }
  sculptor.lathe({}, 4, {{-2, 0.35f, bark}, {4, 0.22f, bark}});
  if (variant == 0) {
    for (int tier = 0; tier < 3; ++tier) {
      const Color color = shaded(needles[0], 1 + 0.14f * tier);
      const float y = 1.8f + 1.9f * tier;
      sculptor.lathe({}, 6, {{y + 0.3f, 0, needles[2]}, {y, 2.4f - 0.6f * tier, color}, {y + 3.4f, 0, color}}, 0.2f);
    }
  } else {
    const int leaves = 2 * variant - 2;
    sculptor.lump({0.4f, 5, 0}, {2.5f, 2.2f, 2.5f}, low_leaves[leaves], high_leaves[leaves]);
    sculptor.lump({-1.4f, 3.8f, 0.6f}, {1.8f, 1.4f, 1.8f}, low_leaves[leaves], high_leaves[leaves], 5);
  }
  return sculptor.finish();
}

}  // namespace commander::scenery
