// The commander, who is mostly seen from behind.

#include "figures.hpp"
#include "palette.hpp"

namespace commander::art {
namespace {

void sculpt_helm(Sculpt& sculpt) {
  using namespace paints;
  sculpt.loft({head, steel, 8, {}, false},
              {{0.16f, 0.13f, 0.142f}, {0.23f, 0.118f, 0.13f}, {0.28f, 0.07f, 0.08f}, {0.295f}});
  sculpt.loft({head, gold, 8, {}, false}, {{0.14f, 0.138f, 0.152f}, {0.175f, 0.134f, 0.147f}});
  sculpt.loft({head, steel, 8, {}, false},
              {{0.01f, 0.15f, 0.12f, 0.06f}, {0.07f, 0.128f, 0.105f, 0.035f}, {0.15f, 0.128f, 0.11f, 0.03f}});
  sculpt.box(head, gold, {{0, 0.12f, -0.132f}}, {0.02f, 0.075f, 0.014f});
  sculpt.loft({head, gold, 4}, {{0.27f, 0.02f, 0.06f}, {0.33f, 0.016f, 0.04f}});
  // The plume's rings run backward from the brow, so their depth is its height.
  sculpt.loft({head, plume, 6, {{0, 0.36f, 0}, turned(0, 90)}}, {{-0.13f, 0, 0, 0.02f},
                                                                 {-0.06f, 0.035f, 0.06f, -0.02f},
                                                                 {0.06f, 0.048f, 0.078f, -0.035f},
                                                                 {0.18f, 0.045f, 0.08f, 0.01f},
                                                                 {0.26f, 0.032f, 0.08f, 0.1f},
                                                                 {0.3f, 0, 0, 0.27f}});
  sculpt.loft({head, hair, 5}, {{-0.26f, 0, 0, 0.23f, chest, 1},
                                {-0.18f, 0.032f, 0.028f, 0.215f, chest, 1},
                                {-0.12f, 0.022f, 0.02f, 0.2f, chest, 1},
                                {-0.05f, 0.038f, 0.032f, 0.175f, chest, 0.6f},
                                {0.04f, 0.035f, 0.03f, 0.11f}});
}

/// One row of the cape's points, bowed round the back, with every other one standing out as a fold.
std::vector<Vec3> cape_row(float y, float half_width, float z, float fold) {
  std::vector<Vec3> row;
  for (int at = -3; at <= 3; ++at) {
    const float across = static_cast<float>(at) / 3;
    row.emplace_back(across * half_width, y + fold * across * across,
                     z - 0.09f * across * across + (at % 2 == 0 ? fold : 0));
  }
  return row;
}

/// Where the cape is stiff, across the shoulder blades: from 0 at the top to 1.
std::vector<Vec3> back_row(float down, float proud = 0) {
  return cape_row(lerp(-0.1f, -0.34f, down), lerp(0.235f, 0.265f, down), lerp(0.05f, 0.078f, down) + proud,
                  lerp(0.01f, 0.02f, down));
}

void sculpt_cape(Sculpt& sculpt) {
  const Ring pinned{.also = chest, .share = 1}, middle{.also = cape_hem, .share = 0.8f},
      low{.also = cape_hem, .share = 1};
  const std::vector<Vec3> border = cape_row(-0.76f, 0.31f, 0.13f, 0.04f);
  sculpt.sheet(cape, paints::team,
               {cape_row(0.09f, 0.13f, -0.04f, 0), cape_row(0.01f, 0.22f, 0.03f, 0.005f), back_row(0), back_row(1),
                cape_row(-0.54f, 0.285f, 0.1f, 0.03f), border},
               {pinned, pinned, {}, {}, middle, low});
  sculpt.sheet(cape, paints::gold, {border, cape_row(-0.82f, 0.317f, 0.138f, 0.043f)}, {low, low});
  // The river towns' sign: two ripples.
  for (const float top : {0.42f, 0.8f}) {
    std::vector<std::vector<Vec3>> rows;
    for (const float down : {top, top + 0.17f}) {
      std::vector<Vec3>& row = rows.emplace_back();
      for (int at = 1; at <= 5; ++at) row.push_back(back_row(down - (at % 2 == 0 ? 0.2f : 0), 0.008f)[at]);
    }
    sculpt.sheet(cape, paints::gold, rows);
  }
}

void sculpt_plate(Sculpt& sculpt) {
  using namespace paints;
  sculpt.loft({chest, steel, 8, {}, false}, {{-0.09f, 0.182f, 0.135f, -0.005f, spine, 0.7f},
                                             {0.04f, 0.222f, 0.165f, -0.015f},
                                             {0.15f, 0.235f, 0.165f, -0.005f},
                                             {0.28f, 0.17f, 0.105f}});
  sculpt.loft({chest, team_dark, 8, {}, false}, {{0.24f, 0.17f, 0.145f}, {0.3f, 0.15f, 0.135f}, {0.34f, 0.08f, 0.08f}});
  sculpt.loft({chest, gold, 6, {{0, 0.1f, -0.16f}, turned(0, -90)}}, {{0, 0.055f, 0.055f}, {0.03f}});
  sculpt.box(hips, gold, {{0, 0.035f, -0.133f}}, {0.07f, 0.07f, 0.02f});
  for (const int arm : {arm_l, arm_r}) {
    sculpt.loft({arm, steel, 8, {}, false},
                {{-0.07f, 0.118f, 0.122f}, {0.02f, 0.11f, 0.115f}, {0.07f, 0.065f, 0.075f}, {0.085f}});
    sculpt.loft({arm, gold, 8, {}, false}, {{-0.1f, 0.124f, 0.128f}, {-0.07f, 0.12f, 0.124f}});
    sculpt.loft({arm, iron, 6, {}, false}, {{-0.18f, 0.096f, 0.1f}, {-0.08f, 0.09f, 0.094f}});
  }
  for (const int forearm : {forearm_l, forearm_r}) {
    sculpt.loft({forearm, leather, 6, {}, false}, {{-0.27f, 0.048f, 0.048f}, {-0.17f, 0.072f, 0.072f}});
  }
  for (const int shin : {shin_l, shin_r}) {
    sculpt.loft({shin, boots, 6, {}, false},
                {{-0.43f, 0.06f, 0.064f}, {-0.28f, 0.074f, 0.08f}, {-0.275f, 0.06f, 0.06f}});
  }
  for (const int shin : {shin_l, shin_r}) {
    sculpt.loft({shin, gold, 5, {{0, -0.01f, -0.05f}, turned(0, -90)}, false}, {{0, 0.06f, 0.07f}, {0.05f}});
  }
}

}  // namespace

void sculpt_commander(Sculpt& sculpt) {
  using namespace paints;
  sculpt_body(sculpt, {team_dark, mail, steel, leather, hose, steel, 6});
  sculpt_skirt(sculpt, team_dark, 0.3f);
  sculpt_plate(sculpt);
  sculpt_helm(sculpt);
  sculpt_cape(sculpt);
}

}  // namespace commander::art
