#include "figures.hpp"
#include "palette.hpp"

namespace commander::art {
namespace {

/// Lays a shape's rings along the way that the hand points. Their depth is then the height.
Placement pointing(float roll = 0) { return {{}, turned(0, 0, roll) * turned(0, -90)}; }

void sculpt_sword(Sculpt& sculpt, Paint hilt) {
  sculpt.loft({hand_r, paints::edge, 6, pointing(90), false}, {{0.08f, 0.046f, 0.02f}, {0.84f, 0.037f, 0.016f}, {1}});
  sculpt.box(hand_r, hilt, {{0, 0, -0.075f}}, {0.036f, 0.24f, 0.032f});
  sculpt.loft({hand_r, hilt, 4, pointing(), false}, {{-0.13f}, {-0.1f, 0.026f, 0.026f}, {-0.04f, 0.012f, 0.012f}});
}

void sculpt_spear(Sculpt& sculpt, Paint socket) {
  sculpt.loft({hand_r, paints::wood, 4, pointing()}, {{-0.7f, 0.016f, 0.016f}, {1.3f, 0.016f, 0.016f}});
  sculpt.loft({hand_r, paints::edge, 4, pointing(), false}, {{1.27f, 0.012f, 0.014f}, {1.36f, 0.012f, 0.05f}, {1.6f}});
  sculpt.loft({hand_r, socket, 4, pointing(), false}, {{1.2f, 0.018f, 0.018f}, {1.28f, 0.026f, 0.026f}});
  sculpt.sheet(hand_r, paints::team,
               {{{0, 0, -1.2f}, {0.02f, 0.15f, -1.17f}, {-0.01f, 0.3f, -1.1f}},
                {{0, 0, -1.02f}, {0.02f, 0.15f, -1.04f}, {-0.01f, 0.3f, -1.08f}}});
}

void sculpt_bow(Sculpt& sculpt, Paint stave) {
  sculpt.loft({hand_l, stave, 4, {}, false}, {{-0.7f, 0, 0, slack_string - 0.03f},
                                              {-0.62f, 0.012f, 0.012f, slack_string},
                                              {-0.32f, 0.018f, 0.018f, 0.02f},
                                              {0, 0.02f, 0.024f, -0.01f},
                                              {0.32f, 0.018f, 0.018f, 0.02f},
                                              {0.62f, 0.012f, 0.012f, slack_string},
                                              {0.7f, 0, 0, slack_string - 0.03f}});
  sculpt.loft({hand_l, paints::linen, 3, {}, false}, {{-0.62f, 0.005f, 0.005f, slack_string},
                                                      {0, 0.005f, 0.005f, slack_string, blade_base, 1},
                                                      {0.62f, 0.005f, 0.005f, slack_string}});
  sculpt.loft({blade_base, paints::linen, 3, pointing(), false},
              {{0, 0.009f, 0.009f}, {arrow_length - 0.07f, 0.009f, 0.009f}});
  sculpt.loft({blade_base, paints::iron, 3, pointing()}, {{arrow_length - 0.08f, 0.022f, 0.022f}, {arrow_length}});
}

/// An archer's is on the back, and the commander's at the hip, beside the cape.
void sculpt_quiver(Sculpt& sculpt, int joint, const Placement& at) {
  sculpt.loft({joint, paints::leather, 5, at}, {{-0.24f, 0.048f, 0.048f}, {0.2f, 0.064f, 0.064f}});
  sculpt.loft({joint, paints::plume, 4, at}, {{0.2f, 0.025f, 0.025f}, {0.36f, 0.05f, 0.04f}});
}

void sculpt_round_shield(Sculpt& sculpt, float radius, Paint rim, int sides) {
  sculpt.loft({hand_l, paints::wood, sides, pointing(), false}, {{0.06f}, {0.045f, radius, radius}});
  sculpt.loft({hand_l, rim, sides, pointing(), false},
              {{0.045f, radius, radius}, {0.08f, radius - 0.035f, radius - 0.035f}});
  sculpt.loft({hand_l, paints::team, sides, pointing(), false}, {{0.08f, radius - 0.035f, radius - 0.035f}, {0.125f}});
  sculpt.loft({hand_l, rim, 6, pointing(), false}, {{0.105f, 0.08f, 0.08f}, {0.17f}});
}

void sculpt_heater_shield(Sculpt& sculpt, Paint rim) {
  const auto plate = [&](Paint paint, float size, float z) {
    const auto row = [&](float y, float half) {
      const float edge = z + 0.22f * half * size;
      return std::vector<Vec3>{
          {-half * size, y * size, edge}, {0, y * size + (y > 0.2f ? 0.03f : 0), z}, {half * size, y * size, edge}};
    };
    sculpt.sheet(hand_l, paint, {row(0.28f, 0.26f), row(-0.04f, 0.26f), row(-0.27f, 0.17f), row(-0.44f, 0.005f)});
  };
  plate(paints::team_dark, 0.88f, -0.09f);
  plate(rim, 1, -0.1f);
  plate(paints::team, 0.87f, -0.11f);
  sculpt.sheet(hand_l, rim,
               {{{-0.21f, -0.02f, -0.072f}, {0, 0.14f, -0.118f}, {0.21f, -0.02f, -0.072f}},
                {{-0.19f, -0.11f, -0.076f}, {0, 0.04f, -0.118f}, {0.19f, -0.11f, -0.076f}}});
}

void sculpt_hoe(Sculpt& sculpt) {
  sculpt.loft({hand_r, paints::wood, 4, pointing()}, {{-0.45f, 0.016f, 0.016f}, {0.95f, 0.016f, 0.016f}});
  sculpt.box(hand_r, paints::iron, {{0, -0.08f, -0.93f}}, {0.14f, 0.2f, 0.02f});
}

}  // namespace

void sculpt_gear(Sculpt& sculpt, Kind kind, Weapon weapon) {
  const bool fine = kind == Kind::commander;
  const Paint trim = fine ? paints::gold : paints::steel;
  switch (weapon) {
    case Weapon::sword:
      sculpt_sword(sculpt, fine ? paints::gold : paints::iron);
      sculpt_heater_shield(sculpt, trim);
      break;
    case Weapon::spear:
      sculpt_spear(sculpt, trim);
      sculpt_round_shield(sculpt, fine ? 0.29f : 0.32f, trim, fine ? 12 : 10);
      break;
    case Weapon::bow:
      sculpt_bow(sculpt, fine ? paints::gold : paints::wood);
      if (fine) sculpt_quiver(sculpt, hips, {{0.26f, -0.12f, 0.02f}, turned(0, -25, -8)});
      if (!fine) sculpt_quiver(sculpt, chest, {{0.04f, 0.08f, 0.22f}, turned(0, 0, -22)});
      break;
    case Weapon::none:
      sculpt_hoe(sculpt);
      break;
  }
}

}  // namespace commander::art
