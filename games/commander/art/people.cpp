#include "figures.hpp"
#include "palette.hpp"

namespace commander::art {
namespace {

void sculpt_limbs(Sculpt& sculpt, const Clothes& clothes, int arm, int thigh) {
  const int sides = clothes.sides;
  sculpt.loft({arm, clothes.sleeves, sides, {}, false},
              {{-0.31f, 0.056f, 0.056f, 0, arm + 1, 0.5f}, {-0.02f, 0.076f, 0.078f}, {0.05f}});
  sculpt.loft({arm + 1, clothes.cuffs, sides, {}, false},
              {{-0.27f, 0.042f, 0.042f}, {-0.07f, 0.064f, 0.064f}, {-0.01f, 0.056f, 0.056f, 0, arm, 0.5f}});
  sculpt.box(arm + 2, clothes.hands, {}, {0.085f, 0.095f, 0.1f});
  sculpt.loft({thigh, clothes.legs, sides, {}, false},
              {{-0.44f, 0.07f, 0.074f, 0, thigh + 1, 0.5f}, {0.02f, 0.098f, 0.105f}});
  sculpt.loft({thigh + 1, clothes.shins, sides, {}, false},
              {{-0.43f, 0.054f, 0.058f}, {-0.1f, 0.078f, 0.084f}, {-0.01f, 0.07f, 0.074f, 0, thigh, 0.5f}});
  sculpt.loft({thigh + 2, paints::boots, 4},
              {{-0.08f, 0.058f, 0.135f, -0.06f}, {-0.035f, 0.055f, 0.125f, -0.055f}, {0.04f, 0.045f, 0.055f}});
}

void sculpt_swordsman(Sculpt& sculpt) {
  using namespace paints;
  sculpt_body(sculpt, {team, mail, iron, leather, hose, iron});
  sculpt_skirt(sculpt, team, 0.32f);
  sculpt.loft({head, steel, 6, {}, false}, {{0.145f, 0.135f, 0.145f}, {0.23f, 0.115f, 0.125f}, {0.35f}});
  sculpt.loft({head, mail, 6, {}, false}, {{-0.04f, 0.16f, 0.12f, 0.05f}, {0.15f, 0.128f, 0.11f, 0.03f}});
  sculpt.box(head, steel, {{0, 0.115f, -0.122f}}, {0.028f, 0.09f, 0.016f});
  for (const int arm : {arm_l, arm_r}) {
    sculpt.loft({arm, steel, 5, {}, false}, {{-0.1f, 0.11f, 0.11f}, {0.03f, 0.095f, 0.1f}, {0.085f}});
  }
}

void sculpt_spearman(Sculpt& sculpt) {
  using namespace paints;
  sculpt_body(sculpt, {team, quilt, quilt, leather, hose, boots});
  sculpt_skirt(sculpt, team, 0.42f);
  sculpt.loft({head, iron, 8}, {{0.16f, 0.235f, 0.245f}, {0.205f, 0.13f, 0.14f}, {0.285f, 0.1f, 0.11f}, {0.325f}});
  sculpt.loft({chest, mail, 8, {}, false}, {{0.17f, 0.24f, 0.165f}, {0.275f, 0.19f, 0.118f}, {0.32f, 0.06f, 0.06f}});
}

void sculpt_archer(Sculpt& sculpt) {
  using namespace paints;
  sculpt_body(sculpt, {leather, team, leather, skin, hose, boots});
  sculpt_skirt(sculpt, team_dark, 0.22f);
  sculpt.loft({head, team, 6, {}, false}, {{-0.01f, 0.12f, 0.1f, 0.05f},
                                           {0.165f, 0.138f, 0.125f, 0.035f},
                                           {0.19f, 0.135f, 0.15f},
                                           {0.27f, 0.085f, 0.11f, 0.04f},
                                           {0.33f, 0, 0, 0.2f}});
  sculpt.loft({chest, team, 6, {}, false}, {{0.1f, 0.29f, 0.19f}, {0.25f, 0.25f, 0.15f}, {0.33f, 0.08f, 0.08f}});
}

void sculpt_worker(Sculpt& sculpt) {
  using namespace paints;
  sculpt_body(sculpt, {linen, linen, skin, skin, leather, boots});
  sculpt_skirt(sculpt, team_dark, 0.3f);
  sculpt.loft({head, straw, 8}, {{0.165f, 0.29f, 0.29f}, {0.225f, 0.11f, 0.11f}, {0.31f}});
  sculpt.loft({head, hair, 6, {}, false}, {{0.04f, 0.1f, 0.085f, 0.035f}, {0.18f, 0.122f, 0.11f, 0.02f}});
  sculpt.loft({chest, team, 8, {}, false}, {{0.255f, 0.15f, 0.135f}, {0.33f, 0.07f, 0.07f}});
}

}  // namespace

void sculpt_body(Sculpt& sculpt, const Clothes& clothes) {
  sculpt.loft({chest, clothes.torso, 8}, {{-0.24f, 0.165f, 0.12f, 0, hips, 1},
                                          {-0.1f, 0.17f, 0.125f, 0, spine, 0.7f},
                                          {0.13f, 0.225f, 0.155f},
                                          {0.27f, 0.17f, 0.1f}});
  sculpt.loft({hips, paints::boots, 8, {}, false}, {{0, 0.188f, 0.14f}, {0.07f, 0.18f, 0.135f}});
  sculpt.loft({head, paints::skin, 6, {}, false}, {{-0.05f, 0.055f, 0.055f, 0, chest, 1},
                                                   {0.01f, 0.07f, 0.08f, -0.015f},
                                                   {0.08f, 0.108f, 0.115f},
                                                   {0.2f, 0.11f, 0.118f}});
  for (const float x : {-0.036f, 0.036f}) {
    sculpt.sheet(head, paints::eyes,
                 {{{x - 0.013f, 0.128f, -0.104f}, {x + 0.013f, 0.128f, -0.104f}},
                  {{x - 0.013f, 0.1f, -0.103f}, {x + 0.013f, 0.1f, -0.103f}}});
  }
  sculpt_limbs(sculpt, clothes, arm_l, thigh_l);
  sculpt_limbs(sculpt, clothes, arm_r, thigh_r);
}

void sculpt_skirt(Sculpt& sculpt, Paint paint, float hem) {
  for (const int thigh : {thigh_l, thigh_r}) {
    const Placement half{{thigh == thigh_l ? -0.08f : 0.08f, 0, 0}};
    sculpt.loft({hips, paint, 6, half, false}, {{-hem, 0.155f, 0.165f, 0, thigh, 0.85f}, {0.02f, 0.1f, 0.135f}});
  }
}

void sculpt_soldier(Sculpt& sculpt, Kind kind) {
  if (kind == Kind::swordsman) sculpt_swordsman(sculpt);
  if (kind == Kind::spearman) sculpt_spearman(sculpt);
  if (kind == Kind::archer) sculpt_archer(sculpt);
  if (kind == Kind::worker) sculpt_worker(sculpt);
}

}  // namespace commander::art
