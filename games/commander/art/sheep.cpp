#include "bake.hpp"
#include "figures.hpp"
#include "palette.hpp"
#include "rules/combat/moves.hpp"

namespace commander::art {
namespace {

enum SheepJoint : u8 { fleece, neck, fore_l, fore_r, hind_l, hind_r };

Skeleton sheep_skeleton() {
  return {{"fleece", -1, {0, 0.56f, 0}},
          {"neck", fleece, {0, 0.06f, -0.34f}},
          {"fore_l", fleece, {-0.13f, -0.14f, -0.24f}},
          {"fore_r", fleece, {0.13f, -0.14f, -0.24f}},
          {"hind_l", fleece, {-0.13f, -0.14f, 0.26f}},
          {"hind_r", fleece, {0.13f, -0.14f, 0.26f}}};
}

void sculpt_sheep(Sculpt& sculpt) {
  using namespace paints;
  const Quat lying = turned(0, -90);
  sculpt.loft({fleece, wool, 8, {{}, lying}}, {{-0.48f, 0.12f, 0.12f},
                                               {-0.36f, 0.27f, 0.25f},
                                               {-0.18f, 0.3f, 0.28f},
                                               {0, 0.27f, 0.25f},
                                               {0.18f, 0.3f, 0.28f},
                                               {0.34f, 0.24f, 0.24f},
                                               {0.44f, 0.12f, 0.14f, 0.04f}});
  sculpt.loft({fleece, wool, 4, {{0, 0.04f, 0.5f}, turned(0, -20)}},
              {{-0.12f}, {-0.04f, 0.04f, 0.035f}, {0.06f, 0.025f, 0.025f}});
  sculpt.loft({neck, wool, 6, {{}, turned(0, -55)}},
              {{-0.05f, 0.15f, 0.16f}, {0.2f, 0.125f, 0.125f}, {0.29f, 0.06f, 0.06f}});
  sculpt.loft({neck, muzzle, 6, {{0, 0.13f, -0.18f}, turned(0, -115)}},
              {{0, 0.09f, 0.09f}, {0.1f, 0.085f, 0.085f}, {0.23f, 0.045f, 0.045f}});
  for (const float side : {-1.f, 1.f}) {
    sculpt.loft({neck, muzzle, 4, {{0.08f * side, 0.15f, -0.21f}, turned(0, 0, -105 * side)}, false},
                {{0, 0.01f, 0.015f}, {0.07f, 0.012f, 0.035f}, {0.15f}});
  }
  for (const int leg : {fore_l, fore_r, hind_l, hind_r}) {
    sculpt.loft({leg, muzzle, 4}, {{-0.42f, 0.028f, 0.032f}, {0, 0.042f, 0.046f}});
  }
}

/// Opposite corners move together, or in a bound the front pair and then the back.
Frame sheep_gait(Frame frame, float phase, bool bounding) {
  const float swing = (bounding ? 42.f : 26.f) * cos(tau * phase);
  frame[fore_l].rotation = turned(0, swing), frame[hind_r].rotation = turned(0, bounding ? -swing : swing);
  frame[fore_r].rotation = turned(0, bounding ? swing : -swing), frame[hind_l].rotation = turned(0, -swing);
  frame[fleece].position.y += bounding ? 0.05f * cos(tau * phase) : -0.02f - 0.02f * cos(2 * tau * phase);
  frame[fleece].rotation = bounding ? turned(0, 7 * sin(tau * phase)) : turned(0, 0, 3 * sin(tau * phase));
  frame[neck].rotation = turned(0, -6 * sin(tau * phase));
  return frame;
}

Frame sheep_falling(Frame frame, float phase) {
  const float over = eased(Ease::bounce_out, smoothstep(0.1f, 0.9f, phase));
  frame[fleece] = {{0.2f * over, lerp(0.56f, 0.28f, over), 0}, turned(0, 0, -88 * over)};
  frame[neck].rotation = turned(-25 * over, 25 * sin(pi * phase));
  return frame;
}

}  // namespace

ModelData sheep_model() {
  Sculpt sculpt(sheep_skeleton());
  sculpt_sheep(sculpt);
  const Baking baking{bound_frame(sheep_skeleton()), 0.03f, false};
  const auto looking = [&](float yaw, float pitch, float flinch = 0) {
    Frame frame = baking.rest;
    frame[neck].rotation = turned(yaw, pitch);
    frame[fleece].position += Vec3(0, 0.1f, 0.08f) * flinch;
    return frame;
  };
  const auto seconds = [](Move move) { return spec_of(move).seconds; };
  return sculpt.model(
      "sheep", baking.rest,
      {bake(baking, "idle", 3, [&](float t) { return looking(14 * sin(tau * t), 3 * sin(2 * tau * t)); }),
       bake(baking, "walk_0", 0.7f, [&](float t) { return sheep_gait(baking.rest, t, false); }),
       bake(baking, "run_0", 0.45f, [&](float t) { return sheep_gait(baking.rest, t, true); }),
       bake(baking, "work", seconds(Move::work),
            [&](float t) { return looking(7 * sin(tau * t), -80 + 5 * sin(3 * tau * t)); }),
       bake(baking, "hit", seconds(Move::hit), [&](float t) { return looking(0, 28 * sin(pi * t), sin(pi * t)); }),
       bake(baking, "death", seconds(Move::death), [&](float t) { return sheep_falling(baking.rest, t); })});
}

}  // namespace commander::art
