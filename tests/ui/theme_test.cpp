#include <utility>
#include <vector>

#include "rig.hpp"

namespace reprise::test {
namespace {

/// The boxes that one button is drawn with, from the back to the front. Their shapes are in UI units.
std::vector<Instance> button_boxes(ButtonKind kind, const UiTheme& theme = {}) {
  UiRig rig({1000, 635});
  rig.views().theme() = theme;
  rig.views().add("hud", [kind](Ui& ui) { ui.button("Go", {.kind = kind}); });
  rig.game.frame(1. / 60);
  std::vector<Instance> boxes;
  for (const Batch& batch : rig.game.service<Renderer2D>().frame().batches) {
    for (const Instance& each : batch.instances) {
      if (each.kind != Instance::Kind::glyph && each.fill.a > 0) boxes.push_back(each);
    }
  }
  return boxes;
}

TEST(UiThemes, EachKindOfButtonHasItsFaceAndItsInk) {
  const ThemeColors colors;
  EXPECT_EQ(button_boxes(ButtonKind::secondary).at(1).fill, colors.raised);
  EXPECT_EQ(button_boxes(ButtonKind::primary).at(1).fill, colors.accent);
  EXPECT_EQ(button_boxes(ButtonKind::danger).at(1).fill, colors.danger);
  EXPECT_TRUE(button_boxes(ButtonKind::ghost).empty());
  for (const ButtonKind kind : {ButtonKind::secondary, ButtonKind::primary, ButtonKind::danger, ButtonKind::ghost}) {
    UiRig rig;
    rig.views().add("hud", [kind](Ui& ui) { ui.button("Go", {.kind = kind}); });
    EXPECT_EQ(rig.drawn().back().color, kind == ButtonKind::primary ? colors.on_accent : colors.text);
  }
}

TEST(UiThemes, EachRoleFollowsItsColourOfTheTheme) {
  const std::vector<std::pair<Role, Color ThemeColors::*>> roles{
      {Role::text, &ThemeColors::text},     {Role::dim, &ThemeColors::dim},
      {Role::panel, &ThemeColors::panel},   {Role::raised, &ThemeColors::raised},
      {Role::well, &ThemeColors::well},     {Role::edge, &ThemeColors::edge},
      {Role::accent, &ThemeColors::accent}, {Role::on_accent, &ThemeColors::on_accent},
      {Role::danger, &ThemeColors::danger}, {Role::good, &ThemeColors::good},
      {Role::focus, &ThemeColors::focus},   {Role::backdrop, &ThemeColors::backdrop}};
  UiRig rig;
  Role shown = Role::text;
  rig.views().add("hud", [&](Ui& ui) { ui.label("A", {.color = shown}); });
  for (const auto& [role, color] : roles) {
    shown = role;
    rig.views().theme() = {};
    rig.views().theme().colors.*color = "#123456";
    EXPECT_TRUE(rig.drawn_in("#123456")) << static_cast<int>(role);
  }
}

TEST(UiThemes, AShadowIsHardOrSoftOrAbsent) {
  const std::vector<Instance> hard = button_boxes(ButtonKind::primary, {.shadow = ShadowKind::hard});
  ASSERT_EQ(hard.size(), 2U);
  EXPECT_EQ(hard[0].fill, ThemeColors().edge);
  EXPECT_EQ(hard[0].softness, 0);
  EXPECT_TRUE(nearly(hard[0].transform.origin, hard[1].transform.origin + 3.f * hard[1].transform.y, 0.01f));
  const std::vector<Instance> soft = button_boxes(ButtonKind::primary, {.shadow = ShadowKind::soft});
  ASSERT_EQ(soft.size(), 2U);
  EXPECT_EQ(soft[0].fill, ThemeColors().edge.faded(0.5f));
  EXPECT_GT(soft[0].softness, 0);
  EXPECT_EQ(button_boxes(ButtonKind::primary, {.shadow = ShadowKind::none}).size(), 1U);
}

TEST(UiThemes, TheRadiusRoundsAButtonAndTheBorderLiesInsideIt) {
  const Instance bare = button_boxes(ButtonKind::primary, {.radius = 0, .border = 0}).at(1);
  EXPECT_EQ(bare.kind, Instance::Kind::rect);
  const Instance framed = button_boxes(ButtonKind::primary, {.radius = 16, .border = 6}).at(1);
  EXPECT_EQ(framed.stroke, ThemeColors().edge);
  EXPECT_EQ(framed.stroke_reach, 3);
  EXPECT_EQ(framed.shape.z + framed.stroke_reach, 16);
  EXPECT_EQ(framed.half_size() + framed.stroke_reach, bare.half_size());
}

}  // namespace
}  // namespace reprise::test
