#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

struct Pictures : Rendered {
  Pictures() {
    Image quarters(2, 2);
    quarters.pixels = {red, green, blue, white};
    atlas.put("quarters", quarters);
  }
  static std::array<Color, 4> corners(const Image& image) {
    return {image.at(1, 1), image.at(98, 1), image.at(1, 98), image.at(98, 98)};
  }
};

TEST_F(Pictures, AreUprightWithYUpOrDown) {
  const auto scene = [&](YAxis y_axis) {
    Canvas own(atlas, y_axis);
    own.image("quarters", {}, {.size = {10, 0}});
    own.text("Fg\nL", {}, {.size = 3, .color = black, .align = Align::top_left});
    frame.reset({100, 100});
    frame.add_view(own, Projection::of({.height = 10}, frame.size, y_axis));
    return offscreen.render(frame);
  };
  const Image up = scene(YAxis::up);
  EXPECT_EQ(corners(up), (std::array{red, green, blue, white}));
  EXPECT_LE(greatest_difference(up, scene(YAxis::down)), 2);
}

TEST_F(Pictures, FlipTintAndAlign) {
  canvas.image("quarters", {0, 0}, {.size = {100, 100}, .align = Align::top_left, .flip_x = true});
  EXPECT_EQ(corners(render()), (std::array{green, red, white, blue}));
  canvas.image("quarters", {50, 100}, {.size = {0, 100}, .align = Align::bottom, .tint = red, .flip_y = true});
  EXPECT_EQ(corners(render()), (std::array{black, red, red, black}));
}

TEST_F(Pictures, FilterIsLinearOrNearest) {
  canvas.image("quarters", {50, 50}, {.size = {100, 100}});
  EXPECT_TRUE(looks_like(render().at(49, 1), {130, 125, 0}));
  canvas.image("quarters", {50, 50}, {.size = {100, 100}, .filter = Filter::nearest});
  EXPECT_EQ(render().at(49, 1), red);
}

TEST_F(Pictures, APartTakesNoColourFromItsNeighbours) {
  canvas.image("quarters", {50, 50}, {.size = {100, 100}, .source = {{1, 0}, {2, 1}}});
  EXPECT_THAT(render().pixels, testing::Each(green));
}

TEST_F(Pictures, TransparentPixelsLeaveNoFringe) {
  Image half(2, 1);
  half.pixels = {red, {0, 255, 0, 0}};
  atlas.put("half", half);
  canvas.image("half", {50, 50}, {.size = {100, 100}});
  EXPECT_TRUE(looks_like(render().at(49, 50), {130, 0, 0}));
}

TEST_F(Pictures, UploadOnlyWhenNewOrReplaced) {
  const auto uploaded = [&](Color expected) {
    canvas.image("quarters", {50, 50}, {.size = {100, 100}});
    EXPECT_EQ(render().at(1, 1), expected);
    return offscreen.last_cost().uploaded_texels;
  };
  EXPECT_EQ(uploaded(red), 4u);
  EXPECT_EQ(uploaded(red), 0u);
  atlas.put("quarters", Image(2, 2, green));
  EXPECT_EQ(uploaded(green), 4u);
  atlas.put("quarters", Image(3, 3, blue));
  EXPECT_EQ(uploaded(blue), 9u);
}

TEST_F(Pictures, SurviveNewPagesAndMixWithLargeOnes) {
  canvas.image("quarters", {1, 1});
  render();
  atlas.put("tall", Image(4, Atlas::page_size, green));
  atlas.put("wide", Image(Atlas::page_size + 1, 4, blue));
  canvas.image("quarters", {1, 1});
  canvas.image("wide", {50, 50});
  canvas.image("tall", {50, 50});
  const Image image = render();
  EXPECT_EQ(image.at(0, 0), red);
  EXPECT_EQ(image.at(50, 50), green);
  EXPECT_EQ(image.at(10, 50), blue);
}

TEST_F(Pictures, ANewAtlasIsNeverMistakenForAnOldOne) {
  for (const Color color : {red, green}) {
    Atlas own_atlas;
    Canvas own(own_atlas, YAxis::down);
    own_atlas.put("dot", Image(2, 2, color));
    own.image("dot", {1, 1});
    frame.reset({2, 2});
    frame.add_view(own, Projection::pixels(frame.size));
    EXPECT_EQ(offscreen.render(frame).at(0, 0), color);
  }
}

}  // namespace
}  // namespace reprise::test
