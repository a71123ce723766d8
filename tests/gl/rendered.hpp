#pragma once

#include <gmock/gmock.h>

#include <reprise/content/assets.hpp>
#include <reprise/desktop/offscreen.hpp>
#include <reprise/draw.hpp>

namespace reprise::test {

inline constexpr Color black{0, 0, 0}, white{255, 255, 255}, red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255};

inline testing::AssertionResult looks_like(Color actual, Color expected, int tolerance = 2) {
  const auto near = [&](int a, int b) { return std::abs(a - b) <= tolerance; };
  return testing::AssertionResult(near(actual.r, expected.r) && near(actual.g, expected.g) &&
                                  near(actual.b, expected.b) && near(actual.a, expected.a))
         << fmt::format("the pixel is {}, {}, {}, {}", actual.r, actual.g, actual.b, actual.a);
}

/// The area that white covers on black, in pixels.
inline float ink(const Image& image) {
  double total = 0;
  for (const Color pixel : image.pixels) total += pixel.r / 255.0;
  return static_cast<float>(total);
}

inline int greatest_difference(const Image& a, const Image& b) {
  int greatest = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    const Color p = a.pixels[index], q = b.pixels.at(index);
    greatest = std::max({greatest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
  }
  return greatest;
}

/// A canvas in pixels, and the real renderer.
struct Rendered : testing::Test {
  /// Also empties the canvas.
  Image render(IVec2 size = {100, 100}) {
    frame.reset(size);
    frame.add_view(canvas, Projection::pixels(size));
    Image image = offscreen.render(frame);
    canvas.reset();
    return image;
  }

  Offscreen offscreen;
  Assets assets;
  Atlas atlas{&assets};
  Canvas canvas{atlas, YAxis::down};
  Frame frame;
};

}  // namespace reprise::test
