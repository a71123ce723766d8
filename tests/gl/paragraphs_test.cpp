#include <reprise/content.hpp>
#include <reprise/desktop/files.hpp>

#include "gl/rendered.hpp"

namespace reprise::test {
namespace {

struct Paragraphs : Rendered {
  Image drawn(std::string_view text, const TextStyle& style) {
    canvas.text(text, {50, 50}, style);
    return render();
  }
};

TEST_F(Paragraphs, WrapBetweenWordsAsIfBrokenThereInEveryAlignment) {
  const float width = canvas.measure("née deux", {.size = 12}).x;
  for (const Align align : {Align::top_left, Align::center, Align::bottom_right}) {
    const Image wrapped = drawn("née deux   trois un\nb", {.size = 12, .align = align, .max_width = width});
    EXPECT_GT(ink(wrapped), 50);
    EXPECT_EQ(greatest_difference(wrapped, drawn("née deux\ntrois un\nb", {.size = 12, .align = align})), 0);
  }
}

TEST_F(Paragraphs, AWordTooLongBreaksBetweenLettersAndNeverInsideOne) {
  const float two = canvas.measure("éé").x;
  EXPECT_EQ(canvas.measure("ééééé", {.max_width = two}), canvas.measure("éé\néé\né"));
  EXPECT_EQ(canvas.measure("ab", {.max_width = 0.01f}), canvas.measure("a\nb"));
}

TEST_F(Paragraphs, AShadowLiesBehindTheLettersAndTheirOutline) {
  const Image image = drawn("I", {.size = 60,
                                  .color = blue,
                                  .weight = Weight::bold,
                                  .outline = green,
                                  .outline_width = 3,
                                  .shadow = {red, {20, 0}}});
  EXPECT_EQ(image.at(50, 50), blue);
  EXPECT_EQ(image.at(56, 50), green);
  EXPECT_EQ(image.at(76, 50), red);
}

TEST_F(Paragraphs, TheGamesOwnFontTakesOverWhenItArrives) {
  const TextStyle style{.size = 40, .font = "thin"};
  const float built_in = ink(drawn("Hé", {.size = 40}));
  EXPECT_EQ(ink(drawn("Hé", style)), built_in);
  assets.set_reader([](const std::string& path) { return read_file(path, 1 << 24); });
  assets.add("thin", {.type = "font", .path = REPRISE_OTHER_FONT});
  EXPECT_THAT(ink(drawn("Hé", style)) / built_in, testing::AllOf(testing::Gt(0.2), testing::Lt(0.8)));
}

}  // namespace
}  // namespace reprise::test
