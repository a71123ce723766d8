#include "rendered.hpp"

namespace reprise::test {
namespace {

TEST_F(Rendered, AMeshIsTintedTexturedAndClippedOverTheViews) {
  auto picture = std::make_shared<Image>(2, 1, white);
  picture->at(1, 0) = transparent;
  PanelMesh mesh{.picture = picture, .indices = {0, 1, 2, 3, 4, 5}};
  for (const Vec2 source : {Vec2(0.25f, 0.5f), Vec2(0.75f, 0.5f)}) {
    for (const Vec2 corner : {Vec2(0, 0), Vec2(300, 0), Vec2(0, 300)}) mesh.vertices.push_back({corner, source, red});
  }
  mesh.parts = {{{{0, 0}, {50, 30}}, 0, 3}, {{{50, 0}, {100, 30}}, 3, 3}};
  canvas.tile({{0, 0}, {100, 100}}, blue);
  frame.reset({100, 100});
  frame.add_view(canvas, Projection::pixels(frame.size));
  frame.mesh = &mesh;
  for (int repeat = 0; repeat < 2; ++repeat) {
    const Image image = offscreen.render(frame);
    EXPECT_TRUE(looks_like(image.at(20, 20), red));
    EXPECT_TRUE(looks_like(image.at(70, 20), blue));
    EXPECT_TRUE(looks_like(image.at(20, 40), blue));
  }
}

}  // namespace
}  // namespace reprise::test
